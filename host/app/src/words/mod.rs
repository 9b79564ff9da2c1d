//! The interface's texts, in the player's language.

mod bundle;
mod moves;

pub use crate::naming::capitalised;
pub use bundle::{Words, clock, percent_range, shown};
