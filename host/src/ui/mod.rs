//! The window. It sends moves and draws positions; what is legal is for the rules to say.

mod advice;
mod app;
mod banners;
pub mod board;
mod browser;
mod chrome;
mod clock;
mod commands;
mod desktop;
mod dialogs;
mod ending;
mod exchange;
mod help;
mod opening;
mod playing;
mod reloading;
mod resuming;
mod sound;
mod stepper;
mod task;
mod theme;
mod thumbnails;
mod words;
mod workshop;

use std::path::PathBuf;

use eframe::egui::{self, IconData, ViewportBuilder};

pub use self::app::App;
pub use self::opening::Request;
use crate::library::Library;
use crate::store::{Home, SettingsFile};
use crate::system_libraries;
use crate::table::rasterise_svg;

/// The least that the window can be made, in points.
const SMALLEST: [f32; 2] = [800.0, 600.0];
const ICON_SIDE: u32 = 128;

/// What the window opens on.
pub enum Launch {
    AsLeft,
    /// A game's id, with what to do in it.
    Game(String, Option<Request>),
    /// A file, as if it had been chosen in the window.
    File(PathBuf),
}

/// Shows the window until it is closed.
pub fn run(home: Home, library: Library, launch: Launch) -> Result<(), String> {
    let _loaded = cfg!(all(unix, not(target_os = "macos"))).then(load_display_libraries).transpose()?;
    let context = egui::Context::default();
    let _following = desktop::follow_colours(&context);
    let settings = SettingsFile::peek(&home.settings()).unwrap_or_default();
    let icon = rasterise_svg(&crate::art::icon(), [ICON_SIDE; 2]).take_demultiplied();
    let viewport = ViewportBuilder::default()
        .with_app_id("pasyans")
        .with_title("Pasyans")
        .with_icon(IconData { rgba: icon, width: ICON_SIDE, height: ICON_SIDE })
        .with_inner_size(settings.window.map(|side| side.clamp(100, 10_000) as f32))
        .with_min_inner_size(SMALLEST)
        .with_maximized(settings.maximized);
    let options = eframe::NativeOptions { viewport, ..eframe::NativeOptions::default() };
    let mut has_opened = false;
    // This is the first to write anything, and it runs only once the window is there.
    let create: eframe::AppCreator = Box::new(|window| {
        let (game, file) = match launch {
            Launch::AsLeft => (None, None),
            Launch::Game(id, request) => (Some((id, request)), None),
            Launch::File(path) => (None, Some(path)),
        };
        let mut app = App::new(&window.egui_ctx, home, library, game).map_err(|fault| fault.to_string())?;
        app.exchange.wanted = file;
        desktop::close_own_console();
        has_opened = true;
        Ok(Box::new(app))
    });
    eframe::run_native_ext("Pasyans", options, Some(context), create).map_err(|error| match error {
        eframe::Error::AppCreation(fault) => fault.to_string(),
        error if has_opened => format!("the window has lost its display: {error}"),
        error => format!("cannot open the window on this display: {error}"),
    })
}

/// Wayland comes first, as it does for eframe.
fn load_display_libraries() -> Result<Vec<libloading::Library>, String> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET") {
        system_libraries::load(system_libraries::WAYLAND)
    } else if is_set("DISPLAY") {
        system_libraries::load(system_libraries::X11)
    } else {
        Err("there is no display to open the window on".to_owned())
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.put_away();
    }
}
