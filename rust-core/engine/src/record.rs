//! Small things that are stored as JSON, each under a key.

use std::collections::BTreeMap;

use quarry_protocol::TaskId;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::context::Context;
use crate::{Change, Work};

/// The kind, the key and the names of the fields are part of the database format. A field that is
/// added later needs a default. A map's keys must be text or numbers, and no float may be NaN.
pub(crate) trait Record: Serialize + DeserializeOwned {
    const KIND: &'static str;
    /// All of an eager kind are read at the start. The others are fetched when they are needed.
    const EAGER: bool = true;

    fn key(&self) -> String;
}

/// Where the records of one kind are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shelf {
    pub eager: bool,
    pub kind: &'static str,
}

impl Shelf {
    const fn of<R: Record>() -> Self {
        Self { eager: R::EAGER, kind: R::KIND }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordRow {
    pub key: String,
    pub json: String,
}

/// The eager records, by kind.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records(BTreeMap<String, Vec<RecordRow>>);

#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct Damage(String);

impl Records {
    pub fn new(rows: Vec<(String, RecordRow)>) -> Self {
        let mut records = Self::default();
        rows.into_iter().for_each(|(kind, row)| records.0.entry(kind).or_default().push(row));
        records
    }

    /// In the order of their keys, as text.
    pub(crate) fn take<R: Record>(&mut self) -> Result<Vec<R>, Damage> {
        decode(&self.0.remove(R::KIND).unwrap_or_default())
    }
}

/// The fact that answers [`Context::fetch`].
#[derive(Debug)]
pub(crate) struct RecordsFetched {
    pub task: TaskId,
    pub result: Result<Vec<RecordRow>, String>,
}

impl RecordsFetched {
    pub fn read<R: Record>(&self) -> Result<Vec<R>, Damage> {
        decode(self.result.as_ref().map_err(|cause| Damage(cause.clone()))?)
    }
}

fn decode<R: Record>(rows: &[RecordRow]) -> Result<Vec<R>, Damage> {
    let read = |row: &RecordRow| {
        let record: R = serde_json::from_str(&row.json)
            .map_err(|cause| Damage(format!("the {} record {:?}: {cause}", R::KIND, row.key)))?;
        debug_assert!(is_faithful(&record, row), "reading lost part of {} {row:?}", R::KIND);
        Ok(record)
    };
    rows.iter().map(read).collect()
}

/// Whether it would be stored again under the same key, with every value that it had. A field that
/// was renamed, and has a default, fails only this.
fn is_faithful(record: &impl Record, row: &RecordRow) -> bool {
    let again = encode(record);
    let value = |json| serde_json::from_str(json).unwrap_or_default();
    record.key() == row.key && (again == row.json || holds(&value(&again), &value(&row.json)))
}

fn holds(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            old.iter().all(|(key, old)| new.get(key).is_some_and(|new| holds(new, old)))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| holds(new, old))
        }
        _ => new == old,
    }
}

fn encode(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a record's maps have text or numbers for keys")
}

impl Context {
    /// Replaces the record of that kind and key.
    pub fn put<R: Record>(&mut self, record: &R) {
        self.save(Change::Record(Shelf::of::<R>(), record.key(), encode(record)));
    }

    pub fn forget<R: Record>(&mut self, key: String) {
        self.save(Change::ForgetRecord(Shelf::of::<R>(), key));
    }

    pub fn forget_all<R: Record>(&mut self, prefix: String) {
        self.save(Change::ForgetRecords(Shelf::of::<R>(), prefix));
    }

    /// The records whose keys start so, once all that was saved before is on disk.
    pub fn fetch<R: Record>(&mut self, prefix: String) -> TaskId {
        let task = self.new_task();
        self.request(Work::FetchRecords { task, shelf: Shelf::of::<R>(), prefix });
        task
    }
}

/// What a charge is for. It is stored with the charge, as a [`Record`] is, so that what was paid
/// for is done even if the server crashed in between.
pub(crate) trait Purpose: Serialize + DeserializeOwned {
    const KIND: &'static str;
}

/// A purpose of any type.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Errand {
    kind: String,
    json: String,
}

impl Errand {
    pub(crate) fn new<P: Purpose>(purpose: &P) -> Self {
        Self { kind: P::KIND.to_owned(), json: encode(purpose) }
    }

    pub(crate) fn read<P: Purpose>(&self) -> Option<P> {
        (self.kind == P::KIND).then(|| serde_json::from_str(&self.json).ok()).flatten()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Default, Serialize, Deserialize)]
    #[serde(default)]
    struct Sample {
        id: u32,
        parts: Vec<Self>,
    }

    impl Record for Sample {
        const KIND: &'static str = "sample";

        fn key(&self) -> String {
            self.id.to_string()
        }
    }

    #[test]
    fn a_record_may_gain_fields_and_lose_none() {
        let check = |key: &str, json: &str| {
            let row = RecordRow { key: key.to_owned(), json: json.to_owned() };
            is_faithful(&serde_json::from_str::<Sample>(json).unwrap(), &row)
        };
        assert!(check("1", r#"{"id":1,"parts":[{"id":2}]}"#));
        assert!(!check("1", r#"{"id":1,"parts":[{"number":2}]}"#));
        assert!(!check("2", r#"{"id":1}"#));
    }
}
