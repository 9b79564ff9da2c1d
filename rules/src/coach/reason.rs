//! Why a move is worth making. Each reason is read off the line that the move begins, so it is true.

use crate::aid::{cards_home, safe_move};
use crate::manifest::{Fan, Lift};
use crate::play::View;
use crate::script::Played;
use crate::sheet::sentences_acting;
use crate::solve::fair::{End, Line};
use crate::{Card, Fault, Move, Placed, Position, Rules, Text};

/// How many ways the unseen cards are imagined, to see whether a rule is sure to come into play.
const FILLINGS: u64 = 4;

/// What the move does.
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
    ShowsCards,
    Shuffles,
    Empties,
    /// It takes so many cards off the table.
    Clears(usize),
    Uncovers(Card),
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
    /// For the first move of a line that begins at the view.
    pub fn of(view: &View, line: &Line) -> Result<Why, Fault> {
        let (rules, mut positions) = (view.rules(), vec![view.filling(0)?]);
        for &mv in &line.moves {
            let mut next = positions[positions.len() - 1].clone();
            if !rules.try_move(&mut next, mv)? {
                break;
            }
            positions.push(next);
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
            [_] if line.end == End::Win => Reason::Wins,
            [click @ Move::Click(_), ..] if !rules.clears(&positions[0], *click) => {
                of_click(view, moves, &positions)
            }
            _ => of_cards(view, moves, &positions)?,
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
    let mut sure = Vec::from_iter(&rules.sentences);
    for filling in 0..FILLINGS {
        if sure.is_empty() {
            break;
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
        return Reason::ShowsCards;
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

fn of_cards(view: &View, moves: &[Move], positions: &[Position]) -> Result<Reason, Fault> {
    let (rules, mv, before, after) = (view.rules(), moves[0], &positions[0], &positions[1]);
    let (from, lead) = (mv.source(), Played::new(before, mv));
    if turns_up(before, after) {
        let group = rules.layout.group_of(from);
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
    if let Some(reason) =
        (1..moves.len()).find_map(|later| follows_from(rules, moves, positions, later))
    {
        return Ok(reason);
    }
    let cleared = cards_home(rules, after).saturating_sub(cards_home(rules, before));
    Ok(match after.top(from) {
        None if rules.tables.ever_takes(from) => Reason::Empties,
        _ if cleared > 0 => Reason::Clears(cleared),
        Some(top)
            if top.face_up
                && before.pile(from).contains(&top)
                && rules.layout.group_of(from).lift != Lift::One =>
        {
            Reason::Uncovers(top.card)
        }
        _ => Reason::GoesOn,
    })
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
    if from == first.source() && is_as_left(from) && was_beneath {
        return Some(Reason::Frees(lead.card));
    }
    let is_placed = was_touched(to) && is_as_left(to) && !was_touched(from);
    (is_placed && rules.discards_to(now, moves[later]).is_none())
        .then_some(Reason::MakesPlace(lead.card))
}
