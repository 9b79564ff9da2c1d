//! Writing files so that a crash or a second window harms none.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use pasyans_rules::Source;
use toml::Table;

use super::flush::flush_soon;

/// A longer chain of symbolic links is taken for a ring.
const MOST_LINKS: usize = 40;

/// Something about a stored file that the player should hear of. Play goes on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// The file could not be understood, and now has this name.
    Damaged { now_at: PathBuf },
    /// Likewise, as this line of it is not UTF-8.
    Garbled { now_at: PathBuf, line: usize },
    /// A later version wrote it, so it is left as it is.
    Newer(PathBuf),
    /// The file is too large or locked away, so it is left as it is.
    Unreadable { path: PathBuf, cause: String },
    /// Another program changed the file while it was edited here. Its version now has the second name.
    ChangedOutside { path: PathBuf, kept_at: PathBuf },
    /// The disk refused, as it will for every file.
    Inaccessible { path: PathBuf, cause: String },
}

impl Trouble {
    pub(super) fn at(path: &Path) -> impl Fn(io::Error) -> Trouble {
        move |error| Trouble::Inaccessible { path: path.to_owned(), cause: error.to_string() }
    }
}

fn with_ending(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

/// The file that a path leads to through symbolic links, even if it does not exist yet.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("its symbolic links go in a ring"))
}

/// Replaces a file in one step, and keeps its permissions and the links to it. Only one program at a time may
/// write a given file.
pub(super) fn write_atomically(path: &Path, text: &str) -> Result<(), Trouble> {
    let real = behind_links(path).map_err(Trouble::at(path))?;
    let draft = with_ending(&real, ".draft");
    let replace = || {
        fs::create_dir_all(real.parent().unwrap_or(&real))?;
        fs::write(&draft, text)?;
        if let Ok(old) = fs::metadata(&real) {
            // Some disks have no permissions to set.
            let _ = fs::set_permissions(&draft, old.permissions());
        }
        fs::rename(&draft, &real)
    };
    replace().inspect_err(|_| drop(fs::remove_file(&draft))).map_err(Trouble::at(path))?;
    flush_soon(&real);
    Ok(())
}

/// A file's text, if it exists. We wrote it in UTF-8, and no other encoding is guessed at.
pub(super) fn read(path: &Path, limit: usize) -> Result<Option<Source>, Trouble> {
    let Some(bytes) = read_bytes(path, limit)? else { return Ok(None) };
    match str::from_utf8(&bytes) {
        Ok(text) => Ok(Some(Source::new(&path.display().to_string(), text))),
        Err(error) => {
            let line = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
            Err(Trouble::Garbled { now_at: path.to_owned(), line })
        }
    }
}

/// As [`read`], for whoever may replace the file.
pub(super) fn read_or_set_aside(path: &Path, limit: usize) -> Result<Option<Source>, Trouble> {
    match read(path, limit) {
        Err(Trouble::Garbled { line, .. }) => match set_aside(path)? {
            Trouble::Damaged { now_at } => Err(Trouble::Garbled { now_at, line }),
            other => Err(other),
        },
        other => other,
    }
}

/// As [`read`], for a file that is added to, in which a torn letter spoils only its line.
pub(super) fn read_utf8(path: &Path, limit: usize) -> Result<Option<Source>, Trouble> {
    let bytes = read_bytes(path, limit)?;
    Ok(bytes.map(|bytes| Source::new(&path.display().to_string(), &String::from_utf8_lossy(&bytes))))
}

/// A file of more than `limit` bytes is neither read nor touched.
fn read_bytes(path: &Path, limit: usize) -> Result<Option<Vec<u8>>, Trouble> {
    let is_absent =
        |error: io::Error| matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory);
    if fs::metadata(path).is_err_and(is_absent) {
        return Ok(None);
    }
    let refused = |cause: String| Trouble::Unreadable { path: path.to_owned(), cause };
    let file = File::open(path).map_err(|error| refused(error.to_string()))?;
    Source::bytes_within("", file, limit).map(Some).map_err(|fault| refused(fault.cause().to_owned()))
}

/// The keys of a TOML file, unless it is damaged. A format later than the one known is a trouble.
pub(super) fn keys(path: &Path, source: &Source, known: i64) -> Result<Option<Table>, Trouble> {
    let keys = source.text().parse::<Table>().ok();
    match keys.as_ref().and_then(|keys| keys.get("format")?.as_integer()) {
        Some(format) if format > known => Err(Trouble::Newer(path.to_owned())),
        _ => Ok(keys),
    }
}

/// A name beside the file that nothing has yet, such as `NAME.damaged-2`.
fn spare_name(path: &Path, why: &str) -> PathBuf {
    let mut names = (1..).map(|number| with_ending(path, &format!(".{why}-{number}")));
    names.find(|name| !name.exists()).expect("the numbers do not end")
}

/// Copies a file that is about to be replaced, and returns the name of the copy.
pub(super) fn keep_copy(path: &Path, why: &str) -> Result<PathBuf, Trouble> {
    let copy = spare_name(path, why);
    fs::copy(path, &copy).map_err(Trouble::at(&copy))?;
    flush_soon(&copy);
    Ok(copy)
}

/// Renames a file that cannot be understood, so that it is never overwritten.
pub(super) fn set_aside(path: &Path) -> Result<Trouble, Trouble> {
    let path = &behind_links(path).map_err(Trouble::at(path))?;
    let now_at = spare_name(path, "damaged");
    fs::rename(path, &now_at).map_err(Trouble::at(path))?;
    Ok(Trouble::Damaged { now_at })
}

/// The right to write a file. The system takes it back when its holder ends, however that happens.
#[derive(Debug)]
pub(super) struct Lock {
    _file: File,
}

impl Lock {
    /// `None` if another window holds it.
    pub fn try_take(path: &Path) -> Result<Option<Lock>, Trouble> {
        let file = Lock::open(path)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            // Some network disks have no locks; one window can still use them.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(Lock { _file: file })),
        }
    }

    /// Waits for a lock that others hold only while they write.
    pub fn take(path: &Path) -> Result<Lock, Trouble> {
        let file = Lock::open(path)?;
        let _ = file.lock();
        Ok(Lock { _file: file })
    }

    fn open(path: &Path) -> Result<File, Trouble> {
        let locks = path.with_file_name(".locks");
        let lock = locks.join(path.file_name().unwrap_or_default());
        // Windows locks only a file that is open for reading or writing, which appending is not.
        let open = |()| File::options().read(true).write(true).create(true).truncate(false).open(lock);
        fs::create_dir_all(locks).and_then(open).map_err(Trouble::at(path))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lock_keeps_others_out_and_its_file_is_open_as_windows_needs_it() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("save.toml");
        let lock = Lock::try_take(&path).unwrap().unwrap();
        assert!(Lock::try_take(&path).unwrap().is_none());
        assert_eq!(io::read_to_string(&lock._file).unwrap(), "");
        drop(lock);
        assert!(Lock::try_take(&path).unwrap().is_some());
    }
}
