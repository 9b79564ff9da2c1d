//! Links: giving one, following one, and keeping the game that came in one.

use std::sync::Arc;

use pasyans_rules::{Fault, Plugin, Record};

use super::shared::Shared;
use crate::cue::Cue;
use crate::jobs::loading::Request;
use crate::link::{self, Link};
use crate::naming::unknown;
use crate::packing;
use crate::platform::Installed;
use crate::session::Session;

/// A game's id, with what to do in it.
pub(crate) type Destination = (String, Option<Request>);

pub(crate) fn share(session: &Session, moves: usize, shared: &mut Shared) {
    let game = session.game();
    let record = Record::new(game.rules(), game.start(), &game.moves()[..moves]);
    let chosen = Some(shared.settings.site.trim().to_owned()).filter(|site| !site.is_empty());
    let site = chosen.or(shared.surroundings.page.clone());
    let written = link::write(site.as_deref().unwrap_or(link::LOCAL_SITE), &session.plugin, &record);
    if let Some(link) = shared.unless_faulty(written) {
        shared.cues.push(Cue::Copy(link));
        shared.tell(shared.words.get(if site.is_some() { "link-copied" } else { "link-copied-local" }));
    }
}

/// A link that is faulty anywhere changes nothing.
pub(crate) fn follow(text: &str, shared: &mut Shared) -> Result<Destination, Fault> {
    let (link, plugins) = (Link::read(text)?, Arc::clone(&shared.services.plugins));
    let resident = plugins.entry(&link.game).map(|entry| plugins.plugin(&entry.id));
    let (plugin, is_guest) = match (link.plugin()?, resident) {
        (Some(guest), Some(Ok(own))) if link::carried(&guest) == link::carried(&own) => (own, false),
        (Some(guest), _) => (guest, true),
        (None, Some(own)) => (own?, false),
        (None, None) => return Err(Fault::new(link::NAME, unknown(&link.game, &plugins.ids()))),
    };
    let request = request_of(link, &plugin)?;
    if is_guest {
        shared.warn(shared.guests.admit(Arc::clone(&plugin), text).err());
    }
    Ok((plugin.id().to_owned(), request))
}

fn request_of(Link { record, options, .. }: Link, plugin: &Plugin) -> Result<Option<Request>, Fault> {
    match record {
        Some(record) => record.replay(plugin).map(|_| Some(Request::Record(Box::new(record)))),
        None if options.is_empty() => Ok(None),
        None => plugin.rules(&options).map(|_| Some(Request::Deal { options, number: None })),
    }
}

/// Makes the guest one of the player's own games.
pub(crate) fn keep(guest: &Plugin, shared: &Shared) -> Result<Vec<Installed>, Fault> {
    packing::needed(guest).iter().map(|folder| shared.services.workbench.put(folder)).collect()
}
