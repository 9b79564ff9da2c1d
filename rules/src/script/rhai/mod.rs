//! Hooks written in Rhai.

mod api;
mod brackets;
pub(super) mod doubts;
mod engine;
mod errors;
mod kinds;
mod lint;
pub(super) mod reach;
mod session;
mod size;
mod sources;
mod standard;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use rhai::{AST, CallFnOptions, Dynamic, Scope};

use self::engine::ENGINE;
use self::session::Globals;
use self::sources::Sources;
use super::backend::{Answer, Argument, Asking, Backend};
use super::call::{Call, View};
use super::hooks::{GROUP_HOOKS, TABLE_HOOKS};
use super::{Reads, Stage, budget, with_budget};
use crate::{Card, Fault, OptionValue, Options, Source, limits};

/// Every hook, name, property and function that Pasyans adds to Rhai, for references and editors.
pub fn script_words() -> Vec<String> {
    let hooks = TABLE_HOOKS.iter().map(|(hook, _)| hook.to_string());
    let group_hooks = GROUP_HOOKS.iter().map(|(ending, _)| format!("GROUP{ending}"));
    let names = api::constants().into_iter().map(|(name, _)| name).chain(session::NAMES).map(str::to_owned);
    let mut words: Vec<String> = engine::own_words().map(|word| word.replace(engine::GETTER, "")).collect();
    words.sort();
    words.dedup();
    hooks.chain(group_hooks).chain(names).chain(words).collect()
}

#[derive(Debug)]
pub(super) struct RhaiScript {
    ast: AST,
    globals: Arc<Globals>,
    functions: Vec<(String, usize)>,
    mentioned: HashSet<String>,
}

impl RhaiScript {
    pub fn compile(sources: Vec<Source>, options: &Options) -> Result<RhaiScript, Fault> {
        let sources = Arc::new(Sources(sources));
        let ast = sources.parse()?;
        let outline = lint::check(&ast, options).map_err(|(at, cause)| sources.fault(at, &cause))?;

        let options = options.iter().map(|(name, value)| {
            let value = match value {
                OptionValue::Flag(flag) => Dynamic::from(*flag),
                OptionValue::Number(number) => Dynamic::from(*number),
                OptionValue::Word(word) => Dynamic::from(word.clone()),
            };
            (name.into(), value)
        });
        let mut names: HashMap<String, Dynamic> =
            api::constants().into_iter().map(|(name, value)| (name.to_owned(), value)).collect();
        names.insert("options".to_owned(), Dynamic::from_map(options.collect()));

        // Rhai's functions cannot see top-level constants, so they are worked out here and offered by name.
        let mut scope = Scope::new();
        let globals = Arc::new(Globals { sources: Arc::clone(&sources), names: names.clone() });
        let run = || ENGINE.run_ast_with_scope(&mut scope, &ast);
        with_budget(limits::HOOK_STEPS, || {
            let (result, _) = session::run(globals, Call::new("const", View::Nothing), run);
            result.map_err(|error| errors::explain(&error, rhai::Position::START, &sources))
        })?;
        names.extend(scope.into_iter().map(|(name, value, _)| (name, value)));

        Ok(RhaiScript {
            ast,
            globals: Arc::new(Globals { sources, names }),
            functions: outline.functions,
            mentioned: outline.mentioned,
        })
    }

    fn call_each(
        &self,
        hook: &str,
        view: View,
        calls: impl Iterator<Item = Vec<Dynamic>>,
    ) -> Result<(Vec<Answer>, Call), Fault> {
        let mut scope = Scope::new();
        let call = |arguments| {
            session::begin_call();
            let options = CallFnOptions::new().eval_ast(false);
            budget::one_call(|| ENGINE.call_fn_with_options(options, &mut scope, &self.ast, hook, arguments))
                .map(answer)
        };
        let (answers, ended) =
            session::run(Arc::clone(&self.globals), Call::new(hook, view), || calls.map(call).collect());
        let sources = &self.globals.sources;
        Ok((answers.map_err(|error| errors::explain(&error, sources.definition(hook), sources))?, ended))
    }
}

fn answer(value: Dynamic) -> Answer {
    match (value.as_bool(), value.as_int()) {
        (Ok(flag), _) => Answer::Flag(flag),
        (_, Ok(number)) => Answer::Number(number),
        _ if value.is_string() => Answer::Words(value.to_string()),
        _ if value.is_unit() => {
            Answer::Other("nothing; does an `if` lack its `else`? Its last line is its answer".to_owned())
        }
        _ => Answer::Other(errors::describe_type(ENGINE.map_type_name(value.type_name()))),
    }
}

impl Backend for RhaiScript {
    fn functions(&self) -> &[(String, usize)] {
        &self.functions
    }

    fn mentions(&self, word: &str) -> bool {
        self.mentioned.contains(word)
    }

    fn fault_in(&self, function: &str, cause: &str) -> Fault {
        self.globals.sources.fault(self.globals.sources.definition(function), cause)
    }

    fn ask(&self, hook: &str, asking: &Asking, cards: &[&[Card]]) -> Result<(Vec<Answer>, Reads), Fault> {
        let calls = cards.iter().map(|cards| cards.iter().map(|&card| api::card(card, true)).collect());
        let (answers, call) = self.call_each(hook, asking.view(), calls)?;
        Ok((answers, call.reads))
    }

    fn run(
        &self,
        hook: &str,
        stage: Stage,
        may_change: bool,
        with: &[Argument],
    ) -> Result<(Stage, Vec<Answer>), Fault> {
        let calls = with.iter().map(|&argument| api::table_arguments(argument));
        let (answers, call) = self.call_each(hook, View::Table { stage, may_change }, calls)?;
        Ok((call.into_stage(), answers))
    }
}
