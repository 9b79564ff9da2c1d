//! A deal, a game so far, or a whole plugin, as a link: `SITE#game=ID&deal=N&o.KEY=VALUE&moves=…`.

use std::io::Cursor;
use std::sync::Arc;

use base64::prelude::*;
use indexmap::IndexMap;
use pasyans_rules::host::methods::*;
use pasyans_rules::host::{folded, suggestion};
use pasyans_rules::{Fault, Folder, MAX_DEAL, Options, Plugin, Record, Source};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use toml::{Table, Value};

use crate::bundled::{self, is_bundled};
use crate::naming::{GUEST, own_id, unknown};
use crate::packing::{self, copy_as, parent_among};

/// Where `tools/build-web --serve` puts the site.
pub const LOCAL_SITE: &str = "http://localhost:8080/";
pub const MOST_BYTES: usize = 256 << 10;
/// Of the files that a link carries.
pub const MOST_UNPACKED_BYTES: usize = 1 << 20;

/// What a fault gives as its file.
pub const NAME: &str = "link";
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');
/// The record's keys that a link has as they are, and the prefixes of its tables.
const KEYS: [&str; 5] = ["game", "deal", "cards", "seed", "moves"];
const TABLES: [(&str, &str); 3] = [("o.", "options"), ("p.", "piles"), ("c.", "counters")];
const PLUGIN: &str = "plugin";

#[derive(Debug)]
pub struct Link {
    pub game: String,
    /// `None` if it names no deal or position.
    pub record: Option<Record>,
    pub options: Options,
    /// The game itself, packed.
    archive: Option<Vec<u8>>,
}

fn fault(cause: impl std::fmt::Display) -> Fault {
    Fault::new(NAME, cause)
}

/// Whether a text is meant as a link, however faulty.
pub fn is_link(text: &str) -> bool {
    let text = text.trim();
    let starts_so = |start: &str| text.get(..start.len()).is_some_and(|own| own.eq_ignore_ascii_case(start));
    starts_so("http://")
        || starts_so("https://")
        || text.lines().next().is_some_and(|line| line.contains("#game="))
}

/// A game that is not bundled travels in the link, without its tests.
pub fn write(site: &str, plugin: &Plugin, record: &Record) -> Result<String, Fault> {
    let mut record = record.clone();
    record.set_game(Some(own_id(plugin.id())));
    let keys: Table = record.to_string().parse().map_err(fault)?;
    let plain = |value: &Value| match value {
        Value::String(text) => text.split_whitespace().collect::<Vec<_>>().join(" "),
        other => other.to_string(),
    };
    let mut pairs: Vec<(String, String)> = Vec::new();
    pairs.extend(KEYS.iter().filter_map(|&key| Some((key.to_owned(), plain(keys.get(key)?)))));
    for (prefix, name) in TABLES {
        let table = keys.get(name).and_then(Value::as_table).into_iter().flatten();
        pairs.extend(table.map(|(key, value)| (format!("{prefix}{key}"), plain(value))));
    }
    pairs.retain(|(_, value)| !value.is_empty());
    pairs.sort_by_key(|(key, _)| key == "moves");
    // It comes last, where any cut shows.
    if !is_bundled(plugin.folder()) {
        pairs.push((PLUGIN.to_owned(), BASE64_URL_SAFE_NO_PAD.encode(packing::zip(&carried(plugin))?)));
    }
    let escape = |text| utf8_percent_encode(text, ESCAPED);
    let pairs: Vec<String> =
        pairs.iter().map(|(key, value)| format!("{}={}", escape(key), escape(value))).collect();
    let link = format!("{}#{}", site.trim().split('#').next().unwrap_or_default(), pairs.join("&"));
    Link::read(&link)?.plugin()?;
    Ok(link)
}

/// The folders that a link carries.
pub(crate) fn carried(plugin: &Plugin) -> Vec<Arc<Folder>> {
    let without_tests = |folder: Arc<Folder>| {
        let mut copy = Folder::new(folder.id(), folder.id());
        let files = folder.files().filter(|(name, _)| !name.starts_with("tests/"));
        files.for_each(|(name, bytes)| copy.insert(name, bytes.to_vec()));
        Arc::new(copy)
    };
    packing::needed(plugin).into_iter().map(without_tests).collect()
}

