//! Small pictures of each game as it was left, which are asked for as they scroll into view.

use std::collections::HashMap;

use egui::{Context, TextureHandle};
use pasyans_app::{Action, ListedGame, Make, Thumbnail};

use crate::context::ViewContext;
use crate::textures::upload;

/// Pictures that have scrolled away are dropped once there are this many.
const MOST_KEPT: usize = 200;

pub(crate) enum Drawn {
    Picture(TextureHandle),
    Broken,
}

#[derive(Default)]
pub(crate) struct Thumbnails(HashMap<String, Drawn>);

impl Thumbnails {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn insert(&mut self, egui: &Context, game: String, picture: Option<Thumbnail>) {
        if self.0.len() > MOST_KEPT {
            self.clear();
        }
        let drawn = match picture {
            Some(Thumbnail { size, pixels }) => Drawn::Picture(upload(egui, size, &pixels.0)),
            None => Drawn::Broken,
        };
        self.0.insert(game, drawn);
    }

    /// `None` until it is ready. A compiled game has none, since merely browsing should not start wasmtime.
    pub fn get(&self, game: &ListedGame, size: [u32; 2], cx: &ViewContext) -> Option<&Drawn> {
        match (game.make, self.0.get(&game.id)) {
            (Make::Broken, _) => Some(&Drawn::Broken),
            (Make::Scripted, None) if !cx.state.catalogue.is_drawing() => {
                cx.send(Action::WantThumbnail { game: game.id.clone(), size });
                None
            }
            (_, drawn) => drawn,
        }
    }
}
