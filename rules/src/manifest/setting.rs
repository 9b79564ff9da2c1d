//! Writing to the key that an option `sets`.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::input::Value;

/// `None` if no option may set `target`, or its group is not there. A new key is blamed on `span`.
pub(super) fn write_key<'a>(
    root: &mut DeTable<'a>,
    target: &str,
    span: Range<usize>,
    value: Value<'a>,
) -> Option<()> {
    let (table, key) = match target.split('.').collect::<Vec<_>>()[..] {
        [key @ ("decks" | "suits" | "ranks" | "jokers" | "won_when_empty")] => (root, key),
        ["counters", key] => {
            let empty = Spanned::new(span.clone(), DeValue::Table(DeTable::new()));
            root.entry(Spanned::new(span.clone(), "counters".into())).or_insert(empty);
            (subtable(root, "counters")?, key)
        }
        ["piles", group, key] => (subtable(subtable(root, "piles")?, group)?, key),
        _ => return None,
    };
    table.insert(Spanned::new(span, key.to_owned().into()), value);
    Some(())
}

pub(super) fn subtable<'t, 'a>(table: &'t mut DeTable<'a>, key: &str) -> Option<&'t mut DeTable<'a>> {
    match table.get_mut(key)?.get_mut() {
        DeValue::Table(inner) => Some(inner),
        _ => None,
    }
}
