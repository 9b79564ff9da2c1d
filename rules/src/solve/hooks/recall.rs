//! Running a hook for a search, by the quickest way that has its answer: the record, the script's tree, or the
//! hook's own interpreter. Only the last can report a failure.

use std::sync::Arc;

use super::trie::{Does, Leaf, Trie};
use crate::script::{
    Changes, Hands, Hook, MOST_VERBS, Machine, Played, Surface, Traced, Visit, steps_spent,
};
use crate::solve::model::Trust;
use crate::solve::work;
use crate::table::Piles;
use crate::{Fault, Position, Rules, limits};

/// The most that the records of a game's hooks take together, and the most of a search's memory.
const MOST_BYTES: usize = 24 << 20;
const SHARE_OF_MEMORY: usize = 12;
/// A click and `after_move` share one budget of steps. So a call of over half is not remembered, and then two that
/// are cannot run out together.
const MOST_STEPS: u64 = limits::HOOK_STEPS / 2;
/// For how many calls a record that seldom had the answer is left aside.
const CALLS_WITHOUT: u32 = 400_000;

/// A position that can go back to how it was a moment ago.
pub(crate) trait Rewind: Piles {
    type Point;

    fn point(&self) -> Self::Point;

    fn rewind(&mut self, point: &Self::Point);

    /// Lays the cards and sets the counters as in a position that came from this one.
    fn follow(&mut self, position: &Position);
}

/// What is kept for one hook.
#[derive(Default)]
struct Remembered {
    trie: Trie,
    /// None until it is first needed.
    machine: Option<Option<Machine>>,
    /// Since the trie was last emptied.
    hits: u64,
    misses: u64,
    calls_without: u32,
}

pub(crate) struct Recall {
    rules: Arc<Rules>,
    /// By [`Hook`], and then a click's for each group.
    hooks: Vec<Remembered>,
    hands: Hands,
    trace: Vec<Traced>,
    /// What an interpreter's table is made from.
    blank: Position,
    /// For each hook.
    most_bytes: usize,
    /// Whether the last answer depends only on which piles the move is between.
    pub went_by_piles: bool,
    /// Whether an interpreter has run since this was last put back.
    pub was_slow: bool,

    trust: Trust,
}

impl Recall {
    pub fn new(rules: &Arc<Rules>, trust: Trust) -> Recall {
        Recall {
            rules: Arc::clone(rules),
            hooks: (0..Hook::Click as usize + rules.layout.groups.len())
                .map(|_| Remembered::default())
                .collect(),
            hands: Hands::default(),
            trace: Vec::new(),
            blank: Position::new(&rules.layout, &[], 0),
            most_bytes: 0,
            went_by_piles: false,
            was_slow: false,

            trust,
        }
    }

    /// Keeps within a part of this much memory from now on.
    pub fn fit(&mut self, memory_bytes: usize) {
        let script = &self.rules.script;
        let asked = [
            Hook::Allows,
            Hook::AfterMove,
            Hook::Won,
            Hook::Points,
            Hook::Score,
            Hook::Progress,
        ];
        let clicks = self
            .rules
            .scripted_clicks
            .iter()
            .filter(|&&is_scripted| is_scripted)
            .count();
        let hooks = asked.into_iter().filter(|&hook| script.has(hook)).count() + clicks;
        self.most_bytes = MOST_BYTES.min(memory_bytes / SHARE_OF_MEMORY) / hooks.max(4);
        for hook in self
            .hooks
            .iter_mut()
            .filter(|hook| hook.trie.bytes() > self.most_bytes)
        {
            hook.trie = Trie::default();
        }
    }

    /// How near the win is, by the game's `progress` or `score`.
    pub fn guide(&mut self, board: &mut impl Rewind) -> Result<i64, Fault> {
        let best = self.rules.layout.best_score;
        match self.rules.script.guide() {
            Some(Hook::Progress) => self.run(Hook::Progress, board, Played::NOTHING),
            Some(hook) => Ok(best.merit(self.run(hook, board, Played::NOTHING)?)),
            None => {
                let score = self
                    .rules
                    .score_counter
                    .filter(|_| self.rules.effects().counts_points);
                Ok(score.map_or(0, |score| best.merit(board.counter(score))))
            }
        }
    }

    /// As [`Rules::run_hook`], but after a failure the board may be in any state.
    #[inline]
    pub fn run<B: Rewind>(
        &mut self,
        hook: Hook,
        board: &mut B,
        played: Played,
    ) -> Result<i64, Fault> {
        let group = if hook == Hook::Click {
            self.rules.layout.pile(played.mv.source()).group
        } else {
            0
        };
        let remembered = &mut self.hooks[hook as usize + group];
        if remembered.calls_without > 0 {
            remembered.calls_without -= 1;
        } else {
            self.hands.begin(played);
            let mut visit = Visit {
                layout: &self.rules.layout,
                tables: &self.rules.tables,
                piles: board,
                hands: &mut self.hands,
            };
            if let Some(leaf) = walk(&remembered.trie, hook, &mut visit) {
                remembered.hits += 1;
                self.went_by_piles = leaf.goes_by_piles;
                return Ok(leaf.answer.into());
            }
        }
        self.went_by_piles = false;
        self.find_out(hook, group, board, played)
    }

