//! The shape of varied land, column by column.

use quarry_protocol::BlockPos;

use super::biomes::{self, Biome};
use super::column::{Column, block};
use super::noise::{Noise, mix};

/// The highest block of water.
pub(super) const SEA_Y: i32 = 62;

/// The highest block of ground, and the biome there.
pub(super) fn ground(noise: Noise, x: i32, z: i32) -> (i32, Biome) {
    let field = |salt, scale| noise.field(salt, scale, x, z);
    // Below zero is sea.
    let inland = field(1, 800) * 0.7 + field(2, 210) * 0.3 + 0.25;
    let shore = (inland * 6.0).clamp(0.0, 1.0);
    let rugged = field(3, 420);
    let hills = field(4, 64) * (rugged + 0.5).max(0.15) * 14.0;
    let mountains = (rugged - 0.4).max(0.0) * 190.0;
    let cliff = if field(5, 150) > 0.55 { 11.0 } else { 0.0 };
    let bumps = field(6, 23) * 1.6 + field(7, 8) * 0.6;
    let base = 62.0 + inland * if inland < 0.0 { 60.0 } else { 16.0 };
    let height = base + (hills + mountains + cliff + 2.0) * shore;
    let bank = ((field(8, 520).abs() - 0.015) / 0.07).clamp(0.0, 1.0);
    let y = (mix(height.min(57.0), height, bank) + bumps) as i32;

    let band =
        |value: f64, bands: f64| ((value * 0.6 + 0.5) * bands).clamp(0.0, bands - 1.0) as usize;
    let (warmth, wetness) = (band(field(9, 620), 5.0), band(field(10, 380), 4.0));
    let biome = match y {
        ..45 => Biome { name: biomes::DEEP_OCEAN[warmth], ..biomes::OCEAN[warmth] },
        45..SEA_Y if inland < 0.05 => biomes::OCEAN[warmth],
        45..SEA_Y => biomes::RIVER[warmth.min(1)],
        SEA_Y..66 if (2..4).contains(&warmth) && wetness == 3 => biomes::SWAMP,
        SEA_Y..65 if inland < 0.1 => biomes::BEACH[warmth.min(1)],
        145.. => biomes::PEAKS[usize::from(warmth > 2)],
        105..145 => biomes::UPLAND[warmth],
        _ => biomes::INLAND[warmth][wetness],
    };
    (y, biome)
}

pub(super) fn biome(noise: Noise, pos: BlockPos) -> &'static str {
    let (y, biome) = ground(noise, pos.x, pos.z);
    match noise.field(11, 260, pos.x, pos.z) {
        cave if pos.y < y - 20 && cave > 0.5 => "lush_caves",
        cave if pos.y < y - 20 && cave < -0.5 => "dripstone_caves",
        _ => biome.name,
    }
}

pub(super) fn column(noise: Noise, min_y: i32, x: i32, z: i32) -> Column {
    let (y, biome) = ground(noise, x, z);
    let mut column = Column::on_bedrock(min_y);
    for (top, state) in
        [(-1, "deepslate[axis=y]"), (y - 4, "stone"), (y - 1, biome.soil), (y, biome.top)]
    {
        column.raise(top, &block(state));
    }
    let chance = noise.chance(12, x, z);
    if y < SEA_Y {
        if y < SEA_Y - 6 && chance < 0.03 {
            column.raise(y + 4, &block("kelp_plant"));
        } else if y < SEA_Y - 1 && chance < 0.2 {
            column.raise(y + 1, &block("seagrass"));
        }
        column.raise(SEA_Y - i32::from(biome.snowy), &block("water[level=0]"));
        column.raise(SEA_Y, &block("ice"));
    } else if biome.snowy {
        column.raise(y + 1, &block("snow[layers=1]"));
    } else if let (plants, share) = biome.plants
        && chance < share
    {
        column.raise(y + 1, &block(plants[noise.pick(13, x, z, plants.len()) as usize]));
    }
    carve(noise, (x, y, z), &mut column);
    column
}

/// Tunnels, which may break through dry ground, and deep caverns, some with lava.
fn carve(noise: Noise, (x, ground, z): (i32, i32, i32), column: &mut Column) {
    let field = |salt, scale| noise.field(salt, scale, x, z);
    if field(14, 70).abs() < 0.05 {
        let floor = 40 + (field(15, 110) * 30.0) as i32;
        if floor + 6 < ground || (ground > SEA_Y + 2 && floor < ground) {
            // One that reaches the surface takes what grew there along.
            let roof = if floor + 3 >= ground { ground + 1 } else { floor + 3 };
            column.set(floor..=roof, &block("air"));
        }
    }
    let height = ((field(16, 90) - 0.45) * 40.0) as i32;
    if height > 1 {
        column.set(-height..=(height / 2).min(ground - 8), &block("air"));
        if height > 16 {
            column.set(-height..=-17, &block("lava[level=0]"));
        }
    }
}
