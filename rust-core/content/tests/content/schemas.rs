//! The JSON Schemas, against the bundled files and against the readers.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use quarry_content::{action_kinds, bundled, json_schemas};
use serde_json::{Value, json};

use crate::bundled::files;
use crate::folder::{BLUEPRINT, Folder, TABLE, TEMPLATE};
use crate::validator::{parse, validate};

const POINTER: &str = "# yaml-language-server: $schema=";

fn schemas() -> BTreeMap<String, Value> {
    json_schemas().into_iter().map(|(name, text)| (name, text.parse().unwrap())).collect()
}

fn read_json(path: &Path) -> Value {
    fs::read_to_string(path).unwrap_or_else(|_| panic!("{}", path.display())).parse().unwrap()
}

/// Validates each YAML file under `folder` as an editor would, and gives how many there are.
pub fn assert_valid(folder: &Path) -> usize {
    let mut yaml = files(folder);
    yaml.retain(|path, _| path.extension().is_some_and(|it| it == "yml"));
    for (path, bytes) in &yaml {
        let text = str::from_utf8(bytes).unwrap();
        let pointer = text.lines().next().and_then(|line| line.strip_prefix(POINTER));
        let pointer =
            pointer.unwrap_or_else(|| panic!("{} must start with `{POINTER}`", path.display()));
        let schema = read_json(&folder.join(path).with_file_name(pointer));
        assert_eq!(validate(&schema, &parse(text)), Ok(()), "{}", path.display());
    }
    yaml.len()
}

#[test]
fn the_repository_has_todays_schemas_where_its_files_point() {
    let top = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let committed = files(&top.join("content/schemas")).into_iter();
    let committed = committed
        .map(|(name, bytes)| (name.display().to_string(), serde_json::from_slice(&bytes).unwrap()));
    assert!(
        committed.collect::<BTreeMap<_, _>>() == schemas(),
        "run `quarry schema content/schemas`"
    );
    assert!(assert_valid(&top.join("content")) > 90);
    let forwarded = read_json(&top.join("schemas/config.schema.json"));
    assert_eq!(
        read_json(&top.join("schemas").join(forwarded["$ref"].as_str().unwrap())),
        schemas()["config.schema.json"]
    );
}

#[test]
fn every_installed_file_fits_its_schema_and_an_old_schema_is_renewed() {
    let folder = Folder::empty();
    bundled::install(folder.path()).unwrap();
    let folder = folder.with("schemas/template.schema.json", "false");
    bundled::install(folder.path()).unwrap();
    assert!(assert_valid(folder.path()) > 90);
}

#[test]
fn a_schema_refuses_a_wrong_key_a_wrong_type_and_a_wrong_word() {
    let schemas = schemas();
    for (kind, text) in [
        ("config", "combat: {activation-radios: 9}"),
        ("config", "protection: {enabled: 7}"),
        ("template", "structure: {rotation: sideways}"),
        ("blueprint", "spawn-points: [{x: 1.5}]"),
        ("blueprint", "mechanisms: [{actions: [{type: EXPLODE}]}]"),
        ("loottable", "groups: {a: {entries: [{wieght: 1}]}}"),
        ("messages", "a: [{b: c}]"),
    ] {
        assert!(
            validate(&schemas[&format!("{kind}.schema.json")], &parse(text)).is_err(),
            "{text}"
        );
    }
}

/// The path of each key that holds no keys, with its schema.
fn leaves(root: &Value, schema: &Value, path: &[String], found: &mut BTreeMap<Vec<String>, Value>) {
    let inner = |key: &str| [path, &[key.to_owned()]].concat();
    if let Some(reference) = schema["$ref"].as_str() {
        leaves(root, root.pointer(&reference[1..]).unwrap(), path, found);
    }
    schema["anyOf"].as_array().into_iter().flatten().for_each(|it| leaves(root, it, path, found));
    let others =
        Some(&schema["additionalProperties"]).filter(|it| it.is_object()).map(|it| ("head", it));
    let keys = schema["properties"].as_object().into_iter().flatten().map(|(key, it)| (&**key, it));
    for (key, it) in keys.chain(others) {
        let before = found.len();
        leaves(root, it, &inner(key), found);
        if found.len() == before {
            found.insert(inner(key), it.clone());
        }
    }
}

/// In each entry of a list on the way.
fn set(document: &mut Value, path: &[String], value: &Value) {
    match (document, path) {
        (Value::Array(entries), [_, ..]) => entries.iter_mut().for_each(|it| set(it, path, value)),
        (document, [key, rest @ ..]) => set(&mut document[key], rest, value),
        (document, []) => *document = value.clone(),
    }
}

