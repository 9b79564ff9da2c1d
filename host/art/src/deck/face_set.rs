//! The sets of faces, and the paper that each is printed on.

use super::{DeckStyle, Faces, svg};

/// The card before its index and its picture are printed.
pub fn paper(style: DeckStyle) -> String {
    match style.faces {
        Faces::Folk => svg::blank_card(),
        Faces::Classic => svg::card_of("#fff", svg::EDGE),
        Faces::English => svg::card_of("#fff", "#23305e"),
        Faces::Satin => svg::card_of("#fffcf2", svg::EDGE),
        Faces::Antique => {
            let margin = svg::card_of("#e6cf9c", "#54391f");
            let parchment = svg::card_shape(
                2.4,
                r##"fill="#f4e6c3" stroke="#a67c42" stroke-width=".6""##,
            );
            // Larger indices leave room for the outer rule only.
            let border = if style.is_ordinary_print() {
                drawing!("faces/antique-border")
            } else {
                ""
            };
            [margin, parchment, svg::both_ways(border)].concat()
        }
        // The pale edge parts the cards of a fan, as no shadow can on so dark a paper.
        Faces::Night => svg::card_of("#171b28", "#8a93ad"),
    }
}

/// `drawing` with its colours, which were chosen for white paper, brought into tune with `faces`.
pub fn toned(drawing: &str, faces: Faces) -> String {
    match faces {
        Faces::Folk | Faces::Classic | Faces::English | Faces::Satin => drawing.to_owned(),
        Faces::Antique => recoloured(drawing, 0.22, [22.0, 12.0, 6.0], [253.0, 240.0, 210.0]),
        Faces::Night => recoloured(drawing, 0.0, [8.0, 8.0, 16.0], [226.0, 222.0, 226.0]),
    }
}

/// `drawing` as if by moonlight.
pub fn moonlit(drawing: &str) -> String {
    recoloured(drawing, 0.4, [56.0, 62.0, 88.0], [190.0, 194.0, 214.0])
}

/// Greys each colour by the share `fading`, then fits it between a new `black` and a new `white`.
fn recoloured(drawing: &str, fading: f32, black: [f32; 3], white: [f32; 3]) -> String {
    let mut pieces = drawing.split('#');
    let mut result = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let digits = piece.bytes().take_while(u8::is_ascii_hexdigit).count();
        let (hex, rest) = piece.split_at(digits);
        let number = u32::from_str_radix(hex, 16).unwrap_or(0);
        let bits = digits / 3 * 4;
        let full = (1 << bits) - 1;
        let colour =
            [2, 1, 0].map(|place| ((number >> (place * bits)) & full) as f32 / full as f32);
        let grey = 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2];
        result.push('#');
        for channel in 0..3 {
            let faded = colour[channel] + (grey - colour[channel]) * fading;
            result += &format!(
                "{:02x}",
                (black[channel] + (white[channel] - black[channel]) * faded) as u8
            );
        }
        result += rest;
    }
    result
}
