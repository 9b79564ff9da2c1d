//! Where a player's data is kept between runs. Two windows may use it at once, and either may be killed at any moment.

use std::any::Any;

use serde::{Deserialize, Serialize};

/// One stored file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    Settings,
    Statistics,
    /// The last link that brought a game with it.
    Guest,
    /// Each window on a game has a slot of its own, counted from 1.
    Save {
        game: String,
        slot: usize,
    },
}

impl Key {
    /// Within the player's folder.
    pub fn file_name(&self) -> String {
        match self {
            Key::Settings => "settings.toml".to_owned(),
            Key::Statistics => "statistics.jsonl".to_owned(),
            Key::Guest => "shared-game.txt".to_owned(),
            Key::Save { game, slot: 1 } => format!("saves/{game}.toml"),
            Key::Save { game, slot } => format!("saves/{game}~{slot}.toml"),
        }
    }
}

/// The right to write a file, for as long as it is held.
pub type Lock = Box<dyn Any + Send>;

/// Something about a stored file that the player should hear of. Play goes on. The paths are safe to show.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Trouble {
    /// The file could not be understood, and now has this name.
    Damaged { now_at: String },
    /// Likewise, as this line of it is not UTF-8.
    Garbled { now_at: String, line: usize },
    /// A later version wrote it, so it is left as it is.
    Newer { path: String },
    /// The file is too large or locked away, so it is left as it is.
    Unreadable { path: String, cause: String },
    /// Another program changed the file while it was edited here. Its version is kept.
    ChangedOutside { name: String, kept_at: String },
    /// The disk refused, as it will for every file.
    Inaccessible { path: String, cause: String },
}

pub trait Storage: Send + Sync {
    /// What messages call the file.
    fn path(&self, key: &Key) -> String;
    /// If the file exists, a number that is greater for one that was written later.
    fn written_at(&self, key: &Key) -> Option<u128>;
    /// A file of more than `limit` bytes is not read.
    fn read(&self, key: &Key, limit: usize) -> Result<Option<Vec<u8>>, Trouble>;
    /// Its last bytes, of which a missing file has none.
    fn tail(&self, key: &Key, bytes: usize) -> Result<Vec<u8>, Trouble>;

    /// Replaces the file in one step.
    fn write(&self, key: &Key, text: &str) -> Result<(), Trouble>;
    fn append(&self, key: &Key, text: &str) -> Result<(), Trouble>;
    /// Copies the file to a new name that has `why` in it, and returns that.
    fn keep_copy(&self, key: &Key, why: &str) -> Result<String, Trouble>;
    /// Renames a file that cannot be understood, so that it is never overwritten, and returns its new name.
    fn set_aside(&self, key: &Key) -> Result<String, Trouble>;

    /// Waits for a lock that others hold only while they write.
    fn lock(&self, key: &Key) -> Result<Lock, Trouble>;
    /// `None` if another window holds it.
    fn try_lock(&self, key: &Key) -> Result<Option<Lock>, Trouble>;

    /// The failure of an earlier write that has shown only since, once.
    fn take_late_trouble(&self) -> Option<Trouble>;
    /// Returns when all that was written is safe.
    fn flush(&self);
}
