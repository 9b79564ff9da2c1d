//! Players' own faces, backs and felts. What they give is read once, into PNG files of a bounded size, so that nothing
//! slow or faulty is ever drawn on the table.
//!
//! The crate serves the `pasyans` program alone, and promises nothing to others.

mod artwork;
pub mod limits;
mod nesting;
#[cfg(all(feature = "reading", target_arch = "wasm32"))]
mod page;
pub mod paths;
#[cfg(feature = "reading")]
pub mod reading;
mod refusal;

pub use artwork::{ArtName, Artwork, Part};
pub use nesting::nesting;
pub use refusal::{Flaw, Refusal};
