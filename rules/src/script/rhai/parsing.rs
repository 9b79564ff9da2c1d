//! Parsing a game's scripts into one tree.

use rhai::AST;

use super::brackets::{Flaw, first_flaw};
use super::engine::ENGINE;
use super::errors;
use super::sources::Sources;
use crate::{Fault, limits};

pub(super) fn parse(sources: &Sources) -> Result<AST, Fault> {
    let mut ast = AST::empty();
    let mut lines_before = 0;
    for source in &sources.0 {
        if source.text().lines().count() > limits::SCRIPT_LINES {
            let cause = format!("the script is over the limit of {} lines", limits::SCRIPT_LINES);
            return Err(Fault::new(source.name(), cause));
        }
        let text = "\n".repeat(lines_before) + source.text();
        let flaw = first_flaw(&text);
        if let Some(Flaw::Unnoticed(at, cause)) = flaw {
            return Err(sources.fault(at, &cause));
        }
        ast += ENGINE.compile(text).map_err(|error| match flaw {
            Some(Flaw::LeftOpen { at, cause, shows_at }) if error.position() >= shows_at => {
                sources.fault(at, &cause)
            }
            _ => {
                let (at, cause) = (error.position(), errors::explain_syntax(error.err_type()));
                let tip = errors::tip_on_words(sources.fault(at, "").source_line().unwrap_or_default());
                source.blame_quotes(sources.fault(at, &(cause + tip)))
            }
        })?;
        lines_before += Sources::line_count(source);
    }
    Ok(ast)
}
