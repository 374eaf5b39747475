//! One ruin in the world, as it is stored.

use std::sync::Arc;
use std::time::Duration;

use quarry_protocol::{
    AnchorId, AnchorInfo, AnchorState, BlockPos, Bounds, ChunkPos, Rotation, Timestamp, WatchedBox,
    WorldId,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Anchor {
    pub id: AnchorId,
    pub template: Arc<str>,
    pub world: WorldId,
    /// All that the ruin changed, its foundation included. This is what is locked.
    pub bounds: Bounds,
    /// The structure alone.
    pub frame: Bounds,
    pub rotation: Rotation,
    pub state: AnchorState,
    pub stage: u32,
    /// It has objectives or a boss gate. Stored, so that the lock outlives a missing template.
    pub has_goal: bool,
    /// It is a realm, which locks it. Not stored: a restart ends every realm.
    pub realm: bool,
    /// It was made to order, so its blueprint is stored with it.
    pub has_layout: bool,
    /// By itself, and not by a command.
    pub grew: bool,
    /// Players have made it theirs, by a claim or by building.
    pub adopted: bool,
    /// As a claim plugin last said, once it was cleared.
    pub claimed: bool,
    /// 1 at first, and one more each time it re-arms.
    pub round: u32,
    pub placed_at: Timestamp,
    pub cleared_at: Option<Timestamp>,
    pub land: Land,
    /// For each chunk of the box, the highest revision that was read back from disk, or its
    /// `Heritage`.
    pub confirmed: Box<[u8]>,
}

/// How far the builder has come with an anchor's box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Land {
    /// The snapshot is being taken. Nothing has been written.
    Surveying,
    Building,
    Built,
    Restoring,
    Restored,
    /// Recycled with no restore: whatever blocks are there stay.
    Abandoned,
}

impl Land {
    pub(crate) const fn under_work(self) -> bool {
        matches!(self, Self::Surveying | Self::Building | Self::Restoring)
    }

    /// Whether the anchor still has a hold on its box.
    pub(crate) const fn is_taken(self) -> bool {
        !matches!(self, Self::Restored | Self::Abandoned)
    }
}

impl Anchor {
    /// It is there or being built.
    pub(crate) const fn stands(&self) -> bool {
        !matches!(self.state, AnchorState::Recycled)
    }

    /// Whether this long has passed since its last clear. `None` is never.
    pub(crate) fn was_cleared_for(&self, length: Option<Duration>, now: Timestamp) -> bool {
        self.cleared_at.zip(length).is_some_and(|(at, length)| now.since(at) >= length)
    }

    pub(crate) fn is_near(&self, pos: BlockPos, radius: u32) -> bool {
        self.bounds.contains(pos) || self.frame.centre().distance(pos) <= f64::from(radius)
    }

    /// Sorts an anchor that holds the position first, and the rest by distance.
    pub(crate) fn remoteness(&self, pos: BlockPos) -> impl Ord + use<> {
        (!self.bounds.contains(pos), self.frame.centre().distance(pos) as u64)
    }

    /// Locked for its fight. A job locks it too: see [`Land::under_work`].
    pub(crate) const fn is_contested(&self) -> bool {
        (self.has_goal || self.realm)
            && matches!(self.state, AnchorState::Dormant | AnchorState::Active)
    }

    pub(crate) const fn is_locked(&self, protection: bool) -> bool {
        self.land.under_work() || (protection && self.is_contested())
    }

    pub(crate) fn watched_box(&self, protection: bool) -> Option<WatchedBox> {
        let locked = self.is_locked(protection);
        self.land.is_taken().then_some(WatchedBox { bounds: self.bounds, locked })
    }

    /// What `unlock-stage` is compared with.
    pub(crate) fn effective_stage(&self) -> u32 {
        self.stage.saturating_add(u32::from(self.state == AnchorState::Cleared))
    }

    /// Where a position of the blueprint lies in the world: never more than a block outside the
    /// box, even when the template has grown since the ruin was built.
    pub(crate) fn locate(&self, pos: BlockPos) -> BlockPos {
        let size = self.structure_size();
        let pos = BlockPos::new(
            pos.x.clamp(0, size.x - 1),
            pos.y.clamp(-1, size.y - 1),
            pos.z.clamp(0, size.z - 1),
        );
        self.project(pos)
    }

    /// Likewise, for a position that may be outside the structure.
    pub(crate) fn project(&self, pos: BlockPos) -> BlockPos {
        self.frame.min + self.rotation.turn(pos, self.structure_size())
    }

    /// The position in the structure that a block of the world shows.
    pub(crate) fn source_of(&self, pos: BlockPos) -> BlockPos {
        self.rotation.inverse().turn(pos - self.frame.min, self.frame.size())
    }

    pub(crate) fn structure_size(&self) -> BlockPos {
        self.rotation.turn_size(self.frame.size())
    }

    pub(crate) fn chunks(&self) -> impl Iterator<Item = ChunkPos> + use<> {
        self.bounds.chunks(self.world)
    }

    /// The chunk's place in [`Self::confirmed`], if the box reaches into it.
    pub(crate) fn chunk_index(&self, chunk: ChunkPos) -> Option<usize> {
        let (low, high) = (self.bounds.min.chunk(self.world), self.bounds.max.chunk(self.world));
        let inside = chunk.world == self.world
            && (low.x..=high.x).contains(&chunk.x)
            && (low.z..=high.z).contains(&chunk.z);
        inside.then(|| ((chunk.z - low.z) * (high.x - low.x + 1) + chunk.x - low.x) as usize)
    }

    pub(crate) fn info(&self, protection: bool) -> AnchorInfo {
        AnchorInfo {
            id: self.id,
            template: self.template.to_string(),
            world: self.world,
            bounds: self.bounds,
            rotation: self.rotation,
            state: self.state,
            stage: self.stage,
            locked: self.is_locked(protection),
            under_work: self.land.under_work(),
        }
    }
}
