//! A game's hooks as its folder and its ancestors' hold them, in either language.

use std::sync::Arc;

use super::backend::{Backend, Defined};
use super::call::{Call, ParentHooks};
use super::effects::Effects;
use super::hook_table::Drops;
use super::hooks::Script;
use super::quick::Quick;
use super::rhai::{RhaiScript, ScriptFile, doubts};
use super::values::{Answer, Arguments};
use super::wasm;
use crate::{Fault, Folder, GameOption, Layout, Options};

/// The hooks of one folder.
pub(crate) enum Code<'a> {
    Rhai(ScriptFile),
    Wasm {
        file: String,
        bytes: &'a [u8],
        generation: usize,
    },
}

impl<'a> Code<'a> {
    pub const SCRIPT: &'static str = "rules.rhai";
    pub const MODULE: &'static str = "rules.wasm";

    /// Of each folder that has any, in the same order.
    pub fn of(folders: &'a [Arc<Folder>]) -> Result<Vec<Code<'a>>, Fault> {
        let mut codes = Vec::new();
        for (generation, folder) in folders.iter().enumerate() {
            let (file, is_inherited) =
                (folder.path_of(Code::MODULE), generation + 1 < folders.len());
            match (folder.text(Code::SCRIPT)?, folder.bytes(Code::MODULE)) {
                (None, None) => {}
                (Some(source), None) => codes.push(Code::Rhai(ScriptFile {
                    source,
                    generation,
                    is_inherited,
                })),
                (None, Some(bytes)) => codes.push(Code::Wasm {
                    file,
                    bytes,
                    generation,
                }),
                (Some(_), Some(_)) => {
                    return Err(Fault::new(
                        &file,
                        "the folder has a `rules.rhai` too; keep one of them",
                    ));
                }
            }
        }
        match folders.last().filter(|_| codes.is_empty()) {
            Some(own) => Err(Fault::new(
                &own.path_of(Code::SCRIPT),
                "the plugin lacks this file, and has no `rules.wasm` either",
            )),
            None => Ok(codes),
        }
    }

    pub fn bytes(&self) -> &[u8] {
        match self {
            Code::Rhai(file) => file.source.text().as_bytes(),
            Code::Wasm { bytes, .. } => bytes,
        }
    }

    /// Comparisons that can never hold, and names that the game lacks. Only Rhai can be read for them.
    pub fn doubts(
        folders: &[Arc<Folder>],
        layout: &Layout,
        options: &[GameOption],
        sentences: &[String],
        script: &Script,
    ) -> Result<Vec<Fault>, Fault> {
        let mut sources = Vec::new();
        for code in Code::of(folders)? {
            match code {
                Code::Rhai(source) => sources.push(source),
                // It may replace any hook of the scripts before it.
                Code::Wasm { .. } => sources.clear(),
            }
        }
        let is_used = |hook: &str| script.table.has(hook) || script.may_call(hook);
        doubts::find(sources, layout, options, sentences, is_used)
    }

    /// The scripts, and the names of the modules' hooks.
    fn split(codes: Vec<Code>) -> Result<(Vec<ScriptFile>, Vec<String>), Fault> {
        let (mut sources, mut compiled) = (Vec::new(), Vec::new());
        for code in codes {
            match code {
                Code::Rhai(source) => sources.push(source),
                Code::Wasm { file, bytes, .. } => compiled.extend(wasm::check(&file, bytes)?),
            }
        }
        Ok((sources, compiled))
    }

    /// All the unknown and forbidden words, of which [`Code::check`] tells the first.
    pub fn slips(
        codes: Vec<Code>,
        options: &Options,
        layout: &Layout,
    ) -> Result<Vec<Fault>, Fault> {
        let (sources, compiled) = Code::split(codes)?;
        Ok(RhaiScript::slips(
            sources,
            options,
            &layout.design,
            &compiled,
        ))
    }

    /// Finds what can be found without starting wasmtime.
    pub fn check(
        codes: Vec<Code>,
        options: &Options,
        layout: &Layout,
        drops: &Drops,
    ) -> Result<(), Fault> {
        let (sources, compiled) = Code::split(codes)?;
        if sources.is_empty() {
            return Ok(());
        }
        let script = RhaiScript::compile(sources, options, &layout.design, &compiled)?;
        Script::new(Box::new(script), layout, drops).map(drop)
    }
}

impl Script {
    pub fn compile(
        codes: Vec<Code>,
        options: &Options,
        layout: &Layout,
        drops: &Drops,
    ) -> Result<Script, Fault> {
        let script = Script::new(compile(codes, options, layout)?, layout, drops)?;
        script.table.check_inheritance(&*script.backend)?;
        Ok(script)
    }
}

/// Takes the oldest ancestor's code first; later functions replace earlier ones.
fn compile(
    codes: Vec<Code>,
    options: &Options,
    layout: &Layout,
) -> Result<Box<dyn Backend>, Fault> {
    let mut whole: Option<Box<dyn Backend>> = None;
    let mut codes = codes.into_iter().peekable();
    let mut sources = Vec::new();
    while let Some(code) = codes.next() {
        let own: Box<dyn Backend> = match code {
            Code::Wasm {
                file,
                bytes,
                generation,
            } => wasm::compile(&file, bytes, generation, options, layout)?,
            Code::Rhai(source) => {
                // Scripts that follow each other share their functions and constants.
                sources.push(source);
                if matches!(codes.peek(), Some(Code::Rhai(_))) {
                    continue;
                }
                let inherited = whole.iter().flat_map(|whole| whole.functions());
                let inherited = Vec::from_iter(inherited.map(|it| it.name.clone()));
                let sources = std::mem::take(&mut sources);
                Box::new(RhaiScript::compile(
                    sources,
                    options,
                    &layout.design,
                    &inherited,
                )?)
            }
        };
        whole = Some(match whole {
            Some(parent) => Box::new(Layers::new(own, parent)),
            None => own,
        });
    }
    Ok(whole.expect("a plugin has code"))
}

/// A module or scripts, over the hooks of the games that they extend.
#[derive(Debug)]
struct Layers {
    own: Box<dyn Backend>,
    parent: Arc<Box<dyn Backend>>,
    functions: Vec<Defined>,
}

impl Layers {
    fn new(own: Box<dyn Backend>, parent: Box<dyn Backend>) -> Layers {
        let kept = parent
            .functions()
            .iter()
            .filter(|it| own.function(&it.name).is_none());
        let functions = own.functions().iter().chain(kept).cloned().collect();
        Layers {
            own,
            parent: Arc::new(parent),
            functions,
        }
    }

