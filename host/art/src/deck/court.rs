//! The court cards and the joker: figures of Russian folk tales, with a season to each suit.
//!
//! A figure is a bust with its origin between the eyes. It reaches 28 up and 30 to either side, and is
//! cut off 30 down, where a patterned band hides the cut.

use pasyans_rules::{Rank, Suit};

use super::face_set::{moonlit, toned};
use super::{CARD_HEIGHT, DeckStyle, Faces, svg};

/// The pen that a figure is outlined with, unless a part of it names another.
const OUTLINE: &str = r##"stroke="#33201c" stroke-width=".55""##;

/// What a figure stands in. Red suits are warm all over and black suits cool, so that a court's colour
/// is as plain as a number card's.
struct Setting {
    sky: &'static str,
    night_sky: &'static str,
    band: &'static str,
    landscape: &'static str,
}

fn setting(suit: Suit) -> Setting {
    match suit {
        Suit::Clubs => Setting {
            sky: "#dcedd9",
            night_sky: "#2f5560",
            band: "#17503c",
            landscape: drawing!("seasons/summer"),
        },
        Suit::Diamonds => Setting {
            sky: "#fdebc4",
            night_sky: "#63341f",
            band: "#b8430f",
            landscape: drawing!("seasons/autumn"),
        },
        Suit::Hearts => Setting {
            sky: "#fde1db",
            night_sky: "#5e2238",
            band: "#a8142a",
            landscape: drawing!("seasons/spring"),
        },
        Suit::Spades => Setting {
            sky: "#d9e6f6",
            night_sky: "#3d4f7e",
            band: "#1c2b5e",
            landscape: drawing!("seasons/winter"),
        },
    }
}

fn figure(rank: Rank, suit: Suit) -> &'static str {
    match (rank, suit) {
        (Rank::KING, Suit::Clubs) => drawing!("courts/king-of-clubs"),
        (Rank::KING, Suit::Diamonds) => drawing!("courts/king-of-diamonds"),
        (Rank::KING, Suit::Hearts) => drawing!("courts/king-of-hearts"),
        (Rank::KING, Suit::Spades) => drawing!("courts/king-of-spades"),
        (Rank::QUEEN, Suit::Clubs) => drawing!("courts/queen-of-clubs"),
        (Rank::QUEEN, Suit::Diamonds) => drawing!("courts/queen-of-diamonds"),
        (Rank::QUEEN, Suit::Hearts) => drawing!("courts/queen-of-hearts"),
        (Rank::QUEEN, Suit::Spades) => drawing!("courts/queen-of-spades"),
        (_, Suit::Clubs) => drawing!("courts/jack-of-clubs"),
        (_, Suit::Diamonds) => drawing!("courts/jack-of-diamonds"),
        (_, Suit::Hearts) => drawing!("courts/jack-of-hearts"),
        (_, Suit::Spades) => drawing!("courts/jack-of-spades"),
    }
}

/// The picture of a Jack, a Queen or a King.
pub fn picture(rank: Rank, suit: Suit, style: DeckStyle) -> String {
    portrait(figure(rank, suit), &setting(suit), style)
}

pub fn joker(style: DeckStyle) -> String {
    let fair = Setting {
        sky: "#eee2f6",
        night_sky: "#402c60",
        band: "#5c2080",
        landscape: drawing!("seasons/summer"),
    };
    portrait(drawing!("courts/joker"), &fair, style)
}

/// The Queen of hearts on her own, with her origin between the eyes.
pub fn queen_of_hearts() -> String {
    outlined(figure(Rank::QUEEN, Suit::Hearts))
}

fn outlined(drawing: &str) -> String {
    format!("<g {OUTLINE}>{drawing}</g>")
}

fn portrait(figure: &str, setting: &Setting, style: DeckStyle) -> String {
    let figure = outlined(figure);
    let band = svg::tinted(setting.band, drawing!("band"));
    let foot = 130.5 + CARD_HEIGHT * (style.stretch() - 1.0);
    let bust = |outline, x, y, scale| {
        let figure = svg::placed(x, y, scale, &figure);
        [
            sky(outline, setting, style.faces),
            figure,
            svg::placed(0.0, foot, 1.0, &band),
        ]
        .concat()
    };
    let picture = if style.is_tall {
        bust(
            "M4 156V104H22A18 18 0 0 0 40 86V54Q40 50 44 50H92Q96 50 96 54V156Z",
            56.0,
            114.0,
            1.34,
        )
    } else if style.small {
        bust(
            "M4 128V102H22A18 18 0 0 0 40 84V54Q40 50 44 50H92Q96 50 96 54V128Z",
            65.0,
            92.0,
            1.1,
        )
    } else if style.large_print {
        bust(
            "M4 128V70H16A18 18 0 0 0 34 52V44Q34 40 38 40H92Q96 40 96 44V128Z",
            54.0,
            86.0,
            1.38,
        )
    } else {
        match style.faces {
            Faces::Classic | Faces::English | Faces::Satin => in_ruled_frame(&figure, setting),
            Faces::Folk | Faces::Night => in_landscape(&figure, &band, setting, style.faces),
            // A little smaller, to clear the border.
            Faces::Antique => svg::placed(
                2.5,
                3.5,
                0.95,
                &in_landscape(&figure, &band, setting, style.faces),
            ),
        }
    };
    toned(&picture, style.faces)
}

fn in_landscape(figure: &str, band: &str, setting: &Setting, faces: Faces) -> String {
    // The sky bends round both indices.
    let sky = sky(
        "M49 4H93Q96 4 96 7V91C70 91 51 110 51 136H7Q4 136 4 133V49C30 49 49 30 49 4Z",
        setting,
        faces,
    );
    let landscape = if faces == Faces::Night {
        moonlit(setting.landscape)
    } else {
        setting.landscape.to_owned()
    };
    let half =
        svg::placed(4.0, 67.0, 1.0, &landscape) + svg::placed(64.0, 35.2, 1.05, figure).as_str();
    [
        sky,
        svg::both_ways(&half),
        svg::placed(0.0, 70.0, 1.0, band),
    ]
    .concat()
}

fn in_ruled_frame(figure: &str, setting: &Setting) -> String {
    let half = svg::placed(49.6, 40.4, 0.92, figure) + drawing!("faces/classic-frame");
    svg::tinted(setting.band, &svg::both_ways(&half))
}

fn sky(outline: &str, setting: &Setting, faces: Faces) -> String {
    let (fill, line) = match faces {
        Faces::Folk => (setting.sky, svg::GOLD),
        Faces::Classic | Faces::English | Faces::Satin => ("#fff", setting.band),
        Faces::Antique => (setting.sky, "#b07c30"),
        Faces::Night => (setting.night_sky, "#b89c55"),
    };
    format!(r#"<path d="{outline}" fill="{fill}" stroke="{line}" stroke-width=".7"/>"#)
}
