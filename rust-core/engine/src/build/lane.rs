//! The steps of the work in one held chunk.

use std::collections::BTreeSet;
use std::mem;

use quarry_protocol::{
    Action, AnchorId, BlockPos, Blocks, Bounds, ChunkPos, Occupant, Stamp, TaskId,
};

use super::stamp::{self, RESTORED};
use super::touch::Pass;
use super::{Builder, Duty, Plot, examine, restore};
use crate::Fetched;
use crate::anchor::Anchors;
use crate::build::LandFact;
use crate::context::{Context, Delay};
use crate::terrain::Refusal;

#[derive(Debug, Default)]
pub(super) struct Lane {
    /// As the chunk has them now.
    pub stamps: Vec<Stamp>,
    step: Step,
}

/// The answer that a lane waits for.
#[derive(Debug, Default)]
pub(super) enum Step {
    #[default]
    Hold,
    Fetch(AnchorId),
    FetchUnder(Pass),
    Task(TaskId, Duty, Purpose),
}

#[derive(Debug)]
pub(super) enum Purpose {
    Survey,
    /// Reads what is there now, to see what a restore may change.
    Compare(Box<Fetched>),
    /// Reads a migrated ruin for the first time.
    Examine(Box<Fetched>),
    /// Reads the cells that a fill is the first to change.
    Widen(Pass, Box<Fetched>, BTreeSet<BlockPos>),
    /// Fetches a site's own blocks, or the land under them.
    Base(Pass),
    /// Reads the land that those are about to replace.
    Snapshot(Pass, Box<Blocks>),
    /// Like `Compare`, for a site.
    Raze(Pass, Box<Fetched>),
    /// Asks about claims once more, just before a write.
    Vet,
    Write(Stamp),
}

impl Builder {
    pub fn held(
        &mut self,
        cx: &mut Context,
        anchors: &mut Anchors,
        chunk: ChunkPos,
        stamps: &[Stamp],
    ) {
        if let Some(lane @ Lane { step: Step::Hold, .. }) = self.lanes.get_mut(&chunk) {
            lane.stamps = stamps.to_vec();
            self.advance(cx, anchors, chunk);
        }
    }

    pub fn not_held(&mut self, cx: &mut Context, chunk: ChunkPos) {
        if matches!(self.lanes.get(&chunk), Some(Lane { step: Step::Hold, .. })) {
            cx.holds.remove(&chunk);
            if let Some(duty) = self.wanted[&chunk].iter().find(|it| self.cause(**it).is_some()) {
                let what = "the chunk does not load. The job keeps trying.";
                self.report_once(cx, duty.plot(), chunk, what);
            }
            self.retry_later(cx, chunk);
        }
    }

    pub fn read(&mut self, cx: &mut Context, anchors: &mut Anchors, task: TaskId, blocks: &Blocks) {
        match self.answered(task) {
            Some((chunk, duty @ Duty::Anchor(id), Purpose::Compare(fetched))) => {
                let blocks = restore::plan(&fetched, self.painted(duty.plot(), chunk), blocks);
                let has_gaps = fetched.part.has_gaps(&anchors[id]);
                self.jobs.entry(id).and_modify(|job| job.has_gaps |= has_gaps);
                let owner = stamp::of_anchor(cx.identity, &anchors[id]);
                self.write(cx, (chunk, duty), blocks, (owner, RESTORED));
            }
            Some((chunk, Duty::Anchor(id), Purpose::Examine(fetched))) => {
                examine::find_homes(cx, chunk, &fetched.part, blocks);
                examine::conclude(anchors, id, chunk);
                self.advance(cx, anchors, chunk);
            }
            Some((chunk, Duty::Anchor(id), _)) => {
                self.take_in(cx, anchors, (id, chunk), blocks);
                self.advance(cx, anchors, chunk);
            }
            Some((chunk, _, Purpose::Widen(pass, fetched, cells))) => {
                self.widen(cx, anchors, (pass, chunk), (&fetched, &cells, blocks));
            }
            Some((chunk, _, Purpose::Snapshot(pass, own))) => {
                self.keep_land(cx, anchors, (pass, chunk), (blocks, &own));
            }
            Some((chunk, _, Purpose::Raze(pass, fetched))) => {
                self.put_land_back(cx, (pass, chunk), (fetched, blocks));
            }
            _ => {}
        }
    }

    pub fn fetched(
        &mut self,
        cx: &mut Context,
        anchors: &mut Anchors,
        (id, chunk): (AnchorId, ChunkPos),
        result: Result<Box<Fetched>, String>,
    ) {
        match self.lanes.get(&chunk).map(|lane| &lane.step) {
            Some(&Step::Fetch(it)) if it == id => {
                self.part_fetched(cx, anchors, (id, chunk), result);
            }
            Some(&Step::FetchUnder(pass)) if pass.plot == Plot::Anchor(id) => {
                self.under_fetched(cx, anchors, (pass, chunk), result);
            }
            _ => {}
        }
    }

