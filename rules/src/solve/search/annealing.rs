//! A finder for games in which cards are placed once and for all, and the whole is scored at the end. A placing
//! cannot be judged until then, so it takes a whole game and tries small changes to it: simulated annealing.

use crate::Fault;
use crate::solve::bits::{Faces, mix};
use crate::solve::board::{Board, Checkpoint, Lister, Memory, Step};
use crate::solve::hooks::Rewind;
use crate::solve::limits::Meter;

/// A change for the worse is kept with odds that halve for each such part of the usual loss, in thousandths. It
/// falls from the first to the second in the course of a run.
const HEAT: [i64; 2] = [100, 35];
/// A game is cut off after so many steps for each card.
const STEPS_A_CARD: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Aim {
    Win,
    /// It goes on past a win.
    Score,
}

pub(crate) struct Annealing<'m, F: Faces> {
    board: Board<'m, F>,
    lister: Lister<F>,
    random: u64,
    /// The game that was played last.
    pub steps: Vec<Step>,
    /// The one that scored most.
    pub best: Vec<Step>,
}

impl<'m, F: Faces> Annealing<'m, F> {
    pub fn new(board: Board<'m, F>) -> Annealing<'m, F> {
        Annealing {
            random: board.style.seed,
            board,
            lister: Lister::default(),
            steps: Vec::new(),
            best: Vec::new(),
        }
    }

    /// Whether it finds a win in so many games. [`Annealing::steps`] then lead to that, or to a hook's failure.
    pub fn run(
        &mut self,
        games: u64,
        aim: Aim,
        memory: &mut Memory<F>,
        meter: &mut Meter,
    ) -> Result<bool, Fault> {
        self.board.open(memory)?;
        let (start, games) = (self.board.mark(), games.min(meter.nodes_left()) as i64);
        let (mut kept, mut kept_score, mut best_score) = (Vec::new(), i64::MIN, i64::MIN);
        let (mut losses, mut lost) = (0, 0_i64);
        for game in 0..games {
            if meter.is_late() {
                break;
            }
            meter.nodes += 1;
            let plan = self.changed(&kept);
            self.play(&plan, &start, memory)?;
            let score = memory
                .recall
                .guide(&mut self.board)?
                .clamp(-1 << 30, 1 << 30);
            if aim == Aim::Win && score >= best_score && self.board.is_won(memory)? {
                return Ok(true);
            }
            if score > best_score {
                best_score = score;
                self.best.clone_from(&self.steps);
            }
            if score < kept_score {
                losses += 1;
                lost = lost.saturating_add(kept_score - score);
                let heat = HEAT[0] + (HEAT[1] - HEAT[0]) * game / games;
                // The odds of so many leading zeros halve with each, and the next bits smooth the steps.
                let halvings =
                    8 * i64::from(self.roll().leading_zeros()) + (self.roll() % 8) as i64;
                if (kept_score - score) * 8000 > lost / losses * heat * halvings {
                    continue;
                }
            }
            kept = self.steps.clone();
            kept_score = score;
        }
        Ok(false)
    }

    fn roll(&mut self) -> u64 {
        self.random = mix(self.random, 1);
        self.random
    }

    /// The same steps, but two of them have changed targets, or now and then one is left to chance.
    fn changed(&mut self, steps: &[Step]) -> Vec<Option<Step>> {
        let mut plan: Vec<Option<Step>> = steps.iter().copied().map(Some).collect();
        let placings: Vec<usize> = (0..steps.len())
            .filter(|&index| steps[index].target().is_some())
            .collect();
        if placings.is_empty() {
            return Vec::new();
        }
        let [one, other] = [(); 2].map(|()| placings[self.roll() as usize % placings.len()]);
        match (steps[one].target(), steps[other].target()) {
            (Some(first), Some(second)) if first != second => {
                plan[one] = Some(steps[one].sent_to(second));
                plan[other] = Some(steps[other].sent_to(first));
            }
            _ => plan[one] = None,
        }
        plan
    }

    /// Plays to the end, by the plan where that is legal and otherwise at random.
    fn play(
        &mut self,
        plan: &[Option<Step>],
        start: &Checkpoint<F>,
        memory: &mut Memory<F>,
    ) -> Result<(), Fault> {
        self.board.rewind(start);
        self.steps.clear();
        while self.steps.len() < STEPS_A_CARD * self.board.model.game.rules.layout.pack.len() {
            self.lister.list(&self.board, memory);
            let mut planned = plan.get(self.steps.len()).copied().flatten();
            let step = loop {
                let (roll, steps) = (self.roll() as usize, &mut self.lister.steps);
                if steps.is_empty() {
                    return Ok(());
                }
                let index = planned
                    .take()
                    .and_then(|planned| steps.iter().position(|&step| step == planned));
                let step = steps.swap_remove(index.unwrap_or(roll % steps.len()));
                if self.board.is_allowed(step, memory)? {
                    break step;
                }
            };
            self.steps.push(step);
            self.board.play(step, memory)?;
        }
        Ok(())
    }
}
