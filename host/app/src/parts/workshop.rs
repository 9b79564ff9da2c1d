//! Writing a game while it is played: its files, its check and its win rate.

use std::sync::Arc;

use pasyans_rules::solve::Tally;
use pasyans_rules::{Plugin, Rules};

use super::editor::Editor;
use super::shared::Shared;
use crate::action::{Overlays, Tab};
use crate::check::{Report, as_test};
use crate::jobs::Task;
use crate::jobs::testing::{CheckPlugin, Counted, PlayDeals, SolveDeals};
use crate::platform::Entry;
use crate::play_rates::PlayRate;
use crate::say;
use crate::session::Session;
use crate::view_event::ViewEvent;

/// The solver's win rate is measured on deals 1 to this, and that of fair play on fewer.
const DEALS: u64 = 200;
const PLAYED_DEALS: u64 = 100;

#[derive(Default)]
pub struct Workshop {
    pub tab: Tab,
    pub overlays: Overlays,
    /// `None` while there is no game to edit.
    pub editor: Option<Editor>,
    checking: Checking,
    win_rate: WinRate,
}

impl Workshop {
    /// `None` until the check has ended.
    pub fn report(&self) -> Option<&Report> {
        self.checking.report.as_ref()
    }

    /// The verdicts so far on the rules in play.
    pub fn tally(&self) -> Tally {
        self.win_rate.so_far.0
    }

    /// How fair play has done so far under them.
    pub fn play_rate(&self) -> PlayRate {
        self.win_rate.played
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.save_due().is_some() || self.checking.task.is_running()
    }

    /// When what was typed will be saved.
    pub fn save_due(&self) -> Option<f64> {
        self.editor.as_ref()?.due()
    }

    pub(crate) fn save(&mut self, shared: &mut Shared) {
        if let Some(editor) = &mut self.editor {
            editor.save(shared);
        }
    }

    /// Keeps up with the game on the table, and with the one whose files are `edited`.
    pub(crate) fn follow(
        &mut self,
        session: &Session,
        edited: Option<&Entry>,
        shared: &mut Shared,
    ) {
        if self.save_due().is_some_and(|due| due <= shared.now) {
            self.save(shared);
        }
        self.win_rate.follow(session, shared);
        match (self.tab, edited) {
            (Tab::Files, Some(game)) => self.follow_files(game, shared),
            (Tab::Check, _) => self.checking.follow(&session.plugin, shared),
            _ => {}
        }
    }

    pub(crate) fn collect(&mut self, shared: &mut Shared) {
        if let Some(checked) = self.checking.task.take() {
            self.checking.report = Some(checked.unwrap_or_else(|fault| Report {
                failures: vec![fault.into()],
                ..Report::default()
            }));
        }
        self.win_rate.collect(shared);
    }

    fn follow_files(&mut self, game: &Entry, shared: &mut Shared) {
        let fault = shared
            .messages
            .fault
            .clone()
            .filter(|fault| fault.line().is_some());
        let first_file = fault
            .as_ref()
            .and_then(|fault| game.file_at_fault(fault))
            .unwrap_or(Plugin::SCRIPT);
        match &mut self.editor {
            Some(editor) if editor.game == game.id => editor.refresh(game, shared),
            Some(editor) => editor.switch_to(game, first_file, shared),
            None => self.editor = Some(Editor::open(game, first_file, shared)),
        }
    }
}

/// Makes a game from the one on the table, and returns its id.
pub(crate) fn make_game(name: &str, session: &Session, shared: &mut Shared) -> Option<String> {
    let name = name.trim().to_lowercase().replace(' ', "-");
    let id = shared.unless_faulty(shared.services.workbench.create(&name, &session.plugin))?;
    shared.view_events.push(ViewEvent::GameMade);
    Some(id)
}

pub(crate) fn remove(session: &Session, shared: &mut Shared) {
    if let Some(path) = shared.unless_faulty(shared.services.workbench.remove(session.plugin.id()))
    {
        shared.report(say!(
            shared.words,
            "removed",
            name = session.plugin.id(),
            path = path
        ));
    }
}

pub(crate) fn save_as_test(session: &Session, shared: &mut Shared) {
    let added = as_test(session.game()).and_then(|test| {
        shared
            .services
            .workbench
            .add_test(session.plugin.id(), &test)
    });
    if let Some(path) = shared.unless_faulty(added) {
        shared.tell(say!(shared.words, "wrote-file", path = path));
    }
}

/// The check runs again by itself whenever the plugin changes while its tab is open.
#[derive(Default)]
struct Checking {
    made_for: Option<Arc<Plugin>>,
    task: Task<CheckPlugin>,
    report: Option<Report>,
}

impl Checking {
    fn follow(&mut self, plugin: &Arc<Plugin>, shared: &Shared) {
        if !self
            .made_for
            .as_ref()
            .is_some_and(|checked| Arc::ptr_eq(checked, plugin))
        {
            let task = Task::start(&*shared.runner, CheckPlugin(Arc::clone(plugin)));
            *self = Checking {
                made_for: Some(Arc::clone(plugin)),
                task,
                report: None,
            };
        }
    }
}

/// Measured afresh whenever the rules change.
#[derive(Default)]
struct WinRate {
    made_for: Option<(Arc<Plugin>, Arc<Rules>)>,
    task: Task<SolveDeals>,
    so_far: Counted,
    playing: Task<PlayDeals>,
    played: PlayRate,
    /// Whether that play goes by what the window has learned.
    is_taught: bool,
}

impl WinRate {
    fn follow(&mut self, session: &Session, shared: &Shared) {
        let rules = session.game().rules();
        if !self
            .made_for
            .as_ref()
            .is_some_and(|(_, measured)| Arc::ptr_eq(measured, rules))
        {
            *self = WinRate {
                made_for: Some((Arc::clone(&session.plugin), Arc::clone(rules))),
                is_taught: shared.notebook.is_some(),
                ..WinRate::default()
            };
            self.go_on(shared);
            self.play_on(shared);
        } else if !self.is_taught && shared.notebook.is_some() {
            (self.is_taught, self.played) = (true, PlayRate::default());
            self.play_on(shared);
        }
    }

    fn collect(&mut self, shared: &mut Shared) {
        if let Some(solved) = self.task.take()
            && let Some(so_far) = shared.unless_faulty(solved)
        {
            self.so_far = so_far;
            self.go_on(shared);
        }
        if let Some(played) = self.playing.take()
            && let Some(played) = shared.unless_faulty(played)
        {
            self.played = played;
            self.play_on(shared);
        }
    }

    fn play_on(&mut self, shared: &Shared) {
        if let Some((plugin, rules)) = &self.made_for
            && self.played.deals < PLAYED_DEALS
        {
            let plugin = Arc::clone(plugin);
            let options = rules.options().clone();
            let work = PlayDeals {
                plugin,
                options,
                notebook: shared.notebook.clone(),
                so_far: self.played,
                last_deal: PLAYED_DEALS,
            };
            self.playing = Task::start(&*shared.runner, work);
        }
    }

    fn go_on(&mut self, shared: &Shared) {
        let deals = self.so_far.0.total() + 1..=DEALS;
        if let Some((plugin, rules)) = &self.made_for
            && !deals.is_empty()
        {
            let work = SolveDeals {
                plugin: Arc::clone(plugin),
                options: rules.options().clone(),
                deals,
                so_far: self.so_far,
            };
            self.task = Task::start(&*shared.runner, work);
        }
    }
}
