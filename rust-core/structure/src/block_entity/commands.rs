//! Data that runs a command with no command block: a sign's click, and a spawner of command
//! minecarts or of falling command blocks.

use fastnbt::Value;

use crate::BlockState;
use crate::nbt::{Compound, Data};

pub(crate) fn runs_command(state: &BlockState, data: &Compound) -> bool {
    let found = |test: fn(&str) -> bool| data.values().any(|Data(value)| mentions(value, test));
    match state.id() {
        id if id.ends_with("sign") => found(is_click),
        id if id.ends_with("spawner") => found(|text| text == "Command"),
        _ => false,
    }
}

/// Old servers took malformed JSON, so it is searched and not parsed. The game never writes a
/// letter as an escape, which could hide the word.
fn is_click(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    ["run_command", r"\u004", r"\u005", r"\u006", r"\u007"].iter().any(|part| text.contains(part))
}

/// Among its keys and its texts.
fn mentions(value: &Value, test: fn(&str) -> bool) -> bool {
    match value {
        Value::String(text) => test(text),
        Value::List(list) => list.iter().any(|value| mentions(value, test)),
        Value::Compound(map) => map.iter().any(|(key, value)| test(key) || mentions(value, test)),
        _ => false,
    }
}
