//! The middles of the Aces and the number cards.

use pasyans_rules::{Rank, Suit};

use super::face_set::toned;
use super::ornament::mirrored;
use super::{Faces, suit, svg};

const LEFT: f32 = 34.0;
const MIDDLE: f32 = 50.0;
const RIGHT: f32 = 66.0;
const TOP: f32 = 40.6;
const CENTRE: f32 = 70.0;
/// The inner row of the Nine and the Ten, which have four to a column.
const INNER: f32 = TOP + (CENTRE - TOP) * 2.0 / 3.0;

type Spots = &'static [(f32, f32)];

/// The pips of a Two to a Ten.
pub fn field(rank: Rank, suit: Suit, ink: &str, faces: Faces) -> String {
    let (framed, free) = heights(rank.number());
    // Pips with no frame spread out, as far as they can without showing in a fan downwards.
    let (height, [wider, taller]) = match faces {
        Faces::Classic | Faces::English | Faces::Satin => {
            (free, [1.08, (CENTRE - 27.0 - free / 2.0) / (CENTRE - TOP)])
        }
        _ => (framed, [1.0, 1.0]),
    };
    let pip = |&(x, y): &(f32, f32)| {
        suit::sign(
            suit,
            MIDDLE + (x - MIDDLE) * wider,
            CENTRE + (y - CENTRE) * taller,
            height,
            ink,
        )
    };
    let draw = |spots: Spots| -> String { spots.iter().map(pip).collect() };
    let (paired, single) = layout(rank.number());
    [frame(faces), svg::both_ways(&draw(paired)), draw(single)].concat()
}

/// Of a pip in a frame, and of one with none.
fn heights(count: u8) -> (f32, f32) {
    match count {
        ..=3 => (22.0, 25.0),
        4..=6 => (19.5, 25.0),
        7 | 8 => (17.5, 22.0),
        _ => (16.0, 19.0),
    }
}

/// The middles of so many pips in a frame, and their height.
pub fn spots(count: u8) -> (Vec<[f32; 2]>, f32) {
    let (paired, single) = layout(count);
    let opposite = paired
        .iter()
        .map(|&(x, y)| [2.0 * MIDDLE - x, 2.0 * CENTRE - y]);
    let spots = paired
        .iter()
        .chain(single)
        .map(|&(x, y)| [x, y])
        .chain(opposite);
    (spots.collect(), heights(count).0)
}

/// It keeps the index signs from being counted with the pips.
pub fn frame(faces: Faces) -> String {
    match faces {
        Faces::Folk => drawing!("pip-frame").to_owned(),
        Faces::Classic | Faces::English | Faces::Satin => String::new(),
        Faces::Antique => svg::both_ways(drawing!("faces/antique-frame")) + scrollwork().as_str(),
        Faces::Night => svg::both_ways(drawing!("faces/night-frame")),
    }
}

/// For the two corners that have no index.
fn scrollwork() -> String {
    let upright = mirrored(&svg::transformed(
        "rotate(45)",
        drawing!("faces/antique-scroll"),
    ));
    svg::both_ways(&svg::transformed(
        "translate(92.6 7.4) rotate(45)",
        &upright,
    ))
}

/// The pips that are repeated upside down in the lower half, and those that are not.
fn layout(count: u8) -> (Spots, Spots) {
    const CORNERS: Spots = &[(LEFT, TOP), (RIGHT, TOP)];
    const BETWEEN: (f32, f32) = (MIDDLE, (TOP + CENTRE) / 2.0);
    match count {
        2 => (&[(MIDDLE, TOP + 4.0)], &[]),
        3 => (&[(MIDDLE, TOP + 2.0)], &[(MIDDLE, CENTRE)]),
        4 => (CORNERS, &[]),
        5 => (CORNERS, &[(MIDDLE, CENTRE)]),
        6 => (CORNERS, &[(LEFT, CENTRE), (RIGHT, CENTRE)]),
        7 => (CORNERS, &[(LEFT, CENTRE), (RIGHT, CENTRE), BETWEEN]),
        8 => (
            &[(LEFT, TOP), (RIGHT, TOP), BETWEEN],
            &[(LEFT, CENTRE), (RIGHT, CENTRE)],
        ),
        9 => (
            &[(LEFT, TOP), (RIGHT, TOP), (LEFT, INNER), (RIGHT, INNER)],
            &[(MIDDLE, CENTRE)],
        ),
        _ => (
            &[
                (LEFT, TOP),
                (RIGHT, TOP),
                (LEFT, INNER),
                (RIGHT, INNER),
                (MIDDLE, (TOP + INNER) / 2.0),
            ],
            &[],
        ),
    }
}

pub fn ace(suit: Suit, ink: &str, faces: Faces) -> String {
    let sign = |height| suit::sign(suit, MIDDLE, CENTRE, height, ink);
    let wreathed = |ground: &str| {
        let disc = format!(
            r#"<circle cx="50" cy="70" r="25.6" fill="{ground}" stroke="{}"/>"#,
            svg::GOLD
        );
        svg::tinted(ink, &toned(&(disc + drawing!("ace-wreath")), faces)) + sign(36.0).as_str()
    };
    let emblem = match (faces, suit) {
        // The great spade would glare, and its gold work be lost on it.
        (Faces::Night, _) => wreathed("#1c2231"),
        (_, Suit::Spades) => sign(74.0) + toned(drawing!("ace-of-spades"), faces).as_str(),
        (Faces::Classic | Faces::English | Faces::Satin, _) => sign(46.0),
        _ => wreathed("#fbf3de"),
    };
    if faces == Faces::Antique {
        emblem + scrollwork().as_str()
    } else {
        emblem
    }
}
