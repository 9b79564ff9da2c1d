//! Why a move is worth making. Each reason is read off the line that the move begins, so it is true.

use super::placing::{Placing, in_a_grid, on_a_heap};
use crate::aid::{cards_home, safe_move};
use crate::manifest::{Draw, Fan, Lift};
use crate::pack::RankNumber;
use crate::play::View;
use crate::script::{Hook, Played};
use crate::sheet::sentences_acting;
use crate::solve::Limits;
use crate::solve::fair::{End, Line, Thinking};
use crate::{Card, Fault, Move, PileId, Placed, Position, Rules, Text};

/// How many ways the unseen cards are imagined, to see whether a rule is sure to come into play.
const FILLINGS: u64 = 4;

/// What the move is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Wins,
    TurnsUp,
    TurnsUpInLongest,
    /// The rules show that sending it home cannot cost the game.
    IsSafe,
    /// This card, from under the moved ones, is played later in the line.
    Frees(Card),
    /// This card goes where the moved ones were, or on them.
    MakesPlace(Card),
    /// Clicks bring this card up, and then it is played.
    Reaches(Card),
    IsOnlyMove,
    /// It draws a card, and so many of the cards that this might be could be played.
    Seeks {
        fitting: usize,
        unseen: usize,
    },
    BringsCards,
    Shuffles,
    /// It empties a pile, which only this rank may start, if only one may.
    MakesRoom(Option<RankNumber>),
    /// It and the moves right after it take so many cards off the table.
    BeginsClearing(usize),
    /// After it so many cards are left to clear.
    Leaves(usize),
    Uncovers(Card),
    Scores(i64),
    Places(Placing),
    /// The cards that it joins are so many, and move as one.
    Joins(usize),
    /// It plays a drawn card that the next would cover, or that keeps the next from being drawn.
    SavesDrawn,
    LetsDraw,
    /// The game's own `progress` rises.
    Advances,
    /// The line ends with a move of this card.
    Prepares(Card),
    /// It does none of those.
    GoesOn,
}

/// What the rest of the line comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Win,
    TurningUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Why {
    pub reason: Reason,
    pub aim: Option<Aim>,
}

impl Why {
    /// For the first move of a line that begins at the view. Where hooks are slow, it says what it has had time to see.
    pub fn of(view: &View, line: &Line) -> Result<Why, Fault> {
        let (rules, mut positions) = (view.rules(), vec![view.filling(0)?]);
        let limits = Thinking::explaining();
        for &mv in &line.moves {
            let mut next = positions[positions.len() - 1].clone();
            if !rules.try_move(&mut next, mv)? {
                break;
            }
            positions.push(next);
            if limits.is_spent() {
                break;
            }
        }
        let moves = &line.moves[..positions.len() - 1];
        let aim = match (line.end, moves, &positions[..]) {
            (_, [] | [_], _) => None,
            (End::Win, ..) => Some(Aim::Win),
            (End::News, [.., Move::Carry { .. }], [.., before, after])
                if turns_up(before, after) =>
            {
                Some(Aim::TurningUp)
            }
            _ => None,
        };
        let reason = match moves {
            [] => Reason::GoesOn,
            [_] if line.end == End::Win && line.moves.len() == 1 => Reason::Wins,
            [click @ Move::Click(_), ..] if !rules.clears(&positions[0], *click) => {
                of_click(view, moves, &positions)
            }
            _ => of_cards(view, moves, &positions)?,
        };
        let reason = match reason {
            Reason::GoesOn | Reason::BringsCards | Reason::LetsDraw if !moves.is_empty() => {
                let is_shown = reason == Reason::GoesOn && turns_up(&positions[0], &positions[1]);
                of_any(view, moves, &positions, &limits)?.unwrap_or(if is_shown {
                    Reason::TurnsUp
                } else {
                    reason
                })
            }
            _ => reason,
        };
        let aim = aim.filter(|&aim| {
            aim == Aim::Win || !matches!(reason, Reason::TurnsUp | Reason::TurnsUpInLongest)
        });
        Ok(Why { reason, aim })
    }
}

