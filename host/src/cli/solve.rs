//! `solve`.

use std::io::Write;
use std::time::{Duration, Instant};

use clap::Args;
use pasyans_rules::host::coach::Scored;
use pasyans_rules::solve::{Limits, Outcome, Solver, Tally, Verdict};
use pasyans_rules::{Fault, Game};
use serde_json::json;

use super::batch::{Answer, Batch, Puzzles, interval};
use super::context::Context;
use super::failure::Failure;
use super::games::{seconds, warn_of_filling};

#[derive(Args)]
pub(super) struct Solve {
    #[command(flatten)]
    batch: Batch,
    /// How long to search each deal or record; fractions are allowed
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    timeout: Duration,
    /// How much memory each thread may use
    #[arg(long, value_name = "MB", default_value_t = 256, value_parser = clap::value_parser!(u32).range(1..))]
    memory: u32,
    /// Spend the rest of the timeout on making the win shorter
    #[arg(long)]
    short: bool,
    /// Spend the timeout on the best score
    #[arg(long, conflicts_with = "short")]
    best_score: bool,
}

/// With `--best-score`, also the score at the end of the win, or else of the furthest line.
type Found = (Outcome, Option<i64>);

impl Solve {
    pub fn run(self, Context { library, out, .. }: &mut Context) -> Result<(), Failure> {
        self.batch
            .lots(library)?
            .iter()
            .try_for_each(|puzzles| self.run_lot(puzzles, out))
    }

    fn run_lot(&self, puzzles: &Puzzles, out: &mut impl Write) -> Result<(), Failure> {
        if self.best_score
            && let Some(rules) = puzzles.all_rules().find(|rules| !rules.keeps_score())
        {
            return Err(Failure::Input(format!(
                "`--best-score` needs a score, and `{}` keeps none",
                rules.id()
            )));
        }
        let mut tally = Tally::default();
        if let Puzzles::Records(records) = puzzles {
            for record in records.iter().filter(|record| record.has_unknown_cards) {
                warn_of_filling(&record.name);
            }
        }
        let line = |answer: Answer<Found>| {
            tally.add(&answer.found.0.verdict);
            self.line(&answer, puzzles.count() == 1)
        };
        self.batch.run(
            puzzles,
            |solver, game, limits| self.solve(solver, game, limits),
            line,
            out,
        )?;
        let Tally {
            winnable,
            unwinnable,
            unknown,
        } = tally;
        let summary = format!(
            "{winnable} winnable, {unwinnable} unwinnable, {unknown} unknown\n\
             win rate: {} (95% interval, unknowns counted both ways)",
            interval(&tally)
        );
        if tally.total() == 1 {
            Ok(())
        } else {
            self.batch.sum_up(puzzles, &summary, out)
        }
    }

    fn solve(&self, solver: &mut Solver, game: &Game, limits: Limits) -> Result<Found, Fault> {
        let limits = limits.memory((self.memory as usize).saturating_mul(1 << 20));
        let began = Instant::now();
        // Where no win is found, half the time is still left for a score.
        let first = if self.best_score {
            self.timeout / 2
        } else {
            self.timeout
        };
        let mut outcome = solver.solve(game.position(), &limits.clone().time(first))?;
        let rest = limits.time(self.timeout.saturating_sub(began.elapsed()));
        let line = match &mut outcome.verdict {
            Verdict::Winnable(moves) => moves,
            _ => &mut outcome.furthest,
        };
        if self.best_score {
            let Scored {
                is_won,
                score,
                moves,
                ..
            } = solver.raise_score(game.position(), std::mem::take(line), &rest)?;
            match is_won {
                true => outcome.verdict = Verdict::Winnable(moves),
                false => outcome.furthest = moves,
            }
            return Ok((outcome, Some(score)));
        }
        if let (Verdict::Winnable(moves), true) = (&mut outcome.verdict, self.short) {
            *moves = solver.shorten(game.position(), std::mem::take(moves), &rest);
        }
        Ok((outcome, None))
    }

    fn line(&self, answer: &Answer<Found>, is_only: bool) -> String {
        let Answer {
            found:
                (
                    Outcome {
                        verdict,
                        nodes,
                        furthest,
                        ..
                    },
                    score,
                ),
            time,
            title,
            ..
        } = answer;
        let (verdict, moves) = match verdict {
            Verdict::Winnable(moves) => ("winnable", Some(moves)),
            Verdict::Unwinnable => ("unwinnable", None),
            Verdict::Unknown => ("unknown", None),
        };
        if self.batch.json {
            let mut line = answer.line.clone();
            line["verdict"] = json!(verdict);
            if let Some(moves) = moves {
                line["moves"] = json!(answer.written(moves));
            }
            if verdict == "unknown" || moves.is_none() && score.is_some() {
                line["furthest"] = json!(answer.written(furthest));
            }
            if let Some(score) = score {
                line["score"] = json!(score);
            }
            line["nodes"] = json!(nodes);
            line["seconds"] = answer.seconds();
            return line.to_string();
        }
        let length = moves
            .map(|moves| format!("moves: {}, ", moves.len()))
            .unwrap_or_default();
        let points = score
            .map(|score| format!("score: {score}, "))
            .unwrap_or_default();
        let line = format!(
            "{title}: {verdict} ({points}{length}nodes: {nodes}, {:.3} s)",
            time.as_secs_f64()
        );
        match moves.or(score.and(Some(furthest))) {
            Some(moves) if is_only => format!("{line}\n{}", answer.written(moves)),
            _ => line,
        }
    }
}
