//! A place in a file, and the ways to move on from it.

use super::Report;
use super::node::{Node, Span, Value};
use super::report::Reported;
use crate::Severity;
use crate::diagnostic::quoted;

/// A method that finds a wrong value reports it and gives `None` or nothing, and the reader goes on.
#[derive(Clone, Copy)]
pub(crate) struct Field<'a> {
    report: &'a Report,
    /// The key that it is under. Empty for the file itself.
    name: &'a str,
    /// It is a key in the section `name`, and not a value.
    is_key: bool,
    pub(super) node: &'a Node,
    /// Where its problems are shown: a section's key, or else the value.
    span: Span,
    /// Names the place in a file that has no lines. Otherwise empty.
    subject: &'a str,
}

impl<'a> Field<'a> {
    pub(super) fn root(report: &'a Report, node: &'a Node) -> Self {
        Self { report, name: "", is_key: false, node, span: node.span, subject: "" }
    }

    /// Its problems then start with `subject`.
    pub fn about(self, subject: &'a str) -> Self {
        Self { subject, ..self }
    }

    /// Whether it is this one word, in any letter case. Nothing is reported.
    pub fn is_word(self, word: &str) -> bool {
        self.node.text().is_some_and(|text| text.trim().eq_ignore_ascii_case(word))
    }

    pub fn report(self) -> &'a Report {
        self.report
    }

    pub fn line(self) -> usize {
        self.span.line
    }

    /// For a message.
    pub fn label(self) -> String {
        let name = if self.name.is_empty() { "the file".to_owned() } else { quoted(self.name) };
        if self.is_key { format!("a key of {name}") } else { name }
    }

    pub fn is_section(self) -> bool {
        matches!(self.node.value, Value::Map(_))
    }

    pub fn is_empty(self) -> bool {
        self.node.is_empty()
    }

    /// Itself, if it holds keys or is empty.
    pub fn section(self) -> Option<Self> {
        if self.is_section() || self.is_empty() || self.is_blank() {
            return Some(self);
        }
        let found = self.node.text().map_or("a list".to_owned(), quoted);
        let help = match self.node.text() {
            None => "Remove the `-` before its keys",
            Some(text) if text.contains(':') => "Put a space after the colon",
            Some(_) if self.name.is_empty() => "Write `key: value`, one on a line",
            Some(_) => "Write them as `key: value`, indented under it",
        };
        self.error(format!("{} must hold keys, not {found}", self.label())).help(help);
        None
    }

    /// The value under `key`, unless it is absent or empty. An empty string is a value.
    pub fn get(self, key: &str) -> Option<Self> {
        self.pairs().find(|(_, value)| value.name == key && !value.is_empty()).map(|pair| pair.1)
    }

    /// The value under `key`, even an empty one.
    pub fn stated(self, key: &str) -> Option<Self> {
        self.pairs().map(|(_, value)| value).find(|value| value.name == key)
    }

    /// As [`Self::get`], for a name or number, where an empty string also means none.
    pub fn given(self, key: &str) -> Option<Self> {
        self.get(key).filter(|value| !value.is_blank())
    }

    pub fn require(self, key: &str) -> Option<Self> {
        let value = self.given(key);
        if value.is_none() {
            self.error(format!("`{key}` is missing from this entry of {}", self.label()));
        }
        value
    }

    /// The section under `key`, unless it is absent, empty or no section.
    pub fn under(self, key: &str) -> Option<Self> {
        self.given(key)?.section()
    }

    /// Each key with its value.
    pub fn pairs(self) -> impl Iterator<Item = (Self, Self)> {
        let entries = match &self.node.value {
            Value::Map(entries) => &entries[..],
            _ => &[],
        };
        entries.iter().map(move |entry| {
            let is_text = entry.value.text().is_some() || entry.value.color_anchor.is_some();
            let span = if is_text { entry.value.span } else { entry.key.span };
            let value = Self { name: entry.name(), node: &entry.value, span, ..self };
            (Self { is_key: true, ..self.child(&entry.key) }, value)
        })
    }

    /// The entries of a list. A single value is a list of one.
    pub fn items(self) -> Vec<Self> {
        match &self.node.value {
            Value::List(items) => {
                items.iter().filter(|item| !item.is_empty()).map(|item| self.child(item)).collect()
            }
            _ if self.is_empty() => Vec::new(),
            _ => vec![self],
        }
    }

    /// The entries of the list under `key`.
    pub fn list(self, key: &str) -> Vec<Self> {
        self.given(key).map(Self::items).unwrap_or_default()
    }

    fn child(self, node: &'a Node) -> Self {
        Self { node, span: node.span, ..self }
    }

    fn is_blank(self) -> bool {
        self.node.text().is_some_and(|text| text.trim().is_empty())
    }

    pub fn error(self, message: impl AsRef<str>) -> Reported<'a> {
        self.problem(Severity::Error, message.as_ref())
    }

    pub fn warn(self, message: impl AsRef<str>) -> Reported<'a> {
        self.problem(Severity::Warning, message.as_ref())
    }

    pub fn note(self, message: impl AsRef<str>) -> Reported<'a> {
        self.problem(Severity::Note, message.as_ref())
    }

    fn problem(self, severity: Severity, message: &str) -> Reported<'a> {
        match self.subject {
            "" => self.report.at(severity, self.span, message),
            subject => self.report.at(severity, self.span, &format!("{subject}: {message}")),
        }
    }
}
