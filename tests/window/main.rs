//! The window, driven as a player drives it. Most tests run its frames in memory with `egui_kittest`. Those
//! in `real` start the program under Xvfb, and run with `cargo test --test window -- --ignored`.

mod advice;
mod browsing;
mod endings;
mod files;
mod fixtures;
mod keyboard;
mod looks;
mod memory;
mod pointer;
#[cfg(target_os = "linux")]
mod real;
mod released;
mod reloading;
mod window;
mod workshop;
#[cfg(target_os = "linux")]
mod xvfb;
