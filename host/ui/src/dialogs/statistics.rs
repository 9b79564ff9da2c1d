//! How a game has gone, for each choice of options.

use egui::{Button, ComboBox, Label, Ui};
use pasyans_app::words::{Words, clock};
use pasyans_app::{Action, History, Request};
use pasyans_rules::{Options, Plugin};

use super::chart::{BARS, chart};
use super::rows::{NARROW, row};
use crate::context::ViewContext;
use crate::theme::bold;

#[derive(Default)]
pub(super) struct StatisticsDialog {
    /// Which of the histories.
    shown: usize,
    /// How many charts back from the latest.
    page: usize,
}

impl StatisticsDialog {
    pub fn show(&mut self, ui: &mut Ui, histories: Option<&[History]>, cx: &ViewContext) {
        let (plugin, words) = (&cx.state.session().plugin, cx.words);
        let Some(histories) = histories else { return drop(ui.weak(words.get("loading"))) };
        if !plugin.options().is_empty() && !histories.is_empty() {
            self.choose_options(ui, histories, plugin, words);
        }
        let Some(History { options, attempts, summary: sum }) =
            histories.get(self.shown).filter(|history| history.summary.played > 0)
        else {
            return drop(ui.label(words.get("stats-none")));
        };
        let or_dash = |value: Option<String>| value.unwrap_or_else(|| "—".to_owned());
        let figures = [
            ("stats-played", sum.played.to_string()),
            ("stats-won", format!("{} ({}%)", sum.won, (100 * sum.won + sum.played / 2) / sum.played)),
            ("stats-coached", sum.coached.to_string()),
            ("stats-assisted", sum.assisted.to_string()),
            ("stats-streak", sum.streak.to_string()),
            ("stats-best-streak", sum.best_streak.to_string()),
            ("stats-best-time", or_dash(sum.best_seconds.map(clock))),
            ("stats-fewest-moves", or_dash(sum.fewest_moves.map(|moves| moves.to_string()))),
        ];
        ui.add_space(6.0);
        let count = if ui.available_width() < NARROW { 2 } else { 4 };
        for figures in figures.chunks(count) {
            ui.columns(count, |columns| {
                for (ui, (key, value)) in columns.iter_mut().zip(figures) {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    let name = words.get(key);
                    ui.label(bold(value).size(22.0)).accessible_name(format!("{name}: {value}"));
                    ui.small(name);
                }
            });
        }
        ui.separator();
        ui.horizontal(|ui| {
            self.turn_pages(ui, attempts.len().div_ceil(BARS));
            ui.add(Label::new(words.get("stats-chart")).wrap());
        });
        if let Some(number) = chart(ui, attempts.rchunks(BARS).nth(self.page).unwrap_or_default(), cx) {
            cx.send(Action::Start(Request::Deal { options: options.clone(), number: Some(number) }));
        }
    }

    fn turn_pages(&mut self, ui: &mut Ui, pages: usize) {
        if pages < 2 {
            return;
        }
        if ui.add_enabled(self.page + 1 < pages, Button::new("◀")).clicked() {
            self.page += 1;
        }
        if ui.add_enabled(self.page > 0, Button::new("▶")).clicked() {
            self.page -= 1;
        }
    }

    fn choose_options(&mut self, ui: &mut Ui, histories: &[History], plugin: &Plugin, words: &Words) {
        let describe = |options: &Options| {
            let values = plugin.options().iter().filter_map(|option| {
                Some(format!(
                    "{}: {}",
                    option.label.get(words.language()),
                    words.option_value(option, options.get(&option.name)?)
                ))
            });
            values.collect::<Vec<_>>().join("; ")
        };
        row(ui, &words.get("stats-options"), |ui| {
            let combo = ComboBox::from_id_salt("options").width(ui.available_width()).wrap();
            let shown = combo.selected_text(describe(&histories[self.shown].options)).show_ui(ui, |ui| {
                for (index, History { options, .. }) in histories.iter().enumerate() {
                    if ui.selectable_value(&mut self.shown, index, describe(options)).clicked() {
                        self.page = 0;
                    }
                }
            });
            shown.response.accessible_name(words.get("stats-options"));
        });
    }
}
