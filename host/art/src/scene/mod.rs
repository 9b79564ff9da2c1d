//! Where every pile and card lies on a table of a given size. [`arrange`] chooses the places once, and a [`Scene`]
//! lays a position out on them.

mod arranging;
mod bands;
mod blocks;
mod laying;
mod measures;
mod places;
mod spread;

pub use arranging::arrange;
pub use laying::{DIMMED, PileView, Scene, Viewport};

pub use places::Places;
