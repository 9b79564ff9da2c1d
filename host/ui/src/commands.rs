//! The one table of commands, from which menus, keys, buttons and the screen reader take their names and shortcuts.

use egui::{
    Button, Key, KeyboardShortcut, Modifiers, Rect, TextStyle, TextWrapMode, Ui, Vec2, WidgetText,
};
use pasyans_app::Command;
use pasyans_app::platform::Surroundings;

use crate::context::ViewContext;
use crate::form::Form;
use crate::icons::Icon;
use crate::widgets::fitting;

pub(crate) struct Entry {
    pub command: Command,
    /// The key of its text.
    pub text: &'static str,
    /// Menus show the first.
    shortcuts: &'static [KeyboardShortcut],
    pub keys: Keys,
}

/// When a command's shortcuts work.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Keys {
    Once,
    /// Also while held down.
    Repeating,
    /// Also while text is being typed.
    EvenInText,
}

const fn entry(
    command: Command,
    text: &'static str,
    shortcuts: &'static [KeyboardShortcut],
    keys: Keys,
) -> Entry {
    Entry {
        command,
        text,
        shortcuts,
        keys,
    }
}

const fn control(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

const fn control_shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), key)
}

const fn plain(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

/// In the order of the list of keys. Copy and paste arrive as events of their own.
pub(crate) const COMMANDS: &[Entry] = &[
    entry(Command::Menu, "menu", &[], Keys::Once),
    entry(
        Command::Browse,
        "browse",
        &[control(Key::G)],
        Keys::EvenInText,
    ),
    entry(Command::BrowseAlike, "browse-alike", &[], Keys::Once),
    entry(Command::Continue, "continue", &[], Keys::Once),
    entry(Command::Daily, "daily", &[plain(Key::C)], Keys::Once),
    entry(Command::Teach, "teach", &[plain(Key::L)], Keys::Once),
    entry(Command::NextRule, "next-rule", &[], Keys::Once),
    entry(Command::FinishLesson, "finish-lesson", &[], Keys::Once),
    entry(Command::BackToLesson, "back-to-lesson", &[], Keys::Once),
    entry(Command::EndLesson, "end-lesson", &[], Keys::Once),
    entry(
        Command::NewDeal,
        "new-deal",
        &[control(Key::N), plain(Key::F2)],
        Keys::Once,
    ),
    entry(
        Command::ChooseDeal,
        "choose-deal",
        &[control_shift(Key::N)],
        Keys::Once,
    ),
    entry(Command::Restart, "restart", &[control(Key::R)], Keys::Once),
    entry(Command::BackToPrevious, "back-to-previous", &[], Keys::Once),
    entry(
        Command::Undo,
        "undo",
        &[control(Key::Z), plain(Key::Backspace)],
        Keys::Repeating,
    ),
    entry(
        Command::Redo,
        "redo",
        &[control(Key::Y), control_shift(Key::Z)],
        Keys::Repeating,
    ),
    entry(Command::Draw, "draw", &[plain(Key::D)], Keys::Repeating),
    entry(Command::Collect, "collect", &[plain(Key::A)], Keys::Once),
    entry(
        Command::FindCard,
        "find-card",
        &[plain(Key::Slash)],
        Keys::Once,
    ),
    entry(Command::Hint, "hint", &[plain(Key::H)], Keys::Once),
    entry(
        Command::Peek,
        "peek",
        &[KeyboardShortcut::new(Modifiers::SHIFT, Key::H)],
        Keys::Once,
    ),
    entry(
        Command::ShowMe,
        "show-me",
        &[control_shift(Key::H)],
        Keys::Once,
    ),
    entry(
        Command::BackToWinnable,
        "back-to-winnable",
        &[control(Key::B)],
        Keys::Once,
    ),
    entry(Command::Review, "review", &[plain(Key::V)], Keys::Once),
    entry(Command::TryAgain, "try-again", &[], Keys::Once),
    entry(
        Command::StepThrough,
        "step-through",
        &[control(Key::T)],
        Keys::Once,
    ),
    entry(
        Command::OpenRecord,
        "open-record",
        &[control(Key::O)],
        Keys::Once,
    ),
    entry(
        Command::SaveRecord,
        "save-record",
        &[control(Key::S)],
        Keys::Once,
    ),
    entry(
        Command::CopyRecord,
        "copy-record",
        &[control(Key::C)],
        Keys::Once,
    ),
    entry(
        Command::PasteRecord,
        "paste-record",
        &[control(Key::V)],
        Keys::Once,
    ),
    entry(Command::ShareDeal, "share-deal", &[], Keys::Once),
    entry(Command::ShareGame, "share-game", &[], Keys::Once),
    entry(Command::ShareResult, "share-result", &[], Keys::Once),
    entry(Command::Keep, "keep", &[], Keys::Once),
    entry(Command::BackUp, "back-up", &[], Keys::Once),
    entry(Command::Restore, "restore", &[], Keys::Once),
    entry(Command::Install, "install", &[], Keys::Once),
    entry(Command::Rules, "rules", &[plain(Key::F1)], Keys::EvenInText),
    entry(
        Command::Statistics,
        "statistics",
        &[plain(Key::F3)],
        Keys::Once,
    ),
    entry(
        Command::Workshop,
        "workshop",
        &[plain(Key::F4)],
        Keys::EvenInText,
    ),
    entry(
        Command::Settings,
        "settings",
        &[control(Key::Comma)],
        Keys::Once,
    ),
    entry(Command::Mute, "mute", &[control(Key::M)], Keys::Once),
    entry(Command::Keys, "keys", &[], Keys::Once),
    entry(
        Command::FullScreen,
        "full-screen",
        &[plain(Key::F11)],
        Keys::EvenInText,
    ),
    entry(Command::Quit, "quit", &[control(Key::Q)], Keys::EvenInText),
];

/// A browser keeps these commands' shortcuts for itself, so a page has others.
const IN_A_PAGE: &[(Command, &[KeyboardShortcut])] = &[
    (Command::Browse, &[plain(Key::G)]),
    (Command::NewDeal, &[plain(Key::N), plain(Key::F2)]),
    (
        Command::ChooseDeal,
        &[KeyboardShortcut::new(Modifiers::SHIFT, Key::N)],
    ),
    (Command::Restart, &[plain(Key::R)]),
    (Command::StepThrough, &[plain(Key::T)]),
    (Command::OpenRecord, &[plain(Key::O), control(Key::O)]),
    (Command::Rules, &[plain(Key::I), plain(Key::F1)]),
    (Command::Statistics, &[plain(Key::S), plain(Key::F3)]),
    (Command::Workshop, &[plain(Key::W), plain(Key::F4)]),
    (
        Command::FullScreen,
        &[KeyboardShortcut::new(Modifiers::SHIFT, Key::F)],
    ),
    (
        Command::Mute,
        &[KeyboardShortcut::new(Modifiers::SHIFT, Key::M)],
    ),
    (Command::Quit, &[]),
];

impl Entry {
    pub fn shortcuts(&self, around: &Surroundings) -> &'static [KeyboardShortcut] {
        match IN_A_PAGE
            .iter()
            .find(|(command, _)| *command == self.command)
        {
            Some((_, shortcuts)) if around.page.is_some() => shortcuts,
            _ => self.shortcuts,
        }
    }

    /// The one to show beside its name. A finger has no keys.
    fn shortcut(&self, ui: &Ui, cx: &ViewContext) -> Option<String> {
        let around = cx.state.surroundings();
        self.shortcuts(around)
            .first()
            .filter(|_| !around.is_touch)
            .map(|shortcut| written(ui, shortcut))
    }
}

