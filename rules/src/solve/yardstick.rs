//! What deals are graded against.

/// The nodes that the first deals of a game took to win.
#[derive(Default)]
pub(super) struct Yardstick {
    pub wins: Vec<u64>,
    pub deals: u64,
    pub nodes: u64,
}
