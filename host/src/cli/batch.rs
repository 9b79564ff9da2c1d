//! Going through a range of deals or some records on several threads, with the answers in order.

use std::collections::BTreeMap;
use std::io::Write;
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use pasyans_rules::host::printable;
use pasyans_rules::solve::{Limits, Solver, Tally};
use pasyans_rules::{
    Fault, Game, MAX_DEAL, Move, OptionValue, Options, Plugin, Record, Rules, Start,
};
use serde_json::{Value, json};

use super::context::cores;
use super::failure::{Failure, say, say_fault};
use super::games::{Choices, begin, names_record, open_game, open_record, reference};
use crate::library::Library;

const MOST_THREADS: u64 = 1024;

#[derive(Args)]
pub(super) struct Batch {
    /// A game's id or the path of a plugin folder; or records, to take each from its last position
    #[arg(value_name = "GAME|RECORD", required = true)]
    names: Vec<String>,
    /// The game's deal number, or a range that includes both ends
    #[arg(long, value_name = "N|A..B", value_parser = deal_range)]
    deal: Option<RangeInclusive<u64>>,
    #[command(flatten)]
    choices: Choices,
    /// Run once for each value of this option
    #[arg(long, value_name = "KEY")]
    each: Option<String>,
    /// How many to take at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=MOST_THREADS))]
    threads: Option<u64>,
    /// Print one line of JSON for each, and the summary on stderr
    #[arg(long)]
    pub json: bool,
}

fn deal_range(text: &str) -> Result<RangeInclusive<u64>, String> {
    let number = |text: &str| {
        let number = text
            .trim()
            .parse()
            .ok()
            .filter(|number| (1..=MAX_DEAL).contains(number));
        number.ok_or_else(|| {
            format!("write a number from 1 to {MAX_DEAL}, or a range such as 1..1000")
        })
    };
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let deals = number(first)?..=number(last)?;
    if deals.is_empty() {
        Err("write the lower number first".to_owned())
    } else {
        Ok(deals)
    }
}

/// What is to be gone through, numbered from 0.
pub(super) enum Puzzles {
    Deals(Named, RangeInclusive<u64>),
    Records(Vec<Ending>),
}

/// A game's rules, with how a record names that game.
pub(super) struct Named {
    game: Option<String>,
    rules: Arc<Rules>,
    /// Under `--each`, the option and its value: `draw=3`.
    choice: Option<String>,
}

/// How a record comes to its end.
pub(super) struct Ending {
    pub name: String,
    pub has_unknown_cards: bool,
    named: Named,
    start: Start,
    moves: Vec<Move>,
}

/// A hook's failure, and a record that reproduces it.
struct Mishap {
    fault: Fault,
    record: Box<Record>,
}

/// What was found about one puzzle.
pub(super) struct Answer<'a, T> {
    pub found: T,
    pub time: Duration,
    pub rules: &'a Rules,
    /// What a line of text calls the puzzle, and how a line of JSON begins.
    pub title: String,
    pub line: Value,
}

impl<T> Answer<'_, T> {
    pub fn written(&self, moves: &[Move]) -> String {
        self.rules.layout().write_moves(moves).join(" ")
    }

    pub fn seconds(&self) -> Value {
        json!(self.time.as_micros() as f64 / 1e6)
    }
}

type Answered<'a, T> = (u64, Result<Answer<'a, T>, Mishap>);

impl Puzzles {
    pub fn count(&self) -> u64 {
        match self {
            Puzzles::Deals(_, deals) => deals.end() - deals.start() + 1,
            Puzzles::Records(records) => records.len() as u64,
        }
    }

    /// Once for each run of puzzles that share them.
    pub fn all_rules(&self) -> impl Iterator<Item = &Arc<Rules>> {
        let mut all = match self {
            Puzzles::Deals(named, _) => vec![&named.rules],
            Puzzles::Records(records) => records.iter().map(|record| &record.named.rules).collect(),
        };
        all.dedup_by(|one, other| Arc::ptr_eq(one, other));
        all.into_iter()
    }

    fn get(&self, number: u64) -> (&Named, Start, &[Move]) {
        match self {
            Puzzles::Deals(named, deals) => (named, Start::Deal(deals.start() + number), &[]),
            Puzzles::Records(records) => {
                let Ending {
                    named,
                    start,
                    moves,
                    ..
                } = &records[number as usize];
                (named, start.clone(), moves)
            }
        }
    }

