//! From the files that a player gives to artwork.

mod decks;
mod names;
mod raster;
mod sets;
mod vector;

pub use names::{KPAT_INDEX, is_of_a_set, is_one_card};
pub use sets::read;
