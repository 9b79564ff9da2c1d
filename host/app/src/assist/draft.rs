//! A copy of a plugin's manifest and script from which the faulty parts are cut, so that the engine can find the next fault.
//! What is cut becomes spaces, and all else keeps its line and column.

use pasyans_rules::{Fault, Folder, Plugin, Source};

use super::outline::{Entry, outline};
use super::place::{offset_of, source_of};
use super::tokens::{Item, Sort, Tokens};

/// It stands in for a manifest of which too little is left, so that the script is still read.
const BARE_MANIFEST: &str = "piles.stock.at = [0, 0]";

/// A key that was cut from the manifest.
struct Cut {
    table: Vec<String>,
    /// The key, the one that was probably meant, and any groups or options that went with it.
    names: Vec<String>,
}

pub(super) struct Draft<'a> {
    folder: &'a Folder,
    manifest: Option<String>,
    script: Option<String>,
    cuts: Vec<Cut>,
    is_bare: bool,
    /// The functions that have lost their bodies, and all that have lost those or more.
    hollow: Vec<String>,
    spoilt: Vec<String>,
    /// The words that stood in those.
    lost_words: Vec<String>,
}

impl<'a> Draft<'a> {
    pub fn of(folder: &'a Folder) -> Draft<'a> {
        let text = |file| Some(source_of(folder, file)?.text().to_owned());
        Draft {
            folder,
            manifest: text(Plugin::MANIFEST),
            script: text(Plugin::SCRIPT),
            cuts: Vec::new(),
            is_bare: false,
            hollow: Vec::new(),
            spoilt: Vec::new(),
            lost_words: Vec::new(),
        }
    }

    pub fn folder(&self) -> Folder {
        let files = [
            (Plugin::MANIFEST, &self.manifest),
            (Plugin::SCRIPT, &self.script),
        ]
        .into_iter();
        files
            .filter_map(|(file, text)| Some((file, text.as_ref()?)))
            .fold(self.folder.clone(), |folder, (file, text)| {
                folder.with(file, text)
            })
    }

    pub fn has_whole_manifest(&self) -> bool {
        self.cuts.is_empty() && !self.is_bare
    }

    pub fn has_whole_script(&self) -> bool {
        self.spoilt.is_empty()
    }

    /// Whether something that was cut may have called this function.
    pub fn has_lost_a_call(&self, fault: &Fault) -> bool {
        quoted(fault)
            .next()
            .is_some_and(|name| self.lost_words.iter().any(|word| word == name))
    }

    fn offset_in(&self, file: &str, text: Option<&String>, fault: &Fault) -> Option<usize> {
        fault
            .is_in(&self.folder.path_of(file))
            .then(|| Some(offset_of(text?, fault.line()?, fault.column()?)))?
    }

    /// The entry of the manifest to blame, and the offset.
    fn entry_at(&self, fault: &Fault) -> Option<(Entry, usize)> {
        let offset = self.offset_in(Plugin::MANIFEST, self.manifest.as_ref(), fault)?;
        let entries = outline(self.manifest.as_ref()?);
        let begun = || entries.iter().filter(|entry| entry.span.start <= offset);
        let open = begun().find(|entry| {
            entry.left_open.is_some_and(|opening| opening < offset) && entry.span.end <= offset
        });
        let entry = open
            .or(begun().rfind(|entry| offset < entry.span.end))
            .or(begun().next_back())?;
        Some((entry.clone(), offset))
    }

    /// TOML blames a later line for a bracket that was left open.
    pub fn open_bracket_behind(&self, fault: &Fault) -> Option<Fault> {
        let (entry, offset) = self.entry_at(fault)?;
        let opening = entry.left_open.filter(|_| entry.span.end <= offset)?;
        let text = self.manifest.as_ref()?;
        let cause = format!("this `{}` is never closed", &text[opening..=opening]);
        Some(Source::new(fault.file(), text).fault_at_byte(opening, cause))
    }

    /// Whether the fault may be there only for what was cut.
    pub fn may_have_caused(&self, fault: &Fault) -> bool {
        if ["unknown key", "unknown value", "unknown property"]
            .iter()
            .any(|start| fault.cause().starts_with(start))
        {
            return false;
        }
        let entry = self.entry_at(fault).map(|(entry, _)| entry);
        let path = entry.as_ref().map_or(Vec::new(), Entry::path);
        let is_named = |name: &String| {
            quoted(fault).any(|word| word.trim_end_matches(char::is_numeric) == name)
        };
        let is_about = |Cut { table, names }: &Cut| match &table[..] {
            [] => words(fault).any(|word| word == "pack" || names.iter().any(|name| name == word)),
            [table] => {
                names.iter().any(is_named) || gist(fault).contains(&format!("has no {table}"))
            }
            // An option may set a key of any table.
            _ if path.first() == Some(&"options") && names.iter().any(is_named) => true,
            _ if path.len() >= 2 && path[..2] == table[..2] => {
                path.len() == 2 || names.iter().any(is_named)
            }
            [_, owner, ..] => is_named(owner),
        };
        let is_about_hooks = matches!(path.first(), Some(&("sentences" | "drops")));
        self.cuts.iter().any(is_about)
            || self.is_bare && words(fault).any(|word| word == "option")
            || is_about_hooks && !self.has_whole_script()
            || fault.cause().starts_with("unknown hook") && self.has_lost_a_call(fault)
            || !fault.cause().starts_with("unknown hook")
                && quoted(fault)
                    .next()
                    .is_some_and(|name| self.spoilt.iter().any(|own| own == name))
    }

    /// Says whether anything went.
    pub fn cut(&mut self, faults: &[Fault]) -> bool {
        let before = (self.manifest.clone(), self.script.clone());
        if let Some((entry, offset)) = faults.first().and_then(|fault| self.entry_at(fault)) {
            self.cut_key(&entry, offset, &faults[0]);
        }
        let offsets = Vec::from_iter(
            faults
                .iter()
                .filter_map(|fault| self.offset_in(Plugin::SCRIPT, self.script.as_ref(), fault)),
        );
        self.cut_items(|tokens, items| {
            offsets
                .iter()
                .filter_map(|&offset| item_at(tokens, items, offset))
                .collect()
        });
        (&before.0, &before.1) != (&self.manifest, &self.script)
    }

    /// A function with no body would fail when it is run.
    pub fn cut_hollow_functions(&mut self) -> bool {
        let hollow = std::mem::take(&mut self.hollow);
        let is_hollow = |item: &Item| hollow.iter().any(|name| Some(name.as_str()) == item.name);
        self.cut_items(|_, items| {
            (0..items.len())
                .filter(|&item| is_hollow(&items[item]))
                .collect()
        });
        self.hollow.clear();
        !hollow.is_empty()
    }

    /// Not where the script needs another game's, nor twice.
    pub fn make_bare(&mut self, extends: bool) -> bool {
        let can = !self.is_bare && !extends && self.manifest.is_some();
        if can {
            (self.manifest, self.is_bare) = (Some(BARE_MANIFEST.to_owned()), true);
        }
        can
    }

    fn cut_key(&mut self, entry: &Entry, offset: usize, fault: &Fault) {
        let Some(text) = &mut self.manifest else {
            return;
        };
        let length = entry
            .keys
            .iter()
            .position(|key| key.touches(offset))
            .map_or(entry.keys.len(), |place| place + 1);
        let path = &entry.path()[..length];
        // Without it nothing else would make sense.
        if matches!(path, ["extends" | "format"]) {
            return;
        }
        // Of a key that is written twice, the first stays.
        let is_going = |other: &Entry| {
            other.span == entry.span || length < entry.keys.len() && other.path().starts_with(path)
        };
        let meant = fault
            .cause()
            .split_once("did you mean `")
            .and_then(|(_, rest)| rest.split('`').next());
        let mut names = Vec::from_iter(
            path.last()
                .copied()
                .into_iter()
                .chain(meant)
                .map(str::to_owned),
        );
        let entries = outline(text);
        for other in &entries {
            if length == 1 && other.path().starts_with(path) {
                names.extend(other.keys.get(1).map(|key| key.text.clone()));
            }
        }
        let table = &path[..length.saturating_sub(1)];
        // A misspelt key is put right where that moves no column, so that its group need not follow it.
        let is_free = |meant: &&str| {
            entries
                .iter()
                .all(|other| !other.path().starts_with(&[table, &[meant]].concat()))
        };
        match (entry.keys[..length].last(), meant.filter(is_free)) {
            (Some(key), Some(meant))
                if fault.cause().starts_with("unknown key")
                    && !key.is_quoted
                    && meant.len() <= key.text.chars().count() =>
            {
                text.replace_range(
                    key.span.clone(),
                    &format!("{meant:0$}", key.text.chars().count()),
                );
            }
            _ => {
                let spans =
                    Vec::from_iter(entries.into_iter().filter(is_going).map(|entry| entry.span));
                *text = blanked(text, |place| spans.iter().any(|span| span.contains(&place)));
            }
        }
        let table = table.iter().map(|&key| key.to_owned()).collect();
        self.cuts.push(Cut { table, names });
    }

    /// A function loses its body first, as its name may be at fault too.
    fn cut_items(&mut self, pick: impl FnOnce(&Tokens, &[Item]) -> Vec<usize>) {
        let Some(text) = self.script.clone() else {
            return;
        };
        let tokens = Tokens::of(&text);
        let items = tokens.items();
        let (picked, mut cut) = (pick(&tokens, &items), text.clone());
        for (index, item) in items
            .iter()
            .enumerate()
            .rev()
            .filter(|(index, _)| picked.contains(index))
        {
            let end = items
                .get(index + 1)
                .map_or(text.len(), |next| tokens.0[next.tokens.start].span.start);
            let brace = item
                .tokens
                .clone()
                .take(3)
                .find_map(|name| tokens.heading(name))
                .map(|(_, brace)| brace);
            let body = brace.filter(|&brace| {
                !self
                    .hollow
                    .iter()
                    .any(|name| Some(name.as_str()) == item.name)
                    && (brace + 2 != item.tokens.end || tokens.near(brace, 1) != "}")
            });
            let start = match body {
                Some(brace) => tokens.0[brace].span.end,
                None if index == 0 => 0,
                None => tokens.0[item.tokens.start].span.start,
            };
            let blank = blanked(&text[start..end], |_| true);
            cut.replace_range(
                start..end,
                &body.map_or(blank.clone(), |_| {
                    format!("}}{}", blank.strip_prefix(' ').unwrap_or(&blank))
                }),
            );
            let name = item.name.unwrap_or_default().to_owned();
            let words = tokens.0[item.tokens.clone()]
                .iter()
                .filter(|token| token.sort == Sort::Word && token.text != name);
            self.lost_words
                .extend(words.map(|token| token.text.to_owned()));
            self.hollow.extend(body.map(|_| name.clone()));
            self.spoilt.push(name);
        }
        self.script = Some(cut);
    }
}

/// An item that lacks its end is blamed for a fault at the start of the next.
fn item_at(tokens: &Tokens, items: &[Item], offset: usize) -> Option<usize> {
    let index = items
        .iter()
        .position(|item| offset < tokens.0[item.tokens.end - 1].span.end)
        .or(items.len().checked_sub(1))?;
    let first = items[index].tokens.start;
    let is_unended = index > 0
        && offset <= tokens.0[first].span.start
        && !["}", ";"].contains(&tokens.near(first, -1));
    Some(index - usize::from(is_unended))
}

fn blanked(text: &str, is_cut: impl Fn(usize) -> bool) -> String {
    text.char_indices()
        .map(|(place, letter)| {
            if letter != '\n' && is_cut(place) {
                ' '
            } else {
                letter
            }
        })
        .collect()
}

/// A cause without the names that it suggests.
fn gist(fault: &Fault) -> &str {
    ["; did you mean", "; known:"]
        .iter()
        .fold(fault.cause(), |cause, hint| {
            cause.split(hint).next().unwrap_or(cause)
        })
}

fn quoted(fault: &Fault) -> impl Iterator<Item = &str> {
    gist(fault).split(['`', '"']).skip(1).step_by(2)
}

fn words(fault: &Fault) -> impl Iterator<Item = &str> {
    gist(fault).split(|letter: char| !letter.is_alphanumeric() && letter != '_')
}
