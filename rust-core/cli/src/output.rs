//! Printing that outlasts a closed pipe, so that the exit code is right under `| head` too.

use std::fmt::Display;
use std::io::{self, Write};

pub fn say(text: impl Display) {
    _ = writeln!(io::stdout(), "{text}");
}

pub fn complain(text: impl Display) {
    _ = writeln!(io::stderr(), "{text}");
}

/// `1 error`, `2 errors`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
