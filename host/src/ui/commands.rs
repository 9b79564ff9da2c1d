//! What menus, buttons and shortcuts can ask for.

use eframe::egui::{Button, Event, Key, KeyboardShortcut, Modifiers, Ui, ViewportCommand};
use pasyans_rules::{Move, Status};

use super::advice::Question;
use super::app::Side;
use super::board::Wish;
use super::dialogs::Dialog;
use super::stepper::{Pace, Stepper};
use super::{App, Request};
use crate::session::Session;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Browse,
    NewDeal,
    ChooseDeal,
    Restart,
    BackToPrevious,
    Undo,
    Redo,
    Draw,
    Collect,
    Hint,
    ShowMe,
    BackToWinnable,
    StepThrough,
    OpenRecord,
    SaveRecord,
    CopyRecord,
    PasteRecord,
    Rules,
    Statistics,
    Settings,
    Keys,
    Workshop,
    FullScreen,
    Quit,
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

/// A command's first shortcut is the one that menus show. Copy and paste arrive as events of their own.
pub(super) const SHORTCUTS: &[(Command, KeyboardShortcut)] = &[
    (Command::Browse, control(Key::G)),
    (Command::NewDeal, control(Key::N)),
    (Command::NewDeal, plain(Key::F2)),
    (Command::ChooseDeal, control_shift(Key::N)),
    (Command::Restart, control(Key::R)),
    (Command::Undo, control(Key::Z)),
    (Command::Undo, plain(Key::Backspace)),
    (Command::Redo, control(Key::Y)),
    (Command::Redo, control_shift(Key::Z)),
    (Command::Draw, plain(Key::D)),
    (Command::Collect, plain(Key::A)),
    (Command::Hint, plain(Key::H)),
    (Command::ShowMe, control_shift(Key::H)),
    (Command::BackToWinnable, control(Key::B)),
    (Command::StepThrough, control(Key::T)),
    (Command::OpenRecord, control(Key::O)),
    (Command::SaveRecord, control(Key::S)),
    (Command::CopyRecord, control(Key::C)),
    (Command::PasteRecord, control(Key::V)),
    (Command::Rules, plain(Key::F1)),
    (Command::Statistics, plain(Key::F3)),
    (Command::Workshop, plain(Key::F4)),
    (Command::Settings, control(Key::Comma)),
    (Command::FullScreen, plain(Key::F11)),
    (Command::Quit, control(Key::Q)),
];

impl Command {
    /// The key of its text.
    pub fn text(self) -> &'static str {
        match self {
            Command::Browse => "browse",
            Command::NewDeal => "new-deal",
            Command::ChooseDeal => "choose-deal",
            Command::Restart => "restart",
            Command::BackToPrevious => "back-to-previous",
            Command::Undo => "undo",
            Command::Redo => "redo",
            Command::Draw => "draw",
            Command::Collect => "collect",
            Command::Hint => "hint",
            Command::ShowMe => "show-me",
            Command::BackToWinnable => "back-to-winnable",
            Command::StepThrough => "step-through",
            Command::OpenRecord => "open-record",
            Command::SaveRecord => "save-record",
            Command::CopyRecord => "copy-record",
            Command::PasteRecord => "paste-record",
            Command::Rules => "rules",
            Command::Statistics => "statistics",
            Command::Settings => "settings",
            Command::Keys => "keys",
            Command::Workshop => "workshop",
            Command::FullScreen => "full-screen",
            Command::Quit => "quit",
        }
    }

    pub fn shortcut(self) -> Option<&'static KeyboardShortcut> {
        SHORTCUTS.iter().find(|(command, _)| *command == self).map(|(_, shortcut)| shortcut)
    }
}

/// A shortcut as its keys are marked. egui spells the comma out, in English.
pub(super) fn written(ui: &Ui, shortcut: &KeyboardShortcut) -> String {
    ui.format_shortcut(shortcut).replace(Key::Comma.name(), ",")
}

impl App {
    pub(super) fn can(&self, command: Command) -> bool {
        let game = self.session.game();
        let is_at_table = self.browser.is_none() && !self.opening.is_busy() && !self.stepper.is_lesson();
        match command {
            Command::Undo | Command::Restart => is_at_table && !game.moves().is_empty(),
            Command::Redo => is_at_table && !game.undone().is_empty(),
            Command::StepThrough => is_at_table && game.moves().len() + game.undone().len() > 0,
            Command::Draw => is_at_table,
            Command::Hint | Command::ShowMe => is_at_table && self.standing.status == Some(Status::Playing),
            Command::BackToWinnable => {
                is_at_table && !game.moves().is_empty() && self.standing.status != Some(Status::Won)
            }
            Command::Collect => is_at_table && self.standing.finish.is_some(),
            Command::BackToPrevious => self.previous.is_some() && !self.opening.is_busy(),
            _ => true,
        }
    }

