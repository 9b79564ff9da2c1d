//! The solver's help: hints, the outlook, the way back to a winnable position, and the solution itself.

use std::sync::Arc;
use std::time::Duration;

use pasyans_rules::solve::{Limits, Solver, Verdict};
use pasyans_rules::{Fault, Game, Move, Position, Status};

use super::App;
use super::stepper::Stepper;
use super::task::{Cancel, Task};
use super::words::say;
use crate::session::Lesson;

const HINT_TIME: Duration = Duration::from_secs(2);
const LONG_TIME: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Question {
    Outlook,
    Hint,
    ShowMe,
    WayBack,
}

struct Answer {
    question: Question,
    /// How many of the game's moves lead to the position that the verdict is about.
    made: usize,
    verdict: Verdict,
    guess: Option<Move>,
    /// Whether the position one move later is proved lost.
    is_last: bool,
}

#[derive(Default)]
pub(super) struct Advice {
    asking: Task<Result<Answer, Fault>>,
    /// What is known of the position on the table.
    pub verdict: Option<Verdict>,
    /// The last win found, as each position with its move. Hints keep to it, so that they cannot go in circles.
    line: Vec<(Position, Move)>,
    has_said_that_it_sees: bool,
}

impl Advice {
    pub fn is_busy(&self) -> bool {
        self.asking.is_running()
    }

    /// Drops what was found under other rules, or for another deal.
    pub fn forget(&mut self) {
        self.line.clear();
    }

    pub fn cancel(&mut self) {
        self.asking = Task::default();
    }

    /// Cancels any search. A position on the known line needs none.
    pub fn position_changed(&mut self, position: &Position) {
        self.cancel();
        let place = self.line.iter().position(|(known, _)| known == position);
        self.verdict =
            place.map(|place| Verdict::Winnable(self.line[place..].iter().map(|(_, mv)| *mv).collect()));
    }

    fn learn(&mut self, game: &Game, verdict: Verdict) {
        if let Verdict::Winnable(moves) = &verdict {
            let mut position = game.position().clone();
            let step = |&mv: &Move| {
                let before = position.clone();
                game.rules().apply(&mut position, mv).ok().map(|()| (before, mv))
            };
            self.line = moves.iter().map_while(step).collect();
        }
        self.verdict = Some(verdict);
    }
}

fn search(question: Question, game: &Game, known: Option<Verdict>, cancel: &Cancel) -> Result<Answer, Fault> {
    let mut solver = Solver::new(Arc::clone(game.rules()));
    let time = match question {
        Question::Hint => HINT_TIME,
        Question::WayBack => LONG_TIME / (game.moves().len().max(1).ilog2() + 2),
        Question::Outlook | Question::ShowMe => LONG_TIME,
    };
    let limits = Limits::default().time(time).cancelled_by(cancel);
    let mut solve =
        |made: usize| solver.solve(&game.positions()[made], &limits).map(|outcome| outcome.verdict);
    let mut made = game.moves().len();
    let mut verdict = known.map_or_else(|| solve(made), Ok)?;
    let mut is_last = verdict == Verdict::Unwinnable;
    if question == Question::WayBack && !matches!(verdict, Verdict::Winnable(_)) {
        // Every position before a winnable one is winnable too, so the last can be found by halving.
        let mut untried = 0..made;
        while !untried.is_empty() {
            let middle = untried.start.midpoint(untried.end);
            match solve(middle)? {
                won @ Verdict::Winnable(_) => (made, verdict, untried.start) = (middle, won, middle + 1),
                other => (is_last, untried.end) = (other == Verdict::Unwinnable, middle),
            }
        }
    }
    let wants_guess = question == Question::Hint && !matches!(verdict, Verdict::Winnable(_));
    let guess = if wants_guess { solver.best_guess(game)? } else { None };
    Ok(Answer { question, made, verdict, guess, is_last })
}

impl App {
    pub(super) fn ask_solver(&mut self, question: Question) {
        let game = self.session.game().clone();
        let known = self
            .advice
            .verdict
            .clone()
            .filter(|verdict| *verdict != Verdict::Unknown || question == Question::Hint);
        if let Some(verdict @ Verdict::Winnable(_)) = known {
            return self.follow_answer(Answer {
                question,
                made: game.moves().len(),
                verdict,
                guess: None,
                is_last: false,
            });
        }
        self.advice.asking = Task::spawn(&self.context, move |cancel| search(question, &game, known, cancel));
        if question != Question::Outlook {
            self.banners.tell(self.words.get("hint-thinking"), f64::INFINITY);
        }
    }

    pub(super) fn collect_advice(&mut self) {
        match self.advice.asking.take() {
            Some(Ok(answer)) => self.follow_answer(answer),
            Some(Err(fault)) => {
                self.banners.clear_passing();
                (self.advice.verdict, self.banners.fault) = (Some(Verdict::Unknown), Some(fault));
            }
            None => {}
        }
        let wants_outlook = self.settings.show_outlook && self.standing.status == Some(Status::Playing);
        self.session.assisted |= wants_outlook;
        if wants_outlook && self.advice.verdict.is_none() && !self.advice.is_busy() {
            self.ask_solver(Question::Outlook);
        }
    }

    fn follow_answer(&mut self, Answer { question, made, verdict, guess, is_last }: Answer) {
        let taken_back = self.session.game().moves().len() - made;
        if taken_back > 0 {
            self.travel(|session| session.seek(made));
        }
        self.advice.learn(self.session.game(), verdict.clone());
        let text = match (question, &verdict) {
            (Question::Outlook, _) => return,
            (Question::Hint, Verdict::Winnable(moves)) => self.point_out(moves.first().copied(), None),
            (Question::Hint, Verdict::Unwinnable) => self.point_out(guess, Some("hint-lost")),
            (Question::Hint, Verdict::Unknown) => self.point_out(guess, Some("hint-guess")),
            (Question::ShowMe, Verdict::Winnable(moves)) => {
                self.board.position_changed();
                self.stepper = Stepper::playing(Lesson::new(self.session.game(), moves), self.now);
                String::new()
            }
            (Question::ShowMe, Verdict::Unwinnable) => self.words.get("show-lost"),
            (Question::ShowMe, Verdict::Unknown) => self.words.get("show-unknown"),
            (Question::WayBack, Verdict::Winnable(_)) if taken_back == 0 => self.words.get("back-already"),
            (Question::WayBack, Verdict::Winnable(_)) if is_last => {
                say!(self.words, "back-found", moves = taken_back)
            }
            (Question::WayBack, Verdict::Winnable(_)) => say!(self.words, "back-unsure", moves = taken_back),
            (Question::WayBack, _) => self.words.get("back-none"),
        };
        self.session.assisted = true;
        self.save();
        let is_first = !std::mem::replace(&mut self.advice.has_said_that_it_sees, true);
        let text = if is_first { format!("{text}\n{}", self.words.get("solver-sees")) } else { text };
        self.banners.clear_passing();
        if !text.is_empty() {
            self.banners.tell(text.trim().to_owned(), self.now);
        }
    }

    /// Marks a move on the table, and returns it in words.
    fn point_out(&mut self, hint: Option<Move>, doubt: Option<&str>) -> String {
        let (words, game) = (&self.words, self.session.game());
        self.board.hand.open();
        self.board.hand.hint = hint;
        let Some(hint) = hint else { return words.get("hint-none") };
        let text = words.describe(hint, game.rules().layout(), game.position());
        doubt.map_or(text.clone(), |doubt| format!("{} {text}", words.get(doubt)))
    }
}
