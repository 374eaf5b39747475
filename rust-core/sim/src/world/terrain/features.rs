//! Trees, boulders and veins. A tree may reach over from the next chunk.

use quarry_protocol::{BlockPos, Bounds};

use super::column::{Patch, block};
use super::noise::Noise;
use super::overworld::{SEA_Y, ground};

/// A square of this side has one tree at most.
const TREE_SQUARE: i32 = 5;
const CROWN_RADIUS: i32 = 2;
const VEINS: [&str; 7] =
    ["coal_ore", "iron_ore", "copper_ore", "granite", "diorite", "andesite", "gravel"];

pub(super) fn decorate(noise: Noise, patch: &mut Patch) {
    let Bounds { min, max } = patch.bounds;
    for (salt, vein) in (30_u64..).step_by(3).zip(VEINS) {
        let pick = |offset: u64, count| noise.pick(salt + offset, min.x, min.z, count);
        let centre = BlockPos::new(min.x + pick(0, 16), pick(1, 90), min.z + pick(2, 16));
        patch.replace(Bounds::of_block(centre).grown(1), "stone", &block(vein));
    }
    let squares = |low: i32, high: i32| {
        (low - CROWN_RADIUS).div_euclid(TREE_SQUARE)..=(high + CROWN_RADIUS).div_euclid(TREE_SQUARE)
    };
    for (x, z) in squares(min.x, max.x).flat_map(|x| squares(min.z, max.z).map(move |z| (x, z))) {
        let (x, z) =
            (x * TREE_SQUARE + noise.pick(20, x, z, 4), z * TREE_SQUARE + noise.pick(21, x, z, 4));
        let (y, biome) = ground(noise, x, z);
        let (foot, chance) = (BlockPos::new(x, y + 1, z), noise.chance(22, x, z));
        if y >= SEA_Y && chance < biome.trees.1 {
            let tall = if matches!(biome.trees.0, "jungle" | "spruce") { 3 } else { 0 };
            tree(patch, foot, 4 + tall + noise.pick(23, x, z, 3), biome.trees.0);
        } else if biome.name.starts_with("old_growth") && chance > 0.95 {
            patch.fill(
                Bounds::with_size(foot.offset(0, -1, 0), BlockPos::new(2, 3, 2)),
                &block("mossy_cobblestone"),
            );
        }
    }
}

fn tree(patch: &mut Patch, foot: BlockPos, height: i32, wood: &str) {
    let top = foot.offset(0, height - 1, 0);
    let leaves = block(&format!("{wood}_leaves[distance=1,persistent=false,waterlogged=false]"));
    for (radius, low, high) in [(CROWN_RADIUS, -1, 0), (1, 1, 2)] {
        let layer = Bounds {
            min: top.offset(-radius, low, -radius),
            max: top.offset(radius, high, radius),
        };
        patch.replace(layer, "air", &leaves);
    }
    patch.fill(Bounds { min: foot, max: top }, &block(&format!("{wood}_log[axis=y]")));
}
