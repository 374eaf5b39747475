//! The land as the world generates it: a chunk at a time, when a block of it is first looked at.

mod biomes;
mod column;
mod features;
mod noise;
mod otherworlds;
mod overworld;
mod structures;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use quarry_protocol::{BlockPos, Bounds, Environment, WorldStructure};

use super::Block;
use column::{Column, Patch, block};
use noise::Noise;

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
    added: Vec<WorldStructure>,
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
            added: vec![],
            flat,
            patches: RefCell::default(),
        }
    }

    pub fn block(&self, pos: BlockPos) -> Block {
        if self.landscape == Landscape::Flat && self.added.is_empty() {
            return self.flat.block(pos.y).clone();
        }
        self.with_patch(pos, |patch| patch.block(pos).clone())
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

    /// Those that reach into these columns of one chunk, each with all of its pieces.
    pub fn structures(&self, columns: Bounds) -> Vec<WorldStructure> {
        let varied = self.landscape == Landscape::Varied;
        let village = varied.then(|| structures::village_near(self.noise, columns.min)).flatten();
        let reaches = |it: &&WorldStructure| {
            it.pieces.iter().any(|piece| piece.intersection(columns).is_some())
        };
        self.added.iter().chain(&village).filter(reaches).cloned().collect()
    }

    pub fn add_house(&mut self, corner: BlockPos) {
        self.add_structure(structures::village("minecraft:village_plains", [corner]));
    }

    pub fn add_structure(&mut self, structure: WorldStructure) {
        self.added.push(structure);
        self.patches.get_mut().clear();
    }

    pub fn with_patch<T>(&self, pos: BlockPos, read: impl FnOnce(&Patch) -> T) -> T {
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
        self.structures(patch.bounds).iter().for_each(|it| structures::build(it, &mut patch));
        patch
    }
}
