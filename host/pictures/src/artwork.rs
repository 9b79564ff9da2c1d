//! A set of faces, a back or a felt as it is kept: a zip archive of pictures.

use std::collections::BTreeMap;
use std::fmt;
use std::io::{Cursor, Read, Write};

use serde::{Deserialize, Serialize};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::limits;
use crate::refusal::Flaw;

const LONGEST_TITLE: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Part {
    Faces,
    Back,
    Felt,
}

impl Part {
    pub const ALL: [Part; 3] = [Part::Faces, Part::Back, Part::Felt];

    pub fn word(self) -> &'static str {
        match self {
            Part::Faces => "faces",
            Part::Back => "back",
            Part::Felt => "felt",
        }
    }

    pub fn read(word: &str) -> Option<Part> {
        Part::ALL
            .into_iter()
            .find(|part| part.word().eq_ignore_ascii_case(word))
    }
}

/// `PART.TITLE.CHECKSUM`, which is safe as a file's name. By the checksum, no artwork ever replaces another.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ArtName {
    pub part: Part,
    title: String,
    checksum: u32,
}

impl ArtName {
    pub fn new(part: Part, title: &str, checksum: u32) -> ArtName {
        let words = title
            .split(|letter: char| !letter.is_alphanumeric())
            .filter(|word| !word.is_empty());
        let title: String = Vec::from_iter(words)
            .join(" ")
            .chars()
            .take(LONGEST_TITLE)
            .collect();
        let title = if title.is_empty() {
            part.word()
        } else {
            title.trim_end()
        };
        ArtName {
            part,
            title: title.to_owned(),
            checksum,
        }
    }

    pub fn read(text: &str) -> Option<ArtName> {
        let [part, title, checksum] = Vec::from_iter(text.split('.'))[..] else {
            return None;
        };
        let name = ArtName::new(
            Part::read(part)?,
            title,
            u32::from_str_radix(checksum, 16).ok()?,
        );
        (name.to_string() == text).then_some(name)
    }

    pub fn title(&self) -> &str {
        &self.title
    }
}

impl fmt::Display for ArtName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{}.{}.{:08x}",
            self.part.word(),
            self.title,
            self.checksum
        )
    }
}

/// Files by their names.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Artwork(pub BTreeMap<String, Vec<u8>>);

impl Artwork {
    pub const BACK: &str = "back.png";
    pub const FELT: &str = "felt.png";
    pub const JOKER: &str = "joker.png";
    /// A felt with no longer side is a tile, and any other covers the table.
    pub const LARGEST_TILE: u32 = 512;

    pub fn get(&self, name: &str) -> Option<&[u8]> {
        self.0.get(name).map(Vec::as_slice)
    }

    pub fn to_zip(&self) -> Vec<u8> {
        let write = || -> zip::result::ZipResult<_> {
            let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
            for (name, bytes) in &self.0 {
                zip.start_file(name, SimpleFileOptions::default())?;
                zip.write_all(bytes)?;
            }
            zip.finish()
        };
        write().expect("memory takes any file").into_inner()
    }

    /// Takes the files that `is_wanted` passes, with their paths.
    pub fn from_zip(bytes: &[u8], is_wanted: impl Fn(&str) -> bool) -> Result<Artwork, Flaw> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(Flaw::unreadable)?;
        if zip.len() > limits::FILES {
            return Err(Flaw::TooManyFiles);
        }
        let mut room = limits::BYTES;
        let mut files = BTreeMap::new();
        for index in 0..zip.len() {
            let file = zip.by_index(index).map_err(Flaw::unreadable)?;
            let name = file.name().map_err(Flaw::unreadable)?.replace('\\', "/");
            if file.is_file() && is_wanted(&name) {
                let mut bytes = Vec::new();
                file.take(room as u64 + 1)
                    .read_to_end(&mut bytes)
                    .map_err(Flaw::unreadable)?;
                room = room.checked_sub(bytes.len()).ok_or(Flaw::TooManyBytes)?;
                files.insert(name, bytes);
            }
        }
        Ok(Artwork(files))
    }
}
