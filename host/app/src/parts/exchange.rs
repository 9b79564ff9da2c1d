//! Records and plugins coming in and going out, as files or by the clipboard.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use pasyans_rules::{Plugin, Record};

use super::shared::Shared;
use crate::bundled::is_bundled_id;
use crate::cue::Cue;
use crate::jobs::Task;
use crate::jobs::choosing::ChooseFile;
use crate::platform::{ARCHIVE_EXTENSION, Document, Installed};
use crate::say;
use crate::session::Session;
use crate::words::shown;

/// What a file is chosen for. Play goes on while the dialog is open, so this holds what was on the table then.
enum Purpose {
    Open,
    SaveRecord(Box<Record>),
    Export(Arc<Plugin>),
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
        let name = format!("{}.{ARCHIVE_EXTENSION}", plugin.id());
        self.ask(Purpose::Export(Arc::clone(plugin)), ChooseFile::ToSave { name }, shared);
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
            shared.tell(shared.words.get(match purpose {
                Purpose::Open => "no-file-opened",
                Purpose::SaveRecord(_) => "no-file-saved",
                Purpose::Export(_) => "no-file-exported",
            }));
            return None;
        };
        let written = match purpose {
            Purpose::Open => return Some(path),
            Purpose::SaveRecord(record) => shared.services.documents.save_record(&record, &path),
            Purpose::Export(plugin) => shared.services.documents.export(&plugin, &path),
        };
        shared.unless_faulty(written)?;
        shared.tell(say!(shared.words, "wrote-file", path = shown(&path)));
        None
    }
}

pub(crate) fn open_file(path: &Path, shared: &mut Shared) -> Option<Document> {
    shared.unless_faulty(shared.services.documents.open(path))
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

pub(crate) fn paste_record(text: &str, shared: &mut Shared) -> Option<Document> {
    if !text.to_lowercase().contains("game") || !text.contains('=') {
        shared.tell(shared.words.get("not-a-record"));
        return None;
    }
    let record = shared.unless_faulty(Record::read("clipboard", text.as_bytes()))?;
    let plugin = shared.unless_faulty(shared.services.plugins.plugin_of(&record))?;
    Some(Document::Record { game: plugin.id().to_owned(), record: Box::new(record) })
}
