//! The goal piles of a board, which other programs write by their top cards.

use super::board::{Board, Mention, Part};
use crate::{Card, Fault, PileId, Rank, Rules};

/// Each goal pile with its cards, if the base rank is this.
pub(super) fn build(
    rules: &Rules,
    board: &Board,
    base: Option<Rank>,
) -> Result<Vec<(PileId, Vec<Mention>)>, Fault> {
    let layout = &rules.layout;
    let mut goals: Vec<(PileId, Vec<Mention>)> =
        layout.pile_ids().filter(|&pile| layout.group_of(pile).goal).map(|pile| (pile, Vec::new())).collect();
    let is_only = goals.len() == 1;
    for row in board.rows_of(&[Part::GoalTops, Part::GoalCards]) {
        for mention in row.cards.iter().map(|&mention| Mention { is_down: false, ..mention }) {
            let Some(card) = mention.card else {
                return Err(board.fault(mention.at, "a card that is home is known"));
            };
            let is_next = |(pile, cards): &&mut (PileId, Vec<Mention>)| {
                let fits = |top: &Mention| rules.tables.fits(*pile, base, top.card).contains(card);
                is_only || row.part == Part::GoalCards && cards.last().is_some_and(fits)
            };
            if let Some((_, cards)) = goals.iter_mut().find(is_next) {
                cards.push(mention);
                continue;
            }
            let empty = goals.iter_mut().filter(|(_, cards)| cards.is_empty());
            let ways = empty.filter_map(|(pile, cards)| Some((way_to(rules, *pile, base, card)?, cards)));
            let Some((way, cards)) = ways.min_by_key(|(way, _)| way.len()) else {
                return Err(board.fault(
                    mention.at,
                    format!("no foundation of this game is left that could end in {card}"),
                ));
            };
            cards.extend(way.into_iter().map(|card| Mention { card: Some(card), ..mention }));
        }
    }
    // A card that the game lays there before the deal may go unsaid.
    for (pile, cards) in &mut goals {
        let card = layout.pile(*pile).opens_with;
        let copies = layout.pack.iter().filter(|&&other| Some(other) == card).count();
        let said = board.rows.iter().flat_map(|row| &row.cards).filter(|other| other.card == card).count();
        if said < copies && cards.first().is_none_or(|bottom| bottom.card != card) {
            cards.insert(0, Mention { card, is_down: false, at: 0 });
        }
    }
    Ok(goals)
}

/// The fewest cards that build a pile up to this one.
fn way_to(rules: &Rules, pile: PileId, base: Option<Rank>, top: Card) -> Option<Vec<Card>> {
    let fits = |under| rules.tables.fits(pile, base, under);
    let mut layers =
        vec![rules.layout.pile(pile).opens_with.map_or(fits(None), |card| [card].into_iter().collect())];
    while let Some(last) = layers.last().filter(|last| !last.contains(top)) {
        (layers.len() < rules.layout.pack.len()).then_some(())?;
        layers.push(last.iter().flat_map(|card| fits(Some(card)).iter()).collect());
    }
    let mut way = vec![top];
    for layer in layers.iter().rev().skip(1) {
        way.insert(0, layer.iter().find(|&under| fits(Some(under)).contains(way[0]))?);
    }
    Some(way)
}
