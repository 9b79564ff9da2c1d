//! What the tuner needs of the solver. None of it is promised.

pub use super::search::{Column, MANNERS, Styles};
use super::solver::Solver;

impl Solver {
    /// Searches in these styles from now on.
    pub(crate) fn set_styles(&mut self, styles: Styles) {
        self.workshop.styles = styles;
    }

    /// The fewest cards that stood between the last solve's finders and a win.
    pub(crate) fn fewest_left(&self) -> usize {
        self.workshop.fewest_left.into()
    }
}
