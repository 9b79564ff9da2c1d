//! The buttons that are always in sight.

use egui::containers::menu::MenuButton;
use egui::{Align, Frame, Layout, Panel, Ui, Vec2, vec2};
use pasyans_app::{Command, Screen, Side};

use crate::commands::{row_width, tile, tool, with_icon};
use crate::context::ViewContext;
use crate::form::Form;
use crate::menu;
use crate::widgets::bar;

/// In a narrower window, the buttons that are used less show only their icons.
const ROOMY: f32 = 1080.0;

const TILE: Vec2 = vec2(72.0, 52.0);
/// The most used lie nearest to the thumb.
const TILES: [Command; 6] = [
    Command::Menu,
    Command::Mute,
    Command::Browse,
    Command::NewDeal,
    Command::Hint,
    Command::Undo,
];

pub(crate) fn show(ui: &mut Ui, cx: &ViewContext) {
    let share = ui.available_size() / TILES.len() as f32;
    let frame = Frame::new().fill(ui.visuals().panel_fill);
    let is_left_handed = cx.state.settings().mirrored;
    match cx.form {
        Form::Roomy => show_bar(ui, cx),
        Form::Upright => {
            let panel = Panel::bottom("tiles")
                .frame(frame)
                .resizable(false)
                .exact_size(TILE.y);
            panel.show(ui, |ui| {
                ui.horizontal(|ui| show_tiles(ui, vec2(share.x, TILE.y), is_left_handed, cx))
            });
        }
        Form::Sideways => {
            let panel = if is_left_handed {
                Panel::left("rail")
            } else {
                Panel::right("rail")
            };
            let panel = panel.frame(frame).resizable(false).exact_size(TILE.x);
            panel.show(ui, |ui| show_tiles(ui, vec2(TILE.x, share.y), false, cx));
        }
    }
}

fn show_bar(ui: &mut Ui, cx: &ViewContext) {
    Panel::top("toolbar").frame(bar(ui, 6)).show(ui, |ui| {
        let is_roomy = ui.available_width() > ROOMY;
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            let name = cx.words.get("menu");
            let button = with_icon(ui, cx, Command::Menu, name.clone()).frame_when_inactive(false);
            MenuButton::from_button(button)
                .ui(ui, |ui| menu::show(ui, cx))
                .0
                .accessible_name(name);
            tool(
                ui,
                cx,
                Command::Browse,
                true,
                cx.state.screen == Screen::Browser,
            );
            tool(ui, cx, Command::NewDeal, true, false);
            ui.separator();
            tool(ui, cx, Command::Undo, true, false);
            tool(ui, cx, Command::Redo, is_roomy, false);
            tool(ui, cx, Command::Hint, true, false);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                tool(ui, cx, Command::Mute, false, false);
                tool(
                    ui,
                    cx,
                    Command::Rules,
                    is_roomy,
                    matches!(cx.state.side, Side::Help),
                );
                if ui.available_width() > 2.0 * ui.spacing().interact_size.x {
                    tool(ui, cx, Command::Settings, is_roomy, false);
                    let has_words =
                        ui.available_width() > row_width(ui, cx, &[Command::Daily]) + 50.0;
                    tool(ui, cx, Command::Daily, has_words, false);
                    if has_words && !cx.state.table.ledger.wins_on(cx.state.today()).is_empty() {
                        ui.colored_label(ui.visuals().warn_fg_color, "✓");
                    }
                }
            });
        });
    });
}

fn show_tiles(ui: &mut Ui, size: Vec2, is_reversed: bool, cx: &ViewContext) {
    ui.spacing_mut().item_spacing = Vec2::ZERO;
    ui.spacing_mut().button_padding = Vec2::ZERO;
    let mut tiles = TILES;
    if is_reversed {
        tiles.reverse();
    }
    for command in tiles {
        tile(
            ui,
            cx,
            command,
            size,
            command == Command::Browse && cx.state.screen == Screen::Browser,
        );
    }
}
