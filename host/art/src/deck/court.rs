//! The court cards and the joker: figures of Russian folk tales, with a season to each suit.
//!
//! A figure is a bust with its origin between the eyes. It reaches 28 up and 30 to either side, and is
//! cut off 30 down, where a patterned band hides the cut.

use pasyans_rules::{Rank, Suit};

use super::{DeckStyle, svg};

/// The pen that a figure is outlined with, unless a part of it names another.
const OUTLINE: &str = r##"stroke="#33201c" stroke-width=".55""##;

/// What a figure stands in. Red suits are warm all over and black suits cool, so that a court's colour
/// is as plain as a number card's.
struct Setting {
    sky: &'static str,
    band: &'static str,
    landscape: &'static str,
}

fn setting(suit: Suit) -> Setting {
    match suit {
        Suit::Clubs => Setting { sky: "#dcedd9", band: "#17503c", landscape: drawing!("seasons/summer") },
        Suit::Diamonds => Setting { sky: "#fdebc4", band: "#b8430f", landscape: drawing!("seasons/autumn") },
        Suit::Hearts => Setting { sky: "#fde1db", band: "#a8142a", landscape: drawing!("seasons/spring") },
        Suit::Spades => Setting { sky: "#d9e6f6", band: "#1c2b5e", landscape: drawing!("seasons/winter") },
    }
}

fn figure(rank: Rank, suit: Suit) -> &'static str {
    match (rank, suit) {
        (Rank::KING, Suit::Clubs) => drawing!("courts/king-of-clubs"),
        (Rank::KING, Suit::Diamonds) => drawing!("courts/king-of-diamonds"),
        (Rank::KING, Suit::Hearts) => drawing!("courts/king-of-hearts"),
        (Rank::KING, Suit::Spades) => drawing!("courts/king-of-spades"),
        (Rank::QUEEN, Suit::Clubs) => drawing!("courts/queen-of-clubs"),
        (Rank::QUEEN, Suit::Diamonds) => drawing!("courts/queen-of-diamonds"),
        (Rank::QUEEN, Suit::Hearts) => drawing!("courts/queen-of-hearts"),
        (Rank::QUEEN, Suit::Spades) => drawing!("courts/queen-of-spades"),
        (_, Suit::Clubs) => drawing!("courts/jack-of-clubs"),
        (_, Suit::Diamonds) => drawing!("courts/jack-of-diamonds"),
        (_, Suit::Hearts) => drawing!("courts/jack-of-hearts"),
        (_, Suit::Spades) => drawing!("courts/jack-of-spades"),
    }
}

/// The picture of a Jack, a Queen or a King.
pub fn picture(rank: Rank, suit: Suit, style: DeckStyle) -> String {
    portrait(figure(rank, suit), &setting(suit), style)
}

pub fn joker(style: DeckStyle) -> String {
    let fair = Setting { sky: "#eee2f6", band: "#5c2080", landscape: drawing!("seasons/summer") };
    portrait(drawing!("courts/joker"), &fair, style)
}

/// The Queen of hearts on her own, with her origin between the eyes.
pub fn queen_of_hearts() -> String {
    outlined(figure(Rank::QUEEN, Suit::Hearts))
}

fn outlined(drawing: &str) -> String {
    format!("<g {OUTLINE}>{drawing}</g>")
}

fn portrait(figure: &str, setting: &Setting, style: DeckStyle) -> String {
    let figure = outlined(figure);
    let band = svg::tinted(setting.band, drawing!("band"));
    if style.small {
        let sky = sky("M4 128V102H22A18 18 0 0 0 40 84V54Q40 50 44 50H92Q96 50 96 54V128Z", setting);
        [sky, svg::placed(65.0, 92.0, 1.1, &figure), svg::placed(0.0, 130.5, 1.0, &band)].concat()
    } else if style.large_print {
        let sky = sky("M4 128V70H16A18 18 0 0 0 34 52V44Q34 40 38 40H92Q96 40 96 44V128Z", setting);
        [sky, svg::placed(54.0, 86.0, 1.38, &figure), svg::placed(0.0, 130.5, 1.0, &band)].concat()
    } else {
        // The sky bends round both indices.
        let sky =
            sky("M49 4H93Q96 4 96 7V91C70 91 51 110 51 136H7Q4 136 4 133V49C30 49 49 30 49 4Z", setting);
        let half =
            svg::placed(4.0, 67.0, 1.0, setting.landscape) + svg::placed(64.0, 35.2, 1.05, &figure).as_str();
        [sky, svg::both_ways(&half), svg::placed(0.0, 70.0, 1.0, &band)].concat()
    }
}

fn sky(outline: &str, setting: &Setting) -> String {
    format!(r#"<path d="{outline}" fill="{}" stroke="{}" stroke-width=".7"/>"#, setting.sky, svg::GOLD)
}
