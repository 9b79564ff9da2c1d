//! What a player can see of a position, as facts. They come from the rules' tables, so any game has them.

use super::distances::Distances;
use super::facts::{ALWAYS, Fact, MOST, Topic, fact};
use crate::manifest::Lift;
use crate::solve::bits::{FACE_UP, Faces, ROWS, Rows, each, face};
use crate::solve::board::{Board, Cell, Joint};
use crate::solve::model::{Kind, Role, Tabled};

/// What a card lies on.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Seat {
    Floor,
    Unseen,
    Unbuilt,
    Built,
    Joined,
}

/// Piles whose facts are read together, so that a move changes few parts.
pub(super) enum Part {
    Pile(u8),
    /// A row or a column of single cards, in a game that is scored.
    Hand {
        piles: Vec<u8>,
        is_row: bool,
    },
}

impl Part {
    pub fn piles(&self) -> &[u8] {
        match self {
            Part::Pile(pile) => std::slice::from_ref(pile),
            Part::Hand { piles, .. } => piles,
        }
    }

    pub fn all<F: Faces>(game: &Tabled<F>) -> Vec<Part> {
        let mut parts = Vec::new();
        for group in &game.rules.layout.groups {
            let piles: Vec<u8> = group.piles().map(|pile| pile.index() as u8).collect();
            let width = group.per_row;
            if game.has_guide && group.capacity == 1 && (2..piles.len()).contains(&width) {
                let column = |first| piles.iter().copied().skip(first).step_by(width).collect();
                parts.extend(piles.chunks(width).map(|row| Part::Hand {
                    piles: row.to_vec(),
                    is_row: true,
                }));
                parts.extend((0..width).map(|first| Part::Hand {
                    piles: column(first),
                    is_row: false,
                }));
            } else {
                parts.extend(piles.into_iter().map(Part::Pile));
            }
        }
        parts
    }
}

/// The face-down cards, of which a player knows which they are but not where.
struct Unseen<F> {
    faces: F,
    of_face: Rows<u8>,
    of_rank: [u8; 16],
    of_suit: [u8; 16],
}

/// The faces that have somewhere to go.
#[derive(Default)]
struct Takers<F> {
    /// On the top card of a column; and there so that they join its run.
    builds: F,
    joins: F,
    /// There, or on a card that one move would uncover.
    soon: F,
    home: F,
}

/// Reads the facts of one game's positions.
pub(super) struct Reader<F: Faces> {
    ranks: Rows<u8>,
    suits: Rows<u8>,
    unseen: Unseen<F>,

    distances: Option<Distances>,
}

impl<F: Faces> Reader<F> {
    pub fn new(game: &Tabled<F>) -> Reader<F> {
        let (mut ranks, mut suits) = ([0; ROWS], [0; ROWS]);
        for face in each(game.faces) {
            ranks[face] = game.face(face).rank.unwrap_or(0).min(MOST - 1);
            suits[face] = game.face(face).suit.min(MOST.into()) as u8;
        }
        Reader {
            ranks,
            suits,
            unseen: Unseen::none(),
            distances: Distances::new(game),
        }
    }

    /// Takes the face-down cards for the unseen ones, which they stay until the next call, even if they turn up.
    pub fn count_unseen(&mut self, board: &Board<F>) {
        let game = &board.model.game;
        self.unseen = Unseen::none();
        for pile in (0..game.pile_count as u8).filter(|&pile| game.kind(pile).role != Role::Goal) {
            for face in board
                .cards(pile)
                .filter(|cell| cell.code & FACE_UP == 0)
                .map(|cell| face(cell.code))
            {
                self.unseen.faces |= F::one(face);
                self.unseen.of_face[face] += 1;
                self.unseen.of_rank[usize::from(self.ranks[face])] += 1;
                self.unseen.of_suit[usize::from(self.suits[face])] += 1;
            }
        }
    }

    /// Whether a part's facts change with the goals.
    pub fn looks_home(&self) -> bool {
        self.distances.is_some()
    }

    /// Must be called before the parts of a position are read.
    #[inline]
    pub fn follow_goals(&mut self, board: &Board<F>) {
        if let Some(distances) = &mut self.distances {
            distances.follow(board);
        }
    }

    pub fn read_unseen(&self, mut tell: impl FnMut(Fact)) {
        tell(ALWAYS);
        for (&count, rank) in self
            .unseen
            .of_rank
            .iter()
            .zip(0..)
            .filter(|&(&count, _)| count > 0)
        {
            tell(fact(Topic::UnseenOfRank, 0, rank, count));
        }
    }

