//! What lies over the colours of the table.

use pasyans_pictures::Artwork;
use pasyans_rules::Plugin;
use resvg::tiny_skia::Pixmap;

use crate::look::{Felt, Look, Print};
use crate::pixels::{draw, rasterise_svg};
use crate::plugin_art::plugin_art;

pub enum Cloth {
    /// It is repeated, at this size in points.
    Tile(Pixmap, [f32; 2]),
    /// It covers the table.
    Picture(Pixmap),
}

impl Cloth {
    /// `None` for a plain felt. `scale` is in pixels to a point.
    pub fn of(look: &Look, plugin: &Plugin, scale: f32) -> Option<Cloth> {
        let side = [(Felt::TILE * scale).round() as u32; 2];
        Some(match &look.own_felt {
            Some(Print::Players(artwork, _)) => {
                let picture = Pixmap::decode_png(artwork.get(Artwork::FELT)?).ok()?;
                match [picture.width(), picture.height()] {
                    size if size.iter().all(|&side| side <= Artwork::LARGEST_TILE) => {
                        Cloth::Tile(picture, size.map(|side| side as f32))
                    }
                    _ => Cloth::Picture(picture),
                }
            }
            Some(Print::Games(file)) => {
                Cloth::Tile(draw(&plugin_art(plugin, file).ok()?, side), [Felt::TILE; 2])
            }
            None => Cloth::Tile(rasterise_svg(&look.felt.pattern()?, side), [Felt::TILE; 2]),
        })
    }
}
