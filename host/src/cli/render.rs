//! `render`.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;

use super::context::Context;
use super::failure::Failure;
use super::games::Subject;
use crate::paths::unwritable;
use pasyans_art::{Look, check_pictures, render, still_scene};
use pasyans_rules::Game;
use serde_json::{Map, Value, json};

const SIDES: std::ops::RangeInclusive<u32> = 100..=8000;

#[derive(Args)]
pub(super) struct Render {
    #[command(flatten)]
    subject: Subject,
    /// The PNG file to write
    #[arg(long, value_name = "FILE.png", required_unless_present = "json")]
    out: Option<PathBuf>,
    /// Print where the open cards lie
    #[arg(long)]
    json: bool,
    /// The picture's size in pixels
    #[arg(long, value_name = "WIDTHxHEIGHT", default_value = "1280x800", value_parser = size)]
    size: [u32; 2],
}

fn size(text: &str) -> Result<[u32; 2], String> {
    let side = |side: &str| side.parse().ok().filter(|side| SIDES.contains(side));
    let sides = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some([side(width)?, side(height)?]));
    sides.ok_or_else(|| {
        format!(
            "write it as 1280x800, each side from {} to {}",
            SIDES.start(),
            SIDES.end()
        )
    })
}

impl Render {
    pub fn run(self, Context { library, out, .. }: &mut Context) -> Result<(), Failure> {
        let (plugin, game) = self.subject.game(library)?;
        check_pictures(&plugin)?;
        if let Some(path) = &self.out {
            let written = render(
                &plugin,
                &game,
                &Look::default().suggested_by(game.rules().layout()),
                self.size,
            )
            .save_png(path);
            written.map_err(|error| unwritable(path, error))?;
        }
        if self.json {
            writeln!(out, "{}", self.places(&game))?;
        }
        Ok(())
    }

    fn places(&self, game: &Game) -> Value {
        let (rules, position) = (game.rules(), game.position());
        let (layout, scene) = (
            rules.layout(),
            still_scene(game, &Look::default(), self.size),
        );
        let piles = layout.card_piles().map(|pile| { let view = scene.pile(pile);
        let card = |index: usize| {
            let corner = view.cards[index].min;
            json!({ "card": layout.card_name(position.pile(pile)[index].card), "at": [corner.x, corner.y] })
        };
        (layout.pile(pile).name.clone(), view.open_cards(rules, position, pile).map(card).collect())
    });
        json!({ "card": scene.card_pixels.map(f64::from), "piles": Map::from_iter(piles) })
    }
}
