//! The solver's advice, and deals of a chosen kind.

use pasyans_app::settings::Deals;
use pasyans_app::{Action, Command};
use pasyans_rules::Status;
use pasyans_rules::solve::{Difficulty, Limits, Solver, Verdict};

use crate::games::{COURT, tiny_game};
use crate::machine::Machine;
use crate::seat::Seat;

fn on_tiny_game(machine: &Machine, builds: &str) -> Seat {
    tiny_game(builds).into_iter().for_each(|(file, text)| machine.shelf.write("tiny", file, text));
    Seat::on_deal(machine, "tiny", 1)
}

#[test]
fn show_me_plays_the_solution_on_a_copy_in_words_and_returns_to_the_players_position() {
    let machine = Machine::new();
    machine.leave_short_of_win(COURT, 3);
    let mut seat = Seat::open(&machine);
    seat.act(Command::Undo);
    let own = |seat: &Seat| (seat.game().moves().to_vec(), seat.game().undone().to_vec());
    let caption =
        |seat: &Seat| seat.state().table.stepper.caption(seat.session(), seat.state().words()).unwrap();
    let before = own(&seat);
    seat.act(Command::ShowMe);
    assert!(caption(&seat).contains("shown on a copy"));
    while !seat.state().table.shown_game().undone().is_empty() {
        seat.wait(1.0);
        let caption = caption(&seat);
        assert!(caption.contains(" to Foundation ") && !caption.contains(">foundation"), "{caption}");
    }
    assert_eq!(seat.game().rules().status(seat.state().table.shown_game().position()), Ok(Status::Won));
    assert!(!seat.state().table.standing.is_won());
    seat.wait(3.0);
    seat.assert_says("your own position again");
    assert_eq!(seat.state().table.shown_game().position(), seat.game().position());
    assert_eq!((own(&seat), machine.attempts()), (before.clone(), Vec::new()));

    let seat = Seat::open(&seat.quit());
    assert!(own(&seat) == before && seat.session().assisted);
}

#[test]
fn the_next_move_or_escape_cancels_a_search() {
    for interruption in [Command::Draw.into(), Action::Escape] {
        let mut seat = Seat::on_deal(&Machine::new(), COURT, 3);
        seat.controller.act(Command::Hint);
        seat.assert_says("Looking for");
        seat.act(interruption);
        assert!(
            seat.state().table.advice.hint.is_none() && !seat.session().assisted && !seat.says("Looking for")
        );
    }
}

#[test]
fn new_deals_are_of_the_kind_asked_for() {
    for (deals, grade) in [(Deals::Winnable, None), (Deals::Easy, Some(Difficulty::Easy))] {
        let mut seat =
            on_tiny_game(&Machine::new().with(|settings| settings.deals = deals), "card.color != top.color");
        let mut solver = Solver::new(seat.game().rules().clone());
        for _ in 0..10 {
            seat.act(Command::NewDeal);
            let verdict = solver.solve(seat.game().position(), &Limits::default()).unwrap().verdict;
            assert!(matches!(verdict, Verdict::Winnable(_)));
            assert!(
                grade.is_none()
                    || solver.difficulty(seat.session().deal().unwrap(), &Limits::default()) == Ok(grade)
            );
        }
    }
}

#[test]
fn medium_and_hard_deals_are_of_that_grade() {
    for (deals, grade) in [(Deals::Medium, Difficulty::Medium), (Deals::Hard, Difficulty::Hard)] {
        let mut seat = Seat::on_deal(&Machine::new().with(|settings| settings.deals = deals), "freecell", 1);
        seat.act(Command::NewDeal);
        let mut solver = Solver::new(seat.game().rules().clone());
        assert_eq!(solver.difficulty(seat.session().deal().unwrap(), &Limits::default()), Ok(Some(grade)));
    }
}

#[test]
fn a_deal_that_was_never_winnable_has_no_way_back_and_a_failing_hook_gives_no_verdict() {
    let mut seat = on_tiny_game(&Machine::new(), "false");
    seat.play("tableau1>foundation");
    seat.act(Command::BackToWinnable);
    seat.assert_says("No earlier position is known to be winnable.");

    let failing = "true }\nfn after_move(table, move) { if move.to.size == 6 { throw \"Six!\"; } }";
    seat.edit("rules.rhai", "false }", failing);
    seat.assert_says("reloaded");
    seat.act(Command::Hint);
    seat.assert_says("Six!");
    assert!(seat.state().table.advice.hint.is_none());
}
