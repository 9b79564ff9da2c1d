//! Reading every game's manifest, and drawing one game as it was left.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::Ordering;

use pasyans_art::{Look, render};
use pasyans_rules::host::printable;
use pasyans_rules::{Fault, Game, Options, Plugin, Record, Start};
use serde::{Deserialize, Serialize};

use super::{Cancel, Locality, Work};
use crate::bytes::Bytes;
use crate::guests::Guests;
use crate::look::{in_game, look_of};
use crate::naming::{fold, squeeze};
use crate::platform::{DealName, Entry, Origin, Plugins, Services};
use crate::play_rates::{PlayRate, usual_moves};
use crate::session::next_options;
use crate::settings::Settings;
use crate::words::Words;

/// Of each help page, so that long ones cannot slow the search.
const WORDS_SEARCHED: usize = 1000;

/// Gives the games sorted by name.
#[derive(Serialize, Deserialize)]
pub struct ListGames {
    pub language: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ListedGame {
    pub id: String,
    pub name: String,
    pub family: Option<String>,
    /// Every name that it goes by, folded for search.
    pub names: String,
    /// Its names in each language, and its other names, as `squeeze` leaves them.
    pub own_names: Vec<String>,
    pub aliases: Vec<String>,
    /// Its help page likewise, and after [`WriteRules`] its other rules too.
    pub rules: String,
    /// How many it is played with; a short one is less than 1.
    pub decks: Option<f32>,
    pub traits: BTreeSet<String>,
    /// What was measured, of a bundled game.
    pub rate: Option<PlayRate>,
    pub moves: Option<u64>,
    pub origin: Origin,
    pub make: Make,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Make {
    Scripted,
    Compiled,
    Broken,
}

impl Work for ListGames {
    type Done = Vec<ListedGame>;

    fn locality(&self) -> Locality {
        Locality::NearGames
    }

    fn run(self, services: &Services, _: &Cancel) -> Result<Vec<ListedGame>, Fault> {
        let plugins = Guests::beside(services);
        let entries = plugins
            .ids()
            .into_iter()
            .chain(plugins.stored_ids())
            .filter_map(|id| plugins.entry(&id));
        let listed =
            entries.map(|entry| self.list(&entry, plugins.plugin(&entry.id).ok().as_deref()));
        let mut games: Vec<ListedGame> = listed.collect();
        games.sort_by_cached_key(|game| fold(&game.name));
        Ok(games)
    }
}

impl ListGames {
    fn list(&self, entry: &Entry, plugin: Option<&Plugin>) -> ListedGame {
        let id = entry.id.clone();
        let origin = entry.origin();
        let Some(plugin) = plugin else {
            return ListedGame {
                name: printable(&id),
                family: None,
                names: fold(&id),
                own_names: vec![squeeze(&id)],
                aliases: Vec::new(),
                rules: String::new(),
                decks: None,
                traits: BTreeSet::new(),
                rate: None,
                moves: None,
                id,
                origin,
                make: Make::Broken,
            };
        };
        let texts = [plugin.name()]
            .into_iter()
            .chain(plugin.family())
            .flat_map(|text| text.translations());
        let names: Vec<&str> = texts
            .chain(plugin.aliases().iter().map(String::as_str))
            .chain([&*id])
            .collect();
        let help = plugin.help(&self.language).ok().flatten();
        let help: Vec<&str> = help
            .iter()
            .flat_map(|page| page.text().split_whitespace())
            .take(WORDS_SEARCHED)
            .collect();
        let layout = plugin.default_layout().ok();
        let measured = (origin == Origin::Bundled).then_some(&*id);
        ListedGame {
            own_names: plugin
                .name()
                .translations()
                .chain([&*id])
                .map(squeeze)
                .collect(),
            aliases: plugin
                .aliases()
                .iter()
                .map(|alias| squeeze(alias))
                .collect(),
            rules: fold(&help.join(" ")),
            decks: layout.as_ref().map(|layout| {
                layout.pack().len() as f32 / layout.design().deck_size().max(1) as f32
            }),
            traits: layout.map(|layout| layout.traits()).unwrap_or_default(),
            rate: measured.and_then(PlayRate::of),
            moves: measured.and_then(usual_moves),
            name: printable(plugin.name().get(&self.language)),
            family: plugin
                .family()
                .map(|family| family.get(&self.language).to_owned()),
            names: fold(&names.join(" ")),
            make: if plugin.is_compiled() {
                Make::Compiled
            } else {
                Make::Scripted
            },
            id,
            origin,
        }
    }
}

/// Gives the rules that are written from each game's tables, by id and folded for search. It runs every script, so it
/// waits until someone searches.
#[derive(Serialize, Deserialize)]
pub struct WriteRules {
    pub language: String,
}

impl Work for WriteRules {
    type Done = BTreeMap<String, String>;

    fn locality(&self) -> Locality {
        Locality::NearGames
    }

    fn run(
        self,
        Services { plugins, .. }: &Services,
        cancel: &Cancel,
    ) -> Result<Self::Done, Fault> {
        let words = Words::new(&Settings::default(), &[self.language]);
        let written = |id: String| {
            // Starting a module takes too long.
            let plugin = plugins
                .plugin(&id)
                .ok()
                .filter(|plugin| !plugin.is_compiled())?;
            let rules = plugin.rules(&plugin.default_options()).ok()?;
            Some((id, fold(&words.table_rules(&plugin, &rules).ok()?)))
        };
        Ok(plugins
            .ids()
            .into_iter()
            .take_while(|_| !cancel.load(Ordering::Relaxed))
            .filter_map(written)
            .collect())
    }
}

/// What a thumbnail shows.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Pictured {
    /// As it was left.
    Game(String),
    Deal(DealName),
}

#[derive(Serialize, Deserialize)]
pub struct DrawThumbnail {
    pub game: String,
    /// With none, or one that does not replay, it shows the game's first deal.
    #[serde(with = "crate::wire")]
    pub record: Option<Record>,
    pub settings: Settings,
    pub size: [u32; 2],
}

/// A picture's pixels, row by row, as premultiplied RGBA.
#[derive(Debug, Serialize, Deserialize)]
pub struct Thumbnail {
    pub size: [u32; 2],
    pub pixels: Bytes,
}

impl Work for DrawThumbnail {
    /// `None` if the game does not load or deal, which opening it will explain.
    type Done = Option<Thumbnail>;

    fn locality(&self) -> Locality {
        Locality::NearGames
    }

    fn run(self, services: &Services, _: &Cancel) -> Result<Option<Thumbnail>, Fault> {
        let Ok(plugin) = Guests::beside(services).plugin(&self.game) else {
            return Ok(None);
        };
        let replayed = self.record.and_then(|record| record.replay(&plugin).ok());
        let Some(game) = replayed.or_else(|| first_deal(&plugin).ok()) else {
            return Ok(None);
        };
        let look = in_game(
            look_of(&self.settings),
            &self.settings,
            game.rules().layout(),
        );
        let picture = render(
            &plugin,
            &game,
            &Look {
                is_ornate: true,
                is_as_written: true,
                ..look
            },
            self.size,
        );
        Ok(Some(Thumbnail {
            size: [picture.width(), picture.height()],
            pixels: Bytes(picture.take()),
        }))
    }
}

fn first_deal(plugin: &Plugin) -> Result<Game, Fault> {
    Game::new(
        plugin.rules(&next_options(plugin, &Options::new()))?,
        Start::Deal(1),
    )
}
