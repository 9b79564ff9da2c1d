//! Handing pixels to the graphics card.

use egui::{ColorImage, Context, TextureHandle, TextureOptions};

/// Takes premultiplied RGBA.
pub(crate) fn upload(egui: &Context, size: [u32; 2], pixels: &[u8]) -> TextureHandle {
    let image = ColorImage::from_rgba_premultiplied(size.map(|side| side as usize), pixels);
    egui.load_texture("picture", image, TextureOptions::LINEAR)
}
