//! A buried reservoir: a forest of columns over shallow pools.
//!
//! A locked ruin cannot be dug, so four conduits run to the edges of its box, where a miner or a
//! cave meets them.

use super::kit::prelude::*;

const FLOOR: i32 = 1;
const VAULT: i32 = FLOOR + 7;

pub(super) fn draw(site: &mut Site) -> Goal {
    let (x, z) = site.dice.pick(&[(8, 8), (12, 8), (8, 12), (12, 12)]);
    site.fill(at(-x - 1, 0, -z - 1), at(x + 1, 0, z + 1), Cube(Rough));
    site.room(at(-x - 1, FLOOR, -z - 1), at(x + 1, VAULT, z + 1));
    // A hole in the vault would let in gravel, water or lava.
    site.keep(at(-x, VAULT, -z), at(x, VAULT, z));
    for (east, south) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
        let (near, far) =
            (at(east * 2, FLOOR, south * 2), at(east * (x - 1), FLOOR, south * (z - 1)));
        let bed = site.dice.pick(&[Prop("water"), Prop("water"), Soil]);
        site.fill(near, far, bed);
    }
    for foot in between(at(-x, FLOOR, -z), at(x, FLOOR, z)) {
        let (on_x, on_z) = (foot.x.rem_euclid(4) == 2, foot.z.rem_euclid(4) == 2);
        if on_x || on_z {
            site.set(BlockPos { y: VAULT - 1, ..foot }, Cube(Trim));
        }
        if on_x && on_z {
            pier(site, foot);
        }
    }
    for side in Side::ALL {
        let wall = if side.axis() == Axis::X { x } else { z } + 1;
        conduit(site, side, wall);
        site.paint([2, 6].map(|ahead| side.at(0, VAULT - 2, ahead)), HangingLantern);
    }

    site.guard(at(0, FLOOR, z - 2), Guard::new("crawlers", 3, "cave_spider"));
    site.guard(at(0, FLOOR, 2 - z), Guard::new("vermin", 3, "silverfish").at_level(3));
    site.guard(at(x - 2, FLOOR, 0), Guard::new("sluicemen", 3, "drowned").in_stage(2).at_level(2));
    site.guard(at(2 - x, FLOOR, 0), Guard::new("mouldering", 2, "bogged").in_stage(2));
    site.guard(
        at(0, FLOOR, 4),
        Guard::boss("spider", "§2The Brood Mother", 70.0).in_stage(3).at_level(12),
    );
    site.set(at(0, FLOOR + 1, 0), Carved);
    site.chest("hoard", at(0, FLOOR + 2, 0), South, Loot::Hoard);
    site.chest("tools", at(x, FLOOR + 1, 3), North, Loot::Supplies { stage: 2 });

    for _ in 0..site.dice.roll(2..=4) {
        let pier = at(site.dice.sign() * 6, FLOOR + 4, site.dice.sign() * site.dice.pick(&[2, 6]));
        site.breach(pier, 2, FLOOR);
        site.rubble(BlockPos { y: FLOOR, ..pier }, 2);
    }
    for pos in between(at(-x, VAULT - 1, -z), at(x, VAULT - 1, z)) {
        if site.dice.percent(12) {
            let growth = site.dice.pick(&[
                "cobweb",
                "cobweb",
                "cave_vines[age=25,berries=true]",
                "hanging_roots",
            ]);
            if site.is_cube(pos.offset(0, 1, 0)) {
                site.add(pos, Prop(growth));
            }
        }
    }
    Goal::Stages(&["The Nest", "The Sluices", "The Brood Mother"])
}

fn pier(site: &mut Site, foot: BlockPos) {
    site.set(foot, Cube(Rough));
    site.column(foot, VAULT - FLOOR - 2, Post(Trim));
    for side in Side::ALL {
        site.set(foot + side.at(0, VAULT - FLOOR - 2, 1), Stairs(Trim, side.opposite(), Top));
    }
}

fn conduit(site: &mut Site, side: Side, wall: i32) {
    let end = wall + 2;
    site.fill(side.at(-2, FLOOR, wall), side.at(2, FLOOR + 5, end), Cube(Wall));
    for ahead in wall..=end {
        site.archway(side.frame(side.at(0, FLOOR, ahead)), 4);
    }
    site.keep(side.at(-1, FLOOR + 1, 1), side.at(1, FLOOR + 3, end));
}
