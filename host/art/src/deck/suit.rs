//! The four suit signs and their inks.

use pasyans_rules::Suit;

use super::{DeckStyle, Faces};

/// The height of the outlines below, which are centred on the origin.
const OUTLINE_HEIGHT: f32 = 20.0;

/// The extra inks keep the warmth and the lightness of their pair, because most games build by colour.
/// Clubs are blue since a dark green looks like red to many colour-blind players.
pub fn ink(suit: Suit, style: DeckStyle) -> &'static str {
    let [red, black, hearts, diamonds, clubs] = match style.faces {
        Faces::Folk | Faces::Classic | Faces::English | Faces::Satin => {
            ["#d3142a", "#16151a", "#e8223e", "#e07400", "#0c2a96"]
        }
        Faces::Antique => ["#b5362a", "#281d18", "#bd3640", "#b3620c", "#1a3068"],
        Faces::Night => ["#ff6670", "#e2e7f2", "#ff5c78", "#ee8722", "#a4dcff"],
    };
    match (suit, style.four_colour) {
        (Suit::Hearts | Suit::Diamonds, false) => red,
        (Suit::Hearts, true) => hearts,
        (Suit::Diamonds, true) => diamonds,
        (Suit::Clubs, true) => clubs,
        (Suit::Clubs, false) | (Suit::Spades, _) => black,
    }
}

/// The sign of `suit`, `height` tall and centred on `(x, y)`.
pub fn sign(suit: Suit, x: f32, y: f32, height: f32, ink: &str) -> String {
    let outline = outline(suit);
    let scale = height / OUTLINE_HEIGHT;
    format!(r#"<path transform="translate({x} {y}) scale({scale})" fill="{ink}" d="{outline}"/>"#)
}

/// The club's leaves are deeply parted and the spade is sharp, so that the two differ even when tiny.
fn outline(suit: Suit) -> &'static str {
    match suit {
        Suit::Clubs => {
            "M-1.2 .2C-1.4-1.2-2.2-1.9-3.1-2.8A4.25 4.25 0 1 1 3.1-2.8C2.2-1.9 1.4-1.2 1.2 .2\
             C2.2 .2 2.7-.5 3.6-1A4.25 4.25 0 1 1 2.5 5.4Q1.8 4.2 .9 3.6Q1 8 3.8 10H-3.8Q-1 8-.9 3.6\
             Q-1.8 4.2-2.5 5.4A4.25 4.25 0 1 1-3.6-1C-2.7-.5-2.2 .2-1.2 .2Z"
        }
        Suit::Diamonds => "M0-10.4Q3.7-4.7 8.4 0Q3.7 4.7 0 10.4Q-3.7 4.7-8.4 0Q-3.7-4.7 0-10.4Z",
        Suit::Hearts => {
            "M0 10C-2.6 5.2-9.4 1-9.4-4.3C-9.4-10.4-1.6-11.4 0-4.8C1.6-11.4 9.4-10.4 9.4-4.3\
             C9.4 1 2.6 5.2 0 10Z"
        }
        Suit::Spades => {
            "M0-10.3C2.6-5.6 8.7-2.4 8.7 2.4C8.7 7 3 7.9 .9 4.2Q1.2 8.2 3.8 10H-3.8Q-1.2 8.2-.9 4.2\
             C-3 7.9-8.7 7-8.7 2.4C-8.7-2.4-2.6-5.6 0-10.3Z"
        }
    }
}
