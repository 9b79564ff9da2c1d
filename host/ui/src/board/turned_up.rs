//! Telling a screen reader what a move has shown.

use egui::{Id, Rect, Role, Sense, Ui, Vec2, WidgetInfo, accesskit};
use pasyans_app::{State, say};
use pasyans_rules::Placed;

/// More would be a whole new table, which is read pile by pile.
const MOST_TOLD: usize = 13;

#[derive(Default)]
pub(super) struct TurnedUp {
    /// The serial of the last standing that was shown at rest, and the cards that lay face up in it.
    serial: u64,
    open_before: Option<Vec<Placed>>,
    pub text: String,
    /// What had the focus then.
    pub focus: Option<Id>,
}

impl TurnedUp {
    /// Has a screen reader say which cards a draw or another move has turned up.
    pub(super) fn tell(&mut self, ui: &Ui, state: &State, is_at_rest: bool) {
        let (game, words) = (state.game(), state.words());
        let layout = game.rules().layout();
        let TurnedUp {
            serial,
            open_before,
            text,
            focus,
        } = self;
        if is_at_rest && std::mem::replace(serial, state.table.standing.serial) != *serial {
            let open = |pile| {
                game.position()
                    .pile(pile)
                    .iter()
                    .copied()
                    .filter(|card| card.face_up)
            };
            let now = Vec::from_iter(layout.pile_ids().flat_map(open));
            let was_open = |card: &&Placed| {
                open_before
                    .as_ref()
                    .is_none_or(|before| before.iter().any(|old| old.serial() == card.serial()))
            };
            let turned = Vec::from_iter(now.iter().filter(|card| !was_open(card)).copied());
            *open_before = Some(now);
            *focus = ui.memory(|memory| memory.focused());
            let names = Vec::from_iter(
                turned
                    .iter()
                    .map(|placed| words.card_name(placed.card, layout)),
            );
            *text = if (1..=MOST_TOLD).contains(&names.len()) {
                say!(words, "turned-up", cards = names.join(", "))
            } else {
                String::new()
            };
        }
        if !text.is_empty() {
            let told = ui.interact(
                Rect::from_min_size(ui.max_rect().min, Vec2::splat(1.0)),
                Id::unique("turned up"),
                Sense::hover(),
            );
            told.widget_info(|| WidgetInfo::labeled(Role::Label, true, &text));
            ui.accesskit_node_builder(told.id, |node| node.set_live(accesskit::Live::Polite));
        }
    }
}
