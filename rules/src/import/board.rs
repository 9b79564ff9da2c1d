//! A board as it was written, before any rules have looked at it.

use crate::{Card, Fault, Source};

/// What a row of cards is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Column,
    /// A column, or else a piece of a list of the pack.
    Bare,
    Stock,
    Waste,
    Cells,
    Reserve,
    /// The top card of each goal pile; or all the cards of an only one.
    GoalTops,
    /// All their cards, each after the one that it lies on.
    GoalCards,
}

/// A card, and the byte of the text where it stands.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mention {
    /// `None` if the writer does not know it.
    pub card: Option<Card>,
    pub is_down: bool,
    pub at: usize,
}

/// Its cards are from the bottom up.
#[derive(Debug)]
pub(super) struct Row {
    pub part: Part,
    pub cards: Vec<Mention>,
    pub at: usize,
}

pub(super) struct Board<'a> {
    pub source: &'a Source,
    pub rows: Vec<Row>,
    /// Whether only letter case says which cards are face down, so that it may mean nothing.
    pub marks_by_case: bool,
}

impl Board<'_> {
    pub fn fault(&self, at: usize, cause: impl std::fmt::Display) -> Fault {
        self.source.fault_at_byte(at, cause)
    }

    pub fn rows_of(&self, parts: &[Part]) -> Vec<&Row> {
        self.rows.iter().filter(|row| parts.contains(&row.part)).collect()
    }
}

/// What stands between spaces, commas, quotes and brackets.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| letter.is_whitespace() || ",;|\"'[]".contains(letter))
        .filter(|word| !word.is_empty())
}

/// Where a slice of the source's text begins in it.
pub(super) fn offset(source: &Source, piece: &str) -> usize {
    piece.as_ptr().addr() - source.text().as_ptr().addr()
}

pub(super) fn mention(source: &Source, word: &str, at: usize) -> Result<Mention, Fault> {
    let inside = word.strip_prefix('<').and_then(|rest| rest.strip_suffix('>'));
    match inside.unwrap_or(word) {
        "??" => Ok(Mention { card: None, is_down: true, at }),
        name => match name.parse() {
            Ok(card) => Ok(Mention { card: Some(card), is_down: inside.is_some(), at }),
            Err(error) => Err(source.fault_at_byte(at, error)),
        },
    }
}

pub(super) fn names<'a>(cards: impl IntoIterator<Item = &'a Mention>) -> String {
    let name = |mention: &Mention| mention.card.map_or("??".to_owned(), |card| card.to_string());
    cards.into_iter().map(name).collect::<Vec<_>>().join(" ")
}
