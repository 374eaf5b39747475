//! What format 2 adds: records, marked items and charges.
#![cfg(test)]

use quarry_engine::{
    Change, Charge, Grant, GrantId, GrantStatus, Identity, RecordRow, Records, Shelf,
};
use quarry_protocol::{Item, Mark, PlayerId};
use quarry_store::Store;
use tempfile::TempDir;

const EAGER: Shelf = Shelf { eager: true, kind: "wallet" };
const LAZY: Shelf = Shelf { eager: false, kind: "vessel" };

fn store_with(changes: &[Change]) -> (TempDir, Store) {
    let folder = tempfile::tempdir().unwrap();
    let open = || Store::open(&folder.path().join("data.db"), Identity::default()).unwrap();
    open().commit(changes).unwrap();
    let store = open();
    (folder, store)
}

fn put(shelf: Shelf, key: &str, json: &str) -> Change {
    Change::Record(shelf, key.to_owned(), json.to_owned())
}

fn keys(store: &Store, prefix: &str) -> Vec<String> {
    store.fetch_records(LAZY, prefix).unwrap().into_iter().map(|row| row.key).collect()
}

#[test]
fn only_eager_records_are_read_at_the_start() {
    let forget = Change::ForgetRecord(EAGER, "b".to_owned());
    let changes = [
        put(EAGER, "a", "1"),
        put(EAGER, "a", "2"),
        put(EAGER, "b", "3"),
        forget,
        put(LAZY, "a", "4"),
    ];
    let row = RecordRow { key: "a".to_owned(), json: "2".to_owned() };
    let (_folder, mut store) = store_with(&changes);
    assert_eq!(store.load().unwrap().records, Records::new(vec![("wallet".to_owned(), row)]));
}

#[test]
fn a_prefix_is_text_and_no_pattern() {
    let changes = ["1/a", "1/宝", "10/a", "1_a", "%"].map(|key| put(LAZY, key, "0"));
    let (_folder, mut store) = store_with(&changes);
    assert_eq!(keys(&store, "1/"), ["1/a", "1/宝"]);
    assert_eq!(keys(&store, "%"), ["%"]);
    store.commit(&[Change::ForgetRecords(LAZY, "1/".to_owned())]).unwrap();
    assert_eq!(keys(&store, ""), ["%", "10/a", "1_a"]);
}

#[test]
fn a_charge_keeps_its_mark_and_purpose() {
    let item = Item {
        mark: Some(Mark::new("sigil_fragment", "1:7:2")),
        model_data: Some(-4),
        glint: true,
        components: Some("[damage=3]".to_owned()),
        ..Item::plain("minecraft:brick", 3)
    };
    let open = serde_json::from_str(r#"{"Open":{"kind":"gate","json":"[7,2]"}}"#).unwrap();
    let grants = [(1, open), (2, Charge::Paid)].map(|(id, charge)| Grant {
        id: GrantId(id),
        player: PlayerId::default(),
        item: item.clone(),
        status: GrantStatus::Numbered(id),
        charge: Some(charge),
    });
    let (_folder, mut store) = store_with(&grants.clone().map(Change::Grant));
    assert_eq!(store.load().unwrap().grants, grants);
}
