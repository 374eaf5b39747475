//! The plugin's tickets on chunks.

use quarry_protocol::{ChunkPos, Event, WorldId};

use super::Shim;
use super::block_work::Work;
use crate::{Platform, Server};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hold {
    /// A blocking load that waits its turn among the block work.
    Queued,
    /// Paper is loading the chunk.
    Awaited,
    Granted,
}

impl Server {
    /// The chunks that the plugin keeps loaded, or that Paper is loading for it.
    pub fn held_chunks(&self) -> Vec<ChunkPos> {
        let holds = self.shim.holds.iter().filter(|(_, hold)| **hold != Hold::Queued);
        holds.map(|(chunk, _)| *chunk).collect()
    }

    pub(crate) fn grant_awaited_hold(&mut self, chunk: ChunkPos) {
        if self.shim.holds.get(&chunk) == Some(&Hold::Awaited) {
            self.grant_hold(chunk);
        }
    }

    pub(super) fn hold_chunk(&mut self, chunk: ChunkPos, blocking: bool) {
        if self.loaded_world(chunk.world).is_none() {
            self.shim.send(Event::ChunkNotHeld { chunk });
        } else if blocking {
            self.shim.holds.insert(chunk, Hold::Queued);
            self.shim.queue.push_back(Work::Load(chunk));
        } else if self.is_loaded(chunk) {
            self.grant_hold(chunk);
        } else if self.options.platform == Platform::Paper {
            self.shim.holds.insert(chunk, Hold::Awaited);
            self.tickets_changed = true;
        } else {
            self.shim.send(Event::ChunkNotHeld { chunk });
        }
    }

    pub(super) fn grant_hold(&mut self, chunk: ChunkPos) {
        self.shim.holds.insert(chunk, Hold::Granted);
        self.shim.send(Event::ChunkHeld { chunk, stamps: self.stamps(chunk) });
    }

    pub(super) fn release_chunk(&mut self, chunk: ChunkPos) {
        self.shim.drop_hold(chunk);
        self.tickets_changed = true;
    }
}

impl Shim {
    pub(super) fn drop_holds(&mut self, world: WorldId) {
        let chunks: Vec<_> = self.holds.keys().filter(|it| it.world == world).copied().collect();
        chunks.into_iter().for_each(|chunk| self.drop_hold(chunk));
    }

    /// A hold that was not granted yet still gets its answer.
    fn drop_hold(&mut self, chunk: ChunkPos) {
        if self.holds.remove(&chunk).is_some_and(|hold| hold != Hold::Granted) {
            self.queue.retain(|work| !matches!(work, Work::Load(queued) if *queued == chunk));
            self.send(Event::ChunkNotHeld { chunk });
        }
    }
}
