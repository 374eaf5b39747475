//! Scripts of one step a line, as `docs/scenarios.md` describes them.
//!
//! A script is read and checked whole before its first step is played.

mod cast;
mod grammar;
mod parse;
mod phrase;
mod problem;
mod session;
mod stage;
mod steps;
mod values;
mod words;

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

pub use problem::{Blame, Problem, ScriptError};
pub(crate) use session::Session;

use crate::{Line, Options, PluginFolder, Server};
use cast::Cast;
use parse::{Parsed, Setting, Step};
use problem::Source;
use stage::Stage;

const MAX_BYTES: u64 = 16 << 20;
/// A file that is no script at all would otherwise get a complaint for every line.
const MAX_PROBLEMS: usize = 20;

#[derive(Debug)]
pub struct Script {
    file: PathBuf,
    /// The server that it plays on. Its own `seed`, `server` and `plugin` steps are in here.
    pub options: Options,
    content: Option<(Source, PathBuf)>,
    steps: Vec<(Source, Step)>,
}

/// A run in which nothing failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Passed {
    pub expectations: usize,
}

impl Script {
    pub fn read(file: &Path) -> Result<Self, ScriptError> {
        let text = read_text(file).map_err(|message| {
            ScriptError::one(file, Blame::Script, Problem { source: None, message })
        })?;
        Self::parse(file, &text)
    }

    /// `file` names the script in messages, and `content` is found from its folder.
    pub fn parse(file: &Path, text: &str) -> Result<Self, ScriptError> {
        let mut script =
            Self { file: file.into(), options: Options::default(), content: None, steps: vec![] };
        let (mut cast, mut problems) = (Cast::default(), Vec::new());
        for (index, line) in text.trim_start_matches('\u{feff}').lines().enumerate() {
            let source = Source { number: index + 1, text: line.trim().into() };
            match parse::line(line, &mut cast) {
                Ok(Parsed::Nothing) => {}
                Ok(Parsed::Step(step)) => script.steps.push((source, step)),
                Ok(Parsed::Setting(setting)) => script.set(source, setting),
                Err(message) => problems.push(source.problem(message)),
            }
            if problems.len() == MAX_PROBLEMS {
                break;
            }
        }
        if problems.is_empty() {
            Ok(script)
        } else {
            Err(ScriptError { file: file.into(), blame: Blame::Script, problems })
        }
    }

    /// Hands `show` each line that a player or the console sees, and stops at the first failure.
    pub fn play(&self, mut show: impl FnMut(&Line)) -> Result<Passed, ScriptError> {
        let mut stage = Stage::new(Server::new(self.folder()?, self.options.clone()));
        stage.server.tick();
        stage.review(Ok(()), &mut show).map_err(|(blame, message)| {
            ScriptError::one(&self.file, blame, Problem { source: None, message })
        })?;
        for (source, step) in &self.steps {
            let outcome = stage.perform(step);
            stage.review(outcome, &mut show).map_err(|(blame, message)| {
                ScriptError::one(&self.file, blame, source.problem(message))
            })?;
        }
        let expectations = self.steps.iter().filter(|(_, step)| step.is_expectation);
        Ok(Passed { expectations: expectations.count() })
    }

    fn set(&mut self, source: Source, setting: Setting) {
        match setting {
            Setting::Content(folder) => {
                let beside = self.file.parent().unwrap_or(Path::new(""));
                self.content = Some((source, beside.join(folder)));
            }
            Setting::Landscape(landscape) => self.options.landscape = landscape,
            Setting::Plugin(plugin) => self.options.plugins.push(plugin),
            Setting::Seed(seed) => self.options.seed = seed,
            Setting::Platform(platform) => self.options.platform = platform,
        }
    }

    fn folder(&self) -> Result<PluginFolder, ScriptError> {
        let (source, folder) = match &self.content {
            Some((source, path)) => (Some(source.clone()), PluginFolder::copy_of(path)),
            None => (None, PluginFolder::empty()),
        };
        folder.map_err(|error| {
            let problem = Problem { source, message: error.to_string() };
            ScriptError::one(&self.file, Blame::Script, problem)
        })
    }
}

/// UTF-8, or the UTF-16 that some editors on Windows write.
fn read_text(file: &Path) -> Result<String, String> {
    let mut bytes = Vec::new();
    let read = File::open(file).and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes));
    if read.map_err(|error| format!("cannot read the script: {error}"))? as u64 > MAX_BYTES {
        return Err(format!("a script may be {} MiB at most", MAX_BYTES >> 20));
    }
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<_> = bytes.as_chunks().0.iter().map(|pair| unit(*pair)).collect();
        String::from_utf16(&units).ok()
    };
    let text = match bytes[..] {
        [0xff, 0xfe, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8(bytes).ok(),
    };
    text.ok_or_else(|| "this is not a text file; save the script as UTF-8".into())
}
