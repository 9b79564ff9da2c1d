//! How the table is dressed.

use std::sync::Arc;

use pasyans_pictures::Artwork;
use pasyans_rules::host::Appearance;
use pasyans_rules::{Fault, Layout, Plugin};
use serde::de::DeserializeOwned;
use serde::de::value::{Error, StrDeserializer};
use serde::{Deserialize, Serialize};

use crate::deck::{Back, DeckStyle, cloth};
use crate::pixels::mean_colour;

/// The cloth on the table. Settings keep it, like a back and a set of faces, by its name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Felt {
    #[default]
    Green,
    Blue,
    Wine,
    Slate,
    /// With a damask.
    Teal,
    /// With a fine lattice.
    Plum,
    /// Bare wood.
    Walnut,
    /// With small stars.
    Midnight,
}

impl Felt {
    /// The side of a pattern's tile, in points.
    pub const TILE: f32 = cloth::TILE;

    /// Its colour under the lamp, and in the corners.
    pub fn colours(self) -> [[u8; 3]; 2] {
        match self {
            Felt::Green => [[38, 128, 82], [17, 82, 52]],
            Felt::Blue => [[48, 104, 150], [22, 58, 96]],
            Felt::Wine => [[128, 48, 62], [76, 22, 36]],
            Felt::Slate => [[84, 94, 104], [42, 48, 56]],
            Felt::Teal => [[24, 112, 116], [10, 66, 74]],
            Felt::Plum => [[98, 54, 108], [54, 26, 66]],
            Felt::Walnut => [[120, 78, 48], [70, 41, 25]],
            Felt::Midnight => [[36, 50, 98], [13, 19, 46]],
        }
    }

    /// A seamless square of SVG with a transparent ground, to repeat over the colours.
    pub fn pattern(self) -> Option<String> {
        match self {
            Felt::Green | Felt::Blue | Felt::Wine | Felt::Slate => None,
            Felt::Teal => Some(cloth::damask()),
            Felt::Plum => Some(cloth::lattice()),
            Felt::Walnut => Some(cloth::wood_grain()),
            Felt::Midnight => Some(cloth::stars()),
        }
    }
}

/// The player's choices of how the table looks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub deck: DeckStyle,
    pub back: Back,
    pub felt: Felt,
    /// Left and right change places, for left-handed players.
    pub mirrored: bool,
    /// Keeps the usual faces however small the cards are, as for a thumbnail.
    pub is_ornate: bool,
    /// Keeps the places of the manifest, whatever the shape of the table.
    pub is_as_written: bool,
    /// On an upright screen, the stock stands at the foot of the table.
    pub has_low_stock: bool,
    /// The courts of `deck`, for the faces that keep theirs apart. Until they have come, the usual ones stand in.
    pub courts: Option<Arc<Artwork>>,
    /// These take the place of the faces, the back and the felt above.
    pub own_faces: Option<Arc<Artwork>>,
    pub own_back: Option<Print>,
    pub own_felt: Option<Print>,
}

/// A back or a felt that is not built in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Print {
    /// With the mean colour of a felt.
    Players(Arc<Artwork>, Option<[u8; 3]>),
    /// A file of the plugin's.
    Games(String),
}

impl Print {
    pub fn of(artwork: Arc<Artwork>) -> Print {
        let colour = artwork.get(Artwork::FELT).and_then(mean_colour);
        Print::Players(artwork, colour)
    }
}

fn named<T: DeserializeOwned>(name: &str) -> Result<T, Error> {
    T::deserialize(StrDeserializer::new(name))
}

impl Look {
    /// Takes the game's felt and back, in place of those that are still the first ones.
    pub fn suggested_by(mut self, layout: &Layout) -> Look {
        fn follow<T: DeserializeOwned + Default + PartialEq>(
            suggestion: &Option<String>,
            usual: &mut T,
            own: &mut Option<Print>,
        ) {
            match suggestion {
                Some(_) if *usual != T::default() || own.is_some() => {}
                Some(name) if Appearance::is_file(name) => *own = Some(Print::Games(name.clone())),
                Some(name) => *usual = named(name).unwrap_or_default(),
                None => {}
            }
        }
        follow(
            &layout.appearance().felt,
            &mut self.felt,
            &mut self.own_felt,
        );
        follow(
            &layout.appearance().back,
            &mut self.back,
            &mut self.own_back,
        );
        self
    }

    /// The felt's colour under the lamp, and in the corners.
    pub fn felt_colours(&self) -> [[u8; 3]; 2] {
        match self.own_felt {
            Some(Print::Players(_, Some(mean))) => [mean, mean.map(|channel| channel / 5 * 3)],
            _ => self.felt.colours(),
        }
    }
}

/// Whether the felt and the back that a game suggests by name are known.
pub(crate) fn check_suggestions(plugin: &Plugin) -> Result<(), Fault> {
    let layout = plugin.default_layout()?;
    let name = |name: &Option<String>| name.clone().filter(|name| !Appearance::is_file(name));
    let felt = name(&layout.appearance().felt).and_then(|name| named::<Felt>(&name).err());
    let back = name(&layout.appearance().back).and_then(|name| named::<Back>(&name).err());
    match felt
        .map(|error| ("felt", error))
        .or(back.map(|error| ("back", error)))
    {
        Some((key, error)) => Err(plugin.fault_at_key(
            &[key],
            format!(
                "{}, or an SVG file",
                error.to_string().replace("variant", key)
            ),
        )),
        None => Ok(()),
    }
}
