//! The unfinished deal of each game. A save is a record with a `[saved]` table.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use pasyans_rules::{Record, Snapshot, limits};
use serde::{Deserialize, Serialize};

use super::files::{self, Lock, Trouble};

const FORMAT: i64 = 1;

/// What a save holds besides its record.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Saved {
    /// Tells this playing of the deal from every other, so that it is counted once.
    pub attempt: u64,
    /// The fingerprint of the rules.
    pub rules: u32,
    /// A checksum of what affects play in the player's own plugin files.
    pub own_rules: Option<u32>,
    pub seconds: u64,
    pub won: bool,
    pub assisted: bool,
    /// Left out of the statistics.
    pub uncounted: bool,
    /// The moves that redo would make.
    pub undone: String,
    /// The numbers of the moves that the player did not make by hand.
    pub automatic: Vec<usize>,
    /// Where the moves led, in case the rules change so that they no longer do.
    pub position: Snapshot,
    pub kept: Option<Line>,
}

/// Moves from an opening, kept as text while the rules do not allow them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub moves: String,
    /// How many were made; the rest were undone.
    pub made: usize,
    pub opening: Snapshot,
}

#[derive(Clone, Debug)]
pub struct Save {
    pub record: Record,
    pub saved: Saved,
}

impl Save {
    /// Whether the player has made a move in it, even one that is undone.
    pub fn is_begun(&self) -> bool {
        self.record.moves().count() + self.saved.undone.split_whitespace().count()
            > self.saved.automatic.len()
    }

    fn is_worth_resuming(&self) -> bool {
        !self.saved.won && (self.is_begun() || self.saved.kept.is_some())
    }

    fn of(record: Record) -> Option<Save> {
        // Every save has its position, which comes after the fingerprint. One without it was cut short.
        let saved = record.saved::<Saved>().ok()?.filter(|saved| !saved.position.piles.is_empty())?;
        Some(Save { saved, record })
    }
}

/// The file in which one window keeps one game. A second window on the same game gets a file of its own.
#[derive(Debug)]
pub struct Slot {
    path: PathBuf,
    lock: Option<Lock>,
    /// Whether a file may be there that this window has not read, and so must not replace.
    is_unread: bool,
}

impl Slot {
    /// Of the saves that no other window has, takes the latest that is under way, or else the latest, or else an empty slot.
    pub fn claim(folder: &Path, game: &str, troubles: &mut Vec<Trouble>) -> (Slot, Option<Save>) {
        let mut taken: Vec<PathBuf> =
            (1..).map(|number| path_of(folder, game, number)).take(WINDOWS).collect();
        let all = taken.clone();
        taken.retain(|path| path.exists());
        taken.sort_by_key(|path| Reverse(fs::metadata(path).and_then(|file| file.modified()).ok()));

        let mut latest = None;
        for path in taken {
            let lock = match Lock::try_take(&path) {
                Ok(None) => continue,
                // On a read-only disk the game can still be resumed.
                other => other.ok().flatten(),
            };
            let slot = Slot { path, lock, is_unread: false };
            match slot.read() {
                Ok(Some(save)) if save.is_worth_resuming() => return (slot, Some(save)),
                Ok(save) => latest = latest.or(Some((slot, save))),
                Err(trouble) => troubles.push(trouble),
            }
        }
        latest.unwrap_or_else(|| {
            let free = all.iter().filter(|path| !path.exists()).find_map(|path| match Lock::try_take(path) {
                Ok(None) => None,
                other => Some(Slot { path: path.clone(), lock: other.ok().flatten(), is_unread: false }),
            });
            (free.unwrap_or(Slot { path: all[0].clone(), lock: None, is_unread: true }), None)
        })
    }

    /// A game's first save as it lies, for a thumbnail.
    pub fn peek(folder: &Path, game: &str) -> Option<Save> {
        Save::of(Record::parse(files::read(&path_of(folder, game, 1), limits::RECORD_BYTES).ok()??).ok()?)
    }

    fn read(&self) -> Result<Option<Save>, Trouble> {
        let Some(source) = files::read_or_set_aside(&self.path, limits::RECORD_BYTES)? else {
            return Ok(None);
        };
        if let Some(save) = Record::parse(source.clone()).ok().and_then(Save::of) {
            return Ok(Some(save));
        }
        files::keys(&self.path, &source, FORMAT)?;
        Err(self.set_aside()?)
    }

    pub fn write(&mut self, save: &Save) -> Result<(), Trouble> {
        if self.lock.is_none() && !self.is_unread {
            self.lock = Lock::try_take(&self.path)?;
        }
        let failed = |cause: String| Trouble::Inaccessible { path: self.path.clone(), cause };
        if self.lock.is_none() {
            return Err(failed("another window is using it".to_owned()));
        }
        #[derive(Serialize)]
        struct File<'a> {
            saved: &'a Saved,
        }
        let saved =
            toml::to_string(&File { saved: &save.saved }).map_err(|error| failed(error.to_string()))?;
        let text = format!("{}\n{saved}", save.record);
        if text.len() > limits::RECORD_BYTES {
            return Err(failed(format!(
                "the save would be over the limit of {} KiB",
                limits::RECORD_BYTES / 1024
            )));
        }
        files::write_atomically(&self.path, &text)
    }

    /// Renames a save that makes no sense. Either way the result tells what happened.
    pub fn set_aside(&self) -> Result<Trouble, Trouble> {
        files::set_aside(&self.path)
    }

    /// Copies a save that changed rules cannot replay, before play goes on over it.
    pub fn keep_copy(&self) -> Result<PathBuf, Trouble> {
        files::keep_copy(&self.path, "old-rules")
    }

    /// Gives up the file, whose save could not be put anywhere safe.
    pub fn forbid_writing(&mut self) {
        (self.lock, self.is_unread) = (None, true);
    }
}

/// How many windows can each keep a deal of one game.
const WINDOWS: usize = 16;

fn path_of(folder: &Path, game: &str, number: usize) -> PathBuf {
    folder.join(if number == 1 { format!("{game}.toml") } else { format!("{game}~{number}.toml") })
}
