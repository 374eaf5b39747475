//! The steps of a lane that surveys, builds, mends or restores an anchor's part of a chunk.

use quarry_protocol::{AnchorId, ChunkPos};

use super::lane::{Purpose, Step};
use super::stamp::{self, BUILT, Standing};
use super::{Builder, Cause, Duty, Plot, examine, part};
use crate::anchor::Anchors;
use crate::build::LandFact;
use crate::context::Context;
use crate::terrain::Refusal;
use crate::{Fetched, Land, Work};

impl Builder {
    /// False if there is nothing to wait for.
    pub(super) fn advance_anchor(
        &mut self,
        cx: &mut Context,
        anchors: &mut Anchors,
        (id, chunk): (AnchorId, ChunkPos),
    ) -> bool {
        let anchor = &anchors[id];
        let surveying = anchor.land == Land::Surveying;
        let found = stamp::shown(cx.identity, anchor, &self.lanes[&chunk].stamps);
        match stamp::standing(anchor, chunk, found) {
            Standing::Current if surveying => {
                let bounds = anchor.bounds.intersection(chunk.column());
                let bounds = bounds.expect("an anchor wants only the chunks of its box");
                self.start_read(cx, chunk, Duty::Anchor(id), bounds, Purpose::Survey);
                return true;
            }
            Standing::Current if anchor.land != Land::Built || !anchor.is_unexamined_in(chunk) => {}
            Standing::Current | Standing::Behind => {
                cx.request(Work::FetchPart { anchor: id, chunk });
                self.set_step(chunk, Step::Fetch(id));
                return true;
            }
            Standing::Strange(what) => {
                self.report_once(cx, Plot::Anchor(id), chunk, what);
                examine::conclude(anchors, id, chunk);
                if surveying {
                    self.abandon(cx, anchors, id);
                }
            }
        }
        self.finish(cx, anchors, id, chunk);
        false
    }

    pub(super) fn part_fetched(
        &mut self,
        cx: &mut Context,
        anchors: &mut Anchors,
        (id, chunk): (AnchorId, ChunkPos),
        result: Result<Box<Fetched>, String>,
    ) {
        let (anchor, duty) = (&anchors[id], Duty::Anchor(id));
        let built = (stamp::of_anchor(cx.identity, anchor), BUILT);
        let was_always_locked =
            anchor.round == 1 && !anchor.realm && anchor.is_locked(cx.content.config.protection);
        match (result, anchor.land) {
            (Ok(fetched), Land::Built) if anchor.is_inherited() => {
                let bounds = fetched.part.after.bounds;
                self.start_read(cx, chunk, duty, bounds, Purpose::Examine(fetched));
            }
            (Ok(_), Land::Building) if self.vetting_is_stale(cx, anchor) => {
                let task = cx.vet(chunk.world, anchor.bounds, true);
                self.set_step(chunk, Step::Task(task, duty, Purpose::Vet));
            }
            (Ok(fetched), land)
                if land == Land::Building || (land == Land::Built && was_always_locked) =>
            {
                self.write(cx, (chunk, duty), fetched.part.after, built);
            }
            // Players may have emptied these containers before a crash undid the chunk.
            (Ok(fetched), Land::Building | Land::Built) => {
                self.write(cx, (chunk, duty), part::unstocked(fetched.part.after), built);
            }
            (Ok(fetched), Land::Restoring | Land::Restored) => {
                let bounds = fetched.part.after.bounds;
                self.start_read(cx, chunk, duty, bounds, Purpose::Compare(fetched));
            }
            (_, Land::Surveying | Land::Abandoned) => self.advance(cx, anchors, chunk),
            (Err(cause), _) => {
                let what = format!(
                    "its snapshot cannot be read ({cause}), so the chunk is left as it is."
                );
                self.report_once(cx, Plot::Anchor(id), chunk, &what);
                examine::conclude(anchors, id, chunk);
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
        id: AnchorId,
        refusal: Option<Refusal>,
    ) {
        match refusal.filter(|_| anchors[id].stands()) {
            Some(refusal) => {
                self.remove(cx, anchors, id, Cause::Nature);
                cx.publish(LandFact::SpotLost { anchor: id, refusal });
            }
            None => self.note_vetted(cx, id),
        }
    }
}
