//! Making a search's moves without the engine, and the safe moves that follow them.

use super::bits::{Code, FACE_UP, Faces, bit, each, face};
use super::board::{Board, Cell, Duty};
use super::model::{Model, Role};
use super::moves::{Step, Then};
use super::talon::Reach;
use crate::manifest::Draw;
use crate::{Fault, Move, PileId};

impl Board {
    /// Makes a step that was listed for this position.
    #[inline]
    pub(super) fn play(&mut self, model: &Model, step: Step) -> Result<(), Fault> {
        let (safe, had_duty) = (self.head.safe, self.head.duty != Duty::Free);
        self.head.duty = Duty::Free;
        match step {
            Step::Refereed(mv) => return self.play_refereed(model, mv),
            Step::Click(stock) => self.click(model, stock),
            Step::Carry { from, to, count, then } => {
                self.make_carry(model, from, to, count);
                self.head.duty = duty(then, from, to);
                let may_be_safe = had_duty || self.head.safe != safe || safe & bit(self.top(from).code) != 0;
                if !may_be_safe && model.shortcuts.heirs.is_none() {
                    return Ok(());
                }
            }
            Step::Draw { reach, to, then } => {
                self.make_draw(model, reach, to);
                self.head.duty = duty(then, to, to);
            }
        }
        if self.head.duty == Duty::Free {
            self.make_safe_moves(model);
        }
        Ok(())
    }

    /// Makes the safe moves of the position that the board was made from.
    pub(super) fn open(&mut self, model: &Model) {
        self.head.safe = self.safe_faces(model);
        self.make_safe_moves(model);
    }

    #[inline]
    fn note(&mut self, from: u8, to: u8, count: u8) {
        if let Some(log) = &mut self.log {
            log.push(Move::Carry { from: PileId::new(from), to: PileId::new(to), count });
        }
    }

    #[inline]
    fn make_carry(&mut self, model: &Model, from: u8, to: u8, count: u8) {
        self.note(from, to, count);
        self.carry(model, from, to, count);
        self.uncover(model, from);
        let source = model.game.kind(from);
        if !source.group.refill.is_empty() && self.top(from).height == 0 {
            let mut givers = source.group.refill.iter().map(|giver| giver.index() as u8);
            if let Some(giver) = givers.find(|&giver| self.top(giver).height > 0) {
                self.deal(model, giver, from);
                self.uncover(model, giver);
            }
        }
        if source.role == Role::Goal || model.game.kind(to).role == Role::Goal {
            self.count_home(model, self.top(to).code);
        }
    }

    #[inline]
    fn make_draw(&mut self, model: &Model, reach: Reach, to: u8) {
        let code = self.take_from_talon(model, reach);
        self.note(self.talon.as_ref().map_or(0, |talon| talon.fold.waste), to, 1);
        self.push(model, to, code);
        if model.game.kind(to).role == Role::Goal {
            self.count_home(model, code);
        }
    }

    #[inline]
    fn uncover(&mut self, model: &Model, pile: u8) {
        let top = self.top(pile);
        if top.code & FACE_UP == 0
            && (1..=model.game.kind(pile).group.turns_up_at).contains(&top.height.into())
        {
            self.deal(model, pile, pile);
        }
    }

    fn deal(&mut self, model: &Model, from: u8, to: u8) {
        let code = self.pop(model, from, 1);
        self.push(model, to, code | FACE_UP);
    }

