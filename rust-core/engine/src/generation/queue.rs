//! The attempts that wait and those that run, and what happens when one ends.

use quarry_protocol::TaskId;

use super::attempt::{Attempt, Next, Origin};
use super::{Answer, Director, Site, sources};
use crate::context::Context;
use crate::terrain::Refusal;
use crate::text::Key;

const MOST_WAITING: usize = 128;
/// Each has at most one read in the host's queue, so builds are never held up for long.
const MOST_RUNNING: usize = 2;
const LOOKED_AT_PER_TICK: usize = 8;
/// While the builder has more chunks than this before it, attempts wait.
const GREATEST_BACKLOG: usize = 64;

enum Readiness {
    Ready,
    NotYet,
    /// Nobody would see it, so it does not count as refused.
    Unwanted,
    Refused(Key),
}

impl Director {
    /// The oldest gives way: its player has most likely moved on.
    pub(super) fn enqueue(&mut self, attempt: Attempt) {
        if self.waiting.iter().any(|other| other.home == attempt.home && !other.is_for_batch()) {
            return;
        }
        if self.waiting.len() >= MOST_WAITING {
            let oldest = self
                .waiting
                .iter()
                .enumerate()
                .filter(|(_, it)| !it.is_for_batch())
                .min_by_key(|(_, it)| it.patience.from);
            if oldest.map(|(index, _)| index).and_then(|index| self.waiting.remove(index)).is_some()
            {
                self.tally.unassigned.refuse(Key::ReasonBusy.into());
            }
        }
        self.waiting.push_back(attempt);
    }

    pub(super) fn start_ready(&mut self, site: &mut Site<'_>) {
        for _ in 0..self.waiting.len().min(LOOKED_AT_PER_TICK) {
            let Some(attempt) = self.waiting.pop_front() else { return };
            match self.readiness(site, &attempt) {
                Readiness::Ready => self.advance(site, attempt, None),
                Readiness::NotYet => self.waiting.push_back(attempt),
                Readiness::Unwanted => {}
                Readiness::Refused(reason) => self.count(&attempt, reason.into()),
            }
        }
    }

    fn readiness(&mut self, site: &mut Site<'_>, attempt: &Attempt) -> Readiness {
        if site.builder.is_closed() {
            return Readiness::Refused(Key::UninstallReason);
        }
        let (cx, place, area) = (&mut *site.cx, attempt.place, attempt.area());
        let is_loaded = if attempt.is_for_batch() {
            cx.server.world(place.world).is_some() && self.hold_for_batch(cx, place, area)
        } else if !cx.content.config.generation.enabled || !sources::is_in_sight(cx, place) {
            // A player's own arrival is reported after that of the chunks around them.
            return if cx.tick <= attempt.since_tick + 20 {
                Readiness::NotYet
            } else {
                Readiness::Unwanted
            };
        } else if !cx.server.is_loaded(attempt.home) {
            return if attempt.origin == Origin::Live {
                Readiness::Refused(Key::ReasonNotLoaded)
            } else {
                Readiness::Unwanted
            };
        } else {
            cx.server.is_all_loaded(place.world, area)
        };
        let hindrance = match is_loaded {
            false => Key::ReasonNotLoaded,
            true if !attempt.is_for_batch() && attempt.is_watched(cx, area) => Key::ReasonPlayer,
            true if self.running.len() >= MOST_RUNNING
                || site.builder.backlog() > GREATEST_BACKLOG =>
            {
                Key::ReasonBusy
            }
            true => return Readiness::Ready,
        };
        if attempt.patience.is_over(cx.now) {
            Readiness::Refused(hindrance)
        } else {
            Readiness::NotYet
        }
    }

    pub fn answered(&mut self, site: &mut Site<'_>, task: TaskId, answer: Answer<'_>) {
        if let Some(attempt) = self.running.remove(&task) {
            self.advance(site, attempt, Some(answer));
        }
    }

    fn advance(&mut self, site: &mut Site<'_>, mut attempt: Attempt, answer: Option<Answer<'_>>) {
        match attempt.step(site, &mut self.tally, answer) {
            Ok(Next::Await(task)) => _ = self.running.insert(task, attempt),
            Ok(Next::Wait) => self.waiting.push_front(attempt),
            Ok(Next::Ordered) => self.ordered(site.cx, &attempt),
            Err(refusal) => {
                let again = refusal.is_local() && attempt.shift();
                self.count(&attempt, refusal);
                self.waiting.extend(again.then_some(attempt));
            }
        }
    }

    fn ordered(&mut self, cx: &mut Context, attempt: &Attempt) {
        if let Some(batch) = self.batches.front_mut().filter(|_| attempt.is_for_batch()) {
            batch.counts.grown += 1;
            self.release_chunks(cx);
        }
    }

    fn count(&mut self, attempt: &Attempt, refusal: Refusal) {
        if let Some(batch) = self.batches.front_mut().filter(|_| attempt.is_for_batch()) {
            batch.counts.refuse(refusal.clone());
        }
        match &attempt.template {
            Some(template) => self.tally.of(&template.id).refuse(refusal),
            None => self.tally.unassigned.refuse(refusal),
        }
    }
}