    fn names(&self, number: u64) -> (String, Value) {
        match self {
            Puzzles::Deals(named, deals) => {
                let deal = deals.start() + number;
                match &named.choice {
                    Some(choice) => (
                        format!("{choice}, deal {deal}"),
                        json!({ "deal": deal, "options": named.rules.options() }),
                    ),
                    None => (format!("deal {deal}"), json!({ "deal": deal })),
                }
            }
            Puzzles::Records(records) => {
                let name = &records[number as usize].name;
                (printable(name), json!({ "record": name }))
            }
        }
    }

    fn answer<T>(
        &self,
        number: u64,
        solver: &mut Solver,
        find: impl Fn(&mut Solver, &Game) -> Result<T, Fault>,
    ) -> Result<Answer<'_, T>, Mishap> {
        let (
            Named {
                game: reference,
                rules,
                ..
            },
            start,
            made,
        ) = self.get(number);
        let mishap = |fault, more: &[Move]| {
            let mut record = Record::new(rules, &start, &[made, more].concat());
            record.set_game(reference.as_deref());
            Mishap {
                fault,
                record: Box::new(record),
            }
        };
        let mut game =
            Game::new(Arc::clone(rules), start.clone()).map_err(|fault| mishap(fault, &[]))?;
        for &mv in made.iter() {
            game.play(mv).expect("the record has been played once");
        }
        let began = Instant::now();
        let (title, line) = self.names(number);
        match find(solver, &game) {
            Ok(found) => Ok(Answer {
                found,
                time: began.elapsed(),
                rules,
                title,
                line,
            }),
            Err(fault) => Err(mishap(fault, solver.moves_to_failure())),
        }
    }

    /// Takes whichever puzzle is next, until none is left or nobody listens.
    fn work<'a, T>(
        &'a self,
        next: &AtomicU64,
        find: impl Fn(&mut Solver, &Game) -> Result<T, Fault>,
        answers: &mpsc::SyncSender<Answered<'a, T>>,
    ) {
        let mut kept: Option<(&Arc<Rules>, Solver)> = None;
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        for number in numbers.take_while(|&number| number < self.count()) {
            let rules = &self.get(number).0.rules;
            kept.take_if(|(last, _)| !Arc::ptr_eq(last, rules));
            let (_, solver) = kept.get_or_insert_with(|| (rules, Solver::new(Arc::clone(rules))));
            if answers
                .send((number, self.answer(number, solver, &find)))
                .is_err()
            {
                return;
            }
        }
    }

    /// Prints the answers in the order of the puzzles, each as soon as those before it are in.
    fn report<'a, T>(
        &self,
        answers: mpsc::Receiver<Answered<'a, T>>,
        mut line: impl FnMut(Answer<'a, T>) -> String,
        out: &mut impl Write,
    ) -> Result<(), Failure> {
        // It draws itself only on a terminal, and clears itself when dropped.
        let progress = ProgressBar::new(self.count()).with_style(
            ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left")
                .expect("the template is valid"),
        );
        let mut printed = 0;
        let mut early = BTreeMap::new();
        progress.tick();
        for (number, answer) in answers {
            early.insert(number, answer);
            progress.inc(1);
            while let Some(answer) = early.remove(&printed) {
                let answer = answer.map_err(|Mishap { fault, record }| {
                    progress.finish_and_clear();
                    say_fault("error", &fault);
                    let (name, _) = self.names(printed);
                    say(&format!(
                        "# A hook failed in the search of {name}. This record reproduces it:\n{record}"
                    ));
                    Failure::Reported
                })?;
                let line = line(answer);
                printed += 1;
                progress.suspend(|| writeln!(out, "{line}").and_then(|()| out.flush()))?;
            }
        }
        Ok(())
    }
}

impl Batch {
    /// `find` is given limits that only cancel.
    pub fn run<'a, T: Send>(
        &self,
        puzzles: &'a Puzzles,
        find: impl Fn(&mut Solver, &Game, Limits) -> Result<T, Fault> + Sync,
        line: impl FnMut(Answer<'a, T>) -> String,
        out: &mut impl Write,
    ) -> Result<(), Failure> {
        let cancel = Arc::new(AtomicBool::new(false));
        let next = AtomicU64::new(0);
        let find = |solver: &mut Solver, game: &Game| {
            find(solver, game, Limits::default().cancelled_by(&cancel))
        };

        let threads = self
            .threads
            .unwrap_or_else(|| cores() as u64)
            .min(puzzles.count());
        std::thread::scope(|scope| {
            let (sender, answers) = mpsc::sync_channel(MOST_THREADS as usize);
            for sender in std::iter::repeat_n(sender, threads as usize) {
                let next = &next;
                let find = &find;
                scope.spawn(move || puzzles.work(next, find, &sender));
            }
            let reported = puzzles.report(answers, line, out);
            cancel.store(true, Ordering::Relaxed);
            reported
        })
    }

