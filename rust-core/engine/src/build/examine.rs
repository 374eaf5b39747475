//! Looks once at each chunk of a migrated ruin, for a home that players made before the move.

use quarry_protocol::{AnchorId, Blocks, ChunkPos, Place};

use super::part::palette_index;
use super::{Builder, Cause, Duty, HomeFound, Part, is_same_block};
use crate::anchor::{Anchors, Heritage};
use crate::context::Context;
use crate::text::block_name;
use crate::{Anchor, Land, adoption};

impl Builder {
    /// Whether it must wait for that. If so, its chunks are loaded for it.
    pub fn examines_first(&mut self, anchor: &Anchor, cause: Cause) -> bool {
        let is_due = anchor.land == Land::Built && anchor.has(Heritage::Unexamined);
        let is_ordered = |its| its == cause || cause == Cause::Nature;
        if is_due && !self.jobs.get(&anchor.id).is_some_and(|job| is_ordered(job.cause)) {
            self.start(anchor, None, cause);
        }
        is_due
    }

    pub fn examine_if_loaded(&mut self, cx: &Context, anchor: &Anchor, chunk: ChunkPos) {
        if anchor.land == Land::Built
            && anchor.is_unexamined_in(chunk)
            && cx.server.is_loaded(chunk)
        {
            self.want(chunk, Duty::Anchor(anchor.id));
        }
    }
}

pub(super) fn find_homes(cx: &mut Context, chunk: ChunkPos, part: &Part, now: &Blocks) {
    let is_homely = |state: &String| adoption::is_sign_of_a_home(block_name(state));
    let homely: Vec<_> = now.palette.iter().map(is_homely).collect();
    for cell in 0..now.cells.len() {
        let Some(index) = palette_index(now, cell).filter(|index| homely[*index]) else { continue };
        let block = block_name(&now.palette[index]);
        if !part.after.state(cell).is_some_and(|own| is_same_block(block, own)) {
            let place = Place { world: chunk.world, pos: now.bounds.pos_at(cell) };
            cx.publish(HomeFound { place, block: block.to_owned() });
        }
    }
}

pub(super) fn conclude(anchors: &mut Anchors, id: AnchorId, chunk: ChunkPos) {
    let index = anchors[id].chunk_index(chunk).filter(|_| anchors[id].is_unexamined_in(chunk));
    if let Some(mark) = index.and_then(|index| anchors.edit(id).confirmed.get_mut(index)) {
        *mark = Heritage::Examined as u8;
    }
}
