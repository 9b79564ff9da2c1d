//! What `frames.js` and `input.js` send, as egui's input.

use egui::accesskit::{Action, ActionData, ActionRequest, NodeId, TreeId};
use egui::text::{CCursor, CCursorRange};
use egui::{
    Context, Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2,
    RawInput, Rect, TextEdit, Theme, TouchDeviceId, TouchId, TouchPhase, ViewportId, vec2,
};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    seconds: f64,
    pub pixels: [u32; 2],
    scale: f32,
    is_dark: bool,
    is_full_screen: bool,
    inputs: Vec<Input>,
}

#[derive(Deserialize)]
#[serde(
    tag = "kind",
    rename_all = "lowercase",
    rename_all_fields = "camelCase"
)]
enum Input {
    PointerDown(Pointer),
    PointerMove(Pointer),
    PointerUp(Pointer),
    PointerCancel(Pointer),
    PointerLeave,
    Wheel {
        by: [f32; 2],
    },
    Key {
        key: String,
        code: String,
        pressed: bool,
        command: bool,
        shift: bool,
        alt: bool,
    },
    Copy,
    Paste {
        text: String,
    },
    Attention {
        is_given: bool,
    },
    Press {
        id: String,
    },
    Focus {
        id: String,
    },
    /// All that a field now holds, and how many letters stand before its caret.
    Text {
        id: String,
        text: String,
        caret: usize,
    },
    /// What the browser has selected in a field, by how many letters stand before each end.
    Select {
        id: String,
        anchor: usize,
        caret: usize,
    },
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Pointer {
    at: [f32; 2],
    button: i8,
    is_touch: bool,
}

impl Pointer {
    fn events(&self, phase: TouchPhase, zoom: f32) -> Vec<Event> {
        // Letting go far from where it began ends a press without a click.
        let pos = if phase == TouchPhase::Cancel {
            Pos2::new(-1e4, -1e4)
        } else {
            Pos2::from(self.at) / zoom
        };
        let mut events = Vec::new();
        if self.is_touch || phase == TouchPhase::Cancel {
            events.push(Event::Touch {
                device_id: TouchDeviceId(0),
                id: TouchId(0),
                phase,
                pos,
                force: None,
            });
        }
        events.push(Event::PointerMoved(pos));
        if phase != TouchPhase::Move {
            let button = match self.button {
                ..=0 => PointerButton::Primary,
                2 => PointerButton::Secondary,
                _ => PointerButton::Middle,
            };
            events.push(Event::PointerButton {
                pos,
                button,
                pressed: phase == TouchPhase::Start,
                modifiers: Modifiers::NONE,
            });
        }
        // A finger that has lifted points at nothing, so no button stays lit.
        if self.is_touch && phase == TouchPhase::End {
            events.push(Event::PointerGone);
        }
        events
    }
}

impl Frame {
    pub fn into_raw(self, egui: &Context) -> RawInput {
        let size =
            vec2(self.pixels[0] as f32, self.pixels[1] as f32) / (self.scale * egui.zoom_factor());
        let mut raw = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, size)),
            time: Some(self.seconds),
            system_theme: Some(if self.is_dark {
                Theme::Dark
            } else {
                Theme::Light
            }),
            events: self
                .inputs
                .into_iter()
                .flat_map(|input| input.events(egui))
                .collect(),
            ..RawInput::default()
        };
        let viewport = raw.viewports.entry(ViewportId::ROOT).or_default();
        viewport.native_pixels_per_point = Some(self.scale);
        viewport.fullscreen = Some(self.is_full_screen);
        raw
    }
}

impl Input {
    fn events(self, egui: &Context) -> Vec<Event> {
        match self {
            Input::PointerDown(pointer) => pointer.events(TouchPhase::Start, egui.zoom_factor()),
            Input::PointerMove(pointer) => pointer.events(TouchPhase::Move, egui.zoom_factor()),
            Input::PointerUp(pointer) => pointer.events(TouchPhase::End, egui.zoom_factor()),
            Input::PointerCancel(pointer) => pointer.events(TouchPhase::Cancel, egui.zoom_factor()),
            Input::PointerLeave => vec![Event::PointerGone],
            Input::Wheel { by } => vec![Event::MouseWheel {
                unit: MouseWheelUnit::Point,
                delta: by.into(),
                source: MouseWheelSource::Unknown,
                phase: TouchPhase::Move,
                modifiers: Modifiers::NONE,
            }],
            Input::Key {
                key,
                code,
                pressed,
                command,
                shift,
                alt,
            } => {
                // Under a Russian layout a shortcut is on the key that has its Latin letter.
                let physical_key = Key::from_name(&code);
                let Some(key) = Key::from_name(&key).or(physical_key) else {
                    return Vec::new();
                };
                let modifiers = Modifiers {
                    alt,
                    ctrl: command,
                    shift,
                    mac_cmd: false,
                    command,
                };
                vec![Event::Key {
                    key,
                    physical_key,
                    pressed,
                    repeat: false,
                    modifiers,
                }]
            }
            Input::Copy => vec![Event::Copy],
            Input::Paste { text } => vec![Event::Paste(text)],
            Input::Attention { is_given } => vec![Event::WindowFocused(is_given)],
            Input::Press { id } => vec![request(&id, Action::Click, None)],
            Input::Focus { id } if has_focus(egui, &id) => Vec::new(),
            Input::Focus { id } => {
                vec![
                    request(&id, Action::Focus, None),
                    request(&id, Action::ScrollIntoView, None),
                ]
            }
            Input::Text { id, text, .. } => {
                vec![request(
                    &id,
                    Action::SetValue,
                    Some(ActionData::Value(text.into())),
                )]
            }
            Input::Select { id, anchor, caret } => {
                if has_focus(egui, &id) {
                    select(egui, anchor, caret);
                }
                Vec::new()
            }
        }
    }
}

impl Frame {
    /// Where the last typing has left the caret.
    pub fn caret(&self) -> Option<usize> {
        self.inputs.iter().rev().find_map(|input| match input {
            Input::Text { caret, .. } => Some(*caret),
            _ => None,
        })
    }
}

/// The end of a touch that never began.
pub fn no_touch() -> Event {
    Event::Touch {
        device_id: TouchDeviceId(0),
        id: TouchId(1),
        phase: TouchPhase::End,
        pos: Pos2::ZERO,
        force: None,
    }
}

/// In the field that has the focus.
pub fn select(egui: &Context, anchor: usize, caret: usize) {
    if let Some(field) = egui.memory(|memory| memory.focused())
        && let Some(mut state) = TextEdit::load_state(egui, field)
    {
        state.cursor.set_char_range(Some(CCursorRange::two(
            CCursor::new(anchor),
            CCursor::new(caret),
        )));
        state.store(egui, field);
    }
}

fn has_focus(egui: &Context, id: &str) -> bool {
    egui.memory(|memory| memory.focused())
        .is_some_and(|has| has.accesskit_id() == node(id))
}

fn node(id: &str) -> NodeId {
    NodeId(id.parse().unwrap_or_default())
}

fn request(id: &str, action: Action, data: Option<ActionData>) -> Event {
    Event::AccessKitActionRequest(ActionRequest {
        action,
        target_tree: TreeId::ROOT,
        target_node: node(id),
        data,
    })
}
