//! How the table is dressed.

use crate::deck::{Back, DeckStyle};

/// The cloth on the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Felt {
    #[default]
    Green,
    Blue,
    Wine,
    Slate,
}

impl Felt {
    /// Its colour under the lamp, and in the corners.
    pub fn colours(self) -> [[u8; 3]; 2] {
        match self {
            Felt::Green => [[38, 128, 82], [17, 82, 52]],
            Felt::Blue => [[48, 104, 150], [22, 58, 96]],
            Felt::Wine => [[128, 48, 62], [76, 22, 36]],
            Felt::Slate => [[84, 94, 104], [42, 48, 56]],
        }
    }
}

/// The player's choices of how the table looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub deck: DeckStyle,
    pub back: Back,
    pub felt: Felt,
    /// Left and right change places, for left-handed players.
    pub mirrored: bool,
    /// Keeps the usual faces however small the cards are, as for a thumbnail.
    pub is_ornate: bool,
}
