//! The rows that dialogs are made of.

use std::fmt::Debug;

use egui::{Button, Ui};
use pasyans_app::words::Words;

/// A row of buttons, one of which is chosen.
pub(super) fn choice<T: PartialEq>(
    ui: &mut Ui,
    chosen: &mut T,
    values: impl IntoIterator<Item = (T, String)>,
) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for (value, label) in values {
            if ui.add(Button::new(label).selected(*chosen == value)).clicked() {
                *chosen = value;
            }
        }
    });
}

/// A setting's name, and its control beside it.
pub(super) fn row(ui: &mut Ui, label: &str, control: impl FnOnce(&mut Ui)) {
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.set_width(190.0);
            ui.add_space(5.0);
            ui.label(label);
        });
        ui.vertical(control);
    });
}

/// A value's text has the key `SETTING-VALUE`, as in `felt-green`.
pub(super) fn one_of<T: PartialEq + Debug>(
    ui: &mut Ui,
    words: &Words,
    key: &str,
    chosen: &mut T,
    values: impl IntoIterator<Item = T>,
) {
    let labelled = values.into_iter().map(|value| {
        let label = words.get(&format!("{key}-{value:?}").to_lowercase());
        (value, label)
    });
    row(ui, &words.get(key), |ui| choice(ui, chosen, labelled));
}
