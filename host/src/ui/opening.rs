//! Bringing a game or a deal to the table, on another thread if that takes time.

use std::sync::Arc;
use std::time::Duration;

use pasyans_rules::{Event, Fault, Game, Options, Record, Start, watch};

use super::App;
use super::commands::Command;
use super::dialogs::Dialog;
use super::resuming::{Missed, News, Opened, open, options_for, reference};
use super::task::{Cancel, Task};
use super::words::say;
use crate::paths::shown;
use crate::session::{Reloaded, Session, next_options, pick_deal, remember_options};
use crate::store::Deals;

/// A script compiles well within this, and then the table changes in the same frame with no flicker.
const PATIENCE: Duration = Duration::from_millis(120);
const SEARCHING: &str = "finding-deal";

/// What to play in a game, in place of the deal that it was left on.
#[derive(Clone, Debug)]
pub enum Request {
    /// With no number, any deal.
    Deal {
        options: Options,
        number: Option<u64>,
    },
    Record(Box<Record>),
    /// As many of a record's moves as can be made.
    UpToFault(Box<Record>),
}

/// A deal that was not won, and that a new one has just replaced.
pub(super) struct Left {
    pub session: Session,
    was_over: bool,
}

pub(super) enum Step {
    Opened(Box<Opened>, Option<Request>),
    /// With whether it is the kind of deal that was wanted.
    Started(Box<Session>, bool),
    Reloaded(Box<Session>, Reloaded),
}

#[derive(Default)]
pub(super) struct Opening {
    task: Task<(Result<Step, Fault>, Vec<Event>)>,
    /// The game being opened, or one that could not be and is tried again when its files change.
    pub wanted: Option<String>,
    pub is_reloading: bool,
    /// The key of the text that says what is taking time.
    pub doing: &'static str,
    /// What the script printed while it was loaded.
    pub printed: Vec<Event>,
}

impl Opening {
    pub fn is_busy(&self) -> bool {
        self.task.is_running()
    }

    /// The game that is on its way to the table. Its save is locked meanwhile.
    pub fn fetching(&self) -> Option<&str> {
        self.wanted.as_deref().filter(|_| self.is_busy())
    }

    /// Gives up what is being opened, if anything is.
    pub fn cancel(&mut self) -> bool {
        let was_busy = std::mem::take(&mut self.task).is_running();
        self.wanted.take_if(|_| was_busy);
        was_busy
    }
}

impl App {
    /// Goes to a game by its id, on the deal that it was left on or else on the one requested.
    pub(super) fn go_to(&mut self, id: &str, request: Option<Request>) {
        self.browser = None;
        self.flush_editor();
        if self.opening.fetching() == Some(id) && request.is_none() {
            return;
        }
        // Whatever was on its way to the table is no longer wanted.
        self.opening.cancel();
        self.opening.wanted = None;
        self.banners.fault = None;
        let reference = reference(&self.library, id);
        if id == self.session.plugin.id() {
            self.session.reference = reference;
            self.reload_session();
            return request.into_iter().for_each(|request| self.start(request));
        }
        self.save();
        self.opening.wanted = Some(id.to_owned());
        self.watch_folders();
        let (plugin, home, options) =
            (self.library.plugin(id), self.home.clone(), options_for(&self.settings, id));
        self.work("loading", move |_| {
            Ok(Step::Opened(Box::new(open(plugin?, reference, &home, options)?), request))
        });
    }

    pub(super) fn next_options(&self) -> Options {
        let plugin = &self.session.plugin;
        next_options(plugin, self.session.game().rules().options(), &options_for(&self.settings, plugin.id()))
    }

    /// Starts another deal of the game on the table.
    pub(super) fn start(&mut self, request: Request) {
        let Session { plugin, reference, .. } = self.session.clone();
        let rules = Arc::clone(self.session.game().rules());
        let deals = self.settings.deals;
        let is_search = deals != Deals::Any && matches!(request, Request::Deal { number: None, .. });
        self.work(if is_search { SEARCHING } else { "loading" }, move |cancel| {
            let mut is_as_wanted = true;
            let game = match request {
                Request::Record(record) => record.replay(&plugin)?,
                Request::UpToFault(record) => {
                    let mut game = record.begin(record.rules(&plugin)?)?;
                    let _ = record.play_moves(&mut game);
                    game
                }
                Request::Deal { options, number } => {
                    let options = plugin.nearest_options(&options);
                    let rules = if options == *rules.options() { rules } else { plugin.rules(&options)? };
                    let number = if number.is_some() { number } else { pick_deal(&rules, deals, cancel)? };
                    is_as_wanted = number.is_some();
                    Game::new(rules, Start::Deal(number.unwrap_or_else(crate::random_deal)))?
                }
            };
            Ok(Step::Started(Box::new(Session::new(plugin, reference, game)), is_as_wanted))
        });
    }

