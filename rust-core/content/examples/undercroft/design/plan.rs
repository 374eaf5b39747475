//! Rooms that are drawn in letters.

use quarry_structure::{Side, Structure};

use super::site::{AIR, Blocks, FLAGS, FLOOR_Y, STONE, Site};

/// The inside of a room. Its walls, ceiling and doorways are added.
pub struct Plan {
    pub name: &'static str,
    pub doorways: &'static [Side],
    /// From north to south. Each has the floor and then each layer above it, from west to east.
    pub rows: &'static [&'static str],
}

impl Plan {
    pub fn build(&self) -> Structure {
        let layers: Vec<_> = self.rows[0].split(' ').collect();
        let (width, ceiling) = (layers[0].len() as i32, FLOOR_Y + layers.len() as i32);
        let mut site = Site::new(self.name, (width + 2, ceiling + 1, self.rows.len() as i32 + 2));
        site.masonry(ceiling);
        for (z, row) in (1..).zip(self.rows) {
            let widths = |row: &str| row.split(' ').map(str::len).collect::<Vec<_>>();
            assert_eq!(widths(row), vec![width as usize; layers.len()], "{}: {row}", self.name);
            for (y, layer) in (FLOOR_Y..).zip(row.split(' ')) {
                for (x, letter) in (1..).zip(layer.chars()) {
                    let is_bare_floor = y == FLOOR_Y && letter == '.';
                    site.fill(
                        (x, y, z),
                        (x, y, z),
                        if is_bare_floor { FLAGS } else { blocks(letter) },
                    );
                }
            }
        }
        for &side in self.doorways {
            site.doorway(side, 1);
        }
        site.finish()
    }
}

fn blocks(letter: char) -> Blocks {
    match letter {
        '.' => AIR,
        '#' => STONE,
        'P' => &["tuff_bricks"],
        'O' => &["chiseled_tuff_bricks"],
        'D' => &["deepslate_tiles", "deepslate_tiles", "cracked_deepslate_tiles"],
        'd' => &["polished_deepslate"],
        'R' => &["mossy_cobblestone", "cobblestone", "tuff", "andesite"],
        'Q' => &["bricks"],
        'q' => &["brick_stairs[facing=north,half=top]"],
        '_' => &["cobblestone_slab", "mossy_cobblestone_slab"],
        // Steps, by the way that they climb.
        '^' => &["deepslate_tile_stairs[facing=north]"],
        '>' => &["deepslate_tile_stairs[facing=east]"],
        '<' => &["deepslate_tile_stairs[facing=west]"],
        // Corbels, by the side that holds them up.
        'n' => &["tuff_brick_stairs[facing=north,half=top]"],
        'e' => &["tuff_brick_stairs[facing=east,half=top]"],
        's' => &["tuff_brick_stairs[facing=south,half=top]"],
        'w' => &["tuff_brick_stairs[facing=west,half=top]"],
        // Timber.
        'o' => &["spruce_planks"],
        'W' => &["stripped_spruce_log[axis=y]"],
        '=' => &["stripped_spruce_log[axis=x]"],
        'T' => &["spruce_slab[type=top]"],
        'h' => &["dark_oak_stairs[facing=north]"],
        // Light.
        'L' => &["lantern[hanging=true]"],
        'l' => &["lantern[hanging=false]"],
        'S' => &["soul_lantern[hanging=true]"],
        'j' => &["soul_lantern[hanging=false]"],
        'c' => &["candle[candles=3,lit=true]", "candle[candles=2,lit=true]"],
        '|' => &["chain[axis=y]"],
        '*' => &["sea_pickle[pickles=4,waterlogged=true]"],
        '!' => &["campfire[lit=true]"],
        // Furniture. A chest faces south or, as `[`, east.
        'C' => &["chest[facing=south]"],
        '[' => &["chest[facing=east]"],
        'B' => &["barrel[facing=up]"],
        '(' => &["barrel[facing=east]"],
        'K' => &["bookshelf", "bookshelf", "chiseled_bookshelf[facing=south]"],
        'E' => &["lectern[facing=south]"],
        'H' => &["hay_block[axis=y]"],
        'I' => &["iron_bars"],
        'A' => &["chipped_anvil[facing=east]"],
        'U' => &["water_cauldron[level=3]"],
        'F' => &["blast_furnace[facing=south]"],
        'M' => &["smithing_table"],
        'u' => &["raw_copper_block", "coal_ore", "iron_ore"],
        'G' => &["raw_gold_block"],
        'p' => &["decorated_pot"],
        'k' => &["skeleton_skull[rotation=6]", "skeleton_skull[rotation=9]"],
        'r' => &["red_carpet"],
        'b' => &["red_wall_banner[facing=south]"],
        // What has crept in.
        'x' => &["cobweb"],
        '~' => &["water[level=0]"],
        'm' => &["moss_block", "moss_block", "moss_block", "mossy_cobblestone"],
        'g' => &["moss_block"],
        ',' => &["moss_carpet"],
        '"' => &["fern", "short_grass"],
        'z' => &["flowering_azalea"],
        'Y' => &["cave_vines[berries=true,age=25]"],
        'y' => &["hanging_roots"],
        _ => panic!("no block is drawn as `{letter}`"),
    }
}
