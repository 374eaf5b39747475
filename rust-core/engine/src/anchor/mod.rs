//! Every anchor, by id and by position, and the boxes that the host watches for them.

mod heritage;
mod index;
mod list;
mod record;

use std::collections::{BTreeMap, BTreeSet};
use std::mem;

use quarry_protocol::{AnchorId, AnchorState, Bounds, ChunkPos, Place, WatchedBox, WorldId};

pub(crate) use self::heritage::Heritage;
use self::index::Index;
use self::list::List;
pub use self::record::{Anchor, Land};
use crate::Change;
use crate::context::Context;
use crate::drain::drained;

#[derive(Debug)]
pub(crate) struct Anchors {
    all: List,
    /// Those whose land is taken. The rest pile up over the years, so they have their own index.
    taken: Index,
    restored: Index,
    /// Those changed in this call, each with what the host was last told about it.
    changed: BTreeMap<AnchorId, Option<WatchedBox>>,
    /// Those edited since [`Self::take_edited`].
    edited: BTreeSet<AnchorId>,
    protection: bool,
}

impl Anchors {
    pub fn new(mut anchors: Vec<Anchor>, protection: bool) -> Self {
        // No fight runs until a player is seen near it.
        for anchor in anchors.iter_mut().filter(|anchor| anchor.state == AnchorState::Active) {
            anchor.state = AnchorState::Dormant;
        }
        anchors.sort_unstable_by_key(|anchor| anchor.id);
        Self {
            taken: Index::of(anchors.iter().filter(|anchor| anchor.land.is_taken())),
            restored: Index::of(anchors.iter().filter(|anchor| anchor.land == Land::Restored)),
            all: List::new(anchors),
            changed: BTreeMap::new(),
            edited: BTreeSet::new(),
            protection,
        }
    }

    pub fn get(&self, id: AnchorId) -> Option<&Anchor> {
        self.all.get(id)
    }

    pub fn next_id(&self) -> AnchorId {
        AnchorId(self.all.iter().next_back().map_or(0, |last| last.id.0) + 1)
    }

    /// In the order of their ids: for the start and for commands, never for a tick.
    pub fn iter(&self) -> impl Iterator<Item = &Anchor> {
        self.all.iter()
    }

    /// Likewise.
    pub fn ids_where(&self, keep: impl Fn(&Anchor) -> bool) -> Vec<AnchorId> {
        self.iter().filter(|it| keep(it)).map(|it| it.id).collect()
    }

    /// The anchor that has taken this block. Where a new one waits for an old one's restore, the new.
    pub fn at(&self, place: Place) -> Option<&Anchor> {
        self.id_at(place).map(|id| &self[id])
    }

    pub fn id_at(&self, place: Place) -> Option<AnchorId> {
        self.taken.newest_at(place)
    }

    pub fn overlapping(&self, world: WorldId, area: Bounds) -> Vec<AnchorId> {
        self.taken.search(world, area)
    }

    pub fn restored_in(&self, world: WorldId, area: Bounds) -> Vec<AnchorId> {
        self.restored.search(world, area)
    }

    /// Those whose centre is within `radius`, or whose box holds the place.
    pub fn near(&self, Place { world, pos }: Place, radius: u32) -> Vec<AnchorId> {
        let area = Bounds::of_block(pos).grown(i32::try_from(radius).unwrap_or(i32::MAX));
        let mut ids = self.overlapping(world, area);
        ids.retain(|id| self[*id].is_near(pos, radius));
        ids
    }

    pub fn in_chunk(&self, chunk: ChunkPos) -> Vec<AnchorId> {
        self.taken.in_chunk(chunk)
    }

    pub fn restored_in_chunk(&self, chunk: ChunkPos) -> Vec<AnchorId> {
        self.restored.in_chunk(chunk)
    }

    pub fn insert(&mut self, anchor: Anchor) {
        self.taken.insert(&anchor);
        self.changed.insert(anchor.id, None);
        self.all.push(anchor);
    }

    /// For any change but to its box or its land. The anchor is saved at the end of the call.
    pub fn edit(&mut self, id: AnchorId) -> &mut Anchor {
        let anchor = &mut self.all[id];
        self.edited.insert(id);
        self.changed.entry(id).or_insert_with(|| anchor.watched_box(self.protection));
        anchor
    }

    /// For the one feature that follows every change to an anchor.
    pub fn take_edited(&mut self) -> Vec<AnchorId> {
        drained(&mut self.edited)
    }

    /// Gives up the depth that a foundation turned out not to need.
    pub fn raise_bottom(&mut self, id: AnchorId, y: i32) {
        self.taken.remove(&self.all[id]);
        self.edit(id).bounds.min.y = y;
        self.taken.insert(&self.all[id]);
    }

    pub fn set_land(&mut self, id: AnchorId, land: Land) {
        let was = mem::replace(&mut self.edit(id).land, land);
        let anchor = &self.all[id];
        if was.is_taken() && !land.is_taken() {
            self.taken.remove(anchor);
            if land == Land::Restored {
                self.restored.insert(anchor);
            }
        }
    }

    pub fn content_changed(&mut self, cx: &mut Context) {
        let protection = cx.content.config.protection;
        if mem::replace(&mut self.protection, protection) != protection {
            let taken = self.iter().filter(|anchor| anchor.land.is_taken());
            taken.flat_map(Anchor::chunks).for_each(|chunk| cx.rewatch(chunk));
        }
    }

    pub fn flush(&mut self, cx: &mut Context) {
        while let Some((id, watched)) = self.changed.pop_first() {
            let anchor = &self[id];
            cx.save(Change::Anchor(anchor.clone()));
            if anchor.watched_box(self.protection) != watched {
                anchor.chunks().for_each(|chunk| cx.rewatch(chunk));
            }
        }
    }

    pub fn watched_boxes(&self, chunk: ChunkPos) -> impl Iterator<Item = WatchedBox> {
        self.in_chunk(chunk).into_iter().filter_map(|id| self[id].watched_box(self.protection))
    }
}

/// For an id that the engine gave out itself.
impl std::ops::Index<AnchorId> for Anchors {
    type Output = Anchor;

    fn index(&self, id: AnchorId) -> &Anchor {
        &self.all[id]
    }
}
