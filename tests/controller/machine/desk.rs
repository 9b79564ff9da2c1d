//! A clock that stands still, seeded dice, and a player who takes every file name that is suggested.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use pasyans_app::platform::{Document, Documents, System};
use pasyans_rules::{Fault, Plugin, Record};
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

#[derive(Default)]
pub struct Desk {
    /// The records and games that were written: a record's text, or a game's id.
    pub written: Mutex<BTreeMap<PathBuf, String>>,
    throws: AtomicU64,
}

impl System for Desk {
    fn time(&self) -> Duration {
        Duration::from_secs(1_800_000_000)
    }

    fn uptime(&self) -> Duration {
        Duration::ZERO
    }

    fn date_of(&self, seconds_since_1970: i64) -> String {
        format!("day {}", seconds_since_1970 / 86_400)
    }

    fn locales(&self) -> Vec<String> {
        Vec::new()
    }

    fn random(&self) -> u64 {
        SmallRng::seed_from_u64(self.throws.fetch_add(1, Ordering::Relaxed)).random()
    }
}

impl Documents for Desk {
    fn choose_to_open(&self, _: &str) -> Option<PathBuf> {
        self.written.lock().unwrap().keys().next().cloned()
    }

    fn choose_to_save(&self, name: &str) -> Option<PathBuf> {
        Some(name.into())
    }

    fn open(&self, path: &Path) -> Result<Document, Fault> {
        let record = Record::read("record", self.written.lock().unwrap()[path].as_bytes())?;
        Ok(Document::Record { game: record.game().unwrap().to_owned(), record: Box::new(record) })
    }

    fn save_record(&self, record: &Record, path: &Path) -> Result<(), Fault> {
        self.written.lock().unwrap().insert(path.to_owned(), record.to_string());
        Ok(())
    }

    fn export(&self, plugin: &Plugin, path: &Path) -> Result<(), Fault> {
        self.written.lock().unwrap().insert(path.to_owned(), plugin.id().to_owned());
        Ok(())
    }
}
