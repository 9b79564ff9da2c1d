//! The deal being played: making moves, and all that follows from one, up to saving it.

use pasyans_rules::host::aid;
use pasyans_rules::host::{BestScore, sayings};
use pasyans_rules::solve::Verdict;
use pasyans_rules::{Card, Game, Move, Options, PlayError, Refusal};

use super::grading::Grading;
use super::help::{GameReview, Helper, Lesson, Ready};
use super::ledger::Ledger;
use super::schooling::Schooling;
use super::shared::Shared;
use super::standing::Standing;
use super::stepper::{Pace, Stepper, Turn};
use crate::action::{BoardInput, StepperAction};
use crate::grade::Grade;
use crate::jobs::searching::{Answer, Question};
use crate::jobs::teaching::Plan;
use crate::naming::capitalised;
use crate::platform::{DealName, Sound, Stage};
use crate::say;
use crate::session::{Session, Solution, next_options};
use crate::store::{Change, Ending};
use crate::view_event::BoardEvent;

/// More would hide the table.
const MOST_SAYINGS: usize = 4;

pub struct CardTable {
    /// During a lesson, the lesson's deal.
    pub session: Session,
    pub standing: Standing,
    pub helper: Helper,
    pub stepper: Stepper,
    pub ledger: Ledger,
    pub(crate) grading: Grading,
    pub schooling: Schooling,
    /// Until the first move in this one.
    pub(super) previous: Option<Left>,
}

/// A deal of the same game that was under way when another took its place.
pub(super) struct Left {
    pub session: Session,
    pub is_given_up: bool,
    pub was_over: bool,
}

impl CardTable {
    /// Nothing is known of its position before [`CardTable::begin`].
    pub(crate) fn new(session: Session) -> CardTable {
        CardTable {
            session,
            standing: Standing::default(),
            helper: Helper::default(),
            stepper: Stepper::Closed,
            ledger: Ledger::default(),

            grading: Grading::Unasked,
            schooling: Schooling::default(),
            previous: None,
        }
    }

    /// The player's own deal, which waits during a lesson.
    pub fn own(&self) -> &Session {
        self.helper
            .lesson
            .as_ref()
            .map_or(&self.session, |lesson| &lesson.own)
    }

    pub fn grade(&self) -> Option<Grade> {
        self.grading.grade()
    }

    /// With this deal's score in it.
    pub fn bank(&self) -> Option<i64> {
        let score = self.session.attempt().and(self.standing.score).unwrap_or(0);
        self.ledger.bank.map(|bank| bank.saturating_add(score))
    }

    fn is_unaided(&self) -> bool {
        self.session.attempt().is_some()
            && !self.session.facts.assisted
            && !self.session.facts.coached
    }

    /// The best time and the best score, with this deal's if it is won and they count.
    pub fn bests(&self) -> (Option<u64>, Option<i64>) {
        let counts = self.is_unaided() && self.standing.is_won();
        let seconds = self
            .ledger
            .best_seconds
            .into_iter()
            .chain(counts.then_some(self.session.facts.seconds as u64))
            .min();
        let is_best = counts && (self.ledger.best_score.is_none() || self.beats_best_score());
        (
            seconds,
            if is_best {
                self.standing.score
            } else {
                self.ledger.best_score
            },
        )
    }

    pub fn beats_best_time(&self) -> bool {
        self.ledger
            .best_seconds
            .is_some_and(|best| self.is_unaided() && (self.session.facts.seconds as u64) < best)
    }

    /// Whether this deal's score would be kept as the best, in place of an earlier one.
    pub fn beats_best_score(&self) -> bool {
        let is_unaided = self.is_unaided();
        match (
            self.standing.score.zip(self.ledger.best_score),
            self.session.plugin.best_score(),
        ) {
            (Some((score, best)), BestScore::Highest) => is_unaided && score > best,
            (Some((score, best)), BestScore::Lowest) => is_unaided && score < best,
            (None, _) => false,
        }
    }

