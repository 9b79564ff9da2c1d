//! Which picture shows each card and each empty place, and those pictures as pixels.

use std::collections::HashMap;
use std::sync::Arc;

use emath::{Rect, vec2};
use pasyans_pictures::Artwork;
use pasyans_rules::host::Redeals;
use pasyans_rules::host::pack::{Drawing, PackLook};
use pasyans_rules::{Card, Layout, PileId, Placed, Plugin, Position, Rules};
use resvg::tiny_skia::{Pixmap, PixmapPaint, Transform};
use resvg::usvg::Tree;

use crate::deck::{self, CARD_HEIGHT, CARD_WIDTH, Layer, PlaceSign};
use crate::look::{Look, Print};
use crate::pixels::{blank, draw, parsed, print_on, rasterise_svg, stretched};
use crate::plugin_art::plugin_art;

/// Something the size of a card.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Picture {
    /// A card of the standard pack.
    Face(Card),
    OwnFace(Arc<Drawing>),
    Back,
    /// The back of a tile.
    Tile,
    Place(PlaceSign),
    /// The cards in a stock, and its redeals.
    Badge(usize, deck::Redeals),
    /// A file of the plugin's.
    Own(String),
    /// Bare felt.
    Nothing,
}

impl Picture {
    pub fn of_face(layout: &Layout, card: Card) -> Picture {
        let face = layout.design().face(card);
        face.standard.map_or_else(
            || Picture::OwnFace(Arc::clone(&face.drawing)),
            Picture::Face,
        )
    }

    pub fn of_back(layout: &Layout) -> Picture {
        if layout.design().look() == PackLook::Tiles {
            Picture::Tile
        } else {
            Picture::Back
        }
    }

    pub fn is_face(&self) -> bool {
        matches!(self, Picture::Face(_) | Picture::OwnFace(_))
    }

    /// Whether a plugin's files may be drawn in it.
    pub fn is_own(&self) -> bool {
        matches!(self, Picture::Own(_) | Picture::OwnFace(_))
    }

    /// The mark of a place that takes just this card.
    pub fn of_wanted(layout: &Layout, card: Card) -> Picture {
        Picture::Place(sign_of(layout, card, Shown::Card))
    }

    pub fn of_card(rules: &Rules, pile: PileId, placed: Placed) -> Picture {
        match rules.layout().group_of(pile).back_art.as_deref() {
            _ if placed.face_up => Picture::of_face(rules.layout(), placed.card),
            Some(file) => Picture::Own(file.to_owned()),
            None => Picture::of_back(rules.layout()),
        }
    }

    /// What a pile shows when it has no cards: what would start it, or what a click would do.
    pub fn of_place(rules: &Rules, position: &Position, pile: PileId) -> Picture {
        if let Some(file) = rules.layout().group_of(pile).empty_art.as_deref() {
            return Picture::Own(file.to_owned());
        }
        let (layout, design, pack) = (
            rules.layout(),
            rules.layout().design(),
            rules.layout().faces(),
        );
        let starts = rules.fits(position, pile, None);
        // The outlines of overlapping places would cross one another, and say nothing.
        let group = layout.group_of(pile);
        let is_out_of_reach = group.grows && rules.is_blocked(position, pile);
        if group.covers && starts.is_empty() || is_out_of_reach || group.button.is_some() {
            return Picture::Nothing;
        }
        let is_all = |alike: &dyn Fn(Card) -> bool| {
            starts == pack.iter().filter(|&card| alike(card)).collect()
        };
        // Among places that take much the same cards, the sign shows what sets this one apart.
        let siblings = rules.layout().group_of(pile).piles();
        let shared = siblings.fold(starts, |shared, other| {
            shared & rules.fits(position, other, None)
        });
        let index = |card: Card| &design.face(card).drawing.index;
        let mut own = starts.iter().filter(|&card| !shared.contains(card));
        let own_rank = own.next().filter(|&first| {
            design.rank(first).is_some() && own.all(|other| index(other) == index(first))
        });
        let any_card = if design.is_standard() {
            PlaceSign::AnyCard
        } else {
            PlaceSign::Open
        };
        Picture::Place(match starts.iter().next() {
            _ if rules.is_clickable(pile) && starts.is_empty() => {
                let can_click = rules
                    .check(position, pasyans_rules::Move::Click(pile))
                    .is_ok();
                let has_redeal = rules
                    .redeals_left(position, pile)
                    .is_some_and(|left| left != Redeals::Limited(0));
                let is_spent = !can_click && (!has_redeal || position.pile(pile).is_empty());
                if is_spent {
                    PlaceSign::Spent
                } else {
                    PlaceSign::Redeal
                }
            }
            Some(_) if starts == pack => any_card,
            Some(first)
                if design.rank(first).is_some()
                    && is_all(&|card| design.rank(card) == design.rank(first)) =>
            {
                sign_of(layout, first, Shown::Rank)
            }
            Some(first)
                if design.rank(first).is_some()
                    && is_all(&|card| design.suit(card) == design.suit(first)) =>
            {
                sign_of(layout, first, Shown::Suit)
            }
            Some(card) if starts.len() == 1 => sign_of(layout, card, Shown::Card),
            Some(_) if starts.len() * 2 > pack.len() => {
                own_rank.map_or(any_card, |card| sign_of(layout, card, Shown::Rank))
            }
            _ => PlaceSign::Blank,
        })
    }

