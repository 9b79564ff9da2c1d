//! Making the player's moves, and all that follows in the window: saving, counting, and seeing how the game stands.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use eframe::egui::{Rect, Ui};
use pasyans_rules::{Fault, Move, PlayError, Refusal, Status, aid};

use super::App;
use super::board::{Gesture, Touch, Wish};
use super::sound::Sound;
use super::stepper::Stepper;
use super::task::Task;
use super::words::say;
use crate::session::Session;
use crate::store::Trouble;

/// What is known of the position on the table.
#[derive(Default)]
pub(super) struct Standing {
    /// `None` if the script failed when asked.
    pub status: Option<Status>,
    pub score: Option<i64>,
    pub goes_in_circles: bool,
    /// The moves of Auto-collect, if they win.
    pub finish: Option<Vec<Move>>,
    /// The player has closed the message about the game's end.
    pub is_dismissed: bool,
    /// The last move that was refused here.
    pub refused: Option<(Move, Refusal)>,
    /// Tells this standing from the one before, for whatever is worked out from it.
    pub serial: u64,
    searching: Task<(Option<Vec<Move>>, bool)>,
}

impl Standing {
    pub fn is_busy(&self) -> bool {
        self.searching.is_running()
    }

    /// Whether the game is lost, and the player has been told so.
    pub fn is_over(&self) -> bool {
        self.goes_in_circles || self.status == Some(Status::Stuck)
    }

    pub fn collect(&mut self) {
        if let Some(found) = self.searching.take() {
            (self.finish, self.goes_in_circles) = found;
        }
    }
}

impl App {
    /// Returns the area of the felt, on which the cards lie above the messages.
    pub(super) fn show_table(&mut self, ui: &Ui) -> Rect {
        let (felt, area) = (ui.max_rect(), self.banners.above(ui.max_rect(), true));
        let lay_out = |app: &mut App| {
            let game = app.stepper.shown(&app.session);
            app.board.lay_out(game, &app.settings, area, ui.pixels_per_point(), app.now)
        };
        lay_out(self);
        let is_open = self.dialog.is_none() && !self.opening.is_busy();
        let takes_keys = !ui.any_popup_open() && !self.stepper.is_open();
        for gesture in
            self.board.gestures(ui, area, self.session.game(), takes_keys).into_iter().filter(|_| is_open)
        {
            if self.stepper.is_lesson() {
                if matches!(gesture, Gesture::Touch(Touch::Press(_)) | Gesture::Activate(_)) {
                    self.banners.tell(self.words.get("lesson-copy"), self.now);
                }
                continue;
            }
            if let Some(wish) = self.board.take(gesture, self.session.game(), &self.settings, self.now) {
                self.grant(wish);
                lay_out(self);
                // The status line has been drawn already.
                ui.request_repaint();
            }
            if !matches!(gesture, Gesture::Touch(Touch::Slide(_) | Touch::Release(_))) {
                self.board.focus_cursor(ui);
            }
        }
        let game = self.stepper.shown(&self.session);
        self.board.paint(ui, felt, &self.session.plugin, game, &self.settings, self.now);
        self.board.describe(ui, game, &self.words);
        self.keep_clock_running();
        felt
    }

    pub(super) fn grant(&mut self, wish: Wish) {
        // A move made while other rules are loading would be lost when they arrive.
        if self.opening.is_busy() {
            return;
        }
        let (words, game) = (&self.words, self.session.game());
        let reason = match wish {
            Wish::Play(mv) => match self.make_moves(|session| session.play(mv)) {
                Some(refusal) => self.explain(mv, refusal),
                None => return,
            },
            Wish::AllHome => return drop(self.make_moves(Session::send_all_home)),
            _ if self.standing.status == Some(Status::Won) => words.refusal(&Refusal::GameWon, game, None),
            Wish::CannotLift(grip, refusal) => self.explain(grip.onto(grip.pile), refusal),
            Wish::Nowhere(card) => say!(words, "refused-nowhere", card = words.card_sign(card)),
            Wish::NotHome(card) => say!(words, "refused-not-home", card = words.card_sign(card)),
        };
        self.banners.tell(reason, self.now);
        self.sound(Sound::Refused);
    }

    fn explain(&mut self, mv: Move, refusal: Refusal) -> String {
        let reason = self.words.refusal(&refusal, self.session.game(), Some(mv));
        self.standing.refused = Some((mv, refusal));
        reason
    }

