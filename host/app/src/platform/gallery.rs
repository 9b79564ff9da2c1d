//! Where the artwork is that the program does not carry in its code: the player's own, and the courts that are kept apart.

use pasyans_pictures::{Part, Refusal};
use serde::{Deserialize, Serialize};

use crate::bytes::Bytes;

/// Artwork goes by the text of its `ArtName`, or by the name that `Faces::courts` gives.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Errand {
    List,
    Read(String),
    /// Waits for the player to choose files, and keeps the artwork that is made of them.
    Add(Part),
    Remove(String),
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Brought {
    /// Of all the player's artwork, or of what was added.
    Names(Vec<String>),
    Archive(Bytes),
    Nothing,
    Refused(Refusal),
}

pub trait Gallery: Send + Sync {
    fn run(&self, errand: Errand) -> Brought;
}
