//! Klondike-Solver's form: the pack in dealing order, each card as two digits of rank and one of suit.

use super::board::{Board, Mention, Part, Row, offset, words};
use crate::{Card, Fault, Rank, Source, Suit};

pub(super) fn are_all(text: &str) -> bool {
    words(text).all(|word| word.bytes().all(|letter| letter.is_ascii_digit()))
}

pub(super) fn read(source: &Source) -> Result<Board<'_>, Fault> {
    let places = |word| (offset(source, word)..).zip(str::bytes(word).map(|digit| usize::from(digit - b'0')));
    let digits: Vec<(usize, usize)> = words(source.text()).flat_map(places).collect();
    let mut cards = Vec::new();
    for three in digits.chunks(3) {
        let card = match *three {
            [(_, tens), (_, units), (_, suit)] => {
                let rank = Rank::all().nth((10 * tens + units).wrapping_sub(1));
                rank.zip(Suit::ALL.get(suit.wrapping_sub(1))).map(|(rank, &suit)| Card::new(rank, suit))
            }
            _ => None,
        };
        if card.is_none() {
            let written: String = three.iter().map(|(_, digit)| digit.to_string()).collect();
            let cause = format!(
                "card {}, `{written}`, is not a rank from 01 to 13 and a suit from 1 to 4",
                cards.len() + 1
            );
            return Err(source.fault_at_byte(three[0].0, cause));
        }
        cards.push(Mention { card, is_down: false, at: three[0].0 });
    }
    Ok(Board { source, rows: vec![Row { part: Part::Bare, cards, at: 0 }], marks_by_case: false })
}
