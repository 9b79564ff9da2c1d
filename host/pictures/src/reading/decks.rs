//! Finding a deck among files: a picture for each card, as PySolFC has too, or KPat's one drawing of them all.

use std::collections::BTreeSet;

use image::RgbaImage;
use pasyans_sdk::{Card, Rank, Suit};

use super::names::{KPAT_INDEX, PYSOL_CONFIG, Subject, kpat_id, subject_of};
use super::raster::{self, CARD};
use super::vector::{self, Drawing};
use crate::artwork::Artwork;
use crate::paths::{file_of, folder_of, is_vector, stem_of};
use crate::refusal::{Flaw, Refusal};

/// PySolFC's number for a set of the usual pack.
const FRENCH: &str = "1";

pub(super) struct Deck<'a> {
    pub title: String,
    /// What a refusal names.
    label: &'a str,
    source: Source<'a>,
}

enum Source<'a> {
    Files(Vec<(Subject, &'a str, &'a [u8])>),
    Sheet(Box<Drawing>),
}

fn cards() -> impl Iterator<Item = (Rank, Suit)> {
    Suit::ALL
        .into_iter()
        .flat_map(|suit| Rank::all().map(move |rank| (rank, suit)))
}

fn description(files: &Artwork, folder: &str, name: &str) -> String {
    let is_it = |path: &str| folder_of(path) == folder && file_of(path).eq_ignore_ascii_case(name);
    files
        .0
        .iter()
        .find(|(path, _)| is_it(path))
        .map(|(_, bytes)| String::from_utf8_lossy(bytes).into_owned())
        .unwrap_or_default()
}

