//! What is done to the land around a structure: its foundation, the slope up to it, and felling.

use std::ops::RangeInclusive;

use quarry_content::{Foundation, Material};
use quarry_protocol::BlockPos;

use super::Order;
use crate::terrain::{Column, Matter};
use crate::text::{block_name, vanilla};

/// The work in one column. It never touches a cell that the structure sets.
#[derive(Debug, Default)]
pub(super) struct Earthwork {
    fill: Option<Fill>,
    /// The bed, and the top of the trees that go.
    clearing: Option<(i32, i32)>,
}

#[derive(Debug)]
struct Fill {
    heights: RangeInclusive<i32>,
    top: String,
    body: String,
}

impl Earthwork {
    /// `floor` is the height of the block that needs support in this column, if there is one.
    pub fn plan(order: &Order, column: Column<'_>, floor: Option<i32>) -> Self {
        Self {
            fill: order.template.foundation.as_ref().and_then(|it| fill(order, it, column, floor)),
            clearing: order.fitting.as_ref().and_then(|it| it.clearing(column.x, column.z)),
        }
    }

    pub fn state_at(&self, y: i32, found: Matter) -> Option<&str> {
        if let Some(fill) = self.fill.as_ref().filter(|fill| fill.heights.contains(&y)) {
            return Some(if y == *fill.heights.end() { &fill.top } else { &fill.body });
        }
        let (bed, top) = self.clearing?;
        let is_of_a_tree = match found {
            Matter::Trunk | Matter::Canopy => y > bed,
            // Vines and snow, but not the flowers below.
            Matter::Plant => y > bed + 2,
            _ => false,
        };
        (is_of_a_tree && y <= top).then_some("minecraft:air")
    }
}

fn fill(
    order: &Order,
    foundation: &Foundation,
    column: Column<'_>,
    floor: Option<i32>,
) -> Option<Fill> {
    let frame = order.frame;
    let (level, under_floor) = (order.level(), floor.unwrap_or(frame.min.y.max(order.level())) - 1);
    let deepest = under_floor - foundation.max_depth as i32;
    let stops = |it: Matter| it.bears() || (it == Matter::Water && !foundation.through_water);
    let footing = column.highest(level.max(under_floor), stops).filter(|y| *y >= deepest);
    let soil =
        footing.filter(|y| column.matter(*y) == Some(Matter::Ground)).and_then(|y| column.state(y));

    if floor.is_some() && footing < Some(under_floor) {
        let material = order.biome.as_ref().and_then(|it| foundation.by_biome.get(it));
        let body = match material.unwrap_or(&foundation.default) {
            Material::Block(state) => state.to_string(),
            Material::Terrain => soil.map_or("minecraft:stone", subsoil).to_owned(),
        };
        return Some(Fill {
            heights: footing.unwrap_or(deepest) + 1..=under_floor,
            top: body.clone(),
            body,
        });
    }
    // The slope is made of the land itself, so it goes only where there is land under it.
    let (footing, soil) = footing.zip(soil).filter(|_| foundation.blend_radius > 0)?;
    let nearest = BlockPos::new(
        column.x.clamp(frame.min.x, frame.max.x),
        0,
        column.z.clamp(frame.min.z, frame.max.z),
    );
    let away = nearest.distance(BlockPos::new(column.x, 0, column.z))
        / f64::from(foundation.blend_radius + 1);
    let top = footing + (f64::from(level - footing) * (1.0 - away).max(0.0)).round() as i32;
    Some(Fill {
        heights: footing + 1..=top,
        top: topsoil(soil).to_owned(),
        body: subsoil(soil).to_owned(),
    })
}

/// A foundation must be no source of ore.
fn topsoil(state: &str) -> &str {
    let name = vanilla(block_name(state));
    let is_precious = name.ends_with("_ore")
        || name.starts_with("raw_")
        || name.contains("amethyst")
        || name.starts_with("sculk_");
    match name {
        "ancient_debris" | "nether_gold_ore" | "nether_quartz_ore" => "minecraft:netherrack",
        _ if is_precious => "minecraft:stone",
        _ => state,
    }
}

fn subsoil(state: &str) -> &str {
    match vanilla(block_name(state)) {
        "grass_block" | "mycelium" | "podzol" => "minecraft:dirt",
        "crimson_nylium" | "warped_nylium" => "minecraft:netherrack",
        "sand" => "minecraft:sandstone",
        "red_sand" => "minecraft:red_sandstone",
        "powder_snow" => "minecraft:snow_block",
        _ => topsoil(state),
    }
}
