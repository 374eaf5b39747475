//! The lines of a text that one key or one list item takes up.

use std::ops::Range;

pub(super) struct Block {
    /// From 0. The comments and blank lines after it belong to what follows.
    pub lines: Range<usize>,
    pub indent: usize,
}

impl Block {
    /// The one that starts on `line`, which counts from 1.
    pub fn at(text: &str, line: usize) -> Option<Self> {
        let start = line.checked_sub(1)?;
        let mut lines = text.lines().enumerate().skip(start);
        let (_, first) = lines.next()?;
        let indent = indent_of(first);
        // A list may stand in the same column as its key.
        let is_inside = |line: &str| {
            indent_of(line) > indent
                || (indent_of(line) == indent && is_item(line) && !is_item(first))
        };
        let inside = lines.filter(|(_, line)| !is_idle(line)).take_while(|(_, it)| is_inside(it));
        let last = inside.last().map_or(start, |(index, _)| index);
        Some(Self { lines: start..last + 1, indent })
    }
}

/// `new` ends with a newline, unless it is empty.
pub(super) fn spliced(text: &str, lines: Range<usize>, new: &str) -> String {
    let ended = |line| [line, "\n"];
    let before = text.lines().take(lines.start).flat_map(ended);
    before.chain([new]).chain(text.lines().skip(lines.end).flat_map(ended)).collect()
}

/// The comments that the text starts with.
pub(super) fn heading(text: &str) -> String {
    text.lines().take_while(|line| is_idle(line)).flat_map(|line| [line, "\n"]).collect()
}

fn indent_of(line: &str) -> usize {
    line.len() - line.trim_start_matches(' ').len()
}

fn is_item(line: &str) -> bool {
    line.split_whitespace().next() == Some("-")
}

fn is_idle(line: &str) -> bool {
    line.trim_start().chars().next().is_none_or(|first| first == '#')
}
