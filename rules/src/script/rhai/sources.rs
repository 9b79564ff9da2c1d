//! The text of a game's scripts, and the file and line of a place in it.

use crate::{Fault, Source};

/// The scripts of a plugin and its ancestors. Their lines are numbered through as if they were one file,
/// since Rhai knows the line of an error but not which file a function came from.
#[derive(Debug)]
pub(super) struct Sources(pub Vec<ScriptFile>);

#[derive(Debug)]
pub(crate) struct ScriptFile {
    pub source: Source,
    /// Of its folder, counted from the oldest ancestor's.
    pub generation: usize,
    pub is_inherited: bool,
}

impl ScriptFile {
    pub fn line_count(&self) -> usize {
        self.source.text().matches('\n').count() + 1
    }
}

impl Sources {
    /// Of one kind. Each keeps a copy of its line, which may be long.
    pub const MOST_FAULTS: usize = 100;

    pub fn inherited_lines(&self) -> usize {
        let inherited = self.0.iter().filter(|file| file.is_inherited);
        inherited.map(ScriptFile::line_count).sum()
    }

    fn locate(&self, mut line: usize) -> (&Source, usize) {
        let mut file = 0;
        while file + 1 < self.0.len() && line > self.0[file].line_count() {
            line -= self.0[file].line_count();
            file += 1;
        }
        (&self.0[file].source, line)
    }

    /// The line within its own file.
    pub fn own_line(&self, at: rhai::Position) -> Option<usize> {
        at.line().map(|line| self.locate(line).1)
    }

    pub fn fault(&self, at: rhai::Position, cause: &str) -> Fault {
        let (source, line) = self.locate(at.line().unwrap_or(1));
        source.fault_at(line, at.position().unwrap_or(1), cause)
    }

    /// Where a function is last defined, which Rhai does not tell.
    pub fn definition(&self, function: &str) -> rhai::Position {
        let defines = |line: &str| {
            let code = line.split("//").next().unwrap_or_default();
            let words = code.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
            let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
            words.windows(2).any(|pair| pair == ["fn", function])
        };
        let lines = self
            .0
            .iter()
            .flat_map(|file| file.source.text().split('\n'));
        let last = lines.zip(1..).filter(|(line, _)| defines(line)).last();
        rhai::Position::new(last.map_or(1, |(_, number)| number), 1)
    }
}