    /// The player's game, or the copy on which a solution or a review is shown.
    pub fn shown_game(&self) -> &Game {
        match self.helper.review().and_then(GameReview::turning_point) {
            Some(point) => &point.game,
            None => self.stepper.shown(&self.session),
        }
    }

    pub fn shows_a_copy(&self) -> bool {
        !std::ptr::eq(self.shown_game(), self.session.game())
    }

    pub(crate) fn find(&mut self, card: Card, shared: &mut Shared) {
        self.standing.sought = Some(card);
        shared.tell_until_next_move(shared.words.whereabouts(card, self.session.game()));
    }

    pub fn has_previous(&self) -> bool {
        self.previous.is_some()
    }

    /// The deal that has just been given up for this one, until this one has a move.
    pub(crate) fn given_up(&self) -> Option<&Session> {
        self.previous
            .as_ref()
            .filter(|left| left.is_given_up && self.session.game().moves().is_empty())
            .map(|left| &left.session)
    }

    /// Of a game that may yet be won with no peek, only once it is asked for again.
    pub(crate) fn review(&mut self, shared: &mut Shared) {
        let given_up = self.given_up();
        let session = given_up.unwrap_or(&self.session);
        let mut review = GameReview::new(session, given_up.is_some(), &shared.words);
        if given_up.is_some()
            || self.standing.is_over()
            || session.facts.assisted
            || self.helper.review().is_some()
        {
            review.start(session, shared);
        }
        self.helper.open_review(review, shared);
    }

    pub(crate) fn next_options(&self, shared: &Shared) -> Options {
        next_options(
            &self.session.plugin,
            &shared.settings.options_of(self.session.plugin.id()),
        )
    }

    /// Takes the same deal under edited rules.
    pub(crate) fn change_rules(&mut self, mut session: Session, shared: &mut Shared) {
        // Time and help have gone on while the rules were loaded.
        let facts = &self.session.facts;
        session.facts.seconds = facts.seconds;
        session.facts.assisted = facts.assisted;
        session.facts.coached = facts.coached;
        self.session = session;
        self.previous = None;
        self.helper.forget();
        // An author's edits come too fast to grade the deal after each.
        self.grading = Grading::Done(None);
        self.ledger.reckon(&self.session);
        self.position_changed(shared);
    }

    fn begin_lesson(&mut self, plan: Plan, shared: &mut Shared) {
        self.helper.lesson = Some(Lesson::new(self.own().clone(), &plan));
        self.session = plan.session;
        self.previous = None;
        self.begin(true, shared);
    }

    /// Plays a lesson on to its next new rule, or to its end.
    pub(crate) fn skip_in_lesson(&mut self, shared: &mut Shared) {
        if let Some(lesson) = &self.helper.lesson {
            let moves = lesson.moves_to_skip().to_vec();
            self.play_together(&moves, shared);
        }
    }

    pub(crate) fn go_back_to_lesson(&mut self, shared: &mut Shared) {
        if let Some(lesson) = &self.helper.lesson {
            let made = lesson.way_back(self.session.game());
            self.travel(|session| session.seek(made), shared);
        }
    }

    /// Brings back the player's own deal, if it is waiting.
    pub(crate) fn end_lesson(&mut self, shared: &mut Shared) {
        if let Some(lesson) = self.helper.lesson.take() {
            self.session = lesson.own;
            self.begin(false, shared);
        }
    }

    /// Shows the game that has just come to the table.
    pub(crate) fn begin(&mut self, is_new_deal: bool, shared: &mut Shared) {
        self.stepper = Stepper::Closed;
        self.grading = Grading::Unasked;
        self.ledger.reckon(&self.session);
        self.helper.forget();
        if is_new_deal {
            shared.notify_board(BoardEvent::Dealt);
            self.autoplay(shared);
            self.show_moves_after(0, shared);
            self.speak_from(0, shared);
        } else {
            shared.notify_board(BoardEvent::Laid);
            self.position_changed(shared);
            self.speak_from(self.session.game().moves().len(), shared);
        }
    }

