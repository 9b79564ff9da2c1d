//! Places in a text as the protocol counts them: lines from 0, and UTF-16 units within them.

use std::ops::Range;

use pasyans_app::assist::offset_of;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Deserialize, Serialize)]
pub(super) struct Position {
    line: usize,
    character: usize,
}

#[derive(Clone, Copy, Deserialize, Serialize)]
pub(super) struct Span {
    start: Position,
    end: Position,
}

impl Position {
    fn of(text: &str, offset: usize) -> Position {
        let before = &text[..offset];
        Position {
            line: before.matches('\n').count(),
            character: before
                .rsplit('\n')
                .next()
                .unwrap_or_default()
                .encode_utf16()
                .count(),
        }
    }

    /// Past the end of a line is that end.
    pub fn offset_in(self, text: &str) -> usize {
        let (start, mut units) = (offset_of(text, self.line.saturating_add(1), 1), 0);
        let is_past = |letter: char| {
            units += letter.len_utf16();
            letter == '\n' || units > self.character
        };
        start + text[start..].find(is_past).unwrap_or(text.len() - start)
    }
}

impl Span {
    pub fn of(text: &str, bytes: Range<usize>) -> Span {
        Span {
            start: Position::of(text, bytes.start),
            end: Position::of(text, bytes.end),
        }
    }

    pub fn bytes_in(self, text: &str) -> Range<usize> {
        let start = self.start.offset_in(text);
        start..self.end.offset_in(text).max(start)
    }
}
