//! The Nether's caverns and the End's islands.

use super::column::{Column, block};
use super::noise::Noise;

const LAVA_Y: i32 = 31;
const ROOF_Y: i32 = 127;
/// Between the End's main island and this distance there is only the void.
const OUTER_ISLANDS: f64 = 1000.0;

/// The name, the ground, and what is scattered on it.
pub(super) fn nether_biome(
    noise: Noise,
    x: i32,
    z: i32,
) -> (&'static str, &'static str, &'static str) {
    match noise.field(70, 220, x, z) {
        ..-0.5 => ("soul_sand_valley", "soul_soil", "soul_fire"),
        ..-0.25 => ("warped_forest", "warped_nylium", "warped_roots"),
        ..0.2 => ("nether_wastes", "netherrack", "brown_mushroom"),
        ..0.55 => ("crimson_forest", "crimson_nylium", "crimson_roots"),
        _ => ("basalt_deltas", "basalt[axis=y]", "magma_block"),
    }
}

pub(super) fn nether(noise: Noise, x: i32, z: i32) -> Column {
    let field = |salt, scale| noise.field(salt, scale, x, z);
    let floor = (40.0 + field(71, 130) * 20.0 + field(72, 30) * 3.0) as i32;
    let ceiling = (100.0 + field(73, 50) * 18.0) as i32;
    let (_, ground, scatter) = nether_biome(noise, x, z);
    let mut column = Column::on_bedrock(0);
    // Elsewhere the rock goes from the floor to the roof.
    if field(74, 80) < 0.5 {
        column.raise(floor - 1, &block("netherrack"));
        column.raise(floor, &block(ground));
        column.raise(LAVA_Y, &block("lava[level=0]"));
        if noise.chance(75, x, z) < 0.04 {
            column.raise(floor + 1, &block(scatter));
        }
        column.raise(ceiling - 1, &block("air"));
        column.raise(ceiling, &block(if field(76, 6) > 0.85 { "glowstone" } else { "netherrack" }));
    }
    column.raise(ROOF_Y - 3, &block("netherrack"));
    column.raise(ROOF_Y, &block("bedrock"));
    column
}

/// Above zero on an island, and highest in its middle.
fn island(noise: Noise, x: i32, z: i32) -> f64 {
    match f64::from(x).hypot(f64::from(z)) {
        distance @ ..OUTER_ISLANDS => 1.0 - distance / 100.0,
        _ => noise.field(80, 140, x, z) - 0.1,
    }
}

pub(super) fn end_biome(noise: Noise, x: i32, z: i32) -> &'static str {
    match island(noise, x, z) {
        _ if f64::from(x).hypot(f64::from(z)) < OUTER_ISLANDS => "the_end",
        0.3.. => "end_highlands",
        0.0.. => "end_midlands",
        -0.2.. => "end_barrens",
        _ => "small_end_islands",
    }
}

pub(super) fn end(noise: Noise, x: i32, z: i32) -> Column {
    let (mut column, bulk) = (Column::default(), island(noise, x, z));
    if bulk > 0.0 {
        let top = 56 + (bulk * 9.0 + noise.field(81, 20, x, z)) as i32;
        column.raise(53 - (bulk * 45.0) as i32, &block("air"));
        column.raise(top, &block("end_stone"));
        if end_biome(noise, x, z) == "end_highlands" && noise.chance(82, x, z) < 0.01 {
            column.raise(top + 4, &block("chorus_plant"));
            column.raise(top + 5, &block("chorus_flower[age=5]"));
        }
    }
    column
}
