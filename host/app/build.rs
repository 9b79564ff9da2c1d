//! The bundled games and the template are built into the crate. Files of one kind lie together, where they compress
//! much better for the page than game by game.

#![expect(
    clippy::disallowed_methods,
    reason = "it is a tool, and no part of the program"
)]

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// Each as its path within the folder, with `/`.
fn files_in(folder: &Path) -> io::Result<Vec<String>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.path().is_dir() {
            files.extend(
                files_in(&entry.path())?
                    .iter()
                    .map(|inner| format!("{name}/{inner}")),
            );
        } else {
            files.push(name);
        }
    }
    Ok(files)
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=../../plugins");
    println!("cargo::rerun-if-changed=assets/template");
    let plugins = Path::new("../../plugins");
    let paths = files_in(plugins)?;
    let mut files = Vec::from_iter(paths.iter().filter_map(|path| path.split_once('/')));
    // No player would wait for the games' tests.
    let is_page = env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32";
    files.retain(|(_, name)| !(is_page && name.starts_with("tests/")));
    files.sort_by_key(|&(id, name)| (name.split('/').next(), id, name));

    let mut contents = Vec::new();
    let mut games = BTreeMap::<&str, Vec<_>>::new();
    for (id, name) in files {
        let start = contents.len();
        // The page fetches this when the coach is asked.
        if !(is_page && name == "learned.bin") {
            contents.extend(fs::read(plugins.join(id).join(name))?);
        }
        games
            .entry(id)
            .or_default()
            .push(format!("({name:?}, {start}, {})", contents.len() - start));
    }
    let index = games
        .iter()
        .map(|(id, files)| format!("({id:?}, &[{}]),", files.join(", ")));
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(
        out.join("games.rs"),
        format!("&[{}]", String::from_iter(index)),
    )?;
    Ok(fs::write(out.join("games.bin"), contents)?)
}
