//! The Cold Kiln: a brick bottle kiln with a broken chimney, in a walled potters' yard.
//!
//! Blocks are placed with no physics, so the design uses none that must join up with a neighbour.

use quarry_protocol::{BlockPos, Bounds};
use quarry_structure::Structure;

/// Minecraft 1.21.4, the oldest that the plugin runs on.
pub const DATA_VERSION: i32 = 4189;

const LAST: i32 = 20;
const KILN_X: i32 = 10;
const KILN_Z: i32 = 8;
/// The kiln's outer radius at each height from 1.
const PROFILE: [f64; 14] = [5.4, 5.4, 5.4, 5.4, 4.9, 4.3, 3.7, 3.0, 2.4, 2.4, 2.4, 2.4, 2.4, 2.9];

const PAVING: &[&str] = &["cobblestone", "cobblestone", "andesite", "mossy_cobblestone", "tuff"];
const EARTH: &[&str] = &["coarse_dirt", "coarse_dirt", "packed_mud", "rooted_dirt", "moss_block"];
const SOOT: &[&str] = &["blackstone", "smooth_basalt", "cobbled_deepslate"];
const BRICK: &[&str] = &["bricks", "bricks", "bricks", "bricks", "bricks", "granite", "terracotta"];
const BAND: &[&str] = &["deepslate_tiles", "deepslate_tiles", "cracked_deepslate_tiles"];
const STONE: &[&str] = &["stone_bricks", "mossy_stone_bricks", "cracked_stone_bricks"];

type At = (i32, i32, i32);

struct Site(Structure);

pub fn kiln() -> Structure {
    let size = BlockPos::new(LAST + 1, PROFILE.len() as i32 + 1, LAST + 1);
    let mut site = Site(Structure::new(size).expect("the size is within the limits"));
    site.fill((0, 1, 0), (LAST, size.y - 1, LAST), &["air"]);
    site.ground();
    site.yard_wall();
    site.gate();
    site.shell();
    site.firing_chamber();
    site.drying_shed();
    site.clutter();
    site.0
}

impl Site {
    fn ground(&mut self) {
        for BlockPos { x, z, .. } in between((0, 0, 0), (LAST, 0, LAST)) {
            let is_path = (x - KILN_X).abs() <= 1 && z > KILN_Z;
            let blocks = match radius(x, z) {
                ..3.0 => SOOT,
                ..5.5 => &["bricks", "mud_bricks", "mud_bricks"],
                r if is_path || r < 6.5 + noise((x, 1, z), 2) as f64 => PAVING,
                _ => EARTH,
            };
            self.fill((x, 0, z), (x, 0, z), blocks);
        }
    }

    fn yard_wall(&mut self) {
        // Its height along each side. Zero is a gap.
        const HEIGHTS: [i32; 21] = [3, 3, 2, 2, 2, 1, 1, 2, 2, 3, 3, 2, 1, 0, 0, 1, 1, 2, 2, 3, 3];
        for (step, height) in (0..).zip(HEIGHTS) {
            for (x, z) in [(step, 0), (LAST, step), (LAST - step, LAST), (0, LAST - step)] {
                self.fill((x, 0, z), (x, height, z), STONE);
                if noise((x, 0, z), 3) == 0 && height > 0 {
                    self.set((x, height + 1, z), "mossy_stone_brick_slab[type=bottom]");
                }
            }
        }
        for (x, z) in [(0, 0), (LAST, 0), (0, LAST), (LAST, LAST)] {
            self.set((x, 4, z), "chiseled_stone_bricks");
            self.set((x, 5, z), "lantern[hanging=false]");
        }
    }

    fn gate(&mut self) {
        self.fill((8, 1, LAST), (12, 4, LAST), STONE);
        self.fill((9, 1, LAST), (11, 3, LAST), &["air"]);
        self.set((9, 3, LAST), "stone_brick_stairs[facing=west,half=top]");
        self.set((11, 3, LAST), "stone_brick_stairs[facing=east,half=top]");
        self.set((10, 4, LAST), "chiseled_stone_bricks");
        self.fill((9, 5, LAST), (11, 5, LAST), &["stone_brick_slab[type=bottom]"]);
    }

    fn shell(&mut self) {
        for BlockPos { x, y, z } in between((0, 1, 0), (LAST, PROFILE.len() as i32, LAST)) {
            let outer = PROFILE[y as usize - 1];
            // Each course reaches under the next, so that the taper has no holes.
            let inner = PROFILE.get(y as usize).map_or(outer, |above| above.min(outer)) - 1.1;
            let has_fallen = y + (x - KILN_X) + (z - KILN_Z) / 2 > 14;
            if (inner..outer).contains(&radius(x, z)) && !has_fallen {
                let blocks = match y {
                    1 => &["mud_bricks"],
                    4 | 9 | 14 => BAND,
                    _ => BRICK,
                };
                self.fill((x, y, z), (x, y, z), blocks);
            }
        }
        // The door to the south, and a breach to the east.
        self.fill((9, 1, 12), (11, 3, 13), &["air"]);
        self.set((9, 3, 13), "brick_stairs[facing=west,half=top]");
        self.set((11, 3, 13), "brick_stairs[facing=east,half=top]");
        self.fill((14, 1, 7), (15, 3, 8), &["air"]);
        self.set((15, 3, 7), "brick_stairs[facing=north,half=top]");
        for x in [8, 12] {
            self.set((x, 1, 14), "mud_brick_wall[up=true]");
            self.set((x, 2, 14), "lantern[hanging=false]");
        }
        self.fill((4, 1, 7), (4, 4, 7), &["vine[east=true]"]);
        self.fill((4, 2, 8), (4, 4, 8), &["vine[east=true]"]);
        self.fill((11, 2, 2), (11, 4, 2), &["vine[south=true]"]);
    }

