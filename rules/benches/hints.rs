//! How long a hint takes, all through a deal of each bundled game under some choices of its options.
//!
//! `cargo bench -p pasyans-rules --bench hints -- [GAME…]`

use std::sync::Arc;
use std::time::Instant;

use pasyans_rules::host::coach::{Thinking, View, Why, work_done};
use pasyans_rules::solve::Solver;
use pasyans_rules::{Game, Start};

#[path = "../tests/engine/support.rs"]
#[expect(dead_code, reason = "the engine's tests use the rest")]
mod support;

const DEAL: u64 = 7;
const HINTS_A_DEAL: usize = 5;
const MOST_CHOICES: usize = 4;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let named = Vec::from_iter(
        std::env::args()
            .skip(1)
            .filter(|word| !word.starts_with('-')),
    );
    println!(
        "{:60} {:>9} {:>10} {:>12}",
        "game", "median ms", "longest ms", "ns a unit"
    );
    for id in if named.is_empty() {
        support::bundled_ids()
    } else {
        named
    } {
        let plugin = support::bundled(&id);
        for options in plugin.option_combinations(MOST_CHOICES) {
            let rules = plugin.rules(&options)?;
            let mut game = Game::new(Arc::clone(&rules), Start::Deal(DEAL))?;
            let moves = Solver::new(Arc::clone(&rules))
                .play_fairly(
                    &game,
                    &Thinking {
                        effort: 0,
                        ..Thinking::default()
                    },
                )?
                .moves;
            moves.iter().try_for_each(|&mv| game.play(mv))?;
            let (mut times, work_before) = (Vec::new(), work_done());
            for hint in 0..HINTS_A_DEAL {
                game.seek(moves.len() * hint / HINTS_A_DEAL);
                let (start, view) = (Instant::now(), View::of(&game)?);
                if let Some(best) = Solver::new(Arc::clone(&rules))
                    .rank(&view, &Thinking::default())?
                    .first()
                {
                    Why::of(&view, &best.line)?;
                }
                times.push(start.elapsed().as_secs_f64() * 1e3);
            }
            times.sort_by(f64::total_cmp);
            let pace = times.iter().sum::<f64>() * 1e6 / (work_done() - work_before) as f64;
            let name = options.iter().fold(id.clone(), |name, (key, value)| {
                format!("{name},{key}={value}")
            });
            println!(
                "{name:60} {:9.0} {:10.0} {pace:12.1}",
                times[HINTS_A_DEAL / 2],
                times[HINTS_A_DEAL - 1]
            );
        }
    }
    Ok(())
}
