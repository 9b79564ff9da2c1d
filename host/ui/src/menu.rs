//! The menu: one that drops down, or on a small screen a list in a dialog.

use egui::containers::menu::SubMenuButton;
use egui::{Align, Layout, ScrollArea, Ui};
use pasyans_app::Command::{self, *};

use crate::commands::{menu_item, with_icon};
use crate::context::ViewContext;

/// With the menu's own frame, in points.
const ROOM_FOR_THE_BAR: f32 = 60.0;

/// A section with a name is a menu of its own where there is room.
const SECTIONS: [(Option<&str>, &[Command]); 7] = [
    (
        None,
        &[
            Keep,
            NewDeal,
            ChooseDeal,
            Restart,
            BackToPrevious,
            Continue,
            Daily,
            BrowseAlike,
        ],
    ),
    (
        None,
        &[
            Teach,
            FindCard,
            Hint,
            Peek,
            ShowMe,
            Review,
            BackToWinnable,
            Collect,
        ],
    ),
    (Some("share"), &[ShareDeal, ShareGame]),
    (
        Some("records"),
        &[OpenRecord, SaveRecord, CopyRecord, PasteRecord, StepThrough],
    ),
    (None, &[Statistics, Settings, FullScreen, Install]),
    (None, &[Keys, Workshop]),
    (None, &[Quit]),
];
/// The same for a small screen, the most wanted first. What its bar has is left out.
const LIST: [&[Command]; 4] = [
    &[
        Keep,
        Continue,
        Daily,
        Rules,
        Redo,
        Restart,
        ChooseDeal,
        BackToPrevious,
        Statistics,
        Settings,
    ],
    &[
        Teach,
        FindCard,
        BrowseAlike,
        Peek,
        ShowMe,
        Review,
        BackToWinnable,
        Collect,
        ShareDeal,
        ShareGame,
    ],
    &[OpenRecord, SaveRecord, CopyRecord, PasteRecord, StepThrough],
    &[Workshop, FullScreen, Install, Keys, Quit],
];

/// It scrolls where it would run off the bottom of the window.
pub(crate) fn show(ui: &mut Ui, cx: &ViewContext) {
    let room = ui.ctx().content_rect().height() - ROOM_FOR_THE_BAR;
    ScrollArea::vertical()
        .max_height(room)
        .min_scrolled_height(room)
        .show(ui, |ui| show_sections(ui, cx));
}

fn show_sections(ui: &mut Ui, cx: &ViewContext) {
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.spacing_mut().icon_spacing = 8.0;
    for (index, (name, commands)) in SECTIONS.into_iter().enumerate() {
        let offered: Vec<Command> = commands
            .iter()
            .copied()
            .filter(|&command| cx.state.offers(command))
            .collect();
        let items = |ui: &mut Ui| {
            for &command in &offered {
                menu_item(ui, cx, command);
            }
        };
        match name {
            Some(name) => {
                let button = with_icon(ui, cx, commands[0], cx.words.get(name)).right_text("›");
                SubMenuButton::from_button(button)
                    .ui(ui, items)
                    .0
                    .accessible_name(cx.words.get(name));
            }
            None if offered.is_empty() => {}
            None => {
                if index > 0 {
                    ui.separator();
                }
                items(ui);
            }
        }
    }
}

/// What cannot be done now is left out, to spare scrolling.
pub(crate) fn show_list(ui: &mut Ui, cx: &ViewContext) {
    let count = if ui.available_width() > 520.0 { 2 } else { 1 };
    ui.spacing_mut().item_spacing.y = 3.0;
    ui.spacing_mut().icon_spacing = 12.0;
    ui.spacing_mut().button_padding.x = 12.0;
    for section in LIST {
        let possible: Vec<Command> = section
            .iter()
            .copied()
            .filter(|&command| cx.state.can(command))
            .collect();
        for row in possible.chunks(count) {
            ui.columns(count, |columns| {
                for (ui, &command) in columns.iter_mut().zip(row) {
                    ui.with_layout(Layout::top_down_justified(Align::Min), |ui| {
                        menu_item(ui, cx, command)
                    });
                }
            });
        }
        ui.add_space(10.0);
    }
}