fn pairs_of(text: &str) -> Result<IndexMap<String, String>, Fault> {
    let (_, fragment) = text.split_once('#').ok_or_else(|| fault("it has no `#game=…`; is it cut short?"))?;
    // Mail breaks a long link into lines.
    let fragment: String = fragment.lines().map(str::trim).collect();
    let unescape = |text: &str| match percent_decode_str(&text.replace('+', " ")).decode_utf8() {
        Ok(text) => Ok(text.trim().to_owned()),
        Err(_) => Err(fault("it is cut short or mistyped in the middle of a letter")),
    };
    let mut pairs = IndexMap::new();
    for pair in fragment.split('&').filter(|pair| !pair.is_empty()) {
        let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
        let (key, value) = (folded(&unescape(key)?), unescape(value)?);
        let is_known = KEYS.contains(&key.as_str())
            || key == PLUGIN
            || TABLES.iter().any(|(prefix, _)| key.starts_with(prefix));
        let shown: String = key.chars().take(40).collect();
        if !is_known {
            return Err(fault(format!(
                "`{shown}` is no part of a link{}",
                suggestion(&shown, KEYS.into_iter().chain([PLUGIN]))
            )));
        } else if value.is_empty() && key != "moves" && !key.starts_with("p.") {
            return Err(fault(format!("`{shown}` has no value; is the link cut short?")));
        } else if pairs.insert(key, value).is_some() {
            return Err(fault(format!("it has `{shown}` twice")));
        }
    }
    Ok(pairs)
}

fn typed(text: String) -> Value {
    match (text.parse(), text.parse()) {
        (Ok(number), _) => Value::Integer(number),
        (_, Ok(flag)) => Value::Boolean(flag),
        _ => Value::String(text),
    }
}

impl Link {
    pub fn read(text: &str) -> Result<Link, Fault> {
        if text.len() > MOST_BYTES {
            return Err(fault(format!("it is over the limit of {} KiB", MOST_BYTES >> 10)));
        }
        let mut pairs = pairs_of(text)?;
        let game = folded(pairs.get("game").ok_or_else(|| fault("it names no `game`"))?);
        let archive = pairs
            .shift_remove(PLUGIN)
            .map(|text| BASE64_URL_SAFE_NO_PAD.decode(text).map_err(|_| cut_short()));
        if pairs
            .get("deal")
            .is_some_and(|deal| !deal.parse().is_ok_and(|deal| (1..=MAX_DEAL).contains(&deal)))
        {
            return Err(fault(format!("`deal` must be a number from 1 to {MAX_DEAL}")));
        }
        let mut keys = Table::new();
        for (key, text) in pairs {
            let value = if ["game", "cards", "moves"].contains(&key.as_str()) {
                Value::String(text)
            } else {
                typed(text)
            };
            match TABLES.iter().find_map(|(prefix, table)| Some((*table, key.strip_prefix(prefix)?))) {
                Some((table, key)) => {
                    let table = keys.entry(table).or_insert_with(|| Table::new().into());
                    table.as_table_mut().expect("it was made one").insert(key.to_owned(), value);
                }
                None => drop(keys.insert(key, value)),
            }
        }
        let options =
            keys.get("options").cloned().map(Value::try_into).transpose().map_err(fault)?.unwrap_or_default();
        let has_start = keys.keys().any(|key| key != "game" && key != "options");
        let record = has_start.then(|| Record::parse(Source::new(NAME, &keys.to_string())));
        Ok(Link { game, record: record.transpose()?, options, archive: archive.transpose()? })
    }

    /// The game that it carries, if any, under an id that no other has. It may extend only bundled games.
    pub fn plugin(&self) -> Result<Option<Arc<Plugin>>, Fault> {
        let Some(archive) = &self.archive else { return Ok(None) };
        if zip::ZipArchive::new(Cursor::new(archive)).is_err() {
            return Err(cut_short());
        }
        let unpacked = packing::unpack(NAME, &self.game, Cursor::new(archive), MOST_UNPACKED_BYTES)?;
        let plugins =
            unpacked.load(&|_, id| bundled::folder(id).map(Arc::new).ok_or_else(|| unknown(id, &[])))?;
        let Some(plugin) = plugins.iter().find(|plugin| plugin.id() == self.game) else {
            return Err(fault(format!("it does not carry the game `{}`", self.game)));
        };
        let folder = copy_as(plugin.folder(), &format!("{}{GUEST}", self.game), plugin.folder().origin());
        Ok(Some(Arc::new(Plugin::load(folder, &|child, _| parent_among(plugin.folders(), child))?)))
    }
}

fn cut_short() -> Fault {
    fault("the game in it is cut short or mistyped; ask for the whole link again")
}
