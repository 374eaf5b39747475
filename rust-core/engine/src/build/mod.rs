//! The one builder that changes the world.
//!
//! A job surveys every chunk of an anchor's box, commits what it read, and only then writes. Each
//! write stamps its chunk. Building, restoring and mending after a crash are one step: compare
//! the chunk's stamp with the revision that the anchor should have there, and write what lacks.
//!
//! A site's blocks, and every later edit of a site or an anchor, are on *sheets*, which have stamps
//! of their own and go through the same lanes.

mod cell;
mod earthwork;
mod edit;
mod examine;
mod fact;
mod inherit;
mod intake;
mod job;
mod lane;
mod order;
mod part;
mod paste;
mod plan;
mod razing;
mod records;
mod rescue;
mod restore;
mod sheet;
mod site;
mod stamp;
mod touch;
mod under;

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::time::Duration;

use quarry_protocol::{AnchorId, ChunkPos, SiteId, Timestamp, WorldId};
use rustc_hash::{FxHashMap, FxHashSet};

pub(crate) use self::cell::Cell;
pub(crate) use self::fact::{BuildFact, HomeFound, LandFact, LandUnknown};
pub(crate) use self::inherit::Remains;
use self::job::Job;
use self::lane::Lane;
pub(crate) use self::order::{Cause, Order};
pub use self::part::{Part, PlayerBlock};
pub(crate) use self::rescue::Rescue;
pub(crate) use self::restore::is_same_block;
pub(crate) use self::sheet::Plot;
use self::sheet::Sheet;
use self::site::SiteJob;
use crate::context::{Context, Delay};

/// The chunks held at once. It bounds the memory, and the cells that cross in one tick.
const LANES: usize = 4;
const RETRY_AFTER: Duration = Duration::from_secs(5);

#[derive(Debug, Default)]
pub(crate) struct Builder {
    jobs: BTreeMap<AnchorId, Job>,
    site_jobs: BTreeMap<SiteId, SiteJob>,
    /// The chunks in which sites have yet to give their land back.
    razing: BTreeMap<SiteId, BTreeSet<ChunkPos>>,
    sheets: FxHashMap<ChunkPos, BTreeMap<Plot, Sheet>>,
    /// The sheets that were changed or dropped in this call.
    changed: BTreeSet<(ChunkPos, Plot)>,
    /// Where edits of this run are not yet in the world.
    unwritten: BTreeMap<Plot, BTreeSet<ChunkPos>>,
    wanted: BTreeMap<ChunkPos, BTreeSet<Duty>>,
    /// Each chunk of `wanted` is in one of these three.
    queue: VecDeque<(ChunkPos, Delay)>,
    /// Those that wait for their world to load, or for someone else to load them.
    parked: BTreeSet<ChunkPos>,
    lanes: BTreeMap<ChunkPos, Lane>,
    /// When the chunks of each last differed from the disk, as far as this run knows.
    touched: FxHashMap<Duty, Timestamp>,
    /// Those that the log has complained about in this run.
    reported: FxHashSet<Plot>,
    reported_forgotten: bool,
    is_closed: bool,
}

/// Business in a chunk, in the order in which it is done. The oldest anchor goes first, so that a
/// ruin built where another stood finds the land restored, and an edit finds its ruin mended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Duty {
    Anchor(AnchorId),
    Sheet(Plot),
}

impl Duty {
    const fn plot(self) -> Plot {
        match self {
            Self::Anchor(id) => Plot::Anchor(id),
            Self::Sheet(plot) => plot,
        }
    }
}

impl Builder {
    /// Whether the chunk's blocks are about to change.
    pub fn is_busy(&self, chunk: ChunkPos) -> bool {
        self.wanted.contains_key(&chunk)
    }

