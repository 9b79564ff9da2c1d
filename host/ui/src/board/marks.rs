//! Rings and arrows on the cards.

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind};
use pasyans_app::State;
use pasyans_art::Scene;
use pasyans_art::deck::CORNER_RADIUS;
use pasyans_rules::host::aid;
use pasyans_rules::{Game, Move, Placed};

use super::cursor::top_of;
use super::hand::{Grip, Hand};
use crate::theme::GOLD;

const CURSOR: Color32 = Color32::from_rgb(90, 220, 255);
const TWIN: Color32 = Color32::from_rgb(214, 120, 255);
const LAST: Color32 = Color32::from_rgb(130, 170, 235);
const LOSING: Color32 = Color32::from_rgb(240, 60, 50);
const SAVING: Color32 = Color32::from_rgb(90, 235, 120);
const HINT: Color32 = Color32::from_rgb(255, 150, 30);

/// A ring around a card, drawn right after it so that the cards on top of it cover the ring too.
pub(super) struct Ring {
    pub around: Grip,
    colour: Color32,
    is_strong: bool,
}

/// The moves that are shown, each in its colour: a review's two, or else the hint.
fn moves_shown(state: &State) -> Vec<(Move, Color32)> {
    let helper = &state.table.helper;
    match helper.review().and_then(|review| review.turning_point()) {
        Some(point) => vec![(point.saving, SAVING), (point.losing, LOSING)],
        None if helper.review().is_some() => Vec::new(),
        None => Vec::from_iter(helper.hint.map(|hint| (hint, HINT))),
    }
}

/// Around the cards of those moves, and the card that is sought.
pub(super) fn pointed_out(state: &State) -> Vec<Ring> {
    let game = state.table.shown_game();
    let mut rings = Vec::new();
    for (mv, colour) in moves_shown(state) {
        let mut ring = |around, is_strong| {
            rings.push(Ring {
                around,
                colour,
                is_strong,
            })
        };
        match mv {
            Move::Carry { from, to, count } => {
                ring(
                    Grip {
                        pile: from,
                        count: count.into(),
                    },
                    true,
                );
                ring(top_of(game, to), false);
            }
            Move::Click(pile) => ring(top_of(game, pile), true),
        }
    }
    if let Some(sought) = state
        .table
        .standing
        .sought
        .filter(|_| !state.table.shows_a_copy())
    {
        for pile in game.rules().layout().pile_ids() {
            let copies = game
                .position()
                .pile(pile)
                .iter()
                .rev()
                .zip(1..)
                .filter(|(placed, _)| placed.face_up && placed.card == sought);
            rings.extend(copies.map(|(_, count)| Ring {
                around: Grip { pile, count },
                colour: TWIN,
                is_strong: true,
            }));
        }
    }
    rings
}

/// Every ring of a table at rest. `pointed` is where the pointer rests.
pub(super) fn rings(
    state: &State,
    scene: &Scene,
    hand: &Hand,
    cursor: Option<Grip>,
    pointed: Option<Pos2>,
) -> Vec<Ring> {
    let game = state.table.shown_game();
    let mut rings = pointed_out(state);
    // A card that cannot be seen in its pile is marked by the top one.
    for ring in rings.iter_mut() {
        let view = scene.pile(ring.around.pile);
        if ring.around.count > 1
            && !view.is_fanned_at(view.cards.len().saturating_sub(ring.around.count))
        {
            ring.around.count = 1;
            ring.is_strong = false;
        }
    }
    let mut ring = |around, colour, is_strong| {
        rings.push(Ring {
            around,
            colour,
            is_strong,
        })
    };
    if let Some(picked) = &hand.picked {
        let landing = hand.drop_target(scene);
        // Finding a tile's partner is the game itself.
        let is_tile = game.rules().layout().pile(picked.grip.pile).layer.is_some();
        for &pile in picked
            .targets
            .iter()
            .filter(|&&pile| !is_tile || landing == Some(pile))
        {
            ring(top_of(game, pile), GOLD, landing == Some(pile));
        }
        ring(picked.grip, GOLD, true);
    } else if let Some(grip) = pointed
        .filter(|_| state.settings().mark_related)
        .and_then(|point| Grip::at(scene, point))
    {
        for (other, is_twin) in related(game, grip) {
            ring(other, if is_twin { TWIN } else { GOLD }, is_twin);
        }
    }
    if let Some(tray) = aid::chosen(game.rules(), game.position()) {
        for count in 1..=game.position().pile(tray).len() {
            ring(Grip { pile: tray, count }, GOLD, false);
        }
    }
    if let Some(cursor) = cursor {
        ring(cursor, CURSOR, false);
    }
    if rings.is_empty() && state.settings().mark_last {
        rings.extend(last_moved(game).map(|around| Ring {
            around,
            colour: LAST,
            is_strong: false,
        }));
    }
    rings
}

