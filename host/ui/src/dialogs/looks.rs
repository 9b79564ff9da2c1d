//! Choosing a felt, a back and faces from samples of them.

use egui::{
    Align2, Button, Image, Pos2, Rect, Response, Role, Sense, Stroke, StrokeKind, TextStyle,
    TextWrapMode, TextureHandle, Ui, Vec2, WidgetInfo, WidgetText, vec2,
};
use pasyans_app::settings::{Back, Faces, Felt, Part, Settings};
use pasyans_app::{Action, say};
use pasyans_art::deck::DeckStyle;
use pasyans_art::{Look, Picture};

use crate::context::ViewContext;
use crate::felt::Cloths;
use crate::icons::Icon;
use crate::textures::upload;
use crate::widgets::fitting;

const CARD: Vec2 = vec2(60.0, 84.0);
const NAME_HEIGHT: f32 = 18.0;
const PADDING: f32 = 4.0;
const SHOWN_FACES: [&str; 2] = ["7C", "QH"];

const FELTS: [(Felt, &str); 8] = [
    (Felt::Green, "felt-green"),
    (Felt::Blue, "felt-blue"),
    (Felt::Wine, "felt-wine"),
    (Felt::Slate, "felt-slate"),
    (Felt::Teal, "felt-teal"),
    (Felt::Plum, "felt-plum"),
    (Felt::Walnut, "felt-walnut"),
    (Felt::Midnight, "felt-midnight"),
];
const BACKS: [(Back, &str); 7] = [
    (Back::Blue, "back-blue"),
    (Back::Red, "back-red"),
    (Back::Black, "back-black"),
    (Back::Gzhel, "back-gzhel"),
    (Back::Lace, "back-lace"),
    (Back::Firebird, "back-firebird"),
    (Back::Tartan, "back-tartan"),
];
const FACES: [(Faces, &str); 6] = [
    (Faces::Folk, "faces-folk"),
    (Faces::English, "faces-english"),
    (Faces::Satin, "faces-satin"),
    (Faces::Classic, "faces-classic"),
    (Faces::Antique, "faces-antique"),
    (Faces::Night, "faces-night"),
];

#[derive(Default)]
pub(super) struct Samples {
    cloths: Cloths,
    /// With their width in pixels.
    cards: Vec<((Picture, Look, u32), TextureHandle)>,
}

/// Each thing that can be chosen for a part, by its name, as the settings that have it.
fn choices(part: Part, settings: &Settings, cx: &ViewContext) -> Vec<(String, Settings)> {
    let with = |name: String, change: &dyn Fn(&mut Settings)| {
        let mut chosen = Settings {
            games: Default::default(),
            ..settings.clone()
        };
        chosen.own_mut(part).clear();
        change(&mut chosen);
        (name, chosen)
    };
    let mut all = match part {
        Part::Felt => {
            Vec::from(FELTS.map(|(felt, key)| with(cx.words.get(key), &|it| it.felt = felt)))
        }
        Part::Back => {
            Vec::from(BACKS.map(|(back, key)| with(cx.words.get(key), &|it| it.back = back)))
        }
        Part::Faces => {
            Vec::from(FACES.map(|(faces, key)| with(cx.words.get(key), &|it| it.faces = faces)))
        }
    };
    let own = cx
        .state
        .wardrobe
        .names
        .iter()
        .filter(|name| name.part == part);
    all.extend(own.map(|name| {
        with(name.title().to_owned(), &|it| {
            *it.own_mut(part) = name.to_string()
        })
    }));
    all
}

/// No more of a look than shows in this part's sample.
fn only(part: Part, look: Look) -> Look {
    let mut only = Look::default();
    match part {
        Part::Felt if look.own_felt.is_some() => only.own_felt = look.own_felt,
        Part::Felt => only.felt = look.felt,
        Part::Back if look.own_back.is_some() => only.own_back = look.own_back,
        Part::Back => only.back = look.back,
        Part::Faces => {
            only.deck = DeckStyle {
                suits: Default::default(),
                ..look.deck
            };
            only.courts = look.courts;
            only.own_faces = look.own_faces;
        }
    }
    only
}

