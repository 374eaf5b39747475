//! Companion blocks: builds by players, each of which keeps one creature.
//!
//! An event only brings a block's next look forward. Everything is decided from what a look finds,
//! so a change that comes with no event ends the same way, one interval later at most.

mod claims;
mod company;
mod life;
mod look;
mod record;
mod route;
mod scan;
mod schedule;

use std::collections::{BTreeMap, BTreeSet};

use quarry_protocol::{ChunkPos, Place, PlayerId};
use rustc_hash::FxHashMap;

use self::record::{Block, State};
use crate::context::Context;
use crate::creature::Residents;
use crate::drain::drained;
use crate::record::{Damage, Records};

#[derive(Debug, Default)]
pub(crate) struct Companions {
    blocks: BTreeMap<u64, Block>,
    changed: BTreeSet<u64>,
    by_chunk: FxHashMap<ChunkPos, BTreeSet<u64>>,
    by_keeper: FxHashMap<PlayerId, BTreeSet<u64>>,
    /// Each required block that is in use, and the block that uses it.
    claims: FxHashMap<Place, u64>,
    schedule: schedule::Schedule,
    scans: scan::Scans,
    /// The last required block that each player has placed where no spawner block is known.
    leads: BTreeMap<PlayerId, (Place, u32)>,
    /// Of those in loaded chunks.
    notes: FxHashMap<u64, Notes>,
}

/// What is not worth storing.
#[derive(Debug, Default)]
struct Notes {
    /// Its chunk came from disk after it was broken, so a crash can no longer bring it back.
    is_settled: bool,
    failures: u32,
    has_complained: bool,
}

/// What a companion block acts on.
#[derive(Debug)]
struct Home<'a> {
    cx: &'a mut Context,
    residents: &'a mut Residents,
}

impl Home<'_> {
    /// Its delay runs, or may yet start because its companion lingers.
    fn is_owed_a_delay(&self, block: &Block) -> bool {
        block.wait(self.cx.now).is_some() || self.residents.lingering(block.owner()) > 0
    }
}

impl Companions {
    pub fn count(&self) -> usize {
        self.blocks.len()
    }

    fn load(records: &mut Records) -> Result<Self, Damage> {
        let mut companions = Self::default();
        records.take::<Block>()?.into_iter().for_each(|block| companions.index(block));
        Ok(companions)
    }

    fn flush(&mut self, cx: &mut Context) {
        for id in drained(&mut self.changed) {
            match self.blocks.get(&id) {
                Some(block) => cx.put(block),
                None => cx.forget::<Block>(id.to_string()),
            }
        }
    }

    /// The one way to change a block, which keeps the indexes true.
    fn edit(&mut self, id: u64, change: impl FnOnce(&mut Block)) {
        let Some(before) = self.unindex(id) else { return };
        let mut block = before.clone();
        change(&mut block);
        if block != before {
            self.changed.insert(id);
        }
        self.index(block);
    }

    fn index(&mut self, block: Block) {
        self.by_chunk.entry(block.place.chunk()).or_default().insert(block.id);
        self.by_keeper.entry(block.keeper).or_default().insert(block.id);
        self.claims.extend(block.claims().map(|place| (place, block.id)));
        self.blocks.insert(block.id, block);
    }

    fn unindex(&mut self, id: u64) -> Option<Block> {
        let block = self.blocks.remove(&id)?;
        self.by_chunk.entry(block.place.chunk()).and_modify(|ids| _ = ids.remove(&id));
        self.by_keeper.entry(block.keeper).and_modify(|ids| _ = ids.remove(&id));
        block.claims().for_each(|place| _ = self.claims.remove(&place));
        Some(block)
    }

    fn in_chunk(&self, chunk: ChunkPos) -> impl Iterator<Item = &Block> {
        self.by_chunk.get(&chunk).into_iter().flatten().map(|id| &self.blocks[id])
    }

    fn kept_by(&self, player: PlayerId) -> impl Iterator<Item = &Block> {
        self.by_keeper.get(&player).into_iter().flatten().map(|id| &self.blocks[id])
    }

    fn at(&self, place: Place) -> Option<&Block> {
        self.in_chunk(place.chunk()).find(|block| block.place == place)
    }
}
