//! The best-looking move, for when no win is known.

use std::collections::HashSet;

use super::bits::{Faces, either};
use super::board::Board;
use super::limits::{Limits, Meter};
use super::model::Care;
use super::search::{Doubt, End, Search, Stores, look, round};
use super::solver::{Core, Solver};
use super::work::A_MILLISECOND;
use crate::{Fault, Game, Move};

/// How far a guess looks ahead, in positions and in work.
const NODES: u64 = 3000;
const WORK: u64 = 50 * A_MILLISECOND;

impl Solver {
    /// The first move toward the best position that a short search finds. If that leads back to a position of
    /// the game, the move that looks best by itself and does not. None if no move is legal.
    pub fn best_guess(&mut self, game: &Game) -> Result<Option<Move>, Fault> {
        either!(&mut self.core, core => core.best_guess(game))
    }
}

impl<F: Faces> Core<F> {
    fn best_guess(&mut self, game: &Game) -> Result<Option<Move>, Fault> {
        let (position, limits) = (game.position(), Limits::default().nodes(NODES).work(WORK));
        let model = self.context.model(position, Care::Haste);
        let (rules, memory) = (&self.context.rules, &mut self.context.memory);
        memory.fit(limits.memory_bytes);
        let style = round(&model, &self.context.styles, 0, Doubt::None).style;
        let mut search = Search::new(
            &model,
            style.clone(),
            position,
            Stores::default(),
            limits.memory_bytes,
        );
        let steps = match search.run(NODES, memory, &mut Meter::start(&limits))? {
            End::Won(steps) => steps,
            _ => search.best_path(),
        };
        let planned = search
            .fresh_board(position, memory)
            .write_out(&steps, memory)
            .first()
            .copied();

        let history: HashSet<u64> = game
            .positions()
            .iter()
            .map(|past| look(&model, past))
            .collect();
        let mut ranked = Vec::new();
        for mv in rules.legal_moves(position)? {
            let mut next = position.clone();
            rules.apply_listed(&mut next, mv)?;
            let cost = Board::new(&model, style.clone(), &next, Vec::new()).estimate(0);
            ranked.push((
                history.contains(&look(&model, &next)),
                planned != Some(mv),
                cost,
                mv,
            ));
        }
        Ok(ranked.into_iter().min().map(|(.., mv)| mv))
    }
}
