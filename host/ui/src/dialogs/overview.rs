//! The statistics of all games together.

use egui::{Align2, Rect, Role, Sense, TextStyle, Ui, WidgetInfo, pos2, vec2};
use pasyans_app::words::clock;
use pasyans_app::{Action, Overview, Week, say};

use super::results::{figures, list, replay, share_won};
use crate::context::ViewContext;
use crate::fonts::bold;
use crate::theme::WON;

const CHART_HEIGHT: f32 = 130.0;
/// The room for the counts above the bars, and for the dates below.
const LINE: f32 = 18.0;

pub(super) fn show(
    ui: &mut Ui,
    overview: &Overview,
    cx @ ViewContext { state, words, .. }: &ViewContext,
) {
    let total = &overview.total;
    let days = state.table.ledger.streak(state.today());
    if total.played == 0 {
        ui.label(words.get("stats-nothing"));
        return;
    }
    let all = [
        ("stats-played", total.played.to_string()),
        ("stats-won", share_won(total)),
        ("stats-games-tried", overview.games.len().to_string()),
        ("stats-time", clock(overview.seconds)),
        ("stats-streak", total.streak.to_string()),
        ("stats-best-streak", total.best_streak.to_string()),
        ("stats-days", days.current.to_string()),
        ("stats-best-days", days.best.to_string()),
    ];
    figures(ui, &all, cx);
    ui.label(bold(words.get("stats-weeks")));
    show_weeks(ui, &overview.weeks, cx);

    ui.label(bold(words.get("stats-by-game")));
    list(
        ui,
        &Vec::from_iter(&overview.games),
        |&(id, game)| {
            let sum = &game.summary;
            let detail = say!(
                words,
                "stats-game",
                won = sum.won,
                played = sum.played,
                streak = sum.streak,
                best = sum.best_streak
            );
            (
                game.name.clone(),
                detail,
                game.is_here.then(|| Action::GoTo(id.clone())),
            )
        },
        cx,
    );

    ui.add_space(6.0);
    ui.label(bold(words.get("stats-latest")));
    list(
        ui,
        &overview.latest,
        |attempt| {
            let game = &overview.games[&attempt.game];
            let title = format!(
                "{} · {}",
                game.name,
                words.day_of_month(state.date_of(attempt.ended))
            );
            (
                title,
                words.outcome(attempt),
                game.is_here.then(|| replay(attempt)),
            )
        },
        cx,
    );
}

/// A bar for the deals of each week, whose lower part is those won.
fn show_weeks(ui: &mut Ui, weeks: &[Week], ViewContext { words, .. }: &ViewContext) {
    let (_, whole) = ui.allocate_space(vec2(ui.available_width(), CHART_HEIGHT));
    let frame = whole.with_max_y(whole.bottom() - LINE);
    let painter = ui.painter();
    let visuals = ui.visuals();
    let font = TextStyle::Small.resolve(ui.style());
    painter.rect_filled(frame, 6.0, visuals.extreme_bg_color);
    let area = frame.shrink(6.0);
    let most = weeks
        .iter()
        .map(|week| week.played)
        .max()
        .unwrap_or(0)
        .max(1);
    let width = area.width() / weeks.len() as f32;
    for (
        place,
        &Week {
            monday,
            played,
            won,
        },
    ) in weeks.iter().enumerate()
    {
        let column = Rect::from_min_size(
            area.min + vec2(place as f32 * width, 0.0),
            vec2(width, area.height()),
        );
        let bar = |deals: usize| {
            column
                .shrink2(vec2(2.0, 0.0))
                .with_min_y(area.bottom() - (area.height() - LINE) * deals as f32 / most as f32)
        };
        if played > 0 {
            painter.rect_filled(bar(played), 2.0, visuals.window_stroke.color);
            painter.rect_filled(bar(won), 2.0, WON);
            painter.text(
                bar(played).center_top(),
                Align2::CENTER_BOTTOM,
                played,
                font.clone(),
                visuals.text_color(),
            );
        }
        let text = say!(
            words,
            "stats-week",
            date = words.day_of_month(monday),
            won = won,
            played = played
        );
        let response = ui.interact(column, ui.make_persistent_id(monday), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &text));
        response.on_hover_text(&text);
    }
    for (week, x, anchor) in [
        (weeks.first(), area.left(), Align2::LEFT_BOTTOM),
        (weeks.last(), area.right(), Align2::RIGHT_BOTTOM),
    ] {
        let date = week
            .map(|week| words.day_of_month(week.monday))
            .unwrap_or_default();
        painter.text(
            pos2(x, whole.bottom()),
            anchor,
            date,
            font.clone(),
            visuals.weak_text_color(),
        );
    }
}
