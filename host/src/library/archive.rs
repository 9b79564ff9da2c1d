//! A plugin as one file: a zip archive of its folder, with those of any unbundled games that it extends.

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;
use std::sync::Arc;

use pasyans_app::bundled::is_bundled;
use pasyans_app::parent_among;
use pasyans_app::platform::Installed;
use pasyans_app::words::shown;
use pasyans_art::check_pictures;
use pasyans_rules::host::methods::*;
use pasyans_rules::{Fault, FindParent, Folder, Plugin};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub use super::unpack::{Unpacked, unpack};
use super::{Library, Place, scaffold};
use crate::paths::unwritable;

/// The plugin's own folder, and those of its ancestors that the program does not have built in.
fn needed(plugin: &Plugin) -> impl Iterator<Item = &Arc<Folder>> {
    plugin.folders().iter().filter(|&folder| !is_bundled(folder) || folder == plugin.folder())
}

/// Writes only what [`install`] will take.
pub fn export(plugin: &Plugin, out: &Path) -> Result<(), Fault> {
    let folders: Vec<Arc<Folder>> = needed(plugin).cloned().collect();
    vet(&folders, &|child, _| parent_among(plugin.folders(), child))?;
    let pack = || -> zip::result::ZipResult<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for folder in &folders {
            for (name, bytes) in folder.files() {
                zip.start_file(format!("{}/{name}", folder.id()), SimpleFileOptions::default())?;
                zip.write_all(bytes)?;
            }
        }
        Ok(zip.finish()?.into_inner())
    };
    let bytes = pack().map_err(|error| unwritable(out, error))?;
    unpack(&shown(out), plugin.id(), Cursor::new(&bytes))?;
    fs::write(out, bytes).map_err(|error| unwritable(out, error))
}

/// Loads each folder as a game of its own, and finds whatever keeps it from being given away.
fn vet(folders: &[Arc<Folder>], find_parent: &FindParent) -> Result<Vec<Plugin>, Fault> {
    let mut plugins = Vec::new();
    for folder in folders {
        scaffold::check_id(folder.id())?;
        let plugin = Plugin::load(Arc::clone(folder), find_parent)?;
        plugin.rules(&plugin.default_options())?;
        check_pictures(&plugin)?;
        plugins.push(plugin);
    }
    Ok(plugins)
}

/// Installs an archive or a folder, once all of it is seen to load. The game that extends the others comes last.
pub fn install(from: &Path, library: &Library, replaced_into: &Path) -> Result<Vec<Installed>, Fault> {
    let label = from.display().to_string();
    let (folders, garbled): (Vec<Arc<Folder>>, _) = if from.is_dir() {
        let plugin = library.load(Folder::read(from)?, &Place::Outside(from.to_owned()))?;
        (needed(&plugin).cloned().collect(), None)
    } else {
        let file =
            fs::File::open(from).map_err(|error| Fault::new(&label, format!("cannot read it: {error}")))?;
        // A browser names a second download `game (1).zip`.
        let stem = from.file_stem().unwrap_or_default().to_string_lossy();
        let Unpacked { folders, garbled } =
            unpack(&label, stem.split('(').next().unwrap_or_default().trim(), file)?;
        (folders.into_iter().map(Arc::new).collect(), garbled)
    };
    let find_parent = |child: &Folder, id: &str| match folders.iter().find(|folder| folder.id() == id) {
        Some(folder) if !is_bundled(child) && child.id() != id => Ok(Arc::clone(folder)),
        _ => library.parent(&Place::Installed(library.installed().join(child.id())), child, id).map(Arc::new),
    };
    let mut plugins = vet(&folders, &find_parent).map_err(|fault| match &garbled {
        Some(garbled) => Fault::new(&label, format!("{}. As it is: {fault}", garbled.cause())),
        None => fault,
    })?;
    plugins.sort_by_key(|plugin| plugin.folders().len());
    let mut installed = Vec::new();
    for plugin in &plugins {
        installed.push(put_in_place(plugin.folder(), library, replaced_into)?);
    }
    installed.last_mut().into_iter().for_each(|last| last.warning.clone_from(&garbled));
    Ok(installed)
}

fn put_in_place(folder: &Folder, library: &Library, replaced_into: &Path) -> Result<Installed, Fault> {
    let id = folder.id().to_owned();
    let path = match library.entry(&id).map(|entry| &entry.place) {
        Some(Place::Installed(path)) => path.clone(),
        _ => library.installed().join(&id),
    };
    if Folder::read(&path).is_ok_and(|present| present.files().eq(folder.files())) {
        return Ok(Installed { id, path, replaced: None, warning: None });
    }
    let mut names = (1..).map(|number| replaced_into.join(format!("{id}-{number}")));
    let replaced = names.find(|name| !name.exists()).filter(|_| path.exists());
    if let Some(aside) = &replaced {
        let moved = fs::create_dir_all(replaced_into).and_then(|()| fs::rename(&path, aside));
        moved.map_err(|error| {
            Fault::new(&path.display().to_string(), format!("cannot move it aside: {error}"))
        })?;
    }
    scaffold::write_new(folder.files(), &path)
        .inspect_err(|_| drop(replaced.as_ref().map(|aside| fs::rename(aside, &path))))?;
    Ok(Installed { id, path, replaced, warning: None })
}
