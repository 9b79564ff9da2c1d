//! The table as a still picture.

use emath::{Pos2, Rect, Vec2, vec2};
use pasyans_rules::host::aid::{self, Caption};
use pasyans_rules::{Game, Move, Plugin};
use resvg::tiny_skia::{
    self, Color, GradientStop, Paint, Pixmap, PixmapPaint, Point, SpreadMode, Transform,
};

use crate::deck::{caption, plate};
use crate::picture::Pictures;
use crate::pixels::stretched;
use crate::{Cloth, DIMMED, Look, Picture, Scene, Viewport, arrange, rasterise_svg};

/// Where things lie in a picture of this size in pixels.
pub fn still_scene(game: &Game, look: &Look, size: [u32; 2]) -> Scene {
    let area = Rect::from_min_size(Pos2::ZERO, size.map(|side| side as f32).into());
    let (rules, opening) = (game.rules(), &game.positions()[0]);
    let places = arrange(rules, opening, look, area.size());
    Scene::new(
        rules,
        &places,
        opening,
        game.position(),
        look,
        Viewport {
            area,
            pixels_per_point: 1.0,
        },
    )
}

pub fn render(plugin: &Plugin, game: &Game, look: &Look, [width, height]: [u32; 2]) -> Pixmap {
    let mut canvas =
        Pixmap::new(width.max(1), height.max(1)).expect("the size is bounded by the caller");
    let area = Rect::from_min_size(Pos2::ZERO, vec2(width as f32, height as f32));
    paint_felt(&mut canvas, look, area);
    if let Some(cloth) = Cloth::of(look, plugin, 1.0) {
        paint_cloth(&mut canvas, cloth);
    }

    let rules = game.rules();
    let position = game.position();
    let scene = still_scene(game, look, [width, height]);
    let mut pictures = Pictures::default();
    paint_controls(&mut canvas, game, &scene);
    let mut stamp = |picture, at: Rect, is_dimmed: bool| {
        let pixels = pictures.get(picture, plugin, &scene.look, scene.card_pixels);
        if is_dimmed {
            lay(&mut canvas, &dimmed(pixels.clone()), at)
        } else {
            lay(&mut canvas, pixels, at)
        }
    };
    for (pile, view) in scene.piles().filter(|(_, view)| view.cards.is_empty()) {
        stamp(Picture::of_place(rules, position, pile), view.place, false);
    }
    for (pile, view) in scene.piles() {
        for (index, &placed) in position
            .pile(pile)
            .iter()
            .enumerate()
            .filter(|(index, _)| view.shows(*index))
        {
            stamp(
                Picture::of_card(rules, pile, placed),
                view.cards[index],
                view.is_dimmed,
            );
        }
        if let Some(badge) = Picture::of_badge(rules, position, pile) {
            stamp(badge, view.top(), false);
        }
    }
    if !look.is_ornate {
        paint_captions(&mut canvas, game, &scene);
    }
    canvas
}

fn lay(canvas: &mut Pixmap, picture: &Pixmap, at: Rect) {
    canvas.draw_pixmap(
        at.min.x as i32,
        at.min.y as i32,
        picture.as_ref(),
        &PixmapPaint::default(),
        Transform::identity(),
        None,
    );
}

fn dimmed(mut picture: Pixmap) -> Pixmap {
    for pixel in picture.data_mut().chunks_mut(4) {
        pixel[..3]
            .iter_mut()
            .for_each(|channel| *channel = (f32::from(*channel) * DIMMED) as u8);
    }
    picture
}

fn paint_controls(canvas: &mut Pixmap, game: &Game, scene: &Scene) {
    let layout = game.rules().layout();
    let mut paint = |lines: &[String], at: Rect, is_lit| {
        let svg = plate(lines, (at.size() / scene.scale).into(), is_lit);
        lay(
            canvas,
            &rasterise_svg(&svg, [at.width() as u32, at.height() as u32]),
            at,
        );
    };
    for (pile, view) in scene
        .piles()
        .filter(|(pile, _)| layout.group_of(*pile).button.is_some())
    {
        let group = layout.group_of(pile);
        paint(
            &[group
                .label
                .as_ref()
                .map_or(&*group.name, |label| label.get("en"))
                .to_owned()],
            view.place,
            game.rules()
                .check(game.position(), Move::Click(pile))
                .is_ok(),
        );
    }
    for (name, value) in game.rules().counters(game.position()) {
        if let Some(((_, at), label)) = scene
            .counters
            .iter()
            .find(|(own, _)| own == name)
            .zip(layout.counter_label(name))
        {
            paint(&[label.get("en").to_owned(), value.to_string()], *at, false);
        }
    }
}

fn paint_felt(canvas: &mut Pixmap, look: &Look, area: Rect) {
    let [lit, dim] = look
        .felt_colours()
        .map(|[red, green, blue]| Color::from_rgba8(red, green, blue, 255));
    let centre = Point::from_xy(area.center().x, area.center().y);
    let stops = vec![GradientStop::new(0.0, lit), GradientStop::new(1.0, dim)];
    let radius = area.size().length() / 2.0;
    let lamp = tiny_skia::RadialGradient::new(
        centre,
        0.0,
        centre,
        radius,
        stops,
        SpreadMode::Pad,
        Transform::identity(),
    );
    if let Some((shader, all)) = lamp.zip(tiny_skia::Rect::from_xywh(
        0.0,
        0.0,
        area.width(),
        area.height(),
    )) {
        canvas.fill_rect(
            all,
            &Paint {
                shader,
                ..Paint::default()
            },
            Transform::identity(),
            None,
        );
    }
}

fn paint_cloth(canvas: &mut Pixmap, cloth: Cloth) {
    let size = [canvas.width(), canvas.height()];
    let tile = match cloth {
        Cloth::Tile(tile, _) => tile,
        Cloth::Picture(picture) => stretched(picture, size),
    };
    for top in (0..size[1] as i32).step_by(tile.height() as usize) {
        for left in (0..size[0] as i32).step_by(tile.width() as usize) {
            canvas.draw_pixmap(
                left,
                top,
                tile.as_ref(),
                &PixmapPaint::default(),
                Transform::identity(),
                None,
            );
        }
    }
}

/// In English. A script that fails in a caption has its fault told by `check`.
fn paint_captions(canvas: &mut Pixmap, game: &Game, scene: &Scene) {
    let layout = game.rules().layout();
    for (pile, about, said) in aid::captions(game.rules(), game.position()).unwrap_or_default() {
        let index = |&rank| {
            layout
                .design()
                .indices_of(rank)
                .first()
                .map(|face| face.drawing.index.clone())
        };
        let text = match said {
            Caption::Words(text) => text.get("en").to_owned(),
            Caption::Next(ranks) => Vec::from_iter(ranks.iter().filter_map(index)).join(" "),
            Caption::Takes(cards) => {
                Vec::from_iter(cards.iter().map(|card| layout.card_name(card))).join(" ")
            }
        };
        if !text.is_empty() {
            let (svg, size) = caption(&text, scene.caption_width(about) / scene.scale);
            let (at, anchor) = scene.caption_place(pile, about);
            let at = anchor.anchor_size(at, Vec2::from(size) * scene.scale);
            lay(
                canvas,
                &rasterise_svg(&svg, [at.width() as u32, at.height() as u32]),
                at,
            );
        }
    }
}
