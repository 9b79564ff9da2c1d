//! The names that a game has.

use pasyans_rules::Plugin;

use super::outline::Entry;
use super::schema::Named;
use super::vocabulary::{Hook, Term};

#[derive(Default)]
pub(super) struct Names {
    groups: Vec<String>,
    piles: Vec<String>,
    counters: Vec<String>,
    options: Vec<String>,
    /// And the sentences, which a script says in the same way.
    messages: Vec<String>,
}

/// What the keys of a manifest's table bring into being.
pub(super) fn made_by(table: &[&str]) -> Option<Named> {
    match table {
        ["piles" | "buttons"] => Some(Named::Group),
        ["counters"] => Some(Named::Counter),
        ["options"] => Some(Named::Option),
        ["messages" | "sentences"] => Some(Named::Message),
        _ => None,
    }
}

impl Names {
    /// Those of the plugin as far as it loads, and of the parts of its manifest that do not.
    pub fn of(plugin: Option<&Plugin>, inherited: &[Entry], own: &[Entry]) -> Names {
        let mut names = Names::default();
        if let Some((plugin, layout)) =
            plugin.and_then(|plugin| Some((plugin, plugin.default_layout().ok()?)))
        {
            names
                .groups
                .extend(layout.groups().iter().map(|group| group.name.clone()));
            names
                .piles
                .extend(layout.pile_ids().map(|pile| layout.pile(pile).name.clone()));
            names
                .counters
                .extend(layout.counter_names().map(str::to_owned));
            names
                .options
                .extend(plugin.options().iter().map(|option| option.name.clone()));
        }
        let is_told = |entry: &&Entry| {
            made_by(&entry.path()[..entry.keys.len().min(1)]) == Some(Named::Message)
        };
        for entry in inherited.iter().filter(is_told).chain(own) {
            let is_dropped = entry.keys.len() == 2
                && entry
                    .values
                    .first()
                    .is_some_and(|value| value.text == "false");
            if let [table, name, ..] = entry.path()[..]
                && let Some(list) = names.list_of(made_by(&[table]))
            {
                match is_dropped {
                    true => list.retain(|other| other != name),
                    false if list.iter().any(|other| other == name) => {}
                    false => list.push(name.to_owned()),
                }
            }
        }
        names
    }

    fn list_of(&mut self, named: Option<Named>) -> Option<&mut Vec<String>> {
        match named? {
            Named::Group => Some(&mut self.groups),
            Named::Counter => Some(&mut self.counters),
            Named::Option => Some(&mut self.options),
            Named::Message => Some(&mut self.messages),
            Named::Pile | Named::Function | Named::Game | Named::Key => None,
        }
    }

    /// Only what a manifest names.
    pub fn all(&self, named: Named) -> &[String] {
        match named {
            Named::Group => &self.groups,
            Named::Pile => &self.piles,
            Named::Counter => &self.counters,
            Named::Option => &self.options,
            Named::Message => &self.messages,
            Named::Function | Named::Game | Named::Key => &[],
        }
    }

    pub fn has(&self, named: Named, name: &str) -> bool {
        self.all(named).iter().any(|own| own == name)
    }

    pub fn hooks(&self) -> impl Iterator<Item = Hook<'_>> {
        Term::hooks(&self.groups)
    }

    pub fn hook(&self, name: &str) -> Option<Hook<'_>> {
        self.hooks().find(|hook| hook.name == name)
    }
}
