//! Naming a card to find: by typing, or by its button.

use egui::{Button, Key, RichText, Ui, vec2};
use pasyans_app::Action;
use pasyans_rules::Card;

use crate::context::ViewContext;
use crate::form::FINGER;
use crate::widgets::{field, focus_at_first};

#[derive(Default)]
pub(super) struct FindCardDialog {
    typed: String,
    has_been_shown: bool,
}

impl FindCardDialog {
    pub fn show(&mut self, ui: &mut Ui, cx @ ViewContext { state, words, .. }: &ViewContext) {
        let layout = state.game().rules().layout();
        let field = field(
            ui,
            &mut self.typed,
            &words.get("find-title"),
            &words.get("find-hint"),
        );
        focus_at_first(
            ui,
            &field,
            &mut self.has_been_shown,
            cx.state.surroundings(),
        );
        let mut cards = words.cards_called(&self.typed, layout);
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        match cards[..] {
            [] => drop(ui.label(words.get("find-nothing"))),
            [card] if is_entered => cx.send(Action::Find(card)),
            _ if is_entered => field.request_focus(),
            _ => {}
        }
        let design = layout.design();
        cards.sort_by_key(|&card| (design.suit(card), design.rank(card)));
        ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
        ui.spacing_mut().button_padding.x = 2.0;
        let is_alike = |&one: &Card, &other: &Card| {
            design.suit(one) == design.suit(other) || design.rank(one).is_none()
        };
        for suit in cards.chunk_by(is_alike) {
            ui.add_space(3.0);
            ui.horizontal_wrapped(|ui| {
                for &card in suit {
                    let is_red = words.card_sign(card, layout).ends_with(['♥', '♦']);
                    let colour = if is_red {
                        ui.visuals().error_fg_color
                    } else {
                        ui.visuals().text_color()
                    };
                    let button =
                        Button::new(RichText::new(words.card_sign(card, layout)).color(colour))
                            .min_size(vec2(FINGER, FINGER));
                    if ui
                        .add(button)
                        .accessible_name(words.card_name(card, layout))
                        .clicked()
                    {
                        cx.send(Action::Find(card));
                    }
                }
            });
        }
    }
}
