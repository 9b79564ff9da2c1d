//! The commands for plugin authors: `new`, `check`, `export` and `install`.

use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use clap::Args;
use pasyans_rules::Fault;
use pasyans_rules::host::Lines;
use pasyans_rules::host::printable;

use super::context::{Context, cores};
use super::failure::{Failure, say, say_fault};
use super::games::open_game;
use crate::home::Home;
use crate::library::{Library, archive, scaffold};
use pasyans_app::bundled::is_bundled_id;
use pasyans_app::check::{Report, check};
use pasyans_app::platform::ARCHIVE_EXTENSION;
use pasyans_app::words::shown;

#[derive(Args)]
pub(super) struct New {
    /// The new game's id, which is also its folder's name; or its title, from which an id is made
    name: String,
    /// Start from a copy of this game [default: a small game like Klondike]
    #[arg(long, value_name = "GAME")]
    from: Option<String>,
    /// Where to make the folder [default: among your plugins]
    #[arg(long)]
    dir: Option<PathBuf>,
    /// Write the hooks in Rust, to be compiled to WebAssembly
    #[arg(long, conflicts_with = "from")]
    wasm: bool,
}

impl New {
    pub fn run(self, Context { library, out, .. }: &mut Context) -> Result<(), Failure> {
        let from = self
            .from
            .map(|game| open_game(&game, library))
            .transpose()?;
        let parent = self.dir.as_deref().unwrap_or(library.installed());
        let path = if self.wasm {
            scaffold::create_crate(parent, &self.name)?
        } else {
            scaffold::create(parent, &self.name, from.as_deref())?
        };
        if from.is_some() {
            // What the model extends may be missing there, or be another game.
            let id = library.add_folder(&path);
            if let Err(fault) = library.plugin(&id) {
                let _ = std::fs::remove_dir_all(&path);
                return Err(Failure::Input(format!(
                    "the copy would not load there, so none was made: {fault}"
                )));
            }
        }
        if self.dir.is_none() {
            note_override(&pasyans_app::naming::id_for(&self.name));
        }
        if self.wasm {
            say(&format!(
                "note: the game plays once its rules are built: pasyans build \"{}\"",
                shown(&path)
            ));
            if let Err(advice) = super::build::check_tools(&path) {
                say(&format!("note: {advice}"));
            }
        } else if std::io::stderr().is_terminal() {
            say(&format!(
                "note: open it with `pasyans play \"{}\"`, and press F4 to edit it",
                shown(&path)
            ));
        }
        Ok(writeln!(out, "{}", shown(&path))?)
    }
}

fn note_override(id: &str) {
    if is_bundled_id(id) {
        say(&format!(
            "note: `{id}` now overrides the bundled game, until its folder is removed"
        ));
    }
}

#[derive(Args)]
pub(super) struct Check {
    /// Plugin folders, or the ids of games
    #[arg(required = true, value_name = "DIR")]
    folders: Vec<String>,
    /// Also name the lines of the script that no test and no random play reached
    #[arg(long)]
    lines: bool,
}

impl Check {
    /// The games are checked on all cores, and reported in order.
    pub fn run(self, Context { home, out, .. }: &mut Context) -> Result<(), Failure> {
        let home = &*home;
        let mut all_passed = true;
        let threads = cores().min(self.folders.len());
        std::thread::scope(|scope| {
            let start = |first| {
                let (sender, receiver) = std::sync::mpsc::channel();
                let mut names = self.folders.iter().skip(first).step_by(threads);
                // Once nobody listens, the thread ends.
                scope.spawn(move || {
                    names
                        .try_for_each(|name| sender.send(check_one(name, home, self.lines)))
                        .is_ok()
                });
                receiver
            };
            let receivers: Vec<_> = (0..threads).map(start).collect();
            for (name, receiver) in self.folders.iter().zip(receivers.iter().cycle()) {
                let printed = match receiver.recv().map_err(|_| Failure::Reported)? {
                    Ok(checked) => {
                        all_passed &= checked.report.failures.is_empty();
                        for line in &checked.missed {
                            say_fault("note", line);
                        }
                        print_report(
                            out,
                            &printable(name),
                            checked.reference.as_deref(),
                            checked.report,
                        )
                    }
                    Err(cause) => {
                        say(&format!("error: {cause}"));
                        all_passed = false;
                        Ok(())
                    }
                };
                // A closed pipe must not turn a failure into success.
                printed.map_err(|error| {
                    if all_passed {
                        error.into()
                    } else {
                        Failure::Reported
                    }
                })?;
            }
            if all_passed {
                Ok(())
            } else {
                Err(Failure::Reported)
            }
        })
    }
}

