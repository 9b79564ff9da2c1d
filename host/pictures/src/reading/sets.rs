//! Making artwork of all that a player has given, or of none of it.

use super::decks::Deck;
use super::names::{Subject, is_of_a_set, subject_of};
use super::raster::{self, CARD, FELT_SIDE};
use super::vector;
use crate::artwork::{ArtName, Artwork, Part};
use crate::limits;
use crate::paths::{is_archive, is_picture, stem_of};
use crate::refusal::{Flaw, Refusal};

/// Gives each artwork as the archive that is kept. A set of faces brings its back along. `label` names what was given.
pub fn read(
    part: Part,
    label: &str,
    mut given: Artwork,
) -> Result<Vec<(ArtName, Vec<u8>)>, Refusal> {
    if given.0.len() > limits::FILES {
        return Err(Flaw::TooManyFiles.of(label));
    }
    if given.0.values().map(Vec::len).sum::<usize>() > limits::BYTES {
        return Err(Flaw::TooManyBytes.of(label));
    }
    if let [(name, bytes)] = Vec::from_iter(&given.0)[..]
        && is_archive(name)
    {
        given = Artwork::from_zip(bytes, |path| is_picture(path) || is_of_a_set(path))
            .map_err(|flaw| flaw.of(name))?;
    }
    let mut made = Vec::new();
    match (part, Deck::find(label, &given)) {
        (Part::Faces, deck) => {
            let deck = deck?;
            made.push(named(part, &deck.title, &deck.faces()?));
            made.extend(
                deck.picture(Subject::Back)?
                    .map(|png| single(Part::Back, &deck.title, png)),
            );
        }
        (Part::Back, Ok(deck)) if let Some(png) = deck.picture(Subject::Back)? => {
            made.push(single(part, &deck.title, png))
        }
        _ => made = each_picture(part, label, &given)?,
    }
    Ok(made)
}

fn each_picture(
    part: Part,
    label: &str,
    given: &Artwork,
) -> Result<Vec<(ArtName, Vec<u8>)>, Refusal> {
    let mut pictures = Vec::from_iter(given.0.iter().filter(|(path, _)| is_picture(path)));
    if pictures.len() > limits::PICTURES && part == Part::Back {
        pictures.retain(|(path, _)| subject_of(path) == Some(Subject::Back));
    }
    match pictures.len() {
        0 => return Err(Flaw::NoPictures.of(label)),
        1..=limits::PICTURES => {}
        _ => return Err(Flaw::TooManyPictures.of(label)),
    }
    let felt_side = |own: f32| {
        if own > Artwork::LARGEST_TILE as f32 {
            FELT_SIDE
        } else {
            own.ceil() as u32
        }
    };
    let make = |(path, bytes): (&String, &Vec<u8>)| {
        let picture = match part {
            Part::Felt => vector::picture(path, bytes, felt_side).map(raster::as_felt),
            _ => vector::picture(path, bytes, |_| 2 * CARD[1])
                .map(|picture| raster::as_card(picture, true)),
        };
        let png = picture
            .and_then(|picture| raster::png(&picture))
            .map_err(|flaw| flaw.of(path))?;
        Ok(single(part, stem_of(path), png))
    };
    pictures.into_iter().map(make).collect()
}

fn single(part: Part, title: &str, png: Vec<u8>) -> (ArtName, Vec<u8>) {
    let file = if part == Part::Felt {
        Artwork::FELT
    } else {
        Artwork::BACK
    };
    named(part, title, &Artwork([(file.to_owned(), png)].into()))
}

fn named(part: Part, title: &str, artwork: &Artwork) -> (ArtName, Vec<u8>) {
    let zip = artwork.to_zip();
    (ArtName::new(part, title, crc32fast::hash(&zip)), zip)
}
