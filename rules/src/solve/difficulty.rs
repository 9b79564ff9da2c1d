//! Grading a deal beside other deals of the same game: by how often quick fair play wins it, and then by how much
//! search it takes.

use std::cmp::Reverse;
use std::sync::Arc;

use super::fair::{Thinking, thrift};
use super::limits::Limits;
use super::solver::Solver;
use super::verdict::Verdict;
use super::yardstick::Mark;
use crate::play::View;
use crate::{Fault, Game, Start};

/// How hard a winnable deal is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

/// The yardstick is the first deals that are won: this many, among at most so many.
const WINS: usize = 15;
const DEALS: u64 = 150;
/// The nodes that one deal of the yardstick may take, and all of them; with hooks to run, a quarter.
const NODES_EACH: u64 = 40_000;
const NODES_IN_ALL: u64 = 400_000;
/// How often a deal is played, each time with another seed.
const PLAYS: u64 = 2;

impl Solver {
    /// How hard a deal is, if it is won within the limits. Easy deals are no harder than the easiest third of the
    /// game's first winnable deals, and hard ones are harder than two thirds of them.
    ///
    /// The first call also tries those deals, which only cancelling cuts short.
    pub fn difficulty(&mut self, deal: u64, limits: &Limits) -> Result<Option<Difficulty>, Fault> {
        let Ok(mark) = self.mark(deal, limits)? else { return Ok(None) };
        let thrift = thrift(&self.workshop.rules);
        let sample = limits.only_cancelling().nodes(NODES_EACH / thrift);
        while self.yardstick.wins.len() < WINS
            && self.yardstick.deals < DEALS
            && self.yardstick.nodes < NODES_IN_ALL / thrift
        {
            let result = self.mark(self.yardstick.deals + 1, &sample)?;
            if limits.is_cancelled() {
                return Ok(None);
            }
            let (Ok((_, spent)) | Err(spent)) = result;
            self.yardstick.wins.extend(result.ok());
            self.yardstick.nodes += spent;
            self.yardstick.deals += 1;
        }
        let wins = &mut self.yardstick.wins;
        wins.sort_unstable();
        let bounds = match wins.len() {
            ..3 => [1, 4].map(|times| (Reverse(0), times * NODES_EACH / thrift)),
            count => [wins[(count - 1) / 3], wins[(2 * count - 1) / 3]],
        };
        let grades = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];
        Ok(Some(grades[bounds.iter().filter(|&&bound| mark > bound).count()]))
    }

    /// If no win is found, the error is the nodes that were searched.
    fn mark(&mut self, deal: u64, limits: &Limits) -> Result<Result<Mark, u64>, Fault> {
        let game = Game::new(Arc::clone(&self.workshop.rules), Start::Deal(deal))?;
        let outcome = self.solve(game.position(), limits)?;
        if !matches!(outcome.verdict, Verdict::Winnable(_)) {
            return Ok(Err(outcome.nodes));
        }
        // Where no card is hidden, fair play is the solver's. Hooks would make it too slow for dealing.
        let tells_more = !View::of(&game)?.knows_all() && thrift(game.rules()) == 1;
        let mut wins = 0;
        for seed in (1..=PLAYS).filter(|_| tells_more) {
            let thinking = Thinking { effort: 0, seed, limits: limits.only_cancelling() };
            wins += u64::from(self.play_fairly(&game, &thinking)?.is_won);
        }
        Ok(Ok((Reverse(wins), outcome.nodes)))
    }
}
