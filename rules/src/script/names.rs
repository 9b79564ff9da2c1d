//! The hooks that a plugin may define, and their parameters.

use crate::Layout;

/// A hook that sees the whole table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hook {
    Deal,
    Allows,
    AfterMove,
    Won,
    Score,
    Points,
    Progress,
    /// That of any group.
    Click,
}

impl Hook {
    pub const COUNT: usize = Hook::Click as usize + 1;

    /// `group` matters only to a click.
    pub(super) fn name(self, layout: &Layout, group: usize) -> String {
        match self {
            Hook::Click => format!("{}{CLICK}", layout.groups[group].name),
            _ => TABLE_HOOKS[self as usize].0.to_owned(),
        }
    }

    pub fn changes_the_table(self) -> bool {
        matches!(self, Hook::Deal | Hook::AfterMove | Hook::Click)
    }
}

/// In the order of [`Hook`], with their parameters.
pub(super) const TABLE_HOOKS: [(&str, &[&str]); 7] = [
    ("deal", &["table"]),
    ("allows", &["table", "move"]),
    ("after_move", &["table", "move"]),
    ("won", &["table"]),
    ("score", &["table"]),
    ("points", &["table", "move"]),
    ("progress", &["table"]),
];

/// The hooks that came after the first release, when a script could use their names as it liked. Such a name with
/// other parameters, or one that is nearly it, is no fault.
pub(super) const LATER_HOOKS: [&str; 1] = ["progress"];

/// The ends of the hooks that a group has, first in the order of [`Question`](crate::table::Question).
pub(super) const GROUP_HOOKS: [(&str, &[&str]); 7] = [
    ("_starts", &["card"]),
    ("_builds", &["card", "top"]),
    ("_runs", &["card", "under"]),
    ("_autoplays", &["card"]),
    ("_pairs", &["card", "other"]),
    ("_singles", &["card"]),
    (CLICK, &["table", "pile"]),
];
pub(super) const CLICK: &str = "_click";

pub(super) fn hook_names(layout: &Layout) -> Vec<(String, &'static [&'static str])> {
    let of_groups = layout.groups.iter().flat_map(|group| {
        GROUP_HOOKS.map(|(ending, parameters)| (format!("{}{ending}", group.name), parameters))
    });
    TABLE_HOOKS.into_iter().map(|(hook, parameters)| (hook.to_owned(), parameters)).chain(of_groups).collect()
}
