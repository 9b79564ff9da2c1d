//! What a player is told about a game: a move in plain words, the reason for it, the rules that it shows, and a review.

mod deed;
mod lesson;
mod placing;
mod reason;
mod review;

pub use deed::Deed;
pub use lesson::Course;
pub use placing::Placing;
pub use reason::{Aim, Reason, Why, rule_behind};
pub use review::{Blunder, Review, review};
