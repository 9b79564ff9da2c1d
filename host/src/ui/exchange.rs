//! Records and plugins coming in and going out: files, the clipboard, and things dropped on the window.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use pasyans_rules::{Fault, Plugin, Record};
use rfd::FileDialog;

use super::task::Task;
use super::words::say;
use super::{App, Request};
use crate::library::{archive, is_bundled_id};
use crate::paths::{shown, unwritable};

/// What a file is chosen for. Play goes on while the dialog is open, so this holds what was on the table then.
enum Purpose {
    Open,
    SaveRecord(Box<Record>),
    Export(Arc<Plugin>),
}

#[derive(Default)]
pub(super) struct Exchange {
    /// The system's file dialog, while it is open.
    dialog: Task<(Purpose, Option<PathBuf>)>,
    /// The file that the program was started on, until it is opened.
    pub wanted: Option<PathBuf>,
}

impl Exchange {
    pub fn is_busy(&self) -> bool {
        self.dialog.is_running()
    }
}

impl App {
    pub(super) fn ask_file_to_open(&mut self) {
        let all = self.words.get("all-files");
        self.ask(Purpose::Open, || {
            let dialog = FileDialog::new().add_filter("Pasyans", &["toml", archive::EXTENSION, "zip"]);
            // macOS joins all filters into one, and takes no wildcard.
            if cfg!(target_os = "macos") { dialog } else { dialog.add_filter(all, &["*"]) }.pick_file()
        });
    }

    pub(super) fn ask_where_to_save_record(&mut self) {
        let deal = self.session.deal().map(|deal| format!("-{deal}")).unwrap_or_default();
        let name = format!("{}{deal}.toml", self.session.plugin.id());
        let purpose = Purpose::SaveRecord(Box::new(self.session.record()));
        self.ask(purpose, || FileDialog::new().set_file_name(name).save_file());
    }

    pub(super) fn ask_where_to_export(&mut self) {
        let name = format!("{}.{}", self.session.plugin.id(), archive::EXTENSION);
        let purpose = Purpose::Export(Arc::clone(&self.session.plugin));
        self.ask(purpose, || FileDialog::new().set_file_name(name).save_file());
    }

    fn ask(&mut self, purpose: Purpose, dialog: impl FnOnce() -> Option<PathBuf> + Send + 'static) {
        if self.exchange.is_busy() {
            self.banners.tell(self.words.get("file-dialog-open"), self.now);
        } else {
            self.exchange.dialog = Task::spawn(&self.context, move |_| (purpose, dialog()));
        }
    }

    pub(super) fn finish_exchange(&mut self) {
        let mut given: Vec<PathBuf> = self
            .context
            .input(|input| input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect());
        given.extend(self.exchange.wanted.take());
        let given = given.into_iter().map(|path| (Purpose::Open, Some(path)));
        for (purpose, path) in given.chain(self.exchange.dialog.take()) {
            let done = match (purpose, &path) {
                // Without a desktop portal or zenity there is no dialog, which looks the same as cancelling it.
                (purpose, None) => {
                    let text = match purpose {
                        Purpose::Open => "no-file-opened",
                        Purpose::SaveRecord(_) => "no-file-saved",
                        Purpose::Export(_) => "no-file-exported",
                    };
                    self.banners.tell(self.words.get(text), self.now);
                    Ok(())
                }
                (Purpose::Open, Some(path)) => self.open_file(path),
                (Purpose::SaveRecord(record), Some(path)) => self.write_file(path, &record.to_string()),
                (Purpose::Export(plugin), Some(path)) => {
                    archive::export(&plugin, path).map(|()| self.tell_written(path))
                }
            };
            self.show_failure(done);
        }
    }

    pub(super) fn show_failure(&mut self, outcome: Result<(), Fault>) {
        if let Err(fault) = outcome {
            self.banners.fault = Some(fault);
        }
    }

    pub(super) fn write_file(&mut self, path: &Path, text: &str) -> Result<(), Fault> {
        let written =
            std::fs::create_dir_all(path.parent().unwrap_or(path)).and_then(|()| std::fs::write(path, text));
        written.map_err(|error| unwritable(path, error))?;
        self.tell_written(path);
        Ok(())
    }

    fn tell_written(&mut self, path: &Path) {
        self.banners.tell(say!(self.words, "wrote-file", path = shown(path)), self.now);
    }

    fn open_file(&mut self, path: &Path) -> Result<(), Fault> {
        let is_named = |part: Option<&std::ffi::OsStr>, name: &str| {
            part.is_some_and(|part| part.eq_ignore_ascii_case(name))
        };
        if is_named(path.file_name(), Plugin::MANIFEST) {
            self.install(path.parent().unwrap_or(path))
        } else if path.is_dir()
            || [archive::EXTENSION, "zip"].iter().any(|kind| is_named(path.extension(), kind))
        {
            self.install(path)
        } else {
            self.open_record(Record::open(path)?, path.parent())
        }
    }

    fn install(&mut self, path: &Path) -> Result<(), Fault> {
        let installed = archive::install(path, &self.library, &self.home.replaced_plugins())?;
        self.library = self.library.rescanned();
        installed.last().into_iter().for_each(|game| self.go_to(&game.id, None));
        for game in installed {
            self.show_failure(game.warning.map_or(Ok(()), Err));
            match &game.replaced {
                Some(aside) => self.banners.insist(say!(
                    self.words,
                    "installed-over",
                    name = &game.id,
                    path = shown(aside)
                )),
                None if is_bundled_id(&game.id) => {
                    self.banners.insist(say!(self.words, "installed-override", name = &game.id));
                }
                None => self.banners.tell(say!(self.words, "installed", name = &game.id), self.now),
            }
        }
        Ok(())
    }

    fn open_record(&mut self, record: Record, beside: Option<&Path>) -> Result<(), Fault> {
        let plugin = self.library.plugin_of(&record, beside)?;
        self.go_to(plugin.id(), Some(Request::Record(Box::new(record))));
        Ok(())
    }

    pub(super) fn copy_record(&mut self) {
        self.context.copy_text(self.session.record().to_string());
        self.banners.tell(self.words.get("copied"), self.now);
    }

    pub(super) fn paste_record(&mut self, text: &str) {
        if !text.to_lowercase().contains("game") || !text.contains('=') {
            return self.banners.tell(self.words.get("not-a-record"), self.now);
        }
        let opened =
            Record::read("clipboard", text.as_bytes()).and_then(|record| self.open_record(record, None));
        self.show_failure(opened);
    }
}
