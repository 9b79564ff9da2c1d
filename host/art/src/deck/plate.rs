//! A button or a counter in a still picture, which has no fonts.

use super::{glyph, svg};

/// A button has one line, and a counter its label and its value. Only a button that can be pressed is lit.
pub fn plate(lines: &[String], [width, height]: [f32; 2], is_lit: bool) -> String {
    let (ground, ink) = if is_lit {
        (r##"fill="#f3e7c6""##, "#2a2018")
    } else {
        (r#"fill-opacity=".4""#, "#fff")
    };
    let mut body = format!(r#"<rect width="{width}" height="{height}" rx="12" {ground}/>"#);
    let room = height / (lines.len() as f32 + 0.5);
    for (row, line) in lines.iter().map(|line| line.to_uppercase()).enumerate() {
        let size = glyph::fitted(&line, 0.5 * room + 8.0 * row as f32, width - 14.0);
        body += &glyph::lettering(&line, width / 2.0, room * (row as f32 + 0.75), size, ink);
    }
    svg::document(width, height, &body)
}

/// A caption on its pill, and its size in card units. It is no wider than `widest`.
pub fn caption(text: &str, widest: f32) -> (String, [f32; 2]) {
    const HEIGHT: f32 = 30.0;
    const PADDING: f32 = 16.0;
    let text = text.to_uppercase();
    let size = glyph::fitted(&text, 18.0, widest - PADDING);
    let width = glyph::width(&text, size) + PADDING;
    let pill = format!(r#"<rect width="{width}" height="{HEIGHT}" rx="14" fill-opacity=".85"/>"#);
    let line = glyph::lettering(&text, width / 2.0, HEIGHT / 2.0, size, "#fff");
    (
        svg::document(width, HEIGHT, &(pill + line.as_str())),
        [width, HEIGHT],
    )
}