    /// What no single part shows.
    #[inline]
    pub fn read_table(&self, board: &Board<F>, mut tell: impl FnMut(Fact)) {
        let game = &board.model.game;
        let (mut wanted, mut stock, mut takers) = (F::NONE, 0, Takers::default());
        for kind in game.kinds() {
            for &pile in &kind.piles {
                let top = board.top(pile);
                match kind.role {
                    Role::Stock => stock += usize::from(top.height),
                    Role::Column if board.is_known(board.tops[usize::from(pile)]) => {
                        wanted |= top.wants;
                        takers.joins |= top.wants & kind.joins[face(top.code)];
                    }
                    Role::Goal if kind.group.takes == Some(1) => takers.home |= top.wants,
                    _ => {}
                }
            }
        }
        (takers.builds, takers.soon) = (wanted, wanted);
        let with_runs = || {
            game.in_role(Role::Column)
                .filter(|kind| kind.group.lift == Lift::Run)
                .flat_map(|kind| &kind.piles)
        };
        for &pile in with_runs().filter(|&&pile| board.is_known(board.tops[usize::from(pile)])) {
            let mut lead = board.top(pile);
            while lead.link == Joint::Joined {
                lead = board.below(lead);
            }
            if (wanted | takers.home).has(face(lead.code)) && lead.height > 1 {
                takers.soon |= board.below(lead).wants;
            }
        }
        with_runs().for_each(|&pile| read_prospects(board, pile, &takers, &mut tell));
        let stock = (stock * 12).div_ceil(game.rules.layout.pack.len()) as u8;
        let wanted = (wanted & self.unseen.faces).count() * 8 / self.unseen.faces.count().max(1);
        tell(fact(Topic::Room, 0, board.head.room, stock));
        tell(fact(Topic::Wanted, 0, board.head.room.min(3), wanted as u8));
        if board.head.passes > 0 {
            tell(fact(Topic::Passes, 0, board.head.passes, stock));
        }
    }

    #[inline]
    pub fn read(&self, board: &Board<F>, part: &Part, mut tell: impl FnMut(Fact)) {
        let pile = match part {
            Part::Pile(pile) => *pile,
            Part::Hand { piles, is_row } => return self.read_hand(board, piles, *is_row, tell),
        };
        let (game, top) = (&board.model.game, board.top(pile));
        let (kind, height) = (game.kind(pile), top.height);
        match kind.role {
            Role::Goal => {
                let index = game.kind_index(pile);
                tell(fact(Topic::GoalHeight, index, height >> 4, height & MOST));
                if self.looks_home() {
                    let supply =
                        each(top.wants & self.unseen.faces).map(|face| self.unseen.of_face[face]);
                    tell(fact(Topic::GoalSupply, 0, height, supply.sum()));
                }
            }
            Role::Stock if top.code & FACE_UP == 0 => {
                tell(fact(
                    Topic::Stock,
                    kind.group_index,
                    height >> 4,
                    height & MOST,
                ));
                tell(fact(
                    Topic::StockShare,
                    kind.group_index,
                    0,
                    height.div_ceil(6),
                ));
            }
            _ => self.read_cards(board, kind, pile, tell),
        }
    }

    #[inline]
    fn read_cards(&self, board: &Board<F>, kind: &Kind<F>, pile: u8, mut tell: impl FnMut(Fact)) {
        let mut say = |topic, one, other| tell(fact(topic, kind.group_index, one, other));
        let (mut index, height) = (board.tops[usize::from(pile)], board.top(pile).height);
        let has_runs = !matches!(kind.group.lift, Lift::None | Lift::Top);
        let (mut unseen, mut breaks, mut unbuilt, mut run, mut latest) = (0, 0, 0, 0, 0);
        let top_rank = if board.is_known(index) {
            self.ranks[face(board.top(pile).code)]
        } else {
            MOST
        };
        for depth in 0..height {
            let cell = &board.cells[index as usize];
            let is_known = board.is_known(std::mem::replace(&mut index, cell.below));
            if !is_known {
                // A card that has just turned up blocks what lies under it, as far as the player knows.
                *if cell.code & FACE_UP == 0 {
                    &mut unseen
                } else {
                    &mut breaks
                } += 1;
                continue;
            }
            let (seat, rank, below) = (
                seat(board, cell),
                self.ranks[face(cell.code)],
                board.below(cell).code,
            );
            let is_on_known = !matches!(seat, Seat::Floor | Seat::Unseen);
            say(Topic::Lies, rank, seat as u8);
            if is_on_known && seat != Seat::Joined {
                say(Topic::RankOnRank, rank, self.ranks[face(below)]);
            }
            if has_runs && run == 0 {
                say(Topic::BuriedRun, breaks.min(5), rank);
            }
            run += 1;
            if seat != Seat::Joined {
                if has_runs {
                    say(Topic::Run, run, rank);
                }
                (run, breaks, unbuilt) = (0, breaks + 1, unbuilt + u8::from(seat == Seat::Unbuilt));
            }
            if let Some(distances) = &self.distances {
                let (near, far) = (
                    distances.near[face(cell.code)],
                    distances.far[face(cell.code)],
                );
                say(Topic::Depth, near, depth.min(7));
                say(Topic::Supply, far, self.unseen.of_rank[usize::from(rank)]);
                if depth > 0 {
                    say(Topic::Blocked, far, latest);
                }
                latest = near.max(latest);
                if is_on_known {
                    distances.compare(cell.code, below, &mut say);
                }
            }
        }
        say(Topic::Height, height, unseen);
        if height > 0 {
            say(
                Topic::Top,
                top_rank,
                if has_runs { breaks.min(6) } else { 0 },
            );
        }
        if has_runs {
            say(
                Topic::Disorder,
                unbuilt.min(4) * 3 + unseen.min(4).div_ceil(2),
                breaks,
            );
        }
    }

