//! Taking a game out of the store as it was left, and what the player should hear about that.

use pasyans_rules::Fault;
use pasyans_rules::host::printable;

use super::shared::Shared;
use crate::jobs::loading::{Fate, Resume};
use crate::platform::Trouble;
use crate::say;
use crate::session::Session;
use crate::settings::Settings;
use crate::store::Slot;

/// A game's slot, held while its rules are loaded.
pub(crate) struct Claim {
    slot: Slot,
    troubles: Vec<Trouble>,
}

impl Claim {
    pub fn take(id: &str, shared: &Shared) -> Result<(Claim, Resume), Fault> {
        let plugin = shared.services.plugins.plugin(id)?;
        let mut troubles = Vec::new();
        let (slot, save) = Slot::claim(&shared.services.storage, plugin.id(), &mut troubles);
        let resume = Resume {
            plugin,
            reference: reference(id, shared),
            save,
            options: shared.settings.options_of(id),
        };
        Ok((Claim { slot, troubles }, resume))
    }

    /// Puts a save that play would overwrite somewhere safe, and tells the player what became of it.
    pub fn settle(self, fate: Fate, shared: &mut Shared) -> Slot {
        let Claim { mut slot, mut troubles } = self;
        let mut keep_copy =
            |text| slot.keep_copy().map(|copy| shared.insist(say!(shared.words, text, path = copy)));
        let made_safe = match fate {
            Fate::NoSave | Fate::Whole => Ok(()),
            Fate::UnderNewRules => {
                shared.insist(shared.words.get("resumed-under-new-rules"));
                Ok(())
            }
            Fate::FromPosition => keep_copy("resumed-from-position"),
            Fate::Outdated => keep_copy("resumed-outdated"),
            Fate::Damaged => slot.set_aside().map(|now_at| troubles.push(Trouble::Damaged { now_at })),
        };
        if let Err(trouble) = made_safe {
            slot.forbid_writing();
            troubles.push(trouble);
        }
        shared.warn(troubles);
        slot
    }
}

pub(crate) fn reference(id: &str, shared: &Shared) -> String {
    shared.services.plugins.entry(id).map_or(id.to_owned(), |entry| entry.reference)
}

/// The game that a window opens on.
pub(crate) struct First {
    pub session: Session,
    pub slot: Slot,
    pub fate: Fate,
    /// The game that was wanted, if it would not open.
    pub broken: Option<(String, Fault)>,
}

/// The game asked for, or the one that was left; if that cannot be played, the one for new players; or any.
/// There is no frame to hold up yet, so no job is needed.
pub(crate) fn first_game(asked: Option<String>, shared: &mut Shared) -> Result<First, Fault> {
    let left = shared.settings.last_game.clone();
    let mut broken = None;
    match asked.or_else(|| shared.services.plugins.find(&left)) {
        Some(id) => match open(&id, shared) {
            Ok(first) => return Ok(first),
            Err(fault) => broken = Some((id, fault)),
        },
        None if left.is_empty() => {}
        None => shared.insist(say!(shared.words, "game-gone", name = printable(&left))),
    }
    let first = open(&Settings::first().last_game, shared).or_else(|fault| {
        shared.services.plugins.ids().iter().find_map(|id| open(id, shared).ok()).ok_or(fault)
    })?;
    Ok(First { broken, ..first })
}

fn open(id: &str, shared: &mut Shared) -> Result<First, Fault> {
    let (claim, resume) = Claim::take(id, shared)?;
    let (session, fate) = resume.run(&*shared.services.system)?;
    Ok(First { session, slot: claim.settle(fate, shared), fate, broken: None })
}
