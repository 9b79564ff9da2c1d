//! What both pages of the statistics are made of.

use egui::{RichText, TextStyle, Ui, vec2};
use pasyans_app::store::{Attempt, Summary};
use pasyans_app::{Action, Request};

use super::rows::NARROW;
use crate::context::ViewContext;
use crate::fonts::bold;
use crate::form::FINGER;
use crate::widgets::entry;

/// Each with the key of its name.
pub(super) fn figures(ui: &mut Ui, figures: &[(&str, String)], cx: &ViewContext) {
    ui.add_space(6.0);
    let count = if ui.available_width() < NARROW { 2 } else { 4 };
    for figures in figures.chunks(count) {
        ui.columns(count, |columns| {
            for (ui, (key, value)) in columns.iter_mut().zip(figures) {
                ui.spacing_mut().item_spacing.y = 0.0;
                let name = cx.words.get(key);
                ui.label(bold(value).size(22.0))
                    .accessible_name(format!("{name}: {value}"));
                ui.small(name);
            }
        });
    }
    ui.separator();
}

/// `12 (40%)`.
pub(super) fn share_won(sum: &Summary) -> String {
    format!(
        "{} ({}%)",
        sum.won,
        (100 * sum.won + sum.played / 2) / sum.played.max(1)
    )
}

/// Buttons of two lines, in as many columns as fit. `describe` gives their lines, and what they do if they can.
pub(super) fn list<T>(
    ui: &mut Ui,
    items: &[T],
    describe: impl Fn(&T) -> (String, String, Option<Action>),
    cx: &ViewContext,
) {
    let count = if ui.available_width() < NARROW { 1 } else { 2 };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        for row in items.chunks(count) {
            ui.columns(count, |columns| {
                for (ui, (title, detail, action)) in
                    columns.iter_mut().zip(row.iter().map(&describe))
                {
                    let size = vec2(ui.available_width(), FINGER);
                    let button = entry(
                        ui,
                        size,
                        RichText::new(title),
                        TextStyle::Body.resolve(ui.style()).size,
                        RichText::new(detail).weak(),
                        action.is_some(),
                    );
                    if let Some(action) = action
                        && button.clicked()
                    {
                        cx.send(action);
                    }
                }
            });
        }
    });
}

pub(super) fn replay(attempt: &Attempt) -> Action {
    Action::StartIn(
        attempt.game.clone(),
        Request::Deal {
            options: attempt.options.clone(),
            number: Some(attempt.deal),
        },
    )
}
