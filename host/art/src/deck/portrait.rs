//! The courts that are drawn as the upper half of a two-headed figure, each in a file of its own.

use pasyans_pictures::Artwork;
use pasyans_rules::{Card, Rank, Suit};

use super::{DeckStyle, Faces, suit, svg};

fn file_of(card: Card) -> Option<String> {
    let Some((rank, suit)) = card.rank().zip(card.suit()) else {
        return Some("joker.svg".to_owned());
    };
    let rank = match rank {
        Rank::JACK => "jack",
        Rank::QUEEN => "queen",
        Rank::KING => "king",
        _ => return None,
    };
    let suit = match suit {
        Suit::Clubs => "clubs",
        Suit::Diamonds => "diamonds",
        Suit::Hearts => "hearts",
        Suit::Spades => "spades",
    };
    Some(format!("{rank}-of-{suit}.svg"))
}

/// `None` for a card that is no court.
pub fn picture(card: Card, style: DeckStyle, courts: &Artwork) -> Option<String> {
    let file = str::from_utf8(courts.get(&file_of(card)?)?).ok()?;
    let half = file.replacen(
        "<svg ",
        r#"<svg width="60" height="63" stroke-linecap="butt" stroke-linejoin="miter" "#,
        1,
    );
    Some(match style {
        DeckStyle { is_tall: true, .. } => svg::placed(9.0, 72.6, 1.45, &half),
        DeckStyle { small: true, .. } => svg::placed(24.0, 60.4, 1.2, &half),
        DeckStyle {
            large_print: true, ..
        } => svg::placed(10.0, 46.5, 1.42, &half),
        _ => {
            let sign = card
                .suit()
                .map(|own| suit::sign(own, 27.6, 15.0, 11.5, suit::ink(own, style)));
            let line = if style.faces == Faces::Satin {
                "#8a6a3c"
            } else {
                "#23305e"
            };
            // The halves overlap a little, or the paper would show between them.
            let half = svg::placed(20.0, 7.15, 1.0, &half) + sign.unwrap_or_default().as_str();
            svg::both_ways(&half) + format!(r#"<rect x="20" y="7" width="60" height="126" rx="1.2" fill="none" stroke="{line}" stroke-width=".55"/>"#).as_str()
        }
    })
}