pub(super) fn paint_arrows(painter: &Painter, scene: &Scene, state: &State) {
    for (mv, colour) in moves_shown(state) {
        if let Move::Carry { from, to, count } = mv {
            let start = Grip {
                pile: from,
                count: count.into(),
            }
            .rect(scene);
            paint_arrow(
                painter,
                start.center(),
                scene.pile(to).top().center(),
                colour,
                scene.scale,
            );
        }
    }
}

/// The cards that the last move has carried, if they still lie where it put them and that is not home.
fn last_moved(game: &Game) -> Option<Grip> {
    let Move::Carry { from, to, count } = *game.moves().last()? else {
        return None;
    };
    let before = game.positions()[game.moves().len() - 1].pile(from);
    let lead = before.iter().rev().nth(usize::from(count) - 1)?.serial();
    let mut downward = game.position().pile(to).iter().rev();
    let count = downward.position(|card| card.serial() == lead)? + 1;
    (!game.rules().layout().group_of(to).goal).then_some(Grip { pile: to, count })
}

/// The face-up cards away from home that are this card's twin, or that fit on it or under it.
pub fn related(game: &Game, grip: Grip) -> impl Iterator<Item = (Grip, bool)> {
    let rules = game.rules();
    let position = game.position();
    let lead = grip.lead(game).filter(|lead| lead.face_up);
    rules.layout().pile_ids().flat_map(move |pile| {
        let cards = position.pile(pile).iter().rev().zip(1..);
        cards.filter_map(move |(other, count): (&Placed, _)| {
            let lead = lead.filter(|lead| other.face_up && other.serial() != lead.serial())?;
            let goes_on = |card, pile, top| rules.fits(position, pile, Some(top)).contains(card);
            let is_buried = rules.layout().group_of(pile).goal && count > 1;
            let fits = goes_on(other.card, grip.pile, lead.card)
                || !is_buried && goes_on(lead.card, pile, other.card);
            (other.card == lead.card || fits)
                .then_some((Grip { pile, count }, other.card == lead.card))
        })
    })
}

impl Ring {
    pub fn paint(&self, painter: &Painter, card: Rect, scale: f32) {
        let radius = CORNER_RADIUS * scale;
        let wash = self
            .colour
            .gamma_multiply(if self.is_strong { 0.3 } else { 0.12 });
        let width = (scale * if self.is_strong { 5.0 } else { 3.5 }).max(2.5);
        painter.rect(
            card,
            radius,
            wash,
            Stroke::new(width, self.colour),
            StrokeKind::Middle,
        );
    }
}

fn paint_arrow(painter: &Painter, from: Pos2, to: Pos2, fill: Color32, scale: f32) {
    let along = (to - from).normalized() * scale.max(0.6);
    for (colour, extra) in [(Color32::from_black_alpha(170), 1.5), (fill, 0.0)] {
        let neck = to - along * 26.0;
        painter.line_segment(
            [from, neck + along],
            Stroke::new(along.length() * 8.0 + 2.0 * extra, colour),
        );
        let head = vec![to, neck + along.rot90() * 14.0, neck - along.rot90() * 14.0];
        painter.add(Shape::convex_polygon(
            head,
            colour,
            Stroke::new(2.0 * extra, colour),
        ));
    }
}
