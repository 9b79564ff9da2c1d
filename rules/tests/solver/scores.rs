//! The best score, the furthest position, and wins that only random games find.

use std::sync::Arc;

use pasyans_rules::solve::{Solver, Verdict};

use crate::midgame::deal;
use crate::support::record;
use crate::{assert_wins, bundled, nodes};

#[test]
fn a_score_is_raised_and_is_that_of_the_moves() {
    for id in ["tripeaks", "poker-squares"] {
        let rules = bundled(id, "");
        let (mut game, mut solver) = (deal(&rules, 3), Solver::new(Arc::clone(&rules)));
        let Verdict::Winnable(win) = solver
            .solve(game.position(), &nodes(200_000))
            .unwrap()
            .verdict
        else {
            panic!("{id} was not won")
        };
        let first = solver
            .raise_score(game.position(), win.clone(), &nodes(0))
            .unwrap();
        let best = solver
            .raise_score(game.position(), win, &nodes(12_000))
            .unwrap();
        assert!(
            best.is_won && best.score > first.score,
            "{id}: {} after {}",
            best.score,
            first.score
        );
        best.moves.iter().for_each(|&mv| game.play(mv).unwrap());
        assert_eq!(rules.score(game.position()), Ok(Some(best.score)));
    }
}

#[test]
fn a_lost_deal_has_a_best_score_too() {
    let text = "[piles]\nwaste = '... 5C'\ntableau19 = '6H'\ntableau20 = '7S'\ntableau21 = '4D'\ntableau22 = 'JD'";
    let game = record(text)
        .unwrap()
        .begin(bundled("tripeaks", ""))
        .unwrap();
    let best = Solver::new(Arc::clone(game.rules()))
        .raise_score(game.position(), Vec::new(), &nodes(10_000))
        .unwrap();
    assert!(!best.is_won);
    assert_eq!(
        game.rules().layout().write_moves(&best.moves),
        ["tableau19>waste", "tableau20>waste"]
    );
}

#[test]
fn an_unknown_deal_comes_with_legal_moves_that_clear_some_cards() {
    for (id, most) in [("forty-thieves", 3000), ("golf", 5)] {
        let rules = bundled(id, "");
        let mut game = deal(&rules, 102);
        let outcome = Solver::new(Arc::clone(&rules))
            .solve(game.position(), &nodes(most))
            .unwrap();
        assert_eq!(outcome.verdict, Verdict::Unknown, "{id}");
        let home = |game: &pasyans_rules::Game| {
            pasyans_rules::host::aid::cards_home(&rules, game.position())
        };
        let before = home(&game);
        outcome
            .furthest
            .iter()
            .for_each(|&mv| game.play(mv).unwrap());
        assert!(home(&game) > before + 5, "{id}");
    }
}

#[test]
fn a_game_that_the_styles_misjudge_is_won_by_random_games() {
    let rules = bundled("british-constitution", "");
    let position = deal(&rules, 102).position().clone();
    let Verdict::Winnable(win) = Solver::new(Arc::clone(&rules))
        .solve(&position, &nodes(600_000))
        .unwrap()
        .verdict
    else {
        panic!("no win was found")
    };
    assert_wins(&rules, &position, &win);
}

#[test]
fn where_the_lowest_score_is_best_it_is_lowered() {
    let game = record("[piles]\nwaste = '... 5C'\nstock = '<9D> <9S>'\ntableau1 = '7S 6H'")
        .unwrap()
        .begin(bundled("golf", ""))
        .unwrap();
    let best = Solver::new(Arc::clone(game.rules()))
        .raise_score(game.position(), Vec::new(), &nodes(10_000))
        .unwrap();
    assert_eq!((best.is_won, best.score), (true, -2));
    let lost = deal(game.rules(), 2);
    let best = Solver::new(Arc::clone(game.rules()))
        .raise_score(lost.position(), Vec::new(), &nodes(10_000))
        .unwrap();
    assert!(best.score < 10, "{best:?}");
}
