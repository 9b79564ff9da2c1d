//! The game that came in a link. It stands beside the player's games, and replaces none of them.

use std::sync::{Arc, Mutex, PoisonError};

use pasyans_rules::{Fault, Folder, Plugin, Record};

use crate::link::{self, Link};
use crate::naming::GUEST;
use crate::platform::{Entry, Key, Plugins, Storage, Trouble};

/// The platform's games, and one more. Only the last such link is stored.
pub(crate) struct WithGuest {
    residents: Arc<dyn Plugins>,
    storage: Arc<dyn Storage>,
    guest: Mutex<Option<Arc<Plugin>>>,
}

impl WithGuest {
    pub fn new(residents: Arc<dyn Plugins>, storage: Arc<dyn Storage>) -> WithGuest {
        WithGuest { residents, storage, guest: Mutex::default() }
    }

    pub fn admit(&self, plugin: Arc<Plugin>, link: &str) -> Result<(), Trouble> {
        *self.guest.lock().unwrap_or_else(PoisonError::into_inner) = Some(plugin);
        let _lock = self.storage.lock(&Key::Guest)?;
        self.storage.write(&Key::Guest, link)
    }

    fn guest(&self, id: &str) -> Option<Arc<Plugin>> {
        let mut guest = self.guest.lock().unwrap_or_else(PoisonError::into_inner);
        if guest.is_none() && id.ends_with(GUEST) {
            let text = String::from_utf8(self.storage.read(&Key::Guest, link::MOST_BYTES).ok()??).ok()?;
            *guest = Link::read(&text).ok()?.plugin().ok()?;
        }
        guest.clone().filter(|guest| guest.id() == id)
    }
}

impl Plugins for WithGuest {
    fn ids(&self) -> Vec<String> {
        self.residents.ids()
    }

    fn entry(&self, id: &str) -> Option<Entry> {
        match self.guest(id) {
            Some(_) => Some(Entry { id: id.to_owned(), reference: id.to_owned(), folder: None }),
            None => self.residents.entry(id),
        }
    }

    fn plugin(&self, id: &str) -> Result<Arc<Plugin>, Fault> {
        self.guest(id).map_or_else(|| self.residents.plugin(id), Ok)
    }

    fn find(&self, reference: &str) -> Option<String> {
        self.guest(reference).map(|guest| guest.id().to_owned()).or_else(|| self.residents.find(reference))
    }

    fn plugin_of(&self, record: &Record) -> Result<Arc<Plugin>, Fault> {
        record.game().and_then(|id| self.guest(id)).map_or_else(|| self.residents.plugin_of(record), Ok)
    }

    fn rescan(&self) {
        self.residents.rescan();
    }

    fn watch(&self, on_table: &[Arc<Folder>]) {
        let is_guest = on_table.last().is_some_and(|folder| folder.id().ends_with(GUEST));
        self.residents.watch(if is_guest { &[] } else { on_table });
    }

    fn take_change(&self) -> bool {
        self.residents.take_change()
    }

    fn is_watching(&self) -> bool {
        self.residents.is_watching()
    }
}
