//! The steps of the work in one held chunk.

use std::mem;

use quarry_protocol::{Action, AnchorId, Blocks, Bounds, ChunkPos, Occupant, Stamp, TaskId};

use super::stamp::{self, BUILT, RESTORED, Standing};
use super::{Builder, Cause, restore};
use crate::anchor::Anchors;
use crate::build::LandFact;
use crate::context::Context;
use crate::terrain::Refusal;
use crate::{Anchor, Fetched, Land, Work};

#[derive(Debug, Default)]
pub(super) struct Lane {
    revisions: Vec<(AnchorId, u32)>,
    step: Step,
}

/// The answer that a lane waits for.
#[derive(Debug, Default)]
enum Step {
    #[default]
    Hold,
    Fetch(AnchorId),
    Host(TaskId, AnchorId, Purpose),
}

#[derive(Debug)]
enum Purpose {
    Survey,
    /// Reads what is there now, to see what a restore may change.
    Compare(Box<Fetched>),
    /// Asks about claims once more, since the write is later than planned.
    Vet,
    Write(u32),
}

impl Builder {
    pub fn held(
        &mut self,
        cx: &mut Context,
        anchors: &mut Anchors,
        chunk: ChunkPos,
        stamps: &[Stamp],
    ) {
        match self.lanes.get_mut(&chunk) {
            Some(lane @ Lane { step: Step::Hold, .. }) => {
                lane.revisions = stamp::revisions(cx.identity, anchors, stamps);
                self.advance(cx, anchors, chunk);
            }
            Some(_) => {}
            None => cx.release(chunk),
        }
    }

    pub fn not_held(&mut self, cx: &mut Context, chunk: ChunkPos) {
        if matches!(self.lanes.get(&chunk), Some(Lane { step: Step::Hold, .. })) {
            cx.holds.remove(&chunk);
            let in_job = self.wanted[&chunk].iter().find(|id| self.jobs.contains_key(id));
            if let Some(&id) = in_job {
                self.report_once(cx, id, chunk, "the chunk does not load. The job keeps trying.");
            }
            self.retry_later(cx, chunk);
        }
    }

    pub fn read(&mut self, cx: &mut Context, anchors: &mut Anchors, task: TaskId, blocks: &Blocks) {
        let Some((chunk, id, purpose)) = self.answered(task) else { return };
        if let Purpose::Compare(fetched) = purpose {
            return self.write(cx, chunk, &anchors[id], restore::plan(&fetched, blocks), RESTORED);
        }
        self.take_in(cx, anchors, (id, chunk), blocks);
        self.advance(cx, anchors, chunk);
    }

    pub fn fetched(
        &mut self,
        cx: &mut Context,
        anchors: &mut Anchors,
        (id, chunk): (AnchorId, ChunkPos),
        result: Result<Box<Fetched>, String>,
    ) {
        if !matches!(self.lanes.get(&chunk), Some(Lane { step: Step::Fetch(it), .. }) if *it == id)
        {
            return;
        }
        match (result, anchors[id].land) {
            (Ok(_), Land::Building) if self.vetting_is_stale(cx, &anchors[id]) => {
                let task = cx.vet(chunk.world, anchors[id].bounds, true);
                self.set_step(chunk, Step::Host(task, id, Purpose::Vet));
            }
            (Ok(fetched), Land::Building) => {
                self.write(cx, chunk, &anchors[id], fetched.part.after, BUILT)
            }
            (Ok(fetched), Land::Built)
                if anchors[id].round == 1
                    && anchors[id].is_locked(cx.content.config.protection) =>
            {
                self.write(cx, chunk, &anchors[id], fetched.part.after, BUILT)
            }
            // Players may have emptied these containers before a crash undid the chunk.
            (Ok(fetched), Land::Built) => {
                self.write(cx, chunk, &anchors[id], fetched.part.unstocked(), BUILT)
            }
            (Ok(fetched), Land::Restoring | Land::Restored) => {
                let bounds = fetched.part.after.bounds;
                self.start_read(cx, chunk, id, bounds, Purpose::Compare(fetched));
            }
            (_, Land::Surveying | Land::Abandoned) => self.advance(cx, anchors, chunk),
            (Err(cause), _) => {
                let what = format!(
                    "its snapshot cannot be read ({cause}), so the chunk is left as it is."
                );
                self.report_once(cx, id, chunk, &what);
                self.finish(cx, anchors, id, chunk);
                self.advance(cx, anchors, chunk);
            }
        }
    }