    pub fn sum_up(
        &self,
        puzzles: &Puzzles,
        summary: &str,
        out: &mut impl Write,
    ) -> Result<(), Failure> {
        let summary = &match puzzles {
            Puzzles::Deals(
                Named {
                    choice: Some(choice),
                    ..
                },
                _,
            ) => format!("{choice}: {summary}"),
            _ => summary.to_owned(),
        };
        if self.json {
            say(summary);
        } else {
            writeln!(out, "{summary}")?;
        }
        Ok(())
    }

    /// One lot, or under `--each` one for each value.
    pub fn lots(&self, library: &mut Library) -> Result<Vec<Puzzles>, Failure> {
        let usage = |cause: &str| Err(Failure::Usage(cause.to_owned()));
        if let [name] = &self.names[..]
            && !names_record(name, library)
        {
            let plugin = open_game(name, library)?;
            let Some(deals) = self.deal.clone() else {
                return usage("say which deals, as in --deal 7 or --deal 1..1000");
            };
            let lot = |(options, choice)| {
                Ok(Puzzles::Deals(
                    Named {
                        game: reference(library, &plugin),
                        rules: plugin.rules(&options)?,
                        choice,
                    },
                    deals.clone(),
                ))
            };
            return self.each_choice(&plugin)?.into_iter().map(lot).collect();
        }
        if self.deal.is_some() || self.each.is_some() || !self.choices.options.is_empty() {
            return usage(
                "--deal, --each and -o go with one game; a record has its own deal and options",
            );
        }
        let mut compiled: Vec<(Arc<Plugin>, Options, Arc<Rules>)> = Vec::new();
        let read = |name: &String| {
            let (plugin, record) = open_record(name, library)?;
            let chosen = record.options_in(&plugin);
            // Tabulating the rules can take longer than solving, so records of one game share them.
            let is_same = |(other, options, _): &&(_, _, _)| {
                Arc::ptr_eq(other, &plugin) && *options == chosen
            };
            let rules = match compiled.iter().find(is_same) {
                Some((.., rules)) => Arc::clone(rules),
                None => {
                    let rules = record.rules(&plugin)?;
                    compiled.push((Arc::clone(&plugin), chosen, Arc::clone(&rules)));
                    rules
                }
            };
            let mut game = begin(&record, rules)?;
            record.play_moves(&mut game)?;
            Ok(Ending {
                name: name.clone(),
                has_unknown_cards: record.has_unknown_cards(),
                named: Named {
                    game: reference(library, &plugin),
                    rules: Arc::clone(game.rules()),
                    choice: None,
                },
                start: game.start().clone(),
                moves: game.moves().to_vec(),
            })
        };
        Ok(vec![Puzzles::Records(
            self.names
                .iter()
                .map(read)
                .collect::<Result<_, Failure>>()?,
        )])
    }

    fn each_choice(&self, plugin: &Plugin) -> Result<Vec<(Options, Option<String>)>, Failure> {
        let chosen = self.choices.read(plugin)?;
        let Some(key) = &self.each else {
            return Ok(vec![(chosen, None)]);
        };
        let option = plugin.option_named(key).map_err(Failure::Input)?;
        if self
            .choices
            .options
            .iter()
            .any(|(name, _)| plugin.option_named(name) == Ok(option))
        {
            return Err(Failure::Usage(format!(
                "`{}` is given both to --each and to -o",
                option.name
            )));
        }
        let with = |value: &OptionValue| {
            let mut options = chosen.clone();
            options.insert(option.name.clone(), value.clone());
            (options, Some(format!("{}={value}", option.name)))
        };
        Ok(option.values.iter().map(with).collect())
    }
}

/// `41.20% to 47.35%`, rounded outward, so that the interval printed holds the one computed.
pub(super) fn interval(tally: &Tally) -> String {
    let (low, high) = tally.interval();
    format!(
        "{:.2}% to {:.2}%",
        (low * 1e4).floor() / 100.0,
        (high * 1e4).ceil() / 100.0
    )
}
