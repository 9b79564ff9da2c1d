//! Games that are under way. The tests of the program use them too.

use std::sync::Arc;

use pasyans_rules::host::coach::play_greedily;
use pasyans_rules::{Game, Position, Rules, Start};

pub fn deal(rules: &Arc<Rules>, number: u64) -> Game {
    Game::new(Arc::clone(rules), Start::Deal(number)).unwrap()
}

/// A deal after some thoughtless moves, which stop short of any shuffle.
pub fn some_way_into(rules: &Arc<Rules>, number: u64, moves: usize) -> Game {
    let mut game = deal(rules, number);
    let shuffles = |position: &Position| {
        rules
            .counters(position)
            .find(|(name, _)| *name == "shuffles")
            .map(|(_, count)| count)
    };
    for mv in play_greedily(&game, 1)
        .unwrap()
        .moves
        .into_iter()
        .take(moves)
    {
        game.play(mv).unwrap();
        if shuffles(game.position()) != shuffles(&game.positions()[0]) {
            game.undo();
            break;
        }
    }
    game
}
