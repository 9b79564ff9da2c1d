//! The games that are built into the program.

use include_dir::Dir;
use pasyans_rules::Folder;

/// Its name, and its start and length in `CONTENTS`.
type File = (&'static str, usize, usize);

/// Sorted by id.
static GAMES: &[(&str, &[File])] = include!(concat!(env!("OUT_DIR"), "/games.rs"));
static CONTENTS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/games.bin"));
const ORIGIN: &str = "bundled:";

pub fn ids() -> impl Iterator<Item = &'static str> {
    GAMES.iter().map(|&(id, _)| id)
}

fn files_of(id: &str) -> Option<&'static [File]> {
    Some(GAMES[GAMES.binary_search_by_key(&id, |&(id, _)| id).ok()?].1)
}

/// The page's module only lists what a game has learned.
fn is_apart(&(name, _, length): &File) -> bool {
    name == Folder::LEARNED && length == 0
}

/// What `tools/build-web` calls the file of what a game has learned, if the folder has been built in without it.
pub(crate) fn learned_apart(folder: &Folder) -> Option<String> {
    (is_bundled(folder) && files_of(folder.id())?.iter().any(is_apart))
        .then(|| format!("{}.learned", folder.id()))
}

pub fn folder(id: &str) -> Option<Folder> {
    let mut folder = Folder::new(id, &format!("{ORIGIN}{id}"));
    for &(name, start, length) in files_of(id)?.iter().filter(|file| !is_apart(file)) {
        folder.insert(name, &CONTENTS[start..][..length]);
    }
    Some(folder)
}

/// Whether these files were built into the program.
pub fn is_bundled(folder: &Folder) -> bool {
    folder.origin().starts_with(ORIGIN)
}

/// Whether a plugin of the user's with this id stands in for a bundled game.
pub fn is_bundled_id(id: &str) -> bool {
    files_of(&id.to_lowercase()).is_some()
}

/// Any built-in folder as a plugin's files.
pub fn embedded(dir: &Dir<'static>, id: &str, origin: &str) -> Folder {
    let mut folder = Folder::new(id, origin);
    for file in dir.files().chain(dir.dirs().flat_map(Dir::files)) {
        let name = file.path().strip_prefix(dir.path()).unwrap_or(file.path());
        folder.insert(&name.to_string_lossy().replace('\\', "/"), file.contents());
    }
    folder
}
