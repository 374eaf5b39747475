//! One problem in the plugin's folder, and how it is shown.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

/// How much of a long line is kept on each side of the problem.
const CONTEXT_CHARS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// The template or loot table is left out. A setting keeps its default.
    Error,
    /// It loads, but probably not as the owner meant.
    Warning,
    Note,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub severity: Severity,
    /// From the plugin's folder, with `/` between its parts.
    pub file: String,
    /// From 1. `None` when the problem is with the whole file.
    pub line: Option<usize>,
    /// From 1, in characters.
    pub column: Option<usize>,
    pub message: String,
    pub help: Option<String>,
    excerpt: Option<Excerpt>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Excerpt {
    text: String,
    /// In bytes of `text`.
    marked: Range<usize>,
}

impl Diagnostic {
    pub fn new(severity: Severity, file: &str, message: impl AsRef<str>) -> Self {
        let (file, message) = (printable(file), printable(message.as_ref()));
        Self { severity, file, line: None, column: None, message, help: None, excerpt: None }
    }

    #[must_use]
    pub fn with_help(mut self, help: impl AsRef<str>) -> Self {
        self.help = Some(printable(help.as_ref()));
        self
    }

    /// `columns` count characters of `text` from 0.
    pub(crate) fn on_line(mut self, line: usize, text: &str, columns: Range<usize>) -> Self {
        let part = |from: usize, to: usize| -> String {
            let part: String = text.chars().take(to).skip(from).collect();
            part.split('\t').map(printable).collect::<Vec<_>>().join("\t")
        };
        let start = columns.start;
        let end = columns.end.clamp(start + 1, start + CONTEXT_CHARS);
        let (before, marked) = (part(start.saturating_sub(CONTEXT_CHARS), start), part(start, end));
        self.excerpt = Some(Excerpt {
            marked: before.len()..before.len() + marked.len(),
            text: before + &marked + &part(end, end + CONTEXT_CHARS),
        });
        (self.line, self.column) = (Some(line), Some(start + 1));
        self
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// The line that the problem is on. A very long one is cropped.
    pub fn source_line(&self) -> Option<&str> {
        self.excerpt.as_ref().map(|excerpt| excerpt.text.as_str())
    }

    /// Several lines for a console, with the problem underlined. No colours and no final newline.
    pub fn render(&self) -> String {
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
            Severity::Note => Level::NOTE,
        };
        let mut group = Group::with_title(level.primary_title(&self.message));
        group = match (&self.excerpt, self.line) {
            (Some(Excerpt { text, marked }), Some(line)) => group.element(
                Snippet::source(text)
                    .path(&self.file)
                    .line_start(line)
                    .annotation(AnnotationKind::Primary.span(marked.clone())),
            ),
            _ => group.element(Origin::path(&self.file)),
        };
        let group = group.elements(self.help.iter().map(|help| Level::HELP.message(help)));
        Renderer::plain().render(&[group])
    }
}

/// A file's text must not break a log line or steer a terminal.
fn printable(text: &str) -> String {
    text.chars().map(|c| if c.is_control() { ' ' } else { c }).collect()
}

/// Text from a file, in backticks and cut to a length that reads well.
pub(crate) fn quoted(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("`{}...`", &text[..end]),
        None => format!("`{text}`"),
    }
}

/// The first few, quoted, and how many more there are.
pub(crate) fn listed<T: AsRef<str>>(words: impl IntoIterator<Item = T>) -> String {
    let mut words = words.into_iter();
    let shown: Vec<_> = words.by_ref().take(12).map(|word| quoted(word.as_ref())).collect();
    match words.count() {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}

/// One line: `file:line:column: severity: message. help`.
impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.file)?;
        for number in [self.line, self.column].into_iter().flatten() {
            write!(f, ":{number}")?;
        }
        write!(f, ": {}: {}", self.severity, self.message)?;
        self.help.iter().try_for_each(|help| write!(f, ". {help}"))
    }
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Note => "note",
        })
    }
}
