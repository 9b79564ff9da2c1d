//! The panel in which a game is written while it is played.

mod checking;
mod editor;
mod find;
mod highlight;
mod indent;
mod inspect;
mod tables;

use egui::{Align, Button, Key, Label, Layout, Modifiers, Panel, RichText, ScrollArea, Ui};
use pasyans_app::words::{Words, percent_range};
use pasyans_app::{Command, Tab, Workshop, WorkshopAction, say};
use pasyans_rules::PileId;

use self::find::Find;
use self::inspect::Inspection;
use crate::context::ViewContext;
use crate::form::Form;
use crate::widgets::{close_button, field, show_fault, tabs};

const TABS: [(Tab, &str); 5] = [
    (Tab::Files, "shop-files"),
    (Tab::Tables, "shop-tables"),
    (Tab::Moves, "shop-moves"),
    (Tab::Steps, "shop-steps"),
    (Tab::Check, "shop-check"),
];

#[derive(Default)]
pub(crate) struct WorkshopPanel {
    new_name: String,
    /// The pile whose table is shown.
    pile: Option<PileId>,
    inspection: Inspection,
    find: Find,
}

impl WorkshopPanel {
    pub fn forget_name(&mut self) {
        self.new_name.clear();
    }

    pub fn show(&mut self, ui: &mut Ui, workshop: &Workshop, cx: &ViewContext) {
        let room = ui.available_size();
        let panel = match cx.form {
            Form::Roomy => {
                let width = (room.x * 0.46).clamp(400.0, 760.0);
                Panel::right("workshop")
                    .default_size(width)
                    .size_range(380.0..=room.x * 0.75)
            }
            // With the keyboard up, the text takes what there is.
            Form::Upright => Panel::bottom("workshop-below")
                .resizable(false)
                .exact_size((room.y * 0.62).max(room.y.min(300.0))),
            Form::Sideways => Panel::right("workshop-beside")
                .resizable(false)
                .exact_size(room.x * 0.6),
        };
        panel.show(ui, |ui| {
            ui.add_space(if cx.form.is_compact() { 0.0 } else { 6.0 });
            show_tabs(ui, workshop.tab, cx);
            if !cx.form.is_compact() {
                show_overlays(ui, workshop, cx);
            }
            show_win_rate(ui, workshop, cx.words);
            if let Some(text) = cx.state.table.schooling.told(cx.words) {
                ui.add(Label::new(RichText::new(text).small()).truncate());
            }
            ui.separator();
            // At the foot, so that the text does not jump while a line is half typed.
            if let Some(fault) = &cx.state.messages().fault {
                Panel::bottom("fault").resizable(false).show(ui, |ui| {
                    ui.add_space(4.0);
                    show_fault(ui, fault, cx.words);
                    ui.weak(cx.words.get("fault-old-rules"));
                });
            }
            self.show_tab(ui, workshop, cx);
        });
        if workshop.save_due().is_some()
            && ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::S))
        {
            cx.send(WorkshopAction::Save);
        }
    }

    fn show_tab(&mut self, ui: &mut Ui, workshop: &Workshop, cx: &ViewContext) {
        let scrolled = ScrollArea::vertical().auto_shrink(false);
        match workshop.tab {
            Tab::Files => {
                let game = cx.state.edited_game();
                if !cx.form.is_compact() || game.as_ref().is_some_and(|game| game.folder.is_none())
                {
                    self.show_new_game(ui, cx);
                }
                if let Some((editor, game)) = workshop.editor.as_ref().zip(game) {
                    editor::show(ui, editor, &game, &mut self.find, cx);
                }
            }
            tab => {
                scrolled.show(ui, |ui| self.show_other_tab(ui, tab, workshop, cx));
            }
        }
    }

    /// On a small screen, what would crowd the editor stands here.
    fn show_other_tab(&mut self, ui: &mut Ui, tab: Tab, workshop: &Workshop, cx: &ViewContext) {
        if cx.form.is_compact() && tab == Tab::Check {
            show_overlays(ui, workshop, cx);
            self.show_new_game(ui, cx);
        }
        match tab {
            Tab::Files => {}
            Tab::Tables => tables::show(ui, cx.state.game(), &mut self.pile, cx.words),
            Tab::Moves => self.inspection.show_moves(ui, cx),
            Tab::Steps => self.inspection.show_steps(ui, cx),
            Tab::Check => checking::show(ui, workshop.report(), cx),
        }
    }

    fn show_new_game(&mut self, ui: &mut Ui, cx: &ViewContext) {
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.spacing_mut().button_padding.x = 9.0;
                let has_name = !self.new_name.trim().is_empty();
                let is_pressed = ui
                    .add_enabled(has_name, Button::new(cx.words.get("shop-new")))
                    .clicked();
                let label = cx.words.get("shop-new-name");
                let field = field(ui, &mut self.new_name, &label, &label);
                if is_pressed
                    || has_name
                        && field.lost_focus()
                        && ui.input(|input| input.key_pressed(Key::Enter))
                {
                    cx.send(WorkshopAction::NewGame(self.new_name.clone()));
                }
            });
        });
    }
}

fn show_tabs(ui: &mut Ui, shown: Tab, cx: &ViewContext) {
    ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
        if close_button(ui, cx.words) {
            cx.send(Command::Workshop);
        }
        ui.vertical(|ui| {
            tabs(ui, "tabs", cx.form.is_compact(), |ui| {
                for (tab, text) in TABS {
                    if ui
                        .selectable_label(tab == shown, cx.words.get(text))
                        .clicked()
                    {
                        cx.send(WorkshopAction::Show(tab));
                    }
                }
            });
        });
    });
}

fn show_overlays(ui: &mut Ui, workshop: &Workshop, cx: &ViewContext) {
    ui.horizontal_wrapped(|ui| {
        let mut overlays = workshop.overlays;
        ui.checkbox(&mut overlays.names, cx.words.get("shop-names"));
        ui.checkbox(&mut overlays.all_face_up, cx.words.get("shop-face-up"));
        if overlays != workshop.overlays {
            cx.send(WorkshopAction::Overlay(overlays));
        }
    });
}

fn show_win_rate(ui: &mut Ui, workshop: &Workshop, words: &Words) {
    let tally = workshop.tally();
    let played = workshop.play_rate();
    let rate = percent_range(tally.interval());
    let text = say!(
        words,
        "shop-win-rate",
        rate = rate,
        deals = tally.total(),
        unknown = tally.unknown
    );
    ui.add(Label::new(RichText::new(text).small()).truncate());
    let rate = played.in_brief(words).unwrap_or_else(|| "…".to_owned());
    let text = say!(words, "shop-fair-rate", rate = rate, deals = played.deals);
    ui.add(Label::new(RichText::new(text).small()).truncate());
}
