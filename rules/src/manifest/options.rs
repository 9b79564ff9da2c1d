//! What a player may choose before a deal.

use std::fmt;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Manifest, Text};
use crate::input::{Document, is_command, printable, suggestion};
use crate::{Fault, limits};

/// A value for each option of a game, by name.
pub type Options = IndexMap<String, OptionValue>;

/// One value of an option.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "an option's value is a whole number, a word in quotes, true or false")]
pub enum OptionValue {
    Flag(bool),
    Number(i64),
    Word(String),
}

impl fmt::Display for OptionValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            OptionValue::Flag(flag) => flag.fmt(f),
            OptionValue::Number(number) => number.fmt(f),
            OptionValue::Word(word) => printable(word).fmt(f),
        }
    }
}

/// An option that a game offers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameOption {
    pub name: String,
    pub label: Text,
    /// Never empty. The first is the default.
    pub values: Vec<OptionValue>,
    /// One for each value, or none.
    pub labels: Vec<Text>,
    /// What to offer a player who has not chosen, in place of the default.
    pub recommended: Option<OptionValue>,
}

impl GameOption {
    /// The value that is written this way, whatever the letter case or quotes.
    pub fn value(&self, written: &str) -> Result<&OptionValue, String> {
        let written = written.trim().trim_matches('"').to_lowercase();
        self.values.iter().find(|value| value.to_string().to_lowercase() == written).ok_or_else(|| {
            let hint = suggestion(&written, self.values.iter().map(ToString::to_string));
            format!("option `{}` cannot be `{}`{hint}", self.name, printable(&written))
        })
    }
}

pub(crate) fn read_options(manifest: &Manifest, document: &Document) -> Result<Vec<GameOption>, Fault> {
    // Each file is counted apart, so that a parent's new option cannot put a variant over the limit.
    let written = manifest.options.keys().filter_map(|name| document.get(&["options", name]));
    let mut files: Vec<usize> = written.map(|option| document.file_of(option)).collect();
    files.sort_unstable();
    if files.chunk_by(usize::eq).any(|own| own.len() > limits::OPTIONS) {
        return Err(document.fault(&["options"], format!("over the limit of {} options", limits::OPTIONS)));
    }
    let mut options = Vec::new();
    for (name, keys) in &manifest.options {
        let fault = |key, cause: &str| Err(document.fault(&["options", name, key], cause));
        if !super::resolve::is_name(name.trim_end_matches(|letter: char| letter.is_ascii_digit())) {
            return fault("", "an option's name is made of the letters a to z and `_`");
        }
        if !(1..=limits::OPTION_VALUES).contains(&keys.values.len()) {
            return fault(
                "values",
                &format!("option `{name}` needs from 1 to {} `values`", limits::OPTION_VALUES),
            );
        }
        if keys
            .values
            .iter()
            .any(|value| matches!(value, OptionValue::Word(word) if word.contains(is_command)))
        {
            return fault("values", "an option's value has a control character");
        }
        for (key, length) in [("labels", keys.labels.len()), ("to", keys.to.len())] {
            if length != 0 && length != keys.values.len() {
                return fault(key, &format!("`{key}` has {length} items for {} values", keys.values.len()));
            }
        }
        if !keys.to.is_empty() && keys.sets.is_none() {
            return fault("to", "`to` needs `sets`, which names the key to set");
        }
        // It is not inherited, so that a variant is still offered as its author knew it.
        let is_own =
            document.get(&["options", name, "recommended"]).is_some_and(|key| !document.is_inherited(key));
        let recommended = keys.recommended.clone().filter(|_| is_own);
        if recommended.as_ref().is_some_and(|value| !keys.values.contains(value)) {
            return fault("recommended", &format!("`recommended` must be one of the `values` of `{name}`"));
        }
        options.push(GameOption {
            name: name.clone(),
            label: keys.label.clone().unwrap_or_else(|| Text::plain(name)),
            values: keys.values.clone(),
            labels: keys.labels.clone(),
            recommended,
        });
    }
    Ok(options)
}
