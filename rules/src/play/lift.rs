//! How many cards may be picked up together, and how many the empty piles let move.

use crate::manifest::Lift;
use crate::pack::RankNumber;
use crate::table::{CardSet, Piles};
use crate::{Card, PileId, Placed, Position, Refusal, Rules};

impl Rules {
    /// The most cards from the top of a pile that may be picked up together.
    #[doc(hidden)]
    pub fn liftable(&self, position: &Position, pile: PileId) -> usize {
        self.liftable_under(position, pile, self.base(position))
    }

    /// Whether the top `count` cards of a pile may be picked up, and if not, why.
    #[doc(hidden)]
    pub fn check_lift(
        &self,
        position: &Position,
        pile: PileId,
        count: usize,
    ) -> Result<(), Refusal> {
        let (cards, group) = (position.pile(pile), self.layout.group_of(pile));
        if !(1..=cards.len()).contains(&count) {
            return Err(Refusal::TooFewCards);
        }
        // A tile that is face down lies under another, which is what a player sees.
        let is_tile = self.layout.pile(pile).layer.is_some();
        if !(is_tile && position.is_hidden(&self.layout, pile))
            && cards[cards.len() - count..]
                .iter()
                .any(|card| !card.face_up)
        {
            return Err(Refusal::FaceDown);
        }
        self.check_in_play(position, pile)?;
        if self.splits_pile(position, pile, count) {
            return Err(Refusal::TopOrAll);
        }
        match group.lift {
            _ if count <= self.liftable(position, pile) => Ok(()),
            Lift::None => Err(Refusal::GivesNothing),
            Lift::Top if group.supermove.is_empty() => Err(Refusal::OneAtATime),
            _ => Err(Refusal::NotARun),
        }
    }

    /// How many cards move when the one that is `count` from the top is picked up.
    #[inline]
    #[doc(hidden)]
    pub fn carried(&self, pile: PileId, count: usize) -> usize {
        if self.layout.group_of(pile).lift == Lift::One {
            1
        } else {
            count
        }
    }

    /// Whether at least the top card may be picked up.
    #[inline]
    pub(super) fn gives_top(&self, position: &impl Piles, pile: PileId) -> bool {
        self.layout.group_of(pile).gives()
            && position.top_card(pile).is_some_and(|top| top.face_up)
            && !position.is_covered(&self.layout, pile)
    }

    #[inline]
    pub(crate) fn liftable_under(
        &self,
        position: &impl Piles,
        pile: PileId,
        base: Option<RankNumber>,
    ) -> usize {
        if !self.gives_top(position, pile) {
            return 0;
        }
        let group = self.layout.group_of(pile);
        let run = linked(position, pile, |under, over| {
            self.lifted_with(pile, base, under.card).contains(over.card)
                || !group.supermove.is_empty()
                    && self
                        .tables
                        .fits(pile, base, Some(under.card))
                        .contains(over.card)
        });
        if group.lift == Lift::TopOrAll && run < position.size(pile) {
            1
        } else {
            run
        }
    }

    /// The cards that move in one lift with this one beneath them.
    #[inline]
    pub(crate) fn lifted_with(
        &self,
        pile: PileId,
        base: Option<RankNumber>,
        under: Card,
    ) -> CardSet {
        match self.layout.group_of(pile).lift {
            Lift::None | Lift::Top => CardSet::EMPTY,
            Lift::Run | Lift::TopOrAll => self.runs_on(pile, base, under),
            Lift::Any | Lift::One => CardSet::ALL,
        }
    }

    /// Whether that many cards are neither the top card nor the whole of a pile that gives only those.
    #[inline]
    pub(crate) fn splits_pile(&self, position: &impl Piles, pile: PileId, count: usize) -> bool {
        count > 1
            && self.layout.group_of(pile).lift == Lift::TopOrAll
            && count < position.size(pile)
    }

    /// Whether enough piles are empty for the cards to pass through them on their way.
    #[inline]
    pub(super) fn check_supermove(
        &self,
        position: &impl Piles,
        from: PileId,
        to: PileId,
        count: usize,
    ) -> Result<(), Refusal> {
        if count == 1 || self.layout.group_of(from).supermove.is_empty() {
            return Ok(());
        }
        let (mut lifts_left, base) = (self.most_lifts(position, from, to), self.base(position));
        let most = linked(position, from, |under, over| {
            lifts_left -=
                usize::from(!self.lifted_with(from, base, under.card).contains(over.card));
            lifts_left > 0
        });
        if count <= most {
            Ok(())
        } else {
            Err(Refusal::RunTooLong(most as u8))
        }
    }

    /// How many lifts the empty piles let one supermove stand for.
    #[inline]
    pub(crate) fn most_lifts(&self, position: &impl Piles, from: PileId, to: PileId) -> usize {
        let (mut cells, mut spaces) = (0_usize, 0);
        for helper in self
            .layout
            .group_of(from)
            .supermove
            .iter()
            .map(|&helper| &self.layout.groups[helper])
        {
            let empty = helper
                .piles()
                .filter(|&pile| pile != to && position.is_empty(pile))
                .count();
            *(if helper.capacity == 1 {
                &mut cells
            } else {
                &mut spaces
            }) += empty;
        }
        // Eight spaces move more cards than any pack has.
        (cells + 1) << spaces.min(8)
    }
}

/// How many face-up cards from the top are each linked to the one beneath. The pile has a top card.
#[inline]
fn linked(
    position: &impl Piles,
    pile: PileId,
    mut is_linked: impl FnMut(Placed, Placed) -> bool,
) -> usize {
    let pairs = position.downward(pile).zip(position.downward(pile).skip(1));
    1 + pairs
        .take_while(|&(over, under)| under.face_up && is_linked(under, over))
        .count()
}
