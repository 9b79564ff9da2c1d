//! The few windows that wait for an answer.

mod chart;
mod deal;
mod keys;
mod settings;
mod statistics;

use eframe::egui::{Align, Button, Frame, Id, Layout, Modal, ScrollArea, Ui};
use pasyans_rules::Options;

use self::deal::DealDialog;
use self::statistics::StatisticsDialog;
use super::{App, Request};

const WIDTH: f32 = 680.0;

pub(super) enum Dialog {
    Deal(DealDialog),
    Settings,
    Statistics(StatisticsDialog),
    Keys,
}

impl Dialog {
    pub fn deal(options: Options) -> Dialog {
        Dialog::Deal(DealDialog::new(options))
    }
}

/// A row of buttons, one of which is chosen.
fn choice<T: PartialEq>(ui: &mut Ui, chosen: &mut T, values: impl IntoIterator<Item = (T, String)>) {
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
fn row(ui: &mut Ui, label: &str, control: impl FnOnce(&mut Ui)) {
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.set_width(190.0);
            ui.add_space(5.0);
            ui.label(label);
        });
        ui.vertical(control);
    });
}

impl App {
    pub(super) fn open_statistics(&mut self) {
        let (attempts, trouble) = self.statistics.load();
        self.warn(trouble.map_or(Ok(()), Err));
        self.dialog = Some(Dialog::Statistics(StatisticsDialog::new(attempts, &self.session)));
    }

    pub(super) fn show_dialog(&mut self, ui: &Ui) {
        let Some(mut dialog) = self.dialog.take() else { return };
        let name = self.session.plugin.name().get(self.words.language());
        let title = match &dialog {
            Dialog::Deal(_) => format!("{}: {name}", self.words.get("deal-title")),
            Dialog::Settings => self.words.get("settings"),
            Dialog::Statistics(_) => format!("{}: {name}", self.words.get("statistics")),
            Dialog::Keys => self.words.get("keys"),
        };
        let room = ui.content_rect().size();
        let mut request: Option<Request> = None;
        // The table shows through, so that a change of its look is seen at once.
        let modal = Modal::new(Id::unique(("dialog", std::mem::discriminant(&dialog))))
            .backdrop_color(eframe::egui::Color32::from_black_alpha(60))
            .frame(Frame::popup(ui.style()).inner_margin(18).corner_radius(12));
        let shown = modal.show(ui, |ui| {
            ui.set_width(WIDTH.min(room.x - 70.0));
            ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                if ui.button("✕").accessible_name(self.words.get("close")).clicked() {
                    ui.close();
                }
                ui.vertical(|ui| ui.heading(title));
            });
            ui.add_space(4.0);
            let height = room.y - 130.0;
            ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
                match &mut dialog {
                    Dialog::Deal(dialog) => {
                        request = dialog.show(ui, &self.session.plugin, &mut self.settings.deals, &self.words)
                    }
                    Dialog::Settings => settings::show(ui, &mut self.settings, &self.words),
                    Dialog::Statistics(dialog) => {
                        request = dialog.show(ui, &self.session.plugin, &self.words)
                    }
                    Dialog::Keys => keys::show(ui, &self.words),
                }
            });
        });
        if let (Dialog::Deal(_), Some(Request::Deal { options, .. })) = (&dialog, &request) {
            self.settings.game_mut(self.session.plugin.id()).options.clone_from(options);
        }
        if request.is_none() && !shown.should_close() {
            self.dialog = Some(dialog);
        }
        request.into_iter().for_each(|request| self.start(request));
    }
}
