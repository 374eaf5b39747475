//! One world: its chunks in memory, and their last writes on disk.

mod block;
mod block_entity;
mod chunk;
mod mob;
mod terrain;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use quarry_protocol::{BlockPos, Bounds, ChunkPos, Environment, Event, WorldId};

pub use block::Block;
pub(crate) use block_entity::BlockEntityData;
pub(crate) use chunk::Chunk;
pub use mob::Mob;
pub(crate) use mob::is_hostile;
use terrain::{Piece, Terrain};

#[derive(Clone, Debug)]
pub(crate) struct World {
    pub id: WorldId,
    pub name: String,
    pub heights: RangeInclusive<i32>,
    /// False for a world that is on disk and that the server has not loaded.
    pub loaded: bool,
    pub peaceful: bool,
    /// In blocks from 0 0.
    pub border: i32,
    pub claims: Vec<Bounds>,
    pub memory: BTreeMap<ChunkPos, Chunk>,
    pub disk: BTreeMap<ChunkPos, SavedChunk>,
    terrain: Terrain,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct SavedChunk {
    pub chunk: Chunk,
    pub mobs: Vec<Mob>,
}

impl World {
    pub fn new(id: WorldId, name: &str, heights: RangeInclusive<i32>) -> Self {
        Self {
            id,
            name: name.into(),
            terrain: Terrain::flat(*heights.start()),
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
            environment: Environment::Normal,
            min_y,
            max_y,
        }
    }

    /// Reads from disk where the chunk is not loaded.
    pub fn block(&self, pos: BlockPos) -> &Block {
        let changed = self.chunk(pos.chunk(self.id)).and_then(|chunk| chunk.block(pos));
        changed.unwrap_or_else(|| self.terrain.block(pos))
    }

    pub fn biome(&self, pos: BlockPos) -> &'static str {
        self.terrain.biome(pos)
    }

    pub fn pieces(&self, chunk: ChunkPos) -> Vec<Piece> {
        self.terrain.pieces(chunk)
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
