//! Small pictures of each game as it was left, drawn in the background as they scroll into view.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use eframe::egui::{Context, TextureHandle, TextureId};
use pasyans_rules::{Fault, Game, Options, Plugin, Start};
use resvg::tiny_skia::Pixmap;

use super::board::upload;
use super::task::Task;
use crate::session::next_options;
use crate::store::Slot;
use crate::table::{Look, render};

/// Pictures that have scrolled away are dropped once there are this many.
const MOST_KEPT: usize = 200;

#[derive(Default)]
pub(super) struct Thumbnails {
    drawn: HashMap<String, Result<TextureHandle, Fault>>,
    drawing: Task<(String, Result<Pixmap, Fault>)>,
}

impl Thumbnails {
    /// The picture if it is ready, or the fault that the game's script has. A compiled game has none, since
    /// merely browsing should not start wasmtime.
    pub fn get(
        &mut self,
        context: &Context,
        plugin: &Arc<Plugin>,
        saves: &Path,
        look: Look,
        size: [u32; 2],
    ) -> Option<Result<TextureId, &Fault>> {
        if let Some((id, pixels)) = self.drawing.take() {
            if self.drawn.len() > MOST_KEPT {
                self.drawn.clear();
            }
            self.drawn.insert(id, pixels.map(|pixels| upload(context, &pixels)));
            context.request_repaint();
        }
        if !self.drawn.contains_key(plugin.id()) && !self.drawing.is_running() && !plugin.is_compiled() {
            let (plugin, saves) = (Arc::clone(plugin), saves.to_owned());
            self.drawing = Task::spawn(context, move |_| {
                (
                    plugin.id().to_owned(),
                    as_left(&plugin, &saves).map(|game| render(&plugin, &game, &look, size)),
                )
            });
        }
        self.drawn.get(plugin.id()).map(|drawn| drawn.as_ref().map(TextureHandle::id))
    }
}

fn as_left(plugin: &Plugin, saves: &Path) -> Result<Game, Fault> {
    let save = Slot::peek(saves, plugin.id()).filter(|save| !save.saved.won);
    let left = save.and_then(|save| save.record.replay(plugin).ok());
    let first = next_options(plugin, &Options::new(), &Options::new());
    left.map_or_else(|| Game::new(plugin.rules(&first)?, Start::Deal(1)), Ok)
}
