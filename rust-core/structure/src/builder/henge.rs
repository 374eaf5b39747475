//! A ring of standing arches in the End, around a needle that stands on four legs.

use super::kit::prelude::*;

pub(super) fn draw(site: &mut Site) -> Goal {
    let (middle, radius) = (at(0, 0, 0), site.dice.roll(10..=12));
    site.clearing(middle, middle, radius + 3);
    site.pave(middle, middle, radius, Cube(Paving));
    site.paint(Plan::Round.ring(radius - 3, 0), Cube(Trim));
    site.paint(Plan::Round.disc(4, 0), Cube(Rough));
    needle(site);
    let height = site.dice.roll(5..=7);
    for side in Side::ALL {
        site.fill(side.at(0, 0, 2), side.at(0, 0, radius), Cube(Trim));
        site.keep(side.at(-1, 1, 2), side.at(1, 3, radius + 2));
        arch(site, side.frame(side.at(0, 0, radius)), height);
        let diagonal = radius * 7 / 10;
        let tall = site.dice.roll(3..=9);
        menhir(site, side.frame(side.at(diagonal, 0, diagonal)), tall);
    }

    site.guard(at(0, 0, 6), Guard::new("mites", 4, "endermite").at_level(4));
    let pilgrims = Guard::new("pilgrims", 3, "stray").at_level(4).in_stage(2);
    site.guard(at(0, 0, -6), pilgrims);
    site.guard(at(6, 0, 0), Guard::new("shades", 2, "wither_skeleton").in_stage(2));
    site.guard(
        at(-6, 0, 0),
        Guard::boss("enderman", "§dThe Unblinking", 90.0).in_stage(3).at_level(4),
    );
    site.set(at(0, 1, 0), Carved);
    site.chest("hoard", at(0, 2, 0), South, Loot::Hoard);

    for _ in 0..site.dice.roll(1..=2) {
        let (side, right) = (site.dice.pick(&Side::ALL), site.dice.sign() * 3);
        site.breach(side.at(right, height + 1, radius), 4, 0);
        site.rubble(side.at(right, 0, radius - 1), 3);
    }
    let crystals = [Standing("amethyst_cluster"), Standing("large_amethyst_bud"), Leaves];
    site.scatter(at(-radius, 0, -radius), at(radius, 0, radius), 3, &crystals);
    Goal::Stages(&["The Swarm", "The Pilgrims", "The Unblinking"])
}

fn needle(site: &mut Site) {
    let (plan, top) = (Plan::Square, site.dice.roll(15..=21));
    for side in Side::ALL {
        site.column(side.at(2, 0, 2), 5, Log(Axis::Y));
        site.stack(side.at(3, 1, 2), &[Cube(Wall), Stairs(Trim, side.left(), Bottom)]);
        site.stack(side.at(2, 1, 3), &[Cube(Wall), Stairs(Trim, side.opposite(), Bottom)]);
        site.set(side.at(1, 5, 2), Stairs(Trim, side.right(), Top));
        site.set(side.at(-1, 5, 2), Stairs(Trim, side.left(), Top));
        site.set(side.at(2, 8, 2), Prop("end_rod"));
    }
    site.paint(plan.disc(2, 6), Cube(Wall));
    site.skirt(plan.ring(2, 7), Trim);
    for side in Side::ALL {
        site.set(side.at(2, 7, 2), Cube(Trim));
    }
    for y in 7..=top {
        site.paint(plan.disc(1, y), Cube(Rough));
        let rune = if y % 4 == 1 { Carved } else { Cube(Trim) };
        site.paint(Side::ALL.map(|side| side.at(0, y, 1)), rune);
    }
    site.skirt(plan.ring(1, top + 1), Trim);
    site.stack(at(0, top + 1, 0), &[Cube(Trim), Log(Axis::Y), Carved, Prop("end_rod")]);
}

fn arch(site: &mut Site, frame: Frame, height: i32) {
    for right in [-2, 2] {
        site.fill(frame.at(right, 0, 0), frame.at(right + right / 2, height, 0), Cube(Wall));
        site.column(frame.at(right, 0, 0), height, Log(Axis::Y));
        site.set(frame.at(right / 2, height, 0), Stairs(Trim, frame.inward(right).opposite(), Top));
        site.set(frame.at(right * 2, height + 1, 0), Stairs(Trim, frame.inward(right), Top));
        site.set(frame.at(right * 2, height + 2, 0), Standing("end_rod"));
    }
    site.fill(frame.at(-3, height + 1, 0), frame.at(3, height + 1, 0), Cube(Trim));
    site.fill(frame.at(-1, height + 2, 0), frame.at(1, height + 2, 0), Slab(Wall, Bottom));
}

fn menhir(site: &mut Site, frame: Frame, height: i32) {
    for (right, ahead, less) in [(0, 0, 0), (1, 0, 1), (0, 1, 2), (1, 1, 3)] {
        site.fill(frame.at(right, 0, ahead), frame.at(right, height - less, ahead), Cube(Rough));
    }
    site.set(frame.at(0, height + 1, 0), Standing("amethyst_cluster"));
}
