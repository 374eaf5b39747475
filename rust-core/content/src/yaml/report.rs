//! Collects the problems of one file.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;

use super::node::Span;
use crate::suggest::did_you_mean;
use crate::{Diagnostic, Severity, limits};

pub(crate) struct Report {
    file: String,
    text: String,
    diagnostics: RefCell<Vec<Diagnostic>>,
    /// The line, column and message of each.
    seen: RefCell<BTreeSet<(usize, usize, String)>>,
    errors: Cell<usize>,
    /// How many problems are over the limit, and the worst of them.
    unlisted: Cell<Option<(usize, Severity)>>,
    partial: Cell<bool>,
}

/// A problem that was just reported, to which help can be added.
pub(crate) struct Reported<'a> {
    report: &'a Report,
    /// `None` if it is not listed.
    index: Option<usize>,
}

impl Report {
    pub(super) fn new(file: &str, text: String) -> Self {
        Self {
            file: file.to_owned(),
            text,
            diagnostics: RefCell::default(),
            seen: RefCell::default(),
            errors: Cell::default(),
            unlisted: Cell::default(),
            partial: Cell::default(),
        }
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    pub(super) fn line(&self, number: usize) -> &str {
        self.text.lines().nth(number.saturating_sub(1)).unwrap_or_default()
    }

    pub fn error_count(&self) -> usize {
        self.errors.get()
    }

    /// Some of the file could not be parsed, so what seems to be missing may be there.
    pub fn is_partial(&self) -> bool {
        self.partial.get()
    }

    /// It was read, and holds not even a comment.
    pub fn is_blank(&self) -> bool {
        !self.is_partial() && self.text.trim().is_empty()
    }

    pub(super) fn mark_partial(&self) {
        self.partial.set(true);
    }

    /// The default span stands for the whole file.
    pub(super) fn at(&self, severity: Severity, span: Span, message: &str) -> Reported<'_> {
        // An alias brings one line to a reader many times.
        let key = (span.line, span.start, message.to_owned());
        if !self.is_full() && !self.seen.borrow_mut().insert(key) {
            self.errors.set(self.errors.get() + usize::from(severity == Severity::Error));
            return Reported { report: self, index: None };
        }
        let mut diagnostic = Diagnostic::new(severity, &self.file, message);
        if span.line > 0 && !self.is_full() {
            diagnostic = diagnostic.on_line(span.line, self.line(span.line), span.start..span.end);
        }
        self.add(diagnostic)
    }

    pub(super) fn add(&self, diagnostic: Diagnostic) -> Reported<'_> {
        self.errors.set(self.errors.get() + usize::from(diagnostic.is_error()));
        if self.is_full() {
            let (count, worst) = self.unlisted.get().unwrap_or((0, Severity::Note));
            self.unlisted.set(Some((count + 1, worst.min(diagnostic.severity))));
            return Reported { report: self, index: None };
        }
        let mut diagnostics = self.diagnostics.borrow_mut();
        diagnostics.push(diagnostic);
        Reported { report: self, index: Some(diagnostics.len() - 1) }
    }

    fn is_full(&self) -> bool {
        self.diagnostics.borrow().len() >= limits::DIAGNOSTICS_PER_FILE
    }

    pub(super) fn finish(self) -> Vec<Diagnostic> {
        let mut diagnostics = self.diagnostics.into_inner();
        diagnostics.sort_by_key(|diagnostic| (diagnostic.line, diagnostic.column));
        if let Some((count, worst)) = self.unlisted.get() {
            let message = format!("{count} more problems in this file are not listed");
            diagnostics.push(Diagnostic::new(worst, &self.file, message));
        }
        diagnostics
    }
}

/// The first help that is given stays, so a chain of these goes from best to last resort.
impl Reported<'_> {
    pub fn help(&self, help: impl AsRef<str>) -> &Self {
        self.help_with(|| Some(help.as_ref().to_owned()))
    }

    pub fn suggest<'a>(&self, word: &str, candidates: impl IntoIterator<Item = &'a str>) -> &Self {
        self.help_with(|| did_you_mean(word, candidates))
    }

    pub fn help_with(&self, help: impl FnOnce() -> Option<String>) -> &Self {
        let mut diagnostics = self.report.diagnostics.borrow_mut();
        if let Some(diagnostic) = self.index.map(|index| &mut diagnostics[index])
            && diagnostic.help.is_none()
            && let Some(help) = help()
        {
            *diagnostic = diagnostic.clone().with_help(help);
        }
        self
    }
}