    pub(crate) fn handle(&mut self, input: BoardInput, shared: &mut Shared) {
        let words = &shared.words;
        let layout = self.session.game().rules().layout();
        let about =
            |key, card| capitalised(&say!(words, key, card = words.card_meant(card, layout)));
        let reason = match input {
            // Before the solution's first move, its caption says this already.
            BoardInput::OnCopy if self.stepper.progress(&self.session).0 == 0 => return,
            BoardInput::OnCopy => return shared.tell(words.get("lesson-copy")),
            BoardInput::Play(mv) => {
                match self.make_moves(|session| session.play_gesture(mv), shared) {
                    Ok(()) => return,
                    Err(refusal) => self.explain(mv, refusal, shared),
                }
            }
            BoardInput::Unchoose(serial) => {
                let mut outcome = Ok(());
                self.travel(|session| outcome = session.unchoose(serial), shared);
                let _ = refusal_in(outcome, shared);
                return;
            }
            BoardInput::AllHome => {
                let _ = self.make_moves(Session::send_all_home, shared);
                return;
            }
            _ if self.standing.is_won() => {
                words.refusal(&Refusal::GameWon, self.session.game(), None)
            }
            _ if self.standing.loss.is_some() => {
                words.refusal(&Refusal::GameLost, self.session.game(), None)
            }
            BoardInput::CannotLift(mv, refusal) => self.explain(mv, refusal, shared),
            BoardInput::Nowhere(card) => about("refused-nowhere", card),
            BoardInput::NotHome(card) => about("refused-not-home", card),
        };
        shared.tell(reason);
        shared.sound(Sound::Refused);
    }

    fn explain(&mut self, mv: Move, refusal: Refusal, shared: &Shared) -> String {
        let reason = shared
            .words
            .refusal(&refusal, self.session.game(), Some(mv));
        self.standing.refused = Some((mv, refusal));
        reason
    }

    pub(crate) fn draw(&mut self, shared: &mut Shared) {
        let rules = self.session.game().rules();
        let is_stock =
            |&pile: &_| rules.is_clickable(pile) && rules.layout().group_of(pile).is_stock;
        if let Some(stock) = rules.layout().pile_ids().find(is_stock) {
            self.handle(BoardInput::Play(Move::Click(stock)), shared);
        }
    }

    pub(crate) fn auto_collect(&mut self, shared: &mut Shared) {
        let moves = self.standing.finish().unwrap_or_default().to_vec();
        self.play_together(&moves, shared);
    }

    fn play_together(&mut self, moves: &[Move], shared: &mut Shared) {
        let _ = self.make_moves(|session| session.play_together(moves), shared);
    }

    /// Makes some moves and whatever autoplay adds to them.
    fn make_moves(
        &mut self,
        make: impl FnOnce(&mut Session) -> Result<(), PlayError>,
        shared: &mut Shared,
    ) -> Result<(), Refusal> {
        let before = self.session.game().moves().len();
        let made = make(&mut self.session);
        if let Some(&first) = self.session.game().moves().get(before) {
            self.previous = None;
            shared.settings.point_at(&self.own().name());
            // Autoplay would lead a player who follows hints off the line that they belong to.
            let leads_on = self.helper.leads_on_from(self.session.game().position());
            if !(self.helper.hint == Some(first) && leads_on) {
                self.autoplay(shared);
            }
            self.show_moves_after(before + 1, shared);
            self.speak_from(before + 1, shared);
            if self.standing.is_won() {
                shared.sound(Sound::Won);
                shared.notify_board(BoardEvent::Celebrate);
            } else if self.session.game().rules().goes_home(first) {
                shared.sound(Sound::Home);
            } else {
                shared.sound(Sound::Card);
            }
        }
        refusal_in(made, shared)
    }

