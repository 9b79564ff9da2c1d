//! Everything that the window holds, and one frame of it.

use eframe::egui::{CentralPanel, Context, Ui, UiBuilder, ViewportCommand};
use pasyans_rules::{Fault, Game};

use super::advice::Advice;
use super::banners::Banners;
use super::board::Board;
use super::browser::Browser;
use super::clock::Clock;
use super::dialogs::Dialog;
use super::exchange::Exchange;
use super::help::Help;
use super::opening::{Left, Opening, Request};
use super::playing::Standing;
use super::sound::Speaker;
use super::stepper::Stepper;
use super::task::Task;
use super::words::Words;
use super::workshop::Workshop;
use super::{resuming, theme};
use crate::library::Library;
use crate::library::watcher::Watcher;
use crate::session::Session;
use crate::store::{self, Attempt, Home, Settings, SettingsFile, Slot, Statistics, Trouble};

/// What stands beside the table.
pub(super) enum Side {
    Nothing,
    Help(Help),
    Workshop(Box<Workshop>),
}

pub struct App {
    pub settings: Settings,
    pub board: Board,
    pub(super) context: Context,
    /// The time of this frame, in seconds.
    pub(super) now: f64,
    pub(super) words: Words,

    pub(super) home: Home,
    pub(super) library: Library,
    pub(super) watcher: Watcher,
    pub(super) settings_file: SettingsFile,
    pub(super) statistics: Statistics,
    /// Ended deals that the statistics have yet to take, as when the disk is full.
    pub(super) uncounted: Vec<Attempt>,
    pub(super) checking_statistics: Task<Option<Trouble>>,

    pub(super) session: Session,
    pub(super) slot: Slot,
    pub(super) previous: Option<Left>,
    pub(super) standing: Standing,
    pub(super) advice: Advice,
    pub(super) clock: Clock,
    pub(super) opening: Opening,
    pub(super) exchange: Exchange,

    pub(super) banners: Banners,
    pub(super) browser: Option<Browser>,
    pub(super) dialog: Option<Dialog>,
    pub(super) side: Side,
    pub(super) stepper: Stepper,
    pub(super) speaker: Speaker,
    title: String,
}

impl App {
    /// Fails only if no game at all can be played.
    pub fn new(
        context: &Context,
        home: Home,
        mut library: Library,
        wanted: Option<(String, Option<Request>)>,
    ) -> Result<App, Fault> {
        theme::install(context);
        let mut troubles = Vec::new();
        let is_first_start = !home.settings().exists();
        let (settings_file, mut settings) = SettingsFile::open(&home.settings(), &mut troubles);
        settings.russian_indices |= is_first_start && Words::new(&settings).language() == "ru";
        context.set_zoom_factor(f32::from(settings.zoom.clamp(50, 300)) / 100.0);
        let (id, request) = wanted.map_or((None, None), |(id, request)| (Some(id), request));
        if let (Some(id), Some(Request::Deal { options, .. })) = (&id, &request) {
            settings.game_mut(id).options.extend(options.clone());
        }
        let (opened, missed) = resuming::first_game(&mut library, &home, &settings, id)?;

        let statistics = Statistics::at(&home.statistics());
        let (to_check, to_wake) = (statistics.clone(), context.clone());
        let mut app = App {
            board: Board::default(),
            context: context.clone(),
            now: 0.0,
            words: Words::new(&settings),
            settings,
            home,
            library,
            watcher: Watcher::new(move || to_wake.request_repaint()),
            settings_file,
            statistics,
            uncounted: Vec::new(),
            checking_statistics: Task::spawn(context, move |_| to_check.load().1),
            session: opened.session,
            slot: opened.slot,
            previous: None,
            standing: Standing::default(),
            advice: Advice::default(),
            clock: Clock::default(),
            opening: Opening::default(),
            exchange: Exchange::default(),
            banners: Banners::default(),
            browser: None,
            dialog: None,
            side: Side::Nothing,
            stepper: Stepper::Closed,
            speaker: Speaker::default(),
            title: String::new(),
        };
        app.board.configure(&app.settings);
        app.arrive(opened.news, request);
        app.tell_of_missed_game(missed);
        troubles.into_iter().for_each(|trouble| app.warn(Err(trouble)));
        Ok(app)
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    /// The game that the table shows: the player's, or the copy on which a solution is shown.
    pub fn shown_game(&self) -> &Game {
        self.stepper.shown(&self.session)
    }

    /// Whether work on another thread has yet to show on the screen.
    pub fn is_busy(&self) -> bool {
        !self.watcher.is_ready()
            || self.checking_statistics.is_running()
            || self.standing.is_busy()
            || self.advice.is_busy()
            || self.opening.is_busy()
            || self.exchange.is_busy()
            || matches!(&self.side, Side::Workshop(workshop) if workshop.is_busy())
    }

    pub fn show(&mut self, ui: &mut Ui) {
        self.now = ui.input(|input| input.time);
        self.follow_settings();
        self.run_clock(ui);
        self.collect_finished_work();
        self.obey_shortcuts(ui);

        self.show_toolbar(ui);
        if self.browser.is_some() {
            let area = ui.available_rect_before_wrap();
            ui.painter().rect_filled(area, 0.0, ui.visuals().panel_fill);
            self.show_browser(&mut ui.new_child(UiBuilder::new().max_rect(self.banners.above(area, false))));
            self.show_banners(area, false);
        } else {
            self.show_status(ui);
            self.show_stepper(ui);
            self.show_help(ui);
            self.show_workshop(ui);
            let area = CentralPanel::no_frame().show(ui, |ui| self.show_table(ui)).inner;
            self.show_banners(area, true);
        }
        self.show_dialog(ui);

        let stored = self.settings_file.store(&self.settings);
        self.warn(stored);
        self.warn(store::flush_failure().map_or(Ok(()), Err));
        self.name_window();
    }

    /// Saves what changes without a move being made.
    pub fn put_away(&mut self) {
        self.flush_editor();
        self.save();
        self.context.input(|input| {
            self.settings.maximized = input.viewport().maximized.unwrap_or(false);
            if !self.settings.maximized && input.viewport().fullscreen != Some(true) {
                let size = input.content_rect().size() * input.pixels_per_point;
                let size = size / input.viewport().native_pixels_per_point.unwrap_or(1.0);
                self.settings.window = [size.x, size.y].map(|side| side.round() as u32);
            }
        });
        let _ = self.settings_file.store(&self.settings);
        store::wait_until_flushed();
    }

    fn follow_settings(&mut self) {
        if !self.words.suit(&self.settings) {
            self.words = Words::new(&self.settings);
        }
        theme::choose(&self.context, self.settings.theme);
        self.board.configure(&self.settings);
        self.settings.zoom = (self.context.zoom_factor() * 100.0).round() as u16;
    }

    fn collect_finished_work(&mut self) {
        if let Some(Some(trouble)) = self.checking_statistics.take() {
            self.warn(Err(trouble));
        }
        if self.opening.fetching().is_none() && self.watcher.take_change() {
            self.reload();
        }
        self.finish_opening();
        // A game that failed to open is waited for only while its fault is shown.
        if self.banners.fault.is_none() && !self.opening.is_busy() {
            self.opening.wanted = None;
        }
        self.finish_exchange();
        self.standing.collect();
        self.collect_advice();
    }

    fn name_window(&mut self) {
        let title = format!("{} — Pasyans", self.session.plugin.name().get(self.words.language()));
        if title != self.title {
            self.context.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}
