//! Making a new plugin folder.

use std::fs;
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};
use pasyans_app::bundled::embedded;
use pasyans_app::words::shown;
use pasyans_rules::host::{folded, is_plain_name};
use pasyans_rules::{Fault, Folder, Plugin};
use toml_edit::DocumentMut;

use crate::paths::{in_any_case, unwritable};

static TEMPLATE: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/template");
static CRATE: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/template-wasm");
static SDK: Dir = include_dir!("$CARGO_MANIFEST_DIR/../sdk/src");
/// From these an editor completes a plugin's files. Their folder is hidden, and no part of the plugin.
const EDITOR_FILES: [(&str, &[u8]); 2] = [
    (".editor/game.schema.json", include_bytes!("../../../sdk/editor/game.schema.json")),
    (".editor/pasyans.d.rhai", include_bytes!("../../../sdk/editor/pasyans.d.rhai")),
];
const SCHEMA_LINE: &str = "#:schema ./.editor/game.schema.json\n";
const FIRST_TEST: &str = "tests/opening.toml";
const LONGEST_ID: usize = 64;

/// Whether a name is safe as that of a folder on every platform; if not, why.
pub fn check_id(name: &str) -> Result<(), Fault> {
    let is_plain =
        is_plain_name(name, "-_ ") && !name.ends_with(' ') && folded(name).chars().count() <= LONGEST_ID;
    let is_device = matches!(
        name.to_lowercase().as_bytes(),
        b"con" | b"prn" | b"aux" | b"nul" | [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']
    );
    let rule = format!(
        "a game's id is up to {LONGEST_ID} letters, digits, spaces, `-` and `_`, a letter or digit first"
    );
    match (is_plain, is_device) {
        (false, _) => Err(Fault::new(name, rule)),
        (_, true) => Err(Fault::new(name, "a game's id cannot be the name of a device on Windows")),
        _ => Ok(()),
    }
}

/// The name itself if it can be an id, or else its words: `queens-gambit` for `Queen's Gambit`.
/// What looks like a path is no title, and is left to be refused.
pub fn id_for(name: &str) -> String {
    if check_id(name).is_ok() || name.contains(['/', '\\']) || name.starts_with('.') {
        return name.to_owned();
    }
    let letters = folded(name).replace(['\'', '’'], "");
    let words = letters.split(|letter| !is_plain_name(&format!("a{letter}"), ""));
    match words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-") {
        id if check_id(&id).is_ok() => id,
        _ => name.to_owned(),
    }
}

/// Writes a folder in `parent`: a copy of a game under the new name, or a small game to start from.
pub fn create(parent: &Path, name: &str, from: Option<&Plugin>) -> Result<PathBuf, Fault> {
    let path = parent.join(id_for(name));
    write_new(renamed(name, from)?.files().chain(EDITOR_FILES), &path)?;
    Ok(path)
}

/// Writes a folder in `parent`: the small game with its hooks in a Rust crate, which has its own copy of the SDK.
pub fn create_crate(parent: &Path, name: &str) -> Result<PathBuf, Fault> {
    let game = renamed(name, None)?;
    let mut files: Vec<_> = game
        .files()
        .filter(|(file, _)| *file != Plugin::SCRIPT)
        .chain([EDITOR_FILES[0]])
        .map(|(file, bytes)| (file.into(), bytes))
        .collect();
    let mut folders = vec![(Path::new(""), &CRATE), (Path::new("sdk/src"), &SDK)];
    while let Some((root, folder)) = folders.pop() {
        files.extend(folder.files().map(|file| (root.join(file.path()), file.contents())));
        folders.extend(folder.dirs().map(|inner| (root, inner)));
    }
    let path = parent.join(id_for(name));
    write_new(files, &path)?;
    Ok(path)
}

fn renamed(name: &str, from: Option<&Plugin>) -> Result<Folder, Fault> {
    let id = &id_for(name);
    check_id(id)?;
    let template = embedded(&TEMPLATE, id, id);
    let model = from.map_or(&template, |plugin| plugin.folder());
    let mut folder = Folder::new(id, id);
    if model.bytes(Plugin::MODULE).is_none() {
        folder = folder.with(Plugin::SCRIPT, "// A hook written here replaces the one inherited.\n");
    }
    // The model's tests state the very rules that the author is about to change.
    let kept = model.files().filter(|(file, _)| !file.starts_with("tests/"));
    for (file, bytes) in kept.chain(template.files().filter(|(file, _)| *file == FIRST_TEST)) {
        folder.insert(file, bytes.to_vec());
    }

    if let Some(source) = folder.text(Plugin::MANIFEST)? {
        let mut manifest: DocumentMut =
            source.text().parse().map_err(|error| Fault::new(source.name(), error))?;
        if !name.eq_ignore_ascii_case(model.id()) || from.is_none() {
            manifest.retain(|key, _| {
                key == "name" || !["name", "aliases"].contains(&key.to_lowercase().as_str())
            });
            manifest["name"] = toml_edit::value(if id == name { title(id) } else { name.trim().to_owned() });
        }
        let keys = manifest.to_string().replace(SCHEMA_LINE, "");
        folder.insert(Plugin::MANIFEST, format!("{SCHEMA_LINE}{keys}").into_bytes());
    }
    Ok(folder)
}

/// Writes a folder that does not exist yet. It appears whole or not at all.
pub(super) fn write_new<'a>(
    files: impl IntoIterator<Item = (impl AsRef<Path>, &'a [u8])>,
    path: &Path,
) -> Result<(), Fault> {
    let taken = in_any_case(path);
    if taken.symlink_metadata().is_ok() {
        return Err(Fault::new(&shown(&taken), "this already exists"));
    }
    let write = || -> std::io::Result<()> {
        let parent = path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
        fs::create_dir_all(parent)?;
        let staging = tempfile::Builder::new().prefix(".new").tempdir_in(parent)?;
        let draft = staging.path().join("plugin");
        for (name, bytes) in files {
            let file = draft.join(name);
            fs::create_dir_all(file.parent().unwrap_or(&draft))?;
            fs::write(file, bytes)?;
        }
        fs::rename(draft, path)
    };
    write().map_err(|error| unwritable(path, error))
}

/// `my-game` as `My Game`.
fn title(id: &str) -> String {
    let capitalise = |word: &str| -> String {
        word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect()
    };
    id.split(['-', '_', ' ']).map(capitalise).collect::<Vec<_>>().join(" ")
}
