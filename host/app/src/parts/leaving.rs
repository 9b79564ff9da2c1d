//! One deal taking another's place on the table, and giving a deal up. No other code ends a deal that is not won.

use std::sync::Arc;

use pasyans_rules::{Game, Start};

use super::resuming::{Arrival, resume_now};
use super::shared::Shared;
use super::table::{CardTable, Left};
use crate::action::Command;
use crate::platform::{DealName, Stage};
use crate::session::{Resumed, Session};
use crate::store::{Change, Ending};

/// What becomes of the deal on the table, if it is under way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Parting {
    Waits,
    GivenUp,
    /// It is the one that arrives, which has been stored as it should be.
    Superseded,
}

pub(crate) fn change_deal(
    arrival: Arrival,
    parting: Parting,
    table: &mut CardTable,
    shared: &mut Shared,
) {
    let Arrival {
        session,
        is_new_deal,
        is_stand_in,
        note,
        ..
    } = arrival;
    let name = session.name();
    let old_name = table.own().name();
    let is_left = parting != Parting::Superseded
        && name != old_name
        && table.own().save().stage() == Stage::UnderWay;
    let is_given_up = is_left && parting == Parting::GivenUp;
    if is_given_up {
        table.store(
            Some(Stage::GivenUp),
            Some(table.own().ending(&*shared.services.system)),
            shared,
        );
    }
    let was_over = table.standing.is_over();
    let lesson = table.helper.lesson.take();
    let shown = std::mem::replace(&mut table.session, session);
    if is_left {
        table.previous = Some(Left {
            session: lesson.map_or(shown, |lesson| lesson.own),
            is_given_up,
            was_over,
        });
    }
    table
        .previous
        .take_if(|left| left.session.name() == name || left.session.plugin.id() != name.game);

    let was_given_up = shared.keeper.deals().stage_of(&name) == Some(Stage::GivenUp);
    table.begin(is_new_deal, shared);
    if was_given_up {
        table
            .ledger
            .note(name.attempt, None, &table.session, shared);
        table.ledger.reckon(&table.session);
    }
    if !is_stand_in {
        shared.settings.point_at(&name);
    }
    shared.services.system.note_shown(&name);

    let (left, offers): (_, &[Command]) = match &table.previous {
        _ if !is_left && parting != Parting::GivenUp => (None, &[]),
        Some(Left {
            is_given_up: true,
            was_over: true,
            ..
        })
        | None => (None, &[]),
        Some(_) if table.given_up().is_some() => (
            Some("left-deal"),
            &[Command::BackToPrevious, Command::Review],
        ),
        Some(Left {
            is_given_up: true, ..
        }) => (Some("left-deal"), &[Command::BackToPrevious]),
        Some(_) => (Some("deal-waits"), &[Command::BackToPrevious]),
    };
    if let Some(text) = note.or(left) {
        shared.offer(
            shared.words.get(text),
            if is_stand_in {
                &[Command::Continue]
            } else {
                offers
            },
        );
    }
}

/// Says whether it came back.
pub(crate) fn back_to_previous(table: &mut CardTable, shared: &mut Shared) -> bool {
    let Some(left) = table.previous.take() else {
        return false;
    };
    let Some(arrival) = resume_now(&left.session.name(), &left.session, shared) else {
        return false;
    };
    table.save(shared);
    change_deal(arrival, Parting::Waits, table, shared);
    true
}

/// Notes help that was given with the deal that has just been given up, in case it is taken up again.
pub(crate) fn mark_given_up_as_assisted(table: &mut CardTable, shared: &mut Shared) {
    let Some(left) = table
        .previous
        .as_mut()
        .filter(|left| !left.session.facts.assisted)
    else {
        return;
    };
    left.session.facts.assisted = true;
    let name = left.session.name();
    if shared.keeper.hold(&name)
        && let Some((stage, mut save)) = shared
            .keeper
            .deals()
            .stage_of(&name)
            .zip(shared.keeper.open(&name))
    {
        save.saved.facts.assisted = true;
        shared.keeper.put(Change {
            name,
            stage,
            save,
            ending: None,
        });
    }
}

/// Gives up the deal on the table for any other, at once.
pub(crate) fn give_up_shown(table: &mut CardTable, shared: &mut Shared) {
    let Session {
        plugin, reference, ..
    } = table.own();
    let system = Arc::clone(&shared.services.system);
    let game = Game::new(
        Arc::clone(table.own().game().rules()),
        Start::Deal(system.random_deal()),
    );
    if let Some(game) = shared.unless_faulty(game) {
        let session = Session::new(Arc::clone(plugin), reference.clone(), game, &*system);
        change_deal(Arrival::of(session), Parting::GivenUp, table, shared);
    }
}

/// Gives up a deal that is not on the table. One that today's rules do not allow is not counted.
pub(crate) fn give_up_stored(name: DealName, table: &mut CardTable, shared: &mut Shared) {
    if !shared.keeper.hold(&name) {
        return shared.tell(shared.words.get("deal-elsewhere"));
    }
    let is_under_way = shared.keeper.deals().stage_of(&name) == Some(Stage::UnderWay);
    let Some(mut save) = shared.keeper.open(&name).filter(|_| is_under_way) else {
        return;
    };
    let system = &*shared.services.system;
    let plugin = shared.services.plugins.plugin(&name.game);
    let ending = match plugin
        .and_then(|plugin| Session::resume(plugin, name.game.clone(), save.clone(), system))
    {
        Ok(Resumed::Whole(session) | Resumed::UnderNewRules(session)) => session.ending(system),
        _ => Ending::Uncounted,
    };
    // A loss of an attempt that has once ended uncounted is void, so it must not seem to count if it is taken up.
    save.saved.facts.uncounted |= matches!(ending, Ending::Uncounted);
    table.previous.take_if(|left| left.session.name() == name);
    table.put(
        Change {
            name,
            stage: Stage::GivenUp,
            save,
            ending: Some(ending),
        },
        shared,
    );
    shared.tell(shared.words.get("given-up"));
}
