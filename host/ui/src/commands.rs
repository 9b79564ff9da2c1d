//! The one table of commands, from which menus, keys, buttons and the screen reader take their names and shortcuts.

use egui::{Button, Key, KeyboardShortcut, Modifiers, TextWrapMode, Ui};
use pasyans_app::Command;

use crate::context::ViewContext;

pub(crate) struct Entry {
    pub command: Command,
    /// The key of its text.
    pub text: &'static str,
    /// Menus show the first.
    pub shortcuts: &'static [KeyboardShortcut],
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
    Entry { command, text, shortcuts, keys }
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
    entry(Command::Browse, "browse", &[control(Key::G)], Keys::EvenInText),
    entry(Command::NewDeal, "new-deal", &[control(Key::N), plain(Key::F2)], Keys::Once),
    entry(Command::ChooseDeal, "choose-deal", &[control_shift(Key::N)], Keys::Once),
    entry(Command::Restart, "restart", &[control(Key::R)], Keys::Once),
    entry(Command::BackToPrevious, "back-to-previous", &[], Keys::Once),
    entry(Command::Undo, "undo", &[control(Key::Z), plain(Key::Backspace)], Keys::Repeating),
    entry(Command::Redo, "redo", &[control(Key::Y), control_shift(Key::Z)], Keys::Repeating),
    entry(Command::Draw, "draw", &[plain(Key::D)], Keys::Repeating),
    entry(Command::Collect, "collect", &[plain(Key::A)], Keys::Once),
    entry(Command::Hint, "hint", &[plain(Key::H)], Keys::Once),
    entry(Command::ShowMe, "show-me", &[control_shift(Key::H)], Keys::Once),
    entry(Command::BackToWinnable, "back-to-winnable", &[control(Key::B)], Keys::Once),
    entry(Command::StepThrough, "step-through", &[control(Key::T)], Keys::Once),
    entry(Command::OpenRecord, "open-record", &[control(Key::O)], Keys::Once),
    entry(Command::SaveRecord, "save-record", &[control(Key::S)], Keys::Once),
    entry(Command::CopyRecord, "copy-record", &[control(Key::C)], Keys::Once),
    entry(Command::PasteRecord, "paste-record", &[control(Key::V)], Keys::Once),
    entry(Command::Rules, "rules", &[plain(Key::F1)], Keys::EvenInText),
    entry(Command::Statistics, "statistics", &[plain(Key::F3)], Keys::Once),
    entry(Command::Workshop, "workshop", &[plain(Key::F4)], Keys::EvenInText),
    entry(Command::Settings, "settings", &[control(Key::Comma)], Keys::Once),
    entry(Command::Keys, "keys", &[], Keys::Once),
    entry(Command::FullScreen, "full-screen", &[plain(Key::F11)], Keys::EvenInText),
    entry(Command::Quit, "quit", &[control(Key::Q)], Keys::EvenInText),
];

fn entry_of(command: Command) -> &'static Entry {
    COMMANDS.iter().find(|entry| entry.command == command).expect("every command is in the table")
}

pub(crate) fn pressed(key: Key, modifiers: Modifiers) -> Option<&'static Entry> {
    let is_pressed = |shortcut: &KeyboardShortcut| {
        shortcut.logical_key == key && modifiers.matches_exact(shortcut.modifiers)
    };
    COMMANDS.iter().find(|entry| entry.shortcuts.iter().any(is_pressed))
}

/// A shortcut as its keys are marked. egui spells the comma out, in English.
pub(crate) fn written(ui: &Ui, shortcut: &KeyboardShortcut) -> String {
    ui.format_shortcut(shortcut).replace(Key::Comma.name(), ",")
}

/// A button for a command, with its shortcut in the tooltip.
pub(crate) fn button(
    ui: &mut Ui,
    cx: &ViewContext,
    command: Command,
    dress: impl FnOnce(String) -> Button<'static>,
) {
    let entry = entry_of(command);
    let text = cx.words.get(entry.text);
    let mut response = ui.add_enabled(cx.state.can(command), dress(text.clone())).accessible_name(&text);
    if let Some(shortcut) = entry.shortcuts.first() {
        response = response.on_hover_text(format!("{text} ({})", written(ui, shortcut)));
    }
    if response.clicked() {
        cx.send(command);
    }
}

pub(crate) fn menu_item(ui: &mut Ui, cx: &ViewContext, command: Command) {
    let entry = entry_of(command);
    let text = cx.words.get(entry.text);
    let shortcut = entry.shortcuts.first().map(|shortcut| written(ui, shortcut)).unwrap_or_default();
    let item = Button::new(&text).shortcut_text(shortcut).wrap_mode(TextWrapMode::Extend);
    if ui.add_enabled(cx.state.can(command), item).accessible_name(text).clicked() {
        cx.send(command);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_has_every_command_once_and_no_shortcut_twice() {
        let mut listed: Vec<usize> = COMMANDS.iter().map(|entry| entry.command as usize).collect();
        listed.sort_unstable();
        assert_eq!(listed, Vec::from_iter(0..=Command::Quit as usize));
        for (entry, shortcut) in
            COMMANDS.iter().flat_map(|entry| entry.shortcuts.iter().map(move |keys| (entry, keys)))
        {
            assert_eq!(pressed(shortcut.logical_key, shortcut.modifiers).unwrap().command, entry.command);
        }
    }
}
