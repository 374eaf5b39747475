//! Messages for players and admins. Their wording is in the language files.

mod key;

use std::fmt::{Display, Write};

use quarry_content::Content;
use quarry_protocol::{BlockPos, Timestamp};

pub(crate) use self::key::Key;

pub(crate) fn message(content: &Content, key: Key, values: &[(&str, &dyn Display)]) -> String {
    fill(content.messages.get(key.name()).map_or(key.name(), String::as_str), values)
}

/// Fills `{name}` placeholders in one pass, so that a value is never read as a placeholder.
pub(crate) fn fill(pattern: &str, values: &[(&str, &dyn Display)]) -> String {
    let mut text = String::with_capacity(pattern.len());
    let mut rest = pattern;
    while let Some((before, after)) = rest.split_once('{') {
        text.push_str(before);
        let known = after.split_once('}').and_then(|(name, tail)| {
            values.iter().find(|(known, _)| *known == name).map(|(_, value)| (value, tail))
        });
        if let Some((value, tail)) = known {
            write!(text, "{value}").expect("writing to a string cannot fail");
            rest = tail;
        } else {
            text.push('{');
            rest = after;
        }
    }
    text + rest
}

/// Fills a command that an owner wrote. `marks` are whole, as `{player}` or `<world>`. A value stays
/// one plain word, so it adds no argument, selector or second command.
pub(crate) fn command(pattern: &str, marks: &[(&str, &dyn Display)]) -> String {
    let (mut command, mut rest) = (String::new(), pattern.trim().trim_start_matches('/'));
    while let Some(character) = rest.chars().next() {
        match marks.iter().find(|(mark, _)| rest.starts_with(mark)) {
            Some((mark, value)) => {
                command.push_str(&one_word(&value.to_string()));
                rest = &rest[mark.len()..];
            }
            None => {
                command.push(if character.is_control() { ' ' } else { character });
                rest = &rest[character.len_utf8()..];
            }
        }
    }
    command
}

fn one_word(value: &str) -> String {
    let keep = |c: char| if c.is_alphanumeric() || "_-.".contains(c) { c } else { '_' };
    let word: String = plain(value).chars().map(keep).collect();
    if word.is_empty() { "_".to_owned() } else { word }
}

/// Without colour codes.
pub(crate) fn plain(text: &str) -> String {
    let mut characters = text.chars();
    let mut plain = String::with_capacity(text.len());
    while let Some(character) = characters.next() {
        if character == '§' {
            characters.next();
        } else {
            plain.push(character);
        }
    }
    plain
}

/// What someone typed, short and colourless enough to quote back.
pub(crate) fn quoted(typed: &str) -> String {
    plain(typed).chars().filter(|character| !character.is_control()).take(48).collect()
}

/// `minecraft:stone` without its namespace. Other namespaces stay.
pub(crate) fn vanilla(key: &str) -> &str {
    key.strip_prefix("minecraft:").unwrap_or(key)
}

/// `minecraft:wither_skeleton` as "wither skeleton".
pub(crate) fn spoken(key: &str) -> String {
    vanilla(key).replace('_', " ")
}

/// The name in a block state, without its properties.
pub(crate) fn block_name(state: &str) -> &str {
    state.split_once('[').map_or(state, |(name, _)| name)
}

pub(crate) fn block_property<'a>(state: &'a str, key: &str) -> Option<&'a str> {
    let properties = state.split_once('[')?.1.strip_suffix(']')?;
    properties.split(',').find_map(|property| property.strip_prefix(key)?.strip_prefix('='))
}

/// A kind stands for itself and for every name that ends in `_` and it.
pub(crate) fn is_any(name: &str, kinds: &[&str]) -> bool {
    let mut prefixes = kinds.iter().filter_map(|kind| vanilla(name).strip_suffix(kind));
    prefixes.any(|prefix| prefix.is_empty() || prefix.ends_with('_'))
}

/// `2026-01-31T09:05:00Z`.
pub(crate) fn date_and_time(at: Timestamp) -> String {
    let seconds =
        i64::try_from(at.0 / 1000).ok().and_then(|it| jiff::Timestamp::from_second(it).ok());
    seconds.map_or_else(|| at.to_string(), |it| it.to_string())
}

pub(crate) fn size(size: BlockPos) -> String {
    format!("{} x {} x {}", size.x, size.y, size.z)
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_never_read_as_a_placeholder() {
        let text = fill("{a} and {b}", &[("a", &"{b}"), ("b", &7)]);
        assert_eq!(text, "{b} and 7");
    }

    #[test]
    fn unknown_and_unclosed_braces_stay() {
        assert_eq!(fill("{x} {{a}} {", &[("a", &1)]), "{x} {1} {");
    }

    #[test]
    fn no_value_changes_the_shape_of_a_command() {
        for (value, word) in [
            ("@a", "_a"),
            ("a b\nop c", "a_b_op_c"),
            ("", "_"),
            ("<x>", "_x_"),
            ("\"}", "__"),
            (".Ada", ".Ada"),
        ] {
            let filled = command("/give {player} tnt <x>", &[("{player}", &value), ("<x>", &-3)]);
            assert_eq!(filled, format!("give {word} tnt -3"));
        }
    }

    #[test]
    fn quoting_drops_colours_and_line_breaks() {
        assert_eq!(quoted("§cred\nline§"), "redline");
    }
}
