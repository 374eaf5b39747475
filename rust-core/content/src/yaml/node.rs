//! A value in a file, and where it is.

use std::rc::Rc;

use serde_saphyr::granit_parser;

/// Part of one line. Lines count from 1, and columns count characters from 0.
#[derive(Clone, Copy, Default)]
pub(super) struct Span {
    pub line: usize,
    pub start: usize,
    pub end: usize,
}

/// Cheap to clone, as an alias does.
#[derive(Clone, Default)]
pub(super) struct Node {
    pub span: Span,
    pub value: Value,
    /// An anchor that nothing uses and that looks like a colour: `display: &6Old Crypt`.
    pub color_anchor: Option<Rc<str>>,
    /// An alias refers to it, or to something in it.
    pub is_aliased: bool,
}

#[derive(Clone, Default)]
pub(super) enum Value {
    #[default]
    Empty,
    /// As it was written. The reader knows whether `no` is a name or a switch.
    Text(Rc<str>),
    List(Rc<[Node]>),
    Map(Rc<[Entry]>),
}

#[derive(Clone)]
pub(super) struct Entry {
    pub key: Node,
    pub value: Node,
}

impl Node {
    pub fn new(span: Span, value: Value) -> Self {
        Self { span, value, ..Self::default() }
    }

    pub fn text(&self) -> Option<&str> {
        match &self.value {
            Value::Text(text) => Some(text),
            _ => None,
        }
    }

    /// Nothing, `[]` or `{}`.
    pub fn is_empty(&self) -> bool {
        match &self.value {
            Value::Empty => self.color_anchor.is_none(),
            Value::Text(_) => false,
            Value::List(items) => items.is_empty(),
            Value::Map(entries) => entries.is_empty(),
        }
    }
}

impl Entry {
    pub fn name(&self) -> &str {
        self.key.text().unwrap_or_default()
    }
}

impl From<granit_parser::Span> for Span {
    fn from(granit_parser::Span { start, end, .. }: granit_parser::Span) -> Self {
        let end = if end.line() == start.line() { end.col() } else { start.col() };
        Self { line: start.line(), start: start.col(), end }
    }
}
