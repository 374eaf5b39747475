//! When each block in a loaded chunk is next looked at.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

#[derive(Debug, Default)]
pub(super) struct Schedule {
    queue: BTreeSet<(u64, u64)>,
    ticks: FxHashMap<u64, u64>,
}

impl Schedule {
    /// An earlier look that is already planned stands.
    pub fn no_later_than(&mut self, id: u64, tick: u64) {
        if self.ticks.get(&id).is_none_or(|planned| tick < *planned) {
            self.cancel(id);
            self.ticks.insert(id, tick);
            self.queue.insert((tick, id));
        }
    }

    pub fn cancel(&mut self, id: u64) {
        if let Some(tick) = self.ticks.remove(&id) {
            self.queue.remove(&(tick, id));
        }
    }

    pub fn take_due(&mut self, now: u64) -> Option<u64> {
        let (_, id) = *self.queue.first().filter(|(tick, _)| *tick <= now)?;
        self.cancel(id);
        Some(id)
    }
}
