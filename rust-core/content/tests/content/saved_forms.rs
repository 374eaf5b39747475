//! Every kind of file gives the same content in each of the forms that people save.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde_json::{Map, Value, json};

use crate::bundled::starting_files;
use crate::folder::Folder;
use crate::validator::parse;

/// The keys whose values are the game's names.
const NAMES: [&str; 8] =
    ["item", "mob", "creature", "block", "icon", "material", "biomes", "containers"];
const CHOICES: [&str; 10] = [
    "type",
    "side",
    "role",
    "rotation",
    "mode",
    "layer",
    "environments",
    "category",
    "builder",
    "profile",
];

/// One file of each kind, and what they refer to.
fn files() -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = starting_files();
    let is_kept = |name: &str| name == "kiln" || name.starts_with("undercroft");
    files.retain(|path, _| match path.strip_prefix("templates") {
        Ok(inner) => inner.iter().next().and_then(|it| it.to_str()).is_some_and(is_kept),
        Err(_) => !path.starts_with("lang/zh_CN"),
    });
    files
}

fn content(save: impl Fn(&Path, &str) -> Vec<u8>) -> String {
    let folder = files().into_iter().fold(Folder::empty(), |folder, (path, bytes)| {
        let is_yaml = path.extension().is_some_and(|it| it == "yml");
        let bytes = if is_yaml { save(&path, str::from_utf8(&bytes).unwrap()) } else { bytes };
        folder.with(path.to_str().unwrap(), bytes)
    });
    format!("{:?}", folder.clean())
}

#[test]
fn any_encoding_and_line_end() {
    let clean = content(|_, text| text.into());
    let windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let wide = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        windows(text).encode_utf16().flat_map(bytes).collect()
    };
    assert!(content(|_, text| windows(text).into()) == clean);
    assert!(content(|_, text| wide(text, u16::to_le_bytes)) == clean);
    assert!(content(|_, text| wide(text, u16::to_be_bytes)) == clean);
}

type Respell = fn(&str, Value) -> Value;

/// From the inside out, each value with the key that it is under.
fn respelt(key: &str, value: Value, respell: Respell) -> Value {
    let inner = match value {
        Value::Array(items) => items.into_iter().map(|it| respelt(key, it, respell)).collect(),
        Value::Object(map) => {
            map.into_iter().map(|(key, it)| (key.clone(), respelt(&key, it, respell))).collect()
        }
        plain => plain,
    };
    respell(key, inner)
}

#[rustfmt::skip]
const FORMS: [(&str, Respell); 9] = [
    ("yes and off", |_, it| it.as_bool().map_or(it, |on| json!(if on { "Yes" } else { "OFF" }))),
    ("quoted numbers", |_, it| if it.is_number() { json!(it.to_string()) } else { it }),
    ("shouted keys", |key, it| match it {
        // JSON's keys are sorted here, and the order of these counts.
        _ if ["affixes", "recipes", "groups", "enchantments", "params"].contains(&key) => it,
        Value::Object(map) => map.into_iter().map(|(key, it)| (shouted(&key), it)).collect(),
        other => other,
    }),
    ("shouted names", |key, it| match it.as_str() {
        Some(name) if NAMES.contains(&key) && !name.contains([':', '[']) => {
            json!(format!("vanilla:{}", name.to_uppercase().replace('_', "-")))
        }
        Some(word) if CHOICES.contains(&key) => json!(word.to_uppercase().replace('_', "-")),
        _ => it,
    }),
    ("namespaces", |key, it| match it.as_str() {
        Some(name) if NAMES.contains(&key) && !name.contains(':') => json!(format!("minecraft:{name}")),
        _ => it,
    }),
    ("one value for a list", |_, it| match it {
        Value::Array(mut items) if items.len() < 2 => items.pop().unwrap_or_default(),
        other => other,
    }),
    ("merges", |_, it| if it.is_object() { json!({ "<<": it }) } else { it }),
    ("reversed ranges", |_, it| match it.as_str().and_then(|it| it.split_once('-')) {
        Some((low, high)) if [low, high].iter().all(|it| it.parse::<u32>().is_ok()) => json!(format!("{high}-{low}")),
        _ => it,
    }),
    ("section signs", |_, it| match it.as_str() {
        Some(text) => json!(text.replace("&7", "§7").replace("&6", "§6")),
        None => it,
    }),
];

/// `guide-item` and `guide_item` are two keys.
fn shouted(key: &str) -> String {
    if key.starts_with("guide") { key.to_owned() } else { key.to_uppercase().replace('-', "_") }
}

#[test]
fn any_spelling() {
    // JSON is YAML too. Messages are free text, whatever their keys are called.
    let saved = |respell: Respell| {
        content(|path, text| match respelt("", parse(text), respell) {
            _ if path.starts_with("lang") => text.into(),
            value => format!("{value:#}").into(),
        })
    };
    let clean = saved(|_, it| it);
    for (form, respell) in FORMS {
        assert!(saved(respell) == clean, "{form}");
    }
}

#[test]
fn an_empty_section_is_an_absent_one_in_every_kind_of_file() {
    let sections = [
        ("config.yml", "combat generation realm guide ancient economy vessel staging"),
        ("templates/keep/template.yml", "structure loot reward entry session titles guide-item"),
        (
            "templates/keep/blueprint.yml",
            "spawn-points objectives boss-gate cores variants mechanisms",
        ),
        ("loottables/prize.yml", "groups containers"),
        ("generators/hills.yml", "biomes y-band flatness spawn-region probability"),
        ("companions.yml", "limits recipes"),
        ("affixes.yml", "affixes"),
        ("lang/en_US/mine.yml", "content give"),
    ];
    let loaded = |empty: Option<Value>| {
        let files = sections.iter().fold(Folder::new(), |folder, (file, keys)| {
            let pairs = keys.split(' ').filter_map(|key| Some((key.to_owned(), empty.clone()?)));
            let mut map: Map<_, _> = pairs.collect();
            map.extend(file.starts_with("loot").then(|| ("entries".to_owned(), json!("coal"))));
            folder.with(file, Value::from(map).to_string())
        });
        format!("{:?}", files.clean())
    };
    for empty in [Value::Null, json!([]), json!({})] {
        assert!(loaded(Some(empty.clone())) == loaded(None), "{empty}");
    }
}
