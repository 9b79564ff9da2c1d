//! Messages. They have a strip of their own below the cards, so they never cover one and never stop play.

use eframe::egui::{
    Align2, Area, Button, Color32, Frame, Id, Label, Order, Rect, RichText, ScrollArea, Ui, accesskit, vec2,
};
use pasyans_rules::{Fault, Status};

use super::App;
use super::app::Side;
use super::commands::Command;
use super::theme::{GOLD, bold};
use super::words::{Words, say};
use crate::store::Trouble;

/// Long enough for a slow reader. The next move clears it sooner.
const PASSING_SECONDS: f64 = 7.0;
/// The table always leaves room for two lines or a row of buttons, so that a usual message moves no card.
const USUAL_HEIGHT: f32 = 48.0;
/// Messages that would take more of the window's height than this are scrolled.
const MOST_OF_HEIGHT: f32 = 0.45;
const MOST_WIDTH: f32 = 1160.0;
const GAP: f32 = 4.0;

struct Passing {
    text: String,
    offer: Option<Command>,
    until: f64,
}

#[derive(Default)]
pub(super) struct Banners {
    /// A fault of a plugin or a record, shown until it is mended or closed.
    pub fault: Option<Fault>,
    passing: Option<Passing>,
    /// Warnings that stay until they are closed.
    standing: Vec<String>,
    told: Vec<Trouble>,
    /// What the messages took when they were last laid out.
    height: f32,
}

impl Banners {
    /// What the strip leaves of an area.
    pub fn above(&self, area: Rect, is_at_table: bool) -> Rect {
        let height = if is_at_table { self.height.max(USUAL_HEIGHT) } else { self.height };
        area.with_max_y((area.bottom() - height).max(area.top()))
    }

    /// Says something until the next move, or for a few seconds from `since`.
    pub fn tell(&mut self, text: String, since: f64) {
        self.passing = Some(Passing { text, offer: None, until: since + PASSING_SECONDS });
    }

    pub fn offer(&mut self, text: String, command: Command, since: f64) {
        self.passing = Some(Passing { text, offer: Some(command), until: since + 2.0 * PASSING_SECONDS });
    }

    pub fn insist(&mut self, text: String) {
        self.standing.push(text);
    }

    /// Whether the player has not yet heard of this. One full or read-only disk is told of once, whatever the file.
    pub fn is_news(&mut self, trouble: &Trouble) -> bool {
        let is_same = |told: &Trouble| match (told, trouble) {
            (Trouble::Inaccessible { cause: one, .. }, Trouble::Inaccessible { cause: other, .. }) => {
                one == other
            }
            _ => told == trouble,
        };
        let is_news = !self.told.iter().any(is_same);
        self.told.extend(is_news.then(|| trouble.clone()));
        is_news
    }

    pub fn clear_passing(&mut self) {
        self.passing = None;
    }

    pub fn dismiss(&mut self) {
        (self.fault, self.passing) = (None, None);
        self.standing.clear();
    }
}

/// What there is to say in one frame.
#[derive(Debug)]
struct Messages {
    fault: Option<Fault>,
    warnings: Vec<String>,
    has_ended: bool,
    /// Short texts, with the buttons that stand beside them.
    lines: Vec<String>,
    offers: Vec<Command>,
}

impl Messages {
    fn is_empty(&self) -> bool {
        self.fault.is_none()
            && self.warnings.is_empty()
            && !self.has_ended
            && self.lines.is_empty()
            && self.offers.is_empty()
    }
}

/// A text that a screen reader speaks when it appears.
pub(super) fn announce(ui: &mut Ui, text: RichText) {
    let id = ui.add(Label::new(text).wrap()).id;
    ui.accesskit_node_builder(id, |node| node.set_live(accesskit::Live::Polite));
}

