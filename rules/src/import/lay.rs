//! Laying a board out on a game's piles.

use super::board::{Board, Mention, Part, Row, names};
use super::{census, goals};
use crate::play::UNKNOWN;
use crate::{Card, Fault, Group, PileId, Position, Rank, Record, Rules, Start};

/// A game, with one of its deals to say how its cards usually lie.
struct Table<'a> {
    rules: &'a Rules,
    board: &'a Board<'a>,
    dealt: Position,
    /// Those of the group `tableau`, or else of the largest group that is no goal.
    columns: Vec<PileId>,
    piles: Vec<Vec<Mention>>,
}

pub(super) fn lay_out(rules: &Rules, board: &Board) -> Result<Record, Fault> {
    let groups = rules.layout.groups.iter().rev().filter(|group| !group.goal);
    let columns = groups.max_by_key(|group| (group.name == "tableau", group.piles.len()));
    let mut table = Table {
        rules,
        board,
        dealt: rules.opening(&Start::Deal(1))?,
        columns: columns.into_iter().flat_map(Group::piles).collect(),
        piles: vec![Vec::new(); rules.layout.piles.len()],
    };
    if table.is_list() {
        return table.pack_in_order();
    }
    for part in [Part::Stock, Part::Waste, Part::Cells, Part::Reserve] {
        table.lay_part(part)?;
    }
    table.lay_columns()?;
    table.lay_goals()?;
    table.check_sizes()?;
    Ok(table.record())
}

