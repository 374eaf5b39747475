//! Values as YAML text, in the style of the bundled files.

use std::fmt::Write;

use crate::Yaml;

/// A longer entry gets a line for each key.
const WIDTH: usize = 120;

/// `key: value`, with a final newline.
pub(super) fn field(key: &str, value: &Yaml, indent: usize) -> String {
    let head = format!("{:indent$}{}:", "", scalar(key));
    let line = format!("{head} {}\n", flow(value));
    match value {
        Yaml::Empty => head + "\n",
        Yaml::List(items) if is_tall(value) || line.len() > WIDTH => {
            items.iter().fold(head + "\n", |text, it| text + &item(it, indent + 2))
        }
        Yaml::Map(pairs) if is_tall(value) || line.len() > WIDTH => {
            head + "\n" + &fields(pairs, indent + 2)
        }
        _ => line,
    }
}

pub(super) fn fields(pairs: &[(String, Yaml)], indent: usize) -> String {
    pairs.iter().map(|(key, value)| field(key, value, indent)).collect()
}

/// `- value`, with a final newline.
pub(super) fn item(value: &Yaml, indent: usize) -> String {
    let line = format!("{:indent$}- {}\n", "", flow(value));
    match value {
        Yaml::Map(pairs) if is_tall(value) || line.len() > WIDTH => {
            format!("{:indent$}- {}", "", fields(pairs, indent + 2).trim_start())
        }
        _ => line,
    }
}

/// It holds a list of sections, which reads better with a line for each.
fn is_tall(value: &Yaml) -> bool {
    match value {
        Yaml::List(items) => items.iter().any(|item| matches!(item, Yaml::Map(_))),
        other => other.pairs().iter().any(|(_, inner)| is_tall(inner)),
    }
}

pub(super) fn flow(value: &Yaml) -> String {
    match value {
        Yaml::Empty => "[]".to_owned(),
        Yaml::Text(text) => scalar(text),
        Yaml::List(items) => format!("[{}]", items.iter().map(flow).collect::<Vec<_>>().join(", ")),
        Yaml::Map(pairs) => {
            let pairs =
                pairs.iter().map(|(key, value)| format!("{}: {}", scalar(key), flow(value)));
            format!("{{ {} }}", pairs.collect::<Vec<_>>().join(", "))
        }
    }
}

fn scalar(text: &str) -> String {
    let is_word = text.strip_prefix('-').unwrap_or(text).starts_with(char::is_alphanumeric)
        && text.chars().all(|c| c.is_ascii_alphanumeric() || "_-./".contains(c))
        && !text.eq_ignore_ascii_case("null");
    if is_word {
        return text.to_owned();
    }
    let mut quoted = String::from('"');
    for c in text.chars() {
        match c {
            '"' | '\\' => quoted.extend(['\\', c]),
            '\n' => quoted.push_str("\\n"),
            _ if is_invisible(c) => _ = write!(quoted, "\\u{:04x}", u32::from(c)),
            _ => quoted.push(c),
        }
    }
    quoted + "\""
}

/// The reader would drop or change it.
fn is_invisible(c: char) -> bool {
    c.is_control()
        || (c.is_whitespace() && c != ' ')
        || matches!(c, '\u{200b}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}
