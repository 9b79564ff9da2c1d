//! The bar above the table, with its menu.

use egui::{Align, Button, Layout, Panel, Ui};
use pasyans_app::{Command, Screen, Side};

use crate::commands::{button, menu_item};
use crate::context::ViewContext;
use crate::widgets::bar;

/// In a narrower window, undo and redo show only their signs.
const ROOMY: f32 = 980.0;

const MENU: [&[Command]; 5] = [
    &[Command::NewDeal, Command::ChooseDeal, Command::Restart, Command::BackToPrevious],
    &[Command::Hint, Command::ShowMe, Command::BackToWinnable, Command::Collect],
    &[Command::Statistics, Command::Settings, Command::FullScreen],
    &[Command::Keys, Command::Workshop],
    &[Command::Quit],
];
const RECORD_MENU: &[Command] = &[
    Command::OpenRecord,
    Command::SaveRecord,
    Command::CopyRecord,
    Command::PasteRecord,
    Command::StepThrough,
];

pub(crate) fn show(ui: &mut Ui, cx: &ViewContext) {
    Panel::top("toolbar").frame(bar(ui, 5)).show(ui, |ui| {
        let is_roomy = ui.available_width() > ROOMY;
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            let menu = cx.words.get("menu");
            ui.menu_button(format!("☰ {menu}"), |ui| show_menu(ui, cx)).response.accessible_name(menu);
            let is_browsing = cx.state.screen == Screen::Browser;
            button(ui, cx, Command::Browse, |text| Button::new(text).selected(is_browsing));
            button(ui, cx, Command::NewDeal, Button::new);
            ui.separator();
            for (command, sign) in [(Command::Undo, '↶'), (Command::Redo, '↷')] {
                let has_text = is_roomy || command == Command::Undo;
                button(ui, cx, command, |text| {
                    Button::new(if has_text { format!("{sign} {text}") } else { sign.into() })
                });
            }
            button(ui, cx, Command::Hint, Button::new);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let shows_help = matches!(cx.state.side, Side::Help);
                button(ui, cx, Command::Rules, |text| Button::new(text).selected(shows_help));
                if is_roomy {
                    button(ui, cx, Command::Settings, Button::new);
                }
            });
        });
    });
}

fn show_menu(ui: &mut Ui, cx: &ViewContext) {
    let items =
        |ui: &mut Ui, commands: &[Command]| commands.iter().for_each(|&command| menu_item(ui, cx, command));
    for (index, section) in MENU.into_iter().enumerate() {
        if index > 0 {
            ui.separator();
        }
        items(ui, section);
        if index == 1 {
            ui.menu_button(cx.words.get("records"), |ui| items(ui, RECORD_MENU));
        }
    }
}
