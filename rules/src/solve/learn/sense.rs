//! Judging the positions of a search. Only the parts that a step has changed are read again.

use super::facts::Fact;
use super::net::{Net, Units, Value, add};
use super::reader::{Part, Reader};
use crate::notebook::UNITS;
use crate::solve::bits::{Faces, mix};
use crate::solve::board::Board;
use crate::solve::model::Tabled;
use crate::solve::work;

/// A part's sum, as it was last read.
#[derive(Clone, Copy)]
struct Kept {
    /// Tells its piles' top cells and the goals from others. With 0 nothing is kept.
    stamp: u64,
    sum: Units,
}

pub(super) struct Sense<F: Faces> {
    reader: Reader<F>,
    parts: Vec<Part>,
    /// Two for each part: the one that has served last, and one for passing changes.
    kept: Vec<[Kept; 2]>,
    of_unseen: Units,
}

impl<F: Faces> Sense<F> {
    pub fn new(game: &Tabled<F>) -> Sense<F> {
        let (parts, nothing) = (
            Part::all(game),
            Kept {
                stamp: 0,
                sum: [0; UNITS],
            },
        );
        Sense {
            reader: Reader::new(game),
            kept: vec![[nothing; 2]; parts.len()],
            parts,
            of_unseen: [0; UNITS],
        }
    }

    /// Begins a search. Until the next, no cell that has been judged may be replaced.
    pub fn begin(&mut self, board: &Board<F>, net: &Net) {
        work::count(work::A_PLAN);
        self.reader.count_unseen(board);
        self.of_unseen = [0; UNITS];
        self.reader
            .read_unseen(|fact| net.hear(&mut self.of_unseen, fact));
        self.kept
            .iter_mut()
            .flatten()
            .for_each(|kept| kept.stamp = 0);
    }

    pub fn judge(&mut self, board: &Board<F>, net: &Net) -> Value {
        work::count(work::A_JUDGEMENT);
        self.reader.follow_goals(board);
        let home = if self.reader.looks_home() {
            board.head.home_key
        } else {
            0
        };
        let mut total = self.of_unseen;
        self.reader
            .read_table(board, |fact| net.hear(&mut total, fact));
        for (part, kept) in self.parts.iter().zip(&mut self.kept) {
            let stir = |stamp: u64, &pile: &u8| mix(stamp, board.tops[usize::from(pile)].into());
            let stamp = part.piles().iter().fold(home, stir) | 1;
            if kept[1].stamp == stamp {
                kept.swap(0, 1);
            }
            if kept[0].stamp == stamp {
                add(&mut total, &kept[0].sum);
                continue;
            }
            work::count(
                work::A_CARD_READ
                    * part
                        .piles()
                        .iter()
                        .map(|&pile| 1 + u64::from(board.top(pile).height.min(20)))
                        .sum::<u64>(),
            );
            let mut sum = [0; UNITS];
            self.reader
                .read(board, part, |fact| net.hear(&mut sum, fact));
            add(&mut total, &sum);
            kept[1] = Kept { stamp, sum };
        }
        net.value(&total)
    }

    /// All that [`Sense::judge`] goes by.
    pub fn facts(&mut self, board: &Board<F>) -> Vec<Fact> {
        let mut facts = Vec::with_capacity(256);
        self.reader.follow_goals(board);
        self.reader.read_unseen(|fact| facts.push(fact));
        self.reader.read_table(board, |fact| facts.push(fact));
        self.parts
            .iter()
            .for_each(|part| self.reader.read(board, part, |fact| facts.push(fact)));
        facts
    }
}
