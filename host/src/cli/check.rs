//! `check`.

use std::io::Write;
use std::path::Path;
use std::sync::atomic::AtomicBool;

use clap::Args;
use pasyans_app::assist::Findings;
use pasyans_app::check::{Report, check};
use pasyans_rules::host::{Lines, printable, printable_json};
use pasyans_rules::{Fault, Record};
use serde_json::json;

use super::context::{Context, cores};
use super::failure::{Failure, say, say_fault};
use crate::home::Home;
use crate::library::Library;

#[derive(Args)]
pub(super) struct Check {
    /// Plugin folders, or the ids of games
    #[arg(required = true, value_name = "DIR")]
    folders: Vec<String>,
    /// Also name the lines of the script that no test and no random play reached
    #[arg(long)]
    lines: bool,
    /// Print one line of JSON for each plugin
    #[arg(long)]
    json: bool,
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
                let checked = receiver.recv().map_err(|_| Failure::Reported)?;
                all_passed &= checked
                    .as_ref()
                    .is_ok_and(|checked| checked.findings.faults.is_empty());
                let printed = match checked {
                    Ok(checked) if self.json => checked.print_json(name, out),
                    Ok(checked) => checked.print(name, out),
                    Err(cause) if self.json => {
                        Checked::of_missing(name, &cause).print_json(name, out)
                    }
                    Err(cause) => {
                        say(&format!("error: {cause}"));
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

#[derive(Default)]
struct Checked {
    findings: Findings,
    /// The lines that nothing reached.
    missed: Vec<Fault>,
    /// Of the first failure that has one.
    record: Option<Box<Record>>,
    tests: usize,
    random_moves: usize,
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
    let (report, mut missed) = match library.plugin(&id) {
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
    let Report {
        failures,
        warnings,
        tests,
        random_moves,
    } = report;
    let mut findings = Findings {
        faults: failures
            .iter()
            .map(|failure| failure.fault.clone())
            .collect(),
        warnings,
    };
    let mut record = failures.into_iter().find_map(|failure| failure.record);
    if let Some(entry) = library.entry(&id).filter(|_| !findings.faults.is_empty()) {
        // A check that stopped at a failure has reached too little to say.
        missed.clear();
        record
            .iter_mut()
            .for_each(|record| record.set_game(Some(&entry.reference())));
        if let Ok(folder) = entry.read() {
            findings.add(&Findings::of(
                &folder,
                &library.find_parent(&entry.location),
            ));
        }
    }
    Ok(Checked {
        findings,
        missed,
        record,
        tests,
        random_moves,
    })
}

impl Checked {
    fn of_missing(name: &str, cause: &str) -> Checked {
        Checked {
            findings: Findings {
                faults: vec![Fault::new(name, cause)],
                warnings: Vec::new(),
            },
            ..Checked::default()
        }
    }

    fn in_order(&self) -> impl Iterator<Item = (&'static str, &Fault)> {
        let found = self
            .findings
            .in_order()
            .into_iter()
            .map(|(fault, is_fault)| (if is_fault { "error" } else { "warning" }, fault));
        self.missed.iter().map(|line| ("note", line)).chain(found)
    }

    /// The record goes to stdout among comments only, so that the output can be given to `replay` as it is.
    fn print(&self, name: &str, out: &mut impl Write) -> std::io::Result<()> {
        self.in_order()
            .for_each(|(level, fault)| say_fault(level, fault));
        let name = printable(name);
        if self.findings.faults.is_empty() {
            writeln!(
                out,
                "{name}: ok (tests: {}, random moves: {})",
                self.tests, self.random_moves
            )?;
        } else if let Some(record) = &self.record {
            write!(
                out,
                "# This record reproduces the failure of {name}:\n{record}"
            )?;
        }
        out.flush()
    }

    fn print_json(&self, name: &str, out: &mut impl Write) -> std::io::Result<()> {
        let finding = |(level, fault): (_, &Fault)| json!({ "level": level, "file": fault.file(), "line": fault.line(), "column": fault.column(), "message": fault.cause() });
        let line = json!({
            "plugin": name,
            "ok": self.findings.faults.is_empty(),
            "findings": Vec::from_iter(self.in_order().map(finding)),
            "tests": self.tests,
            "random_moves": self.random_moves,
            "record": self.record.as_ref().map(ToString::to_string),
        });
        writeln!(out, "{}", printable_json(&line))?;
        out.flush()
    }
}
