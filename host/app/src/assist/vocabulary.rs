//! The words of a script as the definitions for editors give them, and what the reference says of keys and hooks.
//! Tests keep both files true to the engine.

use std::sync::LazyLock;

use super::schema::Forms;

const DEFINITIONS: &str = include_str!("../../../../sdk/editor/pasyans.d.rhai");
const REFERENCE: &str = include_str!("../../../../docs/reference.md");

/// What a hook's name has in place of its group's.
const GROUP: &str = "GROUP";
/// The comment after which the definitions list the hooks.
const HOOKS_BEGIN: &str = "// The hooks";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Use {
    /// A constant, or a function that is called by itself.
    Global,
    /// Of the type of its first parameter.
    Property,
    Method,
    Hook,
}

#[derive(Debug)]
pub(super) struct Term {
    pub name: &'static str,
    pub used: Use,
    /// With their types. A constant has none.
    pub parameters: Vec<(&'static str, &'static str)>,
    pub gives: &'static str,
    pub meaning: &'static str,
}

pub(super) static TERMS: LazyLock<Vec<Term>> = LazyLock::new(|| {
    let (mut terms, mut meaning, mut is_hook) = (Vec::new(), "", false);
    for line in DEFINITIONS.lines().map(|line| line.trim_end_matches(';')) {
        is_hook |= line.starts_with(HOOKS_BEGIN);
        if let Some(comment) = line.strip_prefix("/// ") {
            meaning = comment;
        } else if let Some((name, gives)) = line
            .strip_prefix("const ")
            .and_then(|rest| rest.split_once(": "))
        {
            terms.push(Term {
                name,
                used: Use::Global,
                parameters: Vec::new(),
                gives,
                meaning,
            });
        } else if let Some((name, rest)) = line
            .strip_prefix("fn ")
            .and_then(|rest| rest.split_once('('))
            && let Some((parameters, gives)) = rest.split_once(')')
        {
            let parameters =
                Vec::from_iter(parameters.split(", ").filter_map(|it| it.split_once(": ")));
            let used = match name.strip_prefix("get ") {
                _ if is_hook => Use::Hook,
                Some(_) => Use::Property,
                None if parameters[0].1.starts_with(char::is_uppercase) => Use::Method,
                None => Use::Global,
            };
            terms.push(Term {
                name: name.trim_start_matches("get "),
                used,
                parameters,
                gives: gives.trim_start_matches(" -> "),
                meaning,
            });
        }
    }
    terms
});

impl Term {
    /// The properties and methods of a type, or of any.
    pub fn members(owner: Option<&str>) -> impl Iterator<Item = &'static Term> {
        let members = TERMS
            .iter()
            .filter(|term| matches!(term.used, Use::Property | Use::Method));
        members.filter(move |term| owner.is_none_or(|owner| term.parameters[0].1 == owner))
    }

    pub fn globals() -> impl Iterator<Item = &'static Term> {
        TERMS.iter().filter(|term| term.used == Use::Global)
    }

    /// Every hook that a game with these groups may have.
    pub fn hooks(groups: &[String]) -> impl Iterator<Item = Hook<'_>> {
        TERMS
            .iter()
            .filter(|term| term.used == Use::Hook)
            .flat_map(move |term| match term.name.strip_prefix(GROUP) {
                Some(ending) => groups
                    .iter()
                    .map(|group| Hook {
                        name: format!("{group}{ending}"),
                        group: Some(group),
                        term,
                    })
                    .collect(),
                None => vec![Hook {
                    name: term.name.to_owned(),
                    group: None,
                    term,
                }],
            })
    }

    /// As Markdown.
    pub fn told(&self) -> String {
        format!("`{}`\n\n{}", self.written(self.name), self.meaning)
    }

    /// As a script writes it under this name: `table.pile(name)`.
    pub fn written(&self, name: &str) -> String {
        let names = Vec::from_iter(self.parameters.iter().map(|(name, _)| *name));
        match (self.used, &names[..]) {
            (Use::Property, [owner, ..]) => format!("{owner}.{name}"),
            (Use::Method, [owner, others @ ..]) => format!("{owner}.{name}({})", others.join(", ")),
            (_, []) => name.to_owned(),
            _ => format!("{name}({})", names.join(", ")),
        }
    }
}

pub(super) struct Hook<'a> {
    pub name: String,
    pub group: Option<&'a str>,
    pub term: &'static Term,
}

impl Hook<'_> {
    pub fn meaning(&self) -> String {
        let told = |heading| row(heading, self.term.name).and_then(|cells| cells.last().copied());
        match (told("Card hooks"), told("Table hooks")) {
            (Some(condition), _) => format!("True if: {}", without_links(condition)),
            // These lean on the row before them.
            (_, Some(deed)) if !deed.starts_with("Likewise") => without_links(deed),
            _ => self.term.meaning.to_owned(),
        }
    }
}

/// What the reference says of the last key of a path, or else the schema.
pub(super) fn meaning_of_key(path: &[&str]) -> Option<String> {
    key_in_reference(path).or_else(|| Forms::at(path).meaning().map(str::to_owned))
}

fn key_in_reference(path: &[&str]) -> Option<String> {
    let (heading, key) = match *path {
        [key] => ("The manifest", key),
        [table, _, key] => (table, key),
        _ => return None,
    };
    Some(match row(heading, key)?[..] {
        [_, meaning, default] if !default.is_empty() => format!(
            "{}\n\nDefault: {}",
            without_links(meaning),
            without_links(default)
        ),
        [_, meaning, ..] => without_links(meaning),
        _ => return None,
    })
}

/// The cells of the row for a name, in a table under that heading.
fn row(heading: &str, name: &str) -> Option<Vec<&'static str>> {
    let is_heading = |line: &str| {
        line.starts_with('#')
            && line
                .trim_start_matches(['#', ' '])
                .eq_ignore_ascii_case(heading)
    };
    let section = REFERENCE
        .lines()
        .skip_while(|line| !is_heading(line))
        .skip(1)
        .take_while(|line| !line.starts_with("##"));
    let rows = section.filter_map(|line| line.strip_prefix('|')?.strip_suffix('|'));
    let mut rows = rows.map(|row| Vec::from_iter(row.split('|').map(str::trim)));
    rows.find(|cells| {
        cells[0]
            .split(", ")
            .any(|cell| cell.trim_matches('`') == name)
    })
}

/// An editor could not follow them.
fn without_links(markdown: &str) -> String {
    let mut text = markdown.to_owned();
    while let Some(middle) = text.find("](")
        && let (Some(start), Some(length)) = (text[..middle].rfind('['), text[middle..].find(')'))
    {
        text.replace_range(middle..=middle + length, "");
        text.remove(start);
    }
    text
}
