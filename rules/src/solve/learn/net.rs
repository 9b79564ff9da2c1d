//! The net that judges a position by its facts. Its sums are integers, and the rest is arithmetic that IEEE 754 fixes,
//! so every machine gets the same values.

use super::facts::Fact;
use crate::notebook::UNITS;

/// What stands for 1 in a unit, and in a weight from a unit.
pub(super) const ONE: i16 = 512;
/// With these the sum over the units cannot overflow.
pub(super) const MOST_ACTIVE: i16 = 16 * ONE - 1;
pub(super) const MOST_OUTWARD: i16 = 16 * ONE - 1;

pub(super) type Units = [i16; UNITS];

/// What is expected of a game's end.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Value {
    pub win: f32,
    /// From 0 to 1. It gives a slope before the first win.
    pub progress: f32,
}

pub(crate) struct Net {
    /// The row of each fact. Row 0 is all zeros, for those that were never met.
    slots: Box<[u16; 1 << 16]>,
    pub(super) rows: Vec<Units>,
    /// To the chance and to the progress.
    pub(super) outward: [Units; 2],
    /// The scores that count as no progress and as all, in a game that is scored.
    pub(super) scores: Option<[i64; 2]>,
}

impl Net {
    pub(super) fn empty() -> Net {
        let slots = vec![0; 1 << 16].try_into().expect("the length is right");
        Net {
            slots,
            rows: vec![[0; UNITS]],
            outward: [[0; UNITS]; 2],
            scores: None,
        }
    }

    #[inline]
    pub(super) fn slot(&self, fact: Fact) -> usize {
        self.slots[usize::from(fact)].into()
    }

    pub(super) fn add_row(&mut self, fact: Fact, row: Units) {
        self.slots[usize::from(fact)] = self.rows.len() as u16;
        self.rows.push(row);
    }

    #[inline(always)]
    pub(super) fn hear(&self, sum: &mut Units, fact: Fact) {
        add(sum, &self.rows[self.slot(fact)]);
    }

    #[inline]
    pub(super) fn value(&self, sum: &Units) -> Value {
        let [win, progress] = self.outward.each_ref().map(|weights| {
            let products = sum.iter().zip(weights);
            let total: i32 = products
                .map(|(&unit, &weight)| i32::from(unit.clamp(0, MOST_ACTIVE)) * i32::from(weight))
                .sum();
            logistic(total as f32 / (f32::from(ONE) * f32::from(ONE)))
        });
        Value { win, progress }
    }

    /// What a player makes as great as possible, from 0 to 1. In a scored game that is mostly the score.
    #[inline]
    pub fn worth(&self, value: Value) -> f32 {
        let share = if self.scores.is_some() { 0.1 } else { 0.5 };
        share * value.win + (1.0 - share) * value.progress
    }
}

impl Value {
    /// So far along the way to another.
    pub fn toward(self, other: Value, share: f32) -> Value {
        Value {
            win: self.win + share * (other.win - self.win),
            progress: self.progress + share * (other.progress - self.progress),
        }
    }
}

#[inline(always)]
pub(super) fn add(sum: &mut Units, more: &Units) {
    // With both in registers, the compiler sees that they do not overlap, and uses vector instructions.
    let (mut own, more) = (*sum, *more);
    for unit in 0..UNITS {
        own[unit] = own[unit].wrapping_add(more[unit]);
    }
    *sum = own;
}

/// Near enough to the logistic curve. `exp` is not the same on every machine.
#[inline]
fn logistic(odds: f32) -> f32 {
    let power = (0..5).fold(1.0 + odds.abs().min(64.0) / 32.0, |base, _| base * base);
    let less = 1.0 / (1.0 + power);
    if odds < 0.0 { less } else { 1.0 - less }
}
