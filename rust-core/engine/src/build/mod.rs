//! The one builder that changes the world.
//!
//! A job surveys every chunk of an anchor's box, commits what it read, and only then writes. Each
//! write stamps its chunk. Building, restoring and mending after a crash are one step: compare
//! the chunk's stamp with the revision that the anchor should have there, and write what lacks.

mod job;
mod lane;
mod part;
mod rescue;
mod restore;
mod stamp;

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::time::Duration;

use quarry_protocol::{Action, AnchorId, ChunkPos, Place, Timestamp, WorldId};
use rustc_hash::{FxHashMap, FxHashSet};

use self::job::Job;
pub(crate) use self::job::Order;
use self::lane::Lane;
pub use self::part::{Part, PlayerBlock};
pub(crate) use self::rescue::Rescue;
use crate::Change;
use crate::anchor::Anchors;
use crate::context::{Context, Delay};

/// The chunks held at once. It bounds the memory, and the cells that cross in one tick.
const LANES: usize = 4;
/// Between chunk loads that block the server, where it has no other kind.
const BLOCKING_LOAD_GAP_TICKS: u64 = 4;
const RETRY_AFTER: Duration = Duration::from_secs(5);

#[derive(Debug, Default)]
pub(crate) struct Builder {
    jobs: BTreeMap<AnchorId, Job>,
    /// The anchors that have business in each chunk. The oldest goes first, so that a ruin built
    /// where another stood finds the land restored.
    wanted: BTreeMap<ChunkPos, BTreeSet<AnchorId>>,
    /// The chunks of `wanted` that have no lane.
    queue: VecDeque<(ChunkPos, Delay)>,
    lanes: BTreeMap<ChunkPos, Lane>,
    /// When each anchor's chunks last differed from the disk, as far as this run knows.
    touched: FxHashMap<AnchorId, Timestamp>,
    /// The anchors that the log has complained about in this run.
    reported: FxHashSet<AnchorId>,
    reported_forgotten: bool,
    next_blocking_load_tick: u64,
}

impl Builder {
    /// Whether the chunk's blocks are about to change.
    pub fn is_busy(&self, chunk: ChunkPos) -> bool {
        self.wanted.contains_key(&chunk)
    }

    pub fn tick(&mut self, cx: &mut Context) {
        // Looking at a few a tick keeps a long queue of chunks that must wait cheap.
        for _ in 0..self.queue.len().min(4 * LANES) {
            if self.lanes.len() >= LANES {
                break;
            }
            let Some((chunk, delay)) = self.queue.pop_front() else { break };
            let ready = delay.is_over(cx.now) && cx.server.world(chunk.world).is_some();
            if !(ready && self.try_open_lane(cx, chunk)) {
                self.queue.push_back((chunk, delay));
            }
        }
    }

    /// False when the chunk must stay in the queue.
    fn try_open_lane(&mut self, cx: &mut Context, chunk: ChunkPos) -> bool {
        let loaded = cx.server.is_loaded(chunk);
        let for_a_job = self.wanted[&chunk].iter().any(|anchor| self.jobs.contains_key(anchor));
        if !loaded && !for_a_job {
            // Mending loads no chunk: the next load shows the same stamp.
            self.wanted.remove(&chunk);
            return true;
        }
        let blocking = !loaded && !cx.server.loads_chunks_async;
        if blocking {
            if cx.tick < self.next_blocking_load_tick {
                return false;
            }
            self.next_blocking_load_tick = cx.tick + BLOCKING_LOAD_GAP_TICKS;
        }
        self.lanes.insert(chunk, Lane::default());
        cx.act(Action::HoldChunk { chunk, blocking });
        true
    }

    pub fn world_unloaded(&mut self, world: WorldId) {
        let lost = self.lanes.extract_if(.., |chunk, _| chunk.world == world);
        self.queue.extend(lost.map(|(chunk, _)| (chunk, Delay::default())));
    }

    /// A restore leaves alone what players have built.
    pub fn block_placed(cx: &mut Context, anchors: &Anchors, place: Place, block: &str) {
        if let Some(anchor) = anchors.at(place) {
            let block = PlayerBlock { pos: place.pos, block: block.to_owned() };
            cx.save(Change::PlayerBlock(anchor.id, block));
        }
    }

    fn want(&mut self, chunk: ChunkPos, anchor: AnchorId) {
        if !self.wanted.contains_key(&chunk) {
            self.queue.push_back((chunk, Delay::default()));
        }
        self.wanted.entry(chunk).or_default().insert(anchor);
    }

    fn retry_later(&mut self, cx: &Context, chunk: ChunkPos) {
        self.lanes.remove(&chunk);
        self.queue.push_back((chunk, cx.delay(RETRY_AFTER)));
    }

    fn report_once(&mut self, cx: &mut Context, anchor: AnchorId, chunk: ChunkPos, what: &str) {
        if self.reported.insert(anchor) {
            cx.warn(format!("Ruin {anchor}, in {}: {what}", describe(cx, chunk)));
        }
    }
}

fn describe(cx: &Context, chunk: ChunkPos) -> String {
    let world = cx.server.world_name(chunk.world);
    format!("the chunk at x {}, z {} of {world}", chunk.x * 16, chunk.z * 16)
}
