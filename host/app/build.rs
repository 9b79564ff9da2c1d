//! The bundled games and the template are built into the crate.

fn main() {
    println!("cargo::rerun-if-changed=../../plugins");
    println!("cargo::rerun-if-changed=assets/template");
}
