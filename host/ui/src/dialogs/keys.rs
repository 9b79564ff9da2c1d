//! What each key and gesture does.

use egui::{Grid, Ui};
use pasyans_app::words::Words;

use crate::commands::{COMMANDS, written};
use crate::theme::bold;

pub(super) fn show(ui: &mut Ui, words: &Words) {
    let named = ["click", "double", "right", "arrows", "space", "enter"]
        .map(|name| (words.get(&format!("keys-{name}")), name));
    let literal = [("F", "home"), ("Esc", "escape"), ("Ctrl +, Ctrl −", "zoom")]
        .map(|(keys, name)| (keys.to_owned(), name));
    let gestures =
        named.into_iter().chain(literal).map(|(keys, name)| (keys, words.get(&format!("keys-{name}-do"))));
    let commands = COMMANDS.iter().filter(|entry| !entry.shortcuts.is_empty()).map(|entry| {
        let keys: Vec<String> = entry.shortcuts.iter().map(|shortcut| written(ui, shortcut)).collect();
        (keys.join(", "), words.get(entry.text))
    });
    let rows: Vec<_> = gestures.chain(commands).collect();
    Grid::new("keys").num_columns(2).striped(true).min_row_height(22.0).max_col_width(410.0).show(ui, |ui| {
        for (keys, does) in rows {
            ui.label(bold(keys));
            ui.label(does);
            ui.end_row();
        }
    });
}