fn entry_of(command: Command) -> &'static Entry {
    COMMANDS
        .iter()
        .find(|entry| entry.command == command)
        .expect("every command is in the table")
}

pub(crate) fn pressed(
    key: Key,
    modifiers: Modifiers,
    around: &Surroundings,
) -> Option<&'static Entry> {
    let is_pressed = |shortcut: &KeyboardShortcut| {
        shortcut.logical_key == key && modifiers.matches_exact(shortcut.modifiers)
    };
    COMMANDS
        .iter()
        .find(|entry| entry.shortcuts(around).iter().any(is_pressed))
}

/// A shortcut as its keys are marked. egui spells the comma and the slash out, in English.
pub(crate) fn written(ui: &Ui, shortcut: &KeyboardShortcut) -> String {
    ui.format_shortcut(shortcut)
        .replace(Key::Comma.name(), ",")
        .replace(Key::Slash.name(), "/")
}

pub(crate) fn name(command: Command, cx: &ViewContext) -> String {
    cx.words
        .get(if command == Command::Mute && !cx.state.settings().sounds {
            "unmute"
        } else {
            entry_of(command).text
        })
}

fn icon(command: Command, cx: &ViewContext) -> Option<Icon> {
    match command {
        Command::Mute if cx.state.settings().sounds => Some(Icon::SOUND),
        Command::Mute => Some(Icon::SILENCE),
        _ => Icon::of(command),
    }
}

/// With the command's icon before the words, which may be none.
pub(crate) fn with_icon(
    ui: &Ui,
    cx: &ViewContext,
    command: Command,
    text: String,
) -> Button<'static> {
    let image = icon(command, cx).map(|icon| icon.image(ui, 18.0));
    Button::opt_image_and_text(
        image,
        Some(text).filter(|text| !text.is_empty()).map(Into::into),
    )
    .image_tint_follows_text_color(true)
}

/// A button of the bar, which has a ground only while it is pointed at or chosen.
pub(crate) fn tool(
    ui: &mut Ui,
    cx: &ViewContext,
    command: Command,
    has_words: bool,
    is_chosen: bool,
) {
    let text = if has_words {
        name(command, cx)
    } else {
        String::new()
    };
    let tool = with_icon(ui, cx, command, text)
        .selected(is_chosen)
        .frame_when_inactive(is_chosen);
    button(ui, cx, command, |_| tool);
}