    /// The count laid over a stock.
    pub fn of_badge(rules: &Rules, position: &Position, pile: PileId) -> Option<Picture> {
        let cards = position.pile(pile).len();
        let redeals = match rules.redeals_left(position, pile) {
            None | Some(Redeals::Limited(0)) => deck::Redeals::None,
            Some(Redeals::Limited(left)) => deck::Redeals::Left(left),
            Some(Redeals::Unlimited) => deck::Redeals::Unlimited,
        };
        let says_something = cards > 0 || redeals != deck::Redeals::None;
        (rules.layout().group_of(pile).is_stock && says_something)
            .then_some(Picture::Badge(cards, redeals))
    }

    /// The picture at a size in pixels. A plugin's picture that cannot be drawn gives way to a card back.
    pub fn rasterise(&self, plugin: &Plugin, look: &Look, size: [u32; 2]) -> Pixmap {
        let svg = match self {
            Picture::Face(card) => return face(look.deck.suits.card(*card), look, size),
            Picture::Place(sign) => deck::place(sign, look.deck),
            Picture::Badge(cards, redeals) => deck::stock_badge(*cards, *redeals, look.deck),
            Picture::Own(file) => match plugin_art(plugin, file) {
                Ok(tree) => return draw(&tree, size),
                Err(_) => deck::back(look.back),
            },
            Picture::OwnFace(drawing) => {
                return compose(plugin, deck::own_face(drawing, look.deck), size);
            }
            Picture::Tile => deck::blank_tile(),
            Picture::Back => match own_back(plugin, look, size) {
                Some(picture) => return as_card(&picture, size),
                None => deck::back(look.back),
            },
            Picture::Nothing => return blank(size),
        };
        rasterise_svg(&svg, size)
    }
}

fn decoded(artwork: &Artwork, name: &str, size: [u32; 2]) -> Option<Pixmap> {
    Some(stretched(
        Pixmap::decode_png(artwork.get(name)?).ok()?,
        size,
    ))
}

fn face(card: Card, look: &Look, size: [u32; 2]) -> Pixmap {
    let name = card
        .rank()
        .map_or(Artwork::JOKER.to_owned(), |_| format!("{card}.png"));
    let Some(picture) = look
        .own_faces
        .as_ref()
        .and_then(|faces| decoded(faces, &name, size))
    else {
        return rasterise_svg(&deck::face(card, look.deck, look.courts.as_deref()), size);
    };
    let mut face = as_card(&picture, size);
    if let Some(index) = deck::index_over_picture(card, look.deck) {
        print_on(&mut face, &rasterise_svg(&index, size));
    }
    face
}

