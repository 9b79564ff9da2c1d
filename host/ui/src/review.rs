//! What became of a game, and the way back to try again. It stands beside the table, which shows the losing move.

use egui::{Align, Button, Label, Layout, Panel, RichText, ScrollArea, Ui};
use pasyans_app::{Closable, Command, Dialog};

use crate::commands::button;
use crate::context::ViewContext;
use crate::fonts::bold;
use crate::form::Form;
use crate::widgets::{announce, bar, close_button, fitting};

pub(crate) fn show(ui: &mut Ui, cx: &ViewContext) {
    if !matches!(cx.state.dialog, Some(Dialog::Review)) {
        return;
    }
    // Its size is fixed, so that the cards stay put when the answer comes.
    let panel = match cx.form {
        Form::Upright => {
            Panel::bottom("review-below").exact_size(ui.available_height().min(520.0) * 0.4)
        }
        Form::Sideways => Panel::right("review-beside").exact_size(ui.available_width() * 0.38),
        Form::Roomy => Panel::right("review-beside").exact_size(290.0),
    };
    let (can_try, is_narrow) = (cx.state.can(Command::TryAgain), cx.form == Form::Sideways);
    panel.frame(bar(ui, 6)).resizable(false).show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if close_button(ui, cx.words) {
                    cx.send(Closable::Dialog);
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    if can_try && !is_narrow {
                        show_try_again(ui, cx);
                    } else {
                        let title = fitting(
                            ui,
                            bold(cx.words.get("review-title")),
                            if is_narrow { 16.0 } else { 20.0 },
                            ui.available_width(),
                        );
                        ui.add(Label::new(title).truncate());
                    }
                });
            });
        });
        if can_try && is_narrow {
            show_try_again(ui, cx);
        }
        ScrollArea::vertical()
            .id_salt("review")
            .auto_shrink(false)
            .show(ui, |ui| show_finding(ui, cx));
    });
}

fn show_try_again(ui: &mut Ui, cx: &ViewContext) {
    ui.spacing_mut().button_padding.x = 8.0;
    button(ui, cx, Command::TryAgain, |text| {
        Button::new(text).selected(true).wrap()
    });
}

fn show_finding(ui: &mut Ui, cx: &ViewContext) {
    let review = cx.state.table.helper.review();
    let Some(sentences) = review.and_then(|review| review.told(cx.words)) else {
        ui.weak(cx.words.get("review-thinking"));
        return;
    };
    let text = RichText::new(sentences.join(if cx.form.is_compact() { "\n" } else { "\n\n" }));
    announce(
        ui,
        if cx.form.is_compact() {
            text.size(13.5)
        } else {
            text
        },
    );
    if review.is_some_and(|review| review.is_asking())
        && ui
            .add(
                Button::new(cx.words.get("review-anyway"))
                    .selected(true)
                    .wrap(),
            )
            .clicked()
    {
        cx.send(Command::Review);
    }
}
