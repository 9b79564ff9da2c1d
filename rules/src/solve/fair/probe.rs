//! A short search of one filling, depth first and best-looking move first. A win that it finds with no wrong turn
//! is one that a player who cannot see the cards might find too; one that takes many is worth less.

use crate::solve::bits::Faces;
use crate::solve::board::{Board, Cell, Duty, Lister, Memory, Step, Style};
use crate::solve::hooks::Rewind;
use crate::solve::limits::Limits;
use crate::solve::model::Model;
use crate::solve::search::Seen;
use crate::{Fault, Position};

/// What a win without a wrong turn is worth.
pub(super) const WIN: i32 = 1000;
/// A probe gives up after so many wrong turns. A win that took them all is worth this much less.
const WRONG_TURNS: i32 = 200;
const TOIL: i32 = 300;
/// The most that a probe is worth for coming near a win.
const PROGRESS: i64 = 200;

/// What came of a probe.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Trial {
    /// Of a win, with [`WIN`] for certainty.
    pub chance: i32,
    pub worth: i32,
    /// The positions that it made.
    pub work: u64,
}

/// What the probes of one choice share.
pub(super) struct Prober<F: Faces> {
    style: Style,
    limits: Limits,
    /// What the position of the choice costs, or else what stands for a long way from the win.
    scale: i32,
    cells: Vec<Cell<F>>,
    lister: Lister<F>,
    seen: Seen,
    /// The steps that are yet to be tried, for each position of the line in turn.
    steps: Vec<(i32, Step)>,
    wrong_turns: i32,
    least_cost: i32,
    nodes_left: u32,
    work: u64,
}

impl<F: Faces> Prober<F> {
    pub fn new(model: &Model<F>, style: Style, from: &Position, limits: Limits) -> Prober<F> {
        let cost = Board::new(model, style.clone(), from, Vec::new()).estimate(0);
        Prober {
            style,
            limits,
            scale: if model.game.has_guide {
                cost.max(100 * from.cards().len() as i32)
            } else {
                cost.max(1)
            },
            cells: Vec::new(),
            lister: Lister::default(),
            seen: Seen::default(),
            steps: Vec::new(),
            wrong_turns: 0,
            least_cost: 0,
            nodes_left: 0,
            work: 0,
        }
    }

    pub fn probe(
        &mut self,
        model: &Model<F>,
        from: &Position,
        seed: u64,
        memory: &mut Memory<F>,
    ) -> Result<Trial, Fault> {
        let style = Style {
            seed,
            ..self.style.clone()
        };
        let mut board = Board::new(model, style, from, std::mem::take(&mut self.cells));
        board.open(memory)?;
        self.seen.clear();
        self.steps.clear();
        self.nodes_left = WRONG_TURNS as u32 + 2 * from.cards().len() as u32;
        self.wrong_turns = 0;
        self.work = from.cards().len() as u64 / 2;
        self.least_cost = board.judge(board.key(), memory)?;
        let is_won = self.dive(&mut board, memory)?;
        self.cells = board.cells;
        let worth = match is_won {
            true => WIN - TOIL * self.wrong_turns / WRONG_TURNS,
            false => {
                (PROGRESS * i64::from(self.scale - self.least_cost) / i64::from(self.scale)) as i32
            }
        };
        Ok(Trial {
            chance: WIN * i32::from(is_won),
            worth,
            work: self.work,
        })
    }

    fn dive(&mut self, board: &mut Board<F>, memory: &mut Memory<F>) -> Result<bool, Fault> {
        if board.is_won(memory)? {
            return Ok(true);
        }
        self.nodes_left -= 1;
        self.seen.reserve(1, usize::MAX);
        self.seen.insert(board.key());
        board.count_digging();
        self.lister.list(board, memory);
        let (point, first) = (board.point(), self.steps.len());
        self.work += 1 + self.lister.steps.len() as u64;
        for &step in &self.lister.steps {
            if self.limits.is_spent() {
                self.nodes_left = 0;
                break;
            }
            if board.is_allowed(step, memory)? {
                board.play(step, memory)?;
                let key = board.key();
                if !self.seen.contains(key) {
                    let cost = board.judge(key, memory)?;
                    if board.head.duty == Duty::Free {
                        self.least_cost = self.least_cost.min(cost);
                    }
                    self.steps.push((cost + board.style.step_cost(step), step));
                }
                board.rewind(&point);
            }
        }
        self.steps[first..].sort_by_key(|&(cost, _)| -cost);
        while self.steps.len() > first && self.nodes_left > 0 && self.wrong_turns <= WRONG_TURNS {
            let Some((_, step)) = self.steps.pop() else {
                break;
            };
            board.play(step, memory)?;
            if !self.seen.contains(board.key()) && self.dive(board, memory)? {
                return Ok(true);
            }
            board.rewind(&point);
        }
        self.steps.truncate(first);
        self.wrong_turns += i32::from(board.head.duty == Duty::Free);
        Ok(false)
    }
}
