//! The land: who has a say over it, who passes through it, and for how long.

use std::mem;

use quarry_protocol::{BlockPos, Bounds, ChunkPos, Place, WorldId, WorldStructure};

use crate::{Block, Server, names};

/// The name under which the simulated claims are reported.
pub const CLAIM_PLUGIN: &str = "Claims";
/// A chunk is inhabited while a player is less than this many chunks from it: 128 blocks.
const INHABITED_CHUNKS: i32 = 8;
/// Five blocks a second.
const TICKS_PER_BLOCK: u32 = 4;
/// A fast pre-generator: 400 chunks a second.
const PREGENERATED_PER_TICK: usize = 20;

impl Server {
    /// Another plugin claims every height between two corners, each an x and a z.
    pub fn claim(&mut self, world: WorldId, (x1, z1): (i32, i32), (x2, z2): (i32, i32)) {
        let min = BlockPos::new(x1.min(x2), i32::MIN, z1.min(z2));
        let max = BlockPos::new(x1.max(x2), i32::MAX, z1.max(z2));
        self.world_mut(world).claims.push(Bounds { min, max });
    }

    pub fn drop_claims(&mut self, world: WorldId) {
        self.world_mut(world).claims.clear();
    }

    /// The border lies this many blocks from 0 0, on each side.
    pub fn set_border(&mut self, world: WorldId, radius: i32) {
        self.world_mut(world).border = radius;
    }

    /// Has the world generate a village's house of 7 by 5 by 7, with its floor at `corner`.
    pub fn add_house(&mut self, corner: Place) {
        self.world_mut(corner.world).terrain.add_house(corner.pos);
    }

    /// Has the world generate a structure whose pieces are closed rooms of stone bricks.
    pub fn add_structure(&mut self, world: WorldId, key: &str, pieces: &[Bounds]) {
        let structure = WorldStructure { key: names::key(key), pieces: pieces.to_vec() };
        self.world_mut(world).terrain.add_structure(structure);
    }

    /// The boxes of the game's own structures that reach into a chunk.
    pub fn structures(&self, chunk: ChunkPos) -> Vec<Bounds> {
        let structures = self.world(chunk.world).terrain.structures(chunk.column());
        let pieces = structures.into_iter().flat_map(|structure| structure.pieces);
        pieces.filter(|piece| piece.intersection(chunk.column()).is_some()).collect()
    }

    /// The block as the world generated it.
    pub fn generated(&self, place: Place) -> Block {
        self.world(place.world).terrain.block(place.pos)
    }

    /// With no namespace.
    pub fn biome(&self, place: Place) -> &'static str {
        self.world(place.world).terrain.biome(place.pos)
    }

    /// On the ground, the water or a tree; in the Nether, on a cavern's floor. `None` over the
    /// void and in solid rock.
    pub fn surface(&self, world: WorldId, x: i32, z: i32) -> Option<Place> {
        self.world(world).surface(x, z).map(|y| Place { world, pos: BlockPos::new(x, y, z) })
    }

    /// Walks east over the surface. Where there is none, the player keeps their height.
    pub fn explore(&mut self, name: &str, blocks: u32) {
        for _ in 0..blocks {
            let Place { world, pos } = self.player(name).state.place;
            let ahead = Place { world, pos: pos.offset(1, 0, 0) };
            self.move_player(name, self.surface(world, ahead.pos.x, pos.z).unwrap_or(ahead));
            self.run_ticks(TICKS_PER_BLOCK);
        }
    }

    /// Loads each chunk for one tick, as a pre-generator does, and calls `each_tick` after each.
    pub fn pregenerate(&mut self, chunks: &[ChunkPos], mut each_tick: impl FnMut(&mut Self)) {
        for batch in chunks.chunks(PREGENERATED_PER_TICK) {
            self.pinned = batch.to_vec();
            batch.iter().for_each(|chunk| self.load_chunk(*chunk));
            self.tick();
            self.pinned.clear();
            self.tickets_changed = true;
            each_tick(self);
        }
    }

    /// Counts a tick for where each player stands. The chunks around get it when it matters.
    pub(super) fn dwell(&mut self) {
        for player in self.players.iter().filter(|it| it.online && !it.state.spectator) {
            *self.dwelt.entry(player.state.place.chunk()).or_default() += 1;
        }
    }

    /// Before any chunk loads, is written or is reported.
    pub(crate) fn credit_inhabited_time(&mut self) {
        for (centre, ticks) in mem::take(&mut self.dwelt) {
            let memory = &mut self.world_mut(centre.world).memory;
            let reach = -INHABITED_CHUNKS..=INHABITED_CHUNKS;
            for (x, z) in reach.clone().flat_map(|x| reach.clone().map(move |z| (x, z))) {
                let at = ChunkPos { x: centre.x + x, z: centre.z + z, ..centre };
                if x * x + z * z < INHABITED_CHUNKS * INHABITED_CHUNKS {
                    memory.entry(at).and_modify(|chunk| chunk.inhabited_ticks += ticks);
                }
            }
        }
    }
}
