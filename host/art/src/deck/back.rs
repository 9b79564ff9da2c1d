//! The backs of the cards.

use super::{CARD_WIDTH, svg};

const WHITE_BORDER: f32 = 3.4;

/// The colour of the backs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Back {
    #[default]
    Blue,
    Red,
    Black,
}

/// The back of a card: flowers, berries and curling grass, as on painted woodware.
pub fn back(back: Back) -> String {
    svg::overlay(&printed(back))
}

/// The same as a fragment, for use inside another picture.
pub fn printed(back: Back) -> String {
    let (ground, berries) = match back {
        Back::Blue => ("#1b3f8f", "#bfe0ff"),
        Back::Red => ("#a5162a", "#fff1d0"),
        Back::Black => ("#1b1719", "#e5392e"),
    };
    let quarter = drawing!("back-quarter");
    let half = format!(r#"{quarter}<g transform="matrix(-1 0 0 1 {CARD_WIDTH} 0)">{quarter}</g>"#);
    let ornament = svg::both_ways(&half) + drawing!("back-rosette");
    let ground = svg::card_shape(WHITE_BORDER, &format!(r#"fill="{ground}""#));
    [svg::blank_card(), ground, svg::tinted(berries, &ornament)].concat()
}
