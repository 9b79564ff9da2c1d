//! Measuring the coach on deals that it has not practised.

use std::sync::Arc;

use super::fair::Thinking;
use super::solver::Solver;
use super::threads::on_threads;
use crate::notebook::Learned;
use crate::{Fault, Game, Rules, Start};

/// How the coach did. Of two, the greater is the better.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    serde::Serialize,
    serde::Deserialize,
)]
pub struct Exam {
    /// As `score`, but the higher the better in any game.
    merit: i64,
    /// The sum, in a game that is played for its score.
    pub score: Option<i64>,
    pub wins: u64,
}

impl Exam {
    pub const DEALS: u64 = 100;
    pub const EFFORT: u64 = 10;

    /// With what was learned, or with nothing. `tick` is called after each deal.
    pub fn of(
        rules: &Arc<Rules>,
        learned: Option<&Learned>,
        threads: usize,
        tick: impl Fn() + Sync,
    ) -> Result<Exam, Fault> {
        let play = |deal| Exam::of_deal(rules, learned, deal).inspect(|_| tick());
        on_threads(1..=Exam::DEALS, threads, play)
            .into_iter()
            .try_fold(Exam::default(), |sum, exam| Ok(sum.with(exam?)))
    }

    pub fn of_deal(
        rules: &Arc<Rules>,
        learned: Option<&Learned>,
        deal: u64,
    ) -> Result<Exam, Fault> {
        let mut game = Game::new(Arc::clone(rules), Start::Deal(deal))?;
        let mut solver = Solver::new(Arc::clone(rules));
        solver.go_by(learned);
        let playout = solver.play_fairly(
            &game,
            &Thinking {
                effort: Exam::EFFORT,
                ..Thinking::default()
            },
        )?;
        for &mv in &playout.moves {
            game.play(mv).expect("the move has been made once");
        }
        let score = rules
            .score(game.position())?
            .filter(|_| rules.is_played_for_score());
        Ok(Exam {
            merit: rules.layout.best_score.merit(score.unwrap_or(0)),
            score,
            wins: playout.is_won.into(),
        })
    }

    /// Of the deals of both.
    #[must_use]
    pub fn with(self, other: Exam) -> Exam {
        Exam {
            merit: self.merit.saturating_add(other.merit),
            score: other
                .score
                .map(|score| score.saturating_add(self.score.unwrap_or(0))),
            wins: self.wins + other.wins,
        }
    }
}
