//! A small picture of a game's opening, on which the piles bear the letters of their groups.

use std::sync::Arc;

use egui::{
    Align2, Color32, FontId, Image, Rect, Role, Sense, Stroke, TextureHandle, Ui, WidgetInfo, vec2,
};
use pasyans_app::say;
use pasyans_app::words::capitalised;
use pasyans_art::{Look, Scene, render, still_scene};
use pasyans_rules::{Game, Start};

use crate::context::ViewContext;
use crate::fonts::bold_family;
use crate::textures::upload;
use crate::theme::GOLD;

/// Of a larger group only the first pile in each row is marked, so that its cards still show.
const MOST_MARKED: usize = 13;
const SHAPE: f32 = 0.62;
const MOST_WIDTH: f32 = 420.0;
/// The picture is drawn anew only when its width has changed by this much.
const WIDTH_STEP: f32 = 20.0;

#[derive(Default)]
pub(crate) struct LabelledTable {
    drawn: Option<(Look, [u32; 2], TextureHandle, Scene)>,
}

impl LabelledTable {
    pub fn show(&mut self, ui: &mut Ui, cx: &ViewContext) {
        let rules = cx.state.game().rules();
        let look = Look {
            is_ornate: true,
            is_as_written: true,
            ..cx.state.look()
        };
        let width = ((ui.available_width().min(MOST_WIDTH) / WIDTH_STEP).floor() * WIDTH_STEP)
            .max(WIDTH_STEP);
        let size = vec2(width, (width * SHAPE).floor());
        let pixels = [size.x, size.y].map(|side| (side * ui.pixels_per_point()) as u32);
        if !self
            .drawn
            .as_ref()
            .is_some_and(|(old_look, old_pixels, ..)| *old_look == look && *old_pixels == pixels)
        {
            let Ok(game) = Game::new(Arc::clone(rules), Start::Deal(1)) else {
                return;
            };
            let picture = render(&cx.state.session().plugin, &game, &look, pixels);
            let scene = still_scene(&game, &look, pixels);
            self.drawn = Some((look, pixels, upload(ui, pixels, picture.data()), scene));
        }
        let Some((.., texture, scene)) = &self.drawn else {
            return;
        };
        let (area, response) = ui.allocate_exact_size(size, Sense::hover());
        Image::new((texture.id(), size))
            .corner_radius(6)
            .paint_at(ui, area);
        let mut legend = Vec::new();
        // Numbers would be taken for those of the piles, which the rules go by.
        let letters = cx.words.get("group-letters");
        for (group, letter) in rules
            .layout()
            .groups()
            .iter()
            .filter(|group| group.piles().next().is_some())
            .zip(letters.chars().cycle())
        {
            let mut places: Vec<Rect> = group
                .piles()
                .map(|pile| scene.pile(pile).place / ui.pixels_per_point())
                .collect();
            if group
                .piles()
                .any(|pile| rules.layout().pile(pile).layer.is_some())
            {
                places.truncate(1);
            } else if places.len() > MOST_MARKED {
                places.dedup_by_key(|place| place.top() as i32);
            }
            for place in places {
                let at = area.min + place.center().to_vec2();
                let radius = (0.42 * place.width()).clamp(5.5, 9.0);
                ui.painter()
                    .circle(at, radius, GOLD, Stroke::new(1.0, Color32::BLACK));
                ui.painter().text(
                    at,
                    Align2::CENTER_CENTER,
                    letter,
                    FontId::new(1.6 * radius, bold_family()),
                    Color32::BLACK,
                );
            }
            let name = group
                .piles()
                .take(1)
                .map(|pile| capitalised(&cx.words.group_name(rules.layout(), pile)));
            legend
                .extend(name.map(|name| format!("{letter})\u{a0}{}", name.replace(' ', "\u{a0}"))));
        }
        response.widget_info(|| {
            WidgetInfo::labeled(
                Role::Image,
                true,
                say!(cx.words, "rules-picture", piles = legend.join(", ")),
            )
        });
        ui.small(legend.join("  ·  "));
    }
}