    fn read_hand(&self, board: &Board<F>, piles: &[u8], is_row: bool, mut tell: impl FnMut(Fact)) {
        let (mut count, mut pairs, mut matches, mut suits, mut ranks) =
            (0, 0_u8, 0_u8, 0_u16, 0_u32);
        let mut of_rank = [0; 16];
        for &pile in piles
            .iter()
            .filter(|&&pile| board.is_known(board.tops[usize::from(pile)]))
        {
            let face = face(board.top(pile).code);
            let rank = usize::from(self.ranks[face]);
            pairs = pairs.saturating_add(of_rank[rank]);
            matches += if of_rank[rank] == 0 {
                self.unseen.of_rank[rank]
            } else {
                0
            };
            of_rank[rank] += 1;
            (count, suits, ranks) = (count + 1, suits | 1 << self.suits[face], ranks | 1 << rank);
        }
        let mut say = |topic, one, other| tell(fact(topic, is_row.into(), one, other));
        let is_full = usize::from(count) == piles.len();
        say(
            Topic::Pairs,
            count.min(5) + 5 * pairs.min(2),
            if is_full { 0 } else { matches },
        );
        say(Topic::Disorder, count, pairs);
        if suits.count_ones() == 1 {
            let left = self.unseen.of_suit[suits.trailing_zeros() as usize];
            say(Topic::OneSuit, count, if is_full { 0 } else { left });
        }
        if pairs == 0 && count > 1 {
            // An Ace may be high.
            let ranks = [ranks, ranks & !2 | (ranks & 2) << 13];
            let span = ranks.map(|ranks| 32 - ranks.leading_zeros() - ranks.trailing_zeros());
            if span[0].min(span[1]) as usize <= piles.len() {
                say(
                    Topic::Straight,
                    count,
                    2 * span[0].min(span[1]) as u8 + u8::from(suits.count_ones() == 1),
                );
            }
        }
    }
}

/// Whether the top run of a column can move, and how many of its runs would need a space.
#[inline]
fn read_prospects<F: Faces>(
    board: &Board<F>,
    pile: u8,
    takers: &Takers<F>,
    tell: &mut impl FnMut(Fact),
) {
    let (mut index, room, mut runs, mut stuck) =
        (board.tops[usize::from(pile)], board.head.room.min(2), 0, 0);
    let mut length = 0;
    while board.is_known(index) {
        let cell = &board.cells[index as usize];
        let (seat, lead) = (seat(board, cell), face(cell.code));
        index = cell.below;
        length += 1;
        if seat == Seat::Joined {
            continue;
        }
        let ease = match () {
            _ if length == 1 && takers.home.has(lead) => 3,
            _ if takers.joins.has(lead) => 2,
            _ => u8::from(takers.builds.has(lead)),
        };
        if runs == 0 {
            tell(fact(
                Topic::Shifts,
                usize::from(ease == 0 && takers.soon.has(lead)),
                4 * ease + seat as u8,
                room,
            ));
        } else if ease == 2 {
            tell(fact(Topic::Shifts, 2, 3 * stuck.min(4) + room, runs));
        }
        (runs, stuck, length) = (
            runs + 1,
            stuck + u8::from(ease == 0 && !takers.soon.has(lead)),
            0,
        );
        if matches!(seat, Seat::Floor | Seat::Unseen) {
            return tell(fact(
                Topic::Digs,
                seat as usize,
                3 * stuck.min(4) + room,
                runs.min(8),
            ));
        }
    }
}

#[inline]
fn seat<F: Faces>(board: &Board<F>, cell: &Cell<F>) -> Seat {
    match cell.link {
        _ if cell.height == 1 => Seat::Floor,
        _ if !board.is_known(cell.below) => Seat::Unseen,
        Joint::Joined => Seat::Joined,
        _ if cell.is_built => Seat::Built,
        _ => Seat::Unbuilt,
    }
}

impl<F: Faces> Unseen<F> {
    fn none() -> Unseen<F> {
        Unseen {
            faces: F::NONE,
            of_face: [0; ROWS],
            of_rank: [0; 16],
            of_suit: [0; 16],
        }
    }
}
