//! Looking through a squared pile: its open cards, spread over the table.

use egui::{
    Align2, Color32, FontId, Id, Painter, Rect, Role, Sense, Ui, Vec2, WidgetInfo, accesskit, vec2,
};
use pasyans_app::State;
use pasyans_art::{Picture, Scene};
use pasyans_rules::PileId;

use crate::fonts::bold_family;

const MARGIN: f32 = 10.0;
const TITLE: f32 = 30.0;

/// Where so many cards lie in rows within some room. They overlap no more than they must, and shrink only after that.
fn spread(count: usize, card: Vec2, room: Vec2) -> Vec<Rect> {
    let mut card = card * (room / card).min_elem().min(1.0);
    loop {
        for shown in [vec2(1.06, 1.05), vec2(1.06, 0.42), vec2(0.52, 0.7)] {
            let step = card * shown;
            let most = ((room - card) / step).floor() + Vec2::ONE;
            if count as f32 <= most.x * most.y || card.x < 4.0 {
                let per_row = (most.x as usize)
                    .clamp(1, 13)
                    .max(count.div_ceil((most.y as usize).max(1)));
                let place =
                    |index: usize| vec2((index % per_row) as f32, (index / per_row) as f32) * step;
                return (0..count)
                    .map(|index| Rect::from_min_size(place(index).to_pos2().round(), card))
                    .collect();
            }
        }
        card *= 0.9;
    }
}

/// From the bottom card to the top one, as a fan would lie.
pub(super) fn show(
    ui: &Ui,
    painter: &Painter,
    pile: PileId,
    scene: &Scene,
    state: &State,
    mut stamp: impl FnMut(&Picture, Rect),
) {
    let (game, words) = (state.table.shown_game(), state.words());
    let layout = game.rules().layout();
    let cards = Vec::from_iter(
        game.position()
            .pile(pile)
            .iter()
            .filter(|placed| placed.face_up)
            .map(|placed| placed.card),
    );
    let felt = painter.clip_rect();
    let room = (felt.size() - Vec2::splat(3.0 * MARGIN) - vec2(0.0, TITLE)).max(Vec2::splat(20.0));
    let places = spread(cards.len(), scene.pile(pile).top().size(), room);
    let bounds = places
        .iter()
        .fold(Rect::ZERO, |bounds, place| bounds | *place);
    let shift = (felt.center() - bounds.center() + vec2(0.0, TITLE / 2.0)).round();

    painter.rect_filled(felt, 0.0, Color32::from_black_alpha(215));
    let name = words.pile_name(layout, pile);
    let title = format!("{name}: {}", cards.len());
    painter.text(
        bounds.center_top() + shift - vec2(0.0, MARGIN),
        Align2::CENTER_BOTTOM,
        title,
        FontId::new(18.0, bold_family()),
        Color32::WHITE,
    );
    for (&card, place) in cards.iter().zip(&places) {
        stamp(&Picture::of_face(layout, card), place.translate(shift));
    }
    let told = ui.interact(
        bounds.translate(shift),
        Id::unique("looking through"),
        Sense::hover(),
    );
    told.widget_info(|| {
        let names = Vec::from_iter(
            cards
                .iter()
                .rev()
                .map(|&card| words.card_name(card, layout)),
        );
        WidgetInfo::labeled(Role::Label, true, format!("{name}: {}", names.join(", ")))
    });
    ui.accesskit_node_builder(told.id, |node| node.set_live(accesskit::Live::Polite));
}
