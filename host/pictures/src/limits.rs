//! How much a player may give at once.

/// Of all the files together, and again once they are unpacked.
pub const BYTES: usize = 64 << 20;
pub const FILES: usize = 2000;
/// Of backs or of felts.
pub const PICTURES: usize = 24;
/// Of a picture, in pixels.
pub const SIDE: u32 = 6000;
/// Of an SVG file. The heaviest of KPat's decks has under 9,000 elements.
pub const ELEMENTS: u32 = 100_000;
pub const DEPTH: usize = 64;
