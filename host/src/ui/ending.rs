//! What is said when a game is won or over.

use eframe::egui::{Button, Ui};
use pasyans_rules::Status;

use super::App;
use super::banners::announce;
use super::commands::Command;
use super::theme::{WON, bold};
use super::words::{clock, say};

/// In less width than this, the buttons after a lost game stand together below the words.
const ONE_ROW: f32 = 1150.0;

impl App {
    pub(super) fn show_ending(&mut self, ui: &mut Ui) {
        let (moves, time) = (self.session.game().moves().len(), clock(self.session.seconds as u64));
        let is_won = self.standing.status == Some(Status::Won);
        let detail = match self.standing.status {
            Some(Status::Won) if self.settings.show_clock && self.session.seconds >= 1.0 => {
                say!(self.words, "won-time", moves = moves, time = time)
            }
            Some(Status::Won) => say!(self.words, "won-detail", moves = moves),
            Some(Status::Stuck) => self.words.get("over-stuck"),
            _ => self.words.get("over-circles"),
        };
        let title = bold(self.words.get(if is_won { "won-title" } else { "over-title" })).size(20.0);
        ui.horizontal_wrapped(|ui| {
            announce(ui, if is_won { title.color(WON) } else { title });
            ui.label(detail);
            if !is_won && ui.max_rect().width() < ONE_ROW {
                ui.end_row();
            }
            self.command_button(ui, Command::NewDeal, |text| Button::new(text).selected(true));
            let others: &[_] =
                if is_won { &[Command::Statistics] } else { &[Command::Restart, Command::BackToWinnable] };
            others.iter().for_each(|&command| self.command_button(ui, command, Button::new));
            self.standing.is_dismissed |= ui.button(self.words.get("close")).clicked();
        });
    }
}
