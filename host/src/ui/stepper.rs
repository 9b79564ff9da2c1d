//! Going move by move through the game, or through a solution that is shown on a copy of it.

use eframe::egui::{Align, Key, Layout, Panel, Slider, Ui};
use pasyans_rules::Game;

use super::App;
use super::board::Board;
use super::chrome::bar;
use super::sound::Sound;
use crate::session::{Lesson, Session};

/// The wait between moves that play themselves.
const STEP_SECONDS: f64 = 0.9;
/// How long the end of a solution stays on the table.
const LAST_LOOK_SECONDS: f64 = 2.5;

#[derive(Default)]
pub(super) enum Stepper {
    #[default]
    Closed,
    /// On the player's own moves.
    Own(Pace),
    Lesson(Lesson, Pace),
}

#[derive(Clone, Copy)]
pub(super) enum Pace {
    Paused,
    /// The next move is due at this time.
    Playing(f64),
}

impl Stepper {
    pub fn playing(lesson: Lesson, now: f64) -> Stepper {
        Stepper::Lesson(lesson, Pace::Playing(now + STEP_SECONDS))
    }

    pub fn is_open(&self) -> bool {
        !matches!(self, Stepper::Closed)
    }

    pub fn is_lesson(&self) -> bool {
        matches!(self, Stepper::Lesson(..))
    }

    /// The game to draw.
    pub fn shown<'a>(&'a self, session: &'a Session) -> &'a Game {
        match self {
            Stepper::Lesson(lesson, _) => lesson.game(),
            _ => session.game(),
        }
    }

    /// How many moves are shown, and how many there are.
    fn progress(&self, session: &Session) -> (usize, usize) {
        let game = session.game();
        match self {
            Stepper::Lesson(lesson, _) => lesson.progress(),
            _ => (game.moves().len(), game.moves().len() + game.undone().len()),
        }
    }
}

impl App {
    /// The last move shown, in words.
    pub(super) fn stepper_caption(&self) -> Option<String> {
        let game = self.stepper.shown(&self.session);
        match (&self.stepper, self.stepper.progress(&self.session).0) {
            (Stepper::Closed, _) | (Stepper::Own(_), 0) => None,
            (Stepper::Lesson(..), 0) => Some(self.words.get("lesson-copy")),
            _ => {
                let last = game.moves().len() - 1;
                Some(self.words.describe(game.moves()[last], game.rules().layout(), &game.positions()[last]))
            }
        }
    }

    /// Returns whether it was open.
    pub(super) fn close_stepper(&mut self) -> bool {
        let closed = std::mem::take(&mut self.stepper);
        if closed.is_lesson() {
            self.board.position_changed();
            self.banners.tell(self.words.get("lesson-over"), self.now);
            self.context.request_repaint();
        }
        closed.is_open()
    }

    pub(super) fn show_stepper(&mut self, ui: &mut Ui) {
        let (Stepper::Own(mut pace) | Stepper::Lesson(_, mut pace)) = self.stepper else { return };
        let (made, total) = self.stepper.progress(&self.session);
        let mut wanted = made;
        let mut is_closed = Panel::bottom("stepper")
            .frame(bar(ui, 5))
            .show(ui, |ui| ui.horizontal(|ui| self.show_controls(ui, &mut wanted, total, &mut pace)).inner)
            .inner;
        // A step taken while other rules are loading would be lost when they arrive.
        if self.opening.is_busy() {
            return;
        }
        if matches!(pace, Pace::Playing(due) if due <= self.now) {
            is_closed |= self.stepper.is_lesson() && wanted == total;
            if wanted == made {
                wanted = total.min(made + 1);
            }
            pace = match self.stepper {
                _ if wanted < total => Pace::Playing(self.now + STEP_SECONDS),
                Stepper::Lesson(..) => Pace::Playing(self.now + LAST_LOOK_SECONDS),
                _ => Pace::Paused,
            };
        }
        if let Pace::Playing(due) = pace {
            ui.request_repaint_after_secs((due - self.now) as f32);
        }
        if let Stepper::Own(kept) | Stepper::Lesson(_, kept) = &mut self.stepper {
            *kept = pace;
        }
        match &mut self.stepper {
            _ if is_closed => drop(self.close_stepper()),
            _ if wanted == made => {}
            Stepper::Lesson(lesson, _) => {
                lesson.seek(wanted);
                self.sound(Sound::Card);
            }
            _ => self.travel(|session| session.seek(wanted)),
        }
    }

    /// Returns whether the player has closed them.
    fn show_controls(&self, ui: &mut Ui, wanted: &mut usize, total: usize, pace: &mut Pace) -> bool {
        let made = *wanted;
        let takes_keys = self.dialog.is_none() && Board::has_the_keys(ui, self.session.game());
        let mut button = |sign: &str, text, key| {
            let text = self.words.get(text);
            let response = ui.button(sign).accessible_name(&text).on_hover_text(text);
            response.clicked() || takes_keys && ui.input(|input| input.key_pressed(key))
        };
        let (first, close) =
            if self.stepper.is_lesson() { ("lesson-first", "lesson-close") } else { ("step-first", "close") };
        for (sign, text, key, to) in [
            ("|◀", first, Key::Home, 0),
            ("◀", "step-back", Key::ArrowLeft, made.saturating_sub(1)),
            ("▶", "step-forward", Key::ArrowRight, total.min(made + 1)),
            ("▶|", "step-last", Key::End, total),
        ] {
            if button(sign, text, key) {
                (*wanted, *pace) = (to, Pace::Paused);
            }
        }
        let (text, toggled) = match pace {
            Pace::Playing(_) => ("step-pause", Pace::Paused),
            Pace::Paused => ("step-play", Pace::Playing(self.now)),
        };
        if button(&self.words.get(text), text, Key::Space) {
            *pace = toggled;
            if made == total && matches!(toggled, Pace::Playing(_)) {
                *wanted = 0;
            }
        }
        ui.spacing_mut().slider_width = (ui.available_width() - 320.0).max(80.0);
        ui.add(Slider::new(wanted, 0..=total)).accessible_name(self.words.get("step-number"));
        let close = |ui: &mut Ui| ui.button(self.words.get(close)).clicked();
        ui.with_layout(Layout::right_to_left(Align::Center), close).inner
    }
}
