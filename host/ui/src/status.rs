//! The bar below the table: the game, its deal, and how it goes.

use egui::{Align, Button, Layout, Panel, RichText, TextWrapMode, Ui};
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
    Panel::bottom("status").frame(bar(ui, 1)).show(ui, |ui| {
        ui.spacing_mut().button_padding.y = 1.0;
        ui.spacing_mut().item_spacing.x = 16.0;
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
    ui.label(bold(cx.state.game_name()));
    if let Some(deal) = cx.state.session().deal() {
        let button =
            Button::new(say!(cx.words, "status-deal", deal = deal.to_string())).frame_when_inactive(false);
        if ui.add(button).on_hover_text(cx.words.get("choose-deal")).clicked() {
            cx.send(Command::ChooseDeal);
        }
    }
    if cx.state.entry().is_some_and(|entry| entry.origin() == Origin::Override) {
        ui.label(RichText::new(cx.words.get("status-yours")).color(ui.visuals().warn_fg_color));
    }
}
