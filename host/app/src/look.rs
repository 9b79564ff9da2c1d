//! What the settings ask of the art.

use pasyans_art::deck::{self, DeckStyle};
use pasyans_art::{self as art, Look};

use crate::settings::{Back, Felt, Settings};

pub fn look_of(settings: &Settings) -> Look {
    let Settings { large_print, four_colour, russian_indices, mirrored, .. } = *settings;
    let back = match settings.back {
        Back::Blue => deck::Back::Blue,
        Back::Red => deck::Back::Red,
        Back::Black => deck::Back::Black,
    };
    let felt = match settings.felt {
        Felt::Green => art::Felt::Green,
        Felt::Blue => art::Felt::Blue,
        Felt::Wine => art::Felt::Wine,
        Felt::Slate => art::Felt::Slate,
    };
    let deck = DeckStyle { large_print, four_colour, russian_indices, ..DeckStyle::default() };
    Look { deck, back, felt, mirrored, ..Look::default() }
}
