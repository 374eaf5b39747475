//! Where and how often ruins grow.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::time::Duration;

use quarry_protocol::Environment;

/// The `generation` section of `config.yml`.
#[derive(Clone, Debug, PartialEq)]
pub struct Generation {
    pub enabled: bool,
    /// Without the director, each template rolls its own `probability` in each new chunk.
    pub director: bool,
    pub notify_admins: bool,
    /// One new chunk in this many is tried. 0 is none.
    pub chunk_chance: u32,
    /// `None` when it is off.
    pub live: Option<Live>,
    /// At least 16.
    pub region_size: u32,
    /// 0 is no limit.
    pub max_per_region: u32,
    pub min_spacing: u32,
    /// How long after its last clear a ruin fades. `None` is never.
    pub regen: Option<Duration>,
    /// By template id. When there are any, only these templates compete.
    pub weights: BTreeMap<String, f64>,
}

/// Attempts near players, in land that is not new.
#[derive(Clone, Debug, PartialEq)]
pub struct Live {
    /// At least a second.
    pub interval: Duration,
    /// For each player and interval, from 0 to 1.
    pub chance: f64,
    pub radius: RangeInclusive<u32>,
}

impl Default for Generation {
    fn default() -> Self {
        Self {
            enabled: true,
            director: true,
            notify_admins: true,
            chunk_chance: 80,
            live: Some(Live { interval: Duration::from_secs(600), chance: 0.25, radius: 80..=220 }),
            region_size: 512,
            max_per_region: 3,
            min_spacing: 48,
            regen: Some(Duration::from_secs(24 * 3600)),
            weights: BTreeMap::new(),
        }
    }
}

/// A template's profile, with its own keys laid over it. An empty set allows everything.
#[derive(Clone, Debug, PartialEq)]
pub struct Placement {
    /// Finite and not negative. Where the template states none, it follows from `probability`.
    pub weight: f64,
    /// Of those that suit a spot, only the templates with the lowest number compete.
    pub priority: i32,
    /// From 0 to 1, rolled once the template is picked.
    pub spawn_chance: f64,
    /// At least 1.
    pub attempts: u32,
    /// For each new chunk, when the director is off. From 0 to 1.
    pub probability: f64,
    pub environments: BTreeSet<Environment>,
    /// In lower case.
    pub worlds: BTreeSet<String>,
    pub biomes: BTreeSet<String>,
    pub layer: Layer,
    pub y_offset: i32,
    pub heightmap: Heightmap,
    /// `None` for a radius of 0.
    pub flatness: Option<Flatness>,
    pub whitelist_ground: BTreeSet<String>,
    pub blacklist_ground: BTreeSet<String>,
    pub in_water: bool,
    pub in_lava: bool,
    pub in_void: bool,
    /// In place of [`Generation::min_spacing`].
    pub min_distance_others: Option<u32>,
    pub min_distance_same: u32,
    pub region: Option<Region>,
}

/// The *surface* is the first cell above the ground, or above a cavern's floor in the Nether.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Layer {
    /// The lowest layer is this far above the surface: `0..=0`, or `+8`, `-[2;6]` and the like.
    Surface(RangeInclusive<i32>),
    /// This far below the surface, and wholly buried.
    Underground(RangeInclusive<i32>),
    /// This far above the surface, in open air.
    Sky(RangeInclusive<i32>),
    OceanSurface,
    Seabed,
    Fixed(i32),
}

/// What counts as ground.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Heightmap {
    /// Under trees, plants and snow; water and lava count.
    #[default]
    TrueGround,
    WorldSurface,
    MotionBlocking,
    NoLeaves,
    OceanFloor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flatness {
    pub radius: u32,
    pub max_variance: u32,
    pub max_errors: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Region {
    pub x: RangeInclusive<i32>,
    pub z: RangeInclusive<i32>,
    /// Ruins grow only outside it.
    pub exclude: bool,
}
