//! Small pieces that several views share.

use egui::{Frame, Label, Margin, RichText, Ui, accesskit};
use pasyans_app::say;
use pasyans_app::words::Words;
use pasyans_rules::Fault;

use crate::theme::bold;

pub(crate) fn bar(ui: &Ui, padding: i8) -> Frame {
    Frame::new().fill(ui.visuals().panel_fill).inner_margin(Margin::symmetric(8, padding))
}

/// Returns whether it was pressed.
pub(crate) fn close_button(ui: &mut Ui, words: &Words) -> bool {
    ui.button("✕").accessible_name(words.get("close")).clicked()
}

/// A text that a screen reader speaks when it appears.
pub(crate) fn announce(ui: &mut Ui, text: RichText) {
    let id = ui.add(Label::new(text).wrap()).id;
    ui.accesskit_node_builder(id, |node| node.set_live(accesskit::Live::Polite));
}

/// The cause of a fault, under its place and over its source line.
pub(crate) fn show_fault(ui: &mut Ui, fault: &Fault, words: &Words) {
    // The plugin's folder and the file say enough, and a whole path would fill the banner.
    let start = fault.file().rmatch_indices(['/', '\\']).nth(1).map_or(0, |(slash, _)| slash + 1);
    let file = &fault.file()[start..];
    let place =
        fault.line().map_or(file.to_owned(), |line| say!(words, "fault-line", file = file, line = line));
    announce(ui, bold(say!(words, "fault-title", file = place)).color(ui.visuals().error_fg_color));
    ui.add(Label::new(fault.cause()).wrap());
    if let Some(line) = fault.source_line().map(str::trim).filter(|line| !line.is_empty()) {
        let line: String = line.chars().take(200).collect();
        ui.add(
            Label::new(RichText::new(line).monospace().background_color(ui.visuals().extreme_bg_color))
                .wrap(),
        );
    }
}
