//! `solve`.

use std::collections::BTreeMap;
use std::io::Write;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use pasyans_rules::host::methods::*;
use pasyans_rules::host::printable;
use pasyans_rules::solve::{Limits, Outcome, Solver, Tally, Verdict};
use pasyans_rules::{Fault, MAX_DEAL, Move, Options, Plugin, Position, Record, Rules, Start};
use serde_json::json;

use super::context::Context;
use super::failure::{Failure, say, say_fault};
use super::games::{Choices, begin, names_record, open_game, open_record};
use crate::library::Library;

const MOST_THREADS: u64 = 1024;

#[derive(Args)]
pub(super) struct Solve {
    /// A game's id or the path of a plugin folder; or records, to solve each from its last position
    #[arg(value_name = "GAME|RECORD", required = true)]
    names: Vec<String>,
    /// The game's deal number, or a range that includes both ends
    #[arg(long, value_name = "N|A..B", value_parser = deal_range)]
    deal: Option<RangeInclusive<u64>>,
    #[command(flatten)]
    choices: Choices,
    /// How long to search each deal or record; fractions are allowed
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    timeout: Duration,
    /// How many to solve at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=MOST_THREADS))]
    threads: Option<u64>,
    /// How much memory each thread may use
    #[arg(long, value_name = "MB", default_value_t = 256, value_parser = clap::value_parser!(u32).range(1..))]
    memory: u32,
    /// Print one line of JSON for each, and the summary on stderr
    #[arg(long)]
    json: bool,
}

fn deal_range(text: &str) -> Result<RangeInclusive<u64>, String> {
    let number = |text: &str| {
        let number = text.trim().parse().ok().filter(|number| (1..=MAX_DEAL).contains(number));
        number.ok_or_else(|| format!("write a number from 1 to {MAX_DEAL}, or a range such as 1..1000"))
    };
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let deals = number(first)?..=number(last)?;
    if deals.is_empty() { Err("write the lower number first".to_owned()) } else { Ok(deals) }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("write a number of seconds above 0, such as 2 or 0.5")
}

/// What is to be solved, numbered from 0.
enum Puzzles {
    Deals(Named<Arc<Rules>>, RangeInclusive<u64>),
    Records(Vec<(String, Named<Ending>)>),
}

/// Something of a game, with how a record names that game.
struct Named<T> {
    game: Option<String>,
    it: T,
}

/// Where a record ends, and how it got there.
struct Ending {
    rules: Arc<Rules>,
    start: Start,
    moves: Vec<Move>,
    position: Position,
}

/// A hook's failure, and a record that reproduces it.
struct Mishap {
    fault: Fault,
    record: Box<Record>,
}

struct Answer {
    outcome: Outcome,
    time: Duration,
}

impl Puzzles {
    fn count(&self) -> u64 {
        match self {
            Puzzles::Deals(_, deals) => deals.end() - deals.start() + 1,
            Puzzles::Records(records) => records.len() as u64,
        }
    }

    fn rules(&self, number: u64) -> &Arc<Rules> {
        match self {
            Puzzles::Deals(rules, _) => &rules.it,
            Puzzles::Records(records) => &records[number as usize].1.it.rules,
        }
    }

    /// The field that names a puzzle in the output, and its value.
    fn name(&self, number: u64) -> (&'static str, serde_json::Value) {
        match self {
            Puzzles::Deals(_, deals) => ("deal", json!(deals.start() + number)),
            Puzzles::Records(records) => ("record", json!(records[number as usize].0)),
        }
    }

    /// What a line of text calls a puzzle.
    fn title(&self, number: u64) -> String {
        let (_, name) = self.name(number);
        name.as_str().map_or_else(|| format!("deal {name}"), printable)
    }

