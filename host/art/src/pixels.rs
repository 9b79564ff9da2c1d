//! Drawings and PNG files as pixels of a given size.

use resvg::tiny_skia::{BlendMode, FilterQuality, Pixmap, PixmapPaint, Transform};
use resvg::usvg::Tree;

pub(crate) fn parsed(svg: &str) -> Tree {
    Tree::from_str(svg, &Default::default(), &Default::default()).expect("our own art parses")
}

/// One of our own drawings, stretched to a size in pixels.
pub fn rasterise_svg(svg: &str, size: [u32; 2]) -> Pixmap {
    draw(&parsed(svg), size)
}

pub(crate) fn blank([width, height]: [u32; 2]) -> Pixmap {
    Pixmap::new(width.max(1), height.max(1)).expect("a card has a size that fits in memory")
}

pub(crate) fn draw(tree: &Tree, [width, height]: [u32; 2]) -> Pixmap {
    let mut pixmap = blank([width, height]);
    let scale = Transform::from_scale(
        width as f32 / tree.size().width(),
        height as f32 / tree.size().height(),
    );
    resvg::render(tree, scale, &mut pixmap.as_mut());
    pixmap
}

/// It is halved step by step, since one step of smoothing sees only the nearest pixels.
pub(crate) fn stretched(mut picture: Pixmap, size: [u32; 2]) -> Pixmap {
    let [width, height] = size.map(|side| side.max(1));
    while [picture.width(), picture.height()] != [width, height] {
        let mut next = blank([
            width.max(picture.width() / 2),
            height.max(picture.height() / 2),
        ]);
        let scale = Transform::from_scale(
            next.width() as f32 / picture.width() as f32,
            next.height() as f32 / picture.height() as f32,
        );
        let paint = PixmapPaint {
            quality: FilterQuality::Bilinear,
            blend_mode: BlendMode::Source,
            ..PixmapPaint::default()
        };
        next.draw_pixmap(0, 0, picture.as_ref(), &paint, scale, None);
        picture = next;
    }
    picture
}

/// Lays a picture of the same size over a card, within the card's corners.
pub(crate) fn print_on(card: &mut Pixmap, picture: &Pixmap) {
    let paint = PixmapPaint {
        blend_mode: BlendMode::SourceAtop,
        ..PixmapPaint::default()
    };
    card.draw_pixmap(0, 0, picture.as_ref(), &paint, Transform::identity(), None);
}

pub(crate) fn mean_colour(png: &[u8]) -> Option<[u8; 3]> {
    let picture = Pixmap::decode_png(png).ok()?;
    let mean = |channel: usize| {
        let sum: u64 = picture
            .data()
            .iter()
            .skip(channel)
            .step_by(4)
            .map(|&level| u64::from(level))
            .sum();
        (sum / picture.pixels().len() as u64) as u8
    };
    Some([0, 1, 2].map(mean))
}
