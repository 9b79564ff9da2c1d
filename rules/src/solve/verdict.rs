//! What a search ends in.

use crate::{Fault, Move};

/// Whether a position can be won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These moves win. They were replayed through the engine, and meet no position twice.
    Winnable(Vec<Move>),
    /// Proved: no moves win.
    Unwinnable,
    /// The search reached a limit first.
    Unknown,
}

/// What a search found, and how many positions it tried the moves of.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    pub verdict: Verdict,
    pub nodes: u64,
    /// If the verdict is unknown, the moves to the position that came nearest to a win.
    pub furthest: Vec<Move>,
}

/// A hook's failure, and the moves that lead to it.
pub(crate) struct Failure {
    pub fault: Fault,
    pub moves: Vec<Move>,
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Failure {
        Failure {
            fault,
            moves: Vec::new(),
        }
    }
}
