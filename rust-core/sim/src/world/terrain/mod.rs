//! The land as the world generates it: a chunk at a time, when a block of it is first looked at.

mod biomes;
mod column;
mod features;
mod noise;
mod otherworlds;
mod overworld;
mod village;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use quarry_protocol::{BlockPos, Bounds, Environment};

use super::Block;
use column::{Column, Patch, block};
use noise::Noise;
pub(crate) use village::Piece;

/// More than a few players keep in view. Beyond it, land is generated again when it is needed.
const CACHED_CHUNKS: usize = 2048;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Landscape {
    /// Plains with grass at y 63, and nothing on them.
    #[default]
    Flat,
    /// Hills, cliffs, seas, rivers, caves, trees and villages, in the main biomes.
    Varied,
    Nether,
    End,
}

impl Landscape {
    pub const fn heights(self) -> RangeInclusive<i32> {
        match self {
            Self::Flat | Self::Varied => -64..=319,
            Self::Nether | Self::End => 0..=255,
        }
    }

    pub(crate) const fn environment(self) -> Environment {
        match self {
            Self::Flat | Self::Varied => Environment::Normal,
            Self::Nether => Environment::Nether,
            Self::End => Environment::End,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Terrain {
    pub landscape: Landscape,
    noise: Noise,
    min_y: i32,
    /// Those that were asked for, beside the ones that come from the seed.
    houses: Vec<Piece>,
    flat: Column,
    patches: RefCell<BTreeMap<(i32, i32), Patch>>,
}

impl Terrain {
    pub fn new(landscape: Landscape, seed: u64, min_y: i32) -> Self {
        let mut flat = Column::on_bedrock(min_y);
        for (top, state) in [(59, "stone"), (62, "dirt"), (63, "grass_block[snowy=false]")] {
            flat.raise(top, &block(state));
        }
        Self {
            landscape,
            noise: Noise(seed),
            min_y,
            houses: vec![],
            flat,
            patches: RefCell::default(),
        }
    }

    pub fn block(&self, pos: BlockPos) -> Block {
        if self.landscape == Landscape::Flat && self.houses.is_empty() {
            return self.flat.block(pos.y);
        }
        self.with_patch(pos, |patch| patch.block(pos))
    }

    /// Above it there is only air, in the whole chunk.
    pub fn top(&self, pos: BlockPos) -> i32 {
        self.with_patch(pos, Patch::top)
    }

    /// With no namespace.
    pub fn biome(&self, pos: BlockPos) -> &'static str {
        match self.landscape {
            Landscape::Flat => "plains",
            Landscape::Varied => overworld::biome(self.noise, pos),
            Landscape::Nether => otherworlds::nether_biome(self.noise, pos.x, pos.z).0,
            Landscape::End => otherworlds::end_biome(self.noise, pos.x, pos.z),
        }
    }

    /// The pieces of structures that reach into these columns.
    pub fn pieces(&self, columns: Bounds) -> Vec<Piece> {
        let mut pieces = self.houses.clone();
        if self.landscape == Landscape::Varied {
            pieces.extend(village::near(self.noise, columns.min));
        }
        pieces.retain(|piece| piece.bounds.intersection(columns).is_some());
        pieces
    }

    pub fn add_house(&mut self, corner: BlockPos) {
        self.houses.push(Piece::house("minecraft:village_plains", corner));
        self.patches.get_mut().clear();
    }

    fn with_patch<T>(&self, pos: BlockPos, read: impl FnOnce(&Patch) -> T) -> T {
        let mut patches = self.patches.borrow_mut();
        if patches.len() > CACHED_CHUNKS {
            patches.clear();
        }
        let (x, z) = (pos.x >> 4, pos.z >> 4);
        read(patches.entry((x, z)).or_insert_with(|| self.generate(x << 4, z << 4)))
    }

    fn generate(&self, x: i32, z: i32) -> Patch {
        let mut patch = Patch::new(x, z, |x, z| match self.landscape {
            Landscape::Flat => self.flat.clone(),
            Landscape::Varied => overworld::column(self.noise, self.min_y, x, z),
            Landscape::Nether => otherworlds::nether(self.noise, x, z),
            Landscape::End => otherworlds::end(self.noise, x, z),
        });
        if self.landscape == Landscape::Varied {
            features::decorate(self.noise, &mut patch);
        }
        self.pieces(patch.bounds).iter().for_each(|piece| piece.build(&mut patch));
        patch
    }
}
