//! Solvitaire's form: lists from the bottom up, in which a small letter for the suit means face down.

use serde_json::{Map, Value};

use super::board::{Board, Mention, Part, Row, mention};
use crate::input::suggestion;
use crate::{Fault, Source};

const KEYS: [(&str, Part); 7] = [
    ("tableau piles", Part::Column),
    ("stock", Part::Stock),
    ("waste", Part::Waste),
    ("cells", Part::Cells),
    ("reserve", Part::Reserve),
    ("foundations", Part::GoalCards),
    ("hole", Part::GoalCards),
];

/// Goes through the text in step with its values, which do not know their places.
struct Reader<'a> {
    source: &'a Source,
    at: usize,
}

pub(super) fn read(source: &Source) -> Result<Board<'_>, Fault> {
    let keys: Map<String, Value> = serde_json::from_str(source.text())
        .map_err(|error| source.fault_at(error.line().max(1), error.column().max(1), error))?;
    let (mut reader, mut rows) = (Reader { source, at: 0 }, Vec::new());
    for (key, value) in &keys {
        let at = reader.find(key);
        let Some(&(_, part)) = KEYS.iter().find(|(name, _)| name.eq_ignore_ascii_case(key)) else {
            let hint = suggestion(key, KEYS.map(|(name, _)| name));
            return Err(source.fault_at_byte(at, format!("`{key:.40}` is no part of a board{hint}")));
        };
        let piles = value
            .as_array()
            .filter(|_| part == Part::Column)
            .map_or(std::slice::from_ref(value), Vec::as_slice);
        for pile in piles {
            let mut cards = Vec::new();
            reader.gather(pile, &mut cards)?;
            rows.push(Row { part, at: cards.first().map_or(reader.at, |card| card.at), cards });
        }
    }
    if rows.iter().flat_map(|row| &row.cards).all(|card| card.is_down) {
        rows.iter_mut().flat_map(|row| &mut row.cards).for_each(|card| card.is_down = card.card.is_none());
    }
    Ok(Board { source, rows, marks_by_case: true })
}

impl Reader<'_> {
    fn find(&mut self, text: &str) -> usize {
        let found = self.source.text()[self.at..].find(&format!("\"{text}\""));
        let start = self.at + found.unwrap_or(0);
        self.at = start + found.map_or(0, |_| text.len() + 2);
        start
    }

    fn gather(&mut self, value: &Value, cards: &mut Vec<Mention>) -> Result<(), Fault> {
        match value {
            Value::Array(values) => values.iter().try_for_each(|value| self.gather(value, cards)),
            Value::Null => Ok(()),
            Value::String(word) if word.trim().is_empty() => Ok(()),
            Value::String(word) => {
                let card = mention(self.source, word.trim(), self.find(word))?;
                cards.push(Mention {
                    is_down: card.is_down || word.trim().ends_with(char::is_lowercase),
                    ..card
                });
                Ok(())
            }
            other => {
                Err(self.source.fault_at_byte(self.at, format!("`{:.40}` is not a card", other.to_string())))
            }
        }
    }
}
