//! Choosing a game.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use eframe::egui::{
    Align, Align2, Button, CentralPanel, Color32, FontId, Image, Key, Label, Layout, Panel, Rect, RichText,
    Role, ScrollArea, Sense, Stroke, StrokeKind, TextEdit, Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};
use pasyans_rules::{Fault, Plugin, printable};

use super::App;
use super::theme::{GOLD, bold};
use super::thumbnails::Thumbnails;
use super::words::{Words, percent_range, say};
use crate::library::{Library, Place};
use crate::store::Settings;
use crate::win_rates::{self, WinRate};

const NARROWEST_TILE: f32 = 230.0;
const PICTURE_SHAPE: f32 = 0.6;
const CAPTION: f32 = 50.0;
const GAP: f32 = 12.0;
const RECENT: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
enum Shelf {
    #[default]
    All,
    Favourites,
    Recent,
    Yours,
    Family(String),
}

struct Listed {
    id: String,
    name: String,
    family: String,
    /// Every name that it goes by, folded for search.
    words: String,
    badge: Option<&'static str>,
    plugin: Result<Arc<Plugin>, Fault>,
}

#[derive(Default)]
pub(super) struct Browser {
    search: String,
    shelf: Shelf,
    /// Sorted by name; read when first shown.
    games: Option<Vec<Listed>>,
    thumbnails: Thumbnails,
    has_been_shown: bool,
}

/// Lower case, with ё as е and no punctuation, as people type when they search.
fn fold(text: &str) -> String {
    text.to_lowercase().replace('ё', "е").replace('-', " ").replace(['\'', '’'], "")
}

fn list(library: &Library, words: &Words) -> Vec<Listed> {
    let listed = library.entries().map(|entry| {
        let plugin = library.plugin(&entry.id);
        let loaded = plugin.as_ref().ok();
        let texts = loaded.into_iter().flat_map(|plugin| [Some(plugin.name()), plugin.family()]).flatten();
        let aliases = loaded.into_iter().flat_map(|plugin| plugin.aliases()).map(String::as_str);
        let names: Vec<&str> =
            texts.flat_map(|text| text.translations()).chain(aliases).chain([&*entry.id]).collect();
        let family =
            loaded.and_then(|plugin| plugin.family()).map(|family| family.get(words.language()).to_owned());
        Listed {
            id: entry.id.clone(),
            name: printable(loaded.map_or(&entry.id, |plugin| plugin.name().get(words.language()))),
            family: family.unwrap_or_else(|| words.get("shelf-other")),
            words: fold(&names.join(" ")),
            badge: (entry.place != Place::Bundled).then_some(if entry.overrides() {
                "badge-override"
            } else {
                "badge-yours"
            }),
            plugin,
        }
    });
    let mut games: Vec<Listed> = listed.collect();
    games.sort_by_cached_key(|game| fold(&game.name));
    games
}

impl Browser {
    pub fn forget_games(&mut self) {
        (self.games, self.thumbnails) = (None, Thumbnails::default());
    }

    /// A search looks through every game, whatever the shelf, and puts first those whose name begins so.
    fn matching<'a>(&self, games: &'a [Listed], settings: &Settings) -> Vec<&'a Listed> {
        let (search, unplayed) = (fold(self.search.trim()), Default::default());
        let known = |game: &Listed| settings.games.get(&game.id).unwrap_or(&unplayed);
        let is_wanted = |game: &&Listed| match &self.shelf {
            _ if !search.is_empty() => search.split_whitespace().all(|word| game.words.contains(word)),
            Shelf::All => true,
            Shelf::Favourites => known(game).favourite,
            Shelf::Recent => known(game).opened > 0,
            Shelf::Yours => game.badge.is_some(),
            Shelf::Family(family) => game.family == *family,
        };
        let mut matching: Vec<&Listed> = games.iter().filter(is_wanted).collect();
        if !search.is_empty() {
            matching.sort_by_cached_key(|game| {
                (!fold(&game.name).starts_with(&search), !fold(&game.name).contains(&search))
            });
        } else if self.shelf == Shelf::Recent {
            matching.sort_by_key(|game| Reverse(known(game).opened));
            matching.truncate(RECENT);
        } else {
            matching.sort_by_key(|game| !known(game).favourite);
        }
        matching
    }

    fn show_shelves(&mut self, ui: &mut Ui, games: &[Listed], words: &Words) {
        let mut families = BTreeMap::<&str, usize>::new();
        games.iter().for_each(|game| *families.entry(&game.family).or_default() += 1);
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
                if games.iter().any(|game| game.badge.is_some()) {
                    shelf_button(ui, Shelf::Yours, &words.get("shelf-yours"), None);
                }
                ui.separator();
                for (family, count) in families {
                    shelf_button(ui, Shelf::Family(family.to_owned()), family, Some(count));
                }
            });
        });
    }
}

