//! Learning a game, a moment at a time: the practice of `pasyans train`, and then its two exams.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use pasyans_rules::host::coach::View;
use pasyans_rules::host::learn::{Exam, Learned, Practice, Trainer};
use pasyans_rules::{Fault, Game, Options, Plugin, Start};
use serde::{Deserialize, Serialize};

use super::{Cancel, Work};
use crate::bytes::Bytes;
use crate::platform::Services;
use crate::wire;

const TIME_A_REPLY: Duration = Duration::from_secs(1);
/// That of `pasyans train`.
const SEED: u64 = 1;

/// How far the learning has come.
#[derive(Clone, Default, Serialize, Deserialize)]
pub enum Studied {
    #[default]
    Nothing,
    Practising {
        paused: Bytes,
        share_done: f64,
        recent_wins: f64,
    },
    /// On so many deals, without what was learned and with it.
    Examined {
        learned: Box<Learned>,
        deals: u64,
        before: Exam,
        after: Exam,
    },
    /// No card is hidden, so the solver gives the hints.
    Needless,
}

#[derive(Serialize, Deserialize)]
pub struct Study {
    #[serde(with = "wire")]
    pub plugin: Arc<Plugin>,
    pub options: Options,
    pub practice: Practice,
    pub so_far: Studied,
}

impl Work for Study {
    type Done = Studied;

    fn run(self, Services { system, .. }: &Services, cancel: &Cancel) -> Result<Studied, Fault> {
        let (rules, start) = (self.plugin.rules(&self.options)?, system.uptime());
        let is_due = || cancel.load(Ordering::Relaxed) || system.uptime() - start > TIME_A_REPLY;
        let paused = match self.so_far {
            Studied::Examined {
                learned,
                mut deals,
                mut before,
                mut after,
            } => loop {
                deals += 1;
                before = before.with(Exam::of_deal(&rules, None, deals)?);
                after = after.with(Exam::of_deal(&rules, Some(&learned), deals)?);
                if deals >= Exam::DEALS || is_due() {
                    return Ok(Studied::Examined {
                        learned,
                        deals,
                        before,
                        after,
                    });
                }
            },
            Studied::Practising { paused, .. } => Some(paused),
            _ if View::of(&Game::new(Arc::clone(&rules), Start::Deal(1))?)?.knows_all() => {
                return Ok(Studied::Needless);
            }
            Studied::Nothing | Studied::Needless => None,
        };
        let mut trainer = Trainer::new(&rules, self.practice, SEED);
        if let Some(paused) = paused {
            trainer.resume(&paused.0)?;
        }
        while trainer.share_done() < 1.0 {
            trainer.round(1)?;
            if is_due() {
                return Ok(Studied::Practising {
                    paused: Bytes(trainer.pause()),
                    share_done: trainer.share_done(),
                    recent_wins: trainer.recent_wins(),
                });
            }
        }
        Ok(Studied::Examined {
            learned: Box::new(trainer.learned()),
            deals: 0,
            before: Exam::default(),
            after: Exam::default(),
        })
    }
}
