//! Laying a variant's keys, and then the chosen options, over a manifest.

use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use super::inherit::give_way;
use super::setting::{settings, write_key};
use super::{Manifest, Options, take_back};
use crate::input::{Document, Value, entries, lower, subtable, suggestion};
use crate::{Fault, Source};

/// A chain of manifests as one.
pub(crate) struct Merged<'a> {
    pub document: Document<'a>,
    /// The inherited options that are not offered, with the values that scripts read.
    pub fixed: Options,
}

/// Takes the oldest ancestor first.
pub(crate) fn merged<'a>(first: &'a Source, later: &'a [Source]) -> Result<Merged<'a>, Fault> {
    let mut document = Document::parse(first)?;
    take_back::expand(&mut document.root, &DeTable::new())
        .map_err(|(offset, cause)| document.fault_at(offset, cause))?;
    let mut fixed = Options::new();
    for source in later {
        for own in ["name", "aliases", "best_score", "lesson_deal"] {
            document.root.remove(own);
        }
        let mut variant = document.add_source(source)?;
        take_back::expand(&mut variant, &document.root)
            .map_err(|(offset, cause)| document.fault_at(offset, cause))?;
        give_way(&mut document.root, &mut variant, &mut fixed);
        for (key, value) in variant {
            let depth = match key.get_ref().as_ref() {
                "piles" | "buttons" | "options" => 2,
                "counters" | "counter_labels" | "counter_places" | "messages" | "sentences" => 1,
                _ => 0,
            };
            let laid = lay_over(&mut document.root, key, value, depth);
            laid.map_err(|(offset, cause)| document.fault_at(offset, cause))?;
        }
    }
    lower_words(&mut document.root);
    Ok(Merged { document, fixed })
}

/// Tables are merged down to `depth` and replaced below it. `false` drops what is not a flag.
fn lay_over<'a>(
    table: &mut DeTable<'a>,
    key: Spanned<toml::de::DeString<'a>>,
    value: Value<'a>,
    depth: usize,
) -> Result<(), (usize, String)> {
    let name: &str = key.get_ref();
    let span = value.span();
    match (
        table.get_mut(name).map(Spanned::get_mut),
        value.into_inner(),
    ) {
        (Some(DeValue::Table(old)), DeValue::Table(new)) if depth > 0 => {
            new.into_iter()
                .try_for_each(|(key, value)| lay_over(old, key, value, depth - 1))?;
        }
        (Some(old), DeValue::Boolean(false)) if !old.is_bool() => drop(table.remove(name)),
        (None, DeValue::Boolean(false)) if depth > 0 => {
            let hint = suggestion(name, table.keys().map(Spanned::get_ref));
            return Err((span.start, format!("there is no `{name}` to drop{hint}")));
        }
        (_, value) => drop(table.insert(key, Spanned::new(span, value))),
    }
    Ok(())
}

/// Writes each chosen value to the key that its option `sets`.
pub(crate) fn apply_options(
    document: &mut Document,
    manifest: &Manifest,
    chosen: &Options,
) -> Result<(), Fault> {
    let written = document.clone();
    for (name, option) in &manifest.options {
        let keys = written.get(&["options", name]).map(Spanned::get_ref);
        let Some((keys, sets)) = keys.and_then(|keys| Some((keys, keys.get("sets")?))) else {
            continue;
        };
        let fault = |cause: String| written.fault_at(sets.span().start, cause);
        let choice = option
            .values
            .iter()
            .position(|value| Some(value) == chosen.get(name));
        let choice = choice.ok_or_else(|| fault(format!("option `{name}` has no such value")))?;
        for (target, value) in settings(keys, choice) {
            let path: Vec<&str> = target.split('.').collect();
            let Some(value) = value else { continue };
            if write_key(&mut document.root, &target, sets.span(), value).is_none() {
                return Err(fault(match path[..] {
                    ["piles", group, _] => {
                        format!(
                            "there is no pile `{group}`{}",
                            suggestion(group, manifest.piles.keys())
                        )
                    }
                    _ => format!(
                        "an option cannot set `{target}`; it may set `piles.GROUP.KEY`, `counters.NAME`, `pack`, `decks`, \
                         `suits`, `ranks`, `without`, `jokers` or `won_when_empty`"
                    ),
                }));
            }
        }
    }
    lower_words(&mut document.root);
    Ok(())
}

/// A warning for each key that is written with another value than its option gives it at first.
pub(crate) fn idle_keys(document: &Document) -> Vec<Fault> {
    let mut warnings = Vec::new();
    for (name, option) in entries(document.get(&["options"])) {
        for (target, default) in settings(option, 0) {
            let path: Vec<&str> = target.split('.').collect();
            let written = document
                .get(&path)
                .filter(|value| !document.is_inherited(value));
            let plain = |value: &Value| {
                toml::Value::deserialize(ValueDeserializer::from(value.clone())).ok()
            };
            if written
                .zip(default)
                .is_some_and(|(written, default)| plain(written) != plain(&default))
            {
                let cause = format!(
                    "option `{name}` sets `{target}`, and its default differs from this line; the first of its `values` holds"
                );
                warnings.push(document.fault(&path, cause));
            }
        }
    }
    warnings
}

/// Every text in these keys, and in a pile's, is a word of ours or a name, in which case does not matter.
fn lower_words(root: &mut DeTable) {
    // A pack's name stands for a pack that is made from that one and changes nothing.
    if let Some(pack) = root.get_mut("pack").filter(|pack| pack.get_ref().is_str()) {
        let from = (Spanned::new(pack.span(), "from".into()), pack.clone());
        *pack.get_mut() = DeValue::Table([from].into_iter().collect());
    }
    subtable(root, "pack")
        .and_then(|pack| pack.get_mut("look"))
        .into_iter()
        .for_each(lower);
    for key in ["shuffle", "best_score", "felt", "back"] {
        root.get_mut(key).into_iter().for_each(lower);
    }
    for (_, group) in subtable(root, "piles").into_iter().flatten() {
        if let DeValue::Table(keys) = group.get_mut() {
            keys.iter_mut()
                .filter(|(key, _)| key.get_ref() != "label")
                .for_each(|(_, value)| lower(value));
        }
    }
}
