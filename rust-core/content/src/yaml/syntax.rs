//! Runs the parser, explains what it refuses, and goes on after it.

use serde_saphyr::granit_parser::{self, ErrorKind, Event, Parser, ScanError};

use super::Report;
use super::node::{Node, Span};
use super::tree::{self, Token, TooMuch};
use crate::{Severity, limits};

/// Each syntax error costs one more pass over the file.
const SYNTAX_ERRORS: usize = 8;

enum Failure {
    Syntax(ScanError),
    TooMuch(TooMuch),
}

pub(super) fn parse(report: &Report) -> Node {
    let mut text = report.text().to_owned();
    let mut last_blamed = 0;
    for _ in 0..SYNTAX_ERRORS {
        match tokens(&text).and_then(|list| tree::build(report, &list).map_err(Failure::TooMuch)) {
            Ok(root) => return root,
            Err(Failure::TooMuch(TooMuch { span, limit, what })) => {
                let message = format!("the file has more than {limit} {what}");
                report.at(Severity::Error, span, &message);
                break;
            }
            // Its anchor may have been in a block that was set aside.
            Err(Failure::Syntax(error))
                if report.is_partial() && matches!(error.kind(), ErrorKind::UnknownAnchor) =>
            {
                break;
            }
            Err(Failure::Syntax(error)) => {
                // One that points back is the same mistake, seen from its other end.
                let line = match at(&error).line {
                    line if line <= last_blamed => line,
                    _ => explain(report, &text, &error),
                };
                last_blamed = last_blamed.max(line);
                report.mark_partial();
                let rest = without_block(&text, line);
                if rest == text {
                    break;
                }
                text = rest;
            }
        }
    }
    report.mark_partial();
    Node::default()
}

fn tokens(text: &str) -> Result<Vec<Token<'_>>, Failure> {
    let options = granit_parser::options! { emit_anchor_events: true, emit_comments: false };
    let (mut tokens, mut depth) = (Vec::new(), 0);
    for next in Parser::new_from_str_with_options(text, options) {
        let (event, span) = next.map_err(|error| match error.kind() {
            ErrorKind::RecursionLimitExceeded => Failure::TooMuch(TooMuch::nesting(at(&error))),
            _ => Failure::Syntax(error),
        })?;
        let span = Span::from(span);
        match event {
            Event::SequenceStart { .. } | Event::MappingStart { .. } => depth += 1,
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } => depth -= 1,
            _ => {}
        }
        if depth > limits::NESTING {
            return Err(Failure::TooMuch(TooMuch::nesting(span)));
        }
        // A value is at most a start, an anchor and an end.
        if tokens.len() > 3 * limits::VALUES {
            return Err(Failure::TooMuch(TooMuch::values(span)));
        }
        tokens.push((event, span));
    }
    Ok(tokens)
}

fn at(error: &ScanError) -> Span {
    let marker = error.marker();
    Span { line: marker.line(), start: marker.col(), end: marker.col() }
}

/// Gives the line that it blames.
fn explain(report: &Report, text: &str, error: &ScanError) -> usize {
    let mut span = at(error);
    span.line = span.line.min(report.text().lines().count());
    if let Some(tab) = blamed_tab(text, error, span.line) {
        let message = "a tab is used here, and YAML allows only spaces";
        report.at(Severity::Error, tab, message).help("Replace the tab with spaces");
        return tab.line;
    }
    let message = format!("this is not valid YAML: {}", error.info());
    report.at(Severity::Error, span, &message).help(advice(error.kind(), report.line(span.line)));
    span.line
}

/// The parser may name the line before a tab. It lets one pass before the first key, and then
/// stumbles over a later key.
fn blamed_tab(text: &str, error: &ScanError, line: usize) -> Option<Span> {
    let names_tab = matches!(
        error.kind(),
        ErrorKind::TabNotAllowed
            | ErrorKind::TabInBlockIndentation
            | ErrorKind::TabInIndentation
            | ErrorKind::TabInPlainScalar
            | ErrorKind::TabAtBlockScalarStart
            | ErrorKind::InvalidMappingValueWhitespace
            | ErrorKind::InvalidBlockEntryWhitespace
    );
    let is_content = |text: &str| !text.trim().is_empty() && !text.trim().starts_with('#');
    let mut lines = text.lines().zip(1..).filter(|(text, _)| is_content(text));
    let first = lines.next().filter(|(text, _)| text.trim_start_matches(' ').starts_with('\t'));
    let near = text.lines().zip(1..).skip(line.saturating_sub(1)).take(1 + usize::from(names_tab));
    first.into_iter().chain(near).find_map(|(text, line)| {
        let start = text.chars().position(|c| c == '\t')?;
        let indents = text.chars().take(start).all(|c| c == ' ');
        (names_tab || indents).then_some(Span { line, start, end: start })
    })
}

fn advice(kind: &ErrorKind, line: &str) -> &'static str {
    let value = line.split_once(": ").map_or("", |(_, value)| value.trim());
    match kind {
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
