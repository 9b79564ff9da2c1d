//! The sizes of things on the table, in card units.

use emath::{Vec2, vec2};
use pasyans_rules::host::pack::PackLook;
use pasyans_rules::host::{Captioned, aid};
use pasyans_rules::{Group, Rules};

use crate::deck::{CARD_HEIGHT, CARD_WIDTH, TILE_DEPTH};

pub(super) const CARD: Vec2 = vec2(CARD_WIDTH, CARD_HEIGHT);
/// The distance between neighbouring places.
pub(super) const PITCH: Vec2 = vec2(110.0, 152.0);
/// The room for a caption beside a row, and for one under a column.
pub(super) const CAPTION_ROOM: Vec2 = vec2(62.0, 40.0);
/// Around a table of small cards.
pub(super) const NARROW_MARGIN: f32 = 7.0;

/// How far a group's captions reach beyond it.
pub(super) fn caption_room(rules: &Rules, group: &Group) -> Vec2 {
    let has = |about| f32::from(u8::from(aid::has_captions(rules, group, about)));
    CAPTION_ROOM * vec2(has(Captioned::Row), has(Captioned::Column))
}

pub(super) fn has_layers(rules: &Rules) -> bool {
    rules
        .layout()
        .pile_ids()
        .any(|pile| rules.layout().pile(pile).layer.is_some())
}

/// Tiles in layers touch, and each hides the side of the one before.
pub(super) fn pitch(rules: &Rules) -> Vec2 {
    if rules.layout().design().look() == PackLook::Tiles && has_layers(rules) {
        CARD - Vec2::splat(TILE_DEPTH)
    } else {
        PITCH
    }
}