impl Samples {
    pub fn show(&mut self, ui: &mut Ui, settings: &mut Settings, cx: &ViewContext) {
        for (part, size) in [
            (Part::Felt, vec2(68.0, 46.0)),
            (Part::Back, vec2(68.0, CARD.y)),
            (Part::Faces, vec2(2.0 * CARD.x + 4.0, CARD.y)),
        ] {
            ui.label(cx.words.get(part.word()));
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = Vec2::splat(2.0);
                self.show_part(ui, part, size, settings, cx);
                show_add(ui, part, vec2(68.0, size.y), cx);
            });
            let mut names = cx.state.wardrobe.names.iter();
            if let Some(name) = names.find(|name| name.to_string() == settings.own(part))
                && ui
                    .add(Button::new(say!(cx.words, "art-remove", name = name.title())).truncate())
                    .clicked()
            {
                cx.send(Action::RemoveArt(name.clone()));
            }
        }
    }

    fn show_part(
        &mut self,
        ui: &mut Ui,
        part: Part,
        size: Vec2,
        settings: &mut Settings,
        cx: &ViewContext,
    ) {
        let on_table = only(part, cx.state.look());

        for (name, chosen) in choices(part, settings, cx) {
            let look = only(part, cx.state.wardrobe.look(&chosen));
            let is_chosen = look == on_table && chosen.own(part) == settings.own(part);
            let (area, response) = sample(ui, part, &name, size, is_chosen, cx);
            if response.clicked() {
                // The first felt or back would still give way to the game's.
                let suggested = look.clone().suggested_by(cx.state.game().rules().layout());
                let takes_suggestions = settings.takes_suggestions && only(part, suggested) == look;
                *settings = Settings {
                    games: std::mem::take(&mut settings.games),
                    takes_suggestions,
                    ..chosen
                };
            }
            match part {
                _ if !ui.is_rect_visible(area) => {}
                Part::Felt => {
                    self.cloths
                        .paint(ui.painter(), area, &look, &cx.state.session().plugin, 0.4)
                }
                Part::Back => self.paint(ui, Picture::Back, look, area.center() - CARD / 2.0, cx),
                Part::Faces => {
                    for (card, corner) in SHOWN_FACES
                        .into_iter()
                        .flat_map(str::parse)
                        .zip([area.min, area.max - CARD])
                    {
                        self.paint(ui, Picture::Face(card), look.clone(), corner, cx);
                    }
                }
            }
        }
    }

    fn paint(&mut self, ui: &Ui, picture: Picture, look: Look, corner: Pos2, cx: &ViewContext) {
        let size = [CARD.x, CARD.y].map(|length| (length * ui.pixels_per_point()).round() as u32);
        let key = (picture, look, size[0]);
        let place = self
            .cards
            .iter()
            .position(|(known, _)| *known == key)
            .unwrap_or_else(|| {
                let texture = upload(
                    ui,
                    size,
                    key.0
                        .rasterise(&cx.state.session().plugin, &key.1, size)
                        .data(),
                );
                self.cards.push((key, texture));
                self.cards.len() - 1
            });
        let corner = (corner * ui.pixels_per_point()).round() / ui.pixels_per_point();
        Image::new((self.cards[place].1.id(), CARD))
            .paint_at(ui, Rect::from_min_size(corner, CARD));
    }
}

fn show_add(ui: &mut Ui, part: Part, size: Vec2, cx: &ViewContext) {
    let name = cx.words.get(if cx.state.wardrobe.is_adding() {
        "art-adding"
    } else {
        "art-add"
    });
    let (area, response) = sample(ui, part, &name, size, false, cx);
    ui.painter()
        .rect_stroke(area, 6.0, ui.visuals().window_stroke, StrokeKind::Inside);
    Icon::ADD
        .image(ui, 24.0)
        .tint(ui.visuals().text_color())
        .paint_at(ui, Rect::from_center_size(area.center(), Vec2::splat(24.0)));
    if response.clicked() {
        cx.send(Action::AddArt(part));
    }
}

/// A button with its name at its foot. Returns the room for its picture.
fn sample(
    ui: &mut Ui,
    part: Part,
    name: &str,
    size: Vec2,
    is_chosen: bool,
    cx: &ViewContext,
) -> (Rect, Response) {
    let whole = size + Vec2::splat(2.0 * PADDING) + vec2(0.0, NAME_HEIGHT);
    let (area, response) = ui.allocate_exact_size(whole, Sense::click());
    response.widget_info(|| {
        WidgetInfo::selected(
            Role::Button,
            true,
            is_chosen,
            format!("{}: {name}", cx.words.get(part.word())),
        )
    });
    let visuals = ui.style().interact_selectable(&response, is_chosen);
    if is_chosen || response.hovered() || response.has_focus() {
        let edge = if response.has_focus() {
            Stroke::new(1.5, visuals.text_color())
        } else {
            Stroke::NONE
        };
        ui.painter()
            .rect(area, 7.0, visuals.weak_bg_fill, edge, StrokeKind::Inside);
    }
    let line = WidgetText::from(fitting(ui, name.into(), 12.0, whole.x)).into_galley(
        ui,
        Some(TextWrapMode::Truncate),
        whole.x,
        TextStyle::Small,
    );
    let at = Align2::CENTER_BOTTOM
        .anchor_size(area.center_bottom() - vec2(0.0, PADDING / 2.0), line.size());
    ui.painter()
        .galley_with_override_text_color(at.min, line, visuals.text_color());
    (
        Rect::from_min_size(area.min + Vec2::splat(PADDING), size),
        response,
    )
}
