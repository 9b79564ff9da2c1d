//! A file that is being edited here, and that another program may change meanwhile.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::files::{self, Trouble};

#[derive(Debug)]
pub struct SharedFile {
    path: PathBuf,
    /// What it held when it was last read or written here.
    known: Vec<u8>,
}

impl SharedFile {
    pub fn new(path: PathBuf, read: &[u8]) -> SharedFile {
        SharedFile { path, known: read.to_vec() }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Replaces the file. If another program had changed it, that version is kept, and its new name is returned.
    pub fn write(&mut self, text: &str) -> Result<Option<PathBuf>, Trouble> {
        let copy = match fs::read(&self.path) {
            Ok(now) if now != self.known && now != text.as_bytes() => {
                Some(files::keep_copy(&self.path, "outside")?)
            }
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(Trouble::at(&self.path)(error)),
            _ => None,
        };
        if let Err(trouble) = files::write_atomically(&self.path, text) {
            // The other version is still in its place, and the next try copies it again.
            copy.into_iter().for_each(|copy| drop(fs::remove_file(copy)));
            return Err(trouble);
        }
        self.known = text.as_bytes().to_vec();
        Ok(copy)
    }
}
