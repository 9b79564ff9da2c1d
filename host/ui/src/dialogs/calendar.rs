//! A month of daily deals, with the days that were won or are under way.

use egui::{
    Align, Align2, Button, Color32, FontId, Layout, Rect, Role, Sense, Stroke, StrokeKind,
    TextStyle, Ui, Vec2, WidgetInfo, vec2,
};
use jiff::ToSpan;
use jiff::civil::Date;
use pasyans_app::daily::{self, FIRST_DAY};
use pasyans_app::say;

use crate::context::ViewContext;
use crate::fonts::{bold, bold_family};
use crate::form::FINGER;
use crate::theme::{GOLD, WON};

const HEADING: f32 = 20.0;

/// Shows the month of the chosen day, and says whether a day was pressed. None after `last` can be.
pub(super) fn show(ui: &mut Ui, chosen: &mut Date, last: Date, cx: &ViewContext) -> bool {
    let mut is_pressed = false;
    turn_months(ui, chosen, last, cx);
    let first = chosen.first_of_month();
    let width = ui.available_width();
    let blanks = first.weekday().to_monday_zero_offset();
    let cell = vec2(width / 7.0, FINGER);
    // The height is that of the longest month, so that nothing moves under a finger that turns the months.
    let (_, area) = ui.allocate_space(vec2(width, HEADING + 6.0 * cell.y));
    for (column, name) in cx.words.get("weekdays").split(' ').enumerate() {
        let at = area.min + vec2((column as f32 + 0.5) * cell.x, 0.0);
        let font = TextStyle::Small.resolve(ui.style());
        ui.painter().text(
            at,
            Align2::CENTER_TOP,
            name,
            font,
            ui.visuals().weak_text_color(),
        );
    }
    for (place, day) in (blanks..).zip(first.series(1.day()).take(first.days_in_month() as usize)) {
        let corner =
            area.min + vec2(0.0, HEADING) + vec2(f32::from(place % 7), f32::from(place / 7)) * cell;
        let is_open = (FIRST_DAY..=last).contains(&day);
        if show_day(
            ui,
            day,
            Rect::from_min_size(corner, cell),
            is_open,
            day == *chosen,
            cx,
        ) {
            *chosen = day;
            is_pressed = true;
        }
    }
    is_pressed
}

fn turn_months(ui: &mut Ui, chosen: &mut Date, last: Date, cx: &ViewContext) {
    let before = chosen.first_of_month().saturating_sub(1.day());
    let after = chosen.last_of_month().saturating_add(1.day());
    let size = Vec2::splat(ui.spacing().interact_size.y.max(30.0));
    let mut turn = |ui: &mut Ui, sign: &str, key, day: Date| {
        let button = ui.add_enabled(
            (FIRST_DAY..=last).contains(&day),
            Button::new(sign).min_size(size),
        );
        if button.accessible_name(cx.words.get(key)).clicked() {
            *chosen = day;
        }
    };
    let month = cx.words.month(before.saturating_add(1.day()));
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.x = 4.0;
        turn(ui, "◀", "month-before", before);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            turn(ui, "▶", "month-after", after);
            ui.centered_and_justified(|ui| ui.label(bold(month)));
        });
    });
}

/// Returns whether it was pressed.
fn show_day(
    ui: &Ui,
    day: Date,
    cell: Rect,
    is_open: bool,
    is_chosen: bool,
    cx: &ViewContext,
) -> bool {
    let won = cx.state.table.ledger.wins_on(day).len();
    let all = daily::deals_on(day).count();
    let painter = ui.painter();
    let visuals = ui.visuals();
    let radius = cell.size().min_elem() / 2.0 - 5.0;
    let (fill, ink) = match won {
        0 if is_open => (Color32::TRANSPARENT, visuals.text_color()),
        0 => (
            Color32::TRANSPARENT,
            visuals.text_color().gamma_multiply(0.3),
        ),
        _ if won == all => (GOLD, Color32::BLACK),
        _ => (WON.lerp_to_gamma(Color32::BLACK, 0.2), Color32::WHITE),
    };
    let is_under_way = cx.state.continuing.on_day(day).next().is_some();
    let response = is_open.then(|| ui.interact(cell, ui.make_persistent_id(day), Sense::click()));
    if let Some(response) = &response {
        let name = || match say!(
            cx.words,
            "daily-day",
            date = cx.words.date(day),
            won = won,
            all = all
        ) {
            name if is_under_way => format!("{name}, {}", cx.words.get("daily-under-way")),
            name => name,
        };
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_chosen, name()));
        if is_chosen || response.hovered() || response.has_focus() {
            let edge = if is_chosen || response.has_focus() {
                Stroke::new(2.0, visuals.text_color())
            } else {
                Stroke::NONE
            };
            painter.rect(
                cell.shrink(1.0),
                8.0,
                visuals.widgets.inactive.weak_bg_fill,
                edge,
                StrokeKind::Inside,
            );
        }
    }
    painter.circle_filled(cell.center(), radius, fill);
    let is_today = day == cx.state.today();
    if is_today {
        painter.circle_stroke(
            cell.center(),
            radius,
            Stroke::new(1.5, visuals.warn_fg_color),
        );
    }
    if is_under_way {
        painter.circle_filled(
            cell.center() + vec2(0.0, radius - 5.5),
            2.8,
            if won > 0 { ink } else { WON },
        );
    }
    let font = if is_today || won > 0 {
        FontId::new(15.0, bold_family())
    } else {
        FontId::proportional(15.0)
    };
    painter.text(cell.center(), Align2::CENTER_CENTER, day.day(), font, ink);
    response.is_some_and(|response| response.clicked())
}
