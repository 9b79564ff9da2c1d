//! Why pictures were not taken.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Refusal {
    pub file: String,
    pub flaw: Flaw,
}

/// The limits are those of [`crate::limits`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Flaw {
    TooManyBytes,
    TooManyFiles,
    TooManyPictures,
    TooManyPixels,
    TooIntricate,
    /// With the cause, in the words of the decoder or the system.
    Unreadable(String),
    NotStored(String),
    NoPictures,
    NoCards,
    /// These cards, as a record writes them.
    Lacks(Vec<String>),
    /// This other file is of the same card.
    SameCard(String),
    SeveralSets,
    OtherPack,
    /// Part of it is text or a link to another file, and would not be drawn.
    NotSelfContained,
    Blank,
}

impl Flaw {
    pub fn unreadable(cause: impl Display) -> Flaw {
        Flaw::Unreadable(cause.to_string())
    }

    pub fn of(self, file: &str) -> Refusal {
        Refusal {
            file: file.to_owned(),
            flaw: self,
        }
    }
}
