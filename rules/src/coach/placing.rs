//! Why a card that must be laid somewhere is laid just there.

use crate::script::Played;
use crate::table::CardSet;
use crate::{Card, Move, Position, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placing {
    /// In a row or a column of a scored grid with this card, which has its rank or its suit.
    LinesUp(Card),
    /// In such a grid, where none has either.
    StandsApart,
    /// On an empty pile.
    CoversNothing,
    /// On this card, which can go home no sooner.
    CoversLater(Card),
    /// On this card, before which a goal must take so many others.
    CoversWaiting(Card, usize),
}

pub(super) fn in_a_grid(rules: &Rules, mv: Move, before: &Position) -> Option<Placing> {
    let (Move::Carry { to, .. }, Some(lead)) = (mv, Played::new(before, mv).card) else {
        return None;
    };
    let (group, design) = (rules.layout.group_of(to), &rules.layout.design);
    let is_grid = rules.is_played_for_score()
        && group.capacity == 1
        && (2..group.piles.len()).contains(&group.per_row);
    let place = group
        .piles()
        .position(|pile| pile == to)
        .filter(|_| is_grid)?;
    let in_line = group.piles().enumerate().filter(|(other, _)| {
        other / group.per_row == place / group.per_row
            || other % group.per_row == place % group.per_row
    });
    let cards = Vec::from_iter(
        in_line
            .filter_map(|(_, pile)| {
                before
                    .top(pile)
                    .filter(|card| card.face_up && card.serial() != lead.serial())
            })
            .map(|card| card.card),
    );
    let of_rank = cards
        .iter()
        .find(|&&card| design.rank(card) == design.rank(lead.card));
    let of_suit = || {
        cards
            .iter()
            .find(|&&card| design.suit(card) == design.suit(lead.card))
    };
    Some(
        of_rank
            .or_else(of_suit)
            .map_or(Placing::StandsApart, |&card| Placing::LinesUp(card)),
    )
}

/// For a pile that takes any card, and so is a place to wait.
pub(super) fn on_a_heap(rules: &Rules, mv: Move, before: &Position) -> Option<Placing> {
    let (Move::Carry { to, count: 1, .. }, Some(lead)) = (mv, Played::new(before, mv).card) else {
        return None;
    };
    let (group, top) = (rules.layout.group_of(to), before.top(to));
    if group.goal
        || group.capacity == 1
        || rules.fits(before, to, top.map(|top| top.card)) != rules.layout.faces()
    {
        return None;
    }
    let Some(top) = top else {
        return Some(Placing::CoversNothing);
    };
    let (wait, own) = (
        cards_before(rules, before, top.card).filter(|_| top.face_up)?,
        cards_before(rules, before, lead.card)?,
    );
    match wait {
        _ if wait >= own => Some(Placing::CoversLater(top.card)),
        0 => None,
        _ => Some(Placing::CoversWaiting(top.card, wait)),
    }
}

/// The fewest cards that some goal must take before this one.
fn cards_before(rules: &Rules, position: &Position, card: Card) -> Option<usize> {
    let goals = rules
        .layout
        .pile_ids()
        .filter(|&pile| rules.layout.group_of(pile).goal);
    let wait_at = |goal| {
        let first = rules.fits(position, goal, position.top(goal).map(|top| top.card));
        let next = |wanted: &CardSet| {
            Some(
                wanted
                    .iter()
                    .flat_map(|top| rules.fits(position, goal, Some(top)).iter())
                    .collect(),
            )
        };
        std::iter::successors(Some(first), next)
            .take(rules.layout.faces().len())
            .position(|wanted| wanted.contains(card))
    };
    goals.filter_map(wait_at).min()
}
