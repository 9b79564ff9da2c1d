//! Editing a plugin's text files. Each is written to disk as it is typed, and reloads like any other save.

use eframe::egui::{
    Align2, Button, Frame, Key, Modifiers, Rect, ScrollArea, TextBuffer, TextEdit, TextStyle, Ui, pos2,
};
use pasyans_rules::{Folder, Plugin};

use super::highlight::highlight;
use crate::library::Entry;
use crate::paths::in_any_case;
use crate::store::{SharedFile, Trouble};
use crate::ui::words::{Words, say};

/// The pause in typing after which the file is saved.
const PAUSE_SECONDS: f64 = 0.5;
const GUTTER: f32 = 34.0;
/// Offered even if the plugin does not have them yet.
const USUAL_FILES: [&str; 4] = [Plugin::MANIFEST, Plugin::SCRIPT, "help.md", "help.ru.md"];

#[derive(Default)]
pub(super) struct Editor {
    /// The game's files as they were last read.
    folder: Option<Folder>,
    file: String,
    text: String,
    /// Where the text goes; `None` for a bundled game.
    disk: Option<SharedFile>,
    typed_at: Option<f64>,
    /// Whether the disk lacks what was typed. After a save that failed, the text stays here.
    is_changed: bool,
}

impl Editor {
    pub fn has_unsaved_text(&self) -> bool {
        self.typed_at.is_some()
    }

    /// Makes the next frame read the files again, which an outside editor may have changed.
    pub fn forget_files(&mut self) {
        self.folder = None;
    }

    /// After [`Trouble::ChangedOutside`] the text is saved, and after any other trouble it is not.
    pub fn save(&mut self) -> Result<(), Trouble> {
        self.typed_at = None;
        let Some(disk) = self.disk.as_mut().filter(|_| self.is_changed) else { return Ok(()) };
        let other_version = disk.write(&self.text)?;
        self.is_changed = false;
        match other_version {
            Some(kept_at) => Err(Trouble::ChangedOutside { path: disk.path().to_owned(), kept_at }),
            None => Ok(()),
        }
    }

    pub fn save_when_due(&mut self, ui: &Ui, now: f64) -> Result<(), Trouble> {
        let Some(wait) = self.typed_at.map(|typed_at| typed_at + PAUSE_SECONDS - now) else { return Ok(()) };
        if wait > 0.0 && !ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::S)) {
            ui.request_repaint_after_secs(wait as f32);
            return Ok(());
        }
        self.save()
    }

    /// Saves what was typed, and then reads a file as the disk has it.
    fn open(&mut self, game: &Entry, file: &str) -> Result<(), Trouble> {
        let saved = self.save();
        let is_same_game =
            |disk: &SharedFile| game.place.path().is_some_and(|own| disk.path().starts_with(own));
        if self.is_changed && self.disk.as_ref().is_some_and(is_same_game) {
            return saved;
        }
        self.is_changed = false;
        let folder = self.folder.insert(game.read().unwrap_or_else(|_| Folder::new(&game.id, "")));
        self.file = file.to_owned();
        let text = folder.text(file);
        // A file that could not be read must not be replaced by an empty one.
        let is_read = text.is_ok() && !folder.origin().is_empty();
        let path = game.place.path().filter(|_| is_read).map(|folder| in_any_case(&folder.join(file)));
        self.disk = path.map(|path| SharedFile::new(path, folder.bytes(file).unwrap_or_default()));
        self.text = text.ok().flatten().map(|source| source.text().to_owned()).unwrap_or_default();
        saved
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        game: &Entry,
        faulty: Option<(&str, usize)>,
        words: &Words,
        now: f64,
    ) -> Result<(), Trouble> {
        let mut wanted = None;
        if self.file.is_empty() || self.folder.as_ref().is_some_and(|folder| folder.id() != game.id) {
            wanted = Some(faulty.map_or(Plugin::SCRIPT, |(file, _)| file).to_owned());
        } else if self.folder.is_none() && !self.is_changed {
            wanted = Some(self.file.clone());
        }
        let mut saved = wanted.take().map_or(Ok(()), |file| self.open(game, &file));

        let own = self.folder.iter().flat_map(Folder::files).map(|(name, _)| name);
        let tests = own.filter(|name| name.starts_with("tests/") && game.place.path().is_some());
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            for file in USUAL_FILES.into_iter().chain(tests) {
                let mut name = eframe::egui::RichText::new(file).monospace();
                if faulty.is_some_and(|(faulty, _)| faulty == file) {
                    name = name.color(ui.visuals().error_fg_color);
                }
                if ui.add(Button::selectable(self.file == file, name)).clicked() {
                    wanted = Some(file.to_owned());
                }
            }
        });
        if let Some(file) = wanted {
            saved = saved.and(self.open(game, &file));
        }
        if game.place.path().is_none() {
            ui.colored_label(ui.visuals().warn_fg_color, words.get("shop-bundled"));
        }
        let faulty_line = faulty.filter(|(file, _)| *file == self.file).map(|(_, line)| line);
        Frame::new().fill(ui.visuals().extreme_bg_color).corner_radius(4).show(ui, |ui| {
            ScrollArea::vertical().id_salt(&self.file).auto_shrink(false).show(ui, |ui| {
                if self.show_text(ui, faulty_line, words) {
                    (self.typed_at, self.is_changed) = (Some(now), true);
                }
            });
        });
        saved
    }

    /// Returns whether the text was changed.
    fn show_text(&mut self, ui: &mut Ui, faulty_line: Option<usize>, words: &Words) -> bool {
        let file = self.file.clone();
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, width: f32| {
            let mut job = highlight(&file, text.as_str(), ui.style());
            job.wrap.max_width = width;
            ui.painter().layout_job(job)
        };
        let copy = self.text.clone();
        let mut read_only = copy.as_str();
        let text: &mut dyn TextBuffer = if self.disk.is_some() { &mut self.text } else { &mut read_only };
        let frame = Frame::new().inner_margin(eframe::egui::Margin {
            left: GUTTER as i8,
            right: 4,
            top: 4,
            bottom: 4,
        });
        let edit = TextEdit::multiline(text)
            .id_salt((&file, self.disk.as_ref().map(SharedFile::path)))
            .code_editor()
            .frame(frame)
            .layouter(&mut layouter);
        let output = edit.desired_width(f32::INFINITY).min_size(ui.available_size()).show(ui);
        let response =
            output.response.response.clone().accessible_name(say!(words, "shop-editor", file = &file));

        let (mut line, mut starts_line) = (0, true);
        for row in &output.galley.rows {
            line += usize::from(starts_line);
            let rect = Rect::from_x_y_ranges(
                response.rect.x_range(),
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
        response.changed()
    }
}
