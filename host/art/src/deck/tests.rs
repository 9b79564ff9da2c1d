//! Checks of the pictures as they are rendered.

use std::collections::HashSet;

use pasyans_rules::{Card, Color, Rank, Suit};
use resvg::tiny_skia::{IntRect, Pixmap, PremultipliedColorU8, Transform};
use resvg::usvg::Tree;

use super::*;

/// The smallest that cards are expected to be drawn: 56 by 78 pixels.
const SMALL: f32 = 0.56;

fn render(svg: &str, scale: f32) -> Pixmap {
    let tree = Tree::from_str(svg, &Default::default(), &Default::default()).expect("the picture parses");
    let size = tree.size().to_int_size().scale_by(scale).unwrap();
    let mut pixmap = Pixmap::new(size.width(), size.height()).unwrap();
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    pixmap
}

fn crop(pixmap: &Pixmap, [left, top, right, bottom]: [f32; 4], scale: f32) -> Pixmap {
    let pixel = |units: f32| (units * scale) as i32;
    let area = IntRect::from_ltrb(pixel(left), pixel(top), pixel(right), pixel(bottom)).unwrap();
    pixmap.clone_rect(area).unwrap()
}

fn styles() -> impl Iterator<Item = DeckStyle> {
    (0..16).map(|bits| DeckStyle {
        large_print: bits & 1 != 0,
        four_colour: bits & 2 != 0,
        russian_indices: bits & 4 != 0,
        small: bits & 8 != 0,
    })
}

fn grey(pixel: PremultipliedColorU8) -> f32 {
    0.299 * f32::from(pixel.red()) + 0.587 * f32::from(pixel.green()) + 0.114 * f32::from(pixel.blue())
}

/// Which pixels are dark, whatever their hue.
fn inked(pixmap: &Pixmap) -> Vec<bool> {
    pixmap.pixels().iter().map(|&pixel| grey(pixel) < 170.0).collect()
}

/// The number of separate patches of ink, leaving out specks.
fn count_patches(pixmap: &Pixmap) -> usize {
    let (mut ink, width) = (inked(pixmap), pixmap.width() as usize);
    let mut patch_area = |start: usize| {
        let (mut pending, mut area) = (vec![start], 0);
        while let Some(at) = pending.pop() {
            if ink.get_mut(at).is_some_and(std::mem::take) {
                area += 1;
                pending.extend([at + 1, at + width, at.wrapping_sub(1), at.wrapping_sub(width)]);
            }
        }
        area
    };
    (0..pixmap.pixels().len()).filter(|&start| patch_area(start) > 4).count()
}

fn assert_all_differ(pictures: &[String]) {
    let distinct: HashSet<_> = pictures.iter().map(|svg| render(svg, SMALL).take()).collect();
    assert_eq!(distinct.len(), pictures.len());
}

#[test]
fn either_index_strip_alone_tells_all_faces_apart_without_colour() {
    for style in styles() {
        let (mut tops, mut sides) = (HashSet::new(), HashSet::new());
        for card in Card::all() {
            let face = render(&face(card, style), SMALL);
            // Each strip stops short of the picture, so that only the index can make the difference.
            let (width, height) = style.by_print((46.0, 43.0), (72.0, 64.0), (100.0, 132.0));
            let top = crop(&face, [0.0, 0.0, width, style.index_height()], SMALL);
            let side = crop(&face, [0.0, 0.0, style.index_width(), height], SMALL);
            assert!(tops.insert(inked(&top)), "top of {card} in {style:?}");
            assert!(sides.insert(inked(&side)), "side of {card} in {style:?}");
        }
    }
}

#[test]
fn the_next_card_of_a_fan_cuts_nothing_off_the_rank() {
    for style in styles().filter(|style| !style.four_colour) {
        for rank in Rank::all() {
            let face = render(&face(Card::new(rank, Suit::Spades), style), 1.0);
            let (right, bottom) = (style.index_width(), style.index_height());
            let last_row = crop(&face, [2.0, bottom - 1.0, right, bottom], 1.0);
            assert!(!inked(&last_row).contains(&true), "{rank} in {style:?}");
        }
    }
}

#[test]
fn number_cards_have_as_many_separate_pips_as_their_rank() {
    for suit in Suit::ALL {
        for rank in Rank::all().filter(|rank| (2..=10).contains(&rank.number())) {
            let card = Card::new(rank, suit);
            let field = crop(&render(&face(card, DeckStyle::default()), 2.0), [23.0, 28.0, 77.0, 112.0], 2.0);
            assert_eq!(count_patches(&field), usize::from(rank.number()), "{card}");
        }
    }
}

