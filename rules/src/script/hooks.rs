//! The hooks that a plugin may define: their names, when each runs, and what it must return.

use std::sync::Arc;

use super::backend::{Answer, Argument, Asking, Backend, Played, Reads};
use super::{Code, Stage, layers, with_budget};
use crate::input::nearest;
use crate::manifest::Draw;
use crate::{Card, CardSet, Fault, Layout, Move, Options, PileId, Rank, Refusal, Text, limits, suggestion};

/// A hook that sees the whole table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hook {
    Deal,
    Allows,
    AfterMove,
    Won,
    Score,
    Points,
}

/// In the order of [`Hook`], with their parameters.
pub(super) const TABLE_HOOKS: [(&str, &[&str]); 6] = [
    ("deal", &["table"]),
    ("allows", &["table", "move"]),
    ("after_move", &["table", "move"]),
    ("won", &["table"]),
    ("score", &["table"]),
    ("points", &["table", "move"]),
];

/// What a card hook is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    /// May this card go on the empty pile?
    Starts,
    /// May it go on that top card?
    Builds,
    /// Does it move together with that card under it?
    Runs,
    /// May autoplay bring it here without asking?
    Autoplays,
    /// Does it come here together with that other card?
    Pairs,
    /// Does a click send it here alone?
    Singles,
}

impl Question {
    pub const ALL: [Question; 6] = [
        Question::Starts,
        Question::Builds,
        Question::Runs,
        Question::Autoplays,
        Question::Pairs,
        Question::Singles,
    ];

    pub fn is_about_pairs(self) -> bool {
        matches!(self, Question::Builds | Question::Runs | Question::Pairs)
    }
}

/// The ends of the hooks that a group has, first in the order of [`Question`].
pub(super) const GROUP_HOOKS: [(&str, &[&str]); 7] = [
    ("_starts", &["card"]),
    ("_builds", &["card", "top"]),
    ("_runs", &["card", "under"]),
    ("_autoplays", &["card"]),
    ("_pairs", &["card", "other"]),
    ("_singles", &["card"]),
    (CLICK, &["table", "pile"]),
];
const CLICK: &str = "_click";

/// A plugin's compiled hooks.
#[derive(Debug)]
pub(crate) struct Script {
    backend: Box<dyn Backend>,
    has: [bool; TABLE_HOOKS.len()],
}

impl Script {
    pub fn compile(codes: Vec<Code>, options: &Options) -> Result<Script, Fault> {
        let backend = layers::compile(codes, options)?;
        let has = TABLE_HOOKS.map(|(hook, _)| backend.functions().iter().any(|(name, _)| name == hook));
        Ok(Script { backend, has })
    }

    #[inline]
    pub fn has(&self, hook: Hook) -> bool {
        self.has[hook as usize]
    }

    pub fn mentions(&self, word: &str) -> bool {
        self.backend.mentions(word)
    }

    pub fn card_hook(&self, group: &str, question: Question) -> Option<String> {
        self.defined(format!("{group}{}", GROUP_HOOKS[question as usize].0))
    }

    pub fn click_hook(&self, group: &str) -> Option<String> {
        self.defined(format!("{group}{CLICK}"))
    }

    fn defined(&self, hook: String) -> Option<String> {
        self.backend.functions().iter().any(|(name, _)| *name == hook).then_some(hook)
    }

    /// Refuses a hook with the wrong parameters, and a function that is all but surely a misspelt hook.
    pub fn check_hooks(&self, layout: &Layout) -> Result<(), Fault> {
        let hooks = hook_names(layout);
        for (name, count) in self.backend.functions() {
            let fault = |cause: String| Err(self.backend.fault_in(name, &cause));
            match hooks.iter().find(|(hook, _)| hook == name) {
                Some((_, parameters)) if parameters.len() != *count => {
                    return fault(format!(
                        "this hook must be written `fn {name}({})`",
                        parameters.join(", ")
                    ));
                }
                None if !self.mentions(name) => {
                    let near = nearest(name, hooks.iter().map(|(hook, _)| hook));
                    let is_typo = |edits, hook: &str| edits <= 1 + usize::from(hook.len() > 6);
                    if let Some((_, hook)) = near.filter(|(edits, hook)| is_typo(*edits, hook)) {
                        return fault(format!("unknown hook `{name}`; did you mean `{hook}`?"));
                    }
                }
                _ => {}
            }
        }
        for group in layout.groups.iter().filter(|group| group.draw != Draw::Nothing) {
            if let Some(hook) = self.click_hook(&group.name) {
                let cause = "`draws_to` or `deals_to` already says what a click on this pile does";
                return Err(self.backend.fault_in(&hook, cause));
            }
        }
        Ok(())
    }

    /// A warning for each function that is no hook and that nothing calls.
    pub fn idle_functions(&self, layout: &Layout) -> Vec<Fault> {
        let hooks: Vec<String> = hook_names(layout).into_iter().map(|(hook, _)| hook).collect();
        let names = self.backend.functions().iter().map(|(name, _)| name);
        let idle = names.filter(|name| !hooks.contains(name) && !self.mentions(name));
        let cause =
            |name| format!("`{name}` is not a hook, and nothing calls it{}", suggestion(name, &hooks));
        idle.map(|name| self.backend.fault_in(name, &cause(name))).collect()
    }

