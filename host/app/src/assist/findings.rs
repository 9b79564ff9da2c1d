//! All the faults and warnings of a plugin at once. The engine stops at its first fault, so that part is cut out and
//! the engine is asked again.

use std::sync::Arc;

use indexmap::IndexMap;
use pasyans_rules::{Fault, FindParent, Folder, Plugin, Rules};

use super::draft::Draft;
use super::outline::outline;
use super::place::{source_of, text_of};
use crate::check::slips::{self, spot};

/// Faults are looked for in so many tries at most.
const MOST_TRIES: usize = 100;

#[derive(Debug, Default)]
pub struct Findings {
    pub faults: Vec<Fault>,
    pub warnings: Vec<Fault>,
}

impl Findings {
    /// All that can be found without playing.
    pub fn of(folder: &Folder, find_parent: &FindParent) -> Findings {
        Remains::of(folder, find_parent, Depth::Warnings).findings
    }

    /// Takes those that it lacks.
    pub fn add(&mut self, other: &Findings) {
        for (own, others) in [
            (&mut self.faults, &other.faults),
            (&mut self.warnings, &other.warnings),
        ] {
            own.extend(Vec::from_iter(
                others.iter().filter(|fault| !own.contains(fault)).cloned(),
            ));
        }
    }

    /// A manifest's before its script's, and then by lines; each with whether it is a fault.
    pub fn in_order(&self) -> Vec<(&Fault, bool)> {
        let mut all = Vec::from_iter(
            self.faults
                .iter()
                .map(|fault| (fault, true))
                .chain(self.warnings.iter().map(|warning| (warning, false))),
        );
        all.sort_by_key(|(fault, _)| spot(fault));
        all
    }
}

/// A plugin as far as it loads without its faulty parts.
#[derive(Default)]
pub(super) struct Remains {
    pub plugin: Option<Plugin>,
    /// Under the default options.
    pub rules: Option<Arc<Rules>>,
    pub findings: Findings,
}

/// How much is loaded. Each takes longer than the one before.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Depth {
    Manifest,
    /// The rules under the default options.
    Rules,
    /// Those under each value of each option.
    Faults,
    Warnings,
}

impl Remains {
    pub fn of(folder: &Folder, find_parent: &FindParent, depth: Depth) -> Remains {
        let (mut draft, mut remains) = (Draft::of(folder), Remains::default());
        let extends = outline(&text_of(folder, Plugin::MANIFEST))
            .iter()
            .any(|entry| entry.path() == ["extends"]);
        for _ in 0..MOST_TRIES {
            let (faults, has_loaded) = match Plugin::load(draft.folder(), find_parent) {
                Ok(plugin) if depth == Depth::Manifest => {
                    return Remains {
                        plugin: Some(plugin),
                        ..remains
                    };
                }
                Ok(plugin) => (remains.plugin.insert(plugin).script_faults(), true),
                Err(fault) => (vec![fault], false),
            };
            let faults = match faults.is_empty() {
                true if draft.cut_hollow_functions() => continue,
                true => Vec::from_iter(remains.tabulate(&draft, depth).err()),
                false => faults,
            };
            let told = faults.iter().map(|fault| {
                draft
                    .open_bracket_behind(fault)
                    .or_else(|| Some(fault.clone()).filter(|_| !draft.may_have_caused(fault)))
            });
            remains.findings.faults.extend(told.flatten());
            if !draft.cut(&faults) && (has_loaded || !draft.make_bare(extends)) {
                break;
            }
        }
        for list in [&mut remains.findings.faults, &mut remains.findings.warnings] {
            *list = IndexMap::<_, _>::from_iter(
                list.iter()
                    .map(|fault| ((spot(fault), fault.cause()), with_whole_line(fault, folder))),
            )
            .into_values()
            .collect();
            list.sort_by_key(spot);
        }
        remains
    }

    /// A module takes too long to compile between two keys.
    fn tabulate(&mut self, draft: &Draft, depth: Depth) -> Result<(), Fault> {
        let Some(plugin) = self.plugin.as_ref().filter(|plugin| !plugin.is_compiled()) else {
            return Ok(());
        };
        let mut choices = plugin.option_combinations(0);
        choices.truncate(if depth == Depth::Rules { 1 } else { usize::MAX });
        let all = choices
            .iter()
            .map(|options| plugin.rules(options))
            .collect::<Result<Vec<_>, _>>()?;
        self.rules = all.first().cloned();
        if depth != Depth::Warnings {
            return Ok(());
        }
        let mut warnings = slips::doubts_under_all(plugin, &all)?;
        warnings.retain(|warning| !draft.may_have_caused(warning));
        for rules in all.iter().filter(|_| draft.has_whole_manifest()) {
            warnings.extend(
                rules
                    .idle_functions()
                    .into_iter()
                    .filter(|warning| !draft.has_lost_a_call(warning)),
            );
            warnings.extend(slips::of_places(plugin, rules.layout()));
        }
        if draft.has_whole_manifest() && draft.has_whole_script() {
            warnings.extend(slips::of_play(plugin, &all[0]));
        }
        self.findings.warnings = warnings;

        Ok(())
    }
}

/// The line as its author has it, with what was cut from it.
fn with_whole_line(fault: &Fault, folder: &Folder) -> Fault {
    let mut sources = [Plugin::MANIFEST, Plugin::SCRIPT]
        .into_iter()
        .filter_map(|file| source_of(folder, file));
    match (
        sources.find(|source| fault.is_in(source.name())),
        fault.line(),
        fault.column(),
    ) {
        (Some(source), Some(line), Some(column)) => source.fault_at(line, column, fault.cause()),
        _ => fault.clone(),
    }
}
