//! The engine through its public face, with the bundled plugins and with small games made on the spot.

mod aids;
mod bad_input;
mod deals;
#[cfg(feature = "wasm")]
mod examples;
mod gist;
mod manual;
mod properties;
mod sandbox;
mod slips;
mod support;
#[cfg(feature = "wasm")]
mod twins;
mod variants;
#[cfg(feature = "wasm")]
mod webassembly;
