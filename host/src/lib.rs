//! The parts of the `pasyans` program. They are public for its tests and benchmarks, and are no interface.
#![doc(hidden)]

pub mod cli;
#[cfg(feature = "window")]
pub mod desktop;
pub mod home;
pub mod library;
pub mod lsp;
mod paths;
pub mod system;
pub mod system_libraries;
