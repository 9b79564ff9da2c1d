//! The Pasyans engine: a plugin folder goes in, legal moves come out.
//!
//! A [`Folder`] of files is read as a [`Plugin`]. With a choice of [`Options`] that compiles to
//! [`Rules`], and a [`Game`] is a [`Start`] plus the moves made under them.
//!
//! ```
//! use pasyans_rules::{Folder, Game, Plugin, Start};
//!
//! let manifest = "piles.stock = { at = [0, 0], draws_to = 'waste' }
//!                 piles.waste = { at = [1, 0] }
//!                 piles.foundation = { at = [2, 0], goal = true }";
//! let script = "fn foundation_starts(card) { true }";
//! let folder = Folder::new("tiny", "tiny").with("game.toml", manifest).with("rules.rhai", script);
//! let plugin = Plugin::load(folder, &|_, _| Err("no other games".into()))?;
//!
//! let mut game = Game::new(plugin.rules(&plugin.default_options())?, Start::Deal(1))?;
//! game.play_text("stock")?;
//! game.play_text("waste>foundation")?;
//! assert_eq!(game.moves().len(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Every item in this documentation keeps working in later releases. What is public but hidden from it, such as
//! the module `host`, serves the `pasyans` program alone, and may change in any release.

// So that the unit tests can share the helpers of the others.
#[cfg(test)]
extern crate self as pasyans_rules;

mod aid;
mod coach;
mod goals;
#[doc(hidden)]
pub mod host;
mod import;
mod input;
mod limits;
mod manifest;
mod migration;
mod notebook;
mod pack;
mod play;
mod plugin;
mod rules_checksum;
mod script;
mod sentence;
mod sheet;
pub mod solve;
mod table;

pub use input::{Fault, Folder, Source, Text};
pub use manifest::{GameOption, Group, Layout, OptionValue, Options, Pile};
pub use pasyans_sdk::{Card, Color, Move, PileId, Rank, Suit};
pub use play::{Game, MAX_DEAL, PlayError, Record, Refusal, Rules, Start, Status};
pub use plugin::{FindParent, Plugin};
pub use table::{Placed, Position};
