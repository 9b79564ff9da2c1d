//! The faces of the cards: an index in the corner, and the picture that goes with it.

use pasyans_rules::{Card, Rank, Suit};

use super::{CARD_WIDTH, DeckStyle, court, glyph, pips, suit, svg};

/// The joker belongs to neither colour.
const JOKER_INK: &str = "#7a2a9c";

/// Where the rank and its two suit signs stand. One sign is read in a fan downwards, the other in a fan
/// to the right.
struct IndexLayout {
    margin: f32,
    rank_height: f32,
    /// The middle of a one-letter rank, and of the sign under it.
    column: f32,
    row: f32,
    beside_x: f32,
    beside_height: f32,
    under_y: f32,
    under_height: f32,
}

const ORDINARY_INDEX: IndexLayout = IndexLayout {
    margin: 4.0,
    rank_height: 21.0,
    column: 13.5,
    row: 14.6,
    beside_x: 34.6,
    beside_height: 18.5,
    under_y: 35.5,
    under_height: 14.0,
};

const LARGE_INDEX: IndexLayout = IndexLayout {
    margin: 4.0,
    rank_height: 31.0,
    column: 19.0,
    row: 20.2,
    beside_x: 56.5,
    beside_height: 30.0,
    under_y: 52.0,
    under_height: 22.0,
};

const SMALL_CARD_INDEX: IndexLayout = IndexLayout {
    margin: 4.0,
    rank_height: 40.0,
    column: 22.0,
    row: 25.0,
    beside_x: 76.0,
    beside_height: 36.0,
    under_y: 83.0,
    under_height: 28.0,
};

/// The face of `card`.
pub fn face(card: Card, style: DeckStyle) -> String {
    let layout = style.by_print(&ORDINARY_INDEX, &LARGE_INDEX, &SMALL_CARD_INDEX);
    let (picture, index) = match card.rank().zip(card.suit()) {
        Some((rank, suit)) => (picture(rank, suit, style), index(rank, suit, style, layout)),
        None => (court::joker(style), joker_index(layout)),
    };
    let indices = if style.large_print || style.small { index } else { svg::both_ways(&index) };
    svg::card(&(picture + indices.as_str()))
}

fn picture(rank: Rank, suit: Suit, style: DeckStyle) -> String {
    let ink = suit::ink(suit, style);
    match rank {
        Rank::JACK | Rank::QUEEN | Rank::KING => court::picture(rank, suit, style),
        _ if style.small => suit::sign(suit, 50.0, 99.0, 66.0, ink),
        _ if style.large_print => suit::sign(suit, 57.0, 99.0, 62.0, ink),
        Rank::ACE => pips::ace(suit, ink),
        _ => pips::field(rank, suit, ink),
    }
}

fn index(rank: Rank, suit: Suit, style: DeckStyle, layout: &IndexLayout) -> String {
    let (name, ink) = (glyph::rank_name(rank, style), suit::ink(suit, style));
    // Only the ten is too wide for the column; it pushes its neighbour along.
    let half_width = (glyph::width(&name, layout.rank_height) / 2.0).max(layout.column - layout.margin);
    let rank_x = layout.margin + half_width;
    let beside_x = layout.beside_x.max(rank_x + half_width + 0.65 * layout.beside_height);
    let beside_x = beside_x.min(CARD_WIDTH - 0.55 * layout.beside_height);
    // Half of a small card's big sign shows in a fan to the right, and tells its suit.
    let has_sign_under = !style.small || rank >= Rank::JACK;
    [
        glyph::lettering(&name, rank_x, layout.row, layout.rank_height, ink),
        suit::sign(suit, beside_x, layout.row, layout.beside_height, ink),
        if has_sign_under {
            suit::sign(suit, layout.column, layout.under_y, layout.under_height, ink)
        } else {
            String::new()
        },
    ]
    .concat()
}

fn joker_index(layout: &IndexLayout) -> String {
    svg::placed(layout.column + 2.0, layout.row, layout.rank_height / 20.0, &star(JOKER_INK))
}

/// The joker's sign, 20 tall and centred on the origin.
pub fn star(ink: &str) -> String {
    format!(
        r#"<path fill="{ink}"
        d="M0-10L2.9-3.3 10.2-2.6 4.7 2.3 6.3 9.4 0 5.7-6.3 9.4-4.7 2.3-10.2-2.6-2.9-3.3Z"/>"#
    )
}