    pub(super) fn vetted_in_lane(
        &mut self,
        cx: &mut Context,
        anchors: &mut Anchors,
        task: TaskId,
        refusal: Option<Refusal>,
    ) {
        let Some((chunk, duty, _)) = self.answered(task) else { return };
        match duty.plot() {
            Plot::Anchor(id) => self.vetted_again(cx, anchors, id, refusal),
            Plot::Site(site) => self.site_vetted(cx, site, refusal),
        }
        self.advance(cx, anchors, chunk);
    }

    pub fn written(
        &mut self,
        cx: &mut Context,
        anchors: &mut Anchors,
        task: TaskId,
        occupants: &[Occupant],
        problems: &[String],
    ) {
        let Some((chunk, duty, Purpose::Write(stamp))) = self.answered(task) else { return };
        self.touched.insert(duty, cx.now);
        if !problems.is_empty() {
            let some = problems[..problems.len().min(5)].join("; ");
            self.report_once(cx, duty.plot(), chunk, &format!("the server could not make {some}"));
        }
        cx.publish(LandFact::BlocksChanged {
            world: chunk.world,
            occupants: occupants.to_vec(),
            restored: match duty {
                Duty::Anchor(_) => stamp.revision == RESTORED,
                Duty::Sheet(plot) => self.is_razed(plot, chunk),
            },
        });
        // A chunk that is edited without pause must not keep its lane from the others.
        let has_more = matches!(duty, Duty::Sheet(plot)
            if self.sheet(plot, chunk).is_some_and(|sheet| sheet.revision > stamp.revision));
        if has_more && !self.queue.is_empty() {
            self.lanes.remove(&chunk);
            self.queue.push_back((chunk, Delay::default()));
            return cx.release(chunk);
        }
        if let Some(lane) = self.lanes.get_mut(&chunk) {
            lane.stamps.retain(|other| other.owner != stamp.owner);
            lane.stamps.push(stamp);
        }
        self.advance(cx, anchors, chunk);
    }

    pub fn failed(&mut self, cx: &mut Context, task: TaskId, reason: &str) {
        if let Some((chunk, duty, _)) = self.answered(task) {
            let what = format!("block work failed ({reason}). The job keeps trying.");
            self.report_once(cx, duty.plot(), chunk, &what);
            cx.release(chunk);
            self.retry_later(cx, chunk);
        }
    }

    /// Starts the next step in a held chunk, or lets the chunk go.
    pub(super) fn advance(&mut self, cx: &mut Context, anchors: &mut Anchors, chunk: ChunkPos) {
        while let Some(&duty) = self.wanted[&chunk].first() {
            let waits = match duty {
                Duty::Anchor(id) => self.advance_anchor(cx, anchors, (id, chunk)),
                Duty::Sheet(plot) => self.advance_sheet(cx, anchors, (plot, chunk)),
            };
            if waits {
                return;
            }
        }
        self.wanted.remove(&chunk);
        self.lanes.remove(&chunk);
        cx.release(chunk);
    }

    pub(super) fn start_read(
        &mut self,
        cx: &mut Context,
        chunk: ChunkPos,
        duty: Duty,
        bounds: Bounds,
        purpose: Purpose,
    ) {
        let (task, capture) = (
            cx.new_task(),
            !matches!(purpose, Purpose::Compare(_) | Purpose::Examine(_) | Purpose::Raze(..)),
        );
        cx.act(Action::ReadBlocks { task, world: chunk.world, bounds, capture });
        self.set_step(chunk, Step::Task(task, duty, purpose));
    }

    pub(super) fn write(
        &mut self,
        cx: &mut Context,
        (chunk, duty): (ChunkPos, Duty),
        mut blocks: Blocks,
        (owner, revision): (String, u32),
    ) {
        let (task, stamp) = (cx.new_task(), Stamp { owner, revision });
        self.set_step(chunk, Step::Task(task, duty, Purpose::Write(stamp.clone())));
        blocks.palette.iter_mut().for_each(|state| cx.server.rename_block(state));
        cx.act(Action::WriteBlocks { task, world: chunk.world, blocks, stamp });
    }

    pub(super) fn set_step(&mut self, chunk: ChunkPos, step: Step) {
        if let Some(lane) = self.lanes.get_mut(&chunk) {
            lane.step = step;
        }
    }

    pub(super) fn answered(&mut self, task: TaskId) -> Option<(ChunkPos, Duty, Purpose)> {
        let waits = |lane: &Lane| matches!(lane.step, Step::Task(it, ..) if it == task);
        let (chunk, lane) = self.lanes.iter_mut().find(|(_, lane)| waits(lane))?;
        match mem::take(&mut lane.step) {
            Step::Task(_, duty, purpose) => Some((*chunk, duty, purpose)),
            Step::Hold | Step::Fetch(_) | Step::FetchUnder(_) => None,
        }
    }
}