    fn solve(&self, number: u64, solver: &mut Solver, limits: &Limits) -> Result<Answer, Mishap> {
        let (game, start, made, position) = match self {
            Puzzles::Deals(rules, deals) => {
                let start = Start::Deal(deals.start() + number);
                (&rules.game, start.clone(), &[][..], rules.it.opening(&start))
            }
            Puzzles::Records(records) => {
                let Named { game, it } = &records[number as usize].1;
                (game, it.start.clone(), &it.moves[..], Ok(it.position.clone()))
            }
        };
        let mishap = |fault, more: &[Move]| {
            let mut record = Record::new(self.rules(number), &start, &[made, more].concat());
            record.set_game(game.as_deref());
            Mishap { fault, record: Box::new(record) }
        };
        let (position, began) = (position.map_err(|fault| mishap(fault, &[]))?, Instant::now());
        match solver.solve(&position, limits) {
            Ok(outcome) => Ok(Answer { outcome, time: began.elapsed() }),
            Err(fault) => Err(mishap(fault, solver.moves_to_failure())),
        }
    }

    /// Solves whichever puzzle is next, until none is left or nobody listens.
    fn work(
        &self,
        next: &AtomicU64,
        limits: &Limits,
        answers: &mpsc::SyncSender<(u64, Result<Answer, Mishap>)>,
    ) {
        let mut kept: Option<(&Arc<Rules>, Solver)> = None;
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        for number in numbers.take_while(|&number| number < self.count()) {
            let rules = self.rules(number);
            kept.take_if(|(last, _)| !Arc::ptr_eq(last, rules));
            let (_, solver) = kept.get_or_insert_with(|| (rules, Solver::new(Arc::clone(rules))));
            if answers.send((number, self.solve(number, solver, limits))).is_err() {
                return;
            }
        }
    }
}

