//! A sign's lines as plain text, from every way that Minecraft has stored them.

use fastnbt::Value;
use serde_json::Value as Json;

use super::Lines;
use crate::nbt::{Compound, Data};

pub(super) fn front(sign: &Compound) -> Lines {
    if sign.contains_key("front_text") {
        return side(sign.get("front_text"));
    }
    plain(["Text1", "Text2", "Text3", "Text4"].map(|key| sign.get(key).map(|data| &data.0)))
}

pub(super) fn back(sign: &Compound) -> Lines {
    side(sign.get("back_text"))
}

fn side(text: Option<&Data>) -> Lines {
    let Some(Data(Value::Compound(text))) = text else { return Lines::default() };
    let Some(Value::List(messages)) = text.get("messages") else { return Lines::default() };
    plain([0, 1, 2, 3].map(|line| messages.get(line)))
}

/// A string is JSON from 1.8 to 1.21.4, and itself before and after. The first line tells which,
/// since a data version may be wrong and no marker's first line is JSON.
fn plain(lines: [Option<&Value>; 4]) -> Lines {
    let json = |line: Option<&Value>| serde_json::from_str::<Json>(line?.as_str()?).ok();
    let is_json = json(lines[0]).is_some();
    lines.map(|line| {
        let text = match json(line).filter(|_| is_json) {
            Some(component) => of_json(&component),
            None => line.map(of_nbt).unwrap_or_default(),
        };
        without_codes(&text).trim().to_owned()
    })
}

fn of_json(component: &Json) -> String {
    match component {
        Json::Null => String::new(),
        Json::String(text) => text.clone(),
        Json::Array(parts) => parts.iter().map(of_json).collect(),
        Json::Object(map) => {
            ["text", "extra"].iter().filter_map(|&key| map.get(key)).map(of_json).collect()
        }
        other => other.to_string(),
    }
}

fn of_nbt(component: &Value) -> String {
    match component {
        Value::String(text) => text.clone(),
        Value::List(parts) => parts.iter().map(of_nbt).collect(),
        // A list that mixes strings and compounds keeps each string under the empty key.
        Value::Compound(map) => {
            ["", "text", "extra"].iter().filter_map(|&key| map.get(key)).map(of_nbt).collect()
        }
        other => other.as_i64().map(|number| number.to_string()).unwrap_or_default(),
    }
}

fn without_codes(text: &str) -> String {
    let mut parts = text.split('§');
    let first = parts.next().unwrap_or_default().chars();
    first.chain(parts.flat_map(|part| part.chars().skip(1))).filter(|c| !c.is_control()).collect()
}
