//! A player who goes by the net: it searches the lines that end where a card turns up, and takes the best.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::facts::Fact;
use super::manner::{Manner, Reach, progress};
use super::net::{Net, Value};
use super::sense::Sense;
use crate::solve::bits::Faces;
use crate::solve::board::{Board, Duty, Head, Lister, Memory, Size, Step};
use crate::solve::limits::Limits;
use crate::solve::model::Model;
use crate::solve::search::Seen;
use crate::{Fault, Move};

/// A search that has found no line among so many positions tries another way.
const MOST_WITHOUT_A_LINE: usize = 6000;
/// About what a search may hold.
const MOST_BYTES: usize = 32 << 20;
/// How many times as far it looks while it has found no line.
const PERSISTENCE: usize = 4;
/// What progress counts for on the way. A true value is level along a good line, and would not lead along it.
const HASTE: f32 = 2.0;
/// The stakes with no chance to win, and the chance from which they are whole.
const LEAST_STAKES: f32 = 0.1;
const FAIR_CHANCE: f32 = 0.15;
/// How much of a trial's value comes from the next line and those after it. Their luck adds up.
const FORESIGHT: f32 = 0.9;
/// One of so many positions on the way is learned from.
const SAMPLED_ON_THE_WAY: u64 = 3;
/// Practice gives up after so many lines for each card.
pub(super) const LINES_A_CARD: usize = 4;

/// A position in which nothing has turned up yet. Its tops are kept apart.
struct Node<F: Faces> {
    head: Head<F>,
    /// None for the first.
    way: Option<Way>,
    length: u16,
}

/// A step from a node.
#[derive(Clone, Copy)]
struct Way {
    from: u32,
    step: Step,
}

/// Where a line ends.
#[derive(Clone, Copy)]
pub(crate) struct Ending {
    way: Way,
    pub value: Value,
    pub worth: f32,
    pub is_won: bool,
}

impl Ending {
    pub fn better_first(&self, other: &Ending) -> std::cmp::Ordering {
        other.worth.total_cmp(&self.worth)
    }
}

/// A position that play came through, with what the net made of it.
pub(super) struct Sample {
    pub facts: Vec<Fact>,
    pub value: Value,
    /// Whether it lay within a line, where the net guides the search.
    pub is_on_the_way: bool,
}

pub(crate) struct Pupil<F: Faces> {
    sense: Sense<F>,
    pub(super) manner: &'static Manner,
    lister: Lister<F>,
    nodes: Vec<Node<F>>,
    tops: Vec<u32>,
    seen: Seen,
    /// By the spaces that are left to fill, by promise, and by age.
    waiting: BinaryHeap<(Reverse<u8>, i32, Reverse<u32>)>,
    endings: Vec<Ending>,
    /// The best of the positions on the way, if it is better than the first.
    halt: Option<Ending>,
    /// Where a win is far off, lines differ little in worth, so what a step or a click costs is scaled down by this.
    stakes: f32,
    /// How many steps have been tried.
    pub work: u64,
    /// A search that has spent them ends with what it has.
    pub limits: Limits,
}

impl<F: Faces> Pupil<F> {
    pub fn new(model: &Model<F>) -> Pupil<F> {
        Pupil {
            sense: Sense::new(&model.game),
            manner: Manner::of(model),
            lister: Lister::default(),
            nodes: Vec::new(),
            tops: Vec::new(),
            seen: Seen::default(),
            waiting: BinaryHeap::new(),
            endings: Vec::new(),
            halt: None,
            stakes: 1.0,
            work: 0,
            limits: Limits::default(),
        }
    }

    /// Whether trials tell lines apart better than the net alone. Where there are many lines, they are too dear to.
    pub fn gains_by_trials(&self) -> bool {
        self.manner.is_narrow
    }

    /// The ends of the lines among about so many positions, in no order. Where no card can be turned up there is at
    /// most one, in a better position. The board is left as it was.
    pub fn plan(
        &mut self,
        board: &mut Board<F>,
        net: &Net,
        positions: usize,
        memory: &mut Memory<F>,
    ) -> Result<&[Ending], Fault> {
        let size = board.extent();
        board.head.duty = Duty::Free;
        board.turned_up = Some(Vec::new());
        board.look_home(memory);
        let few = positions.min(MOST_WITHOUT_A_LINE);
        self.search(board, net, [few, positions], false, memory)?;
        if self.endings.is_empty() && !self.waiting.is_empty() {
            // A stock may deal only once the spaces are filled, which no judge would do for its own sake.

            self.go_back(board, size);
            self.search(board, net, [few * PERSISTENCE; 2], true, memory)?;
            if self.endings.is_empty() {
                self.go_back(board, size);
                self.search(board, net, [few * PERSISTENCE; 2], false, memory)?;
            }
        }
        if self.endings.is_empty() {
            self.endings.extend(self.halt);
        }
        self.go_back(board, size);
        Ok(&self.endings)
    }

