//! Making a move, with all that follows from it by rule.

use crate::manifest::Draw;
use crate::script::{self, Hook, Played};
use crate::{Fault, Layout, Move, PileId, PlayError, Position, Rules, limits};

impl Rules {
    /// Makes a move if it is legal. On any error the position is as it was.
    pub fn apply(&self, position: &mut Position, mv: Move) -> Result<(), PlayError> {
        self.check(position, mv)?;
        Ok(self.apply_scored(position, mv)?)
    }

    /// Makes a move that [`Rules::list_moves`] gave for this position, for a search: its `points` are
    /// counted only if the score could affect play.
    pub(crate) fn apply_listed(&self, position: &mut Position, mv: Move) -> Result<(), Fault> {
        if self.has_table_hooks() {
            self.apply_scored(position, mv)
        } else {
            self.apply_unscored(position, mv)
        }
    }

    fn apply_scored(&self, position: &mut Position, mv: Move) -> Result<(), Fault> {
        if !self.script.has(Hook::Points) {
            return self.apply_unscored(position, mv);
        }
        let points = self.script.points(self.stage(position), Played::new(position, mv))?;
        self.apply_unscored(position, mv)?;
        if let Some(score) = self.layout.counters.get_index_of(Layout::SCORE) {
            position.counters[score] = position.counters[score].saturating_add(points);
        }
        Ok(())
    }

    fn apply_unscored(&self, position: &mut Position, mv: Move) -> Result<(), Fault> {
        let is_scripted_click = matches!(mv, Move::Click(pile) if self.scripted_clicks[self.layout.pile(pile).group])
            && self.discards_to(position, mv).is_none();
        if !is_scripted_click && !self.script.has(Hook::AfterMove) {
            self.follow_manifest(position, mv);
            return Ok(());
        }
        let played = Played::new(position, mv);
        let mut stage = self.stage(position);
        self.follow_manifest(&mut stage.position, mv);
        *position = script::with_budget(limits::HOOK_STEPS, || {
            if is_scripted_click {
                stage = self.script.click(stage, mv.source())?;
            }
            if self.script.has(Hook::AfterMove) {
                stage = self.script.after_move(stage, played)?;
            }
            Ok::<_, Fault>(stage.position)
        })?;
        Ok(())
    }

    pub(crate) fn follow_manifest(&self, position: &mut Position, mv: Move) {
        match (mv, self.discards_to(position, mv)) {
            (Move::Click(pile), Some(discard)) => self.discard_tops(position, &[pile], discard),
            (Move::Carry { from, to, .. }, Some(discard)) => {
                self.discard_tops(position, &[to, from], discard)
            }
            (Move::Click(pile), None) => self.draw(position, pile),
            (Move::Carry { from, to, count }, None) => {
                position.carry(from, to, count.into());
                if self.layout.group_of(to).is_stock {
                    position.pile_mut(to).iter_mut().for_each(|card| card.face_up = false);
                }
                self.settle(position, from);
            }
        }
    }

    fn discard_tops(&self, position: &mut Position, piles: &[PileId], discard: PileId) {
        piles.iter().for_each(|&pile| position.carry(pile, discard, 1));
        // In the order of the table, so that a pair has one outcome whichever card was carried.
        for pile in self.layout.pile_ids().filter(|pile| piles.contains(pile)) {
            self.settle(position, pile);
        }
    }

    /// What follows when cards leave a pile.
    fn settle(&self, position: &mut Position, left: PileId) {
        self.uncover(position, left);
        self.refill(position, left);
        let group = self.layout.group_of(left);
        for pile in group.piles().filter(|_| group.covers) {
            if self.layout.pile(pile).covered_by.contains(&left) && !position.is_covered(&self.layout, pile) {
                self.uncover(position, pile);
            }
        }
    }

    fn uncover(&self, position: &mut Position, pile: PileId) {
        if position.pile(pile).len() <= self.layout.group_of(pile).turns_up_at {
            position.turn_top(pile, true);
        }
    }

    fn refill(&self, position: &mut Position, gap: PileId) {
        let mut sources = self.layout.group_of(gap).refill.iter().copied();
        if position.pile(gap).is_empty()
            && let Some(source) = sources.find(|&source| !position.pile(source).is_empty())
        {
            position.deal(source, gap, true);
            self.uncover(position, source);
        }
    }

    fn draw(&self, position: &mut Position, stock: PileId) {
        let deal_one = |position: &mut Position, to: PileId| {
            if !position.pile(stock).is_empty() && position.pile(to).len() < self.layout.group_of(to).capacity
            {
                position.deal(stock, to, true);
            }
        };
        let group = self.layout.group_of(stock);
        if position.pile(stock).is_empty()
            && group.redeals().is_some()
            && let Some(used) = self.layout.counters.get_index_of(Layout::REDEALS)
        {
            position.counters[used] = position.counters[used].saturating_add(1);
        }
        match group.draw {
            Draw::Nothing => {}
            Draw::ToWaste { waste, .. } if position.pile(stock).is_empty() => {
                position.carry(waste, stock, position.pile(waste).len());
                position.pile_mut(stock).reverse();
                position.pile_mut(stock).iter_mut().for_each(|card| card.face_up = false);
            }
            Draw::ToWaste { waste, cards, .. } => (0..cards).for_each(|_| deal_one(position, waste)),
            Draw::Row { group, .. } => {
                self.layout.groups[group].piles().for_each(|pile| deal_one(position, pile))
            }
        }
    }
}
