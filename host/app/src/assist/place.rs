//! Places in a plugin's files.

use std::ops::Range;
use std::sync::Arc;

use pasyans_rules::{Folder, Source};

/// Some bytes of a file's text, as [`Folder::text`] reads it.
#[derive(Clone, Debug)]
pub struct Place {
    pub folder: Arc<Folder>,
    pub file: String,
    pub source: Arc<Source>,
    pub span: Range<usize>,
}

/// Lines and columns count from 1, the latter in characters, as in a fault. Past the end of either is that end.
pub fn offset_of(text: &str, line: usize, column: usize) -> usize {
    let start: usize = text
        .split_inclusive('\n')
        .take(line.saturating_sub(1))
        .map(str::len)
        .sum();
    let letters = text[start..].chars().take_while(|&letter| letter != '\n');
    start
        + letters
            .take(column.saturating_sub(1))
            .map(char::len_utf8)
            .sum::<usize>()
}

/// None if the file is missing, or cannot be read.
pub(super) fn source_of(folder: &Folder, file: &str) -> Option<Source> {
    folder.text(file).ok()?
}

/// Likewise, but then empty.
pub fn text_of(folder: &Folder, file: &str) -> String {
    source_of(folder, file).map_or(String::new(), |source| source.text().to_owned())
}
