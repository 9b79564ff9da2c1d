//! What the statistics say about the deal on the table: the score and time to beat, the streak, the bank, and the daily deals won.

use std::collections::{BTreeMap, BTreeSet};

use indexmap::IndexMap;
use jiff::civil::Date;

use super::shared::Shared;
use crate::daily::Streak;
use crate::jobs::Task;
use crate::jobs::statistics::ReadLedger;
use crate::session::Session;
use crate::store::{Attempt, Summary, statistics};

#[derive(Default)]
pub struct Ledger {
    /// Of the other deals under the options in play.
    pub best_score: Option<i64>,
    /// What the other deals have brought, if these options have a bank.
    pub bank: Option<i64>,
    /// The best time of the other deals, and the wins in a row up to the last deal that has ended.
    pub best_seconds: Option<u64>,
    pub wins_in_a_row: usize,
    /// Oldest first.
    ended: IndexMap<u64, Attempt>,
    /// Each game's first win of each day.
    days: BTreeMap<Date, Vec<Attempt>>,
    reading: Task<ReadLedger>,
}

impl Ledger {
    pub fn wins_on(&self, day: Date) -> &[Attempt] {
        self.days.get(&day).map_or(&[], Vec::as_slice)
    }

    pub fn days_won(&self) -> BTreeSet<Date> {
        self.days.keys().copied().collect()
    }

    pub fn streak(&self, today: Date) -> Streak {
        Streak::of(&self.days_won(), today)
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.reading.is_running()
    }

    /// Other windows may have added deals meanwhile.
    pub(crate) fn read(&mut self, session: &Session, shared: &Shared) {
        let game = session.plugin.id().to_owned();
        let unwritten = shared.keeper.deals().unwritten.to_vec();
        self.reading = Task::start(&*shared.runner, ReadLedger { game, unwritten });
    }

    /// Follows an outcome that has just been stored or undone. A reading under way may have missed that.
    pub(crate) fn note(
        &mut self,
        attempt: u64,
        outcome: Option<&Attempt>,
        session: &Session,
        shared: &Shared,
    ) {
        if self.ended.get(&attempt).is_some_and(|known| !known.won) {
            self.ended.shift_remove(&attempt);
        }
        if let Some(outcome) = outcome {
            self.add(outcome);
        }
        if self.is_busy() {
            self.read(session, shared);
        }
    }

    pub(crate) fn collect(&mut self, session: &Session, shared: &mut Shared) {
        let Some(read) = self.reading.take() else {
            return;
        };
        let (attempts, trouble) = shared.unless_faulty(read).unwrap_or_default();
        shared.warn(trouble);
        self.ended.clear();
        for attempt in attempts.iter() {
            self.add(attempt);
        }
        self.reckon(session);
    }

    fn add(&mut self, attempt: &Attempt) {
        if let Some(day) = attempt.day
            && attempt.won
            && self.wins_on(day).iter().all(|win| win.game != attempt.game)
        {
            self.days.entry(day).or_default().push(attempt.clone());
        }
        self.ended
            .entry(attempt.attempt)
            .or_insert_with(|| attempt.clone());
    }

    pub(crate) fn reckon(&mut self, session: &Session) {
        let plugin = &session.plugin;
        let in_play = session.game().rules().options();
        let is_other = |attempt: &&Attempt| Some(attempt.attempt) != session.attempt();
        let of_game = || {
            self.ended
                .values()
                .filter(|attempt| attempt.game == plugin.id())
        };
        let alike =
            Vec::from_iter(of_game().filter(|attempt| attempt.options_in(plugin) == *in_play));
        let others_alike = || alike.iter().copied().filter(is_other);
        self.best_score = statistics::best_score(others_alike(), plugin.best_score());
        self.best_seconds = Summary::of(others_alike()).best_seconds;
        self.wins_in_a_row = Summary::of(alike.iter().copied()).streak;
        self.bank = plugin
            .is_banked(in_play)
            .then(|| statistics::bank(of_game().filter(is_other), plugin));
    }
}
