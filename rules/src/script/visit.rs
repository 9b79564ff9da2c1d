//! A hook's reads and verbs, carried out on any position.

use super::vocabulary::{Held, Mark, Played, Read, Spot, Surface, Verb};
use super::watch::Happening;
use crate::table::{Piles, Tables, shuffle};
use crate::{Card, Layout, Move, PileId, Placed};

/// One thing that a hook asked, with the answer, or did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Traced {
    Read(Read, i64),
    Verb(Verb),
    /// A verb failed. A script may catch that and go on.
    Failure,
}

/// What a running hook holds, and what is noted about it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Hands {
    played: Played,
    held: Vec<Placed>,
    /// Whether a verb has reached the hand or a stock.
    has_dealt: bool,
    /// What the hook has asked and done, while that is recorded.
    pub trace: Option<Vec<Traced>>,
    /// What its verbs did, while someone watches.
    pub happenings: Option<Vec<Happening>>,
}

impl Hands {
    pub fn held(&self) -> u32 {
        self.held.len() as u32
    }

    /// The face-down cards that a recorded call has asked about.
    pub fn peeked(&self) -> impl Iterator<Item = Placed> {
        let asked = self.trace.iter().flatten().filter_map(|step| match *step {
            Traced::Read(Read::Card(_, Mark::FaceUp), _) => None,
            Traced::Read(Read::Card(Held(index), _) | Read::Takes(_, Held(index)), _) => {
                self.held.get(index as usize).copied()
            }
            _ => None,
        });
        asked.filter(|card| !card.face_up)
    }

    /// Readies them for another call.
    #[inline]
    pub fn begin(&mut self, played: Played) {
        self.played = played;
        self.has_dealt = false;
        self.held.clear();
        self.held.push(played.card.unwrap_or(Placed::from_code(0)));
        self.trace.iter_mut().for_each(Vec::clear);
    }
}

/// A hook at a position.
pub(crate) struct Visit<'a, P> {
    pub layout: &'a Layout,
    pub tables: &'a Tables,
    pub piles: &'a mut P,
    pub hands: &'a mut Hands,
}

impl<P: Piles> Surface for Visit<'_, P> {
    #[inline]
    fn layout(&self) -> &Layout {
        self.layout
    }

    #[inline(always)]
    fn read(&mut self, read: Read) -> i64 {
        let answer = self.answer(read);
        if let Some(trace) = &mut self.hands.trace {
            note(trace, read, answer);
        }
        answer
    }

    #[inline]
    fn held(&self) -> u32 {
        self.hands.held()
    }

    #[inline]
    fn peek(&self, Held(index): Held) -> Option<u8> {
        self.hands
            .trace
            .is_none()
            .then(|| self.hands.held[index as usize].code())
    }

    fn perform(&mut self, verb: Verb) -> Result<(), String> {
        let outcome = self.carry_out(verb);
        if let Some(trace) = &mut self.hands.trace {
            trace.push(if outcome.is_ok() {
                Traced::Verb(verb)
            } else {
                Traced::Failure
            });
        }
        outcome
    }
}

/// The move does not change during a call, so a question about it is noted once.
#[inline(never)]
fn note(trace: &mut Vec<Traced>, read: Read, answer: i64) {
    let is_about_the_move = matches!(
        read,
        Read::IsClick
            | Read::Count
            | Read::TurnsUp
            | Read::Group(_)
            | Read::Pile(_)
            | Read::Card(Held::LEAD, _)
    );
    let entry = Traced::Read(read, answer);
    if !(is_about_the_move && trace.iter().take(16).any(|earlier| *earlier == entry)) {
        trace.push(entry);
    }
}