struct Checked {
    report: Report,
    reference: Option<String>,
    missed: Vec<Fault>,
}

fn check_one(name: &str, home: &Home, notes_lines: bool) -> Result<Checked, String> {
    // A library of its own, so that one folder being checked cannot stand in for another's parent.
    let mut library = Library::new(home.plugins());
    let id = if Path::new(name).is_dir() {
        library.add_folder(Path::new(name))
    } else {
        library.find(name)?
    };
    let never = AtomicBool::new(false);
    let (report, missed) = match library.plugin(&id) {
        Ok(plugin) if notes_lines => Lines::missed_by(|| check(&plugin, &never)),
        Ok(plugin) => (check(&plugin, &never), Vec::new()),
        Err(fault) => (
            Report {
                failures: vec![fault.into()],
                ..Report::default()
            },
            Vec::new(),
        ),
    };
    // A check that stopped at a failure has reached too little to say.
    let missed = if report.failures.is_empty() {
        missed
    } else {
        Vec::new()
    };
    Ok(Checked {
        report,
        missed,
        reference: library.entry(&id).map(|entry| entry.reference()),
    })
}

/// The first record goes to stdout among comments only, so that the output can be given to `replay` as it is.
fn print_report(
    out: &mut impl Write,
    name: &str,
    reference: Option<&str>,
    report: Report,
) -> std::io::Result<()> {
    for warning in &report.warnings {
        say_fault("warning", warning);
    }
    if report.failures.is_empty() {
        writeln!(
            out,
            "{name}: ok (tests: {}, random moves: {})",
            report.tests, report.random_moves
        )?;
    }
    for failure in &report.failures {
        say_fault("error", &failure.fault);
    }
    if let Some(mut record) = report
        .failures
        .into_iter()
        .find_map(|failure| failure.record)
    {
        record.set_game(reference);
        write!(
            out,
            "# This record reproduces the failure of {name}:\n{record}"
        )?;
    }
    out.flush()
}

#[derive(Args)]
pub(super) struct Export {
    /// A game's id, or the path of a plugin folder
    game: String,
    /// The file to write [default: GAME.pasyans]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

impl Export {
    pub fn run(self, Context { library, out, .. }: &mut Context) -> Result<(), Failure> {
        let plugin = open_game(&self.game, library)?;
        let file = self
            .out
            .unwrap_or_else(|| format!("{}.{}", plugin.id(), ARCHIVE_EXTENSION).into());
        archive::export(&plugin, &file)?;
        Ok(writeln!(out, "{}", shown(&file))?)
    }
}

#[derive(Args)]
pub(super) struct Install {
    /// A file made by `export`, a zip archive of a plugin folder, or the folder itself
    file: PathBuf,
}

impl Install {
    pub fn run(self, Context { home, library, out }: &mut Context) -> Result<(), Failure> {
        for installed in archive::install(&self.file, library, &home.replaced_plugins())? {
            if let Some(warning) = &installed.warning {
                say_fault("warning", warning);
            }
            if let Some(aside) = &installed.replaced {
                say(&format!(
                    "note: the `{}` that you had is now in {}",
                    installed.id,
                    shown(aside)
                ));
            }
            note_override(&installed.id);
            writeln!(out, "{}", shown(&installed.path))?;
        }
        Ok(())
    }
}
