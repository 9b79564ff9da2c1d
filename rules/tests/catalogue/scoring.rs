//! Points, counted redeals and other ways to win.

use pasyans_rules::host::methods::*;
use pasyans_rules::host::{Redeals, aid};
use pasyans_rules::{Game, Refusal};

use crate::support::*;
use crate::{pile, position, refusal};

fn score(game: &Game) -> Option<i64> {
    game.rules().score(game.position()).unwrap()
}

#[test]
fn points_see_the_table_before_the_move_and_undo_takes_them_back() {
    let mut game = first_deal(MANIFEST, "fn points(table, move) { move.from.size }").unwrap();
    play(&mut game, "stock stock");
    assert_eq!(score(&game), Some(46 + 45));
    game.undo();
    assert_eq!(score(&game), Some(46));
}

#[test]
fn a_move_whose_points_fail_is_not_made() {
    for (body, cause) in
        [("true", "must return a whole number"), ("table.turn_up(move.from); 1", "not change it")]
    {
        let mut game = first_deal(MANIFEST, &format!("fn points(table, move) {{ {body} }}")).unwrap();
        assert!(game.play_text("stock").unwrap_err().to_string().contains(cause), "{body}");
        assert_eq!(cards(&game, "waste"), "");
    }
}

#[test]
fn a_klondike_redeal_never_takes_the_score_below_zero() {
    let mut game = position("klondike", &[("tableau1", "AS")], "waste");
    play(&mut game, "tableau1>foundation");
    assert_eq!(score(&game), Some(10));
    play(&mut game, "stock");
    assert_eq!(score(&game), Some(0));
}

#[test]
fn a_scripted_redeal_is_counted_against_the_manifests_limit() {
    let mut game = position("la-belle-lucie", &[], "tableau1");
    play(&mut game, "stock");
    assert_eq!(game.rules().redeals_left(game.position(), pile(&game, "stock")), Some(Redeals::Limited(1)));
    play(&mut game, "stock");
    assert_eq!(refusal(&game, "stock"), Refusal::NoRedealLeft);
}

#[test]
fn redeals_need_something_to_count() {
    let manifest = format!("{MANIFEST}redeals = 1");
    assert_fault(
        first_deal(&manifest, SCRIPT),
        "tiny/game.toml:18",
        "without `draws_to` or a `tableau_click` hook",
    );
}

#[test]
fn the_groups_to_clear_must_exist() {
    for (groups, cause) in [("['tablau']", "did you mean `tableau`"), ("[]", "at least one group")] {
        assert_fault(
            plugin(&format!("won_when_empty = {groups}\n{MANIFEST}"), SCRIPT),
            "tiny/game.toml:1",
            cause,
        );
    }
}

#[test]
fn no_aid_plays_a_game_whose_puzzle_is_the_order_of_going_home() {
    let mut game = position("golf", &[("waste", "5S"), ("tableau1", "7H 6H")], "stock");
    assert_eq!(aid::finishing_moves(game.rules(), game.position()).unwrap(), None);
    assert_eq!(aid::safe_move(game.rules(), game.position(), |_| false).unwrap(), None);
    play(&mut game, "tableau1>waste tableau1>waste");
    assert!(game.rules().is_won(game.position()).unwrap());
}
