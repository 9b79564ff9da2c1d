//! The bundled games are built into the crate.

fn main() {
    println!("cargo::rerun-if-changed=../../plugins");
}
