//! Anchors by position: one R-tree a world, over the boxes as seen from above.

use std::collections::BTreeMap;

use quarry_protocol::{AnchorId, Bounds, WorldId};
use rstar::{AABB, RTree, RTreeObject};

use super::Anchor;

#[derive(Debug, Default)]
pub(super) struct Index {
    trees: BTreeMap<WorldId, RTree<Entry>>,
}

/// Carries the box, so that a search reads no anchor that it then rejects.
#[derive(Debug, PartialEq)]
struct Entry {
    id: AnchorId,
    bounds: Bounds,
}

impl RTreeObject for Entry {
    // The tree multiplies coordinates, which a world's 60 million blocks would overflow in an i32.
    type Envelope = AABB<[f64; 2]>;

    fn envelope(&self) -> Self::Envelope {
        footprint(self.bounds)
    }
}

impl Index {
    pub fn of<'a>(anchors: impl Iterator<Item = &'a Anchor>) -> Self {
        let mut worlds = BTreeMap::<WorldId, Vec<Entry>>::new();
        for anchor in anchors {
            worlds.entry(anchor.world).or_default().push(entry(anchor));
        }
        let trees = worlds.into_iter().map(|(world, entries)| (world, RTree::bulk_load(entries)));
        Self { trees: trees.collect() }
    }

    pub fn insert(&mut self, anchor: &Anchor) {
        self.trees.entry(anchor.world).or_default().insert(entry(anchor));
    }

    pub fn remove(&mut self, anchor: &Anchor) {
        if let Some(tree) = self.trees.get_mut(&anchor.world) {
            tree.remove(&entry(anchor));
        }
    }

    /// Those whose boxes touch `area`, in the order of their ids.
    pub fn search(&self, world: WorldId, area: Bounds) -> Vec<AnchorId> {
        let Some(tree) = self.trees.get(&world) else { return Vec::new() };
        let found = tree.locate_in_envelope_intersecting(footprint(area));
        let mut ids: Vec<_> =
            found.filter(|it| it.bounds.intersection(area).is_some()).map(|it| it.id).collect();
        ids.sort_unstable();
        ids
    }
}

fn entry(anchor: &Anchor) -> Entry {
    Entry { id: anchor.id, bounds: anchor.bounds }
}

fn footprint(Bounds { min, max }: Bounds) -> AABB<[f64; 2]> {
    AABB::from_corners([min.x.into(), min.z.into()], [max.x.into(), max.z.into()])
}
