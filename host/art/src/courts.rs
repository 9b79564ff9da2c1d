//! The courts that are kept apart from the program's code, so that a page fetches them only when they are wanted.

use include_dir::{Dir, include_dir};
use pasyans_pictures::Artwork;

static ENGLISH: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/courts-english");
static SATIN: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/courts-satin");

/// By the name that [`crate::deck::Faces::courts`] gives.
pub fn bundled_courts(name: &str) -> Option<Artwork> {
    let folder = match name {
        "english" => &ENGLISH,
        "satin" => &SATIN,
        _ => return None,
    };
    let files = folder
        .files()
        .map(|file| (file.path().display().to_string(), file.contents().to_vec()));
    Some(Artwork(files.collect()))
}
