//! The files of one plugin, from a disk or from anywhere else.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs;
use std::io::Read;
use std::path::Path;

use super::source::unreadable;
use super::{Fault, Source, folded, is_plain_name};
use crate::limits;

/// A plugin's files, by folded path within the folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Folder {
    id: String,
    origin: String,
    files: BTreeMap<String, Cow<'static, [u8]>>,
}

impl Folder {
    pub(crate) const MANIFEST: &str = "game.toml";
    /// The file of what the coach has learned.
    #[doc(hidden)]
    pub const LEARNED: &str = "learned.bin";

    /// An empty folder. Messages call its files `ORIGIN/NAME`.
    pub fn new(id: &str, origin: &str) -> Folder {
        Folder {
            id: folded(id),
            origin: origin.to_owned(),
            files: BTreeMap::new(),
        }
    }

    /// Adds or replaces a text file.
    pub fn with(mut self, name: &str, text: &str) -> Folder {
        self.insert(name, text.as_bytes().to_vec());
        self
    }

    /// Adds or replaces a file.
    pub fn insert(&mut self, name: &str, bytes: impl Into<Cow<'static, [u8]>>) {
        self.files.insert(folded(name), bytes.into());
    }

    /// Whether a plugin has a use for a file at this path, written with `/`. No path that passes
    /// can lead out of the folder.
    #[doc(hidden)]
    pub fn is_plugin_file(path: &str) -> bool {
        let path = path.to_lowercase();
        if path == Folder::LEARNED {
            return true;
        }
        let (name, kinds): (_, &[&str]) = match path.strip_prefix("tests/") {
            Some(name) => (name, &[".toml"]),
            None => (&path, &[".toml", ".rhai", ".wasm", ".md", ".svg", ".txt"]),
        };
        // A stranger's crate runs its own code when it is built, so a plugin does not carry one.
        name != "cargo.toml"
            && is_plain_name(name, " ._-()")
            && kinds.iter().any(|kind| name.ends_with(kind))
    }

    /// Reads the plugin files in a folder, whose name is the id.
    pub fn read(path: &Path) -> Result<Folder, Fault> {
        let origin = path.components().as_path().display().to_string();
        let root = path
            .canonicalize()
            .map_err(|error| unreadable(&origin, &error))?;
        let id = path
            .file_name()
            .or(root.file_name())
            .unwrap_or_default()
            .to_string_lossy();
        let mut folder = Folder::new(&id, &origin);
        folder.read_files(&root, "")?;
        if root.join("tests").is_dir() {
            folder.read_files(&root, "tests/")?;
        }
        Ok(folder)
    }

    fn read_files(&mut self, root: &Path, prefix: &str) -> Result<(), Fault> {
        for entry in fs::read_dir(root.join(prefix))
            .map_err(|error| unreadable(&self.origin, &error))?
            .flatten()
        {
            let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
            if !Folder::is_plugin_file(&name) || !entry.path().is_file() {
                continue;
            }
            let label = self.path_of(&name);
            let failed = |error| unreadable(&label, &error);
            let path = entry.path().canonicalize().map_err(failed)?;
            if !path.starts_with(root) {
                return Err(Fault::new(
                    &label,
                    "a plugin's file may not link to a file outside its folder",
                ));
            }
            self.insert_within_limits(&name, fs::File::open(path).map_err(failed)?)?;
        }
        Ok(())
    }

    /// Adds a file, reading no more of it than a plugin may hold.
    #[doc(hidden)]
    pub fn insert_within_limits(&mut self, name: &str, file: impl Read) -> Result<(), Fault> {
        let label = self.path_of(name);
        if self.files.len() >= limits::PLUGIN_FILES {
            let cause = format!(
                "the plugin is over the limit of {} files",
                limits::PLUGIN_FILES
            );
            return Err(Fault::new(&label, cause));
        }
        let room =
            limits::PLUGIN_BYTES.saturating_sub(self.files.values().map(|bytes| bytes.len()).sum());
        let mut bytes = Vec::new();
        file.take(room as u64 + 1)
            .read_to_end(&mut bytes)
            .map_err(|error| unreadable(&label, &error))?;
        if bytes.len() > room {
            let cause = format!(
                "the plugin is over the limit of {} MiB",
                limits::PLUGIN_BYTES >> 20
            );
            return Err(Fault::new(&label, cause));
        }
        self.insert(name, bytes);
        Ok(())
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    /// Where the folder came from, as messages say it.
    #[doc(hidden)]
    pub fn origin(&self) -> &str {
        &self.origin
    }

    /// What messages call one of the files.
    #[doc(hidden)]
    pub fn path_of(&self, name: &str) -> String {
        format!("{}/{name}", self.origin)
    }

    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.files
            .iter()
            .map(|(name, bytes)| (name.as_str(), bytes.as_ref()))
    }

    pub fn bytes(&self, name: &str) -> Option<&[u8]> {
        self.files.get(&folded(name)).map(AsRef::as_ref)
    }

    /// A text file, if the folder has it.
    pub fn text(&self, name: &str) -> Result<Option<Source>, Fault> {
        self.bytes(name)
            .map(|bytes| Source::decode(&self.path_of(name), bytes, limits::TEXT_BYTES))
            .transpose()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_plain_names_inside_the_folder_are_plugin_files() {
        for path in [
            "game.toml",
            "Rules.RHAI",
            "help.ru.md",
            "дева 1.svg",
            "tests/win.toml",
        ] {
            assert!(Folder::is_plugin_file(path), "{path}");
        }
        for path in [
            "../game.toml",
            "/a.md",
            "tests/../../a.toml",
            "a\\b.md",
            "C:a.md",
            ".#game.toml",
            "a.toml~",
        ] {
            assert!(!Folder::is_plugin_file(path), "{path}");
        }
    }

    #[cfg(unix)]
    #[test]
    fn a_link_out_of_the_folder_is_refused() {
        let temp = tempfile::tempdir().unwrap();
        let plugin = temp.path().join("game");
        fs::create_dir(&plugin).unwrap();
        fs::write(temp.path().join("diary.md"), "private").unwrap();
        std::os::unix::fs::symlink(temp.path().join("diary.md"), plugin.join("help.md")).unwrap();
        assert!(
            Folder::read(&plugin)
                .unwrap_err()
                .cause()
                .contains("outside its folder")
        );
    }
}
