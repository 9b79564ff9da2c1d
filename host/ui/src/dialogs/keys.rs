//! What each key and gesture does.

use egui::{Grid, Ui};

use super::rows::NARROW;
use crate::commands::{COMMANDS, written};
use crate::context::ViewContext;
use crate::fonts::bold;

pub(super) fn show(ui: &mut Ui, cx: &ViewContext) {
    let words = cx.words;
    let around = cx.state.surroundings();
    let named = [
        "click", "double", "right", "hold", "arrows", "space", "enter",
    ]
    .map(|name| (words.get(&format!("keys-{name}")), name));
    let literal = [("F", "home"), ("Esc", "escape"), ("Ctrl +, Ctrl −", "zoom")]
        .map(|(keys, name)| (keys.to_owned(), name));
    let gestures = named
        .into_iter()
        .chain(literal)
        .map(|(keys, name)| (keys, words.get(&format!("keys-{name}-do"))));
    let commands = COMMANDS
        .iter()
        .filter(|entry| !entry.shortcuts(around).is_empty())
        .map(|entry| {
            let keys: Vec<String> = entry
                .shortcuts(around)
                .iter()
                .map(|shortcut| written(ui, shortcut))
                .collect();
            (keys.join(", "), words.get(entry.text))
        });
    let rows: Vec<_> = gestures.chain(commands).collect();
    ui.spacing_mut().interact_size.y = 26.0;
    if ui.available_width() < NARROW {
        for (keys, does) in rows {
            ui.horizontal_wrapped(|ui| {
                ui.label(bold(keys));
                ui.label(does);
            });
        }
        return;
    }
    let widest = (ui.available_width() - 230.0).min(410.0);
    Grid::new("keys")
        .num_columns(2)
        .striped(true)
        .min_row_height(22.0)
        .max_col_width(widest)
        .show(ui, |ui| {
            for (keys, does) in rows {
                ui.label(bold(keys));
                ui.label(does);
                ui.end_row();
            }
        });
}