    /// Whether it is being built, mended or restored there. An edit does not count.
    pub fn has_work(&self, plot: Plot, chunk: ChunkPos) -> bool {
        let is_wanted = |duty| self.wanted.get(&chunk).is_some_and(|it| it.contains(&duty));
        let is_mending = || self.sheet(plot, chunk).is_some_and(|sheet| sheet.is_mending);
        match plot {
            Plot::Anchor(id) => is_wanted(Duty::Anchor(id)),
            Plot::Site(id) => {
                is_wanted(Duty::Sheet(plot)) && (self.is_building(id) || is_mending())
            }
        }
    }

    /// While the plugin is being uninstalled, and after, nothing new may be built.
    pub const fn is_closed(&self) -> bool {
        self.is_closed
    }

    pub const fn set_closed(&mut self, is_closed: bool) {
        self.is_closed = is_closed;
    }

    /// The chunks that wait or are being worked on.
    pub fn queued(&self) -> usize {
        self.wanted.len()
    }

    pub fn backlog(&self) -> usize {
        self.queue.len()
    }

    pub fn tick(&mut self, cx: &mut Context) {
        // Looking at a few a tick keeps a long queue of chunks that must wait cheap.
        for _ in 0..self.queue.len().min(4 * LANES) {
            if self.lanes.len() >= LANES {
                break;
            }
            let Some((chunk, delay)) = self.queue.pop_front() else { break };
            if !(delay.is_over(cx.now) && self.try_open_lane(cx, chunk)) {
                self.queue.push_back((chunk, delay));
            }
        }
    }

    /// False when the chunk must stay in the queue.
    fn try_open_lane(&mut self, cx: &mut Context, chunk: ChunkPos) -> bool {
        let causes = || self.wanted[&chunk].iter().filter_map(|duty| self.cause(*duty));
        let may_block = causes().any(|cause| cause != Cause::Nature);
        if !cx.server.is_loaded(chunk) && causes().next().is_none() {
            // Mending and editing load no chunk: the next load shows the same stamp.
            self.wanted.remove(&chunk);
        } else if cx.server.world(chunk.world).is_none()
            || (cx.server.would_block_to_load(chunk) && !may_block)
        {
            self.parked.insert(chunk);
        } else if cx.try_hold(chunk) {
            self.lanes.insert(chunk, Lane::default());
        } else {
            return false;
        }
        true
    }

    /// `None` if it is part of no job.
    fn cause(&self, duty: Duty) -> Option<Cause> {
        match duty {
            Duty::Anchor(id) => self.jobs.get(&id).map(|job| job.cause),
            Duty::Sheet(Plot::Site(id)) => {
                (self.is_building(id) || self.is_razing(id)).then_some(Cause::Batch)
            }
            Duty::Sheet(Plot::Anchor(_)) => None,
        }
    }

    pub fn world_loaded(&mut self, world: WorldId) {
        let freed = self.parked.extract_if(.., |chunk| chunk.world == world);
        self.queue.extend(freed.map(|chunk| (chunk, Delay::default())));
    }

    pub fn world_unloaded(&mut self, world: WorldId) {
        let lost = self.lanes.extract_if(.., |chunk, _| chunk.world == world);
        self.queue.extend(lost.map(|(chunk, _)| (chunk, Delay::default())));
    }

    fn want(&mut self, chunk: ChunkPos, duty: Duty) {
        if self.parked.remove(&chunk) || !self.wanted.contains_key(&chunk) {
            self.queue.push_back((chunk, Delay::default()));
        }
        self.wanted.entry(chunk).or_default().insert(duty);
    }

    fn retry_later(&mut self, cx: &Context, chunk: ChunkPos) {
        self.lanes.remove(&chunk);
        self.queue.push_back((chunk, cx.delay(RETRY_AFTER)));
    }

    fn report_once(&mut self, cx: &mut Context, plot: Plot, chunk: ChunkPos, what: &str) {
        if self.reported.insert(plot) {
            cx.warn(format!("{plot}, in {}: {what}", describe(cx, chunk)));
        }
    }
}

fn describe(cx: &Context, chunk: ChunkPos) -> String {
    let world = cx.server.world_name(chunk.world);
    format!("the chunk at x {}, z {} of {world}", chunk.x * 16, chunk.z * 16)
}
