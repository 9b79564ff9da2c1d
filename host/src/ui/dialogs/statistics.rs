//! How a game has gone, for each choice of options.

use eframe::egui::{ComboBox, Ui};
use pasyans_rules::{Options, Plugin};

use super::chart::{BARS, chart};
use super::row;
use crate::session::Session;
use crate::store::{Attempt, Summary};
use crate::ui::Request;
use crate::ui::theme::bold;
use crate::ui::words::{Words, clock};

pub struct StatisticsDialog {
    /// The attempts under each choice of options, that of the deal on the table first.
    groups: Vec<(Options, Vec<Attempt>, Summary)>,
    shown: usize,
    /// How many charts back from the latest.
    page: usize,
}

impl StatisticsDialog {
    pub fn new(attempts: Vec<Attempt>, session: &Session) -> StatisticsDialog {
        let mut groups = vec![(session.game().rules().options().clone(), Vec::new())];
        for attempt in attempts.into_iter().filter(|attempt| attempt.game == session.plugin.id()) {
            // An option that the game has gained since was at its default then.
            let options = session.plugin.nearest_options(&attempt.options);
            match groups.iter_mut().find(|(known, _)| *known == options) {
                Some((_, attempts)) => attempts.push(attempt),
                None => groups.push((options, vec![attempt])),
            }
        }
        let summed = groups.into_iter().map(|(options, attempts)| {
            let summary = Summary::of(&attempts);
            (options, attempts, summary)
        });
        StatisticsDialog { groups: summed.collect(), shown: 0, page: 0 }
    }

    pub(in crate::ui) fn show(&mut self, ui: &mut Ui, plugin: &Plugin, words: &Words) -> Option<Request> {
        if !plugin.options().is_empty() {
            self.choose_options(ui, plugin, words);
        }
        let (options, attempts, sum) = &self.groups[self.shown];
        if attempts.is_empty() {
            ui.label(words.get("stats-none"));
            return None;
        }
        let or_dash = |value: Option<String>| value.unwrap_or_else(|| "—".to_owned());
        let figures = [
            ("stats-played", sum.played.to_string()),
            ("stats-won", format!("{} ({}%)", sum.won, (100 * sum.won + sum.played / 2) / sum.played)),
            ("stats-assisted", sum.assisted.to_string()),
            ("stats-streak", sum.streak.to_string()),
            ("stats-best-streak", sum.best_streak.to_string()),
            ("stats-best-time", or_dash(sum.best_seconds.map(clock))),
            ("stats-fewest-moves", or_dash(sum.fewest_moves.map(|moves| moves.to_string()))),
        ];
        ui.add_space(6.0);
        for figures in figures.chunks(4) {
            ui.columns(4, |columns| {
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
            let pages = attempts.len().div_ceil(BARS);
            for (sign, page) in
                [("◀", self.page + 1), ("▶", self.page.wrapping_sub(1))].into_iter().filter(|_| pages > 1)
            {
                if ui.add_enabled(page < pages, eframe::egui::Button::new(sign)).clicked() {
                    self.page = page;
                }
            }
            ui.label(words.get("stats-chart"));
        });
        let number = chart(ui, attempts.rchunks(BARS).nth(self.page).unwrap_or_default(), words)?;
        Some(Request::Deal { options: options.clone(), number: Some(number) })
    }

    fn choose_options(&mut self, ui: &mut Ui, plugin: &Plugin, words: &Words) {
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
            let shown = combo.selected_text(describe(&self.groups[self.shown].0)).show_ui(ui, |ui| {
                for (index, (options, ..)) in self.groups.iter().enumerate() {
                    if ui.selectable_value(&mut self.shown, index, describe(options)).clicked() {
                        self.page = 0;
                    }
                }
            });
            shown.response.accessible_name(words.get("stats-options"));
        });
    }
}