    pub(super) fn work(
        &mut self,
        doing: &'static str,
        step: impl FnOnce(&Cancel) -> Result<Step, Fault> + Send + 'static,
    ) {
        // Its answer would be about a deal that is on its way out.
        if self.advice.is_busy() {
            self.advice.cancel();
            self.banners.clear_passing();
        }
        (self.opening.doing, self.opening.is_reloading) = (doing, false);
        self.opening.task = Task::spawn(&self.context, |cancel| watch(|| step(cancel)));
        let patience = if doing == SEARCHING { Duration::ZERO } else { PATIENCE };
        if let Some(done) = self.opening.task.take_within(patience) {
            self.follow_step(done);
        }
    }

    pub(super) fn finish_opening(&mut self) {
        if let Some(done) = self.opening.task.take() {
            self.follow_step(done);
            // Files may have changed meanwhile, and the next frame follows them.
            self.context.request_repaint();
        }
    }

    fn follow_step(&mut self, (step, printed): (Result<Step, Fault>, Vec<Event>)) {
        self.opening.printed = printed;
        match step {
            Err(fault) => self.banners.fault = Some(fault),
            Ok(Step::Opened(opened, request)) => {
                (self.session, self.slot) = (opened.session, opened.slot);
                self.arrive(opened.news, request);
            }
            Ok(Step::Started(session, is_as_wanted)) => {
                let doubt = Record::of(session.game()).doubts(session.game()).into_iter().next();
                self.replace_deal(*session);
                self.banners.fault = self.banners.fault.take().or(doubt);
                if !is_as_wanted {
                    self.banners.tell(self.words.get("found-no-deal"), self.now);
                }
                // The new deal took the place of any reload that was under way.
                if self.has_newer_files() {
                    self.reload_session();
                }
            }
            Ok(Step::Reloaded(session, outcome)) => self.take_reloaded(*session, outcome),
        }
    }

    /// Takes up the game that has just been put in `self.session`.
    pub(super) fn arrive(&mut self, news: News, request: Option<Request>) {
        (self.previous, self.opening.wanted, self.banners.fault) = (None, None, None);
        // These were about the game that has just left the table.
        self.dialog.take_if(|dialog| matches!(dialog, Dialog::Deal(_) | Dialog::Statistics(_)));
        self.settings.last_game.clone_from(&self.session.reference);
        self.settings.game_mut(self.session.plugin.id()).opened = jiff::Timestamp::now().as_millisecond();
        self.watch_folders();
        self.tell_of_pictures();
        self.begin(news.is_new_deal);
        if let Some((text, copy)) = news.old_save {
            self.banners.insist(say!(self.words, text, path = shown(&copy.unwrap_or_default())));
        }
        news.troubles.into_iter().for_each(|trouble| self.warn(Err(trouble)));
        // A game's first deal was picked in haste, and is not of the kind that the player asks for.
        let options = self.session.game().rules().options().clone();
        let is_unfit = news.is_new_deal && self.settings.deals != Deals::Any;
        let request = request.or(is_unfit.then_some(Request::Deal { options, number: None }));
        request.into_iter().for_each(|request| self.start(request));
    }

    pub(super) fn tell_of_missed_game(&mut self, missed: Option<Missed>) {
        match missed {
            Some(Missed::Gone(name)) if !name.is_empty() => {
                self.banners.insist(say!(self.words, "game-gone", name = pasyans_rules::printable(&name)));
            }
            Some(Missed::Broken(id, fault)) => {
                (self.opening.wanted, self.banners.fault) = (Some(id), Some(fault))
            }
            _ => {}
        }
        self.watch_folders();
    }

    /// Gives up the deal on the table for another of the same game.
    pub(super) fn replace_deal(&mut self, session: Session) {
        self.uncounted.extend(self.session.loss());
        let left = std::mem::replace(&mut self.session, session);
        let left = Left { session: left, was_over: self.standing.is_over() };
        let (plugin, options) = (&self.session.plugin, self.session.game().rules().options());
        remember_options(plugin, options, &mut self.settings.game_mut(plugin.id()).options);
        let is_fresh = self.session.game().moves().is_empty() && self.session.game().undone().is_empty();
        self.begin(is_fresh);
        if left.session.is_under_way() {
            self.previous = Some(left);
        }
        if self.previous.as_ref().is_some_and(|left| !left.was_over) {
            self.banners.offer(self.words.get("left-deal"), Command::BackToPrevious, self.now);
        }
    }
}
