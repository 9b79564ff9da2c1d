//! The files that a player opens and saves by name.

use std::path::{Path, PathBuf};

use pasyans_rules::{Fault, Plugin, Record};

pub const ARCHIVE_EXTENSION: &str = "pasyans";

/// What a file turned out to be.
#[derive(Debug)]
pub enum Document {
    Record {
        game: String,
        record: Box<Record>,
    },
    /// Now installed. The game that extends the others comes last.
    Plugins(Vec<Installed>),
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
    fn save_record(&self, record: &Record, path: &Path) -> Result<(), Fault>;
    fn export(&self, plugin: &Plugin, path: &Path) -> Result<(), Fault>;
}
