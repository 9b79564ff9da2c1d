//! Finding the best of some lines with few probes. All are tried on the same fillings, and a line drops out once it
//! is unlikely to be much better than the leader.

use super::probe::{Trial, WIN};
use crate::Fault;

/// How many fillings are tried between one look at the field and the next.
const LAPS_A_LOOK: u64 = 4;
/// By how many standard errors a line must lag at first.
const SURENESS: f64 = 2.5;
/// A line that can be better by only this much is not worth more trials.
const INDIFFERENCE: f64 = 3.0;

/// One line's trials.
#[derive(Clone, Debug, Default)]
pub(super) struct Entrant {
    /// What is added to its worth beforehand.
    start: i32,
    /// What is added to the sum of its worths, and so counts for less with each trial.
    hunch: i32,
    worths: Vec<i32>,
    total: i64,
    chances: i64,
    /// Whether its trials end in a net's values, which differ far less than wins and losses.
    is_judged: bool,
}

impl Entrant {
    pub fn new(start: i32, hunch: i32) -> Entrant {
        Entrant {
            start,
            hunch,
            ..Entrant::default()
        }
    }

    pub fn judged(hunch: i32) -> Entrant {
        Entrant {
            is_judged: true,
            ..Entrant::new(0, hunch)
        }
    }

    pub fn add(&mut self, trial: Trial) {
        self.worths.push(trial.worth);
        self.total += i64::from(trial.worth);
        self.chances += i64::from(trial.chance);
    }

    pub fn trials(&self) -> usize {
        self.worths.len()
    }

    /// How widely its trials differ, against those of probes.
    fn scatter(&self) -> f64 {
        if self.is_judged { 0.2 } else { 1.0 }
    }

    fn merit(&self) -> f64 {
        f64::from(self.start)
            + (self.total + i64::from(self.hunch)) as f64 / self.trials().max(1) as f64
    }

    /// The share of its trials that were won.
    pub fn chance(&self) -> f64 {
        self.chances as f64 / f64::from(WIN) / self.trials().max(1) as f64
    }

    /// How far it is behind another on the fillings that both have tried, and the standard error of that.
    pub fn lag(&self, leader: &Entrant) -> (f64, f64) {
        let gaps = self
            .worths
            .iter()
            .zip(&leader.worths)
            .map(|(own, other)| f64::from(other - own));
        let count = gaps.len().max(1) as f64;
        let mean = gaps.clone().sum::<f64>() / count;
        // Lines that have always done alike may yet differ in the next filling.
        let doubt = f64::from(WIN) / 2.0 * self.scatter();
        let spread = gaps.fold(doubt * doubt, |sum, gap| sum + (gap - mean) * (gap - mean));
        (
            mean + f64::from(leader.start - self.start)
                + f64::from(leader.hunch - self.hunch) / count,
            spread.sqrt() / count,
        )
    }
}

/// Returns the winner, having spent about `work`. `lap` tries those entrants on their next filling, and says
/// what that took.
pub(super) fn race(
    entrants: &mut [Entrant],
    work: u64,
    mut lap: impl FnMut(&mut [Entrant], &[usize]) -> Result<u64, Fault>,
) -> Result<usize, Fault> {
    let (mut field, mut spent): (Vec<usize>, u64) = ((0..entrants.len()).collect(), 0);
    for laps in 1_u64.. {
        if field.len() < 2 || spent >= work {
            break;
        }
        spent = spent.saturating_add(lap(entrants, &field)?);
        if laps.is_multiple_of(LAPS_A_LOOK) {
            // The less work is left, the less sure it can afford to be.
            let sureness = SURENESS * (1.0 - 0.8 * spent.min(work) as f64 / work as f64);
            let leader = leader(entrants, &field);
            field.retain(|&entrant| {
                let (lag, error) = entrants[entrant].lag(&entrants[leader]);
                entrant == leader
                    || lag - sureness * error < -INDIFFERENCE * entrants[leader].scatter()
            });
        }
    }
    Ok(leader(entrants, &field))
}

/// The first among equals.
fn leader(entrants: &[Entrant], field: &[usize]) -> usize {
    field
        .iter()
        .copied()
        .min_by(|&one, &other| entrants[other].merit().total_cmp(&entrants[one].merit()))
        .unwrap_or(0)
}
