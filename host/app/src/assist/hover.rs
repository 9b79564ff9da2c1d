//! What the word at a place means.

use std::ops::Range;

use pasyans_rules::Plugin;
use pasyans_rules::host::sheet::Fact;

use super::analysis::Analysis;
use super::findings::Depth;
use super::kinds::Reading;
use super::mentions::Mention;
use super::outline::{Entry, key_at, outline, value_at};
use super::schema::{Forms, Named};
use super::tokens::{Sort, Tokens};
use super::vocabulary::{Term, meaning_of_key};
use crate::words::{Words, escaped};

/// Of a definition, so many lines of comment are shown at most.
const MOST_COMMENT: usize = 12;

impl Analysis<'_> {
    /// The word's place, and Markdown.
    pub fn help(&self, file: &str, offset: usize, words: &Words) -> Option<(Range<usize>, String)> {
        let text = self.text(file);
        let of_name = || {
            self.mentions_at(file, offset)
                .into_iter()
                .find_map(|mention| Some((mention.span.clone(), self.about(&mention, words)?)))
        };
        of_name().or_else(|| match file {
            Plugin::MANIFEST => about_key(&outline(&text), offset),
            Plugin::SCRIPT => self.about_term(&Tokens::of(&text), offset),
            _ => None,
        })
    }

    fn about(&self, Mention { named, name, .. }: &Mention, words: &Words) -> Option<String> {
        let told = |group, is_wanted: &dyn Fn(&Fact) -> bool| {
            self.remains(Depth::Rules)
                .rules
                .as_ref()
                .map_or(String::new(), |rules| {
                    words.some_rules(rules, group, is_wanted)
                })
        };
        let parts = match (named, self.names.hook(name)) {
            (Named::Function | Named::Message, Some(hook)) => {
                vec![
                    format!("`fn {}`", hook.term.written(name)),
                    hook.meaning(),
                    told(hook.group, &|fact| fact.is_told_of(name)),
                ]
            }
            (Named::Group, _) if self.names.has(Named::Group, name) => vec![
                format!("**{}**", escaped(name)),
                told(Some(name), &|_| true),
            ],
            _ => {
                let place = self.places_defining(*named, name).into_iter().next()?;
                let text = place.source.text();
                let start = text[..place.span.start]
                    .rfind('\n')
                    .map_or(0, |end| end + 1);
                let is_comment = |line: &&str| line.trim_start().starts_with(['/', '#']);
                let comment = Vec::from_iter(
                    text[..start]
                        .lines()
                        .rev()
                        .take_while(is_comment)
                        .take(MOST_COMMENT),
                );
                let lines = comment
                    .into_iter()
                    .rev()
                    .chain(text[start..].lines().next());
                // Indented, it is code whatever it holds.
                vec![Vec::from_iter(lines.map(|line| format!("    {}", line.trim()))).join("\n")]
            }
        };
        Some(parts.join("\n\n").trim_end().to_owned())
    }

    fn about_term(&self, tokens: &Tokens, offset: usize) -> Option<(Range<usize>, String)> {
        let (index, reading) = (
            tokens.at(offset)?,
            Reading {
                tokens,
                names: &self.names,
            },
        );
        let token = Some(&tokens.0[index]).filter(|token| token.sort == Sort::Word)?;
        let terms: Vec<&Term> = match tokens.is_member(index) {
            true => Term::members(reading.owner_of(index)).collect(),
            false => Term::globals()
                .filter(|_| !reading.is_local(index))
                .collect(),
        };
        let told = terms
            .iter()
            .filter(|term| term.name == token.text)
            .map(|term| term.told());
        Some((
            token.span.clone(),
            told.reduce(|one, other| format!("{one}\n\n{other}"))?,
        ))
    }
}

fn about_key(entries: &[Entry], offset: usize) -> Option<(Range<usize>, String)> {
    let of_key = |path: &[&str]| {
        let meaning = meaning_of_key(path)?;
        Some(format!("**{}**\n\n{meaning}", escaped(path.last()?)))
    };
    if let Some((table, key)) = key_at(entries, offset) {
        return Some((
            key.span.clone(),
            of_key(&[&table[..], &[&key.text]].concat())?,
        ));
    }
    let (entry, value) = value_at(entries, offset)?;
    let own = Forms::at(&entry.path())
        .words()
        .find(|(word, _)| *word == value.text)?
        .1;
    Some((
        value.span.clone(),
        own.map(str::to_owned).or_else(|| of_key(&entry.path()))?,
    ))
}