    fn autoplay(&mut self, shared: &mut Shared) {
        if shared.settings.autoplay && !self.stepper.is_open() && self.helper.lesson.is_none() {
            let _ = refusal_in(self.session.autoplay(), shared);
        }
    }

    /// Takes up the new position, and shows each move after the first `shown` in turn.
    fn show_moves_after(&mut self, shown: usize, shared: &mut Shared) {
        self.position_changed(shared);
        if self.session.game().moves().len() > shown {
            shared.notify_board(BoardEvent::ShowFrom(shown));
        }
    }

    /// Passes on the last of what the script said, from the position after so many moves up to this one.
    fn speak_from(&self, made: usize, shared: &mut Shared) {
        let game = self.session.game();
        let newest_first = (made..=game.moves().len()).rev();
        let said = newest_first.flat_map(|made| sayings(game, made).into_iter().rev());
        let said = said.map(|saying| shared.words.saying(&saying, game.rules().layout()));
        let mut said = Vec::from_iter(said.take(MOST_SAYINGS));
        said.reverse();
        if !said.is_empty() {
            shared.tell_until_next_move(said.join("\n"));
        }
    }

    /// Undoes or redoes. Autoplay stays out of it, or it would make again what was just taken back.
    pub(crate) fn travel(&mut self, go: impl FnOnce(&mut Session), shared: &mut Shared) {
        go(&mut self.session);
        self.position_changed(shared);
        self.speak_from(self.session.game().moves().len(), shared);
        shared.sound(Sound::Card);
    }

    /// Works out how the game stands, and stores it before anything of it is drawn.
    fn position_changed(&mut self, shared: &mut Shared) {
        if self.stepper.shows_solution() {
            self.stepper = Stepper::Closed;
        }
        shared.notify_board(BoardEvent::Moved);
        shared.messages.passing = None;
        self.helper.position_changed(self.session.game());
        let judged = self.standing.judge(&self.session, shared);
        shared.unless_faulty(judged);
        let win = if self.standing.is_won() {
            self.session.win(&*shared.services.system)
        } else {
            None
        };
        self.store(None, win.filter(|_| self.helper.lesson.is_none()), shared);
    }

    pub(crate) fn save(&mut self, shared: &mut Shared) {
        self.store(None, None, shared);
    }

    /// With no stage, at the one that its moves give it.
    pub(super) fn store(
        &mut self,
        stage: Option<Stage>,
        ending: Option<Ending>,
        shared: &mut Shared,
    ) {
        let name = self.own().name();
        let save = self.own().save();
        shared.warn(shared.guests.store(&name.game).err());
        self.put(
            Change {
                stage: stage.unwrap_or(save.stage()),
                name,
                save,
                ending,
            },
            shared,
        );
    }

    pub(super) fn put(&mut self, change: Change, shared: &mut Shared) {
        let outcome = match &change.ending {
            Some(Ending::Counted(attempt)) => Some(attempt.clone()),
            _ => None,
        };
        shared.keeper.put(change);
        if let Some(outcome) = outcome {
            self.ledger
                .note(outcome.attempt, Some(&outcome), &self.session, shared);
            self.ledger.reckon(&self.session);
        }
    }

    pub(crate) fn shows(&self, name: &DealName) -> bool {
        self.own().name() == *name
    }

    pub(crate) fn put_chosen_back(&mut self, shared: &mut Shared) {
        let game = self.session.game();
        let (made, chosen) = (
            game.moves().len(),
            aid::chosen_moves(game, game.moves().len()),
        );
        if chosen > 0 {
            self.travel(|session| session.seek(made - chosen), shared);
        }
    }

    pub(crate) fn hint(&mut self, shared: &mut Shared) {
        let ready = self.helper.ask_fairly(&self.session, shared);
        self.take_help(ready, shared);
    }

