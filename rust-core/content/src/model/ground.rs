//! How a ruin meets the land.

use std::collections::{BTreeMap, BTreeSet};

use quarry_structure::BlockState;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Foundation {
    pub max_depth: u32,
    /// It goes down through water to the bed. Otherwise it stops at the water's surface.
    pub through_water: bool,
    /// How far beyond the structure the ground is sloped up to its floor.
    pub blend_radius: u32,
    pub by_biome: BTreeMap<String, Material>,
    pub default: Material,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Material {
    Block(BlockState),
    /// Whatever the ground below is made of.
    Terrain,
}

/// The blocks of the world that a structure may replace.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TargetMask {
    /// Air, water, plants, snow and leaves.
    pub replaceable: bool,
    /// With neither these nor `replaceable`, every block that is not excluded.
    pub included: BTreeSet<String>,
    pub excluded: BTreeSet<String>,
}
