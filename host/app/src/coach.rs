//! The coach that a player gets.

use std::sync::Arc;

use pasyans_rules::host::learn::Notebook;
use pasyans_rules::solve::Solver;
use pasyans_rules::{Plugin, Rules};

use crate::bundled;
use crate::platform::System;

/// The page fetches what a bundled game has learned. If that fails, the coach plays without it.
pub(crate) fn coach(plugin: &Plugin, rules: &Arc<Rules>, system: &dyn System) -> Solver {
    let mut solver = Solver::new(Arc::clone(rules));
    let read = |file: String| Notebook::read(&file, &system.fetch(&file)?).ok();
    if let Some(notebook) = bundled::learned_apart(plugin.folder()).and_then(read) {
        solver.go_by(notebook.find(&plugin.subject(rules)).unwrap_or_default());
    }
    solver
}
