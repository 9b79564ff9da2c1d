//! Standing blocks in bands, as words stand in lines.

use emath::{Pos2, Rect, Vec2};

use super::blocks::{Block, Role, Shape};
use super::measures::CARD;
use super::places::Places;

/// The most room that is spent between two bands, and between two blocks of one, in card units.
const BAND_GAP: f32 = 30.0;
const BLOCK_GAP: f32 = 40.0;

/// The room that there is, in card units.
#[derive(Clone, Copy)]
pub(super) struct Room {
    pub size: Vec2,
    /// From one place to the next.
    pub pitch: Vec2,
    /// What a covered card must show, across and down.
    pub strip: Vec2,
    /// The axis along which one band follows another.
    pub along: usize,
}

/// A block in the shape that it has taken.
pub(super) struct Standing<'a> {
    pub block: &'a Block,
    pub shape: &'a Shape,
    cell: Vec2,
}

impl Standing<'_> {
    fn size(&self) -> Vec2 {
        self.shape.size * self.cell + self.block.captions
    }

    /// How many of its fans lie end to end along an axis, and would use more room.
    fn thirst(&self, axis: usize) -> f32 {
        let is_fanned = self.block.strips[axis] > 0.0
            && (self.block.role != Role::Waste || self.block.strips[axis] > 3.0);
        if is_fanned {
            self.shape.size[axis] * self.block.strips[axis]
        } else {
            0.0
        }
    }

    /// Lengthens each of its strips.
    fn loosen(&mut self, axis: usize, by: f32) {
        self.cell[axis] += by * self.thirst(axis) / self.shape.size[axis];
    }
}

pub(super) struct Bands<'a> {
    pub bands: Vec<Vec<Standing<'a>>>,
    room: Room,
}

fn length(band: &[Standing], axis: usize) -> f32 {
    band.iter().map(|it| it.size()[axis]).sum()
}

fn thickness(band: &[Standing], axis: usize) -> f32 {
    band.iter().map(|it| it.size()[axis]).fold(0.0, f32::max)
}

impl<'a> Bands<'a> {
    /// Gives each block in turn the first of its shapes that a band has room for. `None` if they do not all fit.
    pub fn fill(blocks: &'a [(Block, Vec<Shape>)], room: Room) -> Option<Bands<'a>> {
        let (along, across) = (room.along, 1 - room.along);
        // The last place needs no gap after it.
        let limit = room.size + (room.pitch - CARD).max(Vec2::ZERO);
        let mut bands: Vec<Vec<Standing>> = Vec::new();
        for (block, shapes) in blocks {
            let cell = room.pitch + block.strips * room.strip;
            let mut standings = shapes.iter().map(|shape| Standing { block, shape, cell });
            let standing = standings.find(|it| it.size()[across] <= limit[across])?;
            let size = standing.size();
            // A stock leaves room for its waste.
            let needed = size[across] * if block.role == Role::Stock { 2.0 } else { 1.0 };
            let takes_it = |band: &&mut Vec<Standing>| {
                let is_alike = along == 0 || band[0].block.hangs == block.hangs;
                is_alike && length(band, across) + needed <= limit[across]
            };
            match bands.last_mut().filter(takes_it) {
                Some(band) => band.push(standing),
                None => bands.push(vec![standing]),
            }
        }
        let depth: f32 = bands.iter().map(|band| thickness(band, along)).sum();
        (depth <= limit[along]).then_some(Bands {
            bands,
            room: Room {
                size: limit,
                ..room
            },
        })
    }

    /// Shares the spare room among the fans and the gaps. `unit` is the size of a place.
    pub fn into_places(mut self, count: usize, unit: Vec2) -> Places {
        let (along, across) = (self.room.along, 1 - self.room.along);
        let least = self.bands.last().map_or(0.0, |band| thickness(band, along));
        self.loosen_fans();
        let depth: f32 = self.bands.iter().map(|band| thickness(band, along)).sum();
        let gap = ((self.room.size[along] - depth) / self.bands.len() as f32).clamp(0.0, BAND_GAP);
        let widest = self
            .bands
            .iter()
            .map(|band| length(band, across))
            .fold(0.0, f32::max);

        let (mut at, mut corner, mut frame) = (vec![Pos2::ZERO; count], Vec2::ZERO, Vec2::ZERO);
        for band in &self.bands {
            let mut spare = widest - length(band, across);
            // The goals stand apart from the rest, at the far end if this is a row.
            let is_goal = |it: &Standing| it.block.role == Role::Goal;
            let parting =
                (1..band.len()).find(|&next| is_goal(&band[next - 1]) != is_goal(&band[next]));
            let between = match parting {
                Some(_) if along == 1 => 0.0,
                _ => (spare / band.len() as f32).min(BLOCK_GAP),
            };
            spare -= between * (band.len() - 1) as f32;
            corner[across] = if along == 1 && parting.is_none() {
                spare / 2.0
            } else {
                0.0
            };
            for (index, standing) in band.iter().enumerate() {
                corner[across] += if along == 1 && parting == Some(index) {
                    spare
                } else {
                    0.0
                };
                for (&member, cell) in standing.block.members.iter().zip(&standing.shape.cells) {
                    at[member] = ((corner + cell.to_vec2() * standing.cell) / unit).to_pos2();
                }
                corner[across] += standing.size()[across] + between;
            }
            // Columns at the foot of the table take what there is, and need not be counted at their longest.
            let is_one_row = band.iter().all(|it| it.shape.size.y <= 1.0);
            frame[along] = corner[along]
                + if along == 1 && is_one_row {
                    least
                } else {
                    thickness(band, along)
                };
            corner[along] += thickness(band, along) + gap;
        }
        frame[across] = widest;
        let frame =
            Rect::from_min_size(Pos2::ZERO, frame - (self.room.pitch - CARD).max(Vec2::ZERO));
        Places {
            at,
            frame: Some(frame),
            has_tall_cards: false,
        }
    }

    /// A fan across needs no more than half a card for each strip. One downwards may always grow.
    fn loosen_fans(&mut self) {
        let (along, across) = (self.room.along, 1 - self.room.along);
        let most = |axis: usize, standing: &Standing| match axis {
            0 => 0.5 * CARD.x,
            _ if standing.block.hangs => CARD.y,
            _ => 0.2 * CARD.y,
        };
        let depth: f32 = self.bands.iter().map(|band| thickness(band, along)).sum();
        let thirst_of =
            |band: &Vec<Standing>| band.iter().map(|it| it.thirst(along)).fold(0.0, f32::max);
        let share_along = (self.room.size[along] - depth)
            / self.bands.iter().map(thirst_of).sum::<f32>().max(1.0);
        for band in &mut self.bands {
            let thirst: f32 = band.iter().map(|it| it.thirst(across)).sum();
            let share_across = (self.room.size[across] - length(band, across)) / thirst.max(1.0);
            for standing in band {
                standing.loosen(along, share_along.min(most(along, standing)));
                standing.loosen(across, share_across.min(most(across, standing)));
            }
        }
    }
}
