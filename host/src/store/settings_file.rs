//! Keeping the settings, which several windows may change at once.

use std::path::{Path, PathBuf};

use pasyans_rules::limits;
use toml::{Table, Value};

use super::Settings;
use super::files::{self, Lock, Trouble};

const FORMAT: i64 = 1;

/// The settings on disk. Only what this window changed is written, so that another window's changes stay.
#[derive(Debug)]
pub struct SettingsFile {
    path: PathBuf,
    /// The settings as this window last read or wrote them.
    known: Settings,
}

impl SettingsFile {
    pub fn open(path: &Path, troubles: &mut Vec<Trouble>) -> (SettingsFile, Settings) {
        let stored = read(path).unwrap_or_else(|trouble| {
            troubles.push(trouble);
            None
        });
        let settings = stored.map_or_else(Settings::first, |(settings, _)| settings);
        (SettingsFile { path: path.to_owned(), known: settings.clone() }, settings)
    }

    /// The settings as they lie. Unlike [`SettingsFile::open`], this touches nothing.
    pub fn peek(path: &Path) -> Option<Settings> {
        toml::from_str(files::read(path, limits::RECORD_BYTES).ok()??.text()).ok()
    }

    /// Writes whatever has changed since the last call.
    pub fn store(&mut self, settings: &Settings) -> Result<(), Trouble> {
        if *settings == self.known {
            return Ok(());
        }
        let before = as_table(&std::mem::replace(&mut self.known, settings.clone()));
        let _lock = Lock::take(&self.path)?;
        let mut stored = read(&self.path)?.map_or_else(|| before.clone(), |(_, keys)| keys);
        copy_changes(&before, &as_table(settings), &mut stored);
        stored.remove("format");
        files::write_atomically(&self.path, &format!("format = {FORMAT}\n{stored}"))
    }
}

fn as_table(settings: &Settings) -> Table {
    Table::try_from(settings).expect("settings are plain values")
}

fn read(path: &Path) -> Result<Option<(Settings, Table)>, Trouble> {
    let Some(source) = files::read_or_set_aside(path, limits::RECORD_BYTES)? else { return Ok(None) };
    match files::keys(path, &source, FORMAT)?.and_then(|keys| Some((keys.clone().try_into().ok()?, keys))) {
        Some(stored) => Ok(Some(stored)),
        None => Err(files::set_aside(path)?),
    }
}

fn copy_changes(before: &Table, after: &Table, stored: &mut Table) {
    for (key, value) in after.iter().filter(|(key, value)| before.get(*key) != Some(value)) {
        match (value, stored.get_mut(key)) {
            (Value::Table(after), Some(Value::Table(stored))) => {
                copy_changes(
                    before.get(key).and_then(Value::as_table).unwrap_or(&Table::new()),
                    after,
                    stored,
                );
            }
            _ => drop(stored.insert(key.clone(), value.clone())),
        }
    }
}
