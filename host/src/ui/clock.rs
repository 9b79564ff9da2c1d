//! The time spent on a deal, which stands still while nobody is playing.

use eframe::egui::{Event, Ui};
use pasyans_rules::Status;

use super::App;

/// A player who has touched nothing for this long has gone away.
const IDLE_SECONDS: f64 = 120.0;

#[derive(Debug, Default)]
pub(super) struct Clock {
    /// When the time was last added to, if the clock is running.
    ticked: Option<f64>,
    in_use_until: f64,
}

impl App {
    pub(super) fn run_clock(&mut self, ui: &Ui) {
        let (now, clock) = (self.now, &mut self.clock);
        if let Some(ticked) = clock.ticked.take() {
            self.session.seconds += (now.min(clock.in_use_until) - ticked).max(0.0);
        }
        let mut was_left = false;
        ui.input(|input| {
            for event in &input.events {
                match event {
                    Event::WindowFocused(false) => (clock.in_use_until, was_left) = (now, true),
                    Event::PointerMoved(_) if !input.focused => {}
                    Event::WindowFocused(true)
                    | Event::PointerMoved(_)
                    | Event::PointerButton { .. }
                    | Event::Key { pressed: true, .. } => clock.in_use_until = now + IDLE_SECONDS,
                    _ => {}
                }
            }
        });
        if was_left {
            self.board.hand.open();
            self.save();
        }
    }

    /// Called late in a frame, when it is known whether the table is being played.
    pub(super) fn keep_clock_running(&mut self) {
        let is_played = self.standing.status == Some(Status::Playing) && self.session.is_under_way();
        if is_played
            && self.now < self.clock.in_use_until
            && self.dialog.is_none()
            && !self.stepper.is_lesson()
        {
            self.clock.ticked = Some(self.now);
            if self.settings.show_clock {
                // egui wakes a frame early, and a wake just short of the second would need another.
                let frame = self.context.input(|input| input.predicted_dt);
                self.context.request_repaint_after_secs(1.002 - self.session.seconds.fract() as f32 + frame);
            }
        }
    }
}