fn own_back(plugin: &Plugin, look: &Look, size: [u32; 2]) -> Option<Pixmap> {
    match look.own_back.as_ref()? {
        Print::Players(artwork, _) => decoded(artwork, Artwork::BACK, size),
        Print::Games(file) => Some(draw(&plugin_art(plugin, file).ok()?, size)),
    }
}

/// On our paper and within our edge, so that any picture lies well in a fan.
fn as_card(picture: &Pixmap, size: [u32; 2]) -> Pixmap {
    let [mut card, edge] = deck::paper_and_edge().map(|svg| rasterise_svg(&svg, size));
    print_on(&mut card, picture);
    print_on(&mut card, &edge);
    card
}

/// How much of a card a place's mark shows.
#[derive(Clone, Copy, PartialEq)]
enum Shown {
    Rank,
    Suit,
    Card,
}

fn sign_of(layout: &Layout, card: Card, shown: Shown) -> PlaceSign {
    let face = layout.design().face(card);
    match (face.standard, shown) {
        (Some(card), Shown::Rank) if let Some(rank) = card.rank() => PlaceSign::Rank(rank),
        (Some(card), Shown::Suit) if let Some(suit) = card.suit() => PlaceSign::Suit(suit),
        (Some(card), _) => PlaceSign::Card(card),
        (None, _) => {
            let Drawing {
                index,
                sign,
                letter,
                ..
            } = Drawing::clone(&face.drawing);
            match shown {
                Shown::Rank => PlaceSign::Own {
                    index,
                    sign: None,
                    letter: String::new(),
                },
                Shown::Suit => PlaceSign::Own {
                    index: String::new(),
                    sign,
                    letter,
                },
                Shown::Card => PlaceSign::Own {
                    index,
                    sign,
                    letter,
                },
            }
        }
    }
}

/// A picture that cannot be drawn is left out; `check` and the window name its fault.
fn compose(plugin: &Plugin, layers: Vec<Layer>, size: [u32; 2]) -> Pixmap {
    let mut canvas = blank(size);
    let to_pixels =
        Transform::from_scale(size[0] as f32 / CARD_WIDTH, size[1] as f32 / CARD_HEIGHT);
    let mut trees = HashMap::new();
    for layer in layers {
        match layer {
            Layer::Svg(svg) => resvg::render(&parsed(&svg), to_pixels, &mut canvas.as_mut()),
            Layer::Art { name, area } => {
                if let Ok(tree) = trees
                    .entry(name)
                    .or_insert_with_key(|name| plugin_art(plugin, name))
                {
                    draw_within(tree, area, to_pixels, &mut canvas);
                }
            }
            Layer::Whole(name) => {
                if let Ok(tree) = plugin_art(plugin, &name) {
                    print_on(&mut canvas, &draw(&tree, size));
                }
            }
        }
    }
    canvas
}

/// It is drawn apart, so that nothing of it strays over the index.
fn draw_within(tree: &Tree, area: Rect, to_pixels: Transform, canvas: &mut Pixmap) {
    let natural = vec2(tree.size().width(), tree.size().height());
    let fitted =
        Rect::from_center_size(area.center(), natural * (area.size() / natural).min_elem());
    let scale = vec2(to_pixels.sx, to_pixels.sy);
    let (corner, size) = (
        (fitted.min.to_vec2() * scale).round(),
        (fitted.size() * scale).round(),
    );
    let picture = draw(tree, [size.x as u32, size.y as u32]);
    canvas.draw_pixmap(
        corner.x as i32,
        corner.y as i32,
        picture.as_ref(),
        &PixmapPaint::default(),
        Transform::identity(),
        None,
    );
}

/// Pictures already drawn, for one look.
#[derive(Default)]
pub(crate) struct Pictures(HashMap<(Picture, [u32; 2]), Pixmap>);

impl Pictures {
    pub fn get(
        &mut self,
        picture: Picture,
        plugin: &Plugin,
        look: &Look,
        size: [u32; 2],
    ) -> &Pixmap {
        self.0
            .entry((picture, size))
            .or_insert_with_key(|(picture, size)| picture.rasterise(plugin, look, *size))
    }
}
