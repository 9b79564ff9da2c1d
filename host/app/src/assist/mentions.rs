//! Where a file names a group, a counter, an option, a message, a function or a game.

use std::ops::Range;

use pasyans_rules::Plugin;
use pasyans_rules::host::INHERITED;

use super::kinds::{Meant, OPTIONS, Reading};
use super::names::{Names, made_by};
use super::outline::{Entry, Word, outline};
use super::schema::{Forms, Named};
use super::tokens::{KEYWORDS, Sort, Tokens};

#[derive(Clone, Debug)]
pub(super) struct Mention {
    /// The name of a pile or of a hook begins with a mention of its group.
    pub named: Named,
    pub name: String,
    pub span: Range<usize>,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Defines,
    Uses,
    /// A text that may as well name something else.
    MayUse,
}

/// A whole name comes before the group that it begins with.
pub(super) fn mentions(file: &str, text: &str, names: &Names) -> Vec<Mention> {
    let mut finder = Finder {
        text,
        names,
        found: Vec::new(),
    };
    match file {
        Plugin::MANIFEST => finder.manifest(&outline(text)),
        Plugin::SCRIPT => finder.script(&Tokens::of(text)),
        _ if file.starts_with("tests/") => finder.test(&outline(text)),
        _ => {}
    }
    finder.found
}

struct Finder<'a> {
    text: &'a str,
    names: &'a Names,
    found: Vec<Mention>,
}

impl Finder<'_> {
    fn add(&mut self, named: Named, span: Range<usize>, role: Role) {
        let written = &self.text[span.clone()];
        let name = if named == Named::Function {
            written.to_owned()
        } else {
            written.to_lowercase()
        };
        let group = match named {
            Named::Pile => Some(
                written
                    .trim_end_matches(|letter: char| letter.is_ascii_digit())
                    .len(),
            ),
            Named::Function | Named::Message => self
                .names
                .hook(&name)
                .and_then(|hook| hook.group)
                .map(str::len),
            _ => None,
        };
        if named != Named::Pile {
            self.found.push(Mention {
                named,
                name,
                span: span.clone(),
                role,
            });
        }
        if let Some(length) = group.filter(|&length| written.is_char_boundary(length)) {
            self.add(
                Named::Group,
                span.start..span.start + length,
                if role == Role::Defines {
                    Role::Uses
                } else {
                    role
                },
            );
        }
    }

    /// The parts of a value between these signs.
    fn parts(&self, word: &Word, parts_them: impl Fn(char) -> bool) -> Vec<Range<usize>> {
        let mut start = word.span.start;
        let spans = self.text[word.span.clone()]
            .split_inclusive(&parts_them)
            .map(|part| {
                start += part.len();
                start - part.len()..start - part.len() + part.trim_end_matches(&parts_them).len()
            });
        spans.collect()
    }

    fn manifest(&mut self, entries: &[Entry]) {
        for entry in entries {
            for (table, key) in entry.own_keys() {
                match (made_by(&table), Forms::at(&table).keys_name()) {
                    (Some(named), _) => self.add(named, key.span.clone(), Role::Defines),
                    (_, Some(named)) => self.add(named, key.span.clone(), Role::Uses),
                    _ => {}
                }
            }
            let named = match entry.path()[..] {
                ["options", option, "to"] => {
                    let targets = entries
                        .iter()
                        .filter(|other| other.path() == ["options", option, "sets"])
                        .flat_map(|sets| &sets.values);
                    { targets }.find_map(|target| {
                        Forms::at(&Vec::from_iter(target.text.split('.'))).values_name()
                    })
                }
                ref path => Forms::at(path).values_name(),
            };
            for (value, named) in entry
                .values
                .iter()
                .filter(|value| value.is_quoted)
                .filter_map(|value| Some((value, named?)))
            {
                let parts = self.parts(value, |letter| letter == '.');
                match (named, &parts[..]) {
                    (Named::Key, [table, name, ..])
                        if let Some(named) =
                            made_by(&[&self.text[table.clone()].to_lowercase()]) =>
                    {
                        self.add(named, name.clone(), Role::Uses)
                    }
                    (Named::Key, _) => {}
                    _ => self.add(named, value.span.clone(), Role::Uses),
                }
            }
        }
    }

    fn test(&mut self, entries: &[Entry]) {
        for entry in entries {
            for (table, key) in entry.own_keys() {
                match table.last() {
                    Some(&"piles") => self.add(Named::Pile, key.span.clone(), Role::Uses),
                    Some(&table) if let Some(named) = made_by(&[table]) => {
                        self.add(named, key.span.clone(), Role::Uses)
                    }
                    _ => {}
                }
            }
            if matches!(
                entry.path()[..],
                ["moves"] | ["expect", "legal" | "illegal"]
            ) {
                let piles = entry.values.iter().flat_map(|moves| {
                    self.parts(moves, |letter| !letter.is_alphanumeric() && letter != '_')
                });
                Vec::from_iter(piles)
                    .into_iter()
                    .for_each(|pile| self.add(Named::Pile, pile, Role::Uses));
            }
        }
    }

    fn script(&mut self, tokens: &Tokens) {
        let (reading, items) = (
            Reading {
                tokens,
                names: self.names,
            },
            tokens.items(),
        );
        let begins_an_item = |index: usize| {
            items
                .iter()
                .any(|item| item.tokens.start + 1 == index && item.name.is_some())
        };
        for (index, token) in tokens.0.iter().enumerate() {
            let span = token.span.clone();
            match token.sort {
                Sort::Text => self.quoted(reading.meant_by_text(index), span),
                Sort::Word if KEYWORDS.contains(&token.text) => {}
                Sort::Word if tokens.near(index, -1) == "fn" || begins_an_item(index) => {
                    self.add(Named::Function, span, Role::Defines)
                }
                Sort::Word if tokens.is_member(index) && tokens.near(index, 1) != "(" => {
                    if reading.owner_of(index) == Some(OPTIONS) {
                        self.add(Named::Option, span, Role::Uses);
                    }
                }
                Sort::Word if !reading.is_local(index) => {
                    let skipped = token.text.len() - token.text.trim_start_matches(INHERITED).len();
                    self.add(Named::Function, span.start + skipped..span.end, Role::Uses);
                }
                Sort::Word | Sort::Sign => {}
            }
        }
    }

    fn quoted(&mut self, meant: Option<Meant>, span: Range<usize>) {
        let word = self.text[span.clone()].to_lowercase();
        let is_known = |&named: &Named| match named {
            Named::Pile => self.names.has(
                Named::Group,
                word.trim_end_matches(|letter: char| letter.is_ascii_digit()),
            ),
            _ => self.names.has(named, &word),
        };
        let possible = match meant {
            Some(Meant::Name(named)) => vec![named],
            Some(Meant::Other) => Vec::new(),
            None => [Named::Pile, Named::Counter, Named::Message]
                .into_iter()
                .filter(is_known)
                .collect(),
        };
        let role = if possible.len() > 1 {
            Role::MayUse
        } else {
            Role::Uses
        };
        possible
            .into_iter()
            .for_each(|named| self.add(named, span.clone(), role));
    }
}
