//! The options of the next deal. A value that a game recommends holds until the player chooses for that option.

use pasyans_rules::host::methods::*;
use pasyans_rules::{Options, Plugin};

/// The options to deal under: those of the `last` deal, unless the game recommends what has not been `chosen`.
pub fn next_options(plugin: &Plugin, last: &Options, chosen: &Options) -> Options {
    let mut options = last.clone();
    for option in plugin.options().iter().filter(|option| !chosen.contains_key(&option.name)) {
        if let Some(value) = &option.recommended {
            options.insert(option.name.clone(), value.clone());
        }
    }
    plugin.nearest_options(&options)
}

/// Keeps the options in play for later deals. A record or an old save is no choice against a recommendation.
pub fn remember_options(plugin: &Plugin, played: &Options, chosen: &mut Options) {
    for option in plugin.options() {
        if let Some(value) = played.get(&option.name)
            && (option.recommended.is_none() || chosen.contains_key(&option.name))
        {
            chosen.insert(option.name.clone(), value.clone());
        }
    }
}
