//! The games to choose from, and their pictures.

use std::cmp::Reverse;

use super::shared::Shared;
use crate::cue::Cue;
use crate::jobs::Task;
use crate::jobs::browsing::{DrawThumbnail, ListGames, ListedGame, fold};
use crate::platform::Origin;
use crate::settings::Settings;

const RECENT: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Shelf {
    #[default]
    All,
    Favourites,
    Recent,
    Yours,
    /// The games of a family, or those of none.
    Family(Option<String>),
}

/// The last list stays while the next is read, so that the browser never flickers.
#[derive(Default)]
pub struct Catalogue {
    /// Sorted by name.
    pub games: Vec<ListedGame>,
    listing: Task<ListGames>,
    drawing: Option<(String, Task<DrawThumbnail>)>,
}

impl Catalogue {
    /// Whether `games` may be out of date.
    pub fn is_listing(&self) -> bool {
        self.listing.is_running()
    }

    /// Thumbnails are drawn one at a time.
    pub fn is_drawing(&self) -> bool {
        self.drawing.is_some()
    }

    /// A search looks through every game, whatever the shelf, and puts first those whose name begins so.
    pub fn matching(&self, search: &str, shelf: &Shelf, settings: &Settings) -> Vec<&ListedGame> {
        let search = fold(search.trim());
        let opened = |game: &ListedGame| settings.games.get(&game.id).map_or(0, |known| known.opened);
        let is_wanted = |game: &&ListedGame| match shelf {
            _ if !search.is_empty() => search.split_whitespace().all(|word| game.names.contains(word)),
            Shelf::All => true,
            Shelf::Favourites => settings.is_favourite(&game.id),
            Shelf::Recent => opened(game) > 0,
            Shelf::Yours => game.origin != Origin::Bundled,
            Shelf::Family(family) => game.family == *family,
        };
        let mut matching: Vec<&ListedGame> = self.games.iter().filter(is_wanted).collect();
        if !search.is_empty() {
            matching.sort_by_cached_key(|game| {
                let name = fold(&game.name);
                (!name.starts_with(&search), !name.contains(&search))
            });
        } else if *shelf == Shelf::Recent {
            matching.sort_by_key(|game| Reverse(opened(game)));
            matching.truncate(RECENT);
        } else {
            matching.sort_by_key(|game| !settings.is_favourite(&game.id));
        }
        matching
    }

    pub(crate) fn refresh(&mut self, shared: &mut Shared) {
        let language = shared.words.language().to_owned();
        (self.listing, self.drawing) = (Task::start(&*shared.runner, ListGames { language }), None);
        shared.cues.push(Cue::GamesChanged);
    }

    pub(crate) fn draw(&mut self, game: String, size: [u32; 2], shared: &Shared) {
        if !self.is_drawing() {
            let work = DrawThumbnail { game: game.clone(), settings: shared.settings.clone(), size };
            self.drawing = Some((game, Task::start(&*shared.runner, work)));
        }
    }

    pub(crate) fn collect(&mut self, shared: &mut Shared) {
        if let Some(listed) = self.listing.take()
            && let Some(games) = shared.unless_faulty(listed)
        {
            self.games = games;
        }
        if let Some((_, task)) = &mut self.drawing
            && let Some(drawn) = task.take()
            && let Some((game, _)) = self.drawing.take()
        {
            let picture = shared.unless_faulty(drawn).flatten();
            shared.cues.push(Cue::Thumbnail { game, picture });
        }
    }
}
