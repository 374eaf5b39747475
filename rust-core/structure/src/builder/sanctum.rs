//! A drowned rotunda in a ring of columns. Its dome still holds air for a diver.

use super::kit::prelude::*;

/// The lowest layer of the dome, and of the air in it.
const SPRING: i32 = 5;

pub(super) fn draw(site: &mut Site) -> Goal {
    let plan = site.dice.pick(&[Plan::Round, Plan::Octagon]);
    let (middle, radius) = (at(0, 0, 0), site.dice.roll(5..=6));
    let outer = radius + site.dice.roll(5..=6);
    site.clearing(middle, middle, outer + 3);
    site.pave(middle, middle, outer, Cube(Paving));
    rotunda(site, plan, radius);
    dome(site, plan, radius);
    precinct(site, outer);

    let pilgrims = |id| Guard::new(id, 2, "drowned");
    let side = site.dice.pick(&Side::ALL);
    site.guard(side.at(0, 0, radius + 3), pilgrims("pilgrims"));
    site.guard(side.opposite().at(0, 0, radius + 3), pilgrims("penitents"));
    site.guard(side.right().at(0, 0, radius + 3), Guard::new("watcher", 1, "guardian").in_stage(2));
    site.guard(side.at(0, 0, 3), pilgrims("choir").in_stage(2).with(&[(MainHand, "stone_sword")]));
    let keeper = Guard::boss("drowned", "§3The Tidekeeper", 50.0).in_stage(3).at_level(3);
    site.guard(at(0, 0, 3), keeper.with(&[(MainHand, "iron_sword"), (Head, "turtle_helmet")]));
    site.chest("hoard", at(0, 2, 0), South, Loot::Hoard);
    site.chest("salvage", side.left().at(2, 1, radius + 3), side, Loot::Supplies { stage: 2 });

    for _ in 0..site.dice.roll(3..=4) {
        let (side, right) = (site.dice.pick(&Side::ALL), site.dice.roll(-7..=7));
        let size = site.dice.roll(3..=4);
        site.cave_in(side.at(right, 5, outer), size, 0);
        site.rubble(side.at(right, 0, outer - 1), 2);
    }
    let life = [Standing("sea_pickle[pickles=4,waterlogged=true]"), Facing("decorated_pot", South)];
    site.scatter(at(-outer, 0, -outer), at(outer, 0, outer), 3, &life);
    Goal::Stages(&["The Sunken Court", "The Watcher", "The Tidekeeper"])
}

fn rotunda(site: &mut Site, plan: Plan, radius: i32) {
    site.paint(plan.disc(radius + 1, 0), Cube(Paving));
    site.paint(plan.ring(3, 0), Cube(Trim));
    site.skirt(plan.ring(radius + 1, 1), Rough);
    for y in 1..SPRING {
        site.paint(plan.ring(radius, y), Cube(Wall));
    }
    site.corbels(plan.ring(radius + 1, SPRING - 1));
    for side in Side::ALL {
        site.archway(side.frame(side.at(0, 0, radius)), 3);
        site.passage(side.at(-1, 1, radius + 1), side.at(1, 3, radius + 1));
        for right in [-2, 2] {
            site.column(side.at(right, 0, radius + 1), SPRING - 1, Post(Wall));
        }
    }
    site.skirt(Plan::Square.ring(1, 1), Trim);
    site.set(at(0, 1, 0), Carved);
}

/// Only whole cubes touch the air, since water would run out of anything else.
fn dome(site: &mut Site, plan: Plan, radius: i32) {
    let courses = [radius, radius, radius - 1, radius - 2, 1];
    for (index, (y, course)) in (SPRING..).zip(courses).enumerate() {
        let hollow = courses.get(index + 1).map_or(-1, |above| (*above).min(course - 1));
        for pos in plan.disc(course, y) {
            let is_rib = pos.x == 0 || pos.z == 0 || y == SPRING;
            let shell = Cube(if is_rib { Trim } else { Roof });
            site.set(pos, if plan.covers(hollow, pos) { Pocket } else { shell });
        }
        site.keep(at(-course, y, -course), at(course, y, course));
    }
    site.set(at(0, SPRING + 4, 0), Carved);
    site.skirt(plan.ring(2, SPRING + 4), Roof);
    site.set(at(0, SPRING + 5, 0), Post(Wall));
}

fn precinct(site: &mut Site, outer: i32) {
    let plan = Plan::Round;
    site.paint(plan.ring(outer, 0), Cube(Trim));
    site.paint(plan.ring(outer, 5), Slab(Trim, Bottom));
    for side in Side::ALL {
        for right in [-5, 5, outer * 7 / 10] {
            site.column(side.at(right, 0, plan.edge(outer, right)), 4, Cube(Wall));
        }
        site.gateway(side.frame(side.at(0, 0, outer)), 4);
    }
}
