//! Small pictures of games and deals, which are asked for as they scroll into view.

use std::collections::HashMap;

use egui::{Align2, Color32, Context, CornerRadius, FontId, Image, Rect, TextureHandle, Ui};
use pasyans_app::{Action, Make, Pictured, Thumbnail, look_of};

use crate::context::ViewContext;
use crate::textures::upload;
use crate::theme::GOLD;

/// Pictures that have scrolled away are dropped once there are this many.
const MOST_KEPT: usize = 200;

enum Drawn {
    Picture(TextureHandle),
    Broken,
}

#[derive(Default)]
pub(crate) struct Thumbnails(HashMap<Pictured, Drawn>);

impl Thumbnails {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn insert(&mut self, egui: &Context, subject: Pictured, picture: Option<Thumbnail>) {
        if self.0.len() > MOST_KEPT {
            self.clear();
        }
        let drawn = match picture {
            Some(Thumbnail { size, pixels }) => Drawn::Picture(upload(egui, size, &pixels.0)),
            None => Drawn::Broken,
        };
        self.0.insert(subject, drawn);
    }

    /// Paints the top of a tile, and says whether the game is sound as far as is known.
    pub fn paint(
        &self,
        ui: &Ui,
        subject: Pictured,
        make: Make,
        area: Rect,
        cx: &ViewContext,
    ) -> bool {
        let [red, green, blue] = look_of(cx.state.settings()).felt_colours()[1];
        let top_corners = CornerRadius {
            nw: 8,
            ne: 8,
            sw: 0,
            se: 0,
        };
        ui.painter()
            .rect_filled(area, top_corners, Color32::from_rgb(red, green, blue));
        let pixels =
            [area.width(), area.height()].map(|side| (side * ui.pixels_per_point()) as u32);
        match self.get(subject, make, pixels, cx) {
            None => {}
            Some(Drawn::Picture(texture)) => {
                Image::new((texture.id(), area.size()))
                    .corner_radius(top_corners)
                    .paint_at(ui, area);
            }
            Some(Drawn::Broken) => {
                ui.painter().text(
                    area.center(),
                    Align2::CENTER_CENTER,
                    "⚠",
                    FontId::proportional(48.0),
                    GOLD,
                );
                return false;
            }
        }
        true
    }

    /// `None` until it is ready. A compiled game has none, since merely browsing should not start wasmtime.
    fn get(
        &self,
        subject: Pictured,
        make: Make,
        size: [u32; 2],
        cx: &ViewContext,
    ) -> Option<&Drawn> {
        match (make, self.0.get(&subject)) {
            (Make::Broken, _) => Some(&Drawn::Broken),
            (Make::Scripted, None) if !cx.state.catalogue.is_drawing() => {
                cx.send(Action::WantThumbnail { subject, size });
                None
            }
            (_, drawn) => drawn,
        }
    }
}
