//! Learning by self-play what a good position looks like, and planning by that.
//!
//! A position is read as facts that a player can see. A small net turns them into the chance to win, and is taught by
//! what came of its own games.

mod distances;
mod facts;
mod guided;
mod keeping;
mod manner;
mod net;
mod pupil;
mod reader;
mod sense;
mod trainer;
mod weights;

pub(super) use guided::find_win;
pub(super) use manner::style;
pub(crate) use net::Net;
pub(super) use pupil::Pupil;
pub use trainer::{Practice, Trainer};
