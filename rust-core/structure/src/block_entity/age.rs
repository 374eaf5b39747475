//! The data version that a block entity is really of. The server upgrades data from the version
//! that it is told, and loses what that version could not have written.

use fastnbt::Value;

use crate::legacy::FLATTENING;
use crate::nbt::{Compound, Data};

/// The server's oldest: it stands for 1.8 and all before.
const V1_8: i32 = 99;
const V1_12: i32 = 1343;
const V1_13: i32 = 1631;
const V1_19: i32 = 3337;
const V1_20: i32 = 3463;
const V1_20_4: i32 = 3700;
const V1_20_5: i32 = 3837;
const V1_21_4: i32 = 4189;
const V1_21_5: i32 = 4325;

/// The versions at which the server changes the data's form.
pub(super) const NAMESPACED_IDS: i32 = 704;
const TWO_SIDED_SIGNS: i32 = 3439;
const ITEM_COMPONENTS: i32 = 3818;
const TEXT_AS_NBT: i32 = 4290;

/// For a block from before 1.13.
pub(super) fn of_old(data: &Compound, stated: Option<i32>, has_old_id: bool) -> i32 {
    let stated = stated.filter(|version| (V1_8..FLATTENING).contains(version));
    let has_numeric_items =
        items(data).any(|item| get(item, "id").is_some_and(|id| id.as_str().is_none()));
    if has_old_id || has_numeric_items {
        stated.filter(|&version| version < NAMESPACED_IDS && !has_numeric_items).unwrap_or(V1_8)
    } else {
        stated.filter(|&version| version >= NAMESPACED_IDS).unwrap_or(V1_12)
    }
}

/// A palette of names that never changed, under a wrong version, passes for an old one.
pub(super) fn has_new_form(data: &Compound) -> bool {
    of_flattened(data, None) > V1_13
}

/// The stated version, unless the data's form rules it out.
pub(super) fn of_flattened(data: &Compound, stated: Option<i32>) -> i32 {
    let has = |keys: &[&str]| keys.iter().any(|&key| data.contains_key(key));
    let items_have = |key| items(data).any(|item| get(item, key).is_some());
    let mut version = stated.filter(|&version| version >= FLATTENING).unwrap_or(V1_13);
    let mut settle = |change: i32, (is_before, before), (is_after, after)| {
        if is_after && version < change {
            version = after;
        } else if is_before && !is_after && version >= change {
            version = before;
        }
    };
    let (json, nbt) = (lines(data).any(is_surely_json), lines(data).any(is_nbt_text));
    settle(TEXT_AS_NBT, (json, V1_21_4), (nbt, V1_21_5));
    let tags = items_have("Count") || has(&["Patterns", "SkullOwner"]);
    let components = items_have("count") || has(&["patterns", "profile"]);
    settle(ITEM_COMPONENTS, (tags, V1_20_4), (components, V1_20_5));
    settle(TWO_SIDED_SIGNS, (has(&["Text1"]), V1_19), (has(&["front_text", "sherds"]), V1_20));
    version
}

fn items(data: &Compound) -> impl Iterator<Item = &Value> {
    let single = ["item", "Book", "RecordItem"].into_iter().filter_map(|key| data.get(key));
    list(data.get("Items").map(|data| &data.0)).iter().chain(single.map(|Data(item)| item))
}

fn lines(data: &Compound) -> impl Iterator<Item = &Value> {
    let sides = ["front_text", "back_text"].into_iter().filter_map(|key| data.get(key));
    sides.flat_map(|Data(side)| list(get(side, "messages")))
}

fn is_json(line: &Value) -> bool {
    line.as_str().is_some_and(|text| {
        text.starts_with(['{', '"', '[']) && serde_json::from_str::<serde_json::Value>(text).is_ok()
    })
}

/// A player can write a word in quotation marks.
fn is_surely_json(line: &Value) -> bool {
    is_json(line) && line.as_str().is_some_and(|text| text == "\"\"" || !text.starts_with('"'))
}

/// A blank line says nothing: tools write one as the empty text in every version.
fn is_nbt_text(line: &Value) -> bool {
    !is_json(line) && line.as_str() != Some("")
}

fn get<'a>(value: &'a Value, key: &str) -> Option<&'a Value> {
    if let Value::Compound(map) = value { map.get(key) } else { None }
}

fn list(value: Option<&Value>) -> &[Value] {
    if let Some(Value::List(list)) = value { list } else { &[] }
}
