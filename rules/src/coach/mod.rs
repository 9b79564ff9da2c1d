//! What a player is told about a game: a move in plain words, the reason for it, and a review.

mod deed;
mod reason;
mod review;

pub use deed::Deed;
pub use reason::{Aim, Reason, Why};
pub use review::{Blunder, Review, review};