    fn go_back(&mut self, board: &mut Board<F>, size: Size) {
        self.lay(board, 0);
        board.shrink(size);
    }

    /// It looks at one number of positions until it has a line, and then at the other.
    fn search(
        &mut self,
        board: &mut Board<F>,
        net: &Net,
        most: [usize; 2],
        fills_spaces: bool,
        memory: &mut Memory<F>,
    ) -> Result<(), Fault> {
        self.nodes.clear();
        self.tops.clear();
        self.seen.clear();
        self.waiting.clear();
        self.endings.clear();
        self.halt = None;
        self.sense.begin(board, net);
        self.seen.insert(board.key());

        self.stakes = if self.manner.is_narrow {
            1.0
        } else {
            (LEAST_STAKES + self.sense.judge(board, net).win / FAIR_CHANCE).min(1.0)
        };
        let mut to_beat = self.promise(board, net).1;
        self.keep(board, None, 0, (0, 0.0));
        while let Some(&(.., Reverse(from))) = self.waiting.peek() {
            let positions = most[usize::from(!self.endings.is_empty())];
            let is_full =
                board.bytes() + size_of_val(&self.tops[..]) + size_of_val(&self.nodes[..])
                    > MOST_BYTES;
            let has_enough =
                is_full || fills_spaces && self.endings.len() * 8 * PERSISTENCE >= positions;
            if has_enough
                || self.nodes.len() > 1 && self.limits.is_spent()
                || self.nodes.len() + self.endings.len() >= positions
            {
                break;
            }
            self.waiting.pop();
            self.lay(board, from);
            let (point, length) = (
                board.mark(),
                self.nodes[from as usize].length.saturating_add(1),
            );

            self.lister.list(board, memory);
            self.seen.reserve(self.lister.steps.len(), usize::MAX);
            for index in 0..self.lister.steps.len() {
                if !self.endings.is_empty() && self.limits.is_spent() {
                    break;
                }
                let way = Way {
                    from,
                    step: self.lister.steps[index],
                };
                self.work += 1;
                if !board.is_allowed(way.step, memory)? {
                    continue;
                }
                let size = board.extent();
                board.play_alone(way.step, memory)?;
                if !self.seen.insert(board.key()) {
                    board.restore(&point);
                    board.shrink(size);
                    continue;
                }
                let toll = self.stakes * self.manner.a_step * f32::from(length);
                if board.has_turned_up() {
                    let value = self.sense.judge(board, net);
                    let waiting = match way.step {
                        Step::Click(_) => self.manner.a_click * self.stakes,
                        _ => self.stakes * self.manner.a_delay * f32::from(length),
                    };
                    self.endings.push(Ending {
                        way,
                        value,
                        worth: net.worth(value) - toll - waiting,
                        is_won: false,
                    });
                } else if board.is_won(memory)? {
                    let value = outcome(board, net, true, memory)?;
                    self.endings.clear();
                    self.endings.push(Ending {
                        way,
                        value,
                        worth: net.worth(value),
                        is_won: true,
                    });
                    return Ok(());
                } else {
                    let (value, promise) = self.promise(board, net);
                    let promise = promise - toll;
                    if promise > to_beat && board.head.duty == Duty::Free {
                        to_beat = promise;
                        self.halt = Some(Ending {
                            way,
                            value,
                            worth: net.worth(value),
                            is_won: false,
                        });
                    }
                    let room = if fills_spaces { board.head.room } else { 0 };
                    self.keep(board, Some(way), length, (room, promise));
                }
                board.restore(&point);
            }
        }
        Ok(())
    }

    /// What a position on the way is worth, and how soon it should be looked into.
    #[inline]
    fn promise(&mut self, board: &Board<F>, net: &Net) -> (Value, f32) {
        if self.manner.is_narrow {
            return (Value::default(), progress(board));
        }
        let value = self.sense.judge(board, net);
        (
            value,
            net.worth(value) + HASTE * (0.3 + 0.7 * self.stakes) * progress(board),
        )
    }

    fn keep(
        &mut self,
        board: &Board<F>,
        way: Option<Way>,
        length: u16,
        (room, promise): (u8, f32),
    ) {
        self.waiting.push((
            Reverse(room),
            (promise * 1e7) as i32,
            Reverse(self.nodes.len() as u32),
        ));
        self.nodes.push(Node {
            head: board.head,
            way,
            length,
        });
        self.tops
            .extend_from_slice(&board.tops[..board.model.game.pile_count]);
    }

    fn lay(&self, board: &mut Board<F>, node: u32) {
        let piles = board.model.game.pile_count;
        board.lay(
            &self.nodes[node as usize].head,
            &self.tops[node as usize * piles..][..piles],
        );
        board.forget_turning();
    }

