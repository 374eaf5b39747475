//! The first look at a spot: one column, which rules most templates and spots out cheaply.

use quarry_content::{Heightmap, Layer, Placement};
use rand::{Rng, RngExt};

use super::{Column, Matter, Refusal, Sight, require};
use crate::text::{Key, block_name};

/// Bedrock this far above the world's bottom is a roof, as in the Nether.
const ROOF_ABOVE_BLOCKS: i32 = 32;
/// A cavern has at least this much room above its floor.
const CAVERN_BLOCKS: i32 = 6;
/// Where there is no ground, heights count from here.
const SEA_LEVEL: i32 = 63;

/// A whole column of the world.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sample<'a> {
    pub column: Column<'a>,
    pub min_y: i32,
    pub biomes: &'a [String],
}

/// Where a ruin would go, as far as one column tells.
#[derive(Clone, Debug)]
pub(crate) struct Seat {
    /// The first cell above the ground.
    pub surface: i32,
    /// From the surface to the ruin's lowest layer.
    pub lift: i32,
    pub sight: Sight,
    pub biome: Option<String>,
}

impl Sample<'_> {
    pub fn seat(self, placement: &Placement, rng: &mut impl Rng) -> Result<Seat, Refusal> {
        let heightmap = match placement.layer {
            Layer::Seabed | Layer::Underground(_) => Heightmap::OceanFloor,
            Layer::OceanSurface | Layer::Sky(_) | Layer::Fixed(_) => Heightmap::TrueGround,
            Layer::Surface(_) => placement.heightmap,
        };
        let roof = self.column.lowest(self.min_y + ROOF_ABOVE_BLOCKS, |it| it == Matter::Bedrock);
        let ground = match roof {
            Some(roof) => self.cavern_floor(roof, heightmap, placement.in_lava, rng),
            None => self.column.ground(i32::MAX, heightmap),
        };
        let in_air = matches!(placement.layer, Layer::Sky(_) | Layer::Fixed(_));
        require(ground.is_some() || (in_air && placement.in_void), Key::ReasonNoGround)?;
        let surface = ground.unwrap_or(SEA_LEVEL) + 1;
        let lift = placement.y_offset.saturating_add(match &placement.layer {
            Layer::Surface(band) | Layer::Sky(band) => rng.random_range(band.clone()),
            Layer::Underground(band) => -rng.random_range(band.clone()),
            Layer::OceanSurface => -1,
            Layer::Seabed => 0,
            Layer::Fixed(y) => y.saturating_sub(surface),
        });

        // Caves have biomes of their own. Above ground, the biome is that of the land below.
        let buried = matches!(placement.layer, Layer::Underground(_) | Layer::Fixed(_));
        let biome = biome_at(
            self.biomes,
            self.min_y,
            if buried { surface.saturating_add(lift) } else { surface },
        );
        let in_biome = placement.biomes.is_empty()
            || biome.as_ref().is_some_and(|it| placement.biomes.contains(it));
        require(in_biome, Key::ReasonBiome)?;
        if let Some(ground) = ground {
            self.check_ground(placement, ground)?;
        }
        let from = roof.map_or(i32::MAX, |_| surface + CAVERN_BLOCKS - 2);
        Ok(Seat { surface, lift, sight: Sight { heightmap, from }, biome })
    }

    fn check_ground(self, placement: &Placement, ground: i32) -> Result<(), Refusal> {
        let is = |y, matter| self.column.matter(y) == Some(matter);
        match placement.layer {
            Layer::OceanSurface => require(is(ground, Matter::Water), Key::ReasonNoSea)?,
            Layer::Seabed => require(is(ground + 1, Matter::Water), Key::ReasonNoSea)?,
            Layer::Surface(_) => {
                let is_in = |fluid| is(ground, fluid) || is(ground + 1, fluid);
                require(placement.in_water || !is_in(Matter::Water), Key::ReasonWater)?;
                require(placement.in_lava || !is_in(Matter::Lava), Key::ReasonLava)?;
            }
            Layer::Underground(_) | Layer::Sky(_) | Layer::Fixed(_) => {}
        }
        require(allows_ground(placement, self.column.state(ground)), Key::ReasonGround)
    }

    /// One of the column's cavern floors, and one of lava only if there is no other.
    fn cavern_floor(
        self,
        roof: i32,
        heightmap: Heightmap,
        in_lava: bool,
        rng: &mut impl Rng,
    ) -> Option<i32> {
        let is_floor = |y: &i32| {
            let is_open = |above| self.column.matter(above).is_some_and(|it| !it.bears());
            (y + 1..=y + CAVERN_BLOCKS).all(is_open)
                && self.column.ground(y + CAVERN_BLOCKS, heightmap) == Some(*y)
        };
        let floors: Vec<i32> = (self.min_y..roof - CAVERN_BLOCKS).filter(is_floor).collect();
        let usable = |y: &&i32| in_lava || self.column.matter(**y) != Some(Matter::Lava);
        let count = floors.iter().filter(usable).count() as u32;
        floors
            .iter()
            .filter(usable)
            .nth(rng.random_range(0..count.max(1)) as usize)
            .or(floors.first())
            .copied()
    }
}

pub(super) fn allows_ground(placement: &Placement, state: Option<&str>) -> bool {
    let name = state.map_or("", block_name);
    !placement.blacklist_ground.contains(name)
        && (placement.whitelist_ground.is_empty() || placement.whitelist_ground.contains(name))
}

/// From the answer to `ReadBiomes`.
pub(crate) fn biome_at(biomes: &[String], min_y: i32, y: i32) -> Option<String> {
    let index = y.saturating_sub(min_y).max(0) as usize / 4;
    biomes.get(index).or(biomes.last()).cloned()
}
