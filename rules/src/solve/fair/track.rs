//! Trying lines on one filling after another.

use std::sync::Arc;

use super::lines::Line;
use super::manner::probing;
use super::probe::{Prober, Trial, WIN};
use super::race::Entrant;
use super::thinking::Thinking;
use crate::play::View;
use crate::solve::bits::{Faces, mix};
use crate::solve::board::Board;
use crate::solve::learn::{Net, Pupil, style};
use crate::solve::model::Care;
use crate::solve::search::SearchContext;
use crate::solve::work;
use crate::{Fault, Move, Position};

/// What a move of the engine's counts for, in positions of a probe.
const WORK_A_MOVE: u64 = 4;

pub(super) struct Track<'a, F: Faces> {
    context: &'a mut SearchContext<F>,
    view: &'a View,
    thinking: &'a Thinking,
    lines: &'a [Line],
    judge: Judge<'a, F>,
}

/// What tries a filling.
enum Judge<'a, F: Faces> {
    Probing(Box<Prober<F>>),
    Taught(Box<Pupil<F>>, &'a Net),
}

impl<F: Faces> Judge<'_, F> {
    fn try_out(
        &mut self,
        context: &mut SearchContext<F>,
        from: &Position,
        seed: u64,
    ) -> Result<Trial, Fault> {
        let model = context.model(from, Care::Haste);
        match self {
            Judge::Probing(prober) => prober.probe(&model, from, seed, &mut context.memory),
            Judge::Taught(pupil, net) => {
                let mut board = Board::new(&model, style(&model), from, Vec::new());
                pupil.work = from.cards().len() as u64 / 8;
                let value = pupil.try_out(&mut board, net, &mut context.memory)?;
                let [chance, worth] =
                    [value.win, net.worth(value)].map(|share| (share * WIN as f32).round() as i32);
                Ok(Trial {
                    chance,
                    worth,
                    work: pupil.work,
                })
            }
        }
    }
}

impl<'a, F: Faces> Track<'a, F> {
    pub fn new(
        context: &'a mut SearchContext<F>,
        view: &'a View,
        thinking: &'a Thinking,
        lines: &'a [Line],
        net: Option<&'a Arc<Net>>,
    ) -> Result<Track<'a, F>, Fault> {
        let filling = view.filling(thinking.seed)?;
        let model = context.model(&filling, Care::Haste);
        let judge = match net {
            Some(net) => {
                let mut pupil = Pupil::new(&model);
                pupil.limits = thinking.limits.clone();
                Judge::Taught(Box::new(pupil), net)
            }
            None => Judge::Probing(Box::new(Prober::new(
                &model,
                probing(&model, &context.styles),
                &filling,
                thinking.limits.clone(),
            ))),
        };
        Ok(Track {
            context,
            view,
            thinking,
            lines,
            judge,
        })
    }

    /// Tries some lines, which have had the same trials so far, on their next filling. Returns the work that it took,
    /// which is all that there is if the limits ran out. Such a lap does not count.
    pub fn lap(&mut self, entrants: &mut [Entrant], field: &[usize]) -> Result<u64, Fault> {
        let Some(&first) = field.first().filter(|_| !self.thinking.limits.is_spent()) else {
            return Ok(u64::MAX);
        };
        let seed = mix(mix(self.thinking.seed, 1), entrants[first].trials() as u64);
        let (filling, mut work, mut trials) = (self.view.filling(seed)?, 0, Vec::new());
        for &index in field {
            let moves = &self.lines[index].moves;
            let trial = match after(self.view, &filling, moves)? {
                Some(next) => self.judge.try_out(self.context, &next, seed)?,
                None => Trial::default(),
            };
            if self.thinking.limits.is_spent() {
                return Ok(u64::MAX);
            }
            trials.push((index, trial));
            work += trial.work + WORK_A_MOVE * moves.len() as u64;
        }
        trials
            .into_iter()
            .for_each(|(index, trial)| entrants[index].add(trial));
        Ok(work)
    }
}

/// None if a hook that looks at hidden cards refuses one of the moves in this filling.
pub(super) fn after(
    view: &View,
    filling: &Position,
    moves: &[Move],
) -> Result<Option<Position>, Fault> {
    work::count(work::AN_ENGINE_MOVE * moves.len() as u64);
    let mut position = filling.clone();
    for &mv in moves {
        if !view.rules().try_move(&mut position, mv)? {
            return Ok(None);
        }
    }
    Ok(Some(position))
}
