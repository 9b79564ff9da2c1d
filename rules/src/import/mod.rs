//! Other programs' boards, read as records: those of fc-solve, PySolFC, Solvitaire and Klondike-Solver, and a plain
//! list of the pack.

mod board;
mod census;
mod digits;
mod goals;
mod json;
mod lay;
mod lines;

use self::board::words;
use crate::{Card, Fault, Record, Rules, Source, limits};

/// Fewer cards than this are rather a word about cards than a board.
const FEWEST_CARDS: usize = 4;

/// Whether a text looks meant as a board, and not as a record or a backup.
pub fn is_board(text: &str) -> bool {
    let cards = words(text).filter(|word| word.trim_matches(['<', '>']).parse::<Card>().is_ok());
    text.len() <= limits::BOARD_BYTES
        && !text.contains('=')
        && !text.contains("\"format\"")
        && (cards.count() >= FEWEST_CARDS || digits::are_all(text) && text.trim().len() >= 6 * FEWEST_CARDS)
}

/// The record of a board under these rules, or the line and the cards that do not suit them.
pub fn read_board(rules: &Rules, source: &Source) -> Result<Record, Fault> {
    let text = source.text();
    let board = match text.trim_start().chars().next() {
        None => return Err(Fault::new(source.name(), "it is empty")),
        Some('{') => json::read(source)?,
        _ if digits::are_all(text) => digits::read(source)?,
        _ => lines::read(source)?,
    };
    lay::lay_out(rules, &board)
}
