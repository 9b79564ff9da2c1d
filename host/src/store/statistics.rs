//! Every finished deal, one line of JSON each. Lines are only ever added, so windows cannot lose each other's.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use indexmap::IndexMap;
use pasyans_rules::Options;
use serde::{Deserialize, Serialize};

use super::files::{self, Lock, Trouble};
use super::flush::flush_soon;

const FORMAT: u64 = 1;
/// Room for some 400,000 deals.
const MOST_BYTES: usize = 64 << 20;
/// More than any line takes.
const TAIL_BYTES: u64 = 64 << 10;

/// One playing of a deal, won or given up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub attempt: u64,
    pub game: String,
    pub options: Options,
    pub deal: u64,
    pub won: bool,
    /// The solver or the workshop gave help.
    pub assisted: bool,
    pub seconds: u64,
    pub moves: usize,
    /// When it ended, in seconds since 1970.
    pub ended: i64,
}

#[derive(Serialize, Deserialize)]
struct Stored<T> {
    format: u64,
    #[serde(flatten)]
    rest: T,
}

/// The figures of one game under one choice of options. Bests are of unassisted wins.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub played: usize,
    pub won: usize,
    pub assisted: usize,
    pub streak: usize,
    pub best_streak: usize,
    pub best_seconds: Option<u64>,
    pub fewest_moves: Option<usize>,
}

impl Summary {
    pub fn of<'a>(attempts: impl IntoIterator<Item = &'a Attempt>) -> Summary {
        let mut sum = Summary::default();
        for attempt in attempts {
            sum.played += 1;
            sum.won += usize::from(attempt.won);
            sum.assisted += usize::from(attempt.won && attempt.assisted);
            sum.streak = if attempt.won { sum.streak + 1 } else { 0 };
            sum.best_streak = sum.best_streak.max(sum.streak);
            if attempt.won && !attempt.assisted {
                sum.best_seconds = sum.best_seconds.into_iter().chain([attempt.seconds]).min();
                sum.fewest_moves = sum.fewest_moves.into_iter().chain([attempt.moves]).min();
            }
        }
        sum
    }
}

#[derive(Clone, Debug)]
pub struct Statistics {
    path: PathBuf,
}

impl Statistics {
    pub fn at(path: &Path) -> Statistics {
        Statistics { path: path.to_owned() }
    }

    pub fn add(&self, attempt: &Attempt) -> Result<(), Trouble> {
        let _lock = Lock::take(&self.path)?;
        let failed = Trouble::at(&self.path);
        let mut file =
            File::options().read(true).append(true).create(true).open(&self.path).map_err(&failed)?;
        let tail = tail_of(&mut file).map_err(&failed)?;
        // No version adds a line after one that is too new for it, so only the last need be looked at.
        if tail.trim_end().lines().next_back().is_some_and(is_newer) {
            return Err(Trouble::Newer(self.path.clone()));
        }
        // A full disk may have cut the last line short, and this one must not be joined to it.
        let gap = if tail.is_empty() || tail.ends_with('\n') { "" } else { "\n" };
        let line = serde_json::to_string(&Stored { format: FORMAT, rest: attempt }).map_err(io::Error::from);
        line.and_then(|line| file.write_all(format!("{gap}{line}\n").as_bytes())).map_err(failed)?;
        flush_soon(&self.path);
        Ok(())
    }

    /// Every attempt once, oldest first: as its first win if it was ever won, or else as it was last left.
    /// A damaged file is set aside, and its sound lines start a new one.
    pub fn load(&self) -> (Vec<Attempt>, Option<Trouble>) {
        if !self.path.exists() {
            return (Vec::new(), None);
        }
        let _lock = Lock::take(&self.path);
        let source = match files::read_utf8(&self.path, MOST_BYTES) {
            Ok(Some(source)) => source,
            absent => return (Vec::new(), absent.err()),
        };
        let lines = source.text().lines().filter(|line| !line.trim().is_empty());
        let mut attempts = IndexMap::<u64, Attempt>::new();
        let (mut sound, mut is_damaged, mut has_newer) = (String::new(), false, false);
        for line in lines {
            match serde_json::from_str::<Stored<Attempt>>(line) {
                Ok(Stored { format: FORMAT, rest }) => {
                    if attempts.get(&rest.attempt).is_none_or(|earlier| !earlier.won) {
                        attempts.insert(rest.attempt, rest);
                    }
                    sound.extend([line, "\n"]);
                }
                _ if is_newer(line) => has_newer = true,
                _ => is_damaged = true,
            }
        }
        let trouble = match (has_newer, is_damaged) {
            (true, _) => Some(Trouble::Newer(self.path.clone())),
            (_, true) => Some(self.start_afresh(&sound).unwrap_or_else(|trouble| trouble)),
            _ => None,
        };
        (attempts.into_values().collect(), trouble)
    }

    /// Copies rather than renames, so that a crash in between leaves the statistics in place.
    fn start_afresh(&self, sound_lines: &str) -> Result<Trouble, Trouble> {
        let now_at = files::keep_copy(&self.path, "damaged")?;
        files::write_atomically(&self.path, sound_lines)?;
        Ok(Trouble::Damaged { now_at })
    }
}

fn is_newer(line: &str) -> bool {
    serde_json::from_str::<Stored<()>>(line).is_ok_and(|line| line.format > FORMAT)
}

fn tail_of(file: &mut File) -> io::Result<String> {
    let mut tail = Vec::new();
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(TAIL_BYTES)))?;
    file.take(TAIL_BYTES).read_to_end(&mut tail)?;
    Ok(String::from_utf8_lossy(&tail).into_owned())
}
