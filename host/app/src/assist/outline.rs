//! Where the keys and values of a TOML file stand, also while it is half typed.

use std::iter::Peekable;
use std::ops::Range;
use std::vec::IntoIter;

use toml_parser::lexer::TokenKind::{self, *};

/// Tables and lists within each other are followed so deep.
const DEEPEST: usize = 32;

/// A key or a value, without its quotes.
#[derive(Clone, Debug)]
pub(super) struct Word {
    /// In lower case, as the engine reads names.
    pub text: String,
    pub span: Range<usize>,
    pub is_quoted: bool,
}

impl Word {
    pub fn touches(&self, offset: usize) -> bool {
        (self.span.start..=self.span.end).contains(&offset)
    }
}

/// A heading, or a key with its value.
#[derive(Clone, Debug)]
pub(super) struct Entry {
    /// From the top of the file. Those before `first_own` are written in a heading or an outer entry.
    pub keys: Vec<Word>,
    pub first_own: usize,
    /// Those in lists too, but not those in tables.
    pub values: Vec<Word>,
    /// With the comma after it. That of a heading reaches to the next.
    pub span: Range<usize>,
    /// Where a bracket of its value opens that is never closed.
    pub left_open: Option<usize>,
}

impl Entry {
    pub fn path(&self) -> Vec<&str> {
        self.keys.iter().map(|key| key.text.as_str()).collect()
    }

    /// The keys that are written here, each with the path of its table.
    pub fn own_keys(&self) -> impl Iterator<Item = (Vec<&str>, &Word)> {
        (self.first_own..self.keys.len())
            .map(|place| (self.path()[..place].to_vec(), &self.keys[place]))
    }
}

/// In the order in which they begin.
pub(super) fn outline(text: &str) -> Vec<Entry> {
    let tokens = toml_parser::Source::new(text)
        .lex()
        .filter(|token| !matches!(token.kind(), Whitespace | Comment | Eof));
    let tokens = Vec::from_iter(
        tokens.map(|token| (token.kind(), token.span().start()..token.span().end())),
    );
    let mut reader = Reader {
        text,
        tokens: tokens.into_iter().peekable(),
        end: 0,
        entries: Vec::new(),
    };
    let (mut section, mut heading) = (Vec::new(), None::<usize>);
    while let Some((kind, span)) = reader.tokens.peek().cloned() {
        let first = reader.entries.len();
        match kind {
            Newline => {
                reader.next();
                continue;
            }
            LeftSquareBracket => {
                while reader.take(LeftSquareBracket) {}
                section = reader.keys();
                heading = Some(first);
                reader.entries.push(Entry {
                    keys: section.clone(),
                    first_own: 0,
                    values: Vec::new(),
                    span,
                    left_open: None,
                });
            }
            _ => reader.entry(&section, 0),
        }
        while reader.entries[first].left_open.is_none()
            && reader.peek().is_some_and(|kind| kind != Newline)
        {
            reader.next();
        }
        for entry in heading.into_iter().chain([first]) {
            reader.entries[entry].span.end = reader.end;
        }
    }
    reader.entries
}

struct Reader<'a> {
    text: &'a str,
    tokens: Peekable<IntoIter<(TokenKind, Range<usize>)>>,
    /// Of the last token taken that was no line end.
    end: usize,
    entries: Vec<Entry>,
}

impl Reader<'_> {
    fn peek(&mut self) -> Option<TokenKind> {
        self.tokens.peek().map(|(kind, _)| *kind)
    }

    fn next(&mut self) {
        if let Some((kind, span)) = self.tokens.next()
            && kind != Newline
        {
            self.end = span.end;
        }
    }

    fn take(&mut self, kind: TokenKind) -> bool {
        let is_next = self.peek() == Some(kind);
        if is_next {
            self.next();
        }
        is_next
    }

    fn word(&mut self) -> Option<Word> {
        let (kind, span) = self.tokens.peek()?.clone();
        let quotes = match kind {
            Atom => 0,
            BasicString | LiteralString => 1,
            MlBasicString | MlLiteralString => 3,
            _ => return None,
        };
        self.next();
        let (opening, rest) = self.text[span.clone()].split_at(quotes);
        let (start, inner) = (
            span.start + quotes,
            rest.strip_suffix(opening).unwrap_or(rest),
        );
        Some(Word {
            text: inner.to_lowercase(),
            span: start..start + inner.len(),
            is_quoted: quotes > 0,
        })
    }

    fn keys(&mut self) -> Vec<Word> {
        let mut keys = Vec::from_iter(self.word());
        while keys.len() < DEEPEST && self.take(Dot) {
            keys.extend(self.word());
        }
        keys
    }

    fn entry(&mut self, table: &[Word], depth: usize) {
        let (start, index) = (
            self.tokens.peek().map_or(self.end, |(_, span)| span.start),
            self.entries.len(),
        );
        let keys = [table, &self.keys()].concat();
        self.entries.push(Entry {
            keys,
            first_own: table.len(),
            values: Vec::new(),
            span: start..start,
            left_open: None,
        });
        if self.take(Equals) {
            self.value(index, depth);
        }
        if depth > 0 {
            self.take(Comma);
        }
        self.entries[index].span.end = self.end.max(start);
    }

    fn value(&mut self, entry: usize, depth: usize) {
        let closer = match self.peek() {
            Some(LeftSquareBracket) if depth < DEEPEST => RightSquareBracket,
            Some(LeftCurlyBracket) if depth < DEEPEST => RightCurlyBracket,
            _ => {
                // To the lexer, the point of a fraction parts two words.
                let words = self.keys();
                return self.entries[entry].values.extend(words);
            }
        };
        self.next();
        let opening = self.end - 1;
        while !self.take(closer) {
            let Some((kind, span)) = self.tokens.peek().cloned().filter(|(_, span)| {
                !self.text[..span.start].ends_with('\n')
                    || !begins_an_entry(&self.text[span.start..])
            }) else {
                self.entries[entry].left_open = Some(opening);
                return;
            };
            match kind {
                Newline | Comma => {}
                RightCurlyBracket if depth > 0 => return,
                _ if closer == RightSquareBracket => self.value(entry, depth + 1),
                _ => self.entry(&self.entries[entry].keys.clone(), depth + 1),
            }
            if self.tokens.peek().is_some_and(|(_, next)| *next == span) {
                self.next();
            }
        }
    }
}

/// Whether a line that is not indented looks like a heading or a key, and so is hardly part of the value before it.
fn begins_an_entry(line: &str) -> bool {
    let is_in_key = |letter: char| letter.is_ascii_alphanumeric() || "_-. ".contains(letter);
    match line.strip_prefix('[') {
        Some(heading) => heading.starts_with(char::is_alphabetic),
        None => {
            line.starts_with(char::is_alphabetic)
                && line.trim_start_matches(is_in_key).starts_with('=')
        }
    }
}

/// With the path of its table.
pub(super) fn key_at(entries: &[Entry], offset: usize) -> Option<(Vec<&str>, &Word)> {
    entries
        .iter()
        .flat_map(Entry::own_keys)
        .find(|(_, key)| key.touches(offset))
}

pub(super) fn value_at(entries: &[Entry], offset: usize) -> Option<(&Entry, &Word)> {
    entries.iter().find_map(|entry| {
        Some((
            entry,
            entry.values.iter().find(|value| value.touches(offset))?,
        ))
    })
}
