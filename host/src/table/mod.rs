//! How a position looks, with no window needed: where each card lies, and what is drawn there.

mod picture;
mod plugin_art;
mod render;
mod scene;

pub use picture::{Felt, Look, Picture, Pictures, rasterise_svg};
pub use plugin_art::{check_pictures, plugin_art};
pub use render::render;
pub use scene::{PileView, Scene, Viewport};
