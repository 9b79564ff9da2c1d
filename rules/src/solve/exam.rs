//! Measuring the coach on deals that it has not practised.

use std::sync::Arc;

use super::fair::Thinking;
use super::solver::Solver;
use super::threads::on_threads;
use crate::notebook::Learned;
use crate::{Fault, Game, Rules, Start};

/// How the coach did. Of two, the greater is the better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Exam {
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
        let play = |deal| {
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
            tick();
            Ok((
                playout.is_won,
                rules
                    .score(game.position())?
                    .filter(|_| rules.is_played_for_score()),
            ))
        };
        let mut exam = Exam::default();
        for played in on_threads(1..=Exam::DEALS, threads, play) {
            let (is_won, score) = played?;
            exam.wins += u64::from(is_won);
            exam.score = score.map(|score| score.saturating_add(exam.score.unwrap_or(0)));
        }
        Ok(exam)
    }
}
