//! The middles of the Aces and the number cards.

use pasyans_rules::{Rank, Suit};

use super::{suit, svg};

const LEFT: f32 = 34.0;
const MIDDLE: f32 = 50.0;
const RIGHT: f32 = 66.0;
const TOP: f32 = 40.6;
const CENTRE: f32 = 70.0;
/// The inner row of the Nine and the Ten, which have four to a column.
const INNER: f32 = TOP + (CENTRE - TOP) * 2.0 / 3.0;

type Spots = &'static [(f32, f32)];

/// The pips of a Two to a Ten, in a frame that keeps the index signs from being counted with them.
pub fn field(rank: Rank, suit: Suit, ink: &str) -> String {
    let height = match rank.number() {
        ..=3 => 22.0,
        4..=6 => 19.5,
        7 | 8 => 17.5,
        _ => 16.0,
    };
    let draw = |spots: Spots| -> String {
        spots.iter().map(|&(x, y)| suit::sign(suit, x, y, height, ink)).collect()
    };
    let (paired, single) = layout(rank);
    [drawing!("pip-frame"), &svg::both_ways(&draw(paired)), &draw(single)].concat()
}

/// The pips that are repeated upside down in the lower half, and those that are not.
fn layout(rank: Rank) -> (Spots, Spots) {
    const CORNERS: Spots = &[(LEFT, TOP), (RIGHT, TOP)];
    const BETWEEN: (f32, f32) = (MIDDLE, (TOP + CENTRE) / 2.0);
    match rank.number() {
        2 => (&[(MIDDLE, TOP + 4.0)], &[]),
        3 => (&[(MIDDLE, TOP + 2.0)], &[(MIDDLE, CENTRE)]),
        4 => (CORNERS, &[]),
        5 => (CORNERS, &[(MIDDLE, CENTRE)]),
        6 => (CORNERS, &[(LEFT, CENTRE), (RIGHT, CENTRE)]),
        7 => (CORNERS, &[(LEFT, CENTRE), (RIGHT, CENTRE), BETWEEN]),
        8 => (&[(LEFT, TOP), (RIGHT, TOP), BETWEEN], &[(LEFT, CENTRE), (RIGHT, CENTRE)]),
        9 => (&[(LEFT, TOP), (RIGHT, TOP), (LEFT, INNER), (RIGHT, INNER)], &[(MIDDLE, CENTRE)]),
        _ => {
            (&[(LEFT, TOP), (RIGHT, TOP), (LEFT, INNER), (RIGHT, INNER), (MIDDLE, (TOP + INNER) / 2.0)], &[])
        }
    }
}

pub fn ace(suit: Suit, ink: &str) -> String {
    if suit == Suit::Spades {
        suit::sign(suit, MIDDLE, CENTRE, 74.0, ink) + drawing!("ace-of-spades")
    } else {
        svg::tinted(ink, drawing!("ace-wreath")) + suit::sign(suit, MIDDLE, CENTRE, 36.0, ink).as_str()
    }
}
