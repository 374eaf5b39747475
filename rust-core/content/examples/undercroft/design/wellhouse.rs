//! The way in: a stair that winds down a well shaft.
//!
//! The ruin's depth counts from the lowest ground over it, and the land here may be up to 7 blocks
//! higher. So three landings in a row have a door, and one of them is always near the ground.

use quarry_structure::{Side, Structure};

use super::site::{AIR, At, FLAGS, FLOOR_Y, STONE, Site, stairs};

const LAST: i32 = 10;
const MIDDLE: i32 = LAST / 2;
const FLIGHT: i32 = 3;
/// The ground's top block on level land. The template's `layer` sinks the ruin to match.
const GROUND_Y: i32 = FLOOR_Y + 3 * FLIGHT;
const LOFT_Y: i32 = GROUND_Y + 11;
const EAVES_Y: i32 = LOFT_Y + 4;
/// The wall that each flight runs along, from the lowest.
const FLIGHTS: [Side; 5] = [Side::North, Side::West, Side::South, Side::East, Side::North];

pub fn build() -> Structure {
    let mut site = Site::new("wellhouse", (LAST + 1, EAVES_Y + 6, LAST + 1));
    site.masonry(FLOOR_Y + 5);
    site.fill((1, FLOOR_Y + 6, 1), (LAST - 1, EAVES_Y, LAST - 1), STONE);
    site.fill((2, FLOOR_Y + 1, 2), (LAST - 2, EAVES_Y, LAST - 2), AIR);
    site.fill((2, FLOOR_Y, 2), (LAST - 2, FLOOR_Y, LAST - 2), FLAGS);
    for side in [Side::East, Side::South, Side::West] {
        site.doorway(side, 2);
    }
    for side in Side::ALL {
        face(&mut site, side);
        loft(&mut site, side);
        roof(&mut site, side);
    }
    for (side, landing) in FLIGHTS.into_iter().zip((FLOOR_Y + FLIGHT..).step_by(FLIGHT as usize)) {
        flight(&mut site, side, landing);
        if landing >= GROUND_Y {
            door(&mut site, side, landing);
        }
    }
    well(&mut site);
    site.finish()
}

/// `along` counts from the left of one who stands inside and looks at that side's wall.
fn on(side: Side, along: i32, y: i32, inward: i32) -> At {
    match side {
        Side::North => (along, y, inward),
        Side::East => (LAST - inward, y, along),
        Side::South => (LAST - along, y, LAST - inward),
        Side::West => (inward, y, LAST - along),
    }
}

/// It climbs leftward, to a landing in the corner.
fn flight(site: &mut Site, side: Side, landing: i32) {
    for step in 0..FLIGHT {
        let (along, y) = (4 + step, landing - step);
        let tread = stairs("stone_brick", side.clockwise(3));
        site.fill(on(side, along, y, 2), on(side, along, y, 3), &[&tread]);
    }
    site.fill(on(side, 2, landing, 2), on(side, 3, landing, 3), &["polished_andesite"]);
    if landing == FLOOR_Y + FLIGHT {
        for step in 0..4 {
            let top = (landing + 1 - step).min(landing) - 1;
            site.fill(on(side, 2 + step, FLOOR_Y, 2), on(side, 2 + step, top, 3), STONE);
        }
    }
}

/// Through the wall beside a landing, with a sill outside.
fn door(site: &mut Site, side: Side, landing: i32) {
    site.fill(on(side, 2, landing, 0), on(side, 3, landing, 1), &["polished_tuff"]);
    site.fill(on(side, 4, landing + 1, 1), on(side, 4, landing + 4, 1), &["tuff_bricks"]);
    site.fill(on(side, 2, landing + 4, 1), on(side, 3, landing + 4, 1), &["chiseled_tuff_bricks"]);
    site.fill(on(side, 2, landing + 1, 1), on(side, 3, landing + 3, 1), AIR);
    // Open to the sky, so that a bank of earth cannot shut the door.
    site.fill(on(side, 2, landing + 1, 0), on(side, 3, LOFT_Y, 0), AIR);
    site.set(on(side, 4, landing + 4, 0), "tuff_brick_slab[type=bottom]");
    site.set(on(side, 4, landing + 3, 0), "lantern[hanging=true]");
}

