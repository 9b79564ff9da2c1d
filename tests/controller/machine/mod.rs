//! A platform in memory. It outlasts the controllers that are opened on it, as a real machine outlasts its windows.

mod desk;
mod disk;
mod queue;
mod shelf;

use std::sync::Arc;

use pasyans_app::platform::{Services, Stage, Storage};
use pasyans_app::settings::Settings;
use pasyans_app::store::{Attempt, Deals, Save};
use pasyans_rules::Move;

use self::desk::Desk;
use self::disk::Disk;
pub use self::queue::Queue;
use self::shelf::Shelf;
use crate::games;

#[derive(Clone)]
pub struct Machine {
    pub disk: Arc<Disk>,
    pub shelf: Arc<Shelf>,
    pub desk: Arc<Desk>,
}

impl Machine {
    pub fn new() -> Machine {
        Machine {
            disk: Arc::default(),
            shelf: Arc::default(),
            desk: Arc::default(),
        }
        .with(games::plainly)
    }

    pub fn with(self, change: impl FnOnce(&mut Settings)) -> Machine {
        games::change_settings(&self.storage(), change);
        self
    }

    pub fn services(&self) -> Services {
        Services {
            storage: self.storage(),
            plugins: self.shelf.clone(),
            workbench: self.shelf.clone(),
            documents: self.desk.clone(),
            gallery: self.desk.clone(),
            system: self.desk.clone(),
        }
    }

    fn storage(&self) -> Arc<dyn Storage> {
        self.disk.clone()
    }

    pub fn attempts(&self) -> Vec<Attempt> {
        Deals::stored(&*self.disk).outcomes().0
    }

    /// Each with its game, the latest first.
    pub fn under_way(&self) -> Vec<(String, Save)> {
        let deals = Deals::stored(&*self.disk);
        let names = deals.latest_first(Stage::UnderWay, |_| true).into_iter();
        names
            .map(|name| (name.game.clone(), deals.read(&name).unwrap()))
            .collect()
    }

    /// The path of the deal that a game opens on.
    pub fn save_file(&self, game: &str) -> String {
        games::save_key(&*self.disk, game).unwrap().file_name()
    }

    pub fn leave_short_of_win(&self, id: &str, left: usize) -> Vec<Move> {
        games::leave_short_of_win(&self.storage(), &*self.desk, id, left)
    }
}
