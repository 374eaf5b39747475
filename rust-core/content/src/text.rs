//! Spelling and colour codes.

use unicode_normalization::UnicodeNormalization;

/// The form in which names are compared: lower case, with `_` for `-` and for a space, and with
/// plain letters for the full-width ones that East Asian keyboards type.
pub fn loose(name: &str) -> String {
    let name = name.trim();
    let lower = match name.is_ascii() {
        true => name.to_ascii_lowercase(),
        false => name.nfkc().collect::<String>().to_lowercase(),
    };
    lower.replace(['-', ' '], "_")
}

/// The id that a reference means: the one with its spelling, or else one with its [`loose`] form.
/// With neither, it is the reference in lower case.
pub(crate) fn id_meant<'a>(
    written: &str,
    mut ids: impl Iterator<Item = &'a String> + Clone,
) -> String {
    let (lower, wanted) = (written.to_lowercase(), loose(written));
    let exact = ids.clone().find(|id| **id == lower);
    exact.or_else(|| ids.find(|id| loose(id) == wanted)).cloned().unwrap_or(lower)
}

/// What follows `&` or `§`, other than `#RRGGBB`.
fn is_code(c: char) -> bool {
    matches!(c.to_ascii_lowercase(), '0'..='9' | 'a'..='f' | 'k'..='o' | 'r' | 'x')
}

pub(crate) fn starts_with_code(text: &str) -> bool {
    text.starts_with(is_code) || hex_digits(text).is_some()
}

fn hex_digits(text: &str) -> Option<&str> {
    text.strip_prefix('#')?.get(..6).filter(|hex| hex.bytes().all(|b| b.is_ascii_hexdigit()))
}

/// Turns `&a` and `&#RRGGBB` into the `§` codes that a server takes. Any other `&` stays.
pub(crate) fn colored(text: &str) -> String {
    let mut result = String::with_capacity(text.len());
    let mut chars = text.chars();
    while let Some(c) = chars.next() {
        let rest = chars.as_str();
        if !matches!(c, '&' | '§') || !starts_with_code(rest) {
            result.push(c);
            continue;
        }
        let codes = hex_digits(rest).map_or_else(|| rest[..1].to_owned(), |hex| format!("x{hex}"));
        result.extend(codes.chars().flat_map(|code| ['§', code.to_ascii_lowercase()]));
        chars = rest[codes.len()..].chars();
    }
    result
}

/// The names between braces.
pub(crate) fn placeholders(text: &str) -> impl Iterator<Item = &str> {
    let is_name = |name: &&str| {
        !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c))
    };
    text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0)).filter(is_name)
}
