//! Anchors by id.

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};

use quarry_protocol::AnchorId;

use super::Anchor;

/// New anchors are kept apart, since making room among 100,000 would hold up a tick.
#[derive(Debug)]
pub(super) struct List {
    /// In the order of their ids, which have no gaps unless rows were deleted by hand.
    stored: Box<[Anchor]>,
    added: BTreeMap<AnchorId, Box<Anchor>>,
}

impl List {
    pub fn new(in_order: Vec<Anchor>) -> Self {
        Self { stored: in_order.into(), added: BTreeMap::new() }
    }

    /// Its id is higher than any before.
    pub fn push(&mut self, anchor: Anchor) {
        self.added.insert(anchor.id, Box::new(anchor));
    }

    pub fn get(&self, id: AnchorId) -> Option<&Anchor> {
        match self.position(id) {
            Some(nth) => Some(&self.stored[nth]),
            None => self.added.get(&id).map(Box::as_ref),
        }
    }

    /// In the order of their ids.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Anchor> {
        self.stored.iter().chain(self.added.values().map(Box::as_ref))
    }

    fn position(&self, id: AnchorId) -> Option<usize> {
        let usual = usize::try_from(id.0).ok()?.checked_sub(1)?;
        match self.stored.get(usual) {
            Some(anchor) if anchor.id == id => Some(usual),
            _ if self.stored.last()?.id < id => None,
            _ => self.stored.binary_search_by_key(&id, |anchor| anchor.id).ok(),
        }
    }
}

impl Index<AnchorId> for List {
    type Output = Anchor;

    fn index(&self, id: AnchorId) -> &Anchor {
        self.get(id).expect("anchors are never deleted")
    }
}

impl IndexMut<AnchorId> for List {
    fn index_mut(&mut self, id: AnchorId) -> &mut Anchor {
        match self.position(id) {
            Some(nth) => &mut self.stored[nth],
            None => self.added.get_mut(&id).expect("anchors are never deleted"),
        }
    }
}