/// A file of each kind in which every key is reached.
fn specimens() -> [(&'static str, &'static str, Value); 9] {
    let at = json!({ "x": 1, "y": 1, "z": 1 });
    let boxed = |kind| json!({ "type": kind, "from": at, "to": at, "pos": at, "mob": "husk", "table": "prize", "command": "a" });
    let flat = json!({ "type": "PARTICLE", "x": 1, "y": 1, "z": 1 });
    let actions: Vec<_> = action_kinds().map(|(kind, _)| boxed(kind)).chain([flat]).collect();
    // A file lists only so many problems, so just the last has actions.
    let mut mechanisms = ["STAGE", "INTERACT", "REGION_ENTER"]
        .map(|kind| json!({ "trigger": { "type": kind, "from": at, "to": at } }));
    mechanisms[2]["actions"] = json!(actions);
    let blueprint =
        json!({ "mechanisms": mechanisms, "variants": { "options": { "template": "none" } } });
    let tile = json!({ "tiles": { "template": "keep", "connectors": { "side": "UP" } } });
    [
        ("affixes", "affixes.yml", json!({})),
        ("blueprint", BLUEPRINT, blueprint),
        ("companions", "companions.yml", json!({})),
        ("config", "config.yml", json!({})),
        ("generator", "generators/a.yml", json!({})),
        ("loottable", TABLE, json!({})),
        ("palette", "palettes/a.yml", tile),
        ("spawners", "spawners/a.yml", json!({})),
        ("template", TEMPLATE, json!({})),
    ]
}

/// What the reader says that each key must be, when it is given a word that nothing takes. The keys
/// are tried together, and again without those that were refused, since one can hide another.
fn wanted(file: &str, specimen: &Value, mut keys: Vec<&[String]>) -> BTreeMap<Vec<String>, String> {
    let mut found = BTreeMap::new();
    loop {
        let (mut document, count) = (specimen.clone(), keys.len());
        let word = |path: &[String]| format!("zz{}", path.join("").replace('-', ""));
        keys.iter().for_each(|path| set(&mut document, path, &json!(word(path))));
        let said = Folder::new().with(file, format!("{document:#}")).load().diagnostics;
        keys.retain(|&path| {
            let quoted = format!("`{}`", word(path));
            let Some(problem) = said.iter().find(|it| it.message.contains(&quoted)) else {
                return true;
            };
            let wanted =
                problem.message.split_once("must be ").and_then(|it| it.1.split_once(", not "));
            found.extend(wanted.map(|(wanted, _)| (path.to_vec(), wanted.to_owned())));
            false
        });
        if keys.len() == count || keys.is_empty() {
            return found;
        }
    }
}

#[test]
fn each_key_takes_in_its_schema_what_its_reader_takes() {
    let (schemas, mut wrong) = (schemas(), Vec::new());
    for (kind, file, specimen) in specimens() {
        let (schema, mut keys) = (&schemas[&format!("{kind}.schema.json")], BTreeMap::new());
        leaves(schema, schema, &[], &mut keys);
        let together = wanted(file, &specimen, keys.keys().map(Vec::as_slice).collect());
        for (path, own) in &keys {
            let fits = |value: Value| {
                let mut document = Value::Null;
                set(&mut document, path, &value);
                validate(schema, &document).is_ok()
            };
            let is_strict = !fits(json!("zz"));
            let alone = || is_strict.then(|| wanted(file, &specimen, vec![path]).remove(path))?;
            let wanted = together.get(path).cloned().or_else(alone);
            let takes_more =
                ["near-color", "far-color", "required-kills"].contains(&&*path[path.len() - 1]);
            let agrees = match wanted.as_deref().filter(|_| !takes_more) {
                Some("`true` or `false`" | "one of `off`, `on`") => fits(json!(true)) && is_strict,
                Some(it) if it.starts_with("one of") => {
                    is_strict && it.split('`').skip(1).step_by(2).all(|word| fits(json!(word)))
                }
                Some(it) if it.starts_with("a number") => is_strict && fits(json!(2.5)),
                Some(it) if it.starts_with("a whole number") && !it.contains("range") => {
                    is_strict && fits(json!(2))
                }
                _ => !is_strict,
            };
            if !agrees || *own == json!({}) {
                wrong.push(format!("{kind} {}: the reader wants {wanted:?}", path.join(".")));
            }
        }
    }
    assert!(wrong.is_empty(), "mend data/keys.txt: {wrong:#?}");
}