impl Solve {
    pub fn run(self, Context { library, out, .. }: &mut Context) -> Result<(), Failure> {
        let puzzles = self.puzzles(library)?;
        let cancel = Arc::new(AtomicBool::new(false));
        let bytes = (self.memory as usize).saturating_mul(1 << 20);
        let limits = Limits::default().time(self.timeout).memory(bytes).cancelled_by(&cancel);
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get) as u64;
        let threads = self.threads.unwrap_or_else(cores).min(puzzles.count());
        let next = AtomicU64::new(0);
        let tally = std::thread::scope(|scope| {
            let (sender, answers) = mpsc::sync_channel(MOST_THREADS as usize);
            for sender in std::iter::repeat_n(sender, threads as usize) {
                let (puzzles, next, limits) = (&puzzles, &next, &limits);
                scope.spawn(move || puzzles.work(next, limits, &sender));
            }
            let tally = self.report(&puzzles, answers, out);
            cancel.store(true, Ordering::Relaxed);
            tally
        })?;
        match tally.total() {
            1 => {}
            _ if self.json => say(&summary(&tally)),
            _ => writeln!(out, "{}", summary(&tally))?,
        }
        Ok(())
    }

    fn puzzles(&self, library: &mut Library) -> Result<Puzzles, Failure> {
        let usage = |cause: &str| Err(Failure::Usage(cause.to_owned()));
        if let [name] = &self.names[..]
            && !names_record(name, library)
        {
            let plugin = open_game(name, library)?;
            let Some(deals) = self.deal.clone() else {
                return usage("say which deals to solve, as in --deal 7 or --deal 1..1000");
            };
            let rules = plugin.rules(&self.choices.read(&plugin)?)?;
            return Ok(Puzzles::Deals(Named { game: reference(library, &plugin), it: rules }, deals));
        }
        if self.deal.is_some() || !self.choices.options.is_empty() {
            return usage("--deal and -o go with one game; a record has its own deal and options");
        }
        let mut compiled: Vec<(Arc<Plugin>, Options, Arc<Rules>)> = Vec::new();
        let read = |name: &String| {
            let (plugin, record) = open_record(name, library)?;
            // Tabulating the rules can take longer than solving, so records of one game share them.
            let is_same =
                |(other, options, _): &&(_, _, _)| Arc::ptr_eq(other, &plugin) && options == record.options();
            let rules = match compiled.iter().find(is_same) {
                Some((.., rules)) => Arc::clone(rules),
                None => {
                    let rules = record.rules(&plugin)?;
                    compiled.push((Arc::clone(&plugin), record.options().clone(), Arc::clone(&rules)));
                    rules
                }
            };
            let mut game = begin(&record, rules)?;
            record.play_moves(&mut game)?;
            let (rules, start) = (Arc::clone(game.rules()), game.start().clone());
            let it = Ending { rules, start, moves: game.moves().to_vec(), position: game.position().clone() };
            Ok((name.clone(), Named { game: reference(library, &plugin), it }))
        };
        self.names.iter().map(read).collect::<Result<_, _>>().map(Puzzles::Records)
    }

    /// Prints the answers in the order of the puzzles, each as soon as those before it are in.
    fn report(
        &self,
        puzzles: &Puzzles,
        answers: mpsc::Receiver<(u64, Result<Answer, Mishap>)>,
        out: &mut impl Write,
    ) -> Result<Tally, Failure> {
        // It draws itself only on a terminal, and clears itself when dropped.
        let progress = ProgressBar::new(puzzles.count()).with_style(
            ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left")
                .expect("the template is valid"),
        );
        let (mut tally, mut early) = (Tally::default(), BTreeMap::new());
        progress.tick();
        for (number, answer) in answers {
            early.insert(number, answer);
            progress.inc(1);
            while let Some(answer) = early.remove(&tally.total()) {
                let answer = answer.map_err(|Mishap { fault, record }| {
                    progress.finish_and_clear();
                    say_fault("error", &fault);
                    let name = puzzles.title(tally.total());
                    say(&format!(
                        "# A hook failed in the search of {name}. This record reproduces it:\n{record}"
                    ));
                    Failure::Reported
                })?;
                let line = self.line(puzzles, tally.total(), &answer);
                tally.add(&answer.outcome.verdict);
                progress.suspend(|| writeln!(out, "{line}").and_then(|()| out.flush()))?;
            }
        }
        Ok(tally)
    }

    fn line(&self, puzzles: &Puzzles, number: u64, Answer { outcome, time }: &Answer) -> String {
        let layout = puzzles.rules(number).layout();
        let (verdict, moves) = match &outcome.verdict {
            Verdict::Winnable(moves) => ("winnable", Some(moves)),
            Verdict::Unwinnable => ("unwinnable", None),
            Verdict::Unknown => ("unknown", None),
        };
        let (field, name) = puzzles.name(number);
        if self.json {
            let mut line = json!({ field: name, "verdict": verdict });
            if let Some(moves) = moves {
                line["moves"] = json!(layout.write_moves(moves).join(" "));
            }
            line["nodes"] = json!(outcome.nodes);
            line["seconds"] = json!(time.as_micros() as f64 / 1e6);
            return line.to_string();
        }
        let name = puzzles.title(number);
        let length = moves.map(|moves| format!("moves: {}, ", moves.len())).unwrap_or_default();
        let line =
            format!("{name}: {verdict} ({length}nodes: {}, {:.3} s)", outcome.nodes, time.as_secs_f64());
        match moves {
            Some(moves) if puzzles.count() == 1 => format!("{line}\n{}", layout.write_moves(moves).join(" ")),
            _ => line,
        }
    }
}

/// How a record names the game, which for a folder is its path.
fn reference(library: &Library, plugin: &Plugin) -> Option<String> {
    library.entry(plugin.id()).map(|entry| entry.reference())
}

fn summary(tally: &Tally) -> String {
    let Tally { winnable, unwinnable, unknown } = tally;
    let (low, high) = tally.interval();
    // Rounded outward, so that the interval printed holds the one computed.
    let (low, high) = ((low * 1e4).floor() / 100.0, (high * 1e4).ceil() / 100.0);
    format!(
        "{winnable} winnable, {unwinnable} unwinnable, {unknown} unknown\n\
         win rate: {low:.2}% to {high:.2}% (95% interval, unknowns counted both ways)"
    )
}
