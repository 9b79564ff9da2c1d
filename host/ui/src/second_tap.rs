//! The second tap of a double one must not press what the first has brought up under the finger.

use egui::{Area, Id, Order, Pos2, Sense, Ui, Vec2};

use crate::form::FINGER;

const SECONDS: f64 = 0.4;

pub(crate) struct SecondTap<T> {
    shown: Option<T>,
    /// Where the first was, and until when a second is swallowed there.
    guarded: Option<(Pos2, f64)>,
}

impl<T> Default for SecondTap<T> {
    fn default() -> SecondTap<T> {
        SecondTap {
            shown: None,
            guarded: None,
        }
    }
}

impl<T: PartialEq> SecondTap<T> {
    /// `shown` tells one screenful from another.
    pub fn guard(&mut self, ui: &Ui, shown: T) {
        let (now, lifted) = ui.input(|input| {
            (
                input.time,
                input
                    .pointer
                    .interact_pos()
                    .filter(|_| input.pointer.primary_released()),
            )
        });
        let before = self.shown.replace(shown);
        if let Some(point) = lifted.filter(|_| before != self.shown) {
            self.guarded = Some((point, now + SECONDS));
        }
        // It is there even when it has no size, since a new area takes no press in its first frame.
        let (point, side) = match self.guarded.filter(|&(_, until)| now < until) {
            Some((point, until)) => {
                ui.request_repaint_after_secs((until - now) as f32 + 0.02);
                (point, FINGER / 2.0)
            }
            None => (Pos2::new(-FINGER, -FINGER), 0.0),
        };
        let cover = Area::new(Id::unique("second tap"))
            .order(Order::Tooltip)
            .fixed_pos(point - Vec2::splat(side / 2.0))
            .constrain(false)
            .sense(Sense::hover());
        cover.show(ui, |ui| {
            ui.allocate_exact_size(Vec2::splat(side), Sense::CLICK | Sense::DRAG)
        });
    }
}
