//! Runs the parser, explains what it refuses, and goes on after it.

use std::collections::BTreeMap;

use serde_saphyr::granit_parser::{
    self, ErrorKind, Event, Parser, ScalarStyle, ScanError, StructureStyle,
};

use super::Report;
use super::node::{Node, Span};
use super::tree::{self, Token, TooMuch};
use crate::{Severity, limits};

/// Each syntax error costs one more pass over the file.
const SYNTAX_ERRORS: usize = 8;

enum Failure {
    Syntax(ScanError),
    Tab(Span),
    TooMuch(TooMuch),
}

pub(super) fn parse(report: &Report) -> Node {
    let mut text = report.text().to_owned();
    let mut last_blamed = 0;
    for _ in 0..SYNTAX_ERRORS {
        let built = tokens(&text).and_then(|list| Ok(tree::build(report, &list)?));
        let line = match built {
            Ok(root) => return root,
            Err(Failure::TooMuch(TooMuch { span, limit, what })) => {
                let message = format!("the file has more than {limit} {what}");
                report.at(Severity::Error, span, &message);
                break;
            }
            Err(Failure::Tab(span)) => report_tab(report, span),
            Err(Failure::Syntax(error)) => match (error.kind(), at(&error).line) {
                // Its anchor may have been in a block that was set aside.
                (ErrorKind::UnknownAnchor, _) if report.is_partial() => break,
                // One that points back is the same mistake, seen from its other end.
                (_, line) if line <= last_blamed => line,
                _ => explain(report, &error),
            },
        };
        report.mark_partial();
        last_blamed = last_blamed.max(line);
        text = without_block(&text, line);
    }
    report.mark_partial();
    Node::default()
}

fn tokens(text: &str) -> Result<Vec<Token<'_>>, Failure> {
    let options = granit_parser::options! { emit_anchor_events: true, emit_comments: false };
    let lines = text.lines().zip(1..);
    let tabs: BTreeMap<_, _> =
        lines.filter_map(|(text, line)| Some((line, indenting_tab(text, line)?))).collect();
    // For each open list or section, whether it is in brackets.
    let (mut tokens, mut open) = (Vec::new(), Vec::new());
    for next in Parser::new_from_str_with_options(text, options) {
        let (event, span) = next.map_err(|error| match error.kind() {
            ErrorKind::RecursionLimitExceeded => Failure::TooMuch(TooMuch::nesting(at(&error))),
            _ => Failure::Syntax(error),
        })?;
        let span = Span::from(span);
        // The parser lets some tabs pass as one column, and then blames a later line.
        let is_prose = matches!(
            event.scalar(),
            Some((_, ScalarStyle::Literal { .. } | ScalarStyle::Folded { .. }))
        );
        if let Some(&tab) = tabs.get(&span.line).filter(|_| event.is_node())
            && !is_prose
            && open.last() != Some(&true)
        {
            return Err(Failure::Tab(tab));
        }
        match event {
            Event::SequenceStart { style, .. } | Event::MappingStart { style, .. } => {
                open.push(matches!(style, StructureStyle::Flow));
            }
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } => drop(open.pop()),
            _ => {}
        }
        if open.len() > limits::NESTING {
            return Err(TooMuch::nesting(span).into());
        }
        // A value is at most a start, an anchor and an end.
        if tokens.len() > 3 * limits::VALUES {
            return Err(TooMuch::values(span).into());
        }
        tokens.push((event, span));
    }
    Ok(tokens)
}

impl From<TooMuch> for Failure {
    fn from(too_much: TooMuch) -> Self {
        Self::TooMuch(too_much)
    }
}

fn at(error: &ScanError) -> Span {
    let marker = error.marker();
    Span { line: marker.line(), start: marker.col(), end: marker.col() }
}

/// Gives the line that it blames.
fn explain(report: &Report, error: &ScanError) -> usize {
    let mut span = at(error);
    span.line = span.line.min(report.text().lines().count());
    // A plain value runs on to the next line, and a tab there is blamed on the value.
    let last = span.line + usize::from(matches!(error.kind(), ErrorKind::TabInPlainScalar));
    if let Some(tab) = (span.line..=last).find_map(|line| indenting_tab(report.line(line), line)) {
        return report_tab(report, tab);
    }
    let message = format!("this is not valid YAML: {}", error.info());
    report.at(Severity::Error, span, &message).help(advice(error.kind(), report.line(span.line)));
    span.line
}

fn indenting_tab(text: &str, line: usize) -> Option<Span> {
    let rest = text.trim_start_matches(' ');
    let start = text.len() - rest.len();
    let has_content = !rest.trim().is_empty() && !rest.trim().starts_with('#');
    (rest.starts_with('\t') && has_content).then_some(Span { line, start, end: start })
}

fn report_tab(report: &Report, tab: Span) -> usize {
    let message = "a tab indents this line, and YAML allows only spaces";
    report.at(Severity::Error, tab, message).help("Replace the tab with spaces");
    tab.line
}

fn advice(kind: &ErrorKind, line: &str) -> &'static str {
    let value = line.split_once(": ").map_or("", |(_, value)| value.trim());
    match kind {
        _ if line.starts_with("```") => "Remove the lines of backticks that came with pasted text",
        _ if line.contains('\t') => "Replace the tab with a space",
        _ if line.contains(['：', '，']) && !value.starts_with(['"', '\'']) => {
            "Use a plain `:` or `,` and a space, not the full-width ones"
        }
        ErrorKind::UnknownAnchor => "Define it above with `&name`, or put the text in quotes",
        ErrorKind::UnknownQuotedScalarEscape => {
            "Write `\\\\` for a backslash, or use 'single quotes'"
        }
        ErrorKind::UnclosedQuotedScalar
        | ErrorKind::InvalidQuotedScalarIndent
        | ErrorKind::InvalidTrailingSingleQuotedScalar
        | ErrorKind::InvalidTrailingDoubleQuotedScalar => {
            "Look for a missing or extra quote, on this line or above"
        }
        ErrorKind::UnclosedFlowCollection { .. }
        | ErrorKind::MismatchedFlowCollectionEnd { .. }
        | ErrorKind::MisplacedFlowCollectionEnd
        | ErrorKind::BlockEntryInFlowCollection
        | ErrorKind::ExpectedFlowMappingSeparator
        | ErrorKind::ExpectedFlowSequenceSeparator => {
            "Look for a missing comma, `}` or `]`, on this line or above"
        }
        ErrorKind::SimpleKeyExpected => "Write `key: value`, with a space after the colon",
        _ if value.starts_with(['&', '{', '[', '%', '@', '`', '*', '!'])
            || value.contains(": ") =>
        {
            "If the value is text, put it in quotes"
        }
        _ => "Keys of one section must start in the same column, each with `: ` after it",
    }
}

/// Blanks the top-level key that `line` is under, so that the other keys can still be checked.
fn without_block(text: &str, line: usize) -> String {
    let mut lines: Vec<_> = text.lines().collect();
    let starts_block = |text: &&str| text.starts_with(char::is_alphabetic) && text.contains(':');
    let (above, below) = lines.split_at(line.min(lines.len()));
    let start = above.iter().rposition(starts_block).unwrap_or(0);
    let end = above.len() + below.iter().position(starts_block).unwrap_or(below.len());
    lines[start..end].fill("");
    lines.iter().flat_map(|line| [line, "\n"]).collect()
}
