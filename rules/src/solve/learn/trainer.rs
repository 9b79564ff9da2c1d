//! Self-play. Each round plays some games with the net as it stands, and then learns from them all. So the threads
//! that play them cannot change what is learned.

use std::sync::Arc;

use super::facts::Fact;
use super::manner::style;
use super::net::{Net, Value};
use super::pupil::Pupil;
use super::weights::Weights;
use crate::notebook::Learned;
use crate::solve::bits::{ByWidth, Faces, either, mix};
use crate::solve::board::Board;
use crate::solve::model::{Care, Trust};
use crate::solve::search::SearchContext;
use crate::solve::threads::on_threads;
use crate::solve::work;
use crate::{Fault, MAX_DEAL, Rules, Start};

const GAMES_A_ROUND: u64 = 32;
/// Each plays the same games of a round, whatever the threads, since what it remembers of the hooks saves it work.
const DESKS: u64 = 16;
const BYTES_A_DESK: usize = 32 << 20;
/// Deals up to this one are never practised, and so are fresh for measuring.
const LAST_FRESH_DEAL: u64 = 1_000_000;
/// The work of learning from a position.
const WORK_A_SAMPLE: u64 = 2000;
/// The rate of learning falls to this share of the first.
const LAST_RATE: f32 = 0.02;
/// Good play may score so many times as far above the worst of the first round as its best did.
const ROOM_TO_SCORE: i64 = 6;

/// How long to learn.
#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
pub enum Practice {
    Games(u64),
    /// It takes about as long in any game.
    Work(u64),
}

impl Practice {
    /// About a minute.
    pub const USUAL: Practice = Practice::Work(100_000 * work::A_MILLISECOND);
}

/// One game's lessons.
struct Lessons {
    targets: Vec<(Vec<Fact>, Value)>,
    is_won: bool,
    score: i64,
    rate: f32,
    work: u64,
}

/// Learns a game under one choice of options.
pub struct Trainer {
    rules: Arc<Rules>,
    practice: Practice,
    seed: u64,
    desks: Vec<Desk>,
    weights: Weights,
    games: u64,
    work: u64,
    recent_wins: f64,
}

type Desk = ByWidth<Box<SearchContext<u64>>, Box<SearchContext<u128>>>;

fn desk<F: Faces>(rules: &Arc<Rules>) -> Box<SearchContext<F>> {
    let mut context = SearchContext::new(Arc::clone(rules), Trust::Given);
    context.memory.fit(BYTES_A_DESK);
    Box::new(context)
}

impl Trainer {
    pub fn new(rules: &Arc<Rules>, practice: Practice, seed: u64) -> Trainer {
        let desks = (0..DESKS)
            .map(|_| ByWidth::new(rules, || desk(rules), || desk(rules)))
            .collect();
        Trainer {
            rules: Arc::clone(rules),
            practice,
            seed,
            desks,
            weights: Weights::new(seed),
            games: 0,
            work: 0,
            recent_wins: 0.0,
        }
    }

    /// All that [`Trainer::resume`] needs to go on, in the same program.
    pub fn pause(&self) -> Vec<u8> {
        let state = (
            &self.weights,
            self.weights.net.scores,
            self.games,
            self.work,
            self.recent_wins,
        );
        postcard::to_extend(&state, Vec::new()).expect("it is plain values")
    }

    pub fn resume(&mut self, paused: &[u8]) -> Result<(), Fault> {
        let scores;
        (
            self.weights,
            scores,
            self.games,
            self.work,
            self.recent_wins,
        ) = postcard::from_bytes(paused).map_err(|error| {
            Fault::new(
                self.rules.id(),
                format!("the practice cannot go on: {error}"),
            )
        })?;
        self.weights.restore(scores);
        Ok(())
    }

    pub fn games(&self) -> u64 {
        self.games
    }

    /// From 0 to 1.
    pub fn share_done(&self) -> f64 {
        let (done, all) = match self.practice {
            Practice::Games(games) => (self.games, games),
            Practice::Work(work) => (self.work, work),
        };
        (done as f64 / all.max(1) as f64).min(1.0)
    }

    /// The share of the last thousand games or so that were won. Practice is hasty, so the coach wins more.
    pub fn recent_wins(&self) -> f64 {
        self.recent_wins
    }

    pub fn learned(&self) -> Learned {
        self.weights.to_keep()
    }

    /// Plays some games, and learns from them.
    pub fn round(&mut self, threads: usize) -> Result<(), Fault> {
        let games = match self.practice {
            Practice::Games(games) => GAMES_A_ROUND.min(games - self.games),
            Practice::Work(_) => GAMES_A_ROUND,
        };
        let played = self.play(games, threads)?;
        // The first round of a scored game only finds the scale.
        if self.rules.is_played_for_score() && self.weights.net.scores.is_none() {
            let scores = || played.iter().map(|game| game.score);
            let (least, most) = (scores().min().unwrap_or(0), scores().max().unwrap_or(0));
            let room = most
                .saturating_sub(least)
                .max(1)
                .saturating_mul(ROOM_TO_SCORE);
            self.weights.net.scores = Some([least, least.saturating_add(room)]);
            return Ok(());
        }
        let rate = played.first().map_or(0.0, |game| game.rate)
            * (LAST_RATE + 1.0 - self.share_done() as f32);
        let mut targets = Vec::new();
        for game in played {
            self.games += 1;
            self.work += game.work;
            self.recent_wins +=
                (f64::from(game.is_won) - self.recent_wins) / self.games.min(1000) as f64;
            targets.extend(game.targets);
        }
        // One game's positions are much alike, and would pull too far together.
        crate::table::shuffle(&mut targets, self.seed, self.games);
        for (facts, target) in &targets {
            self.weights.teach(facts, *target, rate);
        }
        Ok(())
    }

    fn play(&mut self, games: u64, threads: usize) -> Result<Vec<Lessons>, Fault> {
        let Trainer {
            desks,
            weights,
            seed,
            games: played,
            ..
        } = self;
        let deal = |number| {
            LAST_FRESH_DEAL
                + 1
                + mix(mix(*seed, 0), *played + number) % (MAX_DEAL - LAST_FRESH_DEAL)
        };
        let work = |(desk, first): (&mut Desk, u64)| {
            let play = |number| either!(&mut *desk, context => practise(context, &weights.net, deal(number)));
            Vec::from_iter((first..games).step_by(DESKS as usize).map(play))
        };
        on_threads(desks.iter_mut().zip(0..), threads.min(DESKS as usize), work)
            .into_iter()
            .flatten()
            .collect()
    }
}

fn practise<F: Faces>(
    context: &mut SearchContext<F>,
    net: &Net,
    deal: u64,
) -> Result<Lessons, Fault> {
    let work_before = work::done();
    let position = context.rules.opening(&Start::Deal(deal))?;
    let model = context.model(&position, Care::Haste);
    let (mut board, mut pupil) = (
        Board::new(&model, style(&model), &position, Vec::new()),
        Pupil::new(&model),
    );
    let (samples, end) = pupil.practise(&mut board, net, &mut context.memory)?;
    let work = work::done() - work_before + WORK_A_SAMPLE * samples.len() as u64;

    let (mut later, mut targets) = (end, Vec::new());
    for sample in samples.into_iter().rev() {
        targets.push((sample.facts, later));
        if !sample.is_on_the_way {
            later = sample.value.toward(later, pupil.manner.hindsight);
        }
    }
    let score = context.memory.recall.guide(&mut board)?;
    Ok(Lessons {
        targets,
        is_won: end.win == 1.0,
        score,
        rate: pupil.manner.rate,
        work,
    })
}
