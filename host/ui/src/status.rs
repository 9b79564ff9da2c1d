//! The line beside the table: the game, its deal, and how it goes.

use egui::{Align, Button, FontId, Layout, Panel, RichText, TextStyle, TextWrapMode, Ui};
use pasyans_app::platform::Origin;
use pasyans_app::words::clock;
use pasyans_app::{Command, say};
use pasyans_rules::Status;
use pasyans_rules::host::methods::*;
use pasyans_rules::solve::Verdict;

use crate::context::ViewContext;
use crate::theme::{LOST, WON, bold};
use crate::widgets::bar;

pub(crate) fn show(ui: &mut Ui, cx: &ViewContext) {
    let panel = if cx.form.is_compact() { Panel::top("status-above") } else { Panel::bottom("status") };
    panel.frame(bar(ui, 1)).show(ui, |ui| {
        ui.spacing_mut().button_padding.y = 1.0;
        ui.spacing_mut().item_spacing.x = 16.0;
        if cx.form.is_compact() {
            ui.style_mut().text_styles.insert(TextStyle::Body, FontId::proportional(13.0));
            (ui.spacing_mut().item_spacing.x, ui.spacing_mut().interact_size.y) = (10.0, 20.0);
        }
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                show_counts(ui, cx);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| show_game_and_deal(ui, cx));
            });
        });
    });
}

/// From right to left.
fn show_counts(ui: &mut Ui, ViewContext { state, words, .. }: &ViewContext) {
    let (settings, game, standing) = (state.settings(), state.game(), &state.table.standing);
    if settings.show_clock {
        ui.label(clock(state.session().seconds as u64));
    }
    ui.label(say!(words, "status-moves", moves = game.moves().len()));
    if settings.show_score
        && let Some(score) = standing.score
    {
        ui.label(say!(words, "status-score", score = score.to_string()));
    }
    for (name, value) in game.rules().counters(game.position()) {
        if let Some(label) = game.rules().layout().counter_label(name) {
            ui.label(format!("{}: {value}", label.get(words.language())));
        }
    }
    if settings.show_outlook && !standing.is_won() {
        let (text, colour) = match (&state.table.advice.verdict, standing.status) {
            (Some(Verdict::Unwinnable), _) | (_, Some(Status::Stuck)) => ("outlook-lost", LOST),
            (Some(Verdict::Winnable(_)), _) => ("outlook-winnable", WON),
            (Some(Verdict::Unknown), _) => ("outlook-unknown", ui.visuals().weak_text_color()),
            (None, _) => ("outlook-thinking", ui.visuals().weak_text_color()),
        };
        ui.label(bold(words.get(text)).color(colour)).on_hover_text(words.get("solver-sees"));
    }
}

fn show_game_and_deal(ui: &mut Ui, cx: &ViewContext) {
    ui.style_mut().wrap_mode = Some(TextWrapMode::Truncate);
    let mark = match cx.state.entry().map(|entry| entry.origin()) {
        Some(Origin::Override) => Some("status-yours"),
        Some(Origin::Guest) => Some("status-guest"),
        _ => None,
    };
    let mark = mark.map(|mark| RichText::new(cx.words.get(mark)).color(ui.visuals().warn_fg_color));
    let name = bold(cx.state.game_name());
    if cx.form.is_compact() {
        // A button would not fit so thin a line, and the mark may be cut off.
        ui.label(if mark.is_some() { name.color(ui.visuals().warn_fg_color) } else { name });
    } else {
        ui.label(name);
    }
    if let Some(deal) = cx.state.session().deal().filter(|_| !cx.form.is_compact()) {
        let button =
            Button::new(say!(cx.words, "status-deal", deal = deal.to_string())).frame_when_inactive(false);
        if ui.add(button).on_hover_text(cx.words.get("choose-deal")).clicked() {
            cx.send(Command::ChooseDeal);
        }
    }
    if let Some(mark) = mark.filter(|_| ui.available_width() > 60.0) {
        ui.label(mark);
    }
}
