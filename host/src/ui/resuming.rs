//! Taking a game out of the store as it was left, and what the player should hear about that.

use std::path::PathBuf;
use std::sync::Arc;

use pasyans_rules::{Fault, Game, Options, Plugin, Start};

use crate::library::Library;
use crate::session::{Resumed, Session, next_options};
use crate::store::{Home, Settings, Slot, Trouble};

/// A game taken out of the store.
pub(super) struct Opened {
    pub session: Session,
    pub slot: Slot,
    pub news: News,
}

/// What the player should hear about a game that has been opened.
#[derive(Default)]
pub(super) struct News {
    pub is_new_deal: bool,
    pub troubles: Vec<Trouble>,
    /// The text to show, and where a save made under other rules is kept, if it had to be.
    pub old_save: Option<(&'static str, Option<PathBuf>)>,
}

/// Why the game that was wanted is not on the table.
pub(super) enum Missed {
    Gone(String),
    Broken(String, Fault),
}

/// The game asked for, or the one that was left; if that cannot be played, the one for new players; or any.
pub(super) fn first_game(
    library: &mut Library,
    home: &Home,
    settings: &Settings,
    asked: Option<String>,
) -> Result<(Opened, Option<Missed>), Fault> {
    let left = || library.find(&settings.last_game).map_err(|_| Missed::Gone(settings.last_game.clone()));
    let wanted = asked.map(Ok).unwrap_or_else(left);
    let try_open =
        |id: &str| open(library.plugin(id)?, reference(library, id), home, options_for(settings, id));
    let missed = match wanted.and_then(|id| try_open(&id).map_err(|fault| Missed::Broken(id, fault))) {
        Ok(opened) => return Ok((opened, None)),
        Err(missed) => missed,
    };
    let mut others = library.entries().filter_map(|entry| try_open(&entry.id).ok());
    let opened = try_open(&Settings::first().last_game).or_else(|fault| others.next().ok_or(fault))?;
    Ok((opened, Some(missed)))
}

pub(super) fn reference(library: &Library, id: &str) -> String {
    library.entry(id).map_or(id.to_owned(), |entry| entry.reference())
}

pub(super) fn options_for(settings: &Settings, id: &str) -> Options {
    settings.games.get(id).map(|game| game.options.clone()).unwrap_or_default()
}

pub(super) fn open(
    plugin: Arc<Plugin>,
    reference: String,
    home: &Home,
    options: Options,
) -> Result<Opened, Fault> {
    let mut news = News::default();
    let (mut slot, save) = Slot::claim(&home.saves(), plugin.id(), &mut news.troubles);
    let resumed =
        save.map(|save| Session::resume(Arc::clone(&plugin), reference.clone(), save)).transpose()?;
    let mut keep_copy = |text| slot.keep_copy().map(|copy| news.old_save = Some((text, Some(copy))));
    let (session, made_safe) = match resumed {
        None => (None, Ok(())),
        Some(Resumed::Whole(session)) => (Some(session), Ok(())),
        Some(Resumed::UnderNewRules(session)) => {
            news.old_save = Some(("resumed-under-new-rules", None));
            (Some(session), Ok(()))
        }
        Some(Resumed::FromPosition(session)) => (Some(session), keep_copy("resumed-from-position")),
        Some(Resumed::Outdated) => (None, keep_copy("resumed-outdated")),
        Some(Resumed::Damaged) => (None, slot.set_aside().map(|trouble| news.troubles.push(trouble))),
    };
    if let Err(trouble) = made_safe {
        slot.forbid_writing();
        news.troubles.push(trouble);
    }
    news.is_new_deal = session.is_none();
    let deal = || {
        Game::new(
            plugin.rules(&next_options(&plugin, &options, &options))?,
            Start::Deal(crate::random_deal()),
        )
    };
    let session =
        session.map_or_else(|| deal().map(|game| Session::new(Arc::clone(&plugin), reference, game)), Ok)?;
    Ok(Opened { session, slot, news })
}
