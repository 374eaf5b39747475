//! Why a script did not pass.

use std::fmt;
use std::path::{Path, PathBuf};

/// A longer line is cut when it is quoted.
const QUOTED_CHARACTERS: usize = 160;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blame {
    /// The script is sound, and the run did not go as it says.
    Run,
    /// The script itself is wrong.
    Script,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScriptError {
    pub file: PathBuf,
    pub blame: Blame,
    /// Never empty.
    pub problems: Vec<Problem>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub(super) source: Option<Source>,
    pub message: String,
}

/// A line of a script.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Source {
    pub number: usize,
    pub text: String,
}

impl ScriptError {
    pub(super) fn one(file: &Path, blame: Blame, problem: Problem) -> Self {
        Self { file: file.into(), blame, problems: vec![problem] }
    }
}

impl Problem {
    /// Counted from 1. `None` when it concerns the whole file.
    pub fn line(&self) -> Option<usize> {
        self.source.as_ref().map(|source| source.number)
    }
}

impl Source {
    pub fn problem(&self, message: String) -> Problem {
        Problem { source: Some(self.clone()), message }
    }
}

impl fmt::Display for ScriptError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let label = match self.blame {
            Blame::Run => "failed",
            Blame::Script => "error",
        };
        let file = self.file.display();
        let problems = self.problems.iter().map(|Problem { source, message }| match source {
            Some(Source { number, text }) => {
                format!("{file}:{number}: {label}: {message}\n    line {number} | {}", cut(text))
            }
            None => format!("{file}: {label}: {message}"),
        });
        f.write_str(&problems.collect::<Vec<_>>().join("\n"))
    }
}

impl std::error::Error for ScriptError {}

/// The script's own text, made fit for a terminal.
pub(super) fn cut(text: &str) -> String {
    let mut characters = text.chars().map(|it| if it.is_control() { ' ' } else { it });
    let head: String = characters.by_ref().take(QUOTED_CHARACTERS).collect();
    if characters.next().is_some() { head + "..." } else { head }
}
