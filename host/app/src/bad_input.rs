//! What is wrong with a link, a record, a board or a backup.

use pasyans_rules::Fault;
use pasyans_rules::host::import::BoardError;
use pasyans_rules::host::nearest;

#[derive(Clone, Debug, PartialEq)]
pub struct BadInput {
    pub given: Given,
    pub flaw: Flaw,
}

/// What the player gave, with the name of its file.
#[derive(Clone, Debug, PartialEq)]
pub enum Given {
    Link,
    Record(String),
    Board(String),
    Backup(String),
    Pictures(String),
    /// Of no known kind.
    File(String),
    /// The player's own data, for a backup.
    Export,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Flaw {
    CutShort,
    /// With the limit, in bytes.
    TooLong(usize),
    NotText(usize),
    Newer,
    NoBackup,
    /// This file cannot be read into a backup.
    WouldLack(String),
    UnknownKey {
        key: String,
        meant: Option<String>,
    },
    KeyTwice(String),
    /// The fault is the parser's, for the command line.
    Garbled(Fault),
    NoGame,
    UnknownGame {
        id: String,
        meant: Option<String>,
    },
    DealNumber,
    Option {
        name: String,
        value: String,
    },
    Start(Fault),
    Board(BoardError),
    Pictures(pasyans_pictures::Flaw),
    /// It is a picture, which could be meant for several uses.
    LoosePicture,
    Move {
        number: usize,
        text: String,
        why: String,
    },
    /// In the game that came with it.
    CarriedGame(Fault),
    /// In a game that was here already, and so no flaw of the input's.
    Game(Fault),
}

impl Flaw {
    pub(crate) fn unknown_key(key: &str, known: impl IntoIterator<Item = &'static str>) -> Flaw {
        Flaw::UnknownKey {
            key: key.to_owned(),
            meant: nearest(key, known).map(|(_, key)| key.to_owned()),
        }
    }

    pub(crate) fn unknown_game(id: &str, known: Vec<String>) -> Flaw {
        Flaw::UnknownGame {
            id: id.to_owned(),
            meant: nearest(id, known).map(|(_, id)| id),
        }
    }
}

impl BadInput {
    pub fn new(given: Given, flaw: Flaw) -> BadInput {
        BadInput { given, flaw }
    }
}
