//! Finding short cuts along a winning line that wanders, as a depth-first search's does.

use std::collections::{HashMap, HashSet};

use crate::Fault;
use crate::solve::bits::Faces;
use crate::solve::board::{Board, Head, Lister, Memory, Step};
use crate::solve::limits::Meter;

/// How many positions around each point of the line are looked at.
const NEARBY: usize = 400;

struct Near<F: Faces> {
    head: Head<F>,
    tops: Vec<u32>,
    path: Vec<Step>,
}

/// Hops from the board's position to the furthest point of the line that is near, again and again. Gives none
/// if time runs out, or if a hop lands on a position that only looks like the line's and leads nowhere.
pub(super) fn shorten<F: Faces>(
    board: Board<F>,
    steps: &[Step],
    memory: &mut Memory<F>,
    meter: &Meter,
) -> Option<Vec<Step>> {
    // A hook that fails off the line merely spoils the short cut.
    hop(board, steps, memory, meter).ok()?
}

fn hop<F: Faces>(
    mut board: Board<F>,
    steps: &[Step],
    memory: &mut Memory<F>,
    meter: &Meter,
) -> Result<Option<Vec<Step>>, Fault> {
    board.log = None;
    let start = (board.head, board.tops);
    let mut places = HashMap::new();
    for (place, &step) in (1..).zip(steps) {
        board.play(step, memory)?;
        places.insert(board.key(), place);
    }
    (board.head, board.tops) = start;

    let (mut short, mut reached) = (Vec::new(), 0);
    while reached < steps.len() {
        let size = board.extent();
        let here = (board.head, board.tops);
        let Some((place, path)) = furthest(&mut board, &places, reached, memory, meter)? else {
            return Ok(None);
        };
        (board.head, board.tops) = here;
        board.shrink(size);
        path.iter().try_for_each(|&step| board.play(step, memory))?;
        short.extend(path);
        reached = place;
    }
    // Keys may be equal for positions of which only one is won.
    Ok(board.is_won(memory)?.then_some(short))
}

/// Searches breadth first for the point of the line that saves the most steps.
fn furthest<F: Faces>(
    board: &mut Board<F>,
    places: &HashMap<u64, usize>,
    reached: usize,
    memory: &mut Memory<F>,
    meter: &Meter,
) -> Result<Option<(usize, Vec<Step>)>, Fault> {
    let piles = board.model.game.pile_count;
    let mut near = vec![Near {
        head: board.head,
        tops: board.tops[..piles].to_vec(),
        path: Vec::new(),
    }];
    let (mut seen, mut lister) = (HashSet::from([board.key()]), Lister::default());
    let mut best: Option<(usize, Vec<Step>)> = None;
    let mut next = 0;
    while next < near.len() && near.len() < NEARBY {
        if meter.is_late() {
            return Ok(None);
        }
        board.lay(&near[next].head, &near[next].tops);
        lister.list(board, memory);
        for &step in &lister.steps {
            board.lay(&near[next].head, &near[next].tops);
            board.mark();
            if !board.is_allowed(step, memory)? {
                continue;
            }
            board.play(step, memory)?;
            let key = board.key();
            if !seen.insert(key) {
                continue;
            }
            let path = [&near[next].path[..], &[step]].concat();
            if let Some(&place) = places.get(&key).filter(|&&place| place > reached)
                && best
                    .as_ref()
                    .is_none_or(|(other, way)| place + way.len() > other + path.len())
            {
                best = Some((place, path.clone()));
            }
            near.push(Near {
                head: board.head,
                tops: board.tops[..piles].to_vec(),
                path,
            });
        }
        next += 1;
    }
    Ok(best)
}
