//! How much a fair player may spend. It is counted and not timed, so that any machine gives the same play.

use crate::Rules;
use crate::play::View;
use crate::solve::limits::Limits;
use crate::solve::work::A_MILLISECOND;

/// The most work for each part of a hint, in milliseconds at the usual effort. In most games the counts of positions end
/// a part sooner.
#[derive(Clone, Copy)]
pub(super) enum Stint {
    /// All until the best line is known.
    Choosing = 600,
    /// When the last card has just become known, and at any later move. A win that is found serves all later hints.
    Solving = 500,
    SolvingAgain = 150,
    /// Where nobody waits for one move, as when a whole game is played.
    SolvingAtLeisure = 2000,
    Planning = 90,
    Trimming = 30,
    Racing = 140,
    /// Finding the other moves, and again for putting them in order.
    Ranking = 45,
    /// The reason for one move, and again the rule behind it.
    Explaining = 15,
}

/// How hard a fair player thinks.
#[derive(Clone, Debug)]
pub struct Thinking {
    /// With 0 it takes the best-looking line untried.
    pub effort: u64,
    pub seed: u64,
    /// Whether it goes by what has been learned of the game.
    pub is_taught: bool,
    /// A caller gives them only for cancelling.
    pub limits: Limits,
}

impl Thinking {
    pub const USUAL_EFFORT: u64 = 100;

    /// What the solver may hold, so that a hint fits in a phone.
    pub(super) const MEMORY: usize = 48 << 20;

    /// The same, until the work of a stint has been done from now.
    pub(super) fn during(&self, stint: Stint) -> Thinking {
        let most = stint as u64 * A_MILLISECOND / Thinking::USUAL_EFFORT
            * self.effort.max(Thinking::USUAL_EFFORT);
        Thinking {
            limits: self.limits.clone().work(most),
            ..*self
        }
    }

    /// What words for a hint may take from now, whatever its effort was.
    pub(crate) fn explaining() -> Limits {
        Thinking::default().during(Stint::Explaining).limits
    }

    /// The positions that the probes of one choice may make.
    pub(super) fn probing(&self, view: &View) -> u64 {
        self.effort * 5000 / thrift(view.rules())
    }

    /// Those that are looked through for lines, which are more where no probe follows.
    pub(super) fn planning(&self, view: &View, probes: bool) -> u64 {
        let share = self.effort.isqrt() * if probes { 150 } else { 600 };
        (40 + share / thrift(view.rules())).min(20_000)
    }

    /// Those that are looked through for lines where a net judges them.
    pub(super) fn taught_planning(&self) -> usize {
        (200 + self.effort * 400).min(100_000) as usize
    }

    /// The steps that quick play by a net may try in one choice.
    pub(super) fn trying_out(&self) -> u64 {
        self.effort * 1000
    }

    /// The solver's nodes, where every card is known.
    pub(super) fn solving(&self) -> u64 {
        (self.effort * 20_000).max(2000)
    }
}

impl Default for Thinking {
    fn default() -> Thinking {
        Thinking {
            effort: Thinking::USUAL_EFFORT,
            seed: 1,
            is_taught: true,
            limits: Limits::default(),
        }
    }
}

/// By how much less is searched, since hooks make each position dearer.
pub(crate) fn thrift(rules: &Rules) -> u64 {
    if rules.effects().run.acts { 4 } else { 1 }
}
