//! From the window's events to gestures on the table, and from those to the controller's input.

use egui::{Event, FocusDirection, Key, PointerButton, TouchPhase, Ui, Vec2, accesskit};
use pasyans_app::settings::Click;
use pasyans_app::{BoardInput, State};
use pasyans_rules::{Game, Move, PileId};

use super::hand::{Sight, Touch};
use super::{Board, Felt, Grip, access, cursor};
use crate::context::ViewContext;

#[derive(Clone, Copy, Debug)]
pub enum Gesture {
    Touch(Touch),
    Arrow(Vec2),
    PickOrPut,
    Send,
    SendHome,
    LookThrough,
    /// A screen reader or the Tab key has gone to a pile.
    Focus(PileId),
    /// A screen reader has pressed a pile.
    Activate(PileId),
    /// A button's key.
    Press(PileId),
}

fn focused_pile(ui: &Ui, game: &Game) -> Option<PileId> {
    let focused = ui.memory(|memory| memory.focused())?;
    game.rules()
        .layout()
        .pile_ids()
        .find(|&pile| access::pile_id(pile) == focused)
}

fn button_for(game: &Game, key: Key) -> Option<PileId> {
    let layout = game.rules().layout();
    let key_of = |pile| layout.group_of(pile).button?.key;
    layout
        .pile_ids()
        .find(|&pile| key_of(pile).is_some_and(|own| key.name().chars().eq([own])))
}

/// Whether no button or field has the focus.
pub(crate) fn has_the_keys(ui: &Ui, game: &Game) -> bool {
    ui.memory(|memory| memory.focused().is_none()) || focused_pile(ui, game).is_some()
}

impl Gesture {
    /// Whether it begins something, and does not just go on with it.
    fn is_new(self) -> bool {
        !matches!(self, Gesture::Touch(Touch::Slide(_) | Touch::Release(_)))
    }
}