    pub(super) fn perform(&mut self, command: Command) {
        if !self.can(command) {
            return;
        }
        self.context.request_repaint();
        let was_browsing = self.browser.take().is_some();
        match command {
            Command::Browse => self.browser = (!was_browsing).then(Default::default),
            Command::NewDeal => self.start(Request::Deal { options: self.next_options(), number: None }),
            Command::ChooseDeal => self.dialog = Some(Dialog::deal(self.next_options())),
            // Once won, the same deal is a new attempt; until then it is the same one, with its moves to redo.
            Command::Restart if self.session.has_won() && self.session.deal().is_some() => {
                let options = self.session.game().rules().options().clone();
                self.start(Request::Deal { options, number: self.session.deal() });
            }
            Command::Restart => self.travel(|session| session.seek(0)),
            Command::BackToPrevious => {
                self.previous.take().into_iter().for_each(|left| self.replace_deal(left.session))
            }
            Command::Undo => self.travel(Session::undo),
            Command::Redo => self.travel(Session::redo),
            Command::Draw => {
                let rules = self.session.game().rules();
                let stock = rules
                    .layout()
                    .pile_ids()
                    .find(|&pile| rules.is_clickable(pile) && rules.layout().group_of(pile).is_stock);
                stock.into_iter().for_each(|stock| self.grant(Wish::Play(Move::Click(stock))));
            }
            Command::Collect => {
                let moves = self.standing.finish.take().unwrap_or_default();
                self.make_moves(|session| session.play_together(&moves));
            }
            Command::StepThrough if self.stepper.is_open() => self.stepper = Stepper::Closed,
            Command::StepThrough => self.stepper = Stepper::Own(Pace::Paused),
            Command::Hint => self.ask_solver(Question::Hint),
            Command::ShowMe => self.ask_solver(Question::ShowMe),
            Command::BackToWinnable => self.ask_solver(Question::WayBack),
            Command::OpenRecord => self.ask_file_to_open(),
            Command::SaveRecord => self.ask_where_to_save_record(),
            Command::CopyRecord => self.copy_record(),
            Command::PasteRecord => self.context.send_viewport_cmd(ViewportCommand::RequestPaste),
            Command::Rules | Command::Workshop => self.toggle_side(command, was_browsing),
            Command::Statistics => self.open_statistics(),
            Command::Settings => self.dialog = Some(Dialog::Settings),
            Command::Keys => self.dialog = Some(Dialog::Keys),
            Command::FullScreen => {
                let is_full = self.context.input(|input| input.viewport().fullscreen == Some(true));
                self.context.send_viewport_cmd(ViewportCommand::Fullscreen(!is_full));
            }
            Command::Quit => self.context.send_viewport_cmd(ViewportCommand::Close),
        }
    }

    fn toggle_side(&mut self, command: Command, must_open: bool) {
        self.flush_editor();
        self.side = match (command, &self.side) {
            (Command::Rules, Side::Help(_)) | (Command::Workshop, Side::Workshop(_)) if !must_open => {
                Side::Nothing
            }
            (Command::Rules, _) => Side::Help(Default::default()),
            _ => Side::Workshop(Default::default()),
        };
        self.board.overlays = Default::default();
    }

    pub(super) fn obey_shortcuts(&mut self, ui: &Ui) {
        if self.dialog.is_some() {
            return;
        }
        let is_typing = ui.text_edit_focused();
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::Copy if !is_typing => self.perform(Command::CopyRecord),
                Event::Paste(text) if !is_typing => self.paste_record(&text),
                Event::Key { key: Key::Escape, pressed: true, .. } if !ui.any_popup_open() => self.escape(ui),
                Event::Key { key, pressed: true, modifiers, repeat, .. } => {
                    let is_pressed = |shortcut: &KeyboardShortcut| {
                        shortcut.logical_key == key && modifiers.matches_exact(shortcut.modifiers)
                    };
                    let command = SHORTCUTS
                        .iter()
                        .find(|(_, shortcut)| is_pressed(shortcut))
                        .map(|(command, _)| *command)
                        .filter(|command| {
                            !repeat || matches!(command, Command::Undo | Command::Redo | Command::Draw)
                        });
                    let is_about_the_window = |command: &Command| {
                        matches!(
                            command,
                            Command::Browse
                                | Command::Rules
                                | Command::Workshop
                                | Command::FullScreen
                                | Command::Quit
                        )
                    };
                    if let Some(command) =
                        command.filter(|command| !is_typing || is_about_the_window(command))
                    {
                        self.perform(command);
                    }
                }
                _ => {}
            }
        }
    }

    /// Backs out of the innermost thing that the player is in.
    fn escape(&mut self, ui: &Ui) {
        if self.browser.take().is_some() || !self.opening.is_reloading && self.opening.cancel() {
            return;
        }
        if self.board.hand.picked.take().is_some() {
            self.board.hand.open();
            self.board.focus_cursor(ui);
        } else if !self.close_stepper() {
            self.advice.cancel();
            self.banners.dismiss();
            self.standing.is_dismissed = true;
        }
    }

    /// A button that performs a command, with its shortcut in the tooltip.
    pub(super) fn command_button(
        &mut self,
        ui: &mut Ui,
        command: Command,
        dress: impl FnOnce(String) -> Button<'static>,
    ) {
        let text = self.words.get(command.text());
        let mut response = ui.add_enabled(self.can(command), dress(text.clone())).accessible_name(&text);
        if let Some(shortcut) = command.shortcut() {
            response = response.on_hover_text(format!("{text} ({})", written(ui, shortcut)));
        }
        if response.clicked() {
            self.perform(command);
        }
    }
}
