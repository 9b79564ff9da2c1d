//! The commands for plugin authors: `new`, `export` and `install`.

use std::io::{IsTerminal, Write};
use std::path::PathBuf;

use clap::Args;

use super::context::Context;
use super::failure::{Failure, say, say_fault};
use super::games::open_game;
use crate::library::{archive, scaffold};
use pasyans_app::bundled::is_bundled_id;
use pasyans_app::platform::ARCHIVE_EXTENSION;
use pasyans_app::words::shown;

#[derive(Args)]
pub(super) struct New {
    /// The new game's id, which is also its folder's name; or its title, from which an id is made
    name: String,
    /// Start from a copy of this game [default: a small game like Klondike]
    #[arg(long, value_name = "GAME")]
    from: Option<String>,
    /// Where to make the folder [default: among your plugins]
    #[arg(long)]
    dir: Option<PathBuf>,
    /// Write the hooks in Rust, to be compiled to WebAssembly
    #[arg(long, conflicts_with = "from")]
    wasm: bool,
}

impl New {
    pub fn run(self, Context { library, out, .. }: &mut Context) -> Result<(), Failure> {
        let from = self
            .from
            .map(|game| open_game(&game, library))
            .transpose()?;
        let parent = self.dir.as_deref().unwrap_or(library.installed());
        let path = if self.wasm {
            scaffold::create_crate(parent, &self.name)?
        } else {
            scaffold::create(parent, &self.name, from.as_deref())?
        };
        if from.is_some() {
            // What the model extends may be missing there, or be another game.
            let id = library.add_folder(&path);
            if let Err(fault) = library.plugin(&id) {
                let _ = std::fs::remove_dir_all(&path);
                return Err(Failure::Input(format!(
                    "the copy would not load there, so none was made: {fault}"
                )));
            }
        }
        if self.dir.is_none() {
            note_override(&pasyans_app::naming::id_for(&self.name));
        }
        if self.wasm {
            say(&format!(
                "note: the game plays once its rules are built: pasyans build \"{}\"",
                shown(&path)
            ));
            if let Err(advice) = super::build::check_tools(&path) {
                say(&format!("note: {advice}"));
            }
        } else if std::io::stderr().is_terminal() {
            say(&format!(
                "note: open it with `pasyans play \"{}\"`, and press F4 to edit it",
                shown(&path)
            ));
        }
        Ok(writeln!(out, "{}", shown(&path))?)
    }
}

fn note_override(id: &str) {
    if is_bundled_id(id) {
        say(&format!(
            "note: `{id}` now overrides the bundled game, until its folder is removed"
        ));
    }
}

#[derive(Args)]
pub(super) struct Export {
    /// A game's id, or the path of a plugin folder
    game: String,
    /// The file to write [default: GAME.pasyans]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

impl Export {
    pub fn run(self, Context { library, out, .. }: &mut Context) -> Result<(), Failure> {
        let plugin = open_game(&self.game, library)?;
        let file = self
            .out
            .unwrap_or_else(|| format!("{}.{}", plugin.id(), ARCHIVE_EXTENSION).into());
        archive::export(&plugin, &file)?;
        Ok(writeln!(out, "{}", shown(&file))?)
    }
}

#[derive(Args)]
pub(super) struct Install {
    /// A file made by `export`, a zip archive of a plugin folder, or the folder itself
    file: PathBuf,
}

impl Install {
    pub fn run(self, Context { home, library, out }: &mut Context) -> Result<(), Failure> {
        for installed in archive::install(&self.file, library, &home.replaced_plugins())? {
            if let Some(warning) = &installed.warning {
                say_fault("warning", warning);
            }
            if let Some(aside) = &installed.replaced {
                say(&format!(
                    "note: the `{}` that you had is now in {}",
                    installed.id,
                    shown(aside)
                ));
            }
            note_override(&installed.id);
            writeln!(out, "{}", shown(&installed.path))?;
        }
        Ok(())
    }
}
