//! Grading a deal by how much search it takes, beside other deals of the same game.

use super::limits::{Limits, Meter};
use super::solver::Solver;
use super::verdict::Verdict;
use crate::{Fault, Start};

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

impl Solver {
    /// How hard a deal is, if it is won within the limits. Easy deals take no more nodes than the easiest third
    /// of the game's first winnable deals, and hard ones more than two thirds of them.
    ///
    /// The first call also solves those deals, which only cancelling cuts short.
    pub fn difficulty(&mut self, deal: u64, limits: &Limits) -> Result<Option<Difficulty>, Fault> {
        let Some(nodes) = self.nodes_to_win(deal, limits)?.ok() else { return Ok(None) };
        let thrift = if self.workshop.rules.effects().run.acts { 4 } else { 1 };
        let mut sample = Limits::default().nodes(NODES_EACH / thrift);
        sample.cancel.clone_from(&limits.cancel);
        while self.yardstick.wins.len() < WINS
            && self.yardstick.deals < DEALS
            && self.yardstick.nodes < NODES_IN_ALL / thrift
        {
            let result = self.nodes_to_win(self.yardstick.deals + 1, &sample)?;
            if Meter::start(&sample).is_late() {
                return Ok(None);
            }
            let (Ok(spent) | Err(spent)) = result;
            self.yardstick.wins.extend(result.ok());
            self.yardstick.nodes += spent;
            self.yardstick.deals += 1;
        }
        let wins = &mut self.yardstick.wins;
        wins.sort_unstable();
        let bounds = match wins.len() {
            ..3 => [NODES_EACH / thrift, 4 * NODES_EACH / thrift],
            count => [wins[(count - 1) / 3], wins[(2 * count - 1) / 3]],
        };
        let grades = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];
        Ok(Some(grades[bounds.iter().filter(|&&bound| nodes > bound).count()]))
    }

    /// The nodes that were searched, as an error if they found no win.
    fn nodes_to_win(&mut self, deal: u64, limits: &Limits) -> Result<Result<u64, u64>, Fault> {
        let outcome = self.solve(&self.workshop.rules.opening(&Start::Deal(deal))?, limits)?;
        Ok(if matches!(outcome.verdict, Verdict::Winnable(_)) {
            Ok(outcome.nodes)
        } else {
            Err(outcome.nodes)
        })
    }
}
