//! What a picture shows, by its name.

use pasyans_sdk::{Card, Rank, Suit};

use crate::paths::{file_of, is_picture, is_vector, stem_of};

pub const KPAT_INDEX: &str = "index.desktop";
pub(super) const PYSOL_CONFIG: &str = "config.txt";

const SUITS: [(Suit, &str); 4] = [
    (Suit::Clubs, "clubs"),
    (Suit::Diamonds, "diamonds"),
    (Suit::Hearts, "hearts"),
    (Suit::Spades, "spades"),
];
const RANKS: [&str; 13] = [
    "ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen",
    "king",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Subject {
    Card(Card),
    /// A rank above the King, as tarot packs have.
    BeyondKing,
    Joker,
    Back,
}

/// Whether a set of faces may need this file of its folder.
pub fn is_of_a_set(path: &str) -> bool {
    let is_description = [KPAT_INDEX, PYSOL_CONFIG]
        .iter()
        .any(|name| file_of(path).eq_ignore_ascii_case(name));
    is_description || is_vector(path) || subject_of(path).is_some()
}

pub fn is_one_card(path: &str) -> bool {
    subject_of(path).is_some()
}

/// `QH`, `12h`, `queen_of_hearts` and `cardHeartsQ` are all one card.
pub(super) fn subject_of(path: &str) -> Option<Subject> {
    if !is_picture(path) {
        return None;
    }
    let stem = stem_of(path)
        .to_lowercase()
        .replace("card", "")
        .replace("of", "");
    let stem = stem.replace(|letter: char| !letter.is_alphanumeric(), "");
    if stem.contains("joker") || stem == "01z" {
        return Some(Subject::Joker);
    }
    if stem.contains("back") && !stem.contains("background") {
        return Some(Subject::Back);
    }
    SUITS.into_iter().find_map(|(suit, plural)| {
        let words = [plural, &plural[..plural.len() - 1], &plural[..1]];
        let mut rests = words
            .into_iter()
            .flat_map(|word| [stem.strip_prefix(word), stem.strip_suffix(word)])
            .flatten();
        rests.find_map(|rest| card_of(rest, suit))
    })
}

fn card_of(rank: &str, suit: Suit) -> Option<Subject> {
    let by_word = RANKS
        .iter()
        .zip(1..)
        .find(|(word, _)| **word == rank)
        .map(|(_, number)| number);
    let rank = match by_word.or(rank.parse().ok()) {
        Some(14) => return Some(Subject::BeyondKing),
        Some(number) => Rank::new(number)?,
        None if rank.is_ascii() => rank.parse().ok()?,
        None => return None,
    };
    Some(Subject::Card(Card::new(rank, suit)))
}

/// The id of a card's element in a deck of KPat's.
pub(super) fn kpat_id(rank: Rank, suit: Suit) -> String {
    let suit = SUITS[suit as usize].1.trim_end_matches('s');
    match rank.number() {
        court @ 11.. => format!("{}_{suit}", RANKS[usize::from(court) - 1]),
        number => format!("{number}_{suit}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_card_goes_by_the_names_that_sets_give_it() {
        for (card, names) in [
            (
                "QH",
                "QH.png 12h.gif queen_of_hearts.svg cardHeartsQ.PNG hearts-12.jpg set/Queen-Heart.png",
            ),
            ("AC", "01c.gif 1_club.svg ace_of_clubs.png c1.bmp ac.png"),
            ("TS", "10S.png TS.svg ten-of-spades.png spade_10.png"),
        ] {
            for name in names.split(' ') {
                assert_eq!(
                    subject_of(name),
                    Some(Subject::Card(card.parse().unwrap())),
                    "{name}"
                );
            }
        }
        for name in "shade.gif shadow01.gif l01.gif 11.png QH.txt __MACOSX/._QH.png king_of_hearts2.png background.png".split(' ') {
            assert_eq!(subject_of(name), None, "{name}");
        }
    }
}
