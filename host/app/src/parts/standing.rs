//! What is known of the position on the table.

use pasyans_rules::host::aid::{self, Caption};
use pasyans_rules::host::{Captioned, Loss};
use pasyans_rules::{Card, Fault, Move, PileId, Refusal, Status};

use super::shared::Shared;
use crate::jobs::Task;
use crate::jobs::searching::{LookAhead, Prospect, Spot};
use crate::session::Session;

#[derive(Default)]
pub struct Standing {
    /// `None` if the script failed when asked.
    pub status: Option<Status>,
    /// Why no move is left, if the script has ended the game.
    pub loss: Option<Loss>,
    /// The buttons that a press would not be refused by.
    pub live_buttons: Vec<PileId>,
    pub score: Option<i64>,
    pub captions: Vec<(PileId, Captioned, Caption)>,
    /// The player has closed the message about the game's end.
    pub is_dismissed: bool,
    /// The last move that was refused here.
    pub refused: Option<(Move, Refusal)>,
    /// The card that the player has asked for by name.
    pub sought: Option<Card>,
    /// Tells this standing from the one before, for whatever is worked out from it.
    pub serial: u64,
    prospect: Prospect,
    looking: Task<LookAhead>,
}

impl Standing {
    pub fn is_playing(&self) -> bool {
        self.status == Some(Status::Playing)
    }

    pub fn is_won(&self) -> bool {
        self.status == Some(Status::Won)
    }

    /// Whether the game is lost, and the player has been told so.
    pub fn is_over(&self) -> bool {
        matches!(self.prospect, Prospect::Circles) || self.status == Some(Status::Stuck)
    }

    /// The moves of Auto-collect, if they win.
    pub fn finish(&self) -> Option<&[Move]> {
        match &self.prospect {
            Prospect::Finish(moves) => Some(moves),
            _ => None,
        }
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.looking.is_running()
    }

    /// Forgets the last position, and works out how this one stands.
    pub(crate) fn judge(&mut self, session: &Session, shared: &Shared) -> Result<(), Fault> {
        *self = Standing {
            serial: self.serial + 1,
            ..Standing::default()
        };
        let rules = session.game().rules();
        let position = session.game().position();
        self.score = rules.score(position)?;
        self.loss = rules.loss(position)?;
        // Cards that are chosen can always be put back, so they are no dead end.
        let is_choosing = aid::chosen(rules, position).is_some();
        self.status = Some(match rules.status(position)? {
            Status::Stuck if is_choosing => Status::Playing,
            status => status,
        });
        let buttons = rules
            .layout()
            .pile_ids()
            .filter(|&pile| rules.layout().group_of(pile).button.is_some());
        self.live_buttons = buttons
            .filter(|&button| rules.check(position, Move::Click(button)).is_ok())
            .collect();
        if self.is_playing() && !is_choosing {
            // However easy a deal is, playing the whole of it is the player's part.
            let work = LookAhead {
                spot: Spot::of(session),
                may_finish: !session.is_as_dealt(),
            };
            self.looking = Task::start(&*shared.runner, work);
        }
        self.captions = aid::captions(rules, position)?;
        if self.is_won() {
            self.captions
                .retain(|(_, about, _)| *about != Captioned::Pile);
        }
        Ok(())
    }

    pub(crate) fn collect(&mut self, shared: &mut Shared) {
        if let Some(found) = self.looking.take() {
            self.prospect = shared.unless_faulty(found).unwrap_or_default();
        }
    }
}
