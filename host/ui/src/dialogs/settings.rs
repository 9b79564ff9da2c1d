//! The settings, each of which takes effect at once.

use egui::Ui;
use pasyans_app::settings::{Back, Click, Felt, Language, Settings, Speed, Theme};
use pasyans_app::words::Words;

use super::rows::{choice, one_of, row};
use crate::theme::bold;

pub(super) fn show(ui: &mut Ui, settings: &mut Settings, words: &Words) {
    let flag = |ui: &mut Ui, value: &mut bool, key| drop(ui.checkbox(value, words.get(key)));
    let section = |ui: &mut Ui, key| {
        ui.add_space(4.0);
        ui.label(bold(words.get(key)));
    };
    ui.spacing_mut().item_spacing.y = 4.0;

    section(ui, "settings-window");
    // A language is named in itself, so that one chosen by mistake can be left.
    let languages = [
        (Language::System, words.get("language-system")),
        (Language::En, "English".into()),
        (Language::Ru, "Русский".into()),
    ];
    row(ui, &words.get("language"), |ui| choice(ui, &mut settings.language, languages));
    one_of(ui, words, "theme", &mut settings.theme, [Theme::System, Theme::Light, Theme::Dark]);
    ui.horizontal_wrapped(|ui| {
        flag(ui, &mut settings.show_clock, "show-clock");
        flag(ui, &mut settings.show_score, "show-score");
        flag(ui, &mut settings.sounds, "sounds");
    });

    section(ui, "settings-table");
    one_of(ui, words, "felt", &mut settings.felt, [Felt::Green, Felt::Blue, Felt::Wine, Felt::Slate]);
    one_of(ui, words, "back", &mut settings.back, [Back::Blue, Back::Red, Back::Black]);
    ui.columns_const(|[left, right]| {
        flag(left, &mut settings.large_print, "large-print");
        flag(left, &mut settings.four_colour, "four-colour");
        flag(right, &mut settings.russian_indices, "russian-indices");
        flag(right, &mut settings.mirrored, "mirrored");
    });

    section(ui, "settings-play");
    one_of(ui, words, "speed", &mut settings.speed, [Speed::Slow, Speed::Normal, Speed::Fast, Speed::Off]);
    one_of(ui, words, "click", &mut settings.click, [Click::Moves, Click::Selects]);
    flag(ui, &mut settings.autoplay, "autoplay");
    flag(ui, &mut settings.mark_related, "mark-related");
    flag(ui, &mut settings.show_outlook, "show-outlook");
}
