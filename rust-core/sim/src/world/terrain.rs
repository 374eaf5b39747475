//! The land as the world generates it.

use quarry_protocol::{BlockPos, Bounds, ChunkPos};

use super::Block;

const GRASS_Y: i32 = 63;
const DIRT_DEPTH: i32 = 3;

/// Flat plains: bedrock, stone, dirt, and grass on top.
#[derive(Clone, Debug)]
pub(super) struct Terrain {
    min_y: i32,
    air: Block,
    grass: Block,
    dirt: Block,
    stone: Block,
    bedrock: Block,
}

/// A part of a structure that the game generated.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Piece {
    pub structure: &'static str,
    pub bounds: Bounds,
}

impl Terrain {
    pub fn biome(&self, _: BlockPos) -> &'static str {
        "plains"
    }

    pub fn pieces(&self, _: ChunkPos) -> Vec<Piece> {
        Vec::new()
    }

    pub fn flat(min_y: i32) -> Self {
        Self {
            min_y,
            air: Block::of("air"),
            grass: Block::of("grass_block[snowy=false]"),
            dirt: Block::of("dirt"),
            stone: Block::of("stone"),
            bedrock: Block::of("bedrock"),
        }
    }

    pub fn block(&self, pos: BlockPos) -> &Block {
        match pos.y {
            y if y < self.min_y || y > GRASS_Y => &self.air,
            y if y == self.min_y => &self.bedrock,
            GRASS_Y => &self.grass,
            y if y >= GRASS_Y - DIRT_DEPTH => &self.dirt,
            _ => &self.stone,
        }
    }
}