    fn owner(&self, function: &str) -> &dyn Backend {
        if self.own.function(function).is_some() || self.function(function).is_none() {
            &*self.own
        } else {
            &**self.parent
        }
    }
}

impl ParentHooks for Box<dyn Backend> {
    fn run(&self, call: &mut Call, arguments: Arguments) -> Option<Result<Answer, Fault>> {
        let mut functions = self.functions().iter();
        let has_it = functions.any(|it| it.name == call.hook && it.parameters == arguments.count());
        has_it.then(|| Ok(self.call(call, &[arguments])?.swap_remove(0)))
    }
}

impl Backend for Layers {
    fn functions(&self) -> &[Defined] {
        &self.functions
    }

    fn may_call(&self, word: &str) -> bool {
        if self.function(word).is_some() {
            return self.owner(word).may_call(word);
        }
        self.own.may_call(word) || self.parent.may_call(word)
    }

    fn mentions(&self, function: &str) -> Option<Vec<&str>> {
        self.owner(function).mentions(function)
    }

    fn fault_in(&self, function: &str, cause: &str) -> Fault {
        self.owner(function).fault_in(function, cause)
    }

    fn call(&self, call: &mut Call, each: &[Arguments]) -> Result<Vec<Answer>, Fault> {
        if self.own.function(&call.hook).is_none() {
            return self.parent.call(call, each);
        }
        call.parent_hooks = Some(self.parent.clone());
        let answers = self.own.call(call, each);
        call.parent_hooks = None;
        answers
    }

    fn bounds(&self, hook: &str, layout: &Layout, tables_read_base: bool) -> Effects {
        self.owner(hook).bounds(hook, layout, tables_read_base)
    }

    fn quick(&self, hook: &str, layout: &Layout) -> Option<Quick> {
        self.owner(hook).quick(hook, layout)
    }
}
