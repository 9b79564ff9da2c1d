//! How quickly the coach practises, on one thread.
//!
//! `cargo bench -p pasyans-rules --bench learning`

use std::time::Instant;

use pasyans_rules::Fault;
use pasyans_rules::host::learn::{Practice, Trainer};

#[path = "../tests/engine/support.rs"]
#[expect(dead_code, reason = "the engine's tests use the rest")]
mod support;

fn main() -> Result<(), Fault> {
    for (id, options, games) in [
        ("calculation", "", 4000),
        ("poker-squares", "", 4000),
        ("colorado", "", 128),
        ("spider", "suits=2", 512),
    ] {
        let mut trainer = Trainer::new(
            &support::rules_with(&support::bundled(id), options)?,
            Practice::Games(games),
            1,
        );
        let start = Instant::now();
        while trainer.share_done() < 1.0 {
            trainer.round(1)?;
        }
        println!(
            "{id:16} {options:8} {:7.0} games a second",
            games as f64 / start.elapsed().as_secs_f64()
        );
    }
    Ok(())
}
