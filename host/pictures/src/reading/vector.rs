//! Drawing an SVG file, or one element of it. Nothing outside the file is ever read.

use std::io::Read;
use std::sync::Mutex;

use flate2::read::GzDecoder;
use image::RgbaImage;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::roxmltree::{self, Document, Node, ParsingOptions};
use resvg::usvg::{ImageHrefResolver, ImageKind, Options, Resolvers, Tree};

use super::raster;
use crate::limits;
use crate::nesting::nesting;
use crate::paths::is_vector;
use crate::refusal::Flaw;

const GZIP: [u8; 2] = [0x1f, 0x8b];

pub(super) struct Drawing {
    tree: Tree,
    /// Whether it has text, or links to other files.
    is_incomplete: bool,
}

fn unpacked(bytes: &[u8]) -> Result<String, Flaw> {
    let input: Box<dyn Read> = if bytes.starts_with(&GZIP) {
        Box::new(GzDecoder::new(bytes))
    } else {
        Box::new(bytes)
    };
    let mut whole = Vec::new();
    input
        .take(limits::BYTES as u64 + 1)
        .read_to_end(&mut whole)
        .map_err(Flaw::unreadable)?;
    if whole.len() > limits::BYTES {
        return Err(Flaw::TooManyBytes);
    }
    Ok(String::from_utf8_lossy(&whole).into_owned())
}

fn is_from_outside(node: Node) -> bool {
    let has_words = || {
        node.descendants().any(|inner| {
            inner.is_text() && inner.text().is_some_and(|text| !text.trim().is_empty())
        })
    };
    match node.tag_name().name() {
        "text" => has_words(),
        "image" => node
            .attributes()
            .any(|link| link.name() == "href" && !link.value().trim_start().starts_with("data:")),
        _ => false,
    }
}

impl Drawing {
    pub fn parse(bytes: &[u8]) -> Result<Drawing, Flaw> {
        Drawing::of_text(&unpacked(bytes)?)
    }

    fn of_text(text: &str) -> Result<Drawing, Flaw> {
        if nesting(text).map_err(Flaw::unreadable)? > limits::DEPTH {
            return Err(Flaw::TooIntricate);
        }
        let options = ParsingOptions {
            allow_dtd: true,
            nodes_limit: 3 * limits::ELEMENTS,
            ..ParsingOptions::default()
        };
        let document =
            Document::parse_with_options(text, options).map_err(|error| match error {
                roxmltree::Error::NodesLimitReached => Flaw::TooIntricate,
                other => Flaw::unreadable(other),
            })?;
        if document.descendants().filter(Node::is_element).count() > limits::ELEMENTS as usize {
            return Err(Flaw::TooIntricate);
        }
        // KPat also draws cards that stand among the definitions, which usvg would drop.
        let holder = document
            .descendants()
            .find(|node| node.attribute("id") == Some("1_club"))
            .and_then(|card| card.parent());
        if let Some(range) = holder
            .filter(|holder| holder.has_tag_name("defs"))
            .map(|defs| defs.range())
            && let Some((inside, _)) = text[range.clone()]
                .strip_prefix("<defs")
                .and_then(|rest| rest.rsplit_once("</defs"))
        {
            return Drawing::of_text(&format!(
                "{}<g{inside}</g>{}",
                &text[..range.start],
                &text[range.end..]
            ));
        }
        let flaw = Mutex::new(None);
        let images = ImageHrefResolver {
            resolve_data: Box::new(
                |_, bytes, _, _| match (raster::check(&bytes), bytes.first()) {
                    (Ok(()), Some(0x89)) => Some(ImageKind::PNG(bytes)),
                    (Ok(()), Some(0xff)) => Some(ImageKind::JPEG(bytes)),
                    (Ok(()), Some(b'G')) => Some(ImageKind::GIF(bytes)),
                    (checked, _) => {
                        *flaw.lock().ok()? = checked.err().or(Some(Flaw::NotSelfContained));
                        None
                    }
                },
            ),
            resolve_string: Box::new(|_, _, _| None),
        };
        let tree = Tree::from_xmltree(
            &document,
            &Options::default(),
            &Resolvers { image_href: images },
        );
        match flaw.into_inner().ok().flatten() {
            Some(flaw) => Err(flaw),
            None => Ok(Drawing {
                tree: tree.map_err(Flaw::unreadable)?,
                is_incomplete: document.descendants().any(is_from_outside),
            }),
        }
    }

    pub fn has(&self, id: &str) -> bool {
        self.tree.node_by_id(id).is_some()
    }

    /// Its longer side, as it is written.
    pub fn side(&self) -> f32 {
        self.tree.size().width().max(self.tree.size().height())
    }

    /// All of it, with a longer side of so many pixels.
    pub fn whole(&self, side: u32) -> Result<RgbaImage, Flaw> {
        if self.is_incomplete {
            return Err(Flaw::NotSelfContained);
        }
        let size = self.tree.size();
        painted([size.width(), size.height()], side, |scale, canvas| {
            resvg::render(&self.tree, scale, &mut canvas.as_mut())
        })
    }

    /// A deck's notes in text stand beside its cards, and do not matter.
    pub fn element(&self, id: &str, side: u32) -> Result<RgbaImage, Flaw> {
        let node = self.tree.node_by_id(id).ok_or(Flaw::Blank)?;
        let bounds = node.abs_stroke_bounding_box().ok_or(Flaw::Blank)?;
        let layer = node.abs_layer_bounding_box().ok_or(Flaw::Blank)?;
        // `render_node` applies the element's own transform but none of its parents', and shifts it by its layer's corner.
        let own = match node {
            resvg::usvg::Node::Group(group) => group.transform(),
            _ => Transform::identity(),
        };
        let parents = node
            .abs_transform()
            .pre_concat(own.invert().ok_or(Flaw::Blank)?);
        painted([bounds.width(), bounds.height()], side, |scale, canvas| {
            let placed = scale
                .pre_translate(-bounds.x(), -bounds.y())
                .pre_concat(parents);
            resvg::render_node(
                node,
                placed.pre_translate(layer.x(), layer.y()),
                &mut canvas.as_mut(),
            );
        })
    }
}

fn painted(
    size: [f32; 2],
    side: u32,
    paint: impl FnOnce(Transform, &mut Pixmap),
) -> Result<RgbaImage, Flaw> {
    let [width, height] =
        size.map(|length| (length / size[0].max(size[1]) * side as f32).round() as u32);
    let mut canvas = Pixmap::new(width, height).ok_or(Flaw::Blank)?;
    paint(
        Transform::from_scale(width as f32 / size[0], height as f32 / size[1]),
        &mut canvas,
    );
    RgbaImage::from_raw(width, height, canvas.take_demultiplied()).ok_or(Flaw::Blank)
}

/// A picture of either kind. A drawing gets the longer side that `side` gives for its own.
pub(super) fn picture(
    name: &str,
    bytes: &[u8],
    side: impl FnOnce(f32) -> u32,
) -> Result<RgbaImage, Flaw> {
    if !is_vector(name) {
        return raster::decode(bytes);
    }
    let drawing = Drawing::parse(bytes)?;
    drawing.whole(side(drawing.side()))
}
