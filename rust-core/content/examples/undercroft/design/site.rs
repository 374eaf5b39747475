//! Setting blocks, and the masonry that all pieces share.

use quarry_protocol::{BlockPos, Bounds};
use quarry_structure::{BlockState, Edit, Side, Structure};

pub type At = (i32, i32, i32);
/// Each cell gets one of them.
pub type Blocks = &'static [&'static str];

pub const FLOOR_Y: i32 = 1;
pub const AIR: Blocks = &["air"];
pub const FLAGS: Blocks =
    &["polished_andesite", "polished_andesite", "andesite", "andesite", "cobblestone", "tuff"];
pub const STONE: Blocks =
    &["stone_bricks", "stone_bricks", "stone_bricks", "cracked_stone_bricks", "mossy_stone_bricks"];
pub const FOOTING: Blocks = &["deepslate_bricks", "deepslate_bricks", "cracked_deepslate_bricks"];

pub struct Site {
    structure: Structure,
    /// So that two pieces do not weather alike.
    salt: i32,
}

impl Site {
    pub fn new(name: &str, (x, y, z): At) -> Self {
        let structure = Structure::new(BlockPos::new(x, y, z)).expect("a size within the limits");
        Self { structure, salt: name.bytes().map(i32::from).sum() }
    }

    /// Joins bars to their neighbours, since blocks are placed with no physics.
    pub fn finish(mut self) -> Structure {
        for pos in self.structure.bounds().positions() {
            let name = |pos| self.structure.state(pos).map_or("", BlockState::id);
            let own = name(pos);
            if own == "iron_bars" {
                let sides = Side::ALL.map(|side| {
                    let near = name(side.of(pos));
                    format!("{}={}", side.name(), near == own || near.ends_with("bricks"))
                });
                let joined = format!("{own}[{}]", sides.join(","));
                self.set((pos.x, pos.y, pos.z), &joined);
            }
        }
        // Drops the states that were built over.
        self.structure.edit_palette(|_| Edit::Keep);
        self.structure
    }

    pub fn set(&mut self, (x, y, z): At, block: &str) {
        self.structure.set(BlockPos::new(x, y, z), &block.parse().expect("a block state"));
    }

    pub fn fill(&mut self, from: At, to: At, blocks: &[&str]) {
        let min = BlockPos::new(from.0.min(to.0), from.1.min(to.1), from.2.min(to.2));
        let max = BlockPos::new(from.0.max(to.0), from.1.max(to.1), from.2.max(to.2));
        for BlockPos { x, y, z } in (Bounds { min, max }).positions() {
            self.set((x, y, z), blocks[self.noise((x, y, z), blocks.len())]);
        }
    }

    /// A closed box of masonry from the bedding up to `top`, so that no cave or spring leaks in.
    pub fn masonry(&mut self, top: i32) {
        let BlockPos { x, z, .. } = self.structure.bounds().max;
        self.fill((0, 0, 0), (x, FLOOR_Y + 1, z), FOOTING);
        self.fill((0, FLOOR_Y + 2, 0), (x, top, z), STONE);
    }

    /// An arch through `depth` blocks of wall.
    pub fn doorway(&mut self, side: Side, depth: i32) {
        let BlockPos { x, z, .. } = self.structure.bounds().max;
        for inward in 0..depth {
            let at = |rightward: i32, up: i32| match side {
                Side::North => (x / 2 + rightward, FLOOR_Y + up, inward),
                Side::East => (x - inward, FLOOR_Y + up, z / 2 + rightward),
                Side::South => (x / 2 - rightward, FLOOR_Y + up, z - inward),
                Side::West => (inward, FLOOR_Y + up, z / 2 - rightward),
            };
            self.fill(at(-2, 1), at(2, 4), &["tuff_bricks"]);
            self.set(at(0, 4), "chiseled_tuff_bricks");
            self.fill(at(-1, 0), at(1, 0), &["polished_tuff"]);
            self.fill(at(-1, 1), at(1, 3), AIR);
        }
    }

    /// From 0 up to `bound`.
    pub fn noise(&self, (x, y, z): At, bound: usize) -> usize {
        let mixed = [self.salt, x, y, z].iter().fold(0x9e37_79b9_u32, |hash, &key| {
            let hash = (hash ^ key.cast_unsigned()).wrapping_mul(0x85eb_ca6b);
            hash ^ (hash >> 15)
        });
        (mixed >> 8) as usize % bound
    }
}

pub fn stairs(material: &str, facing: Side) -> String {
    format!("{material}_stairs[facing={},half=bottom]", facing.name())
}
