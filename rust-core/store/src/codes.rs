//! How values are written in columns. All of it is part of the format.

use quarry_engine::{GrantStatus, Land, Subject};
use quarry_protocol::{AnchorState, Enchantment, Item, Mark, Uuid};
use serde::{Deserialize, Serialize};

use crate::StoreError;

const LANDS: [(Land, &str); 6] = [
    (Land::Surveying, "surveying"),
    (Land::Building, "building"),
    (Land::Built, "built"),
    (Land::Restoring, "restoring"),
    (Land::Restored, "restored"),
    (Land::Abandoned, "abandoned"),
];

pub(crate) fn unknown(what: &str, value: impl std::fmt::Debug) -> StoreError {
    StoreError::Damaged(format!("{value:?} is not {what}"))
}

pub(crate) fn write_land(land: Land) -> &'static str {
    LANDS.iter().find(|(it, _)| *it == land).expect("the table has every state of the land").1
}

pub(crate) fn read_land(code: &str) -> Result<Land, StoreError> {
    let found = LANDS.iter().find(|(_, it)| *it == code);
    found.map(|(land, _)| *land).ok_or_else(|| unknown("a state of the land", code))
}

pub(crate) fn read_state(code: &str) -> Result<AnchorState, StoreError> {
    AnchorState::ALL
        .into_iter()
        .find(|it| it.name() == code)
        .ok_or_else(|| unknown("a state", code))
}

pub(crate) fn write_uuid(uuid: Uuid) -> [u8; 16] {
    uuid.as_u128().to_be_bytes()
}

pub(crate) fn read_uuid(bytes: &[u8]) -> Result<Uuid, StoreError> {
    Ok(Uuid::from_u128(u128::from_be_bytes(
        bytes.try_into().map_err(|_| unknown("a UUID", bytes))?,
    )))
}

pub(crate) fn write_subject(subject: &Subject) -> String {
    match subject {
        Subject::Fought => "fought".to_owned(),
        Subject::ClearReward => "clear-reward".to_owned(),
        Subject::Chest(id) => format!("chest:{id}"),
        Subject::Replaced(id) => format!("replaced:{id}"),
    }
}

pub(crate) fn read_subject(code: &str) -> Result<Subject, StoreError> {
    match (code, code.split_once(':')) {
        ("fought", _) => Ok(Subject::Fought),
        ("clear-reward", _) => Ok(Subject::ClearReward),
        (_, Some(("chest", id))) => Ok(Subject::Chest(id.to_owned())),
        (_, Some(("replaced", id))) => Ok(Subject::Replaced(id.to_owned())),
        _ => Err(unknown("a claim", code)),
    }
}

pub(crate) const fn write_status(status: GrantStatus) -> (&'static str, Option<i64>) {
    match status {
        GrantStatus::Held => ("held", None),
        GrantStatus::Owed => ("owed", None),
        GrantStatus::Numbered(number) => ("numbered", Some(number.cast_signed())),
    }
}

pub(crate) fn read_status(code: &str, number: Option<i64>) -> Result<GrantStatus, StoreError> {
    match (code, number) {
        ("held", None) => Ok(GrantStatus::Held),
        ("owed", None) => Ok(GrantStatus::Owed),
        ("numbered", Some(number)) => Ok(GrantStatus::Numbered(number.cast_unsigned())),
        other => Err(unknown("a grant's status", other)),
    }
}

/// The form of an item in the tables of format 1.
#[derive(Serialize, Deserialize)]
pub(crate) struct StoredItem {
    id: String,
    amount: u32,
    name: Option<String>,
    lore: Vec<String>,
    enchantments: Vec<(String, u32)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    mark: Option<(String, String)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    model_data: Option<i32>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    glint: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    components: Option<String>,
}

impl From<Item> for StoredItem {
    fn from(item: Item) -> Self {
        let Item { id, amount, name, lore, enchantments, mark, model_data, glint, components } =
            item;
        let enchantments = enchantments.into_iter().map(|it| (it.id, it.level)).collect();
        let mark = mark.map(|it| (it.kind, it.detail));
        Self { id, amount, name, lore, enchantments, mark, model_data, glint, components }
    }
}

impl From<StoredItem> for Item {
    fn from(item: StoredItem) -> Self {
        let StoredItem {
            id,
            amount,
            name,
            lore,
            enchantments,
            mark,
            model_data,
            glint,
            components,
        } = item;
        let enchantments =
            enchantments.into_iter().map(|(id, level)| Enchantment { id, level }).collect();
        let mark = mark.map(|(kind, detail)| Mark { kind, detail });
        Self { id, amount, name, lore, enchantments, mark, model_data, glint, components }
    }
}

pub(crate) fn write_item(item: &Item) -> Result<String, StoreError> {
    Ok(serde_json::to_string(&StoredItem::from(item.clone()))?)
}

pub(crate) fn read_item(json: &str) -> Result<Item, StoreError> {
    Ok(serde_json::from_str::<StoredItem>(json)?.into())
}
