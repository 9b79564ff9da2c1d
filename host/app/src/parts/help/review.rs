//! The review of a game, while its dialog is open.

use pasyans_rules::{Game, Move};

use crate::jobs::Task;
use crate::jobs::coaching::{Finding, LookBack, Next};
use crate::parts::shared::Shared;
use crate::session::Session;
use crate::view_event::BoardEvent;
use crate::words::Words;

pub struct GameReview {
    game: Game,
    /// Whether it is of the deal that a new one has just replaced.
    pub(crate) is_of_previous: bool,
    looking: Task<LookBack>,
    finding: Option<Finding>,
    turning_point: Option<TurningPoint>,
}

/// Where a game was lost.
pub struct TurningPoint {
    /// A copy, as it stood before that move.
    pub game: Game,
    pub losing: Move,
    pub saving: Move,
}

impl GameReview {
    pub(crate) fn start(session: &Session, is_of_previous: bool, shared: &Shared) -> GameReview {
        let looking = Task::start(&*shared.runner, LookBack(session.clone()));
        GameReview {
            game: session.game().clone(),
            is_of_previous,
            looking,
            finding: None,
            turning_point: None,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.looking.is_running()
    }

    pub(crate) fn collect(&mut self, shared: &mut Shared) {
        if let Some(found) = self.looking.take() {
            self.finding = Some(shared.unless_faulty(found).unwrap_or(Finding::Unknown));
            if let Some(Finding::Winnable {
                made,
                win,
                next: Next::LostForeseeably | Next::LostByLuck,
            }) = &self.finding
            {
                let mut game = self.game.clone();
                game.seek(*made);
                self.turning_point = Some(TurningPoint {
                    game,
                    losing: self.game.moves()[*made],
                    saving: win[0],
                });
                shared.notify_board(BoardEvent::Moved);
            }
        }
    }

    pub fn turning_point(&self) -> Option<&TurningPoint> {
        self.turning_point.as_ref()
    }

    /// `None` until the search has ended.
    pub fn told(&self, words: &Words) -> Option<Vec<String>> {
        Some(self.finding.as_ref()?.told(&self.game, words))
    }

    /// Whether it has told the player something about hidden cards that could help to win.
    pub(crate) fn has_peeked(&self) -> bool {
        matches!(self.finding, Some(Finding::Winnable { .. }))
    }

    /// How many moves lead to where the game can be tried again, and a win from there.
    pub(crate) fn way_back(&self) -> Option<(usize, &[Move])> {
        match self.finding.as_ref()? {
            Finding::Winnable { made, win, next }
                if self.is_of_previous || *next != Next::NotMade =>
            {
                Some((*made, win))
            }
            _ => None,
        }
    }
}