    /// A claim that came after the first write takes the ruin down again.
    pub(super) fn vetted_again(
        &mut self,
        cx: &mut Context,
        anchors: &mut Anchors,
        task: TaskId,
        refusal: Option<Refusal>,
    ) {
        let Some((chunk, id, _)) = self.answered(task) else { return };
        match refusal.filter(|_| anchors[id].stands()) {
            Some(refusal) => {
                self.remove(cx, anchors, id, Cause::Nature);
                cx.publish(LandFact::SpotLost { anchor: id, refusal });
            }
            None => self.note_vetted(cx, id),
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
        let Some((chunk, id, Purpose::Write(revision))) = self.answered(task) else { return };
        if let Some(lane) = self.lanes.get_mut(&chunk) {
            lane.revisions.retain(|(other, _)| *other != id);
            lane.revisions.push((id, revision));
        }
        self.touched.insert(id, cx.now);
        if !problems.is_empty() {
            let some = problems[..problems.len().min(5)].join("; ");
            self.report_once(cx, id, chunk, &format!("the server could not make {some}"));
        }
        cx.publish(LandFact::BlocksChanged {
            world: chunk.world,
            occupants: occupants.to_vec(),
            restored: revision == RESTORED,
        });
        self.advance(cx, anchors, chunk);
    }

    pub fn failed(&mut self, cx: &mut Context, task: TaskId, reason: &str) {
        if let Some((chunk, id, _)) = self.answered(task) {
            let what = format!("block work failed ({reason}). The job keeps trying.");
            self.report_once(cx, id, chunk, &what);
            cx.release(chunk);
            self.retry_later(cx, chunk);
        }
    }

    /// Starts the next step in a held chunk, or lets the chunk go.
    fn advance(&mut self, cx: &mut Context, anchors: &mut Anchors, chunk: ChunkPos) {
        while let Some(&id) = self.wanted[&chunk].first() {
            let anchor = &anchors[id];
            let surveying = anchor.land == Land::Surveying;
            let found = stamp::revision_of(&self.lanes[&chunk].revisions, id);
            match stamp::standing(anchor, chunk, found) {
                Standing::Current if surveying => {
                    let bounds = anchor.bounds.intersection(chunk.column());
                    let bounds = bounds.expect("an anchor wants only the chunks of its box");
                    return self.start_read(cx, chunk, id, bounds, Purpose::Survey);
                }
                Standing::Current => {}
                Standing::Behind => {
                    cx.request(Work::FetchPart { anchor: id, chunk });
                    return self.set_step(chunk, Step::Fetch(id));
                }
                Standing::Strange(what) => {
                    self.report_once(cx, id, chunk, what);
                    if surveying {
                        self.abandon(cx, anchors, id);
                    }
                }
            }
            self.finish(cx, anchors, id, chunk);
        }
        self.wanted.remove(&chunk);
        self.lanes.remove(&chunk);
        cx.release(chunk);
    }

    fn start_read(
        &mut self,
        cx: &mut Context,
        chunk: ChunkPos,
        id: AnchorId,
        bounds: Bounds,
        purpose: Purpose,
    ) {
        let (task, capture) = (cx.new_task(), matches!(purpose, Purpose::Survey));
        cx.act(Action::ReadBlocks { task, world: chunk.world, bounds, capture });
        self.set_step(chunk, Step::Host(task, id, purpose));
    }

    fn write(
        &mut self,
        cx: &mut Context,
        chunk: ChunkPos,
        anchor: &Anchor,
        mut blocks: Blocks,
        revision: u32,
    ) {
        let (task, stamp) = (cx.new_task(), stamp::stamp(cx.identity, anchor, revision));
        self.set_step(chunk, Step::Host(task, anchor.id, Purpose::Write(revision)));
        blocks.palette.iter_mut().for_each(|state| cx.server.rename_block(state));
        cx.act(Action::WriteBlocks { task, world: chunk.world, blocks, stamp });
    }

    fn set_step(&mut self, chunk: ChunkPos, step: Step) {
        if let Some(lane) = self.lanes.get_mut(&chunk) {
            lane.step = step;
        }
    }

    fn answered(&mut self, task: TaskId) -> Option<(ChunkPos, AnchorId, Purpose)> {
        let waits = |lane: &Lane| matches!(lane.step, Step::Host(it, ..) if it == task);
        let (chunk, lane) = self.lanes.iter_mut().find(|(_, lane)| waits(lane))?;
        match mem::take(&mut lane.step) {
            Step::Host(_, id, purpose) => Some((*chunk, id, purpose)),
            Step::Hold | Step::Fetch(_) => None,
        }
    }
}