    #[inline(never)]
    fn find_out<B: Rewind>(
        &mut self,
        hook: Hook,
        group: usize,
        board: &mut B,
        played: Played,
    ) -> Result<i64, Fault> {
        let Recall {
            rules,
            hooks,
            hands,
            trace,
            trust,
            ..
        } = self;
        let remembered = &mut hooks[hook as usize + group];
        let machine = remembered.machine.get_or_insert_with(|| match trust {
            Trust::Given => rules.script.machine(hook, &rules.layout, group),
            Trust::Withheld => None,
        });
        let records = remembered.calls_without == 0;
        let mut answer = None;
        if let Some(machine) = machine {
            let (point, nodes_before) = (board.point(), machine.nodes_run());
            hands.trace = records.then(|| std::mem::take(trace));
            hands.begin(played);
            let mut visit = Visit {
                layout: &rules.layout,
                tables: &rules.tables,
                piles: board,
                hands,
            };
            answer = machine
                .answer(hook, &mut visit)
                .filter(|_| !hook.changes_the_table() || visit.finish().is_ok());
            work::count(work::A_NODE_RUN * (machine.nodes_run() - nodes_before));
            if let Some(recorded) = hands.trace.take() {
                *trace = recorded;
            }
            if answer.is_none() {
                board.rewind(&point);
            }
        }
        let (answer, is_quick, steps) = match answer {
            Some(answer) => (answer, true, 0),
            None => {
                let before = steps_spent();
                (
                    self.interpret(hook, board, played)?,
                    false,
                    steps_spent() - before,
                )
            }
        };
        let verbs = || {
            self.trace
                .iter()
                .filter(|step| matches!(step, Traced::Verb(_)))
                .count()
        };
        if records && steps <= MOST_STEPS && verbs() <= MOST_VERBS {
            self.hooks[hook as usize + group].remember(
                &self.trace,
                answer,
                is_quick,
                self.most_bytes,
            );
        }
        Ok(answer)
    }

    /// Runs the hook on a copy of the board, and then makes the board like the copy.
    fn interpret(
        &mut self,
        hook: Hook,
        board: &mut impl Rewind,
        played: Played,
    ) -> Result<i64, Fault> {
        let (rules, layout) = (&self.rules, &self.rules.layout);
        self.was_slow = true;
        work::count(2 * work::AN_ENGINE_MOVE);
        self.blank.lay_out(
            layout
                .pile_ids()
                .chain([layout.hand()])
                .map(|pile| board.downward(pile)),
        );
        (0..layout.counters.len())
            .for_each(|counter| self.blank.set_counter(counter, board.counter(counter)));
        self.blank.seed = board.seed();
        let mut stage = rules.stage(&self.blank);
        stage.hands.trace = Some(std::mem::take(&mut self.trace));
        let (stage, answer) = rules.script.run(hook, stage, played)?;
        self.trace = stage.hands.trace.unwrap_or_default();

        if hook.may_change() != Changes::Nothing {
            board.follow(&stage.position);
        }
        Ok(answer)
    }
}

impl Remembered {
    fn remember(&mut self, trace: &[Traced], answer: i64, is_quick: bool, most_bytes: usize) {
        self.misses += 1;
        work::count(work::A_READ_RECORDED * trace.len() as u64);
        // A step takes a node, and at most a verb too.
        let more = 2 * (trace.len() + 1) * 64;
        if self.trie.bytes() + more > most_bytes {
            // A search moves on, so an empty record soon serves it better than a full one.
            self.trie.clear();
            if is_quick && self.hits < 2 * self.misses {
                self.calls_without = CALLS_WITHOUT;
            }
            self.hits = 0;
            self.misses = 0;
        }
        if more <= most_bytes {
            self.trie.insert(trace, answer);
        }
    }
}

/// Follows the record on the board, really carrying out each verb. If it has no answer, the board is as it was.
#[inline]
fn walk<B: Rewind>(trie: &Trie, hook: Hook, visit: &mut Visit<B>) -> Option<Leaf> {
    let (mut index, mut start) = (0, None);
    let leaf = loop {
        work::count(work::A_READ_RECALLED);
        let next = match trie.nodes.get(index)?.does {
            Does::Read(read) => trie.next(index, visit.answer(read)),
            Does::Verb(verb) => {
                start.get_or_insert_with(|| visit.piles.point());
                visit
                    .perform(trie.verbs[verb as usize])
                    .ok()
                    .map(|()| index + 1)
            }
            Does::Return(leaf) => {
                break Some(leaf).filter(|_| !hook.changes_the_table() || visit.finish().is_ok());
            }
        };
        let Some(next) = next else { break None };
        index = next;
    };
    if let (None, Some(start)) = (leaf, start) {
        visit.piles.rewind(&start);
    }
    leaf
}
