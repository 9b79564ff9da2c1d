//! Between a net and the form in which it is kept.

use super::facts::Fact;
use super::net::{MOST_OUTWARD, Net, Units};
use super::weights::Weights;
use crate::notebook::{Learned, Row};

/// So many rows keep a net under 64 KB.
const MOST_ROWS: usize = 1750;

impl Weights {
    pub fn to_keep(&self) -> Learned {
        let row = |(fact, row): (Fact, Units)| {
            let largest = row
                .iter()
                .map(|weight| weight.unsigned_abs())
                .max()
                .unwrap_or(0);
            let scale = largest.div_ceil(127).clamp(1, 255) as u8;
            Row {
                fact,
                scale,
                weights: row.map(|weight| (f32::from(weight) / f32::from(scale)).round() as i8),
            }
        };
        let rows = self.by_use().take(MOST_ROWS).map(row).collect();
        Learned {
            scores: self.net.scores,
            outward: self.net.outward,
            rows,
        }
    }
}

impl Net {
    /// Any values give a net that is safe to use.
    pub fn of(learned: &Learned) -> Net {
        let mut net = Net::empty();
        net.scores = learned
            .scores
            .filter(|[least, most]| (*least as f32) < *most as f32);
        net.outward = learned
            .outward
            .map(|weights| weights.map(|weight| weight.clamp(-MOST_OUTWARD, MOST_OUTWARD)));
        for row in learned.rows.iter().take(MOST_ROWS) {
            net.add_row(
                row.fact,
                row.weights
                    .map(|weight| i16::from(weight) * i16::from(row.scale)),
            );
        }
        net
    }
}
