//! Naming a game on the command line.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use clap::Args;
use pasyans_rules::host::{folded, printable};
use pasyans_rules::{Fault, Game, MAX_DEAL, Options, Plugin, Record, Rules, Start};

use super::failure::{Failure, say, say_fault};
use crate::library::Library;
use crate::system::ThisMachine;
use pasyans_app::link::{self, Link, is_link};
use pasyans_app::platform::System;

#[derive(Args)]
pub(super) struct Choices {
    /// Set an option of the game; may repeat
    #[arg(short = 'o', long = "option", value_name = "KEY=VALUE", value_parser = key_and_value)]
    pub options: Vec<(String, String)>,
}

pub(super) fn key_and_value(text: &str) -> Result<(String, String), &'static str> {
    text.split_once('=')
        .map(|(key, value)| (key.to_owned(), value.to_owned()))
        .ok_or("write KEY=VALUE, as in draw=3")
}

impl Choices {
    /// Only the options that were set.
    pub fn read(&self, plugin: &Plugin) -> Result<Options, Failure> {
        let mut options = Options::new();
        for (name, value) in &self.options {
            plugin
                .choose(&mut options, name, value)
                .map_err(Failure::Input)?;
        }
        Ok(options)
    }
}

/// A deal of a game, or a record.
#[derive(Args)]
pub(super) struct Subject {
    /// A game's id, the path of a plugin folder, a link, or a record (`-` reads one from stdin)
    #[arg(value_name = "GAME|RECORD")]
    pub name: String,
    /// The deal number [default: a random one]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=MAX_DEAL))]
    pub deal: Option<u64>,
    #[command(flatten)]
    pub choices: Choices,
}

impl Subject {
    /// The game after the record's moves, or at the start of the deal.
    pub fn game(&self, library: &mut Library) -> Result<(Arc<Plugin>, Game), Failure> {
        if !names_record(&self.name, library) {
            let plugin = open_game(&self.name, library)?;
            let rules = plugin.rules(&self.choices.read(&plugin)?)?;
            return Ok((
                plugin,
                Game::new(
                    rules,
                    Start::Deal(self.deal.unwrap_or_else(|| ThisMachine.random_deal())),
                )?,
            ));
        }
        if self.deal.is_some() || !self.choices.options.is_empty() {
            return Err(Failure::Usage(
                "a record has its own deal and options; leave out --deal and -o".to_owned(),
            ));
        }
        let (plugin, record) = open_record(&self.name, library)?;
        let game = replay(&record, &plugin)?;
        Ok((plugin, game))
    }
}

/// A record's game after its last move.
pub(super) fn replay(record: &Record, plugin: &Plugin) -> Result<Game, Failure> {
    let mut game = begin(record, record.rules(plugin)?)?;
    record.play_moves(&mut game)?;
    Ok(game)
}

/// A record's game before its first move, with a warning if that position looks miswritten.
pub(super) fn begin(record: &Record, rules: Arc<Rules>) -> Result<Game, Failure> {
    let game = record.begin(rules)?;
    for doubt in record.doubts(&game).iter() {
        say_fault("warning", doubt);
    }
    Ok(game)
}

/// How a record names the game, which for a folder is its path.
pub(super) fn reference(library: &Library, plugin: &Plugin) -> Option<String> {
    library.entry(plugin.id()).map(|entry| entry.reference())
}

/// For a command that looks at every card.
pub(super) fn warn_of_filling(name: &str) {
    say(&printable(&format!(
        "note: {name} has unknown cards, so this answer is about one filling only; `pasyans hint` allows for them all"
    )));
}

pub(super) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero())
        .ok_or("write a number of seconds above 0, such as 2 or 0.5")
}

/// Whether an argument that may be either is meant as a record and not as a game.
pub(super) fn names_record(name: &str, library: &Library) -> bool {
    let path = Path::new(name);
    let is_game = library.entry(&folded(name)).is_some() || path.is_dir();
    !is_game && (name == "-" || is_link(name) || path.exists() || path.extension().is_some())
}

pub(super) fn open_game(name: &str, library: &mut Library) -> Result<Arc<Plugin>, Failure> {
    let id = library.find(name).map_err(Failure::Input)?;
    let real = |folder: &Path| folder.join(Plugin::MANIFEST).canonicalize().ok();
    let used = library
        .entry(&id)
        .and_then(|entry| real(entry.location.path()?));
    if real(Path::new(name)).is_some_and(|local| Some(local) != used) {
        say(&printable(&format!(
            "note: `{name}` means the game of that id; write `./{name}` for the folder"
        )));
    }
    Ok(library.plugin(&id)?)
}

pub(super) fn open_record(
    name: &str,
    library: &mut Library,
) -> Result<(Arc<Plugin>, Record), Failure> {
    let path = Path::new(name);
    if is_link(name) && !path.exists() {
        return open_link(name, library);
    }
    let record = if name == "-" {
        Record::read("stdin", std::io::stdin())
    } else {
        Record::open(path)
    }?;
    let beside = std::path::absolute(path).ok().filter(|_| name != "-");
    Ok((
        library.plugin_of(&record, beside.as_deref().and_then(Path::parent))?,
        record,
    ))
}

fn open_link(text: &str, library: &Library) -> Result<(Arc<Plugin>, Record), Failure> {
    let link = Link::read(text).map_err(Fault::from)?;
    let plugin = match link.plugin().map_err(Fault::from)? {
        Some(carried) => carried,
        None => library
            .plugin(&link.game)
            .map_err(|fault| match library.entry(&link.game) {
                Some(_) => fault,
                None => Fault::new(link::NAME, fault.cause()),
            })?,
    };
    let record = link
        .record_of(&plugin)
        .ok_or_else(|| Fault::new(link::NAME, "it names no `deal`"))?;
    Ok((plugin, record))
}
