//! Help for one who writes a game: its faults, and what may stand, stands or is named at a place in its files.
//! All of it works on files that are half typed. Offsets count the bytes of a text as a folder gives it.

mod analysis;
mod completion;
mod draft;
mod findings;
mod hover;
mod kinds;
mod mentions;
mod names;
mod outline;
mod place;
mod renaming;
mod schema;
mod tokens;
mod vocabulary;

pub use analysis::{Analysis, extends};
pub use completion::{Offer, OfferKind, Offers};
pub use findings::Findings;
pub use place::{Place, offset_of, text_of};
pub use tokens::KEYWORDS;
