//! Which face-down cards a `deal` hook keeps apart, as when it lays the Kings in a pile of their own. A player knows
//! that from the rules; here it is read off some deals.

use std::collections::HashMap;

use crate::script::steps_spent;
use crate::table::shuffle;
use crate::{Card, Layout, PileId, Position, limits};

const DEALS: u64 = 32;
/// A slower hook is taken to keep nothing apart.
const MOST_STEPS: u64 = 4 * limits::HOOK_STEPS;

/// A pile, and a height in it.
type Place = (PileId, usize);

/// Faces are of one sort if they have lain face down in the same place, or others link them so.
#[derive(Debug)]
pub(crate) struct Sorts {
    of_face: [u8; 256],
    /// A card that has lain in each place.
    met: HashMap<Place, Card>,
}

impl Sorts {
    /// `deal` takes a pack and a seed.
    pub(super) fn of(
        layout: &Layout,
        deal: impl Fn(&[Card], u64) -> Option<Position>,
    ) -> Option<Sorts> {
        let mut sorts = Sorts {
            of_face: std::array::from_fn(|face| face as u8),
            met: HashMap::new(),
        };
        let (mut pack, last_step) = (layout.pack.clone(), steps_spent() + MOST_STEPS);
        for seed in 1..=DEALS {
            shuffle(&mut pack, seed, 0);
            let opening = deal(&pack, seed).filter(|_| steps_spent() <= last_step)?;
            for (place, card, _) in face_down(layout, &opening) {
                let other = *sorts.met.entry(place).or_insert(card);
                let [old, new] = [card, other].map(|card| sorts.of_face[card.index()]);
                sorts
                    .of_face
                    .iter_mut()
                    .filter(|sort| **sort == old)
                    .for_each(|sort| *sort = new);
            }
        }
        Some(sorts)
    }

    /// The serial number and the sort of each face-down card of a deal, unless it is unlike those that were read.
    pub(super) fn in_opening(
        &self,
        layout: &Layout,
        opening: &Position,
    ) -> Option<Vec<(usize, u8)>> {
        let sorted = face_down(layout, opening).map(|(place, card, serial)| {
            let sort = self.of_face[self.met.get(&place)?.index()];
            (self.of_face[card.index()] == sort).then_some((serial, sort))
        });
        sorted.collect()
    }
}

fn face_down(layout: &Layout, position: &Position) -> impl Iterator<Item = (Place, Card, usize)> {
    layout.pile_ids().flat_map(|pile| {
        let cards = position
            .pile(pile)
            .iter()
            .enumerate()
            .filter(|(_, card)| !card.face_up);
        cards.map(move |(height, card)| ((pile, height), card.card, card.serial()))
    })
}
