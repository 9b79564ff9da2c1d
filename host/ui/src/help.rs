//! A game's rules and its help page, beside the table. Only its words are shown: nothing that it links to is ever loaded.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Align, Button, FontFamily, FontId, Label, Layout, Panel, ScrollArea, TextFormat, Ui};
use pasyans_app::Command;
use pasyans_art::deck::ShownSuits;
use pasyans_rules::host::printable;
use pasyans_rules::{Plugin, Rules};
use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use crate::commands::button;
use crate::context::ViewContext;
use crate::fonts::bold_family;
use crate::labelled_table::LabelledTable;
use crate::widgets::close_button;

/// The language, and the suits that the cards are called by.
type Wording = (&'static str, ShownSuits);

#[derive(Default)]
pub(crate) struct HelpPage {
    made_for: Option<(Arc<Plugin>, Arc<Rules>, Wording)>,
    blocks: Vec<Block>,
    picture: LabelledTable,
    /// Whether it has been shown since it was opened or written. If not, it goes to its top.
    is_under_way: bool,
}

/// A paragraph, a heading or an item of a list.
#[derive(Debug, Default, PartialEq)]
struct Block {
    is_heading: bool,
    /// How many lists it is in.
    depth: usize,
    bullet: String,
    runs: Vec<(String, Style)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Style {
    bold: bool,
    italic: bool,
    code: bool,
}

fn parse(markdown: &str) -> Vec<Block> {
    let mut blocks = vec![Block::default()];
    let mut lists: Vec<Option<u64>> = Vec::new();
    let mut links = Vec::new();
    let mut style = Style::default();
    for event in Parser::new(markdown) {
        let mut block = blocks.pop().unwrap_or_default();
        let mut is_finished = false;
        match event {
            Event::Text(text) if style.code => block
                .runs
                .extend(text.lines().map(|line| (printable(line) + "\n", style))),
            Event::Text(text) | Event::InlineHtml(text) => {
                block.runs.push((printable(&text), style))
            }
            Event::Code(text) => block.runs.push((
                printable(&text),
                Style {
                    code: true,
                    ..style
                },
            )),
            Event::SoftBreak => block.runs.push((" ".to_owned(), style)),
            Event::HardBreak => block.runs.push(("\n".to_owned(), style)),
            Event::Start(Tag::Strong) | Event::End(TagEnd::Strong) => style.bold ^= true,
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis) => style.italic ^= true,
            Event::Start(Tag::CodeBlock(_)) | Event::End(TagEnd::CodeBlock) => {
                style.code = !style.code;
                is_finished = true;
            }
            Event::Start(Tag::Heading { .. }) => block.is_heading = true,
            Event::Start(Tag::Link { dest_url, .. }) => links.push(printable(&dest_url)),
            Event::End(TagEnd::Link) => {
                let is_shown = |address: &String| {
                    block
                        .runs
                        .last()
                        .is_some_and(|(text, _)| address.contains(text))
                };
                let address = links.pop().filter(|address| !is_shown(address));
                block
                    .runs
                    .extend(address.map(|address| (format!(" ({address})"), style)));
            }
            Event::Start(Tag::List(first)) => {
                lists.push(first);
                is_finished = true;
            }
            Event::End(TagEnd::List(_)) => {
                lists.pop();
            }
            Event::Start(Tag::Item) => {
                block.bullet = match lists.last_mut() {
                    Some(Some(number)) => format!("{}.", std::mem::replace(number, *number + 1)),
                    _ => "•".to_owned(),
                };
            }
            Event::End(TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::Item) => is_finished = true,
            _ => {}
        }
        let starts_next = is_finished && !block.runs.is_empty();
        block.depth = if starts_next {
            block.depth
        } else {
            lists.len()
        };
        blocks.push(block);
        blocks.extend(starts_next.then(Block::default));
    }
    blocks.retain(|block| !block.runs.is_empty());
    blocks
}

impl Block {
    fn show(&self, ui: &mut Ui, selectable: bool) {
        let mut job = LayoutJob::default();
        for (text, style) in &self.runs {
            let family = match style {
                Style { code: true, .. } => FontFamily::Monospace,
                _ if style.bold || self.is_heading => bold_family(),
                _ => FontFamily::Proportional,
            };
            let font = FontId::new(if self.is_heading { 17.0 } else { 15.0 }, family);
            let plain = TextFormat::simple(font, ui.visuals().text_color());
            job.append(
                text,
                0.0,
                TextFormat {
                    italics: style.italic,
                    line_height: Some(21.0),
                    ..plain
                },
            );
        }
        ui.add_space(if self.is_heading { 8.0 } else { 0.0 });
        ui.horizontal_top(|ui| {
            if self.depth > 0 {
                ui.add_space(14.0 * (self.depth.min(4) - 1) as f32);
                ui.label(&self.bullet);
            }
            ui.add(Label::new(job).wrap().selectable(selectable));
        });
    }
}

impl HelpPage {
    pub fn close(&mut self) {
        self.is_under_way = false;
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &ViewContext) {
        let width = (ui.available_width() * 0.32).clamp(280.0, 440.0);
        let panel = Panel::right("help")
            .default_size(width)
            .size_range(240.0..=ui.available_width() / 2.0);
        panel.show(ui, |ui| {
            ui.add_space(6.0);
            self.show_page(ui, cx);
        });
    }

    pub fn show_page(&mut self, ui: &mut Ui, cx: &ViewContext) {
        let plugin = &cx.state.session().plugin;
        let rules = cx.state.game().rules();
        let wording = (cx.words.language(), cx.state.look().deck.suits);
        if !self
            .made_for
            .as_ref()
            .is_some_and(|(made, under, made_in)| {
                Arc::ptr_eq(made, plugin) && Arc::ptr_eq(under, rules) && *made_in == wording
            })
        {
            let page = cx
                .words
                .sheet(plugin, rules)
                .unwrap_or_else(|fault| fault.to_string());
            let made_for = Some((Arc::clone(plugin), Arc::clone(rules), wording));
            *self = HelpPage {
                made_for,
                blocks: parse(&page),
                picture: LabelledTable::default(),
                is_under_way: false,
            };
        }
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            if close_button(ui, cx.words) {
                cx.send(Command::Rules);
            }
            ui.vertical(|ui| ui.heading(cx.state.game_name()));
        });
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().button_padding.x = 9.0;
            button(ui, cx, Command::Teach, Button::new);
            button(ui, cx, Command::BrowseAlike, Button::new);
        });
        // A finger that drags over the text means to scroll it.
        let selectable = !cx.state.surroundings().is_touch;
        let mut page = ScrollArea::vertical().id_salt("rules").auto_shrink(false);
        if !std::mem::replace(&mut self.is_under_way, true) {
            page = page.vertical_scroll_offset(0.0);
        }
        page.show(ui, |ui| {
            ui.spacing_mut().interact_size.y = 26.0;
            self.picture.show(ui, cx);
            for block in &self.blocks {
                block.show(ui, selectable);
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outline(markdown: &str) -> Vec<String> {
        let line = |block: Block| {
            let text: String = block.runs.into_iter().map(|(text, _)| text).collect();
            format!(
                "{}{}{} {text}",
                if block.is_heading { "#" } else { "" },
                block.depth,
                block.bullet
            )
        };
        parse(markdown).into_iter().map(line).collect()
    }

    #[test]
    fn headings_paragraphs_and_nested_lists_become_blocks() {
        let blocks = outline("Aim\nhigh.\n\n## Rules\n\n- **One**\n  1. a\n  2. b\n- Two\n\nEnd");
        assert_eq!(
            blocks,
            [
                "0 Aim high.",
                "#0 Rules",
                "1• One",
                "21. a",
                "22. b",
                "1• Two",
                "0 End"
            ]
        );
    }

    #[test]
    fn pictures_and_links_are_only_words() {
        let blocks = outline("![a card](file:///card.png) [site](https://example.org)");
        assert_eq!(blocks, ["0 a card site (https://example.org)"]);
    }
}
