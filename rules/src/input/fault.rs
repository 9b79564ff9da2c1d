//! An error in a plugin or a record: the file, the line and the cause.

use std::fmt;

use super::printable;

/// What is wrong with a file, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    file: String,
    spot: Option<Excerpt>,
    cause: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Excerpt {
    line: usize,
    column: usize,
    text: String,
}

const LONGEST_CAUSE: usize = 1_000;

impl Fault {
    /// A fault of a whole file.
    pub fn new(file: &str, cause: impl fmt::Display) -> Fault {
        let mut cause = printable(&cause.to_string());
        if cause.chars().count() > LONGEST_CAUSE {
            cause = cause.chars().take(LONGEST_CAUSE).chain(['…']).collect();
        }
        Fault(Box::new(Details {
            file: printable(file),
            spot: None,
            cause,
        }))
    }

    #[doc(hidden)]
    pub fn at(mut self, line: usize, column: usize, text: &str) -> Fault {
        self.0.spot = Some(Excerpt {
            line,
            column,
            text: printable(text),
        });
        self
    }

    pub(crate) fn with_remark(mut self, remark: &str) -> Fault {
        self.0.cause = format!("{} ({})", self.0.cause, printable(remark));
        self
    }

    pub fn file(&self) -> &str {
        &self.0.file
    }

    /// Whether it lies in the file that messages call so.
    #[doc(hidden)]
    pub fn is_in(&self, file: &str) -> bool {
        self.0.file == printable(file)
    }

    /// Counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.spot.as_ref().map(|spot| spot.line)
    }

    /// Counted from 1, in characters.
    pub fn column(&self) -> Option<usize> {
        self.0.spot.as_ref().map(|spot| spot.column)
    }

    /// The text of the faulty line.
    pub fn source_line(&self) -> Option<&str> {
        self.0.spot.as_ref().map(|spot| spot.text.as_str())
    }

    pub fn cause(&self) -> &str {
        &self.0.cause
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line() {
            Some(line) => write!(f, "{}:{line}: {}", self.file(), self.cause()),
            None => write!(f, "{}: {}", self.file(), self.cause()),
        }
    }
}

impl std::error::Error for Fault {}

/// The known name that `word` most likely misspells, with the number of edits between them.
pub fn nearest<S: AsRef<str>>(
    word: &str,
    known: impl IntoIterator<Item = S>,
) -> Option<(usize, S)> {
    let word: String = word.to_lowercase().chars().take(64).collect();
    known
        .into_iter()
        .map(|name| {
            (
                strsim::osa_distance(&word, &name.as_ref().to_lowercase()),
                name,
            )
        })
        .filter(|(edits, name)| {
            let is_part = word.len() >= 3 && name.as_ref().contains(&word);
            is_part || *edits <= word.chars().count().max(name.as_ref().len()).div_ceil(3)
        })
        .min_by_key(|(edits, _)| *edits)
}

/// The end of a message about an unknown name: the nearest known one, or else a short list of them.
pub fn suggestion<S: AsRef<str>>(word: &str, known: impl IntoIterator<Item = S>) -> String {
    let known: Vec<S> = known.into_iter().collect();
    let cyrillic = word
        .chars()
        .find(|letter| ('\u{400}'..='\u{4FF}').contains(letter));
    match nearest(word, &known) {
        Some((_, name))
            if let Some(letter) = cyrillic
                && name.as_ref().is_ascii() =>
        {
            format!(
                "; its `{letter}` is Cyrillic: did you mean `{}`?",
                name.as_ref()
            )
        }
        Some((_, name)) => format!("; did you mean `{}`?", name.as_ref()),
        None if (1..=24).contains(&known.len()) => {
            let names: Vec<String> = known
                .iter()
                .map(|name| format!("`{}`", name.as_ref()))
                .collect();
            format!("; known: {}", names.join(", "))
        }
        None => String::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_near_name_is_offered_and_a_far_one_gets_the_list() {
        assert_eq!(
            suggestion("wsate", ["stock", "waste"]),
            "; did you mean `waste`?"
        );
        assert_eq!(
            suggestion("maidens", ["twelve-sleeping-maidens"]),
            "; did you mean `twelve-sleeping-maidens`?"
        );
        assert_eq!(
            suggestion("zebra", ["stock", "waste"]),
            "; known: `stock`, `waste`"
        );
    }

    #[test]
    fn a_fault_carries_no_terminal_escapes() {
        let fault = Fault::new("a\u{1b}[2J", "b\u{7}\nc").at(1, 1, "\u{9b}d");
        assert_eq!(fault.to_string(), "a\u{FFFD}[2J:1: b\u{FFFD} c");
        assert_eq!(fault.source_line(), Some("\u{FFFD}d"));
    }
}
