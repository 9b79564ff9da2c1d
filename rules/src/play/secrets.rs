//! Counters that a script may have worked out from unseen cards. A filling gets its own, by going through the game
//! again with the cards that it imagines.

use crate::script::{Hook, Played};
use crate::{Card, Fault, Layout, Move, Position, Rules, Start};

/// A move or the `deal` hook, and the position that it began from.
#[derive(Clone, Debug)]
struct Step {
    before: Position,
    mv: Option<Move>,
}

/// A game's history, where it has counters that decide play and are not shown.
#[derive(Clone, Debug)]
pub(super) struct Secrets {
    /// A bit for each of those counters.
    hidden: u64,
    steps: Vec<Step>,
    /// By serial number: the first step that looked at the card while it lay face down.
    peeked_at: [Option<usize>; 256],
    /// Likewise, the first step after which it has not shown again.
    hidden_since: [usize; 256],
}

impl Secrets {
    /// None if the game has no such counter.
    pub fn new(rules: &Rules, start: &Start) -> Result<Option<Secrets>, Fault> {
        let (layout, effects) = (rules.layout(), rules.effects());
        let is_shown = |name: &str| {
            layout.counter_label(name).is_some()
                || [
                    Layout::BASE,
                    Layout::REDEALS,
                    Layout::SCORE,
                    Layout::SHUFFLES,
                ]
                .contains(&name)
        };
        let unshown = layout
            .counters
            .keys()
            .zip(0..)
            .filter(|(name, _)| !is_shown(name));
        let hidden = unshown.fold(0, |all, (_, counter)| all | 1 << counter)
            & (effects.decide | effects.guide).reads_counters;
        if hidden == 0 {
            return Ok(None);
        }
        let mut secrets = Secrets {
            hidden,
            steps: Vec::new(),
            peeked_at: [None; 256],
            hidden_since: [0; 256],
        };
        let (pack, seed) = match start {
            Start::Deal(number) if rules.script.has(Hook::Deal) => {
                (rules.shuffled_pack(*number)?, *number)
            }
            Start::Cards(pack, seed) if rules.script.has(Hook::Deal) => (pack.clone(), *seed),
            _ => return Ok(Some(secrets)),
        };
        secrets.follow(rules, &rules.deal_by_manifest(&pack, seed), None)?;
        Ok(Some(secrets))
    }

    /// Takes in one more step.
    pub fn follow(
        &mut self,
        rules: &Rules,
        before: &Position,
        mv: Option<Move>,
    ) -> Result<(), Fault> {
        let number = self.steps.len();
        for card in before.cards().iter().filter(|card| card.face_up) {
            self.hidden_since[card.serial()] = number;
        }
        take_step(rules, &mut before.clone(), mv, |hook, position, played| {
            let mut stage = rules.stage(position);
            stage.hands.trace = Some(Vec::new());
            let (stage, answer) = rules.script.run(hook, stage, played)?;
            for card in stage.hands.peeked() {
                self.peeked_at[card.serial()].get_or_insert(number);
            }
            *position = stage.position;
            Ok(answer)
        })?;
        self.steps.push(Step {
            before: before.clone(),
            mv,
        });
        Ok(())
    }

    /// The first step that looked at one of the cards with these serial numbers.
    pub fn first_peek(&self, serials: impl Iterator<Item = usize>) -> Option<usize> {
        serials.filter_map(|serial| self.peeked_at[serial]).min()
    }

    /// Gives a filling the hidden counters that the steps from `first` on make, if the card with each serial number
    /// is as imagined. Says whether the counters that are shown came out as they did in the game.
    pub fn work_out(
        &self,
        rules: &Rules,
        first: usize,
        imagined: &[Option<Card>; 256],
        filling: &mut Position,
    ) -> bool {
        let (mut counters, mut agrees) = (self.steps[first].before.counters.clone(), true);
        for (number, Step { before, mv }) in self.steps.iter().enumerate().skip(first) {
            let mut position = before.clone();
            for (place, card) in before
                .cards()
                .iter()
                .enumerate()
                .filter(|(_, card)| number >= self.hidden_since[card.serial()])
            {
                position.repaint(place, imagined[card.serial()].unwrap_or(card.card));
            }
            agrees &= self.take_hidden(&mut position, &counters);
            agrees &= take_step(rules, &mut position, *mv, |hook, position, played| {
                rules.run_hook(hook, position, played)
            })
            .is_ok();
            counters = position.counters;
        }
        agrees & self.take_hidden(filling, &counters)
    }

    /// Says whether the position's other counters are like these already.
    fn take_hidden(&self, position: &mut Position, counters: &[i64]) -> bool {
        for (counter, &value) in counters
            .iter()
            .enumerate()
            .filter(|(counter, _)| self.hidden >> counter & 1 == 1)
        {
            position.counters[counter] = value;
        }
        position.counters == counters
    }
}

fn take_step(
    rules: &Rules,
    position: &mut Position,
    mv: Option<Move>,
    mut run: impl FnMut(Hook, &mut Position, Played) -> Result<i64, Fault>,
) -> Result<(), Fault> {
    match mv {
        Some(mv) => rules.make(position, mv, |hook| rules.script.has(hook), run),
        None => run(Hook::Deal, position, Played::NOTHING).map(drop),
    }
}
