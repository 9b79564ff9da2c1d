//! The look of everything around the table: large, calm, and of high contrast.

use egui::style::ScrollStyle;
use egui::{Color32, Context, FontId, TextStyle, ThemePreference, Ui, Vec2, Visuals, vec2};
use pasyans_app::grade::Grade;
use pasyans_app::settings::Theme;

use crate::fonts::{Fonts, bold_family};
use crate::form::FINGER;
use crate::palette::{self, Surface};

pub(crate) const GOLD: Color32 = Color32::from_rgb(255, 205, 66);
pub(crate) const WON: Color32 = Color32::from_rgb(58, 160, 96);
pub(crate) const LOST: Color32 = Color32::from_rgb(204, 88, 76);

pub(crate) fn grade_colour(grade: Grade, visuals: &Visuals) -> Color32 {
    match grade {
        Grade::Easy if visuals.dark_mode => Color32::from_rgb(120, 214, 150),
        Grade::Easy => Color32::from_rgb(20, 110, 56),
        Grade::Medium => visuals.warn_fg_color,
        Grade::Hard => visuals.error_fg_color,
    }
}

pub(crate) fn install(context: &Context) {
    // A page fetches its fonts, and the larger part of them after its first table.
    if !cfg!(target_arch = "wasm32") {
        Fonts::built_in().install(context);
    }
    context.all_styles_mut(restyle);
    size_controls(context, false);
}

pub(crate) fn follow_felt(context: &Context, felt: [u8; 3]) {
    for (theme, surface) in [
        (egui::Theme::Light, Surface::Paper),
        (egui::Theme::Dark, Surface::Dark),
    ] {
        context.style_mut_of(theme, |style| {
            palette::paint(&mut style.visuals, surface, felt)
        });
    }
}

/// The colours of the bars around the table.
pub(crate) fn rim(ui: &Ui, felt: [u8; 3]) -> Visuals {
    let mut visuals = ui.visuals().clone();
    if !visuals.dark_mode {
        palette::paint(&mut visuals, Surface::Rim, felt);
    }
    visuals
}

pub(crate) fn size_controls(context: &Context, for_a_finger: bool) {
    context.all_styles_mut(|style| {
        let spacing = &mut style.spacing;
        if for_a_finger {
            spacing.button_padding = vec2(18.0, 5.0);
            spacing.interact_size = Vec2::splat(FINGER);
            spacing.icon_width = 24.0;
            spacing.scroll = ScrollStyle::thin();
        } else {
            spacing.button_padding = vec2(9.0, 5.0);
            spacing.interact_size = vec2(40.0, 26.0);
            spacing.icon_width = 18.0;
            spacing.scroll = ScrollStyle::solid();
        }
    });
}

pub(crate) fn choose(context: &Context, theme: Theme) {
    context.set_theme(match theme {
        Theme::System => ThemePreference::System,
        Theme::Light => ThemePreference::Light,
        Theme::Dark => ThemePreference::Dark,
    });
}

fn restyle(style: &mut egui::Style) {
    style.text_styles.extend([
        (TextStyle::Small, FontId::proportional(12.5)),
        (TextStyle::Body, FontId::proportional(15.0)),
        (TextStyle::Button, FontId::proportional(15.0)),
        (TextStyle::Heading, FontId::new(22.0, bold_family())),
        (TextStyle::Monospace, FontId::monospace(13.0)),
    ]);
    style.interaction.selectable_labels = false;
    style.spacing.item_spacing = vec2(8.0, 6.0);
    style.spacing.icon_width_inner = 10.0;
}
