//! What deals are graded against.

use std::cmp::Reverse;

/// How often fair play won a deal, and the nodes that the solver's win took. The less, the easier.
pub(super) type Mark = (Reverse<u64>, u64);

/// The marks of a game's first winnable deals.
#[derive(Default)]
pub(super) struct Yardstick {
    pub wins: Vec<Mark>,
    pub deals: u64,
    pub nodes: u64,
}