impl Table<'_> {
    fn column_rows(&self) -> Vec<&Row> {
        self.board.rows_of(&[Part::Column, Part::Bare])
    }

    fn are_columns_as_dealt(&self) -> bool {
        let sizes = self.columns.iter().map(|&pile| self.dealt.pile(pile).len());
        sizes.eq(self.column_rows().iter().map(|row| row.cards.len()))
    }

    /// Bare lines are columns if there is one for each, unless they look like a list that was wrapped.
    fn is_list(&self) -> bool {
        let rows = &self.board.rows;
        let is_bare = |row: &Row| row.part == Part::Bare && row.cards.iter().all(|card| !card.is_down);
        let is_wrapped = rows.split_last().is_none_or(|(last, full)| {
            full.iter().all(|row| row.cards.len() == rows[0].cards.len())
                && last.cards.len() <= rows[0].cards.len()
        });
        let dealt_elsewhere = self.rules.layout.pile_ids().any(|pile| {
            !self.columns.contains(&pile)
                && self.dealt.pile(pile).len() > self.rules.layout.pile(pile).opens_with.iter().len()
        });
        rows.iter().all(is_bare)
            && !self.are_columns_as_dealt()
            && (rows.len() != self.columns.len() || is_wrapped || dealt_elsewhere)
    }

    fn pack_in_order(&self) -> Result<Record, Fault> {
        let cards: Vec<Mention> = self.board.rows.iter().flat_map(|row| row.cards.iter().copied()).collect();
        census::check(self.rules, self.board, cards.clone(), cards.last().map_or(0, |last| last.at))?;
        let pack: Vec<Card> = cards.iter().filter_map(|mention| mention.card).collect();
        Ok(Record::new(self.rules, &Start::Cards(pack, 1), &[]))
    }

    /// A part of one pile gets all its cards, and one of several a card each.
    fn lay_part(&mut self, part: Part) -> Result<(), Fault> {
        let layout = &self.rules.layout;
        let is_part = |&pile: &PileId| {
            let group = layout.group_of(pile);
            let is_aside = !group.goal && !self.columns.contains(&pile);
            match part {
                Part::Stock => group.is_stock && !self.dealt.pile(pile).is_empty(),
                Part::Waste => layout.cards_drawn_to(pile).is_some(),
                Part::Cells => is_aside && group.capacity == 1 && self.rules.tables.ever_takes(pile),
                _ => is_aside && group.name == "reserve",
            }
        };
        let piles: Vec<PileId> = layout.pile_ids().filter(is_part).collect();
        let cards: Vec<Mention> =
            self.board.rows_of(&[part]).iter().flat_map(|row| row.cards.iter().copied()).collect();
        let what = format!("{part:?}").to_lowercase();
        match (&piles[..], cards.get(piles.len()..).unwrap_or_default()) {
            ([pile], _) => self.piles[pile.index()] = cards,
            (_, []) => piles.iter().zip(cards).for_each(|(pile, card)| self.piles[pile.index()] = vec![card]),
            ([], [first, ..]) => return Err(self.other_game(first.at, format!("no {what}"), &cards)),
            (_, over @ [first, ..]) => {
                return Err(self.other_game(
                    first.at,
                    format!("only {} places in its {what}", piles.len()),
                    over,
                ));
            }
        }
        for pile in piles {
            let (dealt, cards) = (self.dealt.pile(pile), &mut self.piles[pile.index()]);
            let covered = cards.len().saturating_sub(1);
            for (place, card) in cards.iter_mut().enumerate() {
                card.is_down = part == Part::Stock
                    || place < covered && dealt.get(place).is_some_and(|dealt| !dealt.face_up);
            }
        }
        Ok(())
    }

    fn other_game(&self, at: usize, has: String, cards: &[Mention]) -> Fault {
        let cards = if cards.is_empty() {
            String::new()
        } else {
            format!(", so there is no place for {}", names(cards))
        };
        self.board.fault(at, format!("this is no board of `{}`, which has {has}{cards}", self.rules.id()))
    }

    /// A board that is as dealt need not say which cards are face down.
    fn lay_columns(&mut self) -> Result<(), Fault> {
        let rows = self.board.rows_of(&[Part::Column, Part::Bare]);
        if let Some(over) = rows.iter().skip(self.columns.len()).find(|row| !row.cards.is_empty()) {
            return Err(self.other_game(over.at, format!("{} columns", self.columns.len()), &over.cards));
        }
        let is_unmarked = rows.iter().flat_map(|row| &row.cards).all(|card| !card.is_down);
        let as_dealt = (is_unmarked || self.board.marks_by_case) && self.are_columns_as_dealt();
        let is_one_case = |row: &&Row| row.cards.last().is_none_or(|top| !top.is_down);
        let trusts_marks = !as_dealt || !is_unmarked && rows.iter().all(is_one_case);
        for (&pile, row) in self.columns.iter().zip(rows) {
            let (dealt, mut cards) = (self.dealt.pile(pile), row.cards.clone());
            let hooks_hide = self.rules.effects().run.rearranges.contains(self.rules.layout.pile(pile).group);
            for (place, card) in cards.iter_mut().enumerate() {
                let may_be_down = hooks_hide || dealt.get(place).is_some_and(|dealt| !dealt.face_up);
                if !trusts_marks {
                    card.is_down = !dealt[place].face_up;
                } else if card.is_down && !may_be_down && (!self.board.marks_by_case || card.card.is_none()) {
                    let cause = format!(
                        "this is no board of `{}`, where {} would lie face up",
                        self.rules.id(),
                        names([&*card])
                    );
                    return Err(self.board.fault(card.at, cause));
                } else {
                    card.is_down &= may_be_down;
                }
            }
            self.piles[pile.index()] = cards;
        }
        Ok(())
    }

    /// Where the game has a base rank, it is the one under which the cards add up.
    fn lay_goals(&mut self) -> Result<(), Fault> {
        let tops = self.board.rows_of(&[Part::GoalTops, Part::GoalCards]);
        let first = tops.iter().flat_map(|row| &row.cards).find_map(|top| top.card?.rank());
        let others = Rank::all().filter(|_| self.rules.tables.reads_base).map(Some);
        let build = |base| {
            let mut piles = self.piles.clone();
            for (pile, cards) in goals::build(self.rules, self.board, base)? {
                piles[pile.index()].extend(cards);
            }
            census::check(self.rules, self.board, piles.concat(), self.short_row()).map(|()| piles)
        };
        let likeliest = build(first.filter(|_| self.rules.tables.reads_base));
        self.piles = likeliest.or_else(|fault| others.map(build).find_map(Result::ok).ok_or(fault))?;
        Ok(())
    }

    /// Where cards are most likely missing: in the only row that is shorter than it is dealt, or else at the end.
    fn short_row(&self) -> usize {
        let stock = self.rules.layout.stock.into_iter().zip(self.board.rows_of(&[Part::Stock]));
        let rows = self.columns.iter().copied().zip(self.column_rows()).chain(stock);
        let short: Vec<&Row> = rows
            .filter(|(pile, row)| row.cards.len() < self.dealt.pile(*pile).len())
            .map(|(_, row)| row)
            .collect();
        match short[..] {
            [only] => only.at,
            _ => self.board.rows.last().map_or(0, |row| row.at),
        }
    }

    /// No pile holds more than play could bring to it, and empty columns go unsaid only once play has begun.
    fn check_sizes(&self) -> Result<(), Fault> {
        let (rules, layout) = (self.rules, &self.rules.layout);
        for (pile, cards) in layout.pile_ids().zip(&self.piles) {
            let (group, dealt) = (layout.group_of(pile), self.dealt.pile(pile).len());
            let is_fed = rules.is_reachable(pile) && (rules.tables.ever_takes(pile) || !group.is_stock);
            let is_gathered = rules.effects().run.changes_cards() || !group.refill.is_empty();
            let waste = if group.is_stock {
                layout
                    .pile_ids()
                    .filter(|&pile| layout.cards_drawn_to(pile).is_some())
                    .map(|pile| self.dealt.pile(pile).len())
                    .sum()
            } else {
                0
            };
            let most = if is_fed || is_gathered { group.capacity } else { dealt + waste };
            if let Some(over @ [first, ..]) = cards.get(most..) {
                return Err(self.other_game(
                    first.at,
                    format!("at most {most} cards in `{}`", layout.pile(pile).name),
                    over,
                ));
            }
        }
        let is_begun = layout.pile_ids().any(|pile| {
            !self.columns.contains(&pile) && self.piles[pile.index()].len() > self.dealt.pile(pile).len()
        });
        match self.column_rows() {
            rows if rows.len() < self.columns.len() && !is_begun => {
                let has = format!(
                    "{} columns and not {}; an empty one is a line with `:`",
                    self.columns.len(),
                    rows.len()
                );
                Err(self.other_game(rows.last().map_or(0, |row| row.at), has, &[]))
            }
            _ => Ok(()),
        }
    }

    fn record(&self) -> Record {
        let layout = &self.rules.layout;
        let pile = |(pile, cards): (PileId, &Vec<Mention>)| {
            let turns_up = !layout.group_of(pile).is_stock
                && !layout.group_of(pile).hides()
                && layout.pile(pile).covered_by.is_empty();
            let word = |(place, mention): (usize, &Mention)| match mention.card {
                None => UNKNOWN.to_owned(),
                Some(card) if mention.is_down && !(turns_up && place + 1 == cards.len()) => {
                    format!("<{card}>")
                }
                Some(card) => card.to_string(),
            };
            (layout.pile(pile).name.clone(), cards.iter().enumerate().map(word).collect::<Vec<_>>().join(" "))
        };
        Record::of_piles(self.rules, layout.pile_ids().zip(&self.piles).map(pile).collect())
    }
}