/// The sentence for what a script does on a move. Unseen cards must not give it away, so it is one that comes up
/// however they are imagined.
pub fn rule_behind(view: &View, mv: Move) -> Result<Option<Text>, Fault> {
    let rules = view.rules();
    let (mut sure, limits) = (Vec::from_iter(&rules.sentences), Thinking::explaining());
    for filling in 0..FILLINGS {
        if sure.is_empty() || limits.is_spent() {
            return Ok(None);
        }
        let before = view.filling(filling)?;
        let acting = match rules.check(&before, mv) {
            Ok(()) => sentences_acting(rules, &before, mv),
            Err(_) => Vec::new(),
        };
        sure.retain(|sentence| acting.contains(sentence));
    }
    Ok(sure.first().map(|sentence| sentence.text.clone()))
}

fn turns_up(before: &Position, after: &Position) -> bool {
    let was_down = |card: &Placed| {
        before
            .cards()
            .iter()
            .any(|old| old.serial() == card.serial() && !old.face_up)
    };
    after
        .cards()
        .iter()
        .any(|card| card.face_up && was_down(card))
}

fn of_click(view: &View, moves: &[Move], positions: &[Position]) -> Reason {
    if positions[1].cards().iter().any(|card| card.shuffles != 0) {
        return Reason::Shuffles;
    } else if view.has_news(&positions[1]) {
        return of_draw(view, moves[0].source(), &positions[1]).unwrap_or(Reason::BringsCards);
    }
    let clicks = moves.iter().take_while(|&&mv| mv == moves[0]).count();
    let is_drawn = |pile| view.rules().layout.cards_drawn_to(pile).is_some();
    let drawn = match moves.get(clicks) {
        Some(&next) if is_drawn(next.source()) => positions[clicks].top(next.source()),
        Some(&Move::Carry { to, .. }) if is_drawn(to) => positions[clicks].top(to),
        _ => None,
    };
    drawn
        .filter(|card| card.face_up)
        .map_or(Reason::GoesOn, |card| Reason::Reaches(card.card))
}

/// None unless a card is drawn that may or may not fit.
fn of_draw(view: &View, stock: PileId, after: &Position) -> Option<Reason> {
    let rules = view.rules();
    let Draw::ToWaste { waste, .. } = rules.layout.group_of(stock).draw else {
        return None;
    };
    let drawn = after
        .top(waste)
        .filter(|_| !rules.effects().allows.all.acts)?;
    let (cards, place) = (
        view.might_be(&drawn),
        after
            .cards()
            .iter()
            .position(|card| card.serial() == drawn.serial())?,
    );
    let fits = |&&card: &&Card| {
        let (mut imagined, mut moves) = (after.clone(), Vec::new());
        imagined.repaint(place, card);
        rules.list_unvetoed(&imagined, &mut moves);
        moves.iter().any(|&mv| {
            mv.source() == waste
                || matches!(mv, Move::Carry { to, .. } if to == waste)
                    && rules.clears(&imagined, mv)
        })
    };
    let fitting = cards.iter().filter(fits).count();
    (1..cards.len())
        .contains(&fitting)
        .then_some(Reason::Seeks {
            fitting,
            unseen: cards.len(),
        })
}