    fn firing_chamber(&mut self) {
        self.set((10, 1, 4), "chest[facing=south,type=single]");
        for x in [9, 11] {
            self.set((x, 1, 4), "chiseled_deepslate");
            self.set((x, 2, 4), "soul_lantern[hanging=false]");
        }
        self.set((6, 1, 8), "blast_furnace[facing=east,lit=false]");
        self.set((6, 1, 9), "decorated_pot[facing=east]");
        self.set((7, 1, 6), "decorated_pot[facing=south]");
    }

    fn drying_shed(&mut self) {
        self.fill((1, 0, 15), (5, 0, 19), &["spruce_planks", "spruce_planks", "coarse_dirt"]);
        for (x, z) in [(1, 15), (5, 15), (1, 19), (5, 19)] {
            self.fill((x, 1, z), (x, 3, z), &["stripped_spruce_log[axis=y]"]);
        }
        self.fill((1, 4, 15), (2, 4, 19), &["spruce_planks"]);
        self.fill((3, 4, 15), (5, 4, 19), &["spruce_slab[type=bottom]"]);
        self.fill((3, 4, 16), (4, 4, 17), &["air"]);
        self.set((2, 3, 17), "lantern[hanging=true]");
        self.set((1, 1, 17), "chest[facing=east,type=single]");
        self.set((1, 1, 16), "decorated_pot[facing=east]");
        self.set((1, 1, 18), "barrel[facing=up]");
        self.set((1, 2, 18), "flower_pot");
        self.set((2, 1, 19), "crafting_table");
    }

    fn clutter(&mut self) {
        // The clay pit.
        self.fill((15, 0, 16), (18, 0, 18), &["clay", "clay", "packed_mud"]);
        self.set((19, 1, 17), "clay");
        self.set((19, 1, 18), "cauldron");
        self.set((18, 1, 19), "decorated_pot[facing=north]");
        // Firewood.
        self.fill((1, 1, 1), (2, 1, 3), &["oak_log[axis=z]"]);
        self.fill((1, 2, 1), (1, 2, 3), &["oak_log[axis=z]"]);
        self.set((4, 1, 1), "campfire[facing=south,lit=false]");
        // What fell from the chimney.
        self.set((18, 1, 10), "bricks");
        self.set((19, 1, 10), "deepslate_tiles");
        self.set((19, 2, 10), "brick_slab[type=bottom]");
        self.set((19, 1, 11), "brick_stairs[facing=north,half=bottom]");
        self.set((17, 1, 12), "brick_slab[type=bottom]");
        self.set((19, 1, 9), "deepslate_tile_slab[type=bottom]");
        for at in [(19, 1, 1), (18, 1, 1), (19, 2, 1), (19, 1, 2), (1, 1, 11)] {
            self.set(at, "azalea_leaves[persistent=true]");
        }
        for BlockPos { x, z, .. } in between((1, 0, 1), (LAST - 1, 0, LAST - 1)) {
            let name = |y| self.0.state(BlockPos::new(x, y, z)).map(|state| state.name.as_str());
            if (name(0), name(1)) == (Some("minecraft:moss_block"), Some("minecraft:air")) {
                self.fill((x, 1, z), (x, 1, z), &["fern", "short_grass", "moss_carpet"]);
            }
        }
    }

    fn set(&mut self, at: At, block: &str) {
        self.fill(at, at, &[block]);
    }

    /// Each cell gets one of `blocks`.
    fn fill(&mut self, from: At, to: At, blocks: &[&str]) {
        for pos in between(from, to) {
            let block = blocks[noise((pos.x, pos.y + 7, pos.z), blocks.len())];
            self.0.set(pos, &block.parse().expect("the design writes whole states"));
        }
    }
}

fn between(from: At, to: At) -> impl Iterator<Item = BlockPos> {
    let pos = |(x, y, z)| BlockPos::new(x, y, z);
    Bounds { min: pos(from), max: pos(to) }.positions()
}

fn radius(x: i32, z: i32) -> f64 {
    f64::from((x - KILN_X).pow(2) + (z - KILN_Z).pow(2)).sqrt()
}

/// A number below `choices` that depends only on the position.
fn noise((x, y, z): At, choices: usize) -> usize {
    let mix = |hash: u32, value: i32| {
        let hash = (hash ^ value as u32).wrapping_mul(0x9e37_79b1);
        hash ^ (hash >> 15)
    };
    [x, y, z, 0].into_iter().fold(0x4b49_4c4e, mix) as usize % choices
}
