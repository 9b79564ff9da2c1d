//! Painting the cloth of the table.

use std::sync::Arc;

use egui::epaint::Mesh;
use egui::{Color32, ColorImage, Painter, Pos2, Rect, TextureHandle, TextureOptions, Vec2, vec2};
use pasyans_art::{Cloth, Felt, Look, Print};
use pasyans_rules::Plugin;

/// The cloths that have been drawn.
#[derive(Default)]
pub(crate) struct Cloths(Vec<Drawn>);

struct Drawn {
    felt: (Felt, Option<Print>),
    /// Whose file it is, if it is a game's.
    plugin: Option<Arc<Plugin>>,
    /// Pixels to a point of the pattern.
    density: f32,
    /// With the size of a tile, unless it covers the table.
    texture: Option<(TextureHandle, Option<Vec2>)>,
}

impl Cloths {
    /// `scale` shrinks the pattern, as for a sample. At full size, only the last cloth is kept.
    pub fn paint(
        &mut self,
        painter: &Painter,
        area: Rect,
        look: &Look,
        plugin: &Arc<Plugin>,
        scale: f32,
    ) {
        painter.add(lit(area, look));
        let felt = (look.felt, look.own_felt.clone());
        let density = scale * painter.pixels_per_point();
        self.0.retain(|drawn| {
            drawn.density == density
                && drawn
                    .plugin
                    .as_ref()
                    .is_none_or(|own| Arc::ptr_eq(own, plugin))
                && (scale < 1.0 || drawn.felt == felt)
        });
        let place = self
            .0
            .iter()
            .position(|drawn| drawn.felt == felt)
            .unwrap_or_else(|| {
                let texture = Cloth::of(look, plugin, density).map(|cloth| {
                    let (pixels, tile) = match cloth {
                        Cloth::Tile(pixels, size) => (pixels, Some(size.into())),
                        Cloth::Picture(pixels) => (pixels, None),
                    };
                    let image = ColorImage::from_rgba_premultiplied(
                        [pixels.width(), pixels.height()].map(|side| side as usize),
                        pixels.data(),
                    );
                    (
                        painter
                            .ctx()
                            .load_texture("felt", image, TextureOptions::LINEAR_REPEAT),
                        tile,
                    )
                });
                let plugin =
                    matches!(look.own_felt, Some(Print::Games(_))).then(|| Arc::clone(plugin));
                self.0.push(Drawn {
                    felt,
                    plugin,
                    density,
                    texture,
                });
                self.0.len() - 1
            });
        if let Some((texture, tile)) = &self.0[place].texture {
            let shown = match tile {
                Some(tile) => Rect::from_min_size(Pos2::ZERO, area.size() / (*tile * scale)),
                None => {
                    let shape = area.size() / texture.resolution_vec2();
                    Rect::from_center_size(Pos2::new(0.5, 0.5), shape / shape.max_elem())
                }
            };
            painter.image(texture.id(), area, shown, Color32::WHITE);
        }
    }
}

/// A cloth that is lit in the middle.
fn lit(area: Rect, look: &Look) -> Mesh {
    const CELLS: u32 = 8;
    let [lit, dim] = look
        .felt_colours()
        .map(|[red, green, blue]| Color32::from_rgb(red, green, blue));
    let mut mesh = Mesh::default();
    for (row, column) in (0..=CELLS).flat_map(|row| (0..=CELLS).map(move |column| (row, column))) {
        let point = area.lerp_inside(vec2(column as f32, row as f32) / CELLS as f32);
        mesh.colored_vertex(
            point,
            lit.lerp_to_gamma(
                dim,
                (2.0 * point.distance(area.center()) / area.size().length()).powf(1.5),
            ),
        );
        if row > 0 && column > 0 {
            let here = row * (CELLS + 1) + column;
            let above = here - CELLS - 1;
            mesh.add_triangle(here, here - 1, above);
            mesh.add_triangle(above, above - 1, here - 1);
        }
    }
    mesh
}