/// What can be said of a move that does nothing for particular cards.
fn of_any(
    view: &View,
    moves: &[Move],
    positions: &[Position],
    limits: &Limits,
) -> Result<Option<Reason>, Fault> {
    let (rules, before, last) = (view.rules(), &positions[0], moves.len() - 1);
    let score = |position: &Position| Ok(rules.score(position)?.unwrap_or(0));
    let progress = |position: &Position| rules.ask_hook(Hook::Progress, position);
    if rules.keeps_score()
        && let [points @ (1..), others @ ..] = &gains(view, moves[0], limits, score)?[..]
        && others.iter().all(|other| other == points)
    {
        return Ok(Some(Reason::Scores(*points)));
    }
    if rules.script.has(Hook::Progress)
        && let gains @ [_, ..] = &gains(view, moves[0], limits, progress)?[..]
        && gains.iter().all(|&gain| gain > 0)
    {
        return Ok(Some(Reason::Advances));
    }
    if let Some(reason) =
        in_a_grid(rules, moves[0], before).or_else(|| on_a_heap(rules, moves[0], before))
    {
        return Ok(Some(Reason::Places(reason)));
    }
    Ok(match Played::new(&positions[last], moves[last]).card {
        _ if view.legal_moves().len() == 1 => Some(Reason::IsOnlyMove),
        Some(lead)
            if lead.face_up
                && Played::new(before, moves[0])
                    .card
                    .is_none_or(|first| first.card != lead.card) =>
        {
            Some(Reason::Prepares(lead.card))
        }
        _ => None,
    })
}

/// What a move adds to some measure, in each of some ways that the unseen cards might lie; or in none, if the limits
/// do not reach for all.
fn gains(
    view: &View,
    mv: Move,
    limits: &Limits,
    measure: impl Fn(&Position) -> Result<i64, Fault>,
) -> Result<Vec<i64>, Fault> {
    let gain = |seed| {
        let mut position = view.filling(seed)?;
        let before = measure(&position)?;
        match view.rules().apply(&mut position, mv) {
            Ok(()) => Ok(measure(&position)?.saturating_sub(before)),
            Err(_) => Ok(0),
        }
    };
    let mut gains = (0..FILLINGS)
        .take_while(|_| !limits.is_spent())
        .map(gain)
        .collect::<Result<Vec<i64>, Fault>>()?;
    if gains.len() < FILLINGS as usize {
        gains.clear();
    }
    Ok(gains)
}

fn of_cards(view: &View, moves: &[Move], positions: &[Position]) -> Result<Reason, Fault> {
    let (rules, mv, before, after) = (view.rules(), moves[0], &positions[0], &positions[1]);
    let (from, lead) = (mv.source(), Played::new(before, mv));
    let group = rules.layout.group_of(from);
    // Where the stock follows a card up by itself, any move of that card would.
    let is_fed = group.is_stock
        || group.piles.len() == 1 && after.pile(from).len() == 1 && before.pile(from).len() == 1;
    if turns_up(before, after) && !is_fed {
        let is_shorter = |pile| pile == from || before.pile(pile).len() < before.pile(from).len();
        let is_longest = lead.turns_up
            && group.fan == Fan::Down
            && group.piles.len() > 2
            && group.piles().all(is_shorter);
        let shows = after.top(from).is_some_and(|top| top.face_up);
        return Ok(if is_longest && shows {
            Reason::TurnsUpInLongest
        } else {
            Reason::TurnsUp
        });
    }
    let is_other = |card: Placed| lead.card.is_none_or(|lead| lead.serial() != card.serial());
    if safe_move(rules, before, is_other)?.is_some() && rules.goes_home(mv) {
        return Ok(Reason::IsSafe);
    }

    let cleared =
        |made: usize| cards_home(rules, &positions[made]).saturating_sub(cards_home(rules, before));
    let clearing = (0..moves.len())
        // A draw onto a goal clears nothing.
        .take_while(|&made| {
            rules.clears(&positions[made], moves[made]) && cleared(made + 1) > cleared(made)
        })
        .count();
    if clearing > 1 {
        return Ok(Reason::BeginsClearing(cleared(clearing)));
    }
    if let Some(reason) =
        (1..moves.len()).find_map(|later| follows_from(rules, moves, positions, later))
    {
        return Ok(reason);
    }
    let starters = rules.fits(after, from, None);
    let mut ranks = rules
        .layout
        .design
        .cards()
        .filter(|&card| starters.contains(card))
        .map(|card| rules.layout.design.rank(card));
    Ok(match ranks.next() {
        Some(first) if after.pile(from).is_empty() && !group.goal => {
            Reason::MakesRoom(first.filter(|_| ranks.all(|rank| rank == first)))
        }
        _ => of_rest(rules, mv, before, after),
    })
}

