//! The desktop's artwork: the player's files, and the courts that are built in.

use pasyans_app::bytes::Bytes;
use pasyans_app::platform::{Brought, Errand, Gallery};
use pasyans_art::bundled_courts;
use pasyans_pictures::ArtName;
use rfd::FileDialog;

use crate::home::Home;

fn listed(names: Vec<ArtName>) -> Brought {
    Brought::Names(names.iter().map(ArtName::to_string).collect())
}

impl Gallery for Home {
    fn run(&self, errand: Errand) -> Brought {
        match errand {
            Errand::List => listed(self.art_names()),
            Errand::Read(name) => {
                let archive = match ArtName::read(&name) {
                    Some(name) => self.read_art(&name),
                    None => bundled_courts(&name).map(|courts| courts.to_zip()),
                };
                archive.map_or(Brought::Nothing, |bytes| Brought::Archive(Bytes(bytes)))
            }
            Errand::Add(part) => match FileDialog::new().pick_file() {
                Some(path) => self
                    .add_art(part, &path)
                    .map_or_else(Brought::Refused, listed),
                None => Brought::Nothing,
            },
            Errand::Remove(name) => match ArtName::read(&name).map(|name| self.remove_art(&name)) {
                Some(Err(refusal)) => Brought::Refused(refusal),
                _ => Brought::Nothing,
            },
        }
    }
}