    pub(crate) fn ask_solver(&mut self, question: Question, shared: &mut Shared) {
        let ready = self.helper.ask_solver(question, &self.session, shared);
        self.take_help(ready, shared);
    }

    /// Goes back to a position of the game, and points out the first move of a win from there.
    pub(crate) fn try_again(&mut self, made: usize, win: Vec<Move>, shared: &mut Shared) {
        self.take_answer(
            Answer::plain(Question::Peek, made, Verdict::Winnable(win)),
            shared,
        );
    }

    pub(crate) fn collect_help(&mut self, shared: &mut Shared) {
        let ready = self.helper.collect(self.session.game(), shared);
        self.take_help(ready, shared);
        if shared.settings.show_outlook && self.standing.is_playing() {
            self.session.facts.assisted = true;
            self.helper.follow_outlook(&self.session, shared);
        }
    }

    fn take_help(&mut self, ready: Option<Ready>, shared: &mut Shared) {
        match ready {
            None => {}
            Some(Ready::FairHint) => {
                self.session.facts.coached = true;
                self.save(shared);
            }
            Some(Ready::Answer(answer)) => self.take_answer(answer, shared),
            Some(Ready::Lesson(plan)) => self.begin_lesson(*plan, shared),
        }
    }

    fn take_answer(&mut self, answer: Answer, shared: &mut Shared) {
        let taken_back = self
            .session
            .game()
            .moves()
            .len()
            .saturating_sub(answer.made);
        if taken_back > 0 {
            self.travel(|session| session.seek(answer.made), shared);
        }
        let game = self.session.game();
        self.helper.show_answer(&answer, taken_back, game, shared);
        if let (Question::ShowMe, Verdict::Winnable(moves)) = (answer.question, &answer.verdict) {
            shared.notify_board(BoardEvent::Moved);
            self.stepper = Stepper::playing(Solution::new(game, moves), shared.now);
        }
        self.session.facts.assisted = true;
        self.save(shared);
    }

    pub(crate) fn toggle_stepper(&mut self) {
        self.stepper = if self.stepper.is_open() {
            Stepper::Closed
        } else {
            Stepper::Own(Pace::Paused)
        };
    }

    pub(crate) fn close_stepper(&mut self, shared: &mut Shared) {
        if std::mem::take(&mut self.stepper).shows_solution() {
            shared.notify_board(BoardEvent::Moved);
            shared.tell(shared.words.get("lesson-over"));
        }
    }

    pub(crate) fn control_stepper(&mut self, action: StepperAction, shared: &mut Shared) {
        let turn = self.stepper.obey(action, &self.session, shared.now);
        self.follow_stepper(turn, shared);
    }

    pub(crate) fn advance_stepper(&mut self, shared: &mut Shared) {
        let turn = self.stepper.advance(&self.session, shared.now);
        self.follow_stepper(turn, shared);
    }

    fn follow_stepper(&mut self, turn: Option<Turn>, shared: &mut Shared) {
        match (turn, &mut self.stepper) {
            (None, _) => {}
            (Some(Turn::Close), _) => self.close_stepper(shared),
            (Some(Turn::Seek(shown)), Stepper::Solution(solution, _)) => {
                solution.seek(shown);
                if shown == 0 {
                    shared.messages.passing = None;
                }
                shared.sound(Sound::Card);
            }
            (Some(Turn::Seek(made)), _) => self.travel(|session| session.seek(made), shared),
        }
    }
}

/// A fault is shown, and is no refusal.
fn refusal_in(outcome: Result<(), PlayError>, shared: &mut Shared) -> Result<(), Refusal> {
    match outcome {
        Err(PlayError::Refused(refusal)) => return Err(refusal),
        Err(PlayError::Fault(fault)) => shared.messages.fault = Some(fault),
        Ok(()) | Err(PlayError::Unreadable(_)) => {}
    }
    Ok(())
}