/// What a move does by itself, for the cards that it leaves or joins.
fn of_rest(rules: &Rules, mv: Move, before: &Position, after: &Position) -> Reason {
    let (layout, lead) = (&rules.layout, Played::new(before, mv).card);
    let free_top = |position: &Position, pile| {
        position
            .top(pile)
            .filter(|top| top.face_up && !rules.is_blocked(position, pile))
    };
    let uncovered = layout
        .pile_ids()
        .filter(|&pile| layout.group_of(pile).gives() && layout.group_of(pile).lift != Lift::One)
        .find_map(|pile| {
            let top = free_top(after, pile)
                .filter(|top| lead.is_none_or(|lead| lead.card != top.card))?;
            let lay_there = before
                .pile(pile)
                .iter()
                .any(|card| card.face_up && card.serial() == top.serial());
            (lay_there && free_top(before, pile).is_none_or(|old| old.serial() != top.serial()))
                .then_some(top.card)
        });
    let may_draw = |position: &Position, stock| {
        rules.check_click(position, stock).is_ok() && !position.pile(stock).is_empty()
    };
    let stock = layout.pile_ids().find(|&stock| matches!(layout.group_of(stock).draw, Draw::ToWaste { waste, .. } if waste == mv.source()));
    let run = match mv {
        Move::Carry { to, count, .. } if layout.group_of(to).lift == Lift::Run => {
            Some(rules.liftable_under(after, to, rules.base(after)))
                .filter(|&run| run > count.into())
        }
        _ => None,
    };
    match (stock, uncovered, run) {
        (Some(stock), ..) if may_draw(before, stock) => Reason::SavesDrawn,
        (_, Some(card), _) => Reason::Uncovers(card),
        (.., Some(run)) => Reason::Joins(run),
        _ if rules.clears(before, mv) && !rules.script.has(Hook::Won) => {
            let piles = layout
                .pile_ids()
                .filter(|&pile| layout.group_of(pile).must_clear);
            Reason::Leaves(piles.map(|pile| after.pile(pile).len()).sum())
        }
        (Some(stock), ..) if may_draw(after, stock) => Reason::LetsDraw,
        _ => Reason::GoesOn,
    }
}

/// How a later move of the line makes use of the first, if it is the first to touch one of that move's piles.
fn follows_from(
    rules: &Rules,
    moves: &[Move],
    positions: &[Position],
    later: usize,
) -> Option<Reason> {
    let (first, now) = (moves[0], &positions[later]);
    let is_as_left = |pile| now.pile(pile) == positions[1].pile(pile);
    let (Move::Carry { from, to, .. }, lead) = (
        moves[later],
        Played::new(now, moves[later])
            .card
            .filter(|card| card.face_up)?,
    ) else {
        return None;
    };
    let was_touched =
        |pile| pile == first.source() || matches!(first, Move::Carry { to, .. } if to == pile);
    let was_beneath = positions[0]
        .pile(from)
        .iter()
        .any(|card| card.serial() == lead.serial());
    // To name the moved card's twin would sound like a circle.
    if Played::new(&positions[0], first)
        .card
        .is_some_and(|moved| moved.card == lead.card)
    {
        return None;
    }
    if from == first.source() && is_as_left(from) && was_beneath {
        return Some(Reason::Frees(lead.card));
    }
    let is_placed = was_touched(to) && is_as_left(to) && !was_touched(from);
    (is_placed && rules.discards_to(now, moves[later]).is_none())
        .then_some(Reason::MakesPlace(lead.card))
}
