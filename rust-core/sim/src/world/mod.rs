//! One world: its chunks in memory, and their last writes on disk.

mod block;
mod block_entity;
mod chunk;
mod glow;
mod mob;
mod terrain;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use quarry_protocol::{BlockPos, Bounds, ChunkPos, Event, Fill, Sky, WorldId};

pub use block::Block;
pub(crate) use block_entity::BlockEntityData;
pub(crate) use chunk::Chunk;
pub use mob::Mob;
pub(crate) use mob::is_hostile;
pub use terrain::Landscape;
pub(crate) use terrain::Terrain;

const NETHER_CAVERN_TOP: i32 = 120;
const SPAWN: BlockPos = BlockPos::new(0, 64, 0);

#[derive(Clone, Debug)]
pub(crate) struct World {
    pub id: WorldId,
    pub name: String,
    pub heights: RangeInclusive<i32>,
    /// False for a world that is on disk and that the server has not loaded.
    pub loaded: bool,
    pub peaceful: bool,
    pub sky: Sky,
    /// As it was last written.
    pub saved_sky: Sky,
    /// In blocks from 0 0.
    pub border: i32,
    pub claims: Vec<Bounds>,
    pub memory: BTreeMap<ChunkPos, Chunk>,
    pub disk: BTreeMap<ChunkPos, SavedChunk>,
    pub terrain: Terrain,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct SavedChunk {
    pub chunk: Chunk,
    pub mobs: Vec<Mob>,
}

impl World {
    pub fn new(id: WorldId, name: &str, heights: RangeInclusive<i32>, terrain: Terrain) -> Self {
        let sky = Sky { spawn: SPAWN, ..Sky::default() };
        Self {
            id,
            sky,
            saved_sky: sky,
            name: name.into(),
            terrain,
            heights,
            loaded: false,
            peaceful: false,
            border: 29_999_984,
            claims: Vec::new(),
            memory: BTreeMap::new(),
            disk: BTreeMap::new(),
        }
    }

    pub fn loaded_event(&self) -> Event {
        let (min_y, max_y) = self.heights.clone().into_inner();
        Event::WorldLoaded {
            world: self.id,
            name: self.name.clone(),
            environment: self.terrain.landscape.environment(),
            min_y,
            max_y,
        }
    }

    /// Reads from disk where the chunk is not loaded.
    pub fn block(&self, pos: BlockPos) -> Block {
        let changed = self.chunk(pos.chunk(self.id)).and_then(|chunk| chunk.block(pos));
        changed.cloned().unwrap_or_else(|| self.terrain.block(pos))
    }

    /// Looks at many blocks of one chunk, which is found only once.
    pub fn scan(
        &self,
        at: ChunkPos,
        positions: impl Iterator<Item = BlockPos>,
        mut look: impl FnMut(BlockPos, &Block),
    ) {
        let chunk = self.chunk(at);
        self.terrain.with_patch(at.column().min, |patch| {
            for pos in positions {
                look(pos, chunk.and_then(|it| it.block(pos)).unwrap_or_else(|| patch.block(pos)));
            }
        });
    }

    /// Above it there is only air, in the whole chunk.
    pub fn top(&self, pos: BlockPos) -> i32 {
        let written = self.chunk(pos.chunk(self.id)).and_then(Chunk::top);
        self.terrain.top(pos).max(written.unwrap_or(i32::MIN))
    }

    /// Where the feet of one who comes down on this column end up. In the Nether, under the roof.
    pub fn surface(&self, x: i32, z: i32) -> Option<i32> {
        let column = BlockPos::new(x, 0, z);
        let top = match self.terrain.landscape {
            Landscape::Nether => NETHER_CAVERN_TOP,
            _ => self.top(column) + 1,
        };
        let is_open =
            |y| matches!(self.block(BlockPos { y, ..column }).fill(), Fill::Open | Fill::Cover);
        (*self.heights.start() + 1..=top).rev().find(|y| is_open(*y) && !is_open(y - 1))
    }

    pub fn block_entity(&self, pos: BlockPos) -> Option<&BlockEntityData> {
        self.chunk(pos.chunk(self.id))?.block_entities.get(&pos)
    }

    pub fn chunk(&self, at: ChunkPos) -> Option<&Chunk> {
        self.memory.get(&at).or_else(|| self.disk.get(&at).map(|saved| &saved.chunk))
    }

    pub fn loaded_chunk(&mut self, at: ChunkPos) -> &mut Chunk {
        self.memory.get_mut(&at).expect("the server loads a chunk before it changes it")
    }

    /// Each block that is not as it was generated.
    pub fn changes(&self) -> impl Iterator<Item = (BlockPos, &Block)> {
        let unloaded = self.disk.iter().filter(|(at, _)| !self.memory.contains_key(at));
        let chunks = self.memory.iter().chain(unloaded.map(|(at, saved)| (at, &saved.chunk)));
        chunks
            .flat_map(|(at, chunk)| chunk.written(*at))
            .filter(|(pos, block)| !self.terrain.block(*pos).matches(block))
    }
}
