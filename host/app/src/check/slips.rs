//! Things that load and play, but that an author hardly meant.

use std::sync::Arc;

use pasyans_rules::host::sheet;
use pasyans_rules::{Fault, Layout, PileId, Plugin, Rules};

pub(super) fn find(plugin: &Plugin, rules: &Rules) -> Vec<Fault> {
    let learning = rules.unusable_learning().cloned();
    [
        rules.idle_functions(),
        learning.into_iter().collect(),
        of_places(plugin, rules.layout()),
        of_play(plugin, rules),
    ]
    .concat()
}

/// A script may ask about the options before it names a pile, so only what is doubtful under all of them counts.
pub(crate) fn doubts_under_all(plugin: &Plugin, all: &[Arc<Rules>]) -> Result<Vec<Fault>, Fault> {
    let Some((first, others)) = all.split_first() else {
        return Ok(Vec::new());
    };
    let mut doubts = plugin.script_doubts(first)?;
    for rules in others {
        if doubts.is_empty() {
            break;
        }
        let found = plugin.script_doubts(rules)?;
        doubts.retain(|doubt| found.iter().any(|other| spot(other) == spot(doubt)));
    }
    Ok(doubts)
}

pub(crate) fn spot(fault: &Fault) -> (String, Option<usize>, Option<usize>) {
    (fault.file().to_owned(), fault.line(), fault.column())
}

/// Those that no hook has a part in.
pub(crate) fn of_places(plugin: &Plugin, layout: &Layout) -> Vec<Fault> {
    let mut warnings = plugin.idle_keys();
    for group in layout.groups() {
        let table = if group.button.is_some() {
            "buttons"
        } else {
            "piles"
        };
        let at_key = |key, cause| plugin.fault_at_key(&[table, &group.name, key], cause);
        let overlapping = group.piles().find_map(|pile| {
            let is_near = |other| {
                let is_meant = group.covers && group.piles().any(|own| own == other);
                !is_meant && overlap(area(layout, pile), area(layout, other))
            };
            let other = layout
                .pile_ids()
                .take(pile.index())
                .find(|&other| is_near(other))?;
            Some(format!(
                "`{}` overlaps `{}`",
                layout.pile(pile).name,
                layout.pile(other).name
            ))
        });
        warnings.extend(overlapping.map(|cause| at_key("at", cause)));
    }
    for (name, &at) in layout.counter_places() {
        if let Some(pile) = layout
            .pile_ids()
            .find(|&pile| overlap([at, [1.0, 0.5]], area(layout, pile)))
        {
            warnings.push(plugin.fault_at_key(
                &["counter_places", name],
                format!("`{name}` overlaps `{}`", layout.pile(pile).name),
            ));
        }
    }
    warnings
}

pub(crate) fn of_play(plugin: &Plugin, rules: &Rules) -> Vec<Fault> {
    let (layout, mut warnings) = (rules.layout(), Vec::new());
    for goal in layout.groups().iter().filter(|group| group.goal) {
        if let Some(pile) = goal.piles().find(|&pile| !rules.is_reachable(pile)) {
            let cause = format!(
                "no card can ever reach the goal `{}`; does `{}_starts` take any?",
                layout.pile(pile).name,
                goal.name
            );
            warnings.push(plugin.fault_at_key(&["piles", &goal.name, "goal"], cause));
        }
    }
    if let Some(cause) = rules.lack_of_room() {
        let goal = layout.groups().iter().find(|group| group.goal);
        let cause = format!("the game cannot be won: {cause}");
        warnings
            .extend(goal.map(|goal| plugin.fault_at_key(&["piles", &goal.name, "count"], cause)));
    }
    let is_untold =
        || sheet::facts_of(rules).is_ok_and(|facts| sheet::has_untold_rules(rules, &facts));
    if !has_words_on_hooks(plugin) && is_untold() {
        let cause = "the script has table hooks, and no rules can be written from those; say what they do here, \
                     or under `[sentences]` in game.toml";
        warnings.push(Fault::new(&plugin.folder().path_of("help.md"), cause));
    }
    if !rules.has_goal() {
        warnings.push(plugin.fault_at_key(
            &["piles"],
            "the game cannot be won: no pile has `goal = true`, and there is no `won` hook",
        ));
    }
    warnings
}

/// A corner and a size, in places.
type Area = [[f32; 2]; 2];

fn area(layout: &Layout, pile: PileId) -> Area {
    let size = layout
        .group_of(pile)
        .button
        .map_or([1.0, 1.0], |button| [button.width, 0.5]);
    [layout.pile(pile).at, size]
}

fn overlap([one, one_size]: Area, [other, other_size]: Area) -> bool {
    // What lies on a place is a little smaller than it.
    (0..2).all(|axis| {
        one[axis] - other[axis] < other_size[axis] - 0.09
            && other[axis] - one[axis] < one_size[axis] - 0.09
    })
}

/// Whether the help page has any text but its headings and its advice.
fn has_words_on_hooks(plugin: &Plugin) -> bool {
    let Ok(Some(page)) = plugin.help("en") else {
        return plugin.help("ru").is_ok_and(|page| page.is_some());
    };
    let mut is_advice = false;
    page.text()
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .any(|line| {
            if line.starts_with('#') {
                is_advice =
                    ["advice", "советы"].contains(&&*line.trim_matches(['#', ' ']).to_lowercase());
            }
            !is_advice && !line.starts_with(['#', '<'])
        })
}
