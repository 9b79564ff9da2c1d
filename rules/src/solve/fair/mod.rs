//! Play without seeing hidden cards. All here is given a [`View`](crate::play::View), and cannot reach the position.
//!
//! The player chooses among whole lines, each of which ends where a card shows for the first time. It tries each on
//! the same fillings of the unseen cards, and takes the one after which a short search wins most easily.

mod choose;
mod lines;
mod manner;
mod probe;
mod race;
mod rank;
mod taught;
mod thinking;
mod track;

pub use lines::{End, Line};
pub use rank::Choice;
pub use thinking::Thinking;
pub(super) use thinking::thrift;
