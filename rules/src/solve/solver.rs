//! The solver's public face.

use std::sync::Arc;

use super::bits::{ByWidth, Faces, either};
use super::board::Memory;
use super::learn::Net;
use super::limits::{Limits, Meter};
use super::model::{Care, Trust};
use super::picking;
use super::search::{self, Contest, SearchContext};
use super::verdict::{Failure, Outcome, Verdict};
use crate::limits::RECORD_MOVES;
use crate::notebook::Learned;
use crate::script::steps_spent;
use crate::{Fault, Move, Position, Rules};

/// About how many fit in the time of a node: steps on a board, nodes of a hook's record or tree, and script steps.
const PLAYED_A_NODE: u64 = 8;
const RECALLED_A_NODE: u64 = 250;
const STEPS_A_NODE: u64 = 10;

/// Solves positions of one game. It is cheap to make, but quicker when kept.
pub struct Solver {
    pub(super) core: ByWidth<Box<Core<u64>>, Box<Core<u128>>>,
    pub(super) rules: Arc<Rules>,
    pub(super) moves_to_failure: Vec<Move>,
}

/// The searches of one game, at the width of its pack.
pub(super) struct Core<F: Faces> {
    pub context: SearchContext<F>,
    /// What the fair player has learned.
    pub net: Option<Arc<Net>>,
    /// Takes nothing on trust. It is made when a proof first needs it.
    strict: Option<Box<SearchContext<F>>>,
}

impl Solver {
    pub fn new(rules: Arc<Rules>) -> Solver {
        Solver {
            core: ByWidth::new(&rules, || Core::new(&rules), || Core::new(&rules)),
            rules,
            moves_to_failure: Vec::new(),
        }
    }

    /// Has the coach play by this, or by nothing learned, whatever the game ships with.
    #[doc(hidden)]
    pub fn go_by(&mut self, learned: Option<&Learned>) {
        let net = learned.map(|learned| Arc::new(Net::of(learned)));
        either!(&mut self.core, core => core.net = net);
    }

    /// Searches until the position is settled or a limit is reached. A hook that fails is an error.
    pub fn solve(&mut self, position: &Position, limits: &Limits) -> Result<Outcome, Fault> {
        self.moves_to_failure.clear();
        either!(&mut self.core, core => core.solve(position, limits)).map_err(
            |Failure { fault, moves }| {
                self.moves_to_failure = moves;
                fault
            },
        )
    }

    /// If the last [`Solver::solve`] ended in a hook's failure, the moves that lead from its position to that.
    pub fn moves_to_failure(&self) -> &[Move] {
        &self.moves_to_failure
    }

    /// A count that grows by about one in the time of a plain node, with what wide choices and table hooks add to nodes.
    pub(crate) fn extra_work(&self) -> u64 {
        either!(&self.core, core => core.extra_work())
    }
}

impl<F: Faces> Core<F> {
    fn new(rules: &Arc<Rules>) -> Box<Core<F>> {
        Box::new(Core {
            context: SearchContext::new(Arc::clone(rules), Trust::Given),
            net: rules
                .learned
                .iter()
                .flatten()
                .next()
                .map(|learned| Arc::new(Net::of(learned))),
            strict: None,
        })
    }

    pub fn solve(&mut self, position: &Position, limits: &Limits) -> Result<Outcome, Failure> {
        let mut meter = Meter::start(limits);
        self.context.fewest_left = u8::MAX;
        let verdict = match self.settle(position, &mut meter)? {
            // A record has room for only so many moves.
            Verdict::Winnable(moves) if moves.len() > RECORD_MOVES / 2 => Verdict::Unknown,
            verdict => verdict,
        };
        Ok(Outcome {
            verdict,
            nodes: meter.nodes,
        })
    }

    fn extra_work(&self) -> u64 {
        let contexts = [Some(&self.context), self.strict.as_deref()]
            .into_iter()
            .flatten();
        let of = |memory: &Memory<F>| {
            memory.played / PLAYED_A_NODE + memory.recall.work() / RECALLED_A_NODE
        };
        contexts.map(|it| of(&it.memory)).sum::<u64>() + steps_spent() / STEPS_A_NODE
    }

    fn settle(&mut self, position: &Position, meter: &mut Meter) -> Result<Verdict, Failure> {
        if self.context.rules.is_won(position)? {
            return Ok(Verdict::Winnable(Vec::new()));
        }
        self.context.memory.fit(meter.limits.memory_bytes);
        let exact = self.context.model(position, Care::Proof);
        let is_tuning = self.context.styles.only.is_some();
        let found = match if is_tuning {
            None
        } else {
            picking::settle(&exact, position, meter)
        } {
            Some(Verdict::Winnable(moves)) => {
                search::polish(&exact, position, moves, meter).map(Verdict::Winnable)
            }
            Some(verdict) => Ok(verdict),
            None => Contest::new(&exact, position, &mut self.context, meter).settle(),
        };
        match found {
            Ok(Verdict::Unwinnable) | Err(_) if self.context.may_have_trusted() => {
                self.settle_strictly(position, meter)
            }
            found => found,
        }
    }

    /// Only a win that replays may rest on trust. Any other end is reached again without it.
    fn settle_strictly(
        &mut self,
        position: &Position,
        meter: &mut Meter,
    ) -> Result<Verdict, Failure> {
        let rules = &self.context.rules;
        let strict = self.strict.get_or_insert_with(|| {
            Box::new(SearchContext::new(Arc::clone(rules), Trust::Withheld))
        });
        strict.memory.fit(meter.limits.memory_bytes / 2);
        let exact = strict.model(position, Care::Proof);
        strict.swap_stores(&mut self.context);
        let verdict = Contest::new(&exact, position, strict, meter)
            .doubting()
            .settle();
        strict.swap_stores(&mut self.context);
        verdict
    }
}
