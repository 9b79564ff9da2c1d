//! Where a player's data is kept between runs. Two windows may use it at once, and either may be killed at any moment.

use std::any::Any;
use std::fmt;

use serde::{Deserialize, Serialize};

/// One playing of a deal.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct DealName {
    pub game: String,
    /// `None` for a start that is given card by card.
    pub number: Option<u64>,
    /// Tells this playing from every other, so that it is counted once.
    pub attempt: u64,
}

/// `GAME.NUMBER.ATTEMPT`, so that a list of names says which files may hold a given deal.
impl fmt::Display for DealName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{}.{}.{}",
            self.game,
            self.number.unwrap_or(0),
            self.attempt
        )
    }
}

impl DealName {
    pub fn read(text: &str) -> Option<DealName> {
        let (rest, attempt) = text.rsplit_once('.')?;
        let (game, number) = rest.rsplit_once('.')?;
        let number = Some(number.parse().ok()?).filter(|&number| number > 0);
        let name = DealName {
            game: game.to_owned(),
            number,
            attempt: attempt.parse().ok()?,
        };
        (name.to_string() == text).then_some(name)
    }
}

/// Each stage is a folder, so a deal passes from one to another in a single step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Stage {
    UnderWay,
    GivenUp,
    /// Untouched or won: it is kept only so that its game opens as it was left.
    Idle,
}

impl Stage {
    pub const ALL: [Stage; 3] = [Stage::UnderWay, Stage::GivenUp, Stage::Idle];

    pub fn folder(self) -> &'static str {
        match self {
            Stage::UnderWay => "deals",
            Stage::GivenUp => "given-up",
            Stage::Idle => "idle",
        }
    }
}

/// One stored file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    Settings,
    Statistics,
    /// The attempts that ended with no line in the statistics.
    Uncounted,
    Deal(Stage, DealName),
    /// The link that brought the game with this id.
    Guest(String),
    /// What the window has learned of the game with this id.
    Learned(String),
    /// A file that an earlier release kept under this name.
    Earlier(String),
}

impl Key {
    pub const GUESTS: &str = "shared-games";

    /// Within the player's folder.
    pub fn file_name(&self) -> String {
        match self {
            Key::Settings => "settings.toml".to_owned(),
            Key::Statistics => "statistics.jsonl".to_owned(),
            Key::Uncounted => "uncounted.txt".to_owned(),
            Key::Deal(stage, name) => format!("{}/{name}.toml", stage.folder()),
            Key::Guest(id) => format!("{}/{id}.txt", Key::GUESTS),
            Key::Learned(id) => format!("learned/{id}.txt"),
            Key::Earlier(name) => name.clone(),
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
    /// The names of a folder's files, in any order.
    fn list(&self, folder: &str) -> Vec<String>;
    /// A file of more than `limit` bytes is not read.
    fn read(&self, key: &Key, limit: usize) -> Result<Option<Vec<u8>>, Trouble>;
    /// Its last bytes, of which a missing file has none.
    fn tail(&self, key: &Key, bytes: usize) -> Result<Vec<u8>, Trouble>;

    /// Replaces the file in one step.
    fn write(&self, key: &Key, text: &str) -> Result<(), Trouble>;
    fn append(&self, key: &Key, text: &str) -> Result<(), Trouble>;
    /// In one step, and with no need of room.
    fn rename(&self, from: &Key, to: &Key) -> Result<(), Trouble>;
    fn remove(&self, key: &Key) -> Result<(), Trouble>;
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