/// What its button shows. On a phone on its side, a lesson's words need all the room.
fn face(command: Command, cx: &ViewContext) -> String {
    match (command, cx.form) {
        (Command::EndLesson, Form::Sideways) => "  ✕  ".to_owned(),
        _ => cx.words.get(entry_of(command).text),
    }
}

/// A button for a command, with its shortcut in the tooltip.
pub(crate) fn button(
    ui: &mut Ui,
    cx: &ViewContext,
    command: Command,
    dress: impl FnOnce(String) -> Button<'static>,
) {
    let entry = entry_of(command);
    let text = name(command, cx);
    let mut response = ui
        .add_enabled(cx.state.can(command), dress(face(command, cx)))
        .accessible_name(&text);
    if let Some(shortcut) = entry.shortcut(ui, cx) {
        response = response.on_hover_text(format!("{text} ({shortcut})"));
    }
    if response.clicked() {
        cx.send(command);
    }
}

/// The room that plain buttons for these commands take in a row.
pub(crate) fn row_width(ui: &Ui, cx: &ViewContext, commands: &[Command]) -> f32 {
    let font = egui::TextStyle::Button.resolve(ui.style());
    let spacing = ui.spacing();
    let width = |&command: &Command| {
        let text = ui.painter().layout_no_wrap(
            face(command, cx),
            font.clone(),
            egui::Color32::PLACEHOLDER,
        );
        text.size().x + 2.0 * spacing.button_padding.x + spacing.item_spacing.x
    };
    commands.iter().map(width).sum()
}

/// An icon over a short word, in the bar of a small screen.
pub(crate) fn tile(ui: &mut Ui, cx: &ViewContext, command: Command, size: Vec2, is_chosen: bool) {
    let button = Button::selectable(is_chosen, "")
        .min_size(size)
        .frame_when_inactive(is_chosen);
    let response = ui
        .add_enabled(cx.state.can(command), button)
        .accessible_name(name(command, cx));
    let colour = if is_chosen {
        ui.visuals().selection.stroke.color
    } else {
        ui.visuals().text_color()
    };
    let colour = colour.gamma_multiply(if response.enabled() { 1.0 } else { 0.4 });
    let middle = response.rect.center();
    if let Some(icon) = icon(command, cx) {
        icon.image(ui, 24.0).tint(colour).paint_at(
            ui,
            Rect::from_center_size(middle + 8.0 * Vec2::UP, Vec2::splat(24.0)),
        );
    }
    let word = match command {
        Command::NewDeal => cx.words.get("new-deal-short"),
        Command::Mute => cx.words.get("sound-short"),
        _ => name(command, cx),
    };
    let word = WidgetText::from(fitting(ui, word.into(), 11.5, size.x - 2.0));
    let line = word.into_galley(ui, Some(TextWrapMode::Extend), size.x, TextStyle::Body);
    ui.painter().galley_with_override_text_color(
        middle + 14.0 * Vec2::DOWN - line.size() / 2.0,
        line,
        colour,
    );
    if response.clicked() {
        cx.send(command);
    }
}

pub(crate) fn menu_item(ui: &mut Ui, cx: &ViewContext, command: Command) {
    let entry = entry_of(command);
    let text = cx.words.get(entry.text);
    let shortcut = entry.shortcut(ui, cx).unwrap_or_default();
    let item = with_icon(ui, cx, command, text.clone())
        .shortcut_text(shortcut)
        .wrap_mode(if cx.form.is_compact() {
            TextWrapMode::Wrap
        } else {
            TextWrapMode::Extend
        });
    let response = ui
        .add_enabled(cx.state.can(command), item)
        .accessible_name(text);
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if response.clicked() {
        cx.send(command);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_button_can_have_the_key_of_a_command() {
        for page in [None, Some(String::new())] {
            let around = Surroundings {
                page,
                ..Surroundings::default()
            };
            let shortcuts = COMMANDS.iter().flat_map(|entry| entry.shortcuts(&around));
            let names = shortcuts
                .filter(|it| it.modifiers.is_none())
                .map(|it| it.logical_key.name());
            for name in names.filter(|name| name.len() == 1) {
                assert!(pasyans_rules::host::TAKEN_KEYS.contains(name), "{name}");
            }
        }
    }

    #[test]
    fn the_table_has_every_command_once_and_no_shortcut_twice() {
        let mut listed: Vec<usize> = COMMANDS
            .iter()
            .map(|entry| entry.command as usize)
            .collect();
        listed.sort_unstable();
        assert_eq!(listed, Vec::from_iter(0..=Command::Quit as usize));
        for page in [None, Some(String::new())] {
            let around = Surroundings {
                page,
                ..Surroundings::default()
            };
            for entry in COMMANDS {
                for shortcut in entry.shortcuts(&around) {
                    assert_eq!(
                        pressed(shortcut.logical_key, shortcut.modifiers, &around)
                            .unwrap()
                            .command,
                        entry.command
                    );
                }
            }
        }
    }
}
