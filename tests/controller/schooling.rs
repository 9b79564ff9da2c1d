//! The window learns a player's own game in the background.

use std::cell::Cell;

use pasyans_app::Command;
use pasyans_app::jobs::{Cancel, Job};
use pasyans_app::platform::Key;
use pasyans_rules::host::learn::{Notebook, Practice, Trainer};
use pasyans_rules::{Folder, Plugin};

use crate::machine::Machine;
use crate::seat::Seat;

const MANIFEST: &str = "suits = 'C D'
    ranks = 'A 2 3 4 5 6 7 8'
    piles.stock = { at = [0, 0], draws_to = 'waste' }
    piles.waste = { at = [1, 0], capacity = 1 }
    piles.home = { count = 2, at = [2, 0], goal = true, lift = 'none', opens_with = 'AC 3D', capacity = 8 }
    piles.heap = { count = 2, at = [2, 1], takes_from = ['waste'] }";
const SCRIPT: &str =
    "fn home_builds(card, top) { card.rank % 8 == (top.rank + 2 * pile.number - 1) % 8 }
    fn heap_starts(card) { true }
    fn heap_builds(card, top) { true }";

fn with_own_game() -> Machine {
    let machine = Machine::new();
    machine
        .shelf
        .write("steps", Plugin::MANIFEST, MANIFEST.to_owned());
    machine
        .shelf
        .write("steps", Plugin::SCRIPT, SCRIPT.to_owned());
    machine
}

/// Waits, lets the learning run with a short practice, and says whether there was any.
fn learns(seat: &mut Seat) -> bool {
    let has_studied = Cell::new(false);
    seat.queue.allow_studies();
    seat.wait(11.0);
    while seat.queue.answer(|mut job| {
        if let Job::Study(study) = &mut job {
            study.practice = Practice::Games(8000);
            has_studied.set(true);
        }
        job.run(&seat.machine.services(), &Cancel::default())
    }) {
        seat.wait(0.0);
    }
    has_studied.get()
}

fn hint_goes_by_a_notebook(seat: &mut Seat) -> bool {
    let has_notebook = Cell::new(false);
    seat.controller.act(Command::Hint);
    seat.queue.answer(|job| {
        has_notebook
            .set(has_notebook.get() || matches!(&job, Job::WeighMoves(work) if work.1.is_some()));
        job.run(&seat.machine.services(), &Cancel::default())
    });
    seat.settle();
    has_notebook.get()
}

#[test]
fn an_own_game_is_learned_once_and_again_after_an_edit_of_its_rules() {
    let mut seat = Seat::on_deal(&with_own_game(), "steps", 1);
    assert!(learns(&mut seat));
    let told = seat
        .state()
        .table
        .schooling
        .told(seat.state().words())
        .unwrap();
    assert!(told.starts_with("Learned: "), "{told}");
    assert!(hint_goes_by_a_notebook(&mut seat));

    let mut seat = Seat::on_deal(&seat.quit(), "steps", 2);
    assert!(!learns(&mut seat) && hint_goes_by_a_notebook(&mut seat));
    assert_eq!(
        seat.state()
            .table
            .schooling
            .told(seat.state().words())
            .unwrap(),
        "The coach has learned this game."
    );
    seat.edit(
        Plugin::SCRIPT,
        "fn heap_starts",
        "// Any card.\nfn heap_starts",
    );
    assert!(!learns(&mut seat));
    seat.edit(
        Plugin::MANIFEST,
        "count = 2, at = [2, 1]",
        "count = 1, at = [2, 1]",
    );
    assert!(!hint_goes_by_a_notebook(&mut seat) && learns(&mut seat));
}

#[test]
fn a_file_from_train_takes_over_at_once() {
    let mut seat = Seat::on_deal(&with_own_game(), "steps", 1);
    assert!(learns(&mut seat) && hint_goes_by_a_notebook(&mut seat));
    let (plugin, rules) = (&seat.session().plugin, seat.session().game().rules());
    let mut notebook = Notebook::default();
    notebook.write(
        vec![(plugin.subject(rules), true)],
        Trainer::new(rules, Practice::Games(16), 1).learned(),
    );
    seat.machine
        .shelf
        .write("steps", Folder::LEARNED, notebook.to_bytes());
    seat.settle();
    assert!(!hint_goes_by_a_notebook(&mut seat) && !learns(&mut seat));
}

#[test]
fn a_bundled_game_is_not_learned_and_a_damaged_file_is_set_aside() {
    let machine = with_own_game();
    assert!(!learns(&mut Seat::on_deal(&machine, "klondike", 1)));
    let key = Key::Learned("steps".to_owned());
    machine.services().storage.write(&key, "half a fi").unwrap();
    let seat = Seat::on_deal(&machine, "steps", 1);
    seat.assert_says("learned/steps");
    assert!(machine.services().storage.written_at(&key).is_none());
}