    fn click(&mut self, model: &Model, stock: u8) {
        if let Some(log) = &mut self.log {
            log.push(Move::Click(PileId::new(stock)));
        }
        let deal_one = |board: &mut Board, to: u8| {
            if board.top(stock).height > 0 && board.top(to).height < model.game.kind(to).capacity {
                board.deal(model, stock, to);
            }
        };
        match model.game.kind(stock).group.draw {
            Draw::Nothing => {}
            Draw::ToWaste { waste, .. } if self.top(stock).height == 0 => {
                for _ in 0..self.top(waste.index() as u8).height {
                    let code = self.pop(model, waste.index() as u8, 1);
                    self.push(model, stock, code & !FACE_UP);
                }
                self.head.redeals = self.head.redeals.saturating_add(1);
            }
            Draw::ToWaste { waste, cards, .. } => {
                (0..cards).for_each(|_| deal_one(self, waste.index() as u8))
            }
            Draw::Row { group, .. } => {
                model.game.rules.layout.groups[group]
                    .piles
                    .clone()
                    .for_each(|pile| deal_one(self, pile as u8));
            }
        }
    }

    /// Takes note that a card went home or came back.
    #[inline]
    fn count_home(&mut self, model: &Model, code: Code) {
        if model.shortcuts.safe.is_none() {
            return;
        }
        let home = model.game.goals.iter().filter(|&&goal| self.top(goal).faces & bit(code) != 0).count();
        if home == usize::from(model.game.copies[face(code)]) {
            self.head.away &= !bit(code);
        } else {
            self.head.away |= bit(code);
        }
        self.head.safe = self.safe_faces(model);
    }

    #[inline]
    fn is_safe(&self, model: &Model, face: usize) -> bool {
        let is_met =
            |needs: &Faces| needs & self.head.away == 0 || self.style.is_eager & model.shortcuts.is_hasty;
        model.shortcuts.safe.as_ref().is_some_and(|safe| safe.0[face].iter().any(is_met))
    }

    #[inline]
    fn safe_faces(&self, model: &Model) -> Faces {
        let ready = each(self.head.wanted_home & self.head.away);
        ready.filter(|&face| self.is_safe(model, face)).fold(0, |faces, face| faces | 1 << face)
    }

    /// A safe card would only go home again.
    #[inline]
    pub(super) fn may_take_back(&self, model: &Model, code: Code) -> bool {
        model.shortcuts.takes_back && !self.is_safe(model, face(code))
    }

    fn make_safe_moves(&mut self, model: &Model) {
        while self.send_safe_top(model) || self.head.safe != 0 && self.send_safe_draw(model) {}
    }

    fn goal_for(&self, model: &Model, code: Code) -> u8 {
        let goal = model.game.goals.iter().find(|&&goal| self.top(goal).wants & bit(code) != 0);
        *goal.expect("a safe card is one that a goal wants")
    }

    /// Taking a card from a waste can change which cards the draws bring up, so that is never forced here.
    fn send_safe_top(&mut self, model: &Model) -> bool {
        let can_return = if model.shortcuts.heirs.is_some() { self.head.wanted_home } else { 0 };
        if self.head.safe | can_return == 0 {
            return false;
        }
        for kind in model.game.kinds.iter().filter(|kind| kind.gives && kind.is_on_table()) {
            for &pile in &kind.piles {
                let &Cell { code, is_built, .. } = self.top(pile);
                if (self.head.safe | (can_return * u64::from(is_built))) & bit(code) != 0
                    && code & FACE_UP != 0
                {
                    self.make_carry(model, pile, self.goal_for(model, code), 1);
                    return true;
                }
            }
        }
        false
    }

    /// With a draw of one, a card can be taken without loss if it shows, or if clicks cost nothing.
    fn send_safe_draw(&mut self, model: &Model) -> bool {
        let Some(talon) = self.talon.as_ref().filter(|talon| talon.fold.draw == 1) else { return false };
        let nearest = talon.free_card(&self.head.talon, self.head.safe);
        nearest.map(|(reach, code)| self.make_draw(model, reach, self.goal_for(model, code))).is_some()
    }
}

#[inline]
fn duty(then: Then, from: u8, to: u8) -> Duty {
    match then {
        Then::Free => Duty::Free,
        Then::CoverTarget => Duty::Cover(to),
        Then::CoverTargetSoon => Duty::CoverSoon(to),
        Then::MoveUncovered => Duty::Move(from),
    }
}