impl Board {
    /// This frame's gestures in order. They are read from the raw events, so that several clicks within one
    /// frame all count.
    pub(crate) fn gestures(&mut self, ui: &Ui, felt: Felt, state: &State) -> Vec<Gesture> {
        self.felt = Some(felt);
        self.lay_out(state);
        if state.dialog.is_some() || !state.is_table_free() {
            return Vec::new();
        }
        let game = state.game();
        let piles = game.rules().layout().pile_ids();
        let focused_pile = focused_pile(ui, game);
        let takes_keys =
            !ui.any_popup_open() && !state.table.stepper.is_open() && has_the_keys(ui, game);
        let is_on_table = |point| {
            felt.whole.contains(point)
                && ui
                    .layer_id_at(point)
                    .is_none_or(|layer| layer == ui.layer_id())
                && !ui.any_popup_open()
        };
        let from_event = |event: Event| match event {
            Event::PointerMoved(point) => Some(Gesture::Touch(Touch::Slide(point))),
            Event::Touch {
                phase: TouchPhase::Cancel,
                ..
            } => Some(Gesture::Touch(Touch::Cancel)),
            Event::PointerButton {
                pos,
                button,
                pressed,
                ..
            } => Some(Gesture::Touch(match (button, pressed) {
                (PointerButton::Primary, true) if is_on_table(pos) => Touch::Press(pos),
                (PointerButton::Primary, false) => Touch::Release(pos),
                (PointerButton::Secondary, _) => {
                    Touch::Peek(Some(pos).filter(|&pos| pressed && is_on_table(pos)))
                }
                _ => return None,
            })),
            Event::Key {
                key,
                physical_key,
                pressed: true,
                repeat: false,
                modifiers,
            } if takes_keys
                && modifiers.is_none()
                && let Some(button) =
                    button_for(game, key).or_else(|| button_for(game, physical_key?)) =>
            {
                Some(Gesture::Press(button))
            }
            Event::Key {
                key: Key::Enter,
                pressed: true,
                modifiers,
                ..
            } if takes_keys && modifiers.shift_only() => Some(Gesture::LookThrough),
            Event::Key {
                key,
                pressed: true,
                modifiers,
                ..
            } if takes_keys && modifiers.is_none() => Some(match key {
                Key::ArrowLeft => Gesture::Arrow(Vec2::LEFT),
                Key::ArrowRight => Gesture::Arrow(Vec2::RIGHT),
                Key::ArrowUp => Gesture::Arrow(Vec2::UP),
                Key::ArrowDown => Gesture::Arrow(Vec2::DOWN),
                Key::Space => Gesture::PickOrPut,
                Key::Enter => Gesture::Send,
                Key::F => Gesture::SendHome,
                _ => return None,
            }),
            _ => None,
        };
        let moved_focus =
            focused_pile.filter(|&pile| self.cursor.is_none_or(|cursor| cursor.pile != pile));
        let is_pressed = |&pile: &PileId| {
            ui.input(|input| {
                input.has_accesskit_action_request(access::pile_id(pile), accesskit::Action::Click)
            })
        };
        let gestures: Vec<Gesture> = (moved_focus.map(Gesture::Focus).into_iter())
            .chain(piles.filter(is_pressed).map(Gesture::Activate))
            .chain(
                ui.input(|input| input.events.clone())
                    .into_iter()
                    .filter_map(from_event),
            )
            .collect();
        if gestures
            .iter()
            .any(|gesture| matches!(gesture, Gesture::Arrow(_)))
        {
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
        gestures
    }

    pub(crate) fn take(&mut self, gesture: Gesture, ui: &Ui, cx: &ViewContext) {
        if cx.state.table.stepper.shows_solution() {
            if matches!(
                gesture,
                Gesture::Touch(Touch::Press(_)) | Gesture::Activate(_)
            ) {
                cx.send(BoardInput::OnCopy);
            }
            return;
        }
        if let Some(input) = self.interpret(gesture, cx.state) {
            cx.send(input);
        }
        if gesture.is_new() {
            self.focus_cursor(ui);
        }
    }

    fn interpret(&mut self, gesture: Gesture, state: &State) -> Option<BoardInput> {
        let game = state.game();

        let now = state.now();
        if self.laid_out != state.table.standing.serial {
            self.lay_out(state);
        }
        // The touch that ends a celebration or a look through a pile does nothing else.
        let is_letting_go = matches!(gesture, Gesture::Touch(Touch::Peek(None)));
        if gesture.is_new()
            && !is_letting_go
            && (self.hand.looking_through.take().is_some() || self.is_celebrating(now))
        {
            self.end_celebration();
            return None;
        }
        if gesture.is_new() {
            let aimed_at = self.card_under(gesture, game);
            self.lag = None;
            self.lay_out(state);
            // Autoplay has taken the card that the player aimed at, and the one beneath it was not meant.
            if self.card_under(gesture, game) != aimed_at {
                return None;
            }
        }
        let scene = self.scene.as_ref()?;
        let sight = Sight {
            game,
            scene,
            hint: state.table.helper.hint,
            click_selects: state.settings().click == Click::Selects,
            is_touch: state.surroundings().is_touch,
        };
        let first = || {
            scene
                .seen_piles()
                .find(|(_, view)| !view.is_dimmed)
                .map(|(pile, _)| cursor::top_of(game, pile))
        };
        match (gesture, self.cursor) {
            (Gesture::Touch(touch), _) => {
                if matches!(touch, Touch::Press(_)) {
                    self.cursor = None;
                }
                return self.hand.feel(touch, now, sight);
            }
            (Gesture::Focus(pile), _) => self.cursor = Some(cursor::top_of(game, pile)),
            (Gesture::Activate(pile), cursor) => {
                let grip = cursor
                    .filter(|cursor| cursor.pile == pile)
                    .unwrap_or(cursor::top_of(game, pile));
                return self.hand.pick_or_put(*self.cursor.insert(grip), game);
            }
            (Gesture::Press(button), _) => return Some(BoardInput::Play(Move::Click(button))),
            (_, None) => self.cursor = first(),
            (Gesture::Arrow(direction), Some(grip)) => {
                self.cursor = Some(cursor::step(
                    grip,
                    direction,
                    self.hand.picked.is_some(),
                    game,
                    scene,
                ));
            }
            (Gesture::Send, Some(grip)) if self.hand.picked.is_none() => {
                return self.hand.send(grip, sight);
            }
            (Gesture::PickOrPut | Gesture::Send, Some(grip)) => {
                return self.hand.pick_or_put(grip, game);
            }
            (Gesture::LookThrough, Some(grip)) => self.hand.look_through(grip.pile, game, scene),
            (Gesture::SendHome, Some(grip)) => return self.hand.send_home(grip, game),
        }
        None
    }

    /// The serial number of the card that a press lands on, in the position that is shown.
    fn card_under(&self, gesture: Gesture, game: &Game) -> Option<usize> {
        let Gesture::Touch(Touch::Press(point)) = gesture else {
            return None;
        };
        let Grip { pile, count } = Grip::at(self.scene.as_ref()?, point)
            .filter(|grip| !game.rules().is_clickable(grip.pile))?;
        Some(
            self.shown(game)
                .pile(pile)
                .iter()
                .rev()
                .nth(count.checked_sub(1)?)?
                .serial(),
        )
    }
}
