//! Decoding pixels, and bringing them to the shape and size that are kept.

use std::io::Cursor;

use image::imageops::{self, FilterType};
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage};

use crate::limits;
use crate::refusal::Flaw;

/// A card is 5 by 7, and is kept no larger than this.
pub(super) const CARD: [u32; 2] = [400, 560];
pub(super) const FELT_SIDE: u32 = 1600;
/// Pictures within these proportions are stretched to a card's.
const CARD_LIKE: std::ops::Range<f32> = 0.55..0.85;
/// From 0 to 255. The marks of empty piles are white, and cards must stand out.
const BRIGHTEST_FELT: f32 = 125.0;

fn decoder(bytes: &[u8]) -> Result<impl ImageDecoder, Flaw> {
    let reader = ImageReader::new(Cursor::new(bytes))
        .with_guessed_format()
        .map_err(Flaw::unreadable)?;
    let decoder = reader.into_decoder().map_err(flaw_of)?;
    match decoder.dimensions() {
        (0, _) | (_, 0) => Err(Flaw::Blank),
        (width, height) if width.max(height) > limits::SIDE => Err(Flaw::TooManyPixels),
        _ => Ok(decoder),
    }
}

fn flaw_of(error: ImageError) -> Flaw {
    match error {
        ImageError::Limits(_) => Flaw::TooManyPixels,
        other => Flaw::unreadable(other),
    }
}

/// Reads no more than the header.
pub(super) fn check(bytes: &[u8]) -> Result<(), Flaw> {
    decoder(bytes).map(drop)
}

/// A photograph comes the way up that it was taken.
pub(super) fn decode(bytes: &[u8]) -> Result<RgbaImage, Flaw> {
    let mut decoder = decoder(bytes)?;
    let orientation = decoder.orientation().map_err(flaw_of)?;
    let mut picture = DynamicImage::from_decoder(decoder).map_err(flaw_of)?;
    picture.apply_orientation(orientation);
    Ok(picture.into_rgba8())
}

/// It is never made larger.
fn within(picture: RgbaImage, [most_width, most_height]: [u32; 2]) -> RgbaImage {
    let (width, height) = (picture.width() as f32, picture.height() as f32);
    let scale = (most_width as f32 / width).min(most_height as f32 / height);
    if scale >= 1.0 {
        return picture;
    }
    let [width, height] = [width, height].map(|side| ((side * scale).round() as u32).max(1));
    imageops::resize(&picture, width, height, FilterType::CatmullRom)
}

/// A face of another shape stands whole at the top of its card, and a back is cut to the card.
pub(super) fn as_card(picture: RgbaImage, is_cut: bool) -> RgbaImage {
    let (width, height) = picture.dimensions();
    if CARD_LIKE.contains(&(width as f32 / height as f32)) {
        return within(picture, CARD);
    }
    let card_width = if is_cut {
        width.min(height * 5 / 7)
    } else {
        width.max(height * 5 / 7)
    }
    .max(1);
    let mut card = RgbaImage::new(card_width, card_width * 7 / 5);
    let left = (i64::from(card.width()) - i64::from(width)) / 2;
    let top = if is_cut {
        (i64::from(card.height()) - i64::from(height)) / 2
    } else {
        0
    };
    imageops::replace(&mut card, &picture, left, top);
    within(card, CARD)
}

pub(super) fn as_felt(picture: RgbaImage) -> RgbaImage {
    let mut felt = within(picture, [FELT_SIDE; 2]);
    let light = |[red, green, blue, alpha]: [f32; 4]| {
        (0.3 * red + 0.59 * green + 0.11 * blue) * alpha / 255.0
    };
    let sum: f64 = felt
        .pixels()
        .map(|pixel| f64::from(light(pixel.0.map(f32::from))))
        .sum();
    let dimming =
        (BRIGHTEST_FELT / (sum / f64::from(felt.width() * felt.height())) as f32).min(1.0);
    for channel in felt.pixels_mut().flat_map(|pixel| &mut pixel.0[..3]) {
        *channel = (f32::from(*channel) * dimming) as u8;
    }
    felt
}

pub(super) fn png(picture: &RgbaImage) -> Result<Vec<u8>, Flaw> {
    if picture.pixels().all(|pixel| pixel.0[3] == 0) {
        return Err(Flaw::Blank);
    }
    let mut bytes = Cursor::new(Vec::new());
    picture
        .write_to(&mut bytes, ImageFormat::Png)
        .map_err(flaw_of)?;
    Ok(bytes.into_inner())
}