    /// Of a line of the last plan.
    pub(super) fn steps(&self, ending: &Ending) -> Vec<Step> {
        let ways = std::iter::successors(Some(ending.way), |way| self.nodes[way.from as usize].way);
        let mut steps: Vec<Step> = ways.map(|way| way.step).collect();
        steps.reverse();
        steps
    }

    pub fn moves(&self, board: &Board<F>, ending: &Ending) -> Vec<Move> {
        self.steps(ending)
            .into_iter()
            .map(|step| board.last_move_of(step))
            .collect()
    }

    /// If a line ends in a click, makes the moves before that and returns them. The click can wait for a new search.
    pub fn tidy(
        &mut self,
        board: &mut Board<F>,
        ending: &Ending,
        memory: &mut Memory<F>,
    ) -> Result<Vec<Move>, Fault> {
        let steps = self.steps(ending);
        let ([before @ .., Step::Click(_)], false) =
            (&steps[..], self.manner.is_narrow || ending.is_won)
        else {
            return Ok(Vec::new());
        };
        before
            .iter()
            .map(|&step| {
                board
                    .play_alone(step, memory)
                    .map(|()| board.last_move_of(step))
            })
            .collect()
    }

    /// Plays up to so many lines, and returns what came of the game or is expected of it. `notice` is shown the
    /// board before each step, and with the line's value where a card has turned up.
    fn play_on(
        &mut self,
        board: &mut Board<F>,
        net: &Net,
        Reach { lines, positions }: Reach,
        memory: &mut Memory<F>,
        mut notice: impl FnMut(&mut Self, &Board<F>, Option<Value>),
    ) -> Result<Option<Value>, Fault> {
        let mut keys = Vec::new();
        for _ in 0..lines {
            if board.is_won(memory)? {
                return outcome(board, net, true, memory).map(Some);
            }
            // A stock that can be gone through at will turns cards up for ever.
            let is_new = !keys.contains(&board.key());
            keys.push(board.key());
            let endings = self.plan(board, net, positions, memory)?.iter().copied();
            let Some(best) = endings
                .min_by(|one, other| one.better_first(other))
                .filter(|_| is_new)
            else {
                return outcome(board, net, false, memory).map(Some);
            };
            // A search that was cut short has left work to do before a click.
            let is_early = !self.manner.is_narrow
                && !self.waiting.is_empty()
                && matches!(best.way.step, Step::Click(_));
            let best = self.halt.filter(|_| is_early).unwrap_or(best);
            for step in self.steps(&best) {
                notice(self, board, None);
                board.play_alone(step, memory)?;
            }
            if board.has_turned_up() {
                notice(self, board, Some(best.value));
            }
        }
        Ok(None)
    }

    /// What is expected of the game, by a few lines of quick play.
    pub fn try_out(
        &mut self,
        board: &mut Board<F>,
        net: &Net,
        memory: &mut Memory<F>,
    ) -> Result<Value, Fault> {
        let mut values = Vec::new();
        let reach = self.manner.trial;
        let end = self.play_on(board, net, reach, memory, |_, _, value| {
            values.extend(value)
        })?;
        let last = end.or(values.pop()).unwrap_or_else(|| {
            self.sense.begin(board, net);
            self.sense.judge(board, net)
        });
        Ok(values
            .into_iter()
            .rfold(last, |later, value| value.toward(later, FORESIGHT)))
    }

    /// Plays a game to its end, and returns the positions to learn from and how it ended.
    pub(super) fn practise(
        &mut self,
        board: &mut Board<F>,
        net: &Net,
        memory: &mut Memory<F>,
    ) -> Result<(Vec<Sample>, Value), Fault> {
        let mut samples = Vec::new();
        let reach = Reach {
            lines: LINES_A_CARD * board.model.game.rules.layout.pack.len(),
            positions: self.manner.positions_in_practice,
        };
        let end = self.play_on(board, net, reach, memory, |pupil, board, value| {
            if value.is_some()
                || !pupil.manner.is_narrow && board.key().is_multiple_of(SAMPLED_ON_THE_WAY)
            {
                samples.push(Sample {
                    facts: pupil.sense.facts(board),
                    value: value.unwrap_or_default(),
                    is_on_the_way: value.is_none(),
                });
            }
        })?;
        Ok((
            samples,
            end.map_or_else(|| outcome(board, net, false, memory), Ok)?,
        ))
    }
}

/// The value of a game that is over.
fn outcome<F: Faces>(
    board: &mut Board<F>,
    net: &Net,
    is_won: bool,
    memory: &mut Memory<F>,
) -> Result<Value, Fault> {
    let progress = match net.scores {
        Some([least, most]) => {
            (memory.recall.guide(board)? as f32 - least as f32) / (most as f32 - least as f32)
        }
        None if is_won => 1.0,
        None => progress(board),
    };
    Ok(Value {
        win: is_won.into(),
        progress: progress.clamp(0.0, 1.0),
    })
}
