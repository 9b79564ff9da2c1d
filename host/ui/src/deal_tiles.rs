//! The deals to go on with, each as a picture with its game and where it came from.

use egui::{
    Align, Align2, Button, FontId, Label, Layout, Rect, RichText, Role, Sense, Stroke, Ui,
    UiBuilder, Vec2, WidgetInfo, vec2,
};
use pasyans_app::platform::Stage;
use pasyans_app::store::CameBy;
use pasyans_app::words::{Words, clock};
use pasyans_app::{Action, Command, ListedDeal, Make, Pictured, say};

use crate::context::ViewContext;
use crate::fonts::bold;
use crate::form::FINGER;
use crate::thumbnails::Thumbnails;
use crate::widgets;

const PICTURE_SHAPE: f32 = 0.6;
const CAPTION: f32 = 64.0;
pub(crate) const HEADING: f32 = FINGER;

/// Of a game's tile too, so that their columns line up.
pub(crate) fn size(width: f32) -> Vec2 {
    vec2(width, (width * PICTURE_SHAPE).floor() + CAPTION)
}

/// A tile's picture and its caption.
pub(crate) fn parts(tile: Rect) -> (Rect, Rect) {
    let (picture, caption) = tile.split_top_bottom_at_y(tile.bottom() - CAPTION);
    (picture, caption.shrink2(vec2(10.0, 6.0)))
}

/// One line, with a button that leads to the whole list if there `is_more`.
pub(crate) fn heading(ui: &mut Ui, key: &str, width: f32, is_more: bool, cx: &ViewContext) {
    let (_, line) = ui.allocate_space(vec2(width, HEADING));
    let mut ui = ui.new_child(
        UiBuilder::new()
            .max_rect(line)
            .layout(Layout::right_to_left(Align::Center)),
    );
    let all = say!(
        cx.words,
        "continue-all",
        count = cx.state.continuing.under_way.len()
    );
    if is_more
        && ui
            .add(Button::new(all).min_size(vec2(0.0, ui.spacing().interact_size.y)))
            .clicked()
    {
        cx.send(Command::Continue);
    }
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        ui.add(Label::new(bold(cx.words.get(key)).size(17.0)).truncate())
    });
}

pub(crate) fn row(
    ui: &mut Ui,
    deals: &[ListedDeal],
    size: Vec2,
    thumbnails: &Thumbnails,
    cx: &ViewContext,
) {
    ui.horizontal(|ui| {
        for deal in deals {
            show(ui, deal, size, thumbnails, cx);
        }
    });
}

fn show(ui: &mut Ui, deal: &ListedDeal, size: Vec2, thumbnails: &Thumbnails, cx: &ViewContext) {
    let (_, tile) = ui.allocate_space(size);
    let origin = origin(deal, cx.words);
    let progress = progress(deal, cx);
    let about = format!("{}, {origin}, {progress}", deal.game_name);
    let verb = if deal.stage == Stage::GivenUp {
        "take-up-deal"
    } else {
        "continue-deal"
    };
    let response = ui.interact(tile, ui.make_persistent_id(&deal.name), Sense::click());
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Button, true, say!(cx.words, verb, deal = &about))
    });
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    let (picture, caption) = parts(tile);
    ui.painter()
        .rect_filled(tile, 8.0, ui.style().interact(&response).weak_bg_fill);
    thumbnails.paint(
        ui,
        Pictured::Deal(deal.name.clone()),
        Make::Scripted,
        picture,
        cx,
    );
    if deal.stage == Stage::GivenUp {
        ui.painter()
            .rect_filled(picture, 0.0, ui.visuals().panel_fill.gamma_multiply(0.45));
    }
    let is_on_table = deal.name == cx.state.table.own().name();
    widgets::outline_tile(ui, tile, response.has_focus(), is_on_table);

    let mut lines = widgets::tile_caption(ui, caption, &deal.game_name);
    for detail in [origin, progress] {
        widgets::detail(&mut lines, RichText::new(detail).weak());
    }
    if deal.stage == Stage::UnderWay {
        let corner = Rect::from_min_size(
            picture.right_bottom() - Vec2::splat(FINGER),
            Vec2::splat(FINGER),
        );
        show_give_up(
            ui,
            deal,
            corner,
            say!(cx.words, "give-up-deal", deal = &about),
            cx,
        );
    }
    if response.clicked() {
        cx.send(Action::Continue(deal.name.clone()));
    }
}

fn show_give_up(ui: &Ui, deal: &ListedDeal, area: Rect, name: String, cx: &ViewContext) {
    let response = ui.interact(
        area,
        ui.make_persistent_id((&deal.name, "give up")),
        Sense::click(),
    );
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    let is_marked = response.hovered() || response.has_focus();
    let edge = if is_marked {
        Stroke::new(2.0, ui.visuals().text_color())
    } else {
        Stroke::NONE
    };
    ui.painter()
        .circle(area.center(), 15.0, ui.visuals().panel_fill, edge);
    ui.painter().text(
        area.center(),
        Align2::CENTER_CENTER,
        "✕",
        FontId::proportional(16.0),
        ui.visuals().text_color(),
    );
    if response.on_hover_text(cx.words.get("give-up")).clicked() {
        cx.send(Action::GiveUp(deal.name.clone()));
    }
}

fn origin(deal: &ListedDeal, words: &Words) -> String {
    let numbered = |key| match deal.name.number {
        Some(number) => format!("{} · {number}", words.get(key)),
        None => words.get(key),
    };
    match (deal.day, deal.came_by, deal.name.number) {
        _ if deal.is_guest => numbered("came-by-guest"),
        (Some(day), ..) => say!(words, "status-daily", date = words.day_of_month(day)),
        (_, CameBy::Link, _) => numbered("came-by-link"),
        (_, CameBy::Record, _) => numbered("came-by-record"),
        (_, CameBy::Dealing, Some(number)) => say!(words, "status-deal", deal = number.to_string()),
        (_, CameBy::Board | CameBy::Dealing, _) => words.get("came-by-board"),
    }
}

fn progress(deal: &ListedDeal, ViewContext { state, words, .. }: &ViewContext) -> String {
    let Some(moves) = deal.moves else {
        return words.get("deal-unreadable");
    };
    match say!(words, "won-detail", moves = moves) {
        moves if state.settings().show_clock => format!("{moves} · {}", clock(deal.seconds)),
        moves => moves,
    }
}
