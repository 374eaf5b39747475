//! Who has a say over land: other plugins' claims, the border, and the time that players spend there.

use std::mem;

use quarry_protocol::{BlockPos, Bounds, ChunkPos, WorldId};

use crate::Server;

/// The name under which the simulated claims are reported.
pub const CLAIM_PLUGIN: &str = "Claims";
/// A chunk is inhabited while a player is less than this many chunks from it: 128 blocks.
const INHABITED_CHUNKS: i32 = 8;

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