/// The cause of a fault, under its place and over its source line.
pub(super) fn show_fault(ui: &mut Ui, fault: &Fault, words: &Words) {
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

impl App {
    /// Shows the messages at the foot of an area. If they need more room, they are cut off until the next frame.
    pub(super) fn show_banners(&mut self, area: Rect, is_at_table: bool) {
        let (context, messages) = (self.context.clone(), self.messages(is_at_table));
        let strip = area.with_min_y(self.banners.above(area, is_at_table).bottom());
        let width = (area.width() - 40.0).clamp(0.0, MOST_WIDTH);
        let most = (area.height() * MOST_OF_HEIGHT).max(USUAL_HEIGHT);
        let mut height = 0.0;
        if !messages.is_empty() {
            // An area that is new is measured before it is shown.
            let place = Area::new(Id::unique(format!("{messages:?} {width} {most}")))
                .order(Order::Middle)
                .pivot(Align2::CENTER_BOTTOM)
                .fixed_pos(area.center_bottom() - vec2(0.0, GAP))
                .default_size([width, most])
                .constrain_to(area)
                .fade_in(false);
            let shown = place.show(&context, |ui| {
                ui.set_clip_rect(strip);
                let card = Frame::popup(ui.style()).inner_margin(vec2(12.0, 3.0)).corner_radius(9);
                card.shadow(Default::default()).show(ui, |ui| {
                    ui.set_max_width(width);
                    let scrolled = ScrollArea::vertical().max_height(most).min_scrolled_height(most);
                    scrolled.show(ui, |ui| self.show_messages(ui, &messages));
                });
            });
            height = (shown.response.rect.height() + GAP).ceil();
        }
        if std::mem::replace(&mut self.banners.height, height) != height {
            context.request_repaint();
        }
    }

    fn messages(&mut self, is_at_table: bool) -> Messages {
        self.banners.passing.take_if(|passing| passing.until <= self.now);
        let is_settled = is_at_table && !self.board.is_behind() && !self.stepper.is_open();
        let has_ended = self.standing.is_over() || self.standing.status == Some(Status::Won);
        // The workshop shows a fault in its editor.
        let is_editing = is_at_table && matches!(self.side, Side::Workshop(_));
        let (mut lines, mut offers) = (Vec::new(), Vec::new());
        if self.opening.is_busy() {
            lines.push(self.words.get(self.opening.doing));
        }
        lines.extend(self.stepper_caption().filter(|_| is_at_table));
        if let Some(Passing { text, offer, until }) = &self.banners.passing {
            self.context.request_repaint_after_secs((until - self.now).min(3600.0) as f32);
            lines.push(text.clone());
            offers.extend(offer);
        }
        lines.dedup();
        if is_settled && self.can(Command::Collect) {
            offers.push(Command::Collect);
        }
        Messages {
            fault: self.banners.fault.clone().filter(|_| !is_editing),
            warnings: self.banners.standing.clone(),
            has_ended: has_ended && is_settled && !self.standing.is_dismissed,
            lines,
            offers,
        }
    }

    fn show_messages(&mut self, ui: &mut Ui, messages: &Messages) {
        if let Some(fault) = &messages.fault {
            self.show_fault_banner(ui, fault);
        }
        for text in &messages.warnings {
            ui.horizontal(|ui| {
                if ui.button("✕").accessible_name(self.words.get("close")).clicked() {
                    self.banners.standing.retain(|other| other != text);
                }
                announce(ui, RichText::new(text).color(ui.visuals().warn_fg_color));
            });
        }
        if messages.has_ended {
            self.show_ending(ui);
        }
        if messages.lines.is_empty() && messages.offers.is_empty() {
            return;
        }
        ui.horizontal(|ui| {
            if messages.offers.contains(&Command::Collect) {
                self.command_button(ui, Command::Collect, |text| {
                    Button::new(bold(text).size(18.0).color(Color32::BLACK)).fill(GOLD)
                });
            }
            if !messages.lines.is_empty() {
                announce(ui, messages.lines.join("\n").into());
            }
            for &command in messages.offers.iter().filter(|&&command| command != Command::Collect) {
                self.command_button(ui, command, Button::new);
            }
        });
    }

    fn show_fault_banner(&mut self, ui: &mut Ui, fault: &Fault) {
        show_fault(ui, fault, &self.words);
        ui.horizontal(|ui| {
            if ui.button(self.words.get("close")).clicked() {
                self.banners.fault = None;
            }
            if self.file_at_fault(fault).is_some() {
                self.command_button(ui, Command::Workshop, Button::new);
            }
        });
    }
}
