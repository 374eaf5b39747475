//! What is stored of the runs so far.

use std::collections::{BTreeMap, BTreeSet};

use quarry_protocol::{AnchorId, Timestamp};
use serde::{Deserialize, Serialize};

use crate::record::Record;

/// What one commit brought.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Receipt {
    pub(super) number: usize,
    /// By QinhRuins' id.
    pub(super) anchors: BTreeMap<String, AnchorId>,
    /// Each as `<player>/<template>`.
    pub(super) discoveries: BTreeSet<String>,
    /// So that one which an admin deletes does not come back.
    pub(super) files: BTreeSet<String>,
}

impl Record for Receipt {
    const KIND: &'static str = "migrated";
    const EAGER: bool = false;

    fn key(&self) -> String {
        self.number.to_string()
    }
}

impl Receipt {
    /// All of them as one, with the number that the next gets.
    pub(super) fn sum(receipts: Vec<Self>) -> Self {
        receipts.into_iter().fold(Self::default(), |mut sum, receipt| {
            sum.number = sum.number.max(receipt.number + 1);
            sum.anchors.extend(receipt.anchors);
            sum.discoveries.extend(receipt.discoveries);
            sum.files.extend(receipt.files);
            sum
        })
    }

    pub(super) fn is_empty(&self) -> bool {
        self.anchors.is_empty() && self.discoveries.is_empty() && self.files.is_empty()
    }
}

/// There from a run's first receipt to its end.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Unfinished {
    pub(super) since: Timestamp,
}

impl Record for Unfinished {
    const KIND: &'static str = "migration";

    fn key(&self) -> String {
        String::new()
    }
}
