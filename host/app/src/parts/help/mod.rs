//! Help with the deal on the table: fair hints, the solver's answers, lessons and the review.

mod fair;
mod lesson;
mod peeking;
mod review;
mod route;

use pasyans_rules::solve::Verdict;
use pasyans_rules::{Game, Move, Options, Position};

use self::fair::FairHints;
pub use self::lesson::Lesson;
use self::peeking::Peeking;
pub use self::review::GameReview;
use super::shared::Shared;
use crate::jobs::Task;
use crate::jobs::coaching::WeighMoves;
use crate::jobs::searching::{Advise, Answer, Question};
use crate::jobs::teaching::{Plan, PlanLesson};
use crate::session::Session;
use crate::view_event::BoardEvent;

/// The help that the player has asked for and not yet had in full. Asking for another, or a move, ends it.
#[derive(Default)]
enum Help {
    #[default]
    None,
    Fair(Task<WeighMoves>),
    Peeking(Task<Advise>),
    Lesson(Task<PlanLesson>),
    /// For as long as its dialog is open.
    Review(Box<GameReview>),
}

/// Help that is ready, and changes the deal or its record.
pub(super) enum Ready {
    /// It has been shown.
    FairHint,
    Answer(Answer),
    Lesson(Box<Plan>),
}

#[derive(Default)]
pub struct Helper {
    /// The move that is pointed out on the table.
    pub hint: Option<Move>,
    /// The lesson whose deal is on the table.
    pub lesson: Option<Lesson>,
    asked: Help,
    fair: FairHints,
    peeking: Peeking,
}

impl Helper {
    /// The solver's, on the position on the table.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.peeking.verdict()
    }

    pub fn review(&self) -> Option<&GameReview> {
        match &self.asked {
            Help::Review(review) => Some(review),
            _ => None,
        }
    }

    pub(crate) fn end_review(&mut self) {
        if self.review().is_some() {
            self.asked = Help::None;
        }
    }

    pub(crate) fn is_busy(&self) -> bool {
        match &self.asked {
            Help::None => self.peeking.is_busy(),
            Help::Review(review) => review.is_busy() || self.peeking.is_busy(),
            Help::Fair(_) | Help::Peeking(_) | Help::Lesson(_) => true,
        }
    }

    pub(crate) fn is_planning_lesson(&self) -> bool {
        matches!(self.asked, Help::Lesson(_))
    }

    /// Whether a position lies on a line that hints have followed.
    pub(super) fn leads_on_from(&self, position: &Position) -> bool {
        self.peeking.leads_on_from(position) || self.fair.leads_on_from(position)
    }

    /// Ends every search, with the message that said so.
    pub(crate) fn cancel(&mut self, shared: &mut Shared) {
        self.peeking.cancel();
        if let Help::Fair(_) | Help::Peeking(_) | Help::Lesson(_) = std::mem::take(&mut self.asked)
        {
            shared.messages.passing = None;
        }
    }

    /// Drops what was found under other rules, or for another deal.
    pub(super) fn forget(&mut self) {
        self.fair.forget();
        self.peeking.forget();
    }

    pub(super) fn position_changed(&mut self, game: &Game) {
        self.asked = Help::None;
        self.fair.position_changed(game.position());
        self.peeking.position_changed(game.position());
        self.hint = self.lesson.as_mut().and_then(|lesson| lesson.follow(game));
    }

    pub(super) fn ask_fairly(&mut self, session: &Session, shared: &mut Shared) -> Option<Ready> {
        if matches!(self.asked, Help::Fair(_)) {
            return None;
        }
        self.cancel(shared);
        if self.fair.knows_next() {
            return self.show_fair_hint(session.game(), shared);
        }
        self.asked = Help::Fair(Task::start(
            &*shared.runner,
            WeighMoves(session.clone(), shared.notebook.clone()),
        ));
        shared.tell_until_next_move(shared.words.get("hint-weighing"));
        None
    }

    pub(super) fn ask_solver(
        &mut self,
        question: Question,
        session: &Session,
        shared: &mut Shared,
    ) -> Option<Ready> {
        self.cancel(shared);
        if let Some(answer) = self.peeking.known_answer(question, session.game()) {
            return Some(Ready::Answer(answer));
        }
        self.asked = Help::Peeking(self.peeking.search(question, session, shared));
        shared.tell_until_next_move(shared.words.get("hint-thinking"));
        None
    }

    pub(crate) fn plan_lesson(&mut self, session: &Session, options: Options, shared: &mut Shared) {
        self.cancel(shared);
        let session = session.clone();
        self.asked = Help::Lesson(Task::start(
            &*shared.runner,
            PlanLesson { session, options },
        ));
        shared.tell_until_next_move(shared.words.get("teach-planning"));
    }

    pub(crate) fn open_review(&mut self, review: GameReview, shared: &mut Shared) {
        self.cancel(shared);
        shared.messages.passing = None;
        self.asked = Help::Review(Box::new(review));
    }

    /// Keeps a verdict on the position for the status line, unless the solver is on that already.
    pub(super) fn follow_outlook(&mut self, session: &Session, shared: &mut Shared) {
        if !matches!(self.asked, Help::Peeking(_)) {
            self.peeking.want_outlook(session, shared);
        }
    }

    /// Takes up the replies that have come.
    pub(super) fn collect(&mut self, game: &Game, shared: &mut Shared) -> Option<Ready> {
        self.peeking.collect_outlook(game, shared);
        match &mut self.asked {
            Help::None => None,
            Help::Fair(task) => {
                let reply = task.take()?;
                self.end_waiting(shared);
                self.fair.learn(shared.unless_faulty(reply)?.0);
                self.show_fair_hint(game, shared)
            }
            Help::Peeking(task) => {
                let reply = task.take()?;
                self.end_waiting(shared);
                let answer = shared.unless_faulty(reply);
                if answer.is_none() {
                    self.peeking.learn(game, Verdict::Unknown);
                }
                answer.map(Ready::Answer)
            }
            Help::Lesson(task) => {
                let reply = task.take()?;
                self.end_waiting(shared);
                let plan = shared.unless_faulty(reply)?;
                if plan.moves.is_empty() {
                    shared.tell(shared.words.get("teach-nothing"));
                    return None;
                }
                Some(Ready::Lesson(Box::new(plan)))
            }
            Help::Review(review) => {
                review.collect(shared);
                None
            }
        }
    }

    fn end_waiting(&mut self, shared: &mut Shared) {
        self.asked = Help::None;
        shared.messages.passing = None;
    }

    fn show_fair_hint(&mut self, game: &Game, shared: &mut Shared) -> Option<Ready> {
        let hint = self.fair.tell_next(game, shared)?;
        self.point_out(Some(hint), shared);
        Some(Ready::FairHint)
    }

    /// `game` stands at the position that the answer is about, so many moves back from where it was asked.
    pub(super) fn show_answer(
        &mut self,
        answer: &Answer,
        taken_back: usize,
        game: &Game,
        shared: &mut Shared,
    ) {
        self.peeking.learn(game, answer.verdict.clone());
        match (answer.question, &answer.verdict) {
            (Question::Peek, _) => self.point_out(peeking::best_move(answer), shared),
            (Question::ShowMe, Verdict::Winnable(_)) => self.point_out(None, shared),
            _ => {}
        }
        self.peeking.tell(answer, taken_back, game, shared);
    }

    fn point_out(&mut self, hint: Option<Move>, shared: &mut Shared) {
        self.hint = hint;
        shared.notify_board(BoardEvent::LetGo);
    }
}
