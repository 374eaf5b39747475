//! A foundry in the Nether: a hall with a great furnace, behind a walled yard of crucibles.
//!
//! It is low, to fit a cavern, and its lava is in cauldrons or behind glass.

use super::kit::prelude::*;

const EAVES: i32 = 6;
/// The hall's front wall.
const FRONT: i32 = 2;

pub(super) fn draw(site: &mut Site) -> Goal {
    let (half, back) = (site.dice.roll(5..=6), FRONT - site.dice.pick(&[9, 12]));
    let (wide, gate) = (half + site.dice.roll(2..=4), FRONT + site.dice.roll(10..=12));
    site.clearing(at(-wide, 0, back), at(wide, 0, gate - 1), 3);
    site.pave(at(-half, 0, FRONT), at(half, 0, gate), 2, Cube(Paving));
    hall(site, half, back);
    furnace(site, back);
    yard(site, wide, gate);

    let smiths = Guard::new("smiths", 3, "wither_skeleton").with(&[(MainHand, "stone_axe")]);
    site.guard(at(0, 0, FRONT + 4), smiths);
    site.guard(at(2, 0, FRONT + 2), Guard::new("sentries", 2, "skeleton").at_level(3));
    site.guard(at(-2, 0, FRONT - 3), Guard::new("embers", 2, "blaze").in_stage(2));
    site.guard(at(2, 0, FRONT - 3), Guard::new("stokers", 2, "wither_skeleton").in_stage(2));
    let master = Guard::boss("piglin_brute", "§4The Forgemaster", 90.0).in_stage(3);
    site.guard(
        at(0, 0, back + 5),
        master.with(&[(MainHand, "golden_axe"), (Head, "golden_helmet")]),
    );
    site.chest("hoard", at(3, 1, back + 1), South, Loot::Hoard);
    site.chest("stock", at(-3, 1, FRONT - 1), North, Loot::Supplies { stage: 2 });

    let sign = site.dice.sign();
    let (z, size) = (site.dice.roll(back + 5..=FRONT - 2), site.dice.roll(4..=5));
    site.cave_in(at(sign * (half - 1), EAVES + 2, z), size, 1);
    site.rubble(at(sign * (half + 2), 0, z), 2);
    let tools = [
        Standing("damaged_anvil"),
        Prop("lava_cauldron"),
        Solid("smithing_table"),
        Solid("blast_furnace"),
    ];
    for x in [1 - half, half - 1] {
        site.scatter(at(x, 0, back + 3), at(x, 0, FRONT - 2), 55, &tools);
    }
    site.thickets();
    Goal::Stages(&["The Slag Yard", "The Furnace", "The Forgemaster"])
}

fn hall(site: &mut Site, half: i32, back: i32) {
    site.room(at(-half, 0, back), at(half, EAVES, FRONT));
    site.fill(at(1 - half, EAVES, back + 1), at(half - 1, EAVES, FRONT - 1), Air);
    site.low_roof(half, (back, FRONT), EAVES + 1);
    for z in (back..=FRONT).step_by(3) {
        site.fill(at(1 - half, EAVES, z), at(half - 1, EAVES, z), Log(Axis::X));
        site.add(at(0, EAVES - 1, z), HangingLantern);
        for side in [East, West] {
            let bay = side.frame(at(0, 0, z));
            site.column(bay.at(0, 0, half + 1), EAVES, Log(Axis::Y));
            site.stack(
                bay.at(0, 0, half + 2),
                &[Cube(Rough), Cube(Rough), Stairs(Trim, side.opposite(), Bottom)],
            );
            if z < FRONT {
                let window = bay.at(0, 2, half);
                site.fill(window.offset(0, 0, 1), window.offset(0, 2, 2), Bars);
                site.fill(window.offset(0, -1, 1), window.offset(0, -1, 2), Solid("magma_block"));
            }
        }
    }
    site.archway(South.frame(at(0, 0, FRONT)), 4);
    site.fill(at(-1, EAVES + 1, FRONT), at(1, EAVES + 1, FRONT), Solid("shroomlight"));
    for x in [-3, 3] {
        site.set(at(x, 4, FRONT + 1), Mounted("orange_wall_banner", South));
    }
    // The casting channel, still aglow.
    site.fill(at(0, 0, back + 3), at(0, 0, FRONT - 1), Solid("shroomlight"));
    site.keep(at(-3, 1, back + 1), at(3, 3, FRONT));
}

fn furnace(site: &mut Site, back: i32) {
    site.fill(at(-2, 1, back - 1), at(2, 4, back + 2), Cube(Roof));
    site.fill(at(-1, 2, back + 1), at(1, 2, back + 1), Prop("lava"));
    site.fill(at(-1, 2, back + 2), at(1, 2, back + 2), Solid("orange_stained_glass"));
    site.fill(at(-1, 1, back + 2), at(1, 1, back + 2), Solid("blast_furnace[facing=south]"));
    site.fill(at(-2, 4, back + 2), at(2, 4, back + 2), Stairs(Trim, North, Bottom));
    let top = EAVES + site.dice.roll(6..=7);
    chimney(site, at(0, 4, back), top);
    site.keep(at(-2, 1, back - 1), at(2, top + 1, back + 2));
}

fn chimney(site: &mut Site, foot: BlockPos, top: i32) {
    let mouth = BlockPos { y: top, ..foot };
    site.fill(foot.offset(-1, 0, -1), mouth.offset(1, 0, 1), Cube(Wall));
    site.fill(mouth.offset(-1, -2, -1), mouth.offset(1, -2, 1), Cube(Trim));
    site.set(mouth, Prop("campfire[lit=true]"));
    for side in Side::ALL {
        site.set(mouth + side.at(1, 1, 1), Post(Wall));
        site.set(mouth + side.at(0, -1, 1), Solid("magma_block"));
    }
}

fn yard(site: &mut Site, wide: i32, gate: i32) {
    let outline = between(at(-wide, 0, FRONT + 1), at(wide, 0, gate));
    site.broken_wall(outline.filter(|pos| pos.x.abs() == wide || pos.z == gate), 3);
    site.gateway(South.frame(at(0, 0, gate)), 4);
    site.keep(at(-1, 1, FRONT), at(1, 3, gate + 2));
    for sign in [-1, 1] {
        let corner = at(sign * (wide - 1), 0, gate - 1);
        let height = site.dice.roll(6..=10);
        chimney(site, corner, height);
        site.set(at(sign * 3, 1, gate - 1), Lantern);
        for z in [FRONT + 3, FRONT + 5, FRONT + 7] {
            if site.dice.percent(75) {
                site.stack(
                    at(sign * (wide - 2), 1, z),
                    &[Solid("magma_block"), Prop("lava_cauldron")],
                );
            }
        }
    }
}
