//! Choosing a game.

mod thumbnails;
mod tile;

use std::collections::BTreeMap;

use egui::{Align, Button, CentralPanel, ComboBox, Key, Layout, Panel, RichText, ScrollArea, Ui, Vec2};
use pasyans_app::platform::Origin;
use pasyans_app::words::Words;
use pasyans_app::{Action, ListedGame, Shelf};

use self::thumbnails::Thumbnails;
use crate::context::ViewContext;
use crate::form::Form;
use crate::widgets::{bar, field};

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
        match cx.form {
            Form::Roomy => {
                Panel::left("shelves").resizable(false).exact_size(235.0).show(ui, |ui| {
                    ui.add_space(8.0);
                    self.show_search(ui, cx);
                    ScrollArea::vertical().show(ui, |ui| self.show_shelves(ui, cx));
                });
            }
            Form::Upright | Form::Sideways => {
                Panel::top("search").frame(bar(ui, 6)).show(ui, |ui| {
                    ui.columns_const(|[search, shelves]| {
                        self.show_search(search, cx);
                        self.show_shelf_chooser(shelves, cx);
                    });
                });
            }
        }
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
        let name = cx.words.get("search");
        let field = field(ui, &mut self.search, &name, &name);
        self.wants_first |= field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        // On a phone the keyboard would cover the games.
        if !std::mem::replace(&mut self.has_been_shown, true) && !cx.state.surroundings().is_touch {
            field.request_focus();
        }
    }

    fn show_shelf_chooser(&mut self, ui: &mut Ui, cx: &ViewContext) {
        let chosen = if self.search.is_empty() { &self.shelf } else { &Shelf::All };
        let chooser = ComboBox::from_id_salt("shelf").selected_text(shelf_name(chosen, cx.words)).truncate();
        let chooser = chooser.width(ui.available_width()).height(ui.content_rect().height() - 130.0);
        chooser.show_ui(ui, |ui| self.show_shelves(ui, cx)).response.accessible_name(cx.words.get("shelves"));
    }

    fn show_shelves(&mut self, ui: &mut Ui, ViewContext { state, words, .. }: &ViewContext) {
        let games = &state.catalogue.games;
        let mut counts = BTreeMap::<Option<&str>, usize>::new();
        games.iter().for_each(|game| *counts.entry(game.family.as_deref()).or_default() += 1);
        let mut families = Vec::from_iter(counts);
        families.sort_by_cached_key(|(family, _)| tile::family_name(*family, words));
        let mut shelf_button = |ui: &mut Ui, shelf: Shelf, count: Option<usize>| {
            let name = shelf_name(&shelf, words);
            let count = RichText::new(count.map(|count| count.to_string()).unwrap_or_default()).weak();
            let button = Button::selectable(self.shelf == shelf && self.search.is_empty(), &name);
            if ui.add(button.right_text(count).truncate()).accessible_name(name).clicked() {
                (self.shelf, self.search) = (shelf, String::new());
            }
        };
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.spacing_mut().button_padding.x = 9.0;
        ui.with_layout(Layout::top_down_justified(Align::Min), |ui| {
            shelf_button(ui, Shelf::All, Some(games.len()));
            shelf_button(ui, Shelf::Favourites, None);
            shelf_button(ui, Shelf::Recent, None);
            if games.iter().any(|game| game.origin != Origin::Bundled) {
                shelf_button(ui, Shelf::Yours, None);
            }
            ui.separator();
            for (family, count) in families {
                shelf_button(ui, Shelf::Family(family.map(str::to_owned)), Some(count));
            }
        });
    }

    fn show_tiles(&self, ui: &mut Ui, games: &[&ListedGame], cx: &ViewContext) {
        let (narrowest, gap, scroll_bar) =
            if cx.form.is_compact() { (155.0, 8.0, 4.0) } else { (230.0, 12.0, 16.0) };
        ui.spacing_mut().item_spacing = Vec2::splat(gap);
        let room = ui.available_width() - scroll_bar + gap;
        let columns = (room / (narrowest + gap)).floor().max(1.0);
        let size = tile::size((room / columns - gap).floor());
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

fn shelf_name(shelf: &Shelf, words: &Words) -> String {
    match shelf {
        Shelf::All => words.get("shelf-all"),
        Shelf::Favourites => words.get("shelf-favourites"),
        Shelf::Recent => words.get("shelf-recent"),
        Shelf::Yours => words.get("shelf-yours"),
        Shelf::Family(family) => tile::family_name(family.as_deref(), words),
    }
}
