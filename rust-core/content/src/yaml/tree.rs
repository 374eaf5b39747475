//! The parser's events as a tree, with aliases and merges resolved.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::Peekable;
use std::slice::Iter;

use serde_saphyr::granit_parser::{Event, ScalarStyle};

use super::Report;
use super::node::{Entry, Node, Span, Value};
use crate::diagnostic::quoted;
use crate::text::{loose, starts_with_code};
use crate::{Severity, limits};

pub(super) type Token<'a> = (Event<'a>, Span);

pub(super) struct TooMuch {
    pub span: Span,
    pub limit: usize,
    pub what: &'static str,
}

/// What a node amounts to once its aliases are written out.
#[derive(Clone, Copy, Default)]
struct Extent {
    values: usize,
    levels: usize,
}

struct Builder<'a> {
    report: &'a Report,
    tokens: Peekable<Iter<'a, Token<'a>>>,
    aliased: BTreeSet<usize>,
    anchors: BTreeMap<usize, (Node, Extent)>,
}

pub(super) fn build<'a>(report: &'a Report, tokens: &'a [Token<'a>]) -> Result<Node, TooMuch> {
    let aliased = tokens.iter().filter_map(|(event, _)| event.alias_id()).collect();
    let tokens = tokens.iter().peekable();
    let mut builder = Builder { report, tokens, aliased, anchors: BTreeMap::new() };
    let mut root = Node::default();
    while let Some(token) = builder.tokens.next() {
        if !token.0.is_node() {
            continue;
        }
        let (node, _) = builder.node(token)?;
        if root.is_empty() {
            root = node;
        } else if !node.is_empty() {
            let message = "a second document starts here";
            report.at(Severity::Error, node.span, message).help("Remove the `---` line above it");
        }
    }
    Ok(root)
}

impl Builder<'_> {
    fn node(&mut self, (event, span): &Token<'_>) -> Result<(Node, Extent), TooMuch> {
        let anchor = self.tokens.next_if(|(next, _)| matches!(next, Event::Anchor { .. }));
        let mut node = Node::new(*span, Value::Empty);
        let mut extent = Extent { values: 1, levels: 0 };
        match event {
            Event::Alias { anchor_id, .. } => {
                // Only an alias inside its own anchor finds nothing, and that one has no end.
                return self.anchors.get(anchor_id).cloned().ok_or(TooMuch::nesting(*span));
            }
            Event::Scalar { value, style, tag, .. } => {
                let is_plain = matches!(style, ScalarStyle::Plain { .. });
                if !is_plain || !matches!(&**value, "" | "~" | "null" | "Null" | "NULL") {
                    node.value = Value::Text(value.as_ref().into());
                }
                // A mask's `!water` is a tag to YAML, on a value that is missing.
                if let Some(tag) = tag.as_ref().filter(|tag| tag.handle() == "!" && node.is_empty())
                {
                    node.value = Value::Text(format!("!{}", tag.suffix()).into());
                }
                if let Some((Event::Anchor { anchor_id, name, .. }, at)) = anchor
                    && is_plain
                    && starts_with_code(name)
                    && !self.aliased.contains(anchor_id)
                {
                    (node.color_anchor, node.span) = (Some(name.as_ref().into()), *at);
                }
                // Long text weighs more, or aliases could multiply it without bound.
                extent.values += value.len() / 64;
            }
            Event::SequenceStart { .. } => {
                let children = self.children(*span, &mut extent)?;
                node.is_aliased = children.iter().any(|child| child.is_aliased);
                node.value = Value::List(children.into());
            }
            _ => {
                let children = self.children(*span, &mut extent)?;
                node.is_aliased = children.iter().any(|child| child.is_aliased);
                node.value = Value::Map(self.entries(&children).into());
            }
        }
        if let Some(id) = event.anchor_id().filter(|id| self.aliased.contains(id)) {
            self.anchors.insert(id, (Node { is_aliased: false, ..node.clone() }, extent));
            node.is_aliased = true;
        }
        Ok((node, extent))
    }

    /// Takes the event that ends them, too.
    fn children(&mut self, span: Span, extent: &mut Extent) -> Result<Vec<Node>, TooMuch> {
        let mut children = Vec::new();
        while let Some(token) = self.tokens.next().filter(|(event, _)| event.is_node()) {
            let (child, inner) = self.node(token)?;
            extent.values += inner.values;
            extent.levels = extent.levels.max(inner.levels + 1);
            if extent.values > limits::VALUES {
                return Err(TooMuch::values(token.1));
            }
            if extent.levels > limits::NESTING {
                return Err(TooMuch::nesting(span));
            }
            children.push(child);
        }
        Ok(children)
    }

    fn entries(&self, children: &[Node]) -> Vec<Entry> {
        let (mut entries, mut merged, mut first_lines) = (Vec::new(), Vec::new(), BTreeMap::new());
        for [key, value] in children.as_chunks().0 {
            let Some(name) = key.text() else {
                self.report.at(Severity::Error, key.span, "a key must be a word");
                continue;
            };
            if name == "<<" {
                self.merge(value, &mut merged);
            } else if let Some(&line) = first_lines.get(name) {
                report_repeated(self.report, key, line);
            } else {
                first_lines.insert(name, key.span.line);
                entries.push(Entry { key: key.clone(), value: value.clone() });
            }
        }
        if !merged.is_empty() {
            let mut taken: BTreeSet<_> = entries.iter().map(|entry| loose(entry.name())).collect();
            entries.extend(merged.into_iter().filter(|entry| taken.insert(loose(entry.name()))));
        }
        entries
    }

    fn merge(&self, source: &Node, merged: &mut Vec<Entry>) {
        match &source.value {
            Value::Map(entries) => merged.extend_from_slice(entries),
            Value::List(sources) => sources.iter().for_each(|source| self.merge(source, merged)),
            Value::Empty => {}
            Value::Text(_) => {
                self.report.at(Severity::Error, source.span, "`<<` can only merge a section");
            }
        }
    }
}

pub(super) fn report_repeated(report: &Report, key: &Node, first_line: usize) {
    let message = format!("the key {} is repeated", quoted(key.text().unwrap_or_default()));
    report.at(Severity::Error, key.span, &message).help(format!(
        "It is also on line {first_line}. Keep one, or start a new list entry with `-`"
    ));
}

impl TooMuch {
    pub fn nesting(span: Span) -> Self {
        Self { span, limit: limits::NESTING, what: "levels of nesting" }
    }

    pub fn values(span: Span) -> Self {
        Self { span, limit: limits::VALUES, what: "values, with its aliases written out" }
    }
}
