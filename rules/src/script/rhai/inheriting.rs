//! `inherited_NAME`: calling the function that a variant's script replaces.

use std::collections::HashSet;
use std::sync::mpsc;

use rhai::{AST, Dynamic, Engine, Module, ParseError, ScriptFuncDef, Token};

use super::session::{self, Returned};
use super::{api, language};
use crate::script::values::Answer;

/// What a script puts before a function's name to call the one that it replaces.
pub const PREFIX: &str = "inherited_";

/// Compiles a script so that each such call goes to a copy of the function in the scripts before it. Every script of a
/// chain has copies of its own, so they are numbered.
pub(super) fn compile_over(
    inherited: &AST,
    text: &str,
    generation: usize,
) -> Result<AST, ParseError> {
    let copy_of = move |name: &str| format!("inherited{generation}_{name}");
    let names: HashSet<String> = inherited
        .iter_functions()
        .map(|function| function.name.to_owned())
        .collect();
    let (note_call, calls) = mpsc::channel();
    let mut parser = Engine::new_raw();
    language::restrict(&mut parser);
    #[expect(
        deprecated,
        reason = "Rhai marks this so only to say that it may change"
    )]
    parser.on_parse_token(move |token, _, _| match &token {
        // An ancestor may have a function of that very name.
        Token::Identifier(word)
            if let Some(name) = word.strip_prefix(PREFIX)
                && names.contains(name)
                && !names.contains(word.as_str()) =>
        {
            let _ = note_call.send(name.to_owned());
            Token::Identifier(Box::new(copy_of(name).into()))
        }
        _ => token,
    });
    let own = parser.compile(text)?;
    let (called, mut copies) = (
        HashSet::<String>::from_iter(calls.try_iter()),
        Module::new(),
    );
    for function in inherited
        .iter_fn_def()
        .filter(|function| called.contains(function.name.as_str()))
    {
        copies.set_script_fn(ScriptFuncDef {
            name: copy_of(&function.name).into(),
            ..(**function).clone()
        });
    }
    let mut script = AST::new([], copies);
    script += own;
    Ok(script)
}

/// Answers such a call that no script has a function for, since a `rules.wasm` holds it or lies before it.
pub(super) fn from_parent_hooks(
    function: &str,
    values: &[&mut Dynamic],
) -> Returned<Option<Dynamic>> {
    let Some(hook) = function.strip_prefix(PREFIX) else {
        return Ok(None);
    };
    let arguments = session::with(|call, _| {
        api::handed_on(values, call.arguments).filter(|_| call.hook == hook).ok_or_else(|| {
            format!(
                "past a `rules.wasm`, only the hook `{hook}` can call `{function}`, with its own parameters"
            )
        })
    })?;
    Ok(Some(match session::inherit(arguments)? {
        Answer::Flag(flag) => flag.into(),
        Answer::Number(number) => number.into(),
        Answer::Words(words) => words.into(),
        Answer::Nothing | Answer::Other(_) => Dynamic::UNIT,
    }))
}
