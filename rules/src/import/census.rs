//! Whether a board's cards are the game's pack.

use super::board::{Board, Mention, names};
use crate::{Card, Fault, Rules};

/// Blames the first card that is one too many, or for cards that are missing the place `short_at`.
pub(super) fn check(
    rules: &Rules,
    board: &Board,
    mut cards: Vec<Mention>,
    short_at: usize,
) -> Result<(), Fault> {
    cards.sort_by_key(|mention| mention.at);
    let (pack, mut extra) = (&rules.layout.pack, Vec::new());
    let mut missing = pack.clone();
    for mention in cards.iter().filter(|mention| mention.card.is_some()) {
        match missing.iter().position(|&card| Some(card) == mention.card) {
            Some(place) => drop(missing.remove(place)),
            None => extra.push(mention),
        }
    }
    let count = format!("the board has {} cards, and the game {}", cards.len(), pack.len());
    let lack = match missing.iter().map(Card::to_string).collect::<Vec<_>>().join(" ") {
        _ if cards.iter().any(|mention| mention.card.is_none()) => String::new(),
        none if none.is_empty() => none,
        names => format!("; missing: {names}"),
    };
    let Some(first) = extra.first() else {
        return if cards.len() == pack.len() {
            Ok(())
        } else {
            Err(board.fault(short_at, format!("{count}{lack}")))
        };
    };
    let earlier = cards.iter().find(|other| other.card == first.card);
    let cause = match earlier.filter(|_| first.card.is_some_and(|card| pack.contains(&card))) {
        Some(earlier) => {
            let line = board.fault(earlier.at, "").line().unwrap_or(1);
            format!("{} stands once too often, here and in line {line}", names([*first]))
        }
        None => format!("the game's pack has no {}", names([*first])),
    };
    let more = if extra.len() > 1 {
        format!("; also extra: {}", names(extra[1..].iter().copied()))
    } else {
        String::new()
    };
    Err(board.fault(first.at, format!("{cause}{more}{lack}")))
}
