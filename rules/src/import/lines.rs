//! A line for each pile, as fc-solve and PySolFC write them; and a plain list of cards.

use super::board::{Board, Mention, Part, Row, mention, offset, words};
use crate::input::suggestion;
use crate::{Card, Fault, Source};

const LABELS: [(&str, Part); 15] = [
    ("foundations", Part::GoalTops),
    ("foundation", Part::GoalTops),
    ("founds", Part::GoalTops),
    ("freecells", Part::Cells),
    ("cells", Part::Cells),
    ("fc", Part::Cells),
    ("talon", Part::Stock),
    ("stock", Part::Stock),
    ("deck", Part::Stock),
    ("waste", Part::Waste),
    ("reserve", Part::Reserve),
    ("reserves", Part::Reserve),
    ("column", Part::Column),
    ("tableau", Part::Column),
    ("", Part::Column),
];

pub(super) fn read(source: &Source) -> Result<Board<'_>, Fault> {
    let mut rows = Vec::new();
    for line in source.text().lines().map(|line| line.split('#').next().unwrap_or(line).trim()) {
        let at = offset(source, line);
        let (part, rest) = match line.split_once(':') {
            Some((label, rest)) => {
                (part_named(label).map_err(|cause| source.fault_at_byte(at, cause))?, rest)
            }
            None if words(line).next().is_none() => continue,
            None => (Part::Bare, line),
        };
        let mut cards = Vec::new();
        for word in words(rest) {
            cards.extend(read_word(source, word, part)?);
        }
        if part == Part::Stock {
            cards.reverse();
        }
        rows.push(Row { part, cards, at });
    }
    Ok(Board { source, rows, marks_by_case: false })
}

fn part_named(label: &str) -> Result<Part, String> {
    let name = label.chars().filter(|letter| letter.is_alphabetic()).collect::<String>().to_lowercase();
    let known = || LABELS.iter().map(|(name, _)| name).filter(|name| !name.is_empty());
    let part = LABELS.iter().find(|(other, _)| *other == name).map(|&(_, part)| part);
    part.ok_or_else(|| format!("`{:.40}` is no part of a board{}", label.trim(), suggestion(&name, known())))
}

/// None for an empty cell, `-`, or an empty foundation, `H-0`.
fn read_word(source: &Source, word: &str, part: Part) -> Result<Option<Mention>, Fault> {
    let at = offset(source, word);
    match word.split_once('-') {
        _ if word.bytes().all(|letter| letter == b'-') => Ok(None),
        Some((_, "0")) if part == Part::GoalTops => Ok(None),
        Some((suit, rank)) if part == Part::GoalTops => match format!("{rank}{suit}").parse::<Card>() {
            Ok(card) => Ok(Some(Mention { card: Some(card), is_down: false, at })),
            Err(_) => Err(source
                .fault_at_byte(at, format!("`{word:.40}` is not a suit and its top rank, such as `H-5`"))),
        },
        _ => mention(source, word, at).map(Some),
    }
}
