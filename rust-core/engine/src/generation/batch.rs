//! Attempts that an admin asked for: `/qr gentest` and `/qr scatter`.

use std::ops::RangeInclusive;
use std::sync::Arc;

use quarry_content::Template;
use quarry_protocol::{Bounds, ChunkPos, Place, WorldId};

use super::attempt::{Attempt, Origin};
use super::{Counts, Director, sources};
use crate::context::{Audience, Context};
use crate::random::Seed;
use crate::text::Key;

#[derive(Debug)]
pub(crate) struct Batch {
    pub audience: Audience,
    pub centre: Place,
    pub radius: RangeInclusive<u32>,
    pub template: Option<Arc<Template>>,
    pub wanted: u64,
    pub spots_left: u32,
    pub counts: Counts,
    pub hands: Hands,
}

/// The chunks of the batch's one attempt. They stay loaded until it has been vetted.
#[derive(Debug, Default)]
pub(crate) struct Hands {
    held: Vec<ChunkPos>,
    loading: Option<ChunkPos>,
}

impl Director {
    /// False if this admin has one running already.
    pub fn add_batch(&mut self, batch: Batch) -> bool {
        let is_new = self.batches.iter().all(|other| other.audience != batch.audience);
        self.batches.extend(is_new.then_some(batch));
        is_new
    }

    pub(super) fn feed_batch(&mut self, cx: &mut Context) {
        if self.batches.is_empty()
            || self.waiting.iter().chain(self.running.values()).any(Attempt::is_for_batch)
        {
            return;
        }
        self.release_chunks(cx);
        let Some(batch) = self.batches.front_mut().filter(|it| it.hands.loading.is_none()) else {
            return;
        };
        if batch.spots_left > 0 && batch.counts.grown < batch.wanted {
            batch.spots_left -= 1;
            let seed = Seed::new(cx.identity.seed, "batch").with_number(cx.now.0);
            let mut rng = seed.with_number(batch.spots_left).generator();
            let place = sources::spot(batch.centre, &batch.radius, &mut rng);
            let attempt = Attempt::new(cx, place, Origin::Batch, batch.template.clone(), rng);
            return self.waiting.push_front(attempt);
        }
        let (audience, counts) = (batch.audience, &batch.counts);
        cx.tell(
            audience,
            Key::GenerationBatchDone,
            &[("grown", &counts.grown), ("refused", &counts.refused())],
        );
        counts.lines(cx).into_iter().for_each(|line| cx.say(audience, line));
        self.batches.pop_front();
    }

    /// Takes hold of the area's chunks one by one. True once it has them all.
    pub(super) fn hold_for_batch(&mut self, cx: &mut Context, place: Place, area: Bounds) -> bool {
        let Some(hands) = self.batches.front_mut().map(|batch| &mut batch.hands) else {
            return false;
        };
        let Some(chunk) = area.chunks(place.world).find(|chunk| !hands.held.contains(chunk)) else {
            return true;
        };
        if hands.loading.is_none() && cx.try_hold(chunk) {
            hands.loading = Some(chunk);
        }
        false
    }

    /// False if the hold was not ours.
    pub fn hold_answered(&mut self, cx: &mut Context, chunk: ChunkPos, held: bool) -> bool {
        let hands = self.batches.front_mut().map(|batch| &mut batch.hands);
        let Some(hands) = hands.filter(|hands| hands.loading == Some(chunk)) else { return false };
        hands.loading = None;
        if held {
            hands.held.push(chunk);
        } else {
            cx.holds.remove(&chunk);
        }
        true
    }

    pub fn world_unloaded(&mut self, world: WorldId) {
        for batch in self.batches.iter_mut().filter(|batch| batch.centre.world == world) {
            (batch.hands, batch.spots_left) = (Hands::default(), 0);
        }
    }

    pub(super) fn release_chunks(&mut self, cx: &mut Context) {
        for chunk in
            self.batches.front_mut().into_iter().flat_map(|batch| batch.hands.held.drain(..))
        {
            cx.release(chunk);
        }
    }
}
