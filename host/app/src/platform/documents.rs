//! The files that a player opens and saves by name.

use std::path::{Path, PathBuf};

use pasyans_rules::{Fault, Plugin, Record, Source};

pub const ARCHIVE_EXTENSION: &str = "pasyans";

pub const BACKUP_BYTES: usize = 128 << 20;

/// What a file is, by its name.
pub enum Kind {
    /// It stands for its folder.
    Manifest,
    Archive,
    Backup,
    Record,
}

impl Kind {
    pub fn of(path: &Path) -> Kind {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            _ if path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(Plugin::MANIFEST)) => {
                Kind::Manifest
            }
            Some(ARCHIVE_EXTENSION | "zip") => Kind::Archive,
            Some("json") => Kind::Backup,
            _ => Kind::Record,
        }
    }
}

/// What a file turned out to be.
#[derive(Debug)]
pub enum Document {
    Record {
        game: String,
        record: Box<Record>,
    },
    /// Now installed. The game that extends the others comes last.
    Plugins(Vec<Installed>),
    Backup(Source),
}

#[derive(Debug)]
pub struct Installed {
    pub id: String,
    pub path: PathBuf,
    /// Where the plugin that had this id was moved.
    pub replaced: Option<PathBuf>,
    pub warning: Option<Fault>,
}

pub trait Documents: Send + Sync {
    /// Waits for the player to choose. `all_files` names the filter that lets everything through.
    fn choose_to_open(&self, all_files: &str) -> Option<PathBuf>;
    /// Waits likewise, suggesting a name.
    fn choose_to_save(&self, name: &str) -> Option<PathBuf>;

    fn open(&self, path: &Path) -> Result<Document, Fault>;
    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), Fault>;
}
