//! Choosing a game.

mod thumbnails;
mod tile;

use std::collections::BTreeMap;

use egui::{Align, Button, CentralPanel, Key, Layout, Panel, RichText, ScrollArea, TextEdit, Ui, Vec2, vec2};
use pasyans_app::platform::Origin;
use pasyans_app::{Action, ListedGame, Shelf};

use self::thumbnails::Thumbnails;
use crate::context::ViewContext;

const NARROWEST_TILE: f32 = 230.0;
const GAP: f32 = 12.0;

#[derive(Default)]
pub(crate) struct Browser {
    pub thumbnails: Thumbnails,
    search: String,
    shelf: Shelf,
    has_been_shown: bool,
    /// Enter was pressed, perhaps before the games were listed.
    wants_first: bool,
}

impl Browser {
    pub fn show(&mut self, ui: &mut Ui, cx: &ViewContext) {
        Panel::left("shelves").resizable(false).exact_size(235.0).show(ui, |ui| {
            ui.add_space(8.0);
            self.show_search(ui, cx);
            self.show_shelves(ui, cx);
        });
        let catalogue = &cx.state.catalogue;
        let matching = catalogue.matching(&self.search, &self.shelf, cx.state.settings());
        if !catalogue.is_listing()
            && std::mem::take(&mut self.wants_first)
            && let Some(first) = matching.first()
        {
            cx.send(Action::GoTo(first.id.clone()));
        }
        CentralPanel::default().show(ui, |ui| {
            if !matching.is_empty() {
                self.show_tiles(ui, &matching, cx);
            } else if !catalogue.is_listing() {
                ui.centered_and_justified(|ui| ui.label(cx.words.get("nothing-found")));
            }
        });
    }

    fn show_search(&mut self, ui: &mut Ui, cx: &ViewContext) {
        let field =
            TextEdit::singleline(&mut self.search).hint_text(cx.words.get("search")).margin(vec2(6.0, 5.0));
        let field = ui.add(field.desired_width(f32::INFINITY)).accessible_name(cx.words.get("search"));
        self.wants_first |= field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if !std::mem::replace(&mut self.has_been_shown, true) {
            field.request_focus();
        }
    }

    fn show_shelves(&mut self, ui: &mut Ui, ViewContext { state, words, .. }: &ViewContext) {
        let games = &state.catalogue.games;
        let mut counts = BTreeMap::<Option<&str>, usize>::new();
        games.iter().for_each(|game| *counts.entry(game.family.as_deref()).or_default() += 1);
        let mut families = Vec::from_iter(counts);
        families.sort_by_cached_key(|(family, _)| tile::family_name(*family, words));
        let mut shelf_button = |ui: &mut Ui, shelf: Shelf, name: &str, count: Option<usize>| {
            let count = RichText::new(count.map(|count| count.to_string()).unwrap_or_default()).weak();
            let button = Button::selectable(self.shelf == shelf && self.search.is_empty(), name)
                .right_text(count)
                .truncate();
            if ui.add(button).accessible_name(name).clicked() {
                (self.shelf, self.search) = (shelf, String::new());
            }
        };
        ScrollArea::vertical().show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.with_layout(Layout::top_down_justified(Align::Min), |ui| {
                shelf_button(ui, Shelf::All, &words.get("shelf-all"), Some(games.len()));
                shelf_button(ui, Shelf::Favourites, &words.get("shelf-favourites"), None);
                shelf_button(ui, Shelf::Recent, &words.get("shelf-recent"), None);
                if games.iter().any(|game| game.origin != Origin::Bundled) {
                    shelf_button(ui, Shelf::Yours, &words.get("shelf-yours"), None);
                }
                ui.separator();
                for (family, count) in families {
                    let shelf = Shelf::Family(family.map(str::to_owned));
                    shelf_button(ui, shelf, &tile::family_name(family, words), Some(count));
                }
            });
        });
    }

    fn show_tiles(&self, ui: &mut Ui, games: &[&ListedGame], cx: &ViewContext) {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP);
        let room = ui.available_width() - 16.0 + GAP;
        let columns = (room / (NARROWEST_TILE + GAP)).floor().max(1.0);
        let size = tile::size((room / columns - GAP).floor());
        let rows: Vec<&[&ListedGame]> = games.chunks(columns as usize).collect();
        let area = ScrollArea::vertical().id_salt((&self.shelf, &self.search)).auto_shrink(false);
        area.show_rows(ui, size.y, rows.len(), |ui, visible| {
            for row in &rows[visible] {
                ui.horizontal(|ui| {
                    row.iter().for_each(|game| tile::show(ui, game, size, &self.thumbnails, cx))
                });
            }
        });
    }
}
