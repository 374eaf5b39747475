//! Records that start out blank, and are saved when they have been edited.

use std::collections::{BTreeMap, BTreeSet};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::context::Context;
use crate::drain::drained;
use crate::record::{Damage, Record, Records};

pub(super) trait Page: Clone + Default + Serialize + DeserializeOwned {
    const KIND: &'static str;
}

#[derive(Debug, Default)]
pub(super) struct Book<K, P> {
    pages: BTreeMap<K, P>,
    blank: P,
    edited: BTreeSet<K>,
}

#[derive(Serialize, Deserialize)]
struct Row<K, P> {
    id: K,
    state: P,
}

impl<K: ToString + Serialize + DeserializeOwned, P: Page> Record for Row<K, P> {
    const KIND: &'static str = P::KIND;

    fn key(&self) -> String {
        self.id.to_string()
    }
}

impl<K: Copy + Ord + ToString + Serialize + DeserializeOwned, P: Page> Book<K, P> {
    pub fn read(records: &mut Records) -> Result<Self, Damage> {
        let rows = records.take::<Row<K, P>>()?;
        let pages = rows.into_iter().map(|row| (row.id, row.state)).collect();
        Ok(Self { pages, blank: P::default(), edited: BTreeSet::new() })
    }

    pub fn get(&self, id: K) -> &P {
        self.pages.get(&id).unwrap_or(&self.blank)
    }

    pub fn edit(&mut self, id: K) -> &mut P {
        self.edited.insert(id);
        self.pages.entry(id).or_default()
    }

    pub fn flush(&mut self, cx: &mut Context) {
        for id in drained(&mut self.edited) {
            cx.put(&Row { id, state: self.get(id).clone() });
        }
    }
}