impl<'a> Deck<'a> {
    /// `label` names what the player gave.
    pub fn find(label: &'a str, files: &'a Artwork) -> Result<Deck<'a>, Refusal> {
        let is_card = |path: &&String| matches!(subject_of(path), Some(Subject::Card(_)));
        let folders =
            BTreeSet::from_iter(files.0.keys().filter(is_card).map(|path| folder_of(path)));
        // The preview of a deck of KPat's may have a card's name.
        let is_kpats = files
            .0
            .keys()
            .any(|path| file_of(path).eq_ignore_ascii_case(KPAT_INDEX));
        match Vec::from_iter(folders)[..] {
            _ if is_kpats => Deck::of_sheet(label, files),
            [] => Deck::of_sheet(label, files),
            [folder] => Deck::of_files(label, files, folder),
            _ => Err(Flaw::SeveralSets.of(label)),
        }
    }

    fn of_files(label: &'a str, files: &'a Artwork, folder: &str) -> Result<Deck<'a>, Refusal> {
        let config = description(files, folder, PYSOL_CONFIG);
        let lines = Vec::from_iter(
            config
                .lines()
                .map(str::trim)
                .filter(|line| !line.is_empty()),
        );
        let field = |line: usize, place| {
            lines
                .get(line)
                .filter(|_| config.contains("PySol"))?
                .split(';')
                .nth(place)
                .map(str::trim)
        };
        let within = files.0.iter().filter(|(path, _)| folder_of(path) == folder);
        let mut pictures = Vec::from_iter(within.filter_map(|(path, bytes)| {
            Some((subject_of(path)?, path.as_str(), bytes.as_slice()))
        }));
        if field(0, 3).is_some_and(|kind| kind != FRENCH)
            || pictures
                .iter()
                .any(|(subject, ..)| *subject == Subject::BeyondKing)
        {
            return Err(Flaw::OtherPack.of(label));
        }
        // Of several backs, the set's usual one is taken.
        pictures.sort_by_key(|(_, path, _)| Some(file_of(path)) != field(4, 0));
        let title = field(1, 1).unwrap_or(stem_of(label)).to_owned();
        Ok(Deck {
            title,
            label,
            source: Source::Files(pictures),
        })
    }

    fn of_sheet(label: &'a str, files: &'a Artwork) -> Result<Deck<'a>, Refusal> {
        let entry = |path: &str, key: &str| {
            let index = description(files, folder_of(path), KPAT_INDEX);
            let mut entries = index.lines().filter_map(|line| line.split_once('='));
            entries
                .find(|(own, _)| own.trim() == key)
                .map(|(_, value)| value.trim().to_owned())
        };
        let is_sheet = |path: &str| {
            is_vector(path) && entry(path, "SVG").is_none_or(|name| name == file_of(path))
        };
        let (path, bytes) =
            match Vec::from_iter(files.0.iter().filter(|(path, _)| is_sheet(path)))[..] {
                [sheet] => sheet,
                [(path, _), ..] if entry(path, "SVG").is_some() => {
                    return Err(Flaw::SeveralSets.of(label));
                }
                _ => return Err(Flaw::NoCards.of(label)),
            };
        let drawing = Drawing::parse(bytes).map_err(|flaw| flaw.of(path))?;
        if !cards().any(|(rank, suit)| drawing.has(&kpat_id(rank, suit))) {
            return Err(Flaw::NoCards.of(label));
        }
        let title = entry(path, "Name").unwrap_or(stem_of(path).to_owned());
        Ok(Deck {
            title,
            label: path,
            source: Source::Sheet(Box::new(drawing)),
        })
    }

    fn ids(subject: Subject) -> Vec<String> {
        match subject {
            Subject::Card(card) => Vec::from_iter(
                card.rank()
                    .zip(card.suit())
                    .map(|(rank, suit)| kpat_id(rank, suit)),
            ),
            Subject::Joker => ["joker", "red_joker"].map(str::to_owned).into(),
            Subject::Back => vec!["back".to_owned()],
            Subject::BeyondKing => Vec::new(),
        }
    }

    fn has(&self, subject: Subject) -> bool {
        match &self.source {
            Source::Files(files) => files.iter().any(|(own, ..)| *own == subject),
            Source::Sheet(drawing) => Deck::ids(subject).iter().any(|id| drawing.has(id)),
        }
    }

    /// As a PNG file, if the deck has it.
    pub fn picture(&self, subject: Subject) -> Result<Option<Vec<u8>>, Refusal> {
        let kept =
            |picture: RgbaImage| raster::png(&raster::as_card(picture, subject == Subject::Back));
        match &self.source {
            Source::Files(files) => {
                match Vec::from_iter(files.iter().filter(|(own, ..)| *own == subject))[..] {
                    [] => Ok(None),
                    [(Subject::Card(_), one, _), (_, other, _), ..] => {
                        Err(Flaw::SameCard(file_of(other).to_owned()).of(one))
                    }
                    [(_, path, bytes), ..] => vector::picture(path, bytes, |_| CARD[1])
                        .and_then(kept)
                        .map(Some)
                        .map_err(|flaw| flaw.of(path)),
                }
            }
            Source::Sheet(drawing) => {
                let id = Deck::ids(subject).into_iter().find(|id| drawing.has(id));
                id.map(|id| drawing.element(&id, CARD[1]).and_then(kept))
                    .transpose()
                    .map_err(|flaw| flaw.of(self.label))
            }
        }
    }

    pub fn faces(&self) -> Result<Artwork, Refusal> {
        let all = || cards().map(|(rank, suit)| Card::new(rank, suit));
        let lacking = Vec::from_iter(
            all()
                .filter(|&card| !self.has(Subject::Card(card)))
                .map(|card| card.to_string()),
        );
        if !lacking.is_empty() {
            return Err(Flaw::Lacks(lacking).of(self.label));
        }
        let named = all().map(|card| (format!("{card}.png"), Subject::Card(card)));
        let mut faces = Artwork::default();
        for (name, subject) in named.chain([(Artwork::JOKER.to_owned(), Subject::Joker)]) {
            faces
                .0
                .extend(self.picture(subject)?.map(|png| (name, png)));
        }
        Ok(faces)
    }
}