impl<P: Piles> Visit<'_, P> {
    #[inline]
    fn pile(&self, pile: Spot) -> PileId {
        match (pile, self.hands.played.mv) {
            (Spot::At(id), _) | (Spot::To, Move::Carry { to: id, .. }) => id,
            (_, mv) => mv.source(),
        }
    }

    #[inline]
    fn hold(&mut self, card: Option<Placed>) -> i64 {
        self.hands.held.extend(card);
        card.is_some().into()
    }

    /// The answer to a read, which is not recorded.
    #[inline(always)]
    pub fn answer(&mut self, read: Read) -> i64 {
        let played = self.hands.played;
        match read {
            Read::IsClick => matches!(played.mv, Move::Click(_)).into(),
            Read::Count => match played.mv {
                Move::Carry { count, .. } => count.into(),
                Move::Click(_) => 0,
            },
            Read::TurnsUp => played.turns_up.into(),
            Read::Group(pile) => self.layout.pile(self.pile(pile)).group as i64,
            Read::Pile(pile) => self.pile(pile).index() as i64,
            Read::Size(pile) => self.piles.size(self.pile(pile)) as i64,
            Read::IsEmpty(pile) => self.piles.is_empty(self.pile(pile)).into(),
            Read::Top(pile) => self.hold(self.piles.top_card(self.pile(pile))),
            Read::Place(pile, place) => {
                self.hold(self.piles.card_at(self.pile(pile), place.into()))
            }
            Read::Cards(pile) => {
                let (pile, first) = (self.pile(pile), self.hands.held.len());
                self.hands.held.extend(self.piles.downward(pile));
                self.hands.held[first..].reverse();
                (self.hands.held.len() - first) as i64
            }
            Read::Card(Held(index), mark) => {
                let placed = self.hands.held[index as usize];
                mark.of(&self.layout.design, placed.card, placed.face_up)
            }
            Read::Takes(pile, Held(index)) => self
                .takes(pile, self.hands.held[index as usize].card)
                .into(),
            Read::TakesFace(pile, card) => self.takes(pile, card).into(),
            Read::Counter(index) => self.piles.counter(index.into()),
            Read::Base => self.piles.base(self.layout).map_or(0, i64::from),
        }
    }

    /// Whether the card hooks let this card go on the pile as it lies.
    fn takes(&self, pile: Spot, card: Card) -> bool {
        let base = if self.tables.reads_base {
            self.piles.base(self.layout)
        } else {
            None
        };
        self.on_table(self.pile(pile)).is_some_and(|pile| {
            self.tables
                .wants(self.layout, self.piles, pile, base)
                .contains(card)
        })
    }

    fn carry_out(&mut self, verb: Verb) -> Result<(), String> {
        match verb {
            Verb::MoveCards { from, to, count } => {
                let (from, to) = (self.touch(from), self.touch(to));
                self.move_cards(from, to, count)?;
            }
            Verb::MoveCard {
                from,
                place,
                to,
                new_place,
            } => {
                let (from, to) = (self.touch(from), self.touch(to));
                self.move_card_at(from, place, to, new_place)?;
            }
            Verb::Deal { to, face_up } => {
                self.hands.has_dealt = true;
                self.deal(self.pile(to), face_up)?;
            }
            Verb::Turn {
                pile,
                place,
                face_up,
            } => {
                let pile = self.touch(pile);
                self.turn(pile, place, face_up)?;
            }
            Verb::TurnOver(pile) => {
                let pile = self.touch(pile);
                self.piles.rearrange(pile, |cards| {
                    cards.reverse();
                    cards.iter_mut().for_each(|card| card.face_up ^= true);
                });
                self.tell(|visit| Happening::TurnedOver(visit.on_table(pile)));
            }
            Verb::Shuffle(pile) => {
                let (pile, seed) = (self.touch(pile), self.piles.seed());
                let counter = self.layout.counter_named(Layout::SHUFFLES)?;
                let round = self.piles.counter(counter).saturating_add(1);
                self.piles.set_counter(counter, round);
                self.piles.rearrange(pile, |cards| {
                    shuffle(cards, seed, round as u64);
                    cards
                        .iter_mut()
                        .for_each(|card| card.shuffles = card.shuffles.wrapping_add(1));
                });
                self.tell(|visit| Happening::Shuffled(visit.on_table(pile)));
            }
            Verb::CloseUp(group) => self.close_up(group),
            Verb::SetCounter(index, value) => {
                self.piles.set_counter(index.into(), value);
                self.tell(|visit| {
                    let counter = visit.layout.counters.keys()[usize::from(index)].clone();
                    Happening::Counted { counter, value }
                });
            }
        }
        Ok(())
    }

    /// The pile that a verb is about to change.
    #[inline]
    fn touch(&mut self, pile: Spot) -> PileId {
        let pile = self.pile(pile);
        self.hands.has_dealt |= self
            .on_table(pile)
            .is_none_or(|pile| self.layout.group_of(pile).is_stock);
        pile
    }

    #[inline]
    fn tell(&mut self, what: impl FnOnce(&Self) -> Happening) {
        if self.hands.happenings.is_some() {
            let what = what(self);
            self.hands.happenings.get_or_insert_default().push(what);
        }
    }

    /// Tells of the cards that now lie from this depth down.
    #[inline]
    fn tell_moved(&mut self, from: PileId, to: PileId, depth: usize, count: usize) {
        self.tell(|visit| {
            let moved = visit.piles.downward(to).skip(depth).take(count);
            let mut cards: Vec<Card> = moved.map(|it| it.card).collect();
            cards.reverse();
            Happening::Moved {
                cards,
                from: visit.on_table(from),
                to: visit.on_table(to),
            }
        });
    }

    fn name(&self, pile: PileId) -> &str {
        self.layout.name_of(pile)
    }

    #[inline]
    fn move_cards(&mut self, from: PileId, to: PileId, count: i64) -> Result<(), String> {
        let size = self.piles.size(from);
        if size == 0 && count > 0 {
            return Err(format!(
                "`{}` has no card to give; ask `is_empty` first",
                self.name(from)
            ));
        }
        let count = usize::try_from(count).ok().filter(|&count| count <= size);
        let count = count.ok_or_else(|| {
            format!(
                "`{}` cannot give that many cards: it has {size}",
                self.name(from)
            )
        })?;
        if from != to && count > 0 {
            self.check_room(to, count)?;
            self.piles.carry(from, to, count);
            self.tell_moved(from, to, 0, count);
        }
        Ok(())
    }

    /// Takes the card at one place, counted from 0 at the bottom, and slips it in so that it lies at another.
    fn move_card_at(
        &mut self,
        from: PileId,
        place: i64,
        to: PileId,
        new_place: i64,
    ) -> Result<(), String> {
        let place = self.place(from, place, 0)?;
        let new_place = self.place(to, new_place, usize::from(from != to))?;
        self.check_room(to, usize::from(from != to))?;
        self.piles
            .rearrange(from, |cards| cards[place..].rotate_left(1));
        if from != to {
            self.piles.carry(from, to, 1);
        }
        self.piles
            .rearrange(to, |cards| cards[new_place..].rotate_right(1));
        self.tell_moved(from, to, self.piles.size(to) - 1 - new_place, 1);
        Ok(())
    }

    /// Deals from the hand, or if that is empty from the stock.
    fn deal(&mut self, to: PileId, face_up: bool) -> Result<(), String> {
        let mut sources = [Some(self.layout.hand()), self.layout.stock]
            .into_iter()
            .flatten();
        let from = sources.find(|&pile| !self.piles.is_empty(pile));
        let from = from.ok_or("no card is left to deal, in the hand or the stock")?;
        if from == to {
            self.piles.turn_top(to, face_up);
        } else {
            self.check_room(to, 1)?;
            self.piles.deal(from, to, face_up);
            self.tell_moved(from, to, 0, 1);
        }
        Ok(())
    }

    /// Turns the card at a place, or else the top card if there is one.
    fn turn(&mut self, pile: PileId, place: Option<i64>, face_up: bool) -> Result<(), String> {
        let place = place.map(|place| self.place(pile, place, 0)).transpose()?;
        let card = match place {
            Some(place) => self.piles.card_at(pile, place),
            None => self.piles.top_card(pile),
        };
        let Some(Placed { card, .. }) = card.filter(|card| card.face_up != face_up) else {
            return Ok(());
        };
        match place {
            Some(place) => self
                .piles
                .rearrange(pile, |cards| cards[place].face_up = face_up),
            None => self.piles.turn_top(pile, face_up),
        }
        self.tell(|visit| Happening::Turned {
            card,
            pile: visit.on_table(pile),
            face_up,
        });
        Ok(())
    }

    /// Moves a group's piles towards its first, so that the empty ones come last.
    fn close_up(&mut self, group: usize) {
        let group = &self.layout.groups[group];
        self.hands.has_dealt |= group.is_stock;
        let mut places = group.piles();
        for from in group.piles() {
            if !self.piles.is_empty(from)
                && let Some(to) = places.next().filter(|&to| to != from)
            {
                let cards = self.piles.size(from);
                self.piles.carry(from, to, cards);
                self.tell_moved(from, to, 0, cards);
            }
        }
    }

    /// Ends a hook that may change the table. Cards left in the hand go on the stock.
    #[inline]
    pub fn finish(&mut self) -> Result<(), String> {
        if self.hands.has_dealt || self.layout.deals_onto_stocks {
            self.gather()
        } else {
            Ok(())
        }
    }

    /// As [`Visit::finish`], where the hand had cards to begin with.
    pub fn gather(&mut self) -> Result<(), String> {
        let hand = self.layout.hand();
        let left = self.piles.size(hand);
        match self.layout.stock {
            Some(stock) if left > 0 => {
                self.check_room(stock, left)?;
                self.piles.carry(hand, stock, left);
            }
            None if left > 0 => {
                return Err(format!(
                    "{left} cards are left in the hand, and no pile is named `stock`"
                ));
            }
            _ => {}
        }
        let stocks = self.layout.groups.iter().filter(|group| group.is_stock);
        for pile in stocks.flat_map(|group| group.piles()) {
            self.piles.hide(pile);
        }
        self.piles.show_stock_tops(self.layout);
        Ok(())
    }

    #[inline]
    fn on_table(&self, pile: PileId) -> Option<PileId> {
        (pile != self.layout.hand()).then_some(pile)
    }

    fn place(&self, pile: PileId, place: i64, coming: usize) -> Result<usize, String> {
        let size = self.piles.size(pile);
        usize::try_from(place)
            .ok()
            .filter(|&place| place < size + coming)
            .ok_or_else(|| {
                format!(
                    "`{}` has no place {place}: it holds {size} cards, counted from 0",
                    self.name(pile)
                )
            })
    }

    #[inline]
    fn check_room(&self, pile: PileId, count: usize) -> Result<(), String> {
        let capacity = self
            .on_table(pile)
            .map_or(usize::MAX, |pile| self.layout.group_of(pile).capacity);
        if self.piles.size(pile) + count > capacity {
            return Err(format!(
                "`{}` would be over its capacity of {capacity}",
                self.name(pile)
            ));
        }
        Ok(())
    }
}