impl App {
    pub(super) fn show_browser(&mut self, ui: &mut Ui) {
        let Some(mut browser) = self.browser.take() else { return };
        let games = browser.games.take().unwrap_or_else(|| list(&self.library, &self.words));
        let mut takes_first = false;
        Panel::left("shelves").resizable(false).exact_size(235.0).show(ui, |ui| {
            ui.add_space(8.0);
            let search = TextEdit::singleline(&mut browser.search)
                .hint_text(self.words.get("search"))
                .margin(vec2(6.0, 5.0));
            let search =
                ui.add(search.desired_width(f32::INFINITY)).accessible_name(self.words.get("search"));
            takes_first = search.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            if !std::mem::replace(&mut browser.has_been_shown, true) {
                search.request_focus();
            }
            browser.show_shelves(ui, &games, &self.words);
        });

        let matching = browser.matching(&games, &self.settings);
        let mut chosen = matching.first().filter(|_| takes_first).map(|game| game.id.clone());
        CentralPanel::default().show(ui, |ui| {
            if matching.is_empty() {
                ui.centered_and_justified(|ui| ui.label(self.words.get("nothing-found")));
                return;
            }
            ui.spacing_mut().item_spacing = Vec2::splat(GAP);
            let room = ui.available_width() - 16.0 + GAP;
            let columns = (room / (NARROWEST_TILE + GAP)).floor().max(1.0);
            let width = (room / columns - GAP).floor();
            let size = vec2(width, (width * PICTURE_SHAPE).floor() + CAPTION);
            let rows: Vec<&[&Listed]> = matching.chunks(columns as usize).collect();
            let area = ScrollArea::vertical().id_salt((&browser.shelf, &browser.search)).auto_shrink(false);
            area.show_rows(ui, size.y, rows.len(), |ui, visible| {
                for row in &rows[visible] {
                    ui.horizontal(|ui| {
                        for game in
                            row.iter().filter(|game| self.show_tile(ui, game, size, &mut browser.thumbnails))
                        {
                            chosen = Some(game.id.clone());
                        }
                    });
                }
            });
        });
        browser.games = Some(games);
        self.browser = Some(browser);
        if let Some(id) = chosen {
            self.go_to(&id, None);
            ui.request_repaint();
        }
    }

    /// Returns whether the game was chosen.
    fn show_tile(&mut self, ui: &mut Ui, game: &Listed, size: Vec2, thumbnails: &mut Thumbnails) -> bool {
        let (_, tile) = ui.allocate_space(size);
        let response = ui.interact(tile, ui.make_persistent_id(&game.id), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &game.name));
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        let (picture, caption) = tile.split_top_bottom_at_y(tile.bottom() - CAPTION);
        let look = self.settings.look();
        let [red, green, blue] = look.felt.colours()[1];
        ui.painter().rect_filled(tile, 8.0, ui.style().interact(&response).weak_bg_fill);
        let top_corners = eframe::egui::CornerRadius { nw: 8, ne: 8, sw: 0, se: 0 };
        ui.painter().rect_filled(picture, top_corners, Color32::from_rgb(red, green, blue));

        let pixels = [picture.width(), picture.height()].map(|side| (side * ui.pixels_per_point()) as u32);
        let drawn =
            game.plugin.as_ref().map(|plugin| thumbnails.get(ui, plugin, &self.home.saves(), look, pixels));
        let mut badge = game.badge;
        match drawn {
            Ok(Some(Ok(texture))) => {
                Image::new((texture, picture.size())).corner_radius(top_corners).paint_at(ui, picture)
            }
            Ok(None) => {}
            Err(_) | Ok(Some(Err(_))) => {
                ui.painter().text(
                    picture.center(),
                    Align2::CENTER_CENTER,
                    "⚠",
                    FontId::proportional(48.0),
                    GOLD,
                );
                badge = Some("badge-broken");
            }
        }
        if response.has_focus() || game.id == self.session.plugin.id() {
            let colour = if response.has_focus() { ui.visuals().text_color() } else { GOLD };
            ui.painter().rect_stroke(tile, 8.0, Stroke::new(2.5, colour), StrokeKind::Inside);
        }
        self.show_caption(ui, game, caption.shrink2(vec2(10.0, 6.0)), badge);
        response.clicked()
    }

    fn show_caption(&mut self, ui: &mut Ui, game: &Listed, caption: Rect, badge: Option<&str>) {
        let (text, star) = caption.split_left_right_at_x(caption.right() - 30.0);
        let mut lines = ui.new_child(UiBuilder::new().max_rect(text).layout(Layout::top_down(Align::Min)));
        lines.spacing_mut().item_spacing.y = 3.0;
        lines.add(Label::new(bold(&game.name)).truncate());
        let detail = match badge {
            Some(badge) => RichText::new(self.words.get(badge)).color(ui.visuals().warn_fg_color),
            None => RichText::new(match win_rates::of(&game.id).as_ref().and_then(WinRate::of) {
                Some(WinRate::Between(low, high)) => {
                    say!(self.words, "win-rate", rate = percent_range((low, high)))
                }
                Some(WinRate::AtLeast(low)) => {
                    say!(self.words, "win-rate", rate = format!("≥ {}%", (low * 100.0).floor()))
                }
                None => game.family.clone(),
            })
            .weak(),
        };
        lines.add(Label::new(detail.small()).truncate());

        let is_favourite = self.settings.games.get(&game.id).is_some_and(|known| known.favourite);
        let toggle = ui.interact(star, ui.make_persistent_id((&game.id, "star")), Sense::click());
        let name = || say!(self.words, "favourite", name = &game.name);
        toggle.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, is_favourite, name()));
        let (sign, colour) = if is_favourite {
            ("★", ui.visuals().warn_fg_color)
        } else {
            ("☆", ui.visuals().weak_text_color())
        };
        let size = if toggle.hovered() || toggle.has_focus() { 28.0 } else { 22.0 };
        ui.painter().text(star.center(), Align2::CENTER_CENTER, sign, FontId::proportional(size), colour);
        if toggle.clicked() {
            self.settings.game_mut(&game.id).favourite = !is_favourite;
        }
    }
}