#[test]
fn four_colour_reds_are_clearly_lighter_than_the_blacks() {
    let style = DeckStyle { four_colour: true, ..DeckStyle::default() };
    let ink = |suit| render(&face(Card::new(Rank::new(3).unwrap(), suit), style), 1.0).pixel(50, 70).unwrap();
    let (reds, blacks): (Vec<_>, Vec<_>) = Suit::ALL.into_iter().partition(|suit| suit.color() == Color::Red);
    for &red in &reds {
        for &black in &blacks {
            assert!(grey(ink(red)) > grey(ink(black)) + 45.0, "{red:?} against {black:?}");
        }
    }
    assert_ne!(ink(reds[0]), ink(reds[1]));
    assert_ne!(ink(blacks[0]), ink(blacks[1]));
}

#[test]
fn russian_indices_change_only_the_lettered_ranks() {
    let russian = DeckStyle { russian_indices: true, ..DeckStyle::default() };
    for rank in Rank::all() {
        let card = Card::new(rank, Suit::Hearts);
        let changed = face(card, russian) != face(card, DeckStyle::default());
        assert_eq!(changed, !(2..=10).contains(&rank.number()), "{card}");
    }
}

#[test]
fn cards_are_opaque_inside_their_rounded_shape_and_clear_outside_it() {
    let alphas =
        |svg: &str| -> Vec<u8> { render(svg, SMALL).pixels().iter().map(|pixel| pixel.alpha()).collect() };
    let blank = alphas(&svg::card(""));
    assert_eq!(blank[0], 0);
    let large = DeckStyle { large_print: true, ..DeckStyle::default() };
    let faces = Card::all().flat_map(|card| [face(card, DeckStyle::default()), face(card, large)]);
    for picture in faces.chain([Back::Blue, Back::Red, Back::Black].map(back)) {
        assert!(alphas(&picture) == blank, "{picture}");
    }
}

#[test]
fn the_backs_differ() {
    assert_all_differ(&[Back::Blue, Back::Red, Back::Black].map(back));
}

#[test]
fn empty_places_differ_and_let_the_felt_through() {
    let signs = [PlaceSign::Blank, PlaceSign::AnyCard, PlaceSign::Redeal, PlaceSign::Spent]
        .into_iter()
        .chain(Rank::all().map(PlaceSign::Rank))
        .chain(Suit::ALL.map(PlaceSign::Suit))
        .chain(Card::all().map(PlaceSign::Card));
    let places: Vec<_> = signs.map(|sign| place(sign, DeckStyle::default())).collect();
    assert_all_differ(&places);
    for place in &places {
        assert!(render(place, SMALL).pixels().iter().all(|pixel| pixel.alpha() < 200), "{place}");
    }
}

#[test]
fn the_badge_shows_both_of_its_counts() {
    let redeals = [Redeals::None, Redeals::Left(0), Redeals::Left(2), Redeals::Unlimited];
    let badges: Vec<_> = (0..=10).flat_map(|cards| redeals.map(|left| stock_badge(cards, left))).collect();
    assert_all_differ(&badges);
}

#[test]
fn a_long_badge_shrinks_to_stay_on_the_card() {
    let badge = render(&stock_badge(1040, Redeals::Left(u32::MAX)), 1.0);
    let is_clear = |area| crop(&badge, area, 1.0).pixels().iter().all(|pixel| pixel.alpha() == 0);
    assert!(is_clear([0.0, 0.0, 2.0, CARD_HEIGHT]));
    assert!(is_clear([CARD_WIDTH - 2.0, 0.0, CARD_WIDTH, CARD_HEIGHT]));
    assert!(!is_clear([0.0, 100.0, CARD_WIDTH, CARD_HEIGHT]));
}

#[test]
fn the_icon_is_a_square_with_rounded_corners() {
    let icon = render(&icon(), 1.0);
    assert_eq!((icon.width(), icon.height()), (128, 128));
    assert_eq!(icon.pixel(2, 2).unwrap().alpha(), 0);
    assert_eq!(icon.pixel(64, 64).unwrap().alpha(), 255);
}

/// `REGENERATE=1 cargo test -p pasyans-art` writes them again.
#[test]
#[expect(clippy::disallowed_methods, reason = "it looks after files of the repository")]
fn the_web_page_has_this_icon() {
    let page = concat!(env!("CARGO_MANIFEST_DIR"), "/../web/page");
    if std::env::var_os("REGENERATE").is_some() {
        std::fs::write(format!("{page}/icon.svg"), icon()).unwrap();
        crate::rasterise_svg(&icon(), [512; 2]).save_png(format!("{page}/icon.png")).unwrap();
    }
    assert_eq!(std::fs::read_to_string(format!("{page}/icon.svg")).unwrap(), icon());
}
