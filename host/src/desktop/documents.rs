//! The system's file dialogs, and the files that are named in them.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use pasyans_app::platform::{ARCHIVE_EXTENSION, Document, Documents, Plugins};
use pasyans_rules::{Fault, Plugin, Record};
use rfd::FileDialog;

use super::plugins::Folders;
use crate::library::archive;
use crate::paths::write_file;

impl Folders {
    fn install(&self, path: &Path) -> Result<Document, Fault> {
        let installed = archive::install(path, &self.library(), &self.home.replaced_plugins())?;
        self.rescan();
        Ok(Document::Plugins(installed))
    }
}

impl Documents for Folders {
    fn choose_to_open(&self, all_files: &str) -> Option<PathBuf> {
        let dialog = FileDialog::new().add_filter("Pasyans", &["toml", ARCHIVE_EXTENSION, "zip"]);
        // macOS joins all filters into one, and takes no wildcard.
        if cfg!(target_os = "macos") { dialog } else { dialog.add_filter(all_files, &["*"]) }.pick_file()
    }

    fn choose_to_save(&self, name: &str) -> Option<PathBuf> {
        FileDialog::new().set_file_name(name).save_file()
    }

    fn open(&self, path: &Path) -> Result<Document, Fault> {
        let is_named =
            |part: Option<&OsStr>, name: &str| part.is_some_and(|part| part.eq_ignore_ascii_case(name));
        if is_named(path.file_name(), Plugin::MANIFEST) {
            return self.install(path.parent().unwrap_or(path));
        }
        if path.is_dir() || is_named(path.extension(), ARCHIVE_EXTENSION) || is_named(path.extension(), "zip")
        {
            return self.install(path);
        }
        let record = Record::open(path)?;
        let plugin = self.library_mut().plugin_of(&record, path.parent())?;
        Ok(Document::Record { game: plugin.id().to_owned(), record: Box::new(record) })
    }

    fn save_record(&self, record: &Record, path: &Path) -> Result<(), Fault> {
        write_file(path, &record.to_string())
    }

    fn export(&self, plugin: &Plugin, path: &Path) -> Result<(), Fault> {
        archive::export(plugin, path)
    }
}
