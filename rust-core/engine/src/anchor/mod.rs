//! Every anchor, by id and by position, and the boxes that the host watches for them.

mod index;
mod record;

use std::collections::BTreeMap;
use std::mem;

use quarry_protocol::{AnchorId, AnchorState, Bounds, ChunkPos, Place, WatchedBox, WorldId};
use rustc_hash::FxHashMap;

use self::index::Index;
pub use self::record::{Anchor, Land};
use crate::Change;
use crate::context::Context;

#[derive(Debug)]
pub(crate) struct Anchors {
    by_id: FxHashMap<AnchorId, Anchor>,
    last_id: AnchorId,
    /// Those whose land is taken. The rest pile up over the years, so they have their own index.
    taken: Index,
    restored: Index,
    /// The anchors of `taken` in each loaded chunk, so that a protection check walks no tree.
    in_chunk: FxHashMap<ChunkPos, Vec<AnchorId>>,
    /// Those changed in this call, each with what the host was last told about it.
    changed: BTreeMap<AnchorId, Option<WatchedBox>>,
    protection: bool,
}

impl Anchors {
    pub fn new(mut anchors: Vec<Anchor>, protection: bool) -> Self {
        // No fight runs until a player is seen near it.
        for anchor in anchors.iter_mut().filter(|anchor| anchor.state == AnchorState::Active) {
            anchor.state = AnchorState::Dormant;
        }
        Self {
            last_id: anchors.iter().map(|anchor| anchor.id).max().unwrap_or_default(),
            taken: Index::of(anchors.iter().filter(|anchor| anchor.land.is_taken())),
            restored: Index::of(anchors.iter().filter(|anchor| anchor.land == Land::Restored)),
            by_id: anchors.into_iter().map(|anchor| (anchor.id, anchor)).collect(),
            in_chunk: FxHashMap::default(),
            changed: BTreeMap::new(),
            protection,
        }
    }

    pub fn get(&self, id: AnchorId) -> Option<&Anchor> {
        self.by_id.get(&id)
    }

    pub fn next_id(&self) -> AnchorId {
        AnchorId(self.last_id.0 + 1)
    }

    /// Walks every anchor: for the start and for commands, never for a tick.
    pub fn ids_where(&self, keep: impl Fn(&Anchor) -> bool) -> Vec<AnchorId> {
        let mut ids: Vec<_> = self.by_id.values().filter(|it| keep(it)).map(|it| it.id).collect();
        ids.sort_unstable();
        ids
    }

    /// The anchor that has taken this block. Where a new one waits for an old one's restore, the new.
    pub fn at(&self, place: Place) -> Option<&Anchor> {
        let newest = |ids: &[AnchorId]| {
            ids.iter().rev().map(|id| &self[*id]).find(|anchor| anchor.bounds.contains(place.pos))
        };
        match self.in_chunk.get(&place.chunk()) {
            Some(ids) => newest(ids),
            None => newest(&self.overlapping(place.world, Bounds::of_block(place.pos))),
        }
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

    /// The taken anchors of a loaded chunk.
    pub fn in_chunk(&self, chunk: ChunkPos) -> &[AnchorId] {
        self.in_chunk.get(&chunk).map_or(&[], Vec::as_slice)
    }

    pub fn insert(&mut self, anchor: Anchor) {
        for chunk in anchor.chunks() {
            self.in_chunk.entry(chunk).and_modify(|ids| ids.push(anchor.id));
        }
        self.taken.insert(&anchor);
        self.last_id = anchor.id;
        self.changed.insert(anchor.id, None);
        self.by_id.insert(anchor.id, anchor);
    }

    /// For any change but to its box or its land. The anchor is saved at the end of the call.
    pub fn edit(&mut self, id: AnchorId) -> &mut Anchor {
        let anchor = self.by_id.get_mut(&id).expect("anchors are never deleted");
        self.changed.entry(id).or_insert_with(|| anchor.watched_box(self.protection));
        anchor
    }

    /// Gives up the depth that a foundation turned out not to need.
    pub fn raise_bottom(&mut self, id: AnchorId, y: i32) {
        self.taken.remove(&self.by_id[&id]);
        self.edit(id).bounds.min.y = y;
        self.taken.insert(&self.by_id[&id]);
    }

    pub fn set_land(&mut self, id: AnchorId, land: Land) {
        let was = mem::replace(&mut self.edit(id).land, land);
        let anchor = &self.by_id[&id];
        if was.is_taken() && !land.is_taken() {
            self.taken.remove(anchor);
            for chunk in anchor.chunks() {
                self.in_chunk.entry(chunk).and_modify(|ids| ids.retain(|other| *other != id));
            }
            if land == Land::Restored {
                self.restored.insert(anchor);
            }
        }
    }

    pub fn chunk_loaded(&mut self, cx: &mut Context, chunk: ChunkPos) {
        self.in_chunk.insert(chunk, self.overlapping(chunk.world, chunk.column()));
        self.in_chunk(chunk).iter().for_each(|id| cx.want_layout(&self[*id]));
    }

    pub fn chunk_unloaded(&mut self, chunk: ChunkPos) {
        self.in_chunk.remove(&chunk);
    }

    pub fn world_unloaded(&mut self, world: WorldId) {
        self.in_chunk.retain(|chunk, _| chunk.world != world);
    }

    pub fn content_changed(&mut self, cx: &mut Context) {
        let protection = cx.content.config.protection;
        if mem::replace(&mut self.protection, protection) != protection {
            let watched = self.in_chunk.iter().filter(|(_, ids)| !ids.is_empty());
            let mut chunks: Vec<_> = watched.map(|(chunk, _)| *chunk).collect();
            chunks.sort_unstable();
            chunks.into_iter().for_each(|chunk| cx.rewatch(chunk));
        }
    }

    pub fn flush(&mut self, cx: &mut Context) {
        for (id, watched) in mem::take(&mut self.changed) {
            let anchor = &self[id];
            cx.save(Change::Anchor(anchor.clone()));
            if anchor.watched_box(self.protection) != watched {
                anchor.chunks().for_each(|chunk| cx.rewatch(chunk));
            }
        }
    }

    pub fn watched_boxes(&self, chunk: ChunkPos) -> impl Iterator<Item = WatchedBox> {
        self.in_chunk(chunk).iter().filter_map(|id| self[*id].watched_box(self.protection))
    }
}

/// For an id that the engine gave out itself.
impl std::ops::Index<AnchorId> for Anchors {
    type Output = Anchor;

    fn index(&self, id: AnchorId) -> &Anchor {
        &self.by_id[&id]
    }
}
