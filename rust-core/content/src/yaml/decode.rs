//! Bytes to text, whichever editor saved them.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::Report;
use super::node::Span;
use crate::Severity;

const SAVE_AS_UTF_8: &str = "Save it as plain text in UTF-8";

pub(super) fn open(file: &str, bytes: &[u8]) -> Report {
    let (encoding, mark_length) = Encoding::for_bom(bytes).unwrap_or(match bytes {
        [1..=0x7f, 0, ..] => (UTF_16LE, 0),
        [0, 1..=0x7f, ..] => (UTF_16BE, 0),
        _ => (UTF_8, 0),
    });
    let bytes = &bytes[mark_length..];
    let (mut text, malformed) = encoding.decode_without_bom_handling(bytes);
    let is_legacy = malformed && encoding == UTF_8;
    if is_legacy {
        text = mixed_text(bytes).into();
    }
    let text = tidy(&text);
    if text.contains('\0') || (malformed && !is_legacy) {
        let report = Report::new(file, String::new());
        report.mark_partial();
        let message = "this is not a text file, or it is damaged";
        report.at(Severity::Error, Span::default(), message).help(SAVE_AS_UTF_8);
        return report;
    }
    let report = Report::new(file, text);
    if let Some(span) = is_legacy.then(|| first_guess(bytes)).flatten() {
        let message = "the file is not UTF-8, and was read as Windows-1252";
        report.at(Severity::Warning, span, message).help(SAVE_AS_UTF_8);
    }
    report
}

/// Line by line, since a file may be UTF-8 apart from what one editor added.
fn mixed_text(bytes: &[u8]) -> String {
    let lines = bytes.split_inclusive(|&byte| byte == b'\n');
    let decoded = lines.map(|line| match str::from_utf8(line) {
        Ok(text) => text.into(),
        Err(_) => WINDOWS_1252.decode_without_bom_handling(line).0,
    });
    decoded.collect()
}

/// The first byte that is not UTF-8, other than in a comment line, where it does no harm.
fn first_guess(bytes: &[u8]) -> Option<Span> {
    bytes.split(|&byte| byte == b'\n').zip(1..).find_map(|(text, line)| {
        let start = str::from_utf8(text).err()?.valid_up_to();
        (!text.trim_ascii_start().starts_with(b"#")).then_some(Span { line, start, end: start })
    })
}

/// Evens out line ends, accents, and the invisible characters that text from a web page brings along.
fn tidy(text: &str) -> String {
    let text = text.trim_end_matches('\u{1a}').replace("\r\n", "\n").replace('\r', "\n");
    let text = text.replace(['\u{feff}', '\u{200b}'], "");
    let text = text.replace(['\u{a0}', '\u{202f}'], " ");
    if is_nfc(&text) { text } else { text.nfc().collect() }
}
