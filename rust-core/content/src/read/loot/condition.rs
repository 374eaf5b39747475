//! A group's `condition`.

#[cfg(test)]
mod fuzz;

use crate::diagnostic::quoted;
use crate::names::Names;
use crate::yaml::Field;
use crate::{Comparison, LootCondition, Operand, OperandPart};

const SHAPE: &str =
    "Write one comparison, such as `%player_level% >= 5`, with ==, !=, <, <=, > or >=";
/// Each before those that it starts with.
const COMPARISONS: [(&str, Comparison); 6] = [
    (">=", Comparison::AtLeast),
    ("<=", Comparison::AtMost),
    ("==", Comparison::Equal),
    ("!=", Comparison::Unequal),
    (">", Comparison::Greater),
    ("<", Comparison::Less),
];

pub(super) fn read(field: Field<'_>, names: &Names<'_>) -> Option<LootCondition> {
    let condition = parse(field.word()?)
        .map_err(|why| _ = field.error(format!("this condition {why}")).help(SHAPE))
        .ok()?;
    let LootCondition { left, comparison, right } = &condition;
    if comparison.needs_numbers() && (left.is_word() || right.is_word()) {
        field
            .warn("this condition never holds, since only numbers have an order")
            .help("Compare text with == or !=");
    }
    if let Some(placeholder) = condition.foreign_placeholders().next()
        && !names.has_plugin(quarry_protocol::plugin::PLACEHOLDER_API)
    {
        field
            .warn(format!("this condition fails: {} needs PlaceholderAPI", quoted(placeholder)))
            .help("Without it, only `%player_level%` and `%player_world%` are answered");
    }
    Some(condition)
}

fn parse(text: &str) -> Result<LootCondition, String> {
    let (left, rest) = split(text)?;
    let Some((comparison, rest)) = rest else {
        let why = if text.contains('=') { "has `=` for `==`" } else { "compares nothing" };
        return Err(why.to_owned());
    };
    let (right, None) = split(rest)? else {
        return Err("has more than one comparison".to_owned());
    };
    Ok(LootCondition { left: operand(left, "left")?, comparison, right: operand(right, "right")? })
}

type Rest<'a> = Option<(Comparison, &'a str)>;

/// The parts up to the first comparison that is outside a placeholder.
fn split(mut text: &str) -> Result<(Vec<OperandPart>, Rest<'_>), String> {
    let mut parts = Vec::new();
    while let Some(character) = text.chars().next() {
        let compared =
            |&(sign, comparison): &(&str, _)| Some((comparison, text.strip_prefix(sign)?));
        if let Some(rest) = COMPARISONS.iter().find_map(compared) {
            return Ok((parts, Some(rest)));
        }
        let length = placeholder_length(text)?;
        match (length, parts.last_mut()) {
            (Some(length), _) => parts.push(placeholder(&text[..length])),
            (None, Some(OperandPart::Text(last))) => last.push(character),
            (None, _) => parts.push(OperandPart::Text(character.into())),
        }
        text = &text[length.unwrap_or(character.len_utf8())..];
    }
    Ok((parts, None))
}

/// A `%` that no name follows is a sign of its own, as in `50%`.
fn placeholder_length(text: &str) -> Result<Option<usize>, String> {
    let Some(rest) = text.strip_prefix('%').filter(|it| it.starts_with(char::is_alphanumeric))
    else {
        return Ok(None);
    };
    // One that ends in a space was closed by the opening sign of the next.
    let name = rest.split_once('%').map(|(name, _)| name).filter(|name| !name.ends_with(' '));
    name.map(|name| Some(name.len() + 2))
        .ok_or_else(|| "has a placeholder with no closing `%`".to_owned())
}

fn placeholder(written: &str) -> OperandPart {
    match written.to_ascii_lowercase().as_str() {
        "%player_level%" => OperandPart::Level,
        "%player_world%" => OperandPart::World,
        _ => OperandPart::Foreign(written.to_owned()),
    }
}

/// Without the spaces and the quotes around it.
fn operand(mut parts: Vec<OperandPart>, side: &str) -> Result<Operand, String> {
    let is_text = |part: &OperandPart, test: fn(&str) -> bool| matches!(part, OperandPart::Text(it) if test(it));
    if parts.iter().all(|part| is_text(part, |text| text.trim().is_empty())) {
        return Err(format!("has nothing on its {side}"));
    }
    // What is left of `=>`, `===`, `&&` and `||`.
    let is_sign = |text: &str| text.contains('=') || text.contains("&&") || text.contains("||");
    if parts.iter().any(|part| is_text(part, is_sign)) {
        return Err(format!("has a sign too many on its {side}"));
    }
    if let Some(OperandPart::Text(first)) = parts.first_mut() {
        *first = first.trim_start().trim_start_matches(['"', '\'']).to_owned();
    }
    if let Some(OperandPart::Text(last)) = parts.last_mut() {
        *last = last.trim_end().trim_end_matches(['"', '\'']).to_owned();
    }
    parts.retain(|part| !is_text(part, str::is_empty));
    Ok(Operand(parts))
}
