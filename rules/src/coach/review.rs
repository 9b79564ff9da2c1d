//! Looking back on a game with every card known: the move that lost it, and whether a fair player could have known.

use std::collections::BTreeSet;
use std::time::Duration;

use web_time::Instant;

use crate::play::{View, last_news};
use crate::solve::fair::Thinking;
use crate::solve::{Limits, Solver, Verdict};
use crate::{Fault, Game, Move};

/// The first searches each get this part of the time, and the later ones four times as much as the last.
const FIRST_SHARE: u32 = 100;
/// For finding that a fair player's line keeps the win.
const NODES_TO_CONFIRM: u64 = 200_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// The last position that is known to be winnable, as the number of moves that lead to it, and a win from there.
    pub last_win: Option<(usize, Vec<Move>)>,
    /// The first that is proved lost, likewise.
    pub first_loss: Option<usize>,
}

/// The move that lost a winnable deal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blunder {
    /// Counted from 1.
    pub number: usize,
    /// A win from the position before it.
    pub instead: Vec<Move>,
    /// Whether the cards that had been seen spoke against it, and no hint for it.
    pub was_foreseeable: bool,
}

/// Every position before a winnable one is winnable too, so the last can be found by halving. Of `limits`, all but
/// the time counts.
pub fn review(
    solver: &mut Solver,
    game: &Game,
    time: Duration,
    limits: &Limits,
) -> Result<Review, Fault> {
    let (began, end) = (Instant::now(), game.moves().len());
    let mut found = Review {
        last_win: None,
        first_loss: None,
    };
    let mut share = time / FIRST_SHARE;
    loop {
        let mut untried = found.last_win.as_ref().map_or(0, |(made, _)| made + 1)
            ..found.first_loss.unwrap_or(end + 1);
        if untried.is_empty()
            || began.elapsed() >= time
            || limits.is_cancelled()
            || share / 4 > time
        {
            return Ok(found);
        }
        while !untried.is_empty() {
            // A game that can still be won is settled at once.
            let made = if untried.contains(&end) {
                end
            } else {
                untried.start.midpoint(untried.end - 1)
            };
            let limits = limits
                .clone()
                .time(share.min(time.saturating_sub(began.elapsed())));
            match solver.solve(&game.positions()[made], &limits)?.verdict {
                Verdict::Winnable(moves) => {
                    found.last_win = Some((made, moves));
                    untried.start = made + 1;
                }
                Verdict::Unwinnable => (found.first_loss, untried.end) = (Some(made), made),
                Verdict::Unknown => untried.end = made,
            }
        }
        share = share.saturating_mul(4).max(Duration::from_micros(1));
    }
}

impl Review {
    /// Whether the position after so many moves can be won, if that is known.
    pub fn is_winnable(&self, made: usize) -> Option<bool> {
        match (&self.last_win, self.first_loss) {
            (Some((last, _)), _) if made <= *last => Some(true),
            (_, Some(first)) if made >= first => Some(false),
            _ => None,
        }
    }

    /// The move that is proved to have lost the game. Where a fair player's choice would have kept the win, that is
    /// what is offered instead.
    pub fn blunder(
        &self,
        solver: &mut Solver,
        game: &Game,
        thinking: &Thinking,
    ) -> Result<Option<Blunder>, Fault> {
        let Some((made, win)) = self
            .last_win
            .clone()
            .filter(|(made, _)| self.first_loss == Some(made + 1))
        else {
            return Ok(None);
        };
        let mut before = game.clone();
        before.seek(made);
        let view = View::of(&before)?;
        let mut blunder = Blunder {
            number: made + 1,
            instead: win,
            was_foreseeable: false,
        };
        if view.knows_all() && !view.may_shuffle() {
            let was_foreseeable = !was_hinted(solver, game, made, thinking)?;
            return Ok(Some(Blunder {
                was_foreseeable,
                ..blunder
            }));
        }
        if let Some(line) = solver.choose(&view, thinking)?
            && line.moves.iter().all(|&mv| before.play(mv).is_ok())
            && let Verdict::Winnable(rest) = solver
                .solve(
                    before.position(),
                    &thinking.limits.clone().nodes(NODES_TO_CONFIRM),
                )?
                .verdict
        {
            blunder.was_foreseeable =
                solver.is_clearly_better(&view, thinking, &line, game.moves()[made])?
                    && !was_hinted(solver, game, made, thinking)?;
            blunder.instead = [line.moves, rest].concat();
        }
        Ok(Some(blunder))
    }
}

/// Whether a hint would have given the move after so many: asked for then, or when the last card showed, since later
/// hints keep to a line.
fn was_hinted(
    solver: &Solver,
    game: &Game,
    made: usize,
    thinking: &Thinking,
) -> Result<bool, Fault> {
    let mut asked = game.clone();
    for from in BTreeSet::from([last_news(game, made), made]) {
        asked.seek(from);
        // As fresh as the one that gives a hint.
        let hints = solver.afresh().rank(&View::of(&asked)?, thinking)?;
        if hints
            .first()
            .is_some_and(|hint| hint.line.moves.starts_with(&game.moves()[from..=made]))
        {
            return Ok(true);
        }
    }
    Ok(false)
}
