//! A text file, however an editor saved it.

use std::fmt;
use std::io::Read;
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251};

use super::Fault;

/// The text of a file, with the name that messages call it by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    name: String,
    text: String,
}

impl Source {
    /// Takes any kind of line end, and what else editors and web pages add.
    #[doc(hidden)]
    pub fn new(name: &str, text: &str) -> Source {
        let text = text
            .trim_start_matches('\u{FEFF}')
            .replace("\r\n", "\n")
            .replace('\r', "\n");
        let text = without_fence(&text)
            .filter(|_| !name.ends_with(".md"))
            .unwrap_or(text);
        // Word processors and web pages slip in no-break spaces, which look like any other.
        Source {
            name: name.to_owned(),
            text: text.replace('\u{A0}', " "),
        }
    }

    /// Reads UTF-8, UTF-16 or an older encoding, up to `limit` bytes.
    #[doc(hidden)]
    pub fn decode(name: &str, bytes: &[u8], limit: usize) -> Result<Source, Fault> {
        Source::read(name, bytes, limit)
    }

    /// As [`Source::decode`], from any input.
    #[doc(hidden)]
    pub fn read(name: &str, input: impl Read, limit: usize) -> Result<Source, Fault> {
        let bytes = Source::bytes_within(name, input, limit)?;
        Ok(Source::new(name, &encoding_of(&bytes).decode(&bytes).0))
    }

    /// Reads no more than it takes to see that the input is too long.
    #[doc(hidden)]
    pub fn bytes_within(name: &str, input: impl Read, limit: usize) -> Result<Vec<u8>, Fault> {
        let mut bytes = Vec::new();
        input
            .take(limit as u64 + 1)
            .read_to_end(&mut bytes)
            .map_err(|error| unreadable(name, &error))?;
        if bytes.len() > limit {
            return Err(Fault::new(
                name,
                format!("the file is over the limit of {} KiB", limit / 1024),
            ));
        }
        Ok(bytes)
    }

    /// As [`Source::read`], from a file.
    #[doc(hidden)]
    pub fn open(path: &Path, limit: usize) -> Result<Source, Fault> {
        let name = path.display().to_string();
        Source::read(
            &name,
            std::fs::File::open(path).map_err(|error| unreadable(&name, &error))?,
            limit,
        )
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    #[doc(hidden)]
    pub fn fault_at_byte(&self, offset: usize, cause: impl fmt::Display) -> Fault {
        let before = &self.text[..self.text.floor_char_boundary(offset)];
        let line_so_far = before.rsplit('\n').next().unwrap_or_default();
        self.fault_at(
            before.matches('\n').count() + 1,
            line_so_far.chars().count() + 1,
            cause,
        )
    }

    #[doc(hidden)]
    pub fn fault_at(&self, line: usize, column: usize, cause: impl fmt::Display) -> Fault {
        let text = self
            .text
            .lines()
            .nth(line.saturating_sub(1))
            .unwrap_or_default();
        Fault::new(&self.name, cause).at(line, column, text)
    }

    /// A syntax error, with the likely cause added if the line has typographic quotes.
    pub(crate) fn blame_quotes(&self, fault: Fault) -> Fault {
        let curly = fault
            .source_line()
            .and_then(|line| line.chars().find(|c| "“”„‘’«»".contains(*c)));
        match (curly, fault.line(), fault.column()) {
            (Some(quote), Some(line), Some(column)) => {
                let cause = format!(
                    "{}; this line has a curly quote ({quote}): write a plain \"",
                    fault.cause()
                );
                self.fault_at(line, column, cause)
            }
            _ => fault,
        }
    }
}

pub(super) fn unreadable(name: &str, error: &std::io::Error) -> Fault {
    Fault::new(name, format!("cannot read it: {error}"))
}

/// What was pasted from a chat or a forum together with its Markdown fence, on the same lines.
fn without_fence(text: &str) -> Option<String> {
    let (before, opened) = text
        .split_once("```")
        .filter(|(before, _)| before.trim().is_empty())?;
    let (_language, inside) = opened.trim_end().strip_suffix("```")?.split_once('\n')?;
    Some(format!("{before}\n{inside}"))
}

/// A byte order mark overrides this when decoding.
fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    // The detector knows no UTF-16, and rules out UTF-8 at the first bad byte.
    let (mut sound, mut broken) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk
            .valid()
            .chars()
            .filter(|letter| !letter.is_ascii())
            .count();
        broken += usize::from(!chunk.invalid().is_empty());
    }
    match bytes {
        [0, 1..=255, ..] => UTF_16BE,
        [1..=255, 0, ..] => UTF_16LE,
        _ if sound >= broken => UTF_8,
        // Windows-1251 is promised, and the detector takes a word of its capitals for small letters in KOI8.
        _ if bytes.iter().all(|byte| matches!(byte, ..0x80 | 0xC0..0xE0)) => WINDOWS_1251,
        _ => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, true);
            // Where a few letters could be anything, they are Russian.
            detector.guess(Some(b"ru"), Utf8Detection::Deny)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_encoding_reads_alike() {
        let saved = "name = \"Косынка\"\r\nx = 1\r\n";
        let little: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = saved.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [
            saved.as_bytes().to_vec(),
            [b"\xEF\xBB\xBF", saved.as_bytes()].concat(),
            [b"\xFF\xFE", &little[..]].concat(),
            [b"\xFE\xFF", &big[..]].concat(),
            little,
            big,
            WINDOWS_1251.encode(saved).0.into_owned(),
            encoding_rs::KOI8_R.encode(saved).0.into_owned(),
            encoding_rs::IBM866.encode(saved).0.into_owned(),
        ] {
            assert_eq!(
                Source::decode("f", &bytes, 1024).unwrap().text(),
                "name = \"Косынка\"\nx = 1\n"
            );
        }
    }

    #[test]
    fn one_bad_byte_costs_one_character() {
        for (before, after) in [("name = 'Кос", "ынка'"), ("# é", "")] {
            for bad in [0x80, 0xD0, 0xFF] {
                let bytes = [before.as_bytes(), &[bad], after.as_bytes()].concat();
                assert_eq!(
                    Source::decode("f", &bytes, 1024).unwrap().text(),
                    format!("{before}\u{FFFD}{after}")
                );
            }
        }
    }

    #[test]
    fn a_markdown_fence_is_dropped_from_all_but_markdown() {
        let pasted = "\n```toml\ndeal = 1\n```\n";
        let read = |name| Source::decode(name, pasted.as_bytes(), 1024).unwrap().text;
        assert_eq!(
            ["record.toml", "help.md"].map(read),
            ["\n\ndeal = 1\n", pasted]
        );
    }

    #[test]
    fn endless_input_is_refused_at_the_limit() {
        let fault = Source::read("f", std::io::repeat(b' '), 2048).unwrap_err();
        assert_eq!(fault.to_string(), "f: the file is over the limit of 2 KiB");
    }
}
