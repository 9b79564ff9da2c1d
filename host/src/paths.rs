//! Paths in messages, and as the disk spells them.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use pasyans_rules::{Fault, folded, printable};

/// A path that is safe to print.
pub fn shown(path: &Path) -> String {
    printable(&path.display().to_string())
}

pub fn unwritable(path: &Path, error: impl Display) -> Fault {
    Fault::new(&shown(path), format!("cannot write it: {error}"))
}

/// Games and their files are known by folded names, which the disk may spell otherwise.
pub fn in_any_case(path: &Path) -> PathBuf {
    if path.exists() {
        return path.to_owned();
    }
    let lower = |path: &Path| path.file_name().map(|name| folded(&name.to_string_lossy()));
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let (wanted, siblings) = (lower(path), folder.read_dir().into_iter().flatten().flatten());
    siblings.map(|entry| entry.path()).find(|other| lower(other) == wanted).unwrap_or(path.to_owned())
}
