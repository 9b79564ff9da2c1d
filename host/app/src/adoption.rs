//! Making a game from a link one of the player's own, in place of none.

use pasyans_rules::{Fault, Folder, Plugin};
use toml_edit::DocumentMut;

use crate::link::{as_carried, carried};
use crate::naming::numbered;
use crate::packing::copy_as;
use crate::platform::{Installed, Services};

/// One folder of a guest, under the id that it has or would have here.
struct Placed {
    folder: Folder,
    is_here: bool,
}

/// All that a link carries of a folder, but for its id.
pub(crate) fn files_of(folder: &Folder) -> Vec<(String, Vec<u8>)> {
    as_carried(folder)
        .files()
        .map(|(name, bytes)| (name.to_owned(), bytes.to_vec()))
        .collect()
}

/// The id under which the player has this very game.
pub(crate) fn own_copy_of(guest: &Plugin, services: &Services) -> Option<String> {
    let placed = place(guest, services)
        .ok()
        .filter(|placed| placed.iter().all(|each| each.is_here))?;
    Some(placed.last()?.folder.id().to_owned())
}

/// The game itself comes last, after those that it extends.
pub(crate) fn adopt(guest: &Plugin, services: &Services) -> Result<Vec<Installed>, Fault> {
    let install = |Placed { folder, is_here }: Placed| {
        if !is_here {
            return services.workbench.put(&folder);
        }
        Ok(Installed {
            id: folder.id().to_owned(),
            path: folder.id().into(),
            replaced: None,
            warning: None,
        })
    };
    place(guest, services)?.into_iter().map(install).collect()
}

fn place(guest: &Plugin, services: &Services) -> Result<Vec<Placed>, Fault> {
    let ids = services.plugins.ids();
    let mut placed = Vec::<Placed>::new();
    let mut renamed_parent: Option<String> = None;
    for given in carried(guest) {
        let files = match &renamed_parent {
            Some(parent) => extending(&given, parent)?,
            None => Folder::clone(&given),
        };
        let is_same = |id: &&String| {
            services
                .workbench
                .files(id)
                .is_ok_and(|own| files_of(&own) == files_of(&files))
        };
        let same = ids
            .iter()
            .filter(|id| id.starts_with(given.id()))
            .find(is_same);
        let is_free =
            |id: &String| !ids.contains(id) && placed.iter().all(|each| each.folder.id() != id);
        let id = same
            .cloned()
            .or_else(|| numbered(given.id()).find(is_free))
            .expect("the numbers do not end");
        placed.push(Placed {
            folder: copy_as(&files, &id, &id),
            is_here: same.is_some(),
        });
        renamed_parent = Some(id).filter(|id| id != given.id());
    }
    Ok(placed)
}

fn extending(folder: &Folder, parent: &str) -> Result<Folder, Fault> {
    let Some(source) = folder.text(Plugin::MANIFEST)? else {
        return Ok(folder.clone());
    };
    let mut manifest: DocumentMut = source
        .text()
        .parse()
        .map_err(|error| Fault::new(source.name(), error))?;
    manifest.retain(|key, _| key == "extends" || !key.eq_ignore_ascii_case("extends"));
    manifest["extends"] = toml_edit::value(parent);
    Ok(folder.clone().with(Plugin::MANIFEST, &manifest.to_string()))
}
