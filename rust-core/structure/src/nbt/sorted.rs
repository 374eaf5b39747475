//! Free-form NBT that is written in key order. `fastnbt` keeps compounds in hash maps, and their
//! order must not reach an action.

use std::collections::BTreeMap;

use fastnbt::Value;
use serde::{Deserialize, Serialize, Serializer};

pub(crate) type Compound = BTreeMap<String, Data>;

#[derive(Clone, Deserialize)]
#[serde(transparent)]
pub(crate) struct Data(pub Value);

impl Serialize for Data {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Sorted(&self.0).serialize(serializer)
    }
}

struct Sorted<'a>(&'a Value);

impl Serialize for Sorted<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Value::Compound(map) => {
                let sorted: BTreeMap<_, _> = map.iter().map(|(k, v)| (k, Sorted(v))).collect();
                sorted.serialize(serializer)
            }
            Value::List(list) => serializer.collect_seq(list.iter().map(Sorted)),
            other => other.serialize(serializer),
        }
    }
}
