//! The counter laid over the stock.

use super::{CARD_WIDTH, DeckStyle, glyph, svg};

const MIDDLE_Y: f32 = 119.0;
const PILL_HEIGHT: f32 = 28.0;
const TEXT_HEIGHT: f32 = 18.0;
const PADDING: f32 = 8.0;
const WIDEST_PILL: f32 = 94.0;
/// The space between the count of cards and the redeals.
const GAP: f32 = 8.0;

/// How many more times the stock can be dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Redeals {
    /// The game has no redeals.
    None,
    Left(u32),
    Unlimited,
}

/// A transparent card with a pill near its foot: the cards left in white, the redeals in gold.
pub fn stock_badge(cards: usize, redeals: Redeals, style: DeckStyle) -> String {
    let cards = cards.to_string();
    let redeals = match redeals {
        Redeals::None => None,
        Redeals::Left(count) => Some(format!("{}{count}", glyph::REDEAL)),
        Redeals::Unlimited => Some(format!("{}∞", glyph::REDEAL)),
    };
    let cards_width = glyph::width(&cards, TEXT_HEIGHT);
    let redeals_width = redeals
        .as_ref()
        .map_or(0.0, |text| glyph::width(text, TEXT_HEIGHT));
    let text_width = cards_width
        + if redeals.is_some() {
            GAP + redeals_width
        } else {
            0.0
        };
    let width = (text_width + 2.0 * PADDING).max(PILL_HEIGHT);

    let left = -width / 2.0;
    let radius = PILL_HEIGHT / 2.0;
    let mut pill = format!(
        r##"<rect x="{left}" y="-{radius}" width="{width}" height="{PILL_HEIGHT}" rx="{radius}"
        fill="#15141a" stroke="#fff" stroke-width="1.2"/>"##
    );
    pill += &glyph::lettering(
        &cards,
        (cards_width - text_width) / 2.0,
        0.0,
        TEXT_HEIGHT,
        "#fff",
    );
    if let Some(text) = redeals {
        pill += &glyph::lettering(
            &text,
            (text_width - redeals_width) / 2.0,
            0.0,
            TEXT_HEIGHT,
            "#ffd465",
        );
    }
    let pill = svg::placed(
        CARD_WIDTH / 2.0,
        MIDDLE_Y,
        (WIDEST_PILL / width).min(1.0),
        &pill,
    );
    svg::overlay(&style.flattened(MIDDLE_Y, &pill))
}
