//! The loaded chunks, as bits in tiles of 8 by 8.
//!
//! They lie together and load in rows, so the tiles of hundreds of players stay in the processor's
//! cache, where a map of chunks would not.

use quarry_protocol::{ChunkPos, WorldId};
use rustc_hash::FxHashMap;

#[derive(Debug, Default)]
pub(super) struct Chunks {
    /// By their lowest chunk.
    tiles: FxHashMap<ChunkPos, Tile>,
}

#[derive(Debug)]
struct Tile {
    loaded: u64,
    /// The ticks that players had spent near each chunk when it loaded.
    inhabited_ticks: Box<[u64; 64]>,
}

impl Chunks {
    pub fn load(&mut self, chunk: ChunkPos, inhabited_ticks: u64) {
        let (corner, nth) = locate(chunk);
        let empty = || Tile { loaded: 0, inhabited_ticks: Box::new([0; 64]) };
        let tile = self.tiles.entry(corner).or_insert_with(empty);
        tile.loaded |= 1 << nth;
        tile.inhabited_ticks[nth] = inhabited_ticks;
    }

    pub fn unload(&mut self, chunk: ChunkPos) {
        let (corner, nth) = locate(chunk);
        let Some(tile) = self.tiles.get_mut(&corner) else { return };
        tile.loaded &= !(1 << nth);
        if tile.loaded == 0 {
            self.tiles.remove(&corner);
        }
    }

    pub fn unload_world(&mut self, world: WorldId) {
        self.tiles.retain(|corner, _| corner.world != world);
    }

    pub fn is_loaded(&self, chunk: ChunkPos) -> bool {
        self.find(chunk).is_some()
    }

    pub fn inhabited_ticks(&self, chunk: ChunkPos) -> Option<u64> {
        self.find(chunk).map(|(tile, nth)| tile.inhabited_ticks[nth])
    }

    /// For commands, never for a tick.
    pub fn count(&self) -> usize {
        self.tiles.values().map(|tile| tile.loaded.count_ones() as usize).sum()
    }

    fn find(&self, chunk: ChunkPos) -> Option<(&Tile, usize)> {
        let (corner, nth) = locate(chunk);
        self.tiles.get(&corner).filter(|tile| tile.loaded >> nth & 1 == 1).map(|tile| (tile, nth))
    }
}

const fn locate(ChunkPos { world, x, z }: ChunkPos) -> (ChunkPos, usize) {
    (ChunkPos { world, x: x & !7, z: z & !7 }, ((x & 7) << 3 | z & 7) as usize)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use quarry_protocol::Uuid;
    use rand::RngExt;
    use rand_pcg::Pcg64;

    use super::*;

    #[test]
    fn it_holds_what_a_map_of_chunks_holds() {
        let (mut rng, mut chunks, mut map) = (Pcg64::new(1, 1), Chunks::default(), BTreeMap::new());
        for step in 0..20_000 {
            let world = WorldId(Uuid::from_u128(rng.random_range(0..2)));
            let [x, z] = [(); 2].map(|()| rng.random_range(-10..10));
            let chunk = ChunkPos { world, x, z };
            assert_eq!(chunks.inhabited_ticks(chunk), map.get(&chunk).copied());
            if step % 5_000 == 4_000 {
                chunks.unload_world(world);
                map.retain(|it: &ChunkPos, _| it.world != world);
            } else if rng.random_ratio(1, 3) {
                chunks.load(chunk, step);
                map.insert(chunk, step);
            } else {
                chunks.unload(chunk);
                map.remove(&chunk);
            }
            assert_eq!(chunks.count(), map.len());
        }
        map.into_keys().for_each(|chunk| chunks.unload(chunk));
        assert!(chunks.tiles.is_empty());
    }
}
