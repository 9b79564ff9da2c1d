//! What the cards do after a win. Each pose follows from the time alone, so a touch can end it at any moment.

use std::f32::consts::{PI, TAU};

use egui::emath::{Pos2, Rect, Vec2, easing, pos2};

/// A cascade throws so many cards, and each leaves so many prints of itself.
const THROWN: usize = 40;
const PRINTS: usize = 44;
const BURSTS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Celebration {
    Cascade,
    Ring,
    Fireworks,
    Whirl,
}

/// One card at one moment.
#[derive(Clone, Copy)]
pub(super) struct Dancer {
    pub home: Rect,
    /// Its place among so many cards, of which the last lies on top.
    pub turn: usize,
    pub of: usize,
    /// From 0 to 1.
    pub progress: f32,
    pub area: Rect,
}

impl Celebration {
    pub const ALL: [Celebration; 4] = [
        Celebration::Cascade,
        Celebration::Ring,
        Celebration::Fireworks,
        Celebration::Whirl,
    ];

    /// Each place at which a card shows, with its age: the youngest is drawn last.
    pub(super) fn poses(self, dancer: Dancer) -> Vec<(f32, Rect)> {
        let away = match self {
            Celebration::Cascade => return dancer.cascading(),
            Celebration::Ring => dancer.in_ring(),
            Celebration::Fireworks => dancer.in_burst(),
            Celebration::Whirl => dancer.in_whirl(),
        };
        let pose = dancer
            .home
            .translate((away - dancer.home.center()) * dancer.way_out());
        vec![(0.0, pose)]
    }
}

impl Dancer {
    fn share(self) -> f32 {
        self.turn as f32 / self.of.max(1) as f32
    }

    /// The cards leave their piles one after another, and come back.
    fn way_out(self) -> f32 {
        let later = 1.0 - self.share();
        let leaving = (self.progress - 0.2 * later) / 0.12;
        let returning = (1.0 - self.progress - 0.15 * later) / 0.1;
        easing::cubic_in_out(leaving.min(returning).clamp(0.0, 1.0))
    }

    /// A point of the area, given from -1 to 1 each way, at which a card still lies wholly within it.
    fn point(self, offset: Vec2) -> Pos2 {
        self.area.center()
            + (self.area.size() - self.home.size()) * 0.5 * offset.clamp(-Vec2::ONE, Vec2::ONE)
    }

    fn in_ring(self) -> Pos2 {
        let radius = 0.86 + 0.12 * (TAU * (self.share() * 6.0 + self.progress * 3.0)).sin();
        self.point(radius * Vec2::angled(TAU * (self.share() + self.progress * 0.8)))
    }

    fn in_whirl(self) -> Pos2 {
        let arm = (self.turn % 3) as f32 / 3.0;
        let radius = 0.12 + 0.88 * self.share();
        self.point(radius * Vec2::angled(TAU * (arm + 0.7 * radius - 1.3 * self.progress)))
    }

    /// Bunches of cards gather and fly apart, each in its own time.
    fn in_burst(self) -> Pos2 {
        let burst = (self.turn % BURSTS) as f32 / BURSTS as f32;
        let middle = 0.55 * Vec2::angled(TAU * burst - PI / 2.0);
        let width = (PI * (2.5 * self.progress + burst)).sin().abs();
        self.point(middle + 0.45 * easing::cubic_out(width) * Vec2::angled(TAU * self.share()))
    }

    /// It falls from its pile, and bounces along the foot of the table and off its side.
    fn cascading(self) -> Vec<(f32, Rect)> {
        // Cards are taken from all over the pack, from the top down.
        let apart = self.of.div_ceil(THROWN);
        let thrown = 0.62 * (1.0 - self.share());
        let flown = (self.progress - thrown) / 0.3;
        if flown <= 0.0 || !self.turn.is_multiple_of(apart) {
            return vec![(f32::INFINITY, self.home)];
        }
        let count = self.turn / apart;
        let end = [self.area.left() - self.home.width(), self.area.right()][count % 2];
        let (floor, bounces) = (
            self.area.bottom() - self.home.height(),
            1.4 + 0.45 * (count % 5) as f32,
        );
        let print = |part: f32| {
            // A card from a low pile is first thrown up to the top.
            let highest = floor - self.area.top();
            let height = egui::lerp((floor - self.home.top())..=highest, (8.0 * part).min(1.0));
            let bounce = (PI * bounces * part).cos().abs() * 0.8_f32.powf(bounces * part);
            let corner = pos2(
                egui::lerp(self.home.left()..=end, part),
                floor - height * bounce,
            );
            (flown - part, Rect::from_min_size(corner, self.home.size()))
        };
        let parts = (0..PRINTS).map(|print| print as f32 / PRINTS as f32);
        parts.take_while(|&part| part < flown).map(print).collect()
    }
}

#[cfg(test)]
mod tests {
    use egui::vec2;

    use super::*;

    #[test]
    fn each_celebration_begins_at_home_and_reaches_every_quarter_of_the_table() {
        let area = Rect::from_min_size(pos2(0.0, 50.0), vec2(390.0, 700.0));
        let home = Rect::from_min_size(pos2(300.0, 60.0), vec2(50.0, 70.0));
        let mut pictures = Vec::new();
        for celebration in Celebration::ALL {
            let at = |progress| {
                let dancers = (0..52).map(|turn| Dancer {
                    home,
                    turn,
                    of: 52,
                    progress,
                    area,
                });
                Vec::from_iter(
                    dancers
                        .flat_map(|it| celebration.poses(it))
                        .map(|(_, pose)| pose),
                )
            };
            assert!(at(0.0).iter().all(|pose| *pose == home), "{celebration:?}");
            let poses = at(0.6);
            let quarter =
                |pose: &Rect| [0, 1].map(|axis| pose.center()[axis] < area.center()[axis]);
            let quarters = std::collections::HashSet::<_>::from_iter(poses.iter().map(quarter));
            assert_eq!(quarters.len(), 4, "{celebration:?}");
            assert!(!pictures.contains(&poses));
            pictures.push(poses);
        }
    }
}
