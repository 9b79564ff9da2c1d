//! Why a player's pictures were not taken.

use pasyans_pictures::{Flaw, limits};
use pasyans_rules::host::printable;

use super::bundle::Words;
use crate::say;

const MOST_NAMED: usize = 8;

impl Words {
    pub(super) fn picture_flaw(&self, flaw: &Flaw) -> String {
        match flaw {
            Flaw::TooManyBytes => say!(
                self,
                "bad-too-long",
                most = say!(self, "size-mib", size = limits::BYTES >> 20)
            ),
            Flaw::TooManyFiles => say!(self, "art-files", most = limits::FILES),
            Flaw::TooManyPictures => say!(self, "art-pictures", most = limits::PICTURES),
            Flaw::TooManyPixels => say!(self, "art-pixels", most = limits::SIDE),
            Flaw::TooIntricate => say!(
                self,
                "art-intricate",
                most = limits::ELEMENTS,
                depth = limits::DEPTH
            ),
            Flaw::Unreadable(cause) => say!(
                self,
                "art-unreadable",
                cause = printable(cause.trim_end_matches('.'))
            ),
            Flaw::NotStored(cause) => say!(
                self,
                "art-not-stored",
                cause = printable(cause.trim_end_matches('.'))
            ),
            Flaw::NoPictures => self.get("art-no-pictures"),
            Flaw::NoCards => self.get("art-no-cards"),
            Flaw::Lacks(cards) => {
                let named = cards[..cards.len().min(MOST_NAMED)].join(" ")
                    + if cards.len() > MOST_NAMED { " …" } else { "" };
                say!(self, "art-lacks", count = cards.len(), cards = named)
            }
            Flaw::SameCard(other) => say!(self, "art-same-card", other = printable(other)),
            Flaw::SeveralSets => self.get("art-several-sets"),
            Flaw::OtherPack => self.get("art-other-pack"),
            Flaw::NotSelfContained => self.get("art-not-self-contained"),
            Flaw::Blank => self.get("art-blank"),
        }
    }
}
