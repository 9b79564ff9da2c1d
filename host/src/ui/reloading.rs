//! Following a change to the plugin folders while the window is open.

use std::path::PathBuf;
use std::sync::Arc;

use pasyans_rules::PlayError;

use super::App;
use super::opening::Step;
use super::words::say;
use crate::library::is_bundled;
use crate::session::{Reloaded, Session};
use crate::table::check_pictures;

impl App {
    /// Reads the plugin folders again, and follows any change to the game on the table.
    pub(super) fn reload(&mut self) {
        self.library = self.library.rescanned();
        if let Some(browser) = &mut self.browser {
            browser.forget_games();
        }
        self.follow_edited_files();
        match self.opening.wanted.clone() {
            Some(id) if self.library.entry(&id).is_some() && !self.has_newer_files() => {
                let browser = self.browser.take();
                self.go_to(&id, None);
                self.browser = browser;
            }
            _ => self.reload_session(),
        }
    }

    /// Whether the game on the table has been edited since it was loaded.
    pub(super) fn has_newer_files(&self) -> bool {
        let loaded = &self.session.plugin;
        self.library.plugin(loaded.id()).is_ok_and(|plugin| plugin.folders() != loaded.folders())
    }

    pub(super) fn reload_session(&mut self) {
        self.opening.wanted = None;
        // A slow reload of files that have changed again must not arrive after this one.
        if self.opening.is_reloading {
            self.opening.cancel();
        }
        let old = Arc::clone(&self.session.plugin);
        if self.library.entry(old.id()).is_none() {
            let name = old.name().get(self.words.language());
            return self.banners.tell(say!(self.words, "game-gone", name = name), self.now);
        }
        match self.library.plugin(old.id()) {
            Err(fault) => self.banners.fault = Some(fault),
            Ok(plugin) if plugin.folders() == old.folders() => self.tell_of_pictures(),
            Ok(plugin) => {
                let mut session = self.session.clone();
                self.work("loading", move |_| {
                    let rules = plugin.rules(&plugin.nearest_options(session.game().rules().options()))?;
                    let outcome = session.reload(plugin, rules)?;
                    Ok(Step::Reloaded(Box::new(session), outcome))
                });
                self.opening.is_reloading = true;
            }
        }
    }

    pub(super) fn take_reloaded(&mut self, mut session: Session, outcome: Reloaded) {
        let is_edit = session.game().rules().fingerprint() != self.session.game().rules().fingerprint();
        let is_same_table = outcome != Reloaded::DealtAfresh
            && session.game().rules().layout().pack() == self.session.game().rules().layout().pack();
        (session.seconds, session.assisted) = (self.session.seconds, self.session.assisted);
        (self.session, self.previous, self.banners.fault) = (session, None, None);
        self.tell_of_pictures();
        if !is_same_table {
            self.board.begin(false);
        }
        self.watch_folders();
        self.advice.forget();
        self.position_changed();
        match outcome {
            Reloaded::Whole if !is_edit => {}
            Reloaded::Whole => self.banners.tell(self.words.get("reloaded"), self.now),
            Reloaded::DealtAfresh => self.banners.tell(self.words.get("reloaded-afresh"), self.now),
            Reloaded::Stopped { number, text, why } => {
                let why = match why {
                    PlayError::Refused(refusal) => self.words.refusal(&refusal, self.session.game(), None),
                    other => other.to_string(),
                };
                let why = why.trim_end_matches('.');
                let text = say!(self.words, "reloaded-stopped", number = number, r#move = text, why = why);
                self.banners.tell(text, f64::INFINITY);
            }
        }
    }

    /// Shows the fault of a picture that cannot be drawn, in place of any other. The game plays without it.
    pub(super) fn tell_of_pictures(&mut self) {
        self.banners.fault = check_pictures(&self.session.plugin).err();
    }

    pub(super) fn watch_folders(&mut self) {
        // A folder must exist to be watched. If it cannot be made, nothing can be put in it either.
        let _ = std::fs::create_dir_all(self.library.installed());
        let outside = self.library.outside().cloned();
        let on_disk = self.session.plugin.folders().iter().filter(|folder| !is_bundled(folder));
        let ancestors = on_disk.map(|folder| PathBuf::from(folder.origin()));
        let ancestors = ancestors.filter(|path| !path.starts_with(self.library.installed()));
        self.watcher.watch(
            [self.library.installed().to_owned()].into_iter().chain(outside).chain(ancestors).collect(),
        );
    }
}
