//! The pictures of the bundled packs and courts are built into the crate.

fn main() {
    println!("cargo::rerun-if-changed=assets");
}