    /// Makes some moves and whatever autoplay adds to them. Returns the refusal, if the first was refused.
    pub(super) fn make_moves(
        &mut self,
        make: impl FnOnce(&mut Session) -> Result<(), PlayError>,
    ) -> Option<Refusal> {
        let before = self.session.game().moves().len();
        let hint = self.board.hand.hint;
        let made = make(&mut self.session);
        if let Some(&first) = self.session.game().moves().get(before) {
            self.previous = None;
            // Autoplay would lead a player who follows hints off the line that they belong to.
            if hint == Some(first) {
                self.position_changed()
            } else {
                self.autoplay_after(before + 1)
            }
            let is_home = aid::goes_home(self.session.game().rules(), first);
            let is_won = self.standing.status == Some(Status::Won);
            self.sound(if is_won {
                Sound::Won
            } else if is_home {
                Sound::Home
            } else {
                Sound::Card
            });
            if is_won {
                self.board.celebrate();
            }
        }
        self.refusal_in(made)
    }

    /// Lets autoplay go on, and then shows each move after the first `shown`.
    fn autoplay_after(&mut self, shown: usize) {
        if self.settings.autoplay && !self.stepper.is_open() {
            let played = self.session.autoplay();
            self.refusal_in(played);
        }
        self.position_changed();
        if self.session.game().moves().len() > shown {
            self.board.show_from(shown, self.now);
        }
    }

    fn refusal_in(&mut self, outcome: Result<(), PlayError>) -> Option<Refusal> {
        match outcome {
            Err(PlayError::Refused(refusal)) => return Some(refusal),
            Err(PlayError::Fault(fault)) => self.banners.fault = Some(fault),
            Ok(()) | Err(PlayError::Unreadable(_)) => {}
        }
        None
    }

    /// Undoes or redoes. Autoplay stays out of it, or it would make again what was just taken back.
    pub(super) fn travel(&mut self, go: impl FnOnce(&mut Session)) {
        go(&mut self.session);
        self.position_changed();
        self.sound(Sound::Card);
    }

    /// Shows the game that has just been put in `self.session`.
    pub(super) fn begin(&mut self, is_new_deal: bool) {
        self.stepper = Stepper::Closed;
        self.advice.forget();
        self.board.begin(is_new_deal);
        if is_new_deal { self.autoplay_after(0) } else { self.position_changed() }
    }

    /// Works out how the game stands, and stores it before anything of it is drawn.
    pub(super) fn position_changed(&mut self) {
        if self.stepper.is_lesson() {
            self.stepper = Stepper::Closed;
        }
        self.board.position_changed();
        self.advice.position_changed(self.session.game().position());
        self.banners.clear_passing();
        self.standing = Standing { serial: self.standing.serial + 1, ..Standing::default() };
        if let Err(fault) = self.judge() {
            self.banners.fault = Some(fault);
        }
        if self.standing.status == Some(Status::Won) {
            self.uncounted.extend(self.session.win());
        }
        self.save();
    }

    fn judge(&mut self) -> Result<(), Fault> {
        let (rules, position) =
            (Arc::clone(self.session.game().rules()), self.session.game().position().clone());
        self.standing.score = rules.score(&position)?;
        self.standing.status = Some(rules.status(&position)?);
        if self.standing.status == Some(Status::Playing) {
            // However easy a deal is, playing the whole of it is the player's part.
            let may_finish = !self.session.is_as_dealt();
            self.standing.searching = Task::spawn(&self.context, move |cancel| {
                // A fault in a position that the player has not reached is not news yet.
                let finish =
                    if may_finish { aid::finishing_moves(&rules, &position).ok().flatten() } else { None };
                let is_wanted = finish.is_none() && !cancel.load(Ordering::Relaxed);
                let goes_in_circles = is_wanted && aid::goes_in_circles(&rules, &position) == Ok(true);
                (finish, goes_in_circles)
            });
        }
        Ok(())
    }

    pub(super) fn save(&mut self) {
        // The count comes first: a win that is saved but not counted would never be counted.
        let mut counted = Ok(());
        self.uncounted.retain(|attempt| {
            counted = counted.clone().and_then(|()| self.statistics.add(attempt));
            counted.is_err()
        });
        self.warn(counted);
        let written = self.slot.write(&self.session.save());
        self.warn(written);
    }

    /// Tells of each trouble once, not at every move.
    pub(super) fn warn(&mut self, outcome: Result<(), Trouble>) {
        if let Err(trouble) = outcome
            && self.banners.is_news(&trouble)
        {
            self.banners.insist(self.words.trouble(&trouble));
        }
    }

    pub(super) fn sound(&mut self, sound: Sound) {
        if self.settings.sounds {
            self.speaker.play(sound);
        }
    }
}