/// A corner pier, a buttress, a barred window and ivy.
fn face(site: &mut Site, side: Side) {
    site.fill(on(side, 1, FLOOR_Y + 6, 1), on(side, 1, LOFT_Y, 1), &["tuff_bricks"]);
    let slope = stairs("tuff_brick", side.opposite());
    let buttress = |y| on(side, LAST - 1, y, 0);
    site.fill(buttress(FLOOR_Y + 6), buttress(GROUND_Y + 5), &["tuff_bricks"]);
    site.set(buttress(GROUND_Y + 6), &slope);
    site.fill(on(side, 6, GROUND_Y + 7, 1), on(side, 6, GROUND_Y + 8, 1), &["iron_bars"]);
    let ivy = format!("vine[{}=true]", side.opposite().name());
    for along in [5, 7, 8] {
        let top = GROUND_Y + 2 + site.noise(on(side, along, 0, 0), 7) as i32;
        site.fill(on(side, along, GROUND_Y + 1, 0), on(side, along, top, 0), &[&ivy]);
    }
}

/// Timber and plaster.
fn loft(site: &mut Site, side: Side) {
    let mut fill = |from: (i32, i32), to: (i32, i32), blocks: &[&str]| {
        site.fill(on(side, from.0, from.1, 1), on(side, to.0, to.1, 1), blocks);
    };
    fill((2, LOFT_Y), (LAST - 2, EAVES_Y), &["calcite", "calcite", "calcite", "diorite"]);
    let axis = if matches!(side, Side::North | Side::South) { "x" } else { "z" };
    for y in [LOFT_Y, EAVES_Y] {
        fill((2, y), (LAST - 2, y), &[&format!("stripped_spruce_log[axis={axis}]")]);
    }
    for along in [1, MIDDLE - 1, MIDDLE + 1] {
        fill((along, LOFT_Y), (along, EAVES_Y), &["stripped_spruce_log[axis=y]"]);
    }
    fill((MIDDLE, LOFT_Y + 1), (MIDDLE, LOFT_Y + 2), AIR);
}

/// A hipped roof, fallen in on the east.
fn roof(site: &mut Site, side: Side) {
    let tile = stairs("dark_oak", side.opposite());
    let hip = tile.replace(']', ",shape=outer_left]");
    for inward in 0..MIDDLE {
        for along in inward..LAST - inward {
            let at = on(side, along, EAVES_Y + inward, inward);
            let from_hole = (along - 4).abs() + (inward - 2).abs() + site.noise(at, 2) as i32;
            if !(side == Side::East && from_hole < 3 && inward > 0) {
                site.set(at, if along == inward { &hip } else { &tile });
            }
        }
    }
}

fn well(site: &mut Site) {
    let at = |y| (MIDDLE, y, MIDDLE);
    // Whoever falls off the stair lands in water.
    site.fill((4, FLOOR_Y, 4), (6, FLOOR_Y, 6), &["water[level=0]"]);
    site.set(at(FLOOR_Y), "sea_pickle[pickles=4,waterlogged=true]");
    site.fill((2, EAVES_Y, MIDDLE), (LAST - 2, EAVES_Y, MIDDLE), &["stripped_spruce_log[axis=x]"]);
    site.fill(at(FLOOR_Y + 7), at(EAVES_Y - 1), &["chain[axis=y]"]);
    site.set(at(FLOOR_Y + 6), "lantern[hanging=true]");
    site.fill(at(EAVES_Y + 1), at(EAVES_Y + 3), &["stripped_spruce_log[axis=y]"]);
    // Over hay, the smoke rises high enough to be seen from afar.
    site.set(at(EAVES_Y + 4), "hay_block[axis=y]");
    site.set(at(EAVES_Y + 5), "campfire[lit=true,signal_fire=true]");
}
