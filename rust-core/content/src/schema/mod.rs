//! JSON Schemas for editors. Their keys are the readers' own, so the two cannot disagree.
//!
//! They describe the usual spelling of a file. The readers also take looser ones, and check what
//! a schema cannot: names, bounds and references.

mod notes;

use std::collections::BTreeSet;

use serde_json::{Map, Value, json};

use self::notes::{Kind, Note, Notes};
use crate::read::key_tables;
use crate::yaml::{Sections, Use};

const DRAFT: &str = "http://json-schema.org/draft-07/schema#";
const SCALARS: [&str; 4] = ["string", "number", "boolean", "null"];

/// Each schema's file name, and its text.
pub fn json_schemas() -> Vec<(String, String)> {
    let notes = Notes::read();
    let schemas = key_tables().map(|(file, sections)| {
        (file, Writer { file, sections: &sections, notes: &notes, definitions: Map::new() }.root())
    });
    let finished = |(file, mut schema): (&str, Value)| {
        schema["$schema"] = json!(DRAFT);
        schema["title"] = json!(format!("QuarryRuins {file}"));
        (format!("{file}.schema.json"), format!("{schema:#}\n"))
    };
    schemas.into_iter().chain([("messages", messages())]).map(finished).collect()
}

/// An owner's file has any of the keys, and `quarry check` knows which there are.
fn messages() -> Value {
    let message = json!({
        "type": ["object", "array", "string", "number", "boolean", "null"],
        "additionalProperties": { "$ref": "#/definitions/message" },
        "items": { "type": SCALARS },
    });
    json!({
        "type": ["object", "null"],
        "description": "Messages by key, as in lang/en_US. A list is a message of several lines.",
        "additionalProperties": { "$ref": "#/definitions/message" },
        "definitions": { "message": message },
    })
}

struct Writer<'a> {
    file: &'a str,
    sections: &'a Sections,
    notes: &'a Notes,
    /// The entries of lists, which can also stand alone.
    definitions: Map<String, Value>,
}

impl Writer<'_> {
    fn root(mut self) -> Value {
        let mut root = self.section("");
        if !self.definitions.is_empty() {
            root["definitions"] = self.definitions.into();
        }
        root
    }

    fn section(&mut self, path: &str) -> Value {
        let (mut properties, mut others) = (Map::new(), json!(false));
        for (&key, &used) in &self.sections[path] {
            let inner = if path.is_empty() { key.to_owned() } else { format!("{path}.{key}") };
            let schema = match used {
                Use::Read => self.value(&inner),
                Use::Unused => json!({ "description": "A QinhRuins key that has no effect here." }),
            };
            match key {
                "*" => others = schema,
                _ => _ = properties.insert(key.to_owned(), schema),
            }
        }
        json!({ "type": ["object", "null"], "properties": properties, "additionalProperties": others })
    }

    fn value(&mut self, path: &str) -> Value {
        let Note { kind, is_list, about } = self.notes.of(self.file, path);
        let one = match (self.sections.contains_key(path), kind) {
            (true, None) => self.section(path),
            (true, Some(kind)) => json!({ "anyOf": [self.section(path), plain(&kind)] }),
            (false, kind) => kind.as_ref().map_or(json!({}), plain),
        };
        let mut schema = if is_list { self.list(path, one) } else { one };
        if let Some(about) = about {
            schema["description"] = json!(about);
        }
        schema
    }

    fn list(&mut self, path: &str, entry: Value) -> Value {
        let name = path.replace('*', "any");
        let reference = json!({ "$ref": format!("#/definitions/{name}") });
        self.definitions.insert(name, entry);
        json!({ "anyOf": [{ "type": "array", "items": reference }, reference] })
    }
}

fn plain(kind: &Kind) -> Value {
    match kind {
        Kind::Text => json!({ "type": SCALARS }),
        Kind::Whole => json!({ "type": ["integer", "null"] }),
        Kind::Number => json!({ "type": ["number", "null"] }),
        Kind::Free => json!({ "type": ["object", "array", "string", "number", "null"] }),
        Kind::Switch => json!({ "anyOf": [
            { "type": ["boolean", "null"] },
            { "enum": ["yes", "no", "on", "off"], "doNotSuggest": true },
        ] }),
        Kind::Choice(words) => json!({ "anyOf": [
            { "enum": words },
            { "enum": other_spellings(words), "doNotSuggest": true },
        ] }),
    }
}

fn other_spellings(words: &[&str]) -> Vec<Value> {
    let cased = words.iter().flat_map(|word| [word.to_lowercase(), word.to_uppercase()]);
    let joined = cased.flat_map(|word| [word.replace('-', "_"), word.replace('_', "-")]);
    let others: BTreeSet<_> = joined.filter(|word| !words.contains(&word.as_str())).collect();
    others.into_iter().map(Value::from).chain([json!(""), Value::Null]).collect()
}
