//! The colours of bars, menus and dialogs, all of which are mixed from the felt's.

use egui::{Color32, CornerRadius, Stroke, Visuals};

const CREAM: Color32 = Color32::from_rgb(246, 239, 220);
const PAPER: Color32 = Color32::from_rgb(252, 249, 240);
const BRASS: Color32 = Color32::from_rgb(226, 186, 96);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Surface {
    /// Menus and dialogs in the light theme: the paper of the cards.
    Paper,
    /// The bars in the light theme: the rim of the table.
    Rim,
    /// Everything in the dark theme.
    Dark,
}

/// The felt's colour, as dark as the corners of our own felts, whatever picture a player has chosen.
fn deep([red, green, blue]: [u8; 3]) -> Color32 {
    const LIGHT: f32 = 58.0;
    let light = 0.3 * f32::from(red) + 0.59 * f32::from(green) + 0.11 * f32::from(blue);
    Color32::from_rgb(red, green, blue)
        .lerp_to_gamma(Color32::BLACK, (1.0 - LIGHT / light.max(1.0)).max(0.0))
}

pub(crate) fn paint(visuals: &mut Visuals, surface: Surface, felt: [u8; 3]) {
    let felt = deep(felt);
    let mix = |from: Color32, to, share| from.lerp_to_gamma(to, share);
    let (panel, text) = match surface {
        Surface::Paper => (PAPER, mix(felt, Color32::BLACK, 0.6)),
        Surface::Rim => (mix(felt, Color32::BLACK, 0.12), CREAM),
        Surface::Dark => (mix(felt, Color32::from_gray(14), 0.62), CREAM),
    };
    let is_dark = surface != Surface::Paper;
    let tint = if is_dark {
        mix(felt, CREAM, 0.6)
    } else {
        mix(felt, BRASS, 0.35)
    };
    let [button, hovered, line] = [0.15, 0.26, 0.4].map(|share| mix(panel, tint, share));

    visuals.dark_mode = is_dark;
    visuals.panel_fill = panel;
    visuals.window_fill = panel;
    visuals.extreme_bg_color = if is_dark {
        mix(panel, Color32::BLACK, 0.4)
    } else {
        Color32::WHITE
    };
    visuals.faint_bg_color = mix(panel, tint, 0.06);
    visuals.window_stroke = Stroke::new(1.0, line);
    visuals.selection.bg_fill = if is_dark { BRASS } else { felt };
    visuals.selection.stroke.color = if is_dark {
        mix(felt, Color32::BLACK, 0.7)
    } else {
        CREAM
    };
    visuals.weak_text_alpha = 0.76;
    visuals.window_corner_radius = CornerRadius::same(12);
    visuals.menu_corner_radius = CornerRadius::same(10);
    visuals.error_fg_color = if is_dark {
        Color32::from_rgb(255, 150, 136)
    } else {
        Color32::from_rgb(176, 32, 24)
    };
    visuals.warn_fg_color = if is_dark {
        Color32::from_rgb(244, 198, 100)
    } else {
        Color32::from_rgb(140, 84, 0)
    };
    let widgets = &mut visuals.widgets;
    widgets.noninteractive.bg_stroke.color = line;
    widgets.noninteractive.fg_stroke.color = text;
    for (widget, fill) in [
        (&mut widgets.inactive, button),
        (&mut widgets.hovered, hovered),
        (&mut widgets.active, hovered),
        (&mut widgets.open, hovered),
    ] {
        widget.bg_fill = fill;
        widget.weak_bg_fill = fill;
        widget.bg_stroke.color = line;
        widget.fg_stroke.color = text;
        widget.corner_radius = CornerRadius::same(6);
    }
}
