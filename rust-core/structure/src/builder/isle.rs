//! A floating island with a ruined belvedere. A rope of glowing vines hangs from its jetty.

use super::kit::prelude::*;

/// How far the rope reaches below the island's top.
const ROPE: i32 = 26;

pub(super) fn draw(site: &mut Site) -> Goal {
    let radius = site.dice.roll(9..=10);
    rock(site, at(0, 0, 0), radius);
    site.pave(at(0, 0, 0), at(0, 0, radius), 2, Cube(Paving));
    let plan = site.dice.pick(&[Plan::Round, Plan::Octagon, Plan::Square]);
    belvedere(site, plan);
    for pos in Plan::Round.ring(radius - 1, 1) {
        if site.noise.patches(pos, 3) > 0.3 && site.is_cube(pos.offset(0, -1, 0)) {
            site.set(pos, Post(Wall));
        }
    }
    jetty(site, radius);
    let side = site.dice.pick(&[East, West]);
    islet(site, side, radius);
    site.tree(side.opposite().at(0, 0, 7).offset(0, 0, -3));

    site.guard(at(0, 0, 6), Guard::new("stewards", 3, "zombie").with(&[(Head, "golden_helmet")]));
    site.guard(at(0, 0, -6), Guard::new("stargazers", 2, "skeleton").in_stage(2));
    let blades = Guard::new("blades", 2, "skeleton").with(&[(MainHand, "golden_sword")]);
    site.guard(side.opposite().at(0, 0, 2), blades.in_stage(2).at_level(3));
    let boss = Guard::boss("stray", "§bThe Astronomer", 60.0).in_stage(3);
    site.guard(at(0, 0, 2), boss.with(&[(MainHand, "bow"), (Chest, "golden_chestplate")]));
    site.chest("hoard", at(0, 2, 0), South, Loot::Hoard);
    let hole = at(site.dice.sign() * 4, 8, site.dice.roll(-4..=2));
    let size = site.dice.roll(3..=4);
    site.cave_in(hole, size, 0);
    site.rubble(BlockPos { y: 0, ..hole }, 2);
    site.thickets();
    Goal::Stages(&["The Landing", "The Belvedere", "The Astronomer"])
}

/// Soil on a cone of rock that ends in crags. It covers at least `radius - 1` around the centre.
fn rock(site: &mut Site, centre: BlockPos, radius: i32) {
    for top in Plan::Square.disc(radius + 2, 0).map(|pos| centre + pos) {
        let inside =
            f64::from(radius) - 0.4 + 2.4 * site.noise.patches(top, 4) - top.distance(centre);
        if inside < 0.0 {
            continue;
        }
        let crag = 0.9 + site.noise.other(1).patches(top, 2) * 1.1;
        let depth = 1 + (inside * crag) as i32;
        site.fill(top, top.offset(0, -depth, 0), Cube(Rough));
        site.stack(top.offset(0, -1, 0), &[Track, Soil, Air, Air]);
        if site.dice.percent(14) {
            let root = site.dice.pick(&[
                "hanging_roots",
                "pointed_dripstone[thickness=tip,vertical_direction=down]",
            ]);
            site.set(top.offset(0, -depth - 1, 0), Prop(root));
        }
    }
}

fn belvedere(site: &mut Site, plan: Plan) {
    let beam = site.dice.roll(6..=7);
    site.paint(plan.disc(4, 0), Cube(Paving));
    site.paint(plan.ring(4, 0), Cube(Trim));
    site.paint(plan.ring(4, beam), Cube(Trim));
    site.corbels(plan.ring(5, beam));
    for side in Side::ALL {
        for right in [-2, 2] {
            site.column(side.at(right, 0, 4), beam - 1, Cube(Wall));
            site.set(
                side.at(right / 2, beam - 1, 4),
                Stairs(Trim, side.frame(at(0, 0, 0)).inward(right).opposite(), Top),
            );
        }
        site.set(side.at(0, beam - 1, 4), HangingLantern);
        site.keep(side.at(-1, 1, 2), side.at(1, 3, 7));
    }
    site.paint(plan.ring(4, beam + 1), Cube(Roof));
    for (up, ring) in [(2, 4), (3, 3), (4, 2)] {
        site.skirt(plan.ring(ring, beam + up), Roof);
        site.paint(plan.ring(ring - 1, beam + up), Cube(Roof));
    }
    site.stack(at(0, beam + 4, 0), &[Solid("sea_lantern"), Cube(Trim), Post(Trim)]);
    site.skirt(Plan::Square.ring(1, 1), Trim);
    site.set(at(0, 1, 0), Carved);
}

/// The rope is at the edge of the box, so that players can build up to it while the ruin is locked.
fn jetty(site: &mut Site, radius: i32) {
    let end = radius + 4;
    site.fill(at(-2, 0, radius - 1), at(2, 0, end - 1), Cube(Wood));
    site.passage(at(-1, 1, radius - 2), at(1, 3, end - 1));
    for x in [-2, 2] {
        site.fill(at(x, 1, radius - 1), at(x, 1, end - 1), Post(Wood));
        site.fill(at(x, -1, end - 1), at(x, 4, end - 1), Log(Axis::Y));
        site.set(at(x, 5, end - 1), Lantern);
    }
    site.fill(at(-1, 4, end - 1), at(1, 4, end - 1), Log(Axis::X));
    site.set(at(0, 4, end), Log(Axis::Z));
    for y in 1 - ROPE..4 {
        let vine = if y % 3 == 0 {
            "cave_vines_plant[berries=true]"
        } else {
            "cave_vines_plant[berries=false]"
        };
        site.set(at(0, y, end), Prop(vine));
    }
    site.set(at(0, -ROPE, end), Prop("cave_vines[berries=true]"));
}

fn islet(site: &mut Site, side: Side, radius: i32) {
    let frame = side.frame(side.at(site.dice.roll(-2..=2), 0, radius + 5));
    rock(site, frame.origin, 2);
    site.fill(frame.at(-1, 0, -7), frame.at(1, 0, -1), Cube(Paving));
    site.passage(frame.at(0, 1, -7), frame.at(0, 2, 0));
    for right in [-1, 1] {
        site.fill(frame.at(right, 1, -6), frame.at(right, 1, -1), Post(Wall));
        site.set(frame.at(right, 2, -1), Lantern);
    }
    site.chest("offerings", frame.at(0, 1, 1), side.opposite(), Loot::Supplies { stage: 2 });
}
