//! The text of a plugin's file, with its lines numbered and a faulty one marked.

use egui::text_edit::TextEditOutput;
use egui::{
    Align2, Button, Frame, Margin, Rect, RichText, ScrollArea, TextBuffer, TextEdit, TextStyle, Ui, pos2,
};
use pasyans_app::platform::{Entry, Origin};
use pasyans_app::{Craft, Editor, say};

use super::highlight::highlight;
use crate::context::ViewContext;
use crate::widgets::tabs;

const GUTTER: f32 = 34.0;

pub(super) fn show(ui: &mut Ui, editor: &Editor, game: &Entry, cx: &ViewContext) {
    let faulty =
        cx.state.messages().fault.as_ref().and_then(|fault| game.file_at_fault(fault).zip(fault.line()));
    let faulty_line_of = |file: &str| faulty.filter(|(faulty, _)| *faulty == file).map(|(_, line)| line);
    tabs(ui, "files", cx.form.is_compact(), |ui| {
        for file in &editor.files {
            let mut name = RichText::new(file).monospace();
            if faulty_line_of(file).is_some() {
                name = name.color(ui.visuals().error_fg_color);
            }
            if ui.add(Button::selectable(editor.file == *file, name)).clicked() {
                cx.send(Craft::Open(file.clone()));
            }
        }
    });
    if game.folder.is_none() {
        ui.colored_label(
            ui.visuals().warn_fg_color,
            cx.words.get(if game.origin() == Origin::Guest { "shop-guest" } else { "shop-bundled" }),
        );
    }
    Frame::new().fill(ui.visuals().extreme_bg_color).corner_radius(4).show(ui, |ui| {
        ScrollArea::vertical().id_salt(&editor.file).auto_shrink(false).show(ui, |ui| {
            let output = show_text(ui, editor, cx);
            paint_lines(ui, &output, faulty_line_of(&editor.file));
        });
    });
}

fn show_text(ui: &mut Ui, editor: &Editor, cx: &ViewContext) -> TextEditOutput {
    let mut layouter = |ui: &Ui, text: &dyn TextBuffer, width: f32| {
        let mut job = highlight(&editor.file, text.as_str(), ui.style());
        job.wrap.max_width = width;
        ui.painter().layout_job(job)
    };
    let (mut copy, mut read_only) = (editor.text.clone(), editor.text.as_str());
    let text: &mut dyn TextBuffer = if editor.is_writable() { &mut copy } else { &mut read_only };
    let frame = Frame::new().inner_margin(Margin { left: GUTTER as i8, right: 4, top: 4, bottom: 4 });
    let edit = TextEdit::multiline(text)
        .id_salt((&editor.game, &editor.file))
        .code_editor()
        .frame(frame)
        .layouter(&mut layouter);
    let output = edit.desired_width(f32::INFINITY).min_size(ui.available_size()).show(ui);
    let name = say!(cx.words, "shop-editor", file = &editor.file);
    if output.response.response.clone().accessible_name(name).changed() {
        cx.send(Craft::Type(copy));
    }
    output
}

fn paint_lines(ui: &Ui, output: &TextEditOutput, faulty_line: Option<usize>) {
    let (mut line, mut starts_line) = (0, true);
    for row in &output.galley.rows {
        line += usize::from(starts_line);
        let rect = Rect::from_x_y_ranges(
            output.response.response.rect.x_range(),
            row.rect().translate(output.galley_pos.to_vec2()).y_range(),
        );
        if Some(line) == faulty_line {
            ui.painter().rect_filled(rect, 0.0, ui.visuals().error_fg_color.gamma_multiply(0.22));
        }
        if starts_line && ui.is_rect_visible(rect) {
            let (at, font) =
                (pos2(rect.left() + GUTTER - 8.0, rect.top()), TextStyle::Monospace.resolve(ui.style()));
            ui.painter().text(
                at,
                Align2::RIGHT_TOP,
                line,
                font,
                ui.visuals().weak_text_color().gamma_multiply(0.7),
            );
        }
        starts_line = row.ends_with_newline;
    }
}
