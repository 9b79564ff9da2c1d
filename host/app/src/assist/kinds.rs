//! What a script's words and texts stand for, as far as the tokens around them show.

use super::names::Names;
use super::schema::Named;
use super::tokens::{Sort, Tokens};
use super::vocabulary::{TERMS, Term};

/// The type of `options` in the definitions.
pub(super) const OPTIONS: &str = "Map";
/// A type is followed through so many links and variables.
const DEEPEST: usize = 32;

/// What a text in quotes stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Meant {
    Name(Named),
    /// A card, a suit, a colour or an option's value.
    Other,
}

pub(super) struct Reading<'a> {
    pub tokens: &'a Tokens<'a>,
    pub names: &'a Names,
}

impl Reading<'_> {
    /// The type before the dot of a member.
    pub fn owner_of(&self, member: usize) -> Option<&'static str> {
        self.type_ending_at(member.checked_sub(2)?, 0)
    }

    fn type_ending_at(&self, index: usize, depth: usize) -> Option<&'static str> {
        let (tokens, depth) = (
            self.tokens,
            Some(depth + 1).filter(|&depth| depth < DEEPEST)?,
        );
        let word = tokens.near(index, 0);
        match word {
            "]" => item_of(self.type_ending_at(tokens.opener(index)?.checked_sub(1)?, depth)?),
            ")" => self.type_ending_at(tokens.opener(index)?.checked_sub(1)?, depth),
            _ if tokens.is_member(index) => {
                let owner = self.type_ending_at(index.checked_sub(2)?, depth);
                match word {
                    "filter" | "extract" => owner,
                    "find" | "pop" | "shift" => item_of(owner?),
                    _ => Term::members(owner)
                        .find(|term| term.name == word)
                        .map(|term| term.gives),
                }
            }
            _ => match tokens
                .variables_before(index)
                .find(|&made| tokens.near(made, 0) == word)
            {
                Some(made) => self
                    .type_of_variable(made, depth)
                    .or_else(|| usual_type(word)),
                None => Term::globals()
                    .find(|term| term.name == word)
                    .map(|term| term.gives)
                    .or_else(|| usual_type(word)),
            },
        }
    }

    fn type_of_variable(&self, made: usize, depth: usize) -> Option<&'static str> {
        let tokens = self.tokens;
        let last_before =
            |end: &str| (made..tokens.0.len()).find(|&index| tokens.near(index, 1) == end);
        match [-2, -1].map(|by| tokens.near(made, by)) {
            [_, "let" | "const"] => self.type_ending_at(last_before(";")?, depth),
            [_, "for"] => item_of(self.type_ending_at(last_before("{")?, depth)?),
            ["(", "|"] => item_of(self.type_ending_at(made.checked_sub(5)?, depth)?),
            _ => {
                let name = tokens.function_around(made)?;
                let place = tokens
                    .heading(name)?
                    .0
                    .iter()
                    .position(|&word| word == tokens.near(made, 0))?;
                Some(
                    self.names
                        .hook(tokens.near(name, 0))?
                        .term
                        .parameters
                        .get(place)?
                        .1,
                )
            }
        }
    }

    /// None unless its place says.
    pub fn meant_by_text(&self, text: usize) -> Option<Meant> {
        let tokens = self.tokens;
        let by_property = |last: usize| match tokens.near(last, 0) {
            _ if !tokens.is_member(last) => None,
            _ if self.owner_of(last) == Some(OPTIONS) => Some(Meant::Other),
            "group" => Some(Meant::Name(Named::Group)),
            "name" if self.owner_of(last) != Some("Card") => Some(Meant::Name(Named::Pile)),
            "name" | "suit" | "color" => Some(Meant::Other),
            _ => None,
        };
        match [-2, -1, 1, 2].map(|by| tokens.near(text, by)) {
            ["pile", "(", ",", _] | ["piles" | "close_up", "(", ..] => {
                Some(Meant::Name(Named::Group))
            }
            ["pile", "(", ..] => Some(Meant::Name(Named::Pile)),
            ["counter" | "set_counter", "(", ..] => Some(Meant::Name(Named::Counter)),
            ["say", "(", ..] => Some(Meant::Name(Named::Message)),
            ["=" | "!", "=", ..] => by_property(text.checked_sub(3)?),
            [.., "=", ">"] | [.., "|", ""] => by_property(tokens.opener(text)?.checked_sub(1)?),
            _ => {
                let list = tokens
                    .opener(text)
                    .filter(|&list| tokens.near(list, 0) == "[" && tokens.near(list, -1) == "in")?;
                by_property(list.checked_sub(2)?)
            }
        }
    }

    /// Whether a word is a variable of its function, or the key of a map.
    pub fn is_local(&self, index: usize) -> bool {
        let tokens = self.tokens;
        let is_same = |made: usize| {
            tokens.0[made].sort == Sort::Word && tokens.near(made, 0) == tokens.near(index, 0)
        };
        tokens.near(index, 1) != "("
            && tokens.function_around(index).is_some()
            && (tokens.near(index, 1) == ":" || tokens.variables_before(index + 1).any(is_same))
    }
}

pub(super) fn item_of(list: &'static str) -> Option<&'static str> {
    list.strip_prefix('[')?.strip_suffix(']')
}

/// The type that the definitions give a parameter or a property of this name.
fn usual_type(name: &str) -> Option<&'static str> {
    let parameters = TERMS
        .iter()
        .flat_map(|term| term.parameters.iter().copied());
    let mut named = parameters.chain(Term::members(None).map(|term| (term.name, term.gives)));
    named.find(|(own, _)| *own == name).map(|(_, kind)| kind)
}