    /// Asks a card hook about every face. A question about pairs has a row for each card beneath.
    pub fn ask_all(
        &self,
        hook: &str,
        question: Question,
        faces: CardSet,
        layout: &Arc<Layout>,
        pile: PileId,
        base: Option<Rank>,
    ) -> Result<(Vec<CardSet>, Reads), Fault> {
        let (beneath, width) =
            if question.is_about_pairs() { (faces, 2) } else { (Card::all().take(1).collect(), 1) };
        let pairs: Vec<[Card; 2]> =
            beneath.iter().flat_map(|top| faces.iter().map(move |card| [card, top])).collect();
        let cards: Vec<&[Card]> = pairs.iter().map(|pair| &pair[..width]).collect();
        let (answers, reads) = self.backend.ask(hook, &Asking { layout, pile, base }, &cards)?;
        let mut rows = vec![CardSet::EMPTY; Card::all().count()];
        for ([card, top], answer) in pairs.into_iter().zip(answers) {
            if self.flag(hook, answer)? {
                rows[top.index()].insert(card);
            }
        }
        Ok((rows, reads))
    }

    pub fn deal(&self, stage: Stage) -> Result<Stage, Fault> {
        self.change("deal", stage, Argument::None)
    }

    pub fn after_move(&self, stage: Stage, played: Played) -> Result<Stage, Fault> {
        self.change("after_move", stage, Argument::Move(played))
    }

    pub fn click(&self, stage: Stage, pile: PileId) -> Result<Stage, Fault> {
        self.change(&format!("{}{CLICK}", stage.layout.group_of(pile).name), stage, Argument::Pile(pile))
    }

    pub fn won(&self, stage: Stage) -> Result<bool, Fault> {
        self.flag("won", self.look("won", stage, Argument::None)?)
    }

    pub fn score(&self, stage: Stage) -> Result<i64, Fault> {
        self.number("score", self.look("score", stage, Argument::None)?)
    }

    /// What a move adds to the score, judged before it is made.
    pub fn points(&self, stage: Stage, played: Played) -> Result<i64, Fault> {
        self.number("points", self.look("points", stage, Argument::Move(played))?)
    }

    /// The verdict of `allows` on each move.
    pub fn allows(&self, stage: Stage, moves: &[Move]) -> Result<Vec<Result<(), Refusal>>, Fault> {
        let played: Vec<Argument> =
            moves.iter().map(|&mv| Argument::Move(Played::new(&stage.position, mv))).collect();
        let (stage, answers) =
            with_budget(limits::HOOK_STEPS, || self.backend.run("allows", stage, false, &played))?;
        let verdict = |answer| match answer {
            Answer::Flag(true) => Ok(Ok(())),
            Answer::Flag(false) => Ok(Err(Refusal::Vetoed(None))),
            Answer::Words(words) => {
                // The manifest's keys are read in lower case.
                let reason = stage
                    .layout
                    .messages
                    .get(&words.to_lowercase())
                    .cloned()
                    .unwrap_or_else(|| Text::plain(&words));
                Ok(Err(Refusal::Vetoed(Some(reason))))
            }
            other => Err(self.wrong_answer("allows", "true, false or a reason in quotes", &other)),
        };
        answers.into_iter().map(verdict).collect()
    }

    fn change(&self, hook: &str, stage: Stage, argument: Argument) -> Result<Stage, Fault> {
        let (mut stage, _) =
            with_budget(limits::HOOK_STEPS, || self.backend.run(hook, stage, true, &[argument]))?;
        stage.finish().map_err(|cause| self.backend.fault_in(hook, &format!("after `{hook}`, {cause}")))?;
        Ok(stage)
    }

    fn look(&self, hook: &str, stage: Stage, argument: Argument) -> Result<Answer, Fault> {
        let (_, mut answers) =
            with_budget(limits::HOOK_STEPS, || self.backend.run(hook, stage, false, &[argument]))?;
        Ok(answers.swap_remove(0))
    }

    fn flag(&self, hook: &str, answer: Answer) -> Result<bool, Fault> {
        match answer {
            Answer::Flag(flag) => Ok(flag),
            other => Err(self.wrong_answer(hook, "true or false", &other)),
        }
    }

    fn number(&self, hook: &str, answer: Answer) -> Result<i64, Fault> {
        match answer {
            Answer::Number(number) => Ok(number),
            other => Err(self.wrong_answer(hook, "a whole number", &other)),
        }
    }

    fn wrong_answer(&self, hook: &str, wanted: &str, answer: &Answer) -> Fault {
        self.backend.fault_in(hook, &format!("`{hook}` must return {wanted}, but returned {answer}"))
    }
}

pub(super) fn hook_names(layout: &Layout) -> Vec<(String, &'static [&'static str])> {
    let of_groups = layout.groups.iter().flat_map(|group| {
        GROUP_HOOKS.map(|(ending, parameters)| (format!("{}{ending}", group.name), parameters))
    });
    TABLE_HOOKS.into_iter().map(|(hook, parameters)| (hook.to_owned(), parameters)).chain(of_groups).collect()
}
