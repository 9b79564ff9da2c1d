//! Records and plugins coming in and going out, as files or by the clipboard.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use pasyans_rules::host::import;
use pasyans_rules::host::methods::*;
use pasyans_rules::{Plugin, Record, Source};

use super::shared::Shared;
use super::table::Table;
use crate::bundled::is_bundled_id;
use crate::cue::Cue;
use crate::jobs::Task;
use crate::jobs::choosing::ChooseFile;
use crate::naming::own_id;
use crate::packing;
use crate::platform::{ARCHIVE_EXTENSION, Document, Installed};
use crate::say;
use crate::session::Session;
use crate::store::Backup;
use crate::words::shown;

/// What a file is chosen for. Play goes on while the dialog is open, so this holds what was on the table then.
enum Purpose {
    Open,
    SaveRecord(Box<Record>),
    Export(Arc<Plugin>),
    Backup,
}

/// The system's file dialog, while it is open.
#[derive(Default)]
pub(crate) struct Exchange(Option<(Purpose, Task<ChooseFile>)>);

impl Exchange {
    pub fn is_busy(&self) -> bool {
        self.0.is_some()
    }

    pub fn ask_file_to_open(&mut self, shared: &mut Shared) {
        self.ask(Purpose::Open, ChooseFile::ToOpen { all_files: shared.words.get("all-files") }, shared);
    }

    pub fn ask_where_to_save_record(&mut self, session: &Session, shared: &mut Shared) {
        let deal = session.deal().map(|deal| format!("-{deal}")).unwrap_or_default();
        let name = format!("{}{deal}.toml", session.plugin.id());
        self.ask(Purpose::SaveRecord(Box::new(session.record())), ChooseFile::ToSave { name }, shared);
    }

    pub fn ask_where_to_export(&mut self, plugin: &Arc<Plugin>, shared: &mut Shared) {
        let name = format!("{}.{ARCHIVE_EXTENSION}", own_id(plugin.id()));
        self.ask(Purpose::Export(Arc::clone(plugin)), ChooseFile::ToSave { name }, shared);
    }

    pub fn ask_where_to_back_up(&mut self, shared: &mut Shared) {
        self.ask(Purpose::Backup, ChooseFile::ToSave { name: Backup::NAME.to_owned() }, shared);
    }

    fn ask(&mut self, purpose: Purpose, dialog: ChooseFile, shared: &mut Shared) {
        if self.is_busy() {
            shared.tell(shared.words.get("file-dialog-open"));
        } else {
            self.0 = Some((purpose, Task::start(&*shared.runner, dialog)));
        }
    }

    /// Writes the file that was chosen, or returns the one to open.
    pub fn collect(&mut self, shared: &mut Shared) -> Option<PathBuf> {
        let chosen = self.0.as_mut()?.1.take()?;
        let (purpose, _) = self.0.take()?;
        // Without a desktop portal or zenity there is no dialog, which looks the same as cancelling it.
        let Some(path) = shared.unless_faulty(chosen)? else {
            let text = match purpose {
                _ if shared.surroundings.page.is_some() => return None,
                Purpose::Open => "no-file-opened",
                Purpose::SaveRecord(_) => "no-file-saved",
                Purpose::Export(_) => "no-file-exported",
                Purpose::Backup => "no-file",
            };
            shared.tell(shared.words.get(text));
            return None;
        };
        let bytes = match purpose {
            Purpose::Open => return Some(path),
            Purpose::SaveRecord(record) => Ok(record.to_string().into_bytes()),
            Purpose::Export(plugin) => packing::pack(&plugin),
            Purpose::Backup => {
                Backup::gather(&shared.services, &shared.settings).map(|backup| backup.to_json())
            }
        };
        shared.unless_faulty(bytes.and_then(|bytes| shared.services.documents.write(&path, &bytes)))?;
        shared.tell(say!(shared.words, "wrote-file", path = shown(&path)));
        None
    }
}

pub(crate) fn open_file(path: &Path, shared: &mut Shared) -> Option<Document> {
    shared.unless_faulty(shared.services.documents.open(path))
}

/// Returns the games that have gained a save.
pub(crate) fn restore(source: &Source, shared: &mut Shared) -> Vec<String> {
    let mut settings = shared.settings.clone();
    let restored = Backup::restore(source, &shared.services, &mut settings);
    let Some(restored) = shared.unless_faulty(restored) else { return Vec::new() };
    shared.change_settings(settings);
    let (deals, saves, games) = (restored.deals, restored.resumable.len(), restored.games.len());
    for game in restored.games.into_iter().filter(|game| game.replaced.is_some()) {
        tell_installed(game, shared);
    }
    shared.warn(restored.troubles);
    shared.insist(say!(shared.words, "restored", deals = deals, saves = saves, games = games));
    restored.resumable
}

pub(crate) fn tell_installed(game: Installed, shared: &mut Shared) {
    if game.warning.is_some() {
        shared.messages.fault = game.warning;
    }
    let (words, name) = (&shared.words, &game.id);
    match &game.replaced {
        Some(aside) => shared.insist(say!(words, "installed-over", name = name, path = shown(aside))),
        None if is_bundled_id(name) => shared.insist(say!(words, "installed-override", name = name)),
        None => shared.tell(say!(words, "installed", name = name)),
    }
}

pub(crate) fn copy_record(session: &Session, shared: &mut Shared) {
    shared.cues.push(Cue::Copy(session.record().to_string()));
    shared.tell(shared.words.get("copied"));
}

/// As one of the game on the table, under the options of its next deal.
pub(crate) fn read_board(source: &Source, table: &Table, shared: &mut Shared) -> Option<Record> {
    let rules = shared.unless_faulty(table.session.plugin.rules(&table.next_options(shared)))?;
    let record = shared.unless_faulty(import::read_board(&rules, source));
    if record.is_none() {
        shared.tell(shared.words.get("board-is-of-this-game"));
    }
    record
}

pub(crate) fn paste_record(text: &str, shared: &mut Shared) -> Option<Document> {
    if import::is_board(text) {
        return Some(Document::Board(Source::new("clipboard", text)));
    }
    if !text.to_lowercase().contains("game") || !text.contains('=') {
        shared.tell(shared.words.get("not-a-record"));
        return None;
    }
    let record = shared.unless_faulty(Record::read("clipboard", text.as_bytes()))?;
    let plugin = shared.unless_faulty(shared.services.plugins.plugin_of(&record))?;
    Some(Document::Record { game: plugin.id().to_owned(), record: Box::new(record) })
}
