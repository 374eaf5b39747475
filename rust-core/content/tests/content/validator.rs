//! As much of JSON Schema as ours use. Any other keyword panics, so none passes unchecked.

use serde_json::Value;

pub fn parse(yaml: &str) -> Value {
    let options = serde_saphyr::options! { strict_booleans: true };
    serde_saphyr::from_str_with_options(yaml, options).unwrap()
}

/// The error is the path of a value that does not fit.
pub fn validate(root: &Value, value: &Value) -> Result<(), String> {
    check(root, root, value, "")
}

fn check(root: &Value, schema: &Value, value: &Value, at: &str) -> Result<(), String> {
    let require = |holds: bool| if holds { Ok(()) } else { Err(format!("{at}: {value}")) };
    let Some(keywords) = schema.as_object() else { return require(schema == true) };
    let pairs = || value.as_object().into_iter().flatten();
    for (keyword, rule) in keywords {
        let rules = || rule.as_array().map_or(std::slice::from_ref(rule), Vec::as_slice).iter();
        match keyword.as_str() {
            "$ref" => check(root, root.pointer(&rule.as_str().unwrap()[1..]).unwrap(), value, at)?,
            "type" => require(rules().any(|name| is_of_type(value, name.as_str().unwrap())))?,
            "enum" => require(rules().any(|word| word == value))?,
            "anyOf" => require(rules().any(|it| check(root, it, value, at).is_ok()))?,
            "items" => value
                .as_array()
                .into_iter()
                .flatten()
                .try_for_each(|it| check(root, rule, it, at))?,
            "properties" => pairs().try_for_each(|(key, it)| {
                rule.get(key).map_or(Ok(()), |rule| check(root, rule, it, &format!("{at}.{key}")))
            })?,
            "additionalProperties" => pairs()
                .filter(|(key, _)| schema["properties"].get(key).is_none())
                .try_for_each(|(key, it)| check(root, rule, it, &format!("{at}.{key}")))?,
            "$schema" | "title" | "description" | "definitions" | "doNotSuggest" => {}
            other => panic!("the keyword {other} is not checked"),
        }
    }
    Ok(())
}

fn is_of_type(value: &Value, name: &str) -> bool {
    match value {
        Value::Null => name == "null",
        Value::Bool(_) => name == "boolean",
        Value::Number(number) => name == "number" || name == "integer" && !number.is_f64(),
        Value::String(_) => name == "string",
        Value::Array(_) => name == "array",
        Value::Object(_) => name == "object",
    }
}
