//! Seeded random play, to make a script meet positions that its author did not think of.

use std::sync::Arc;

use pasyans_rules::host::{Saying, aid, sayings};
use pasyans_rules::solve::Solver;
use pasyans_rules::{Fault, Game, Move, PlayError, Plugin, Record, Rules, Start};
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::Failure;

const DEALS: u64 = 6;
const MOVES_A_DEAL: usize = 250;
const MOVES_BETWEEN_CLAIMS: usize = 5;

/// Returns how many moves were made.
pub(super) fn play(plugin: &Plugin, rules: &Arc<Rules>) -> Result<usize, Failure> {
    let mut made = 0;
    for deal in 1..=DEALS {
        let failed = |fault, moves: &[_]| Failure {
            fault,
            record: Some(Box::new(Record::new(rules, &Start::Deal(deal), moves))),
        };
        let mut game =
            Game::new(Arc::clone(rules), Start::Deal(deal)).map_err(|fault| failed(fault, &[]))?;
        let mut tried = Vec::new();
        let played = play_one(plugin, &mut game, &mut tried, SmallRng::seed_from_u64(deal));
        made += tried.len();
        if let Err(fault) = played {
            return Err(failed(fault, &tried));
        }
    }
    Ok(made)
}

fn play_one(
    plugin: &Plugin,
    game: &mut Game,
    tried: &mut Vec<Move>,
    mut random: SmallRng,
) -> Result<(), Fault> {
    let rules = Arc::clone(game.rules());
    let mut solver = Solver::new(Arc::clone(&rules));
    while tried.len() < MOVES_A_DEAL {
        rules.score(game.position())?;
        if tried.len().is_multiple_of(MOVES_BETWEEN_CLAIMS) {
            aid::captions(&rules, game.position())?;
            rules.progress(game.position())?;
            if let Some(surprise) = rules.audit(game.position())? {
                let cause =
                    format!("the solver does not foresee that {surprise}; the fault is in Pasyans");
                return Err(Fault::new(rules.id(), cause));
            }
        }
        if tried.len().is_multiple_of(MOVES_BETWEEN_CLAIMS)
            && let Some(group) = solver.false_claim(game.position(), random.random())?
        {
            let cause = format!(
                "`{}` is called interchangeable, but the game plays differently once its piles or their cards change places",
                group.name
            );
            return Err(plugin.fault_at_key(&["piles", &group.name, "interchangeable"], cause));
        }
        let legal = rules.legal_moves(game.position())?;
        // A button that is always there would otherwise be pressed only when little else is left.
        let is_button = |mv: &&Move| rules.layout().group_of(mv.source()).button.is_some();
        let fails = |mv: &&Move| rules.apply(&mut game.position().clone(), **mv).is_err();
        let failing = legal.iter().filter(is_button).find(fails);
        // Left to pure chance, cards go back and forth and the later part of a game is never reached.
        let homeward: Vec<_> = legal
            .iter()
            .copied()
            .filter(|&mv| rules.goes_home(mv))
            .collect();
        let choices = if !homeward.is_empty() && random.random_bool(0.8) {
            &homeward
        } else {
            &legal
        };
        let Some(&mv) = failing.or(choices.choose(&mut random)) else {
            break;
        };
        tried.push(mv);
        game.play(mv).map_err(|error| match error {
            PlayError::Fault(fault) => fault,
            refusal => Fault::new(
                rules.id(),
                format!(
                    "a move that was listed as legal was refused: {}",
                    refusal.explain(rules.layout())
                ),
            ),
        })?;
        if let Some((name, gap)) = sayings(game, tried.len())
            .iter()
            .find_map(Saying::unfilled_gap)
        {
            let cause = format!("this message is said with no value for `{{{gap}}}`");
            return Err(plugin.fault_at_key(&["messages", name], cause));
        }
    }
    Ok(())
}
