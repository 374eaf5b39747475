//! A raiders' stockade: tents round a fire, a lookout, and whatever they have stolen.

use super::kit::prelude::*;

const CLOTHS: [&str; 5] = ["red_wool", "blue_wool", "cyan_wool", "gray_wool", "green_wool"];

pub(super) fn draw(site: &mut Site) -> Goal {
    let (middle, radius) = (at(0, 0, 0), site.dice.roll(12..=13));
    site.clearing(middle, middle, radius + 2);
    site.pave(middle, middle, 6, Track);
    site.pave(at(-1, 0, 0), at(1, 0, radius + 2), 1, Track);
    palisade(site, radius);
    hearth(site);

    let stripe = site.dice.pick(&CLOTHS);
    let mut sides = [West, North, East];
    site.dice.shuffle(&mut sides);
    let [chief, crew, spare] = sides.map(|side| side.frame(side.at(0, 0, radius - 7)));
    let back = tent(site, chief, 2, stripe);
    site.chest("plunder", back, chief.ahead.opposite(), Loot::Hoard);
    let back = tent(site, crew, 1, stripe);
    site.chest("rations", back, crew.ahead.opposite(), Loot::Supplies { stage: 1 });
    if site.dice.percent(60) {
        tent(site, spare, 1, "light_gray_wool");
    } else {
        cage(site, spare);
    }

    let mut corners = Side::ALL.map(|side| side.frame(side.at(7, 0, 6)));
    site.dice.shuffle(&mut corners);
    lookout(site, corners[0]);
    cart(site, corners[1]);
    woodpile(site, corners[2]);
    site.guard(at(0, 0, radius - 4), Guard::new("pickets", 2, "pillager"));
    site.guard(crew.at(0, 0, -1), Guard::new("raiders", 2, "pillager"));
    let leader = Guard::boss("vindicator", "§cRaider Chief", 36.0).with(&[(MainHand, "stone_axe")]);
    site.guard(chief.at(0, 0, -1), leader);
    let stores = [
        Solid("barrel[facing=up]"),
        Solid("hay_block"),
        Solid("barrel[facing=east]"),
        Prop("cauldron"),
    ];
    site.scatter(corners[3].at(-1, 0, -1), corners[3].at(1, 0, 1), 80, &stores);
    site.thickets();
    Goal::Explore
}

fn palisade(site: &mut Site, radius: i32) {
    let plan = site.dice.pick(&[Plan::Round, Plan::Octagon]);
    for foot in plan.ring(radius, 0).filter(|foot| foot.z < 0 || foot.x.abs() > 2) {
        site.set(foot, Track);
        if site.noise.patches(foot, 4) < 0.3 {
            let stump = site.dice.pick(&[Air, Post(Wood), Leaves, Log(Axis::Y)]);
            site.set(foot.offset(0, 1, 0), stump);
            continue;
        }
        let height = 2 + (foot.x + foot.z).rem_euclid(2);
        site.fill(foot.offset(0, 1, 0), foot.offset(0, height, 0), Log(Axis::Y));
        if site.dice.percent(70) {
            site.set(foot.offset(0, height + 1, 0), Post(Wood));
        }
    }
    site.fill(at(-3, 5, radius), at(3, 5, radius), Log(Axis::X));
    site.fill(at(-1, 6, radius), at(1, 6, radius), Slab(Wood, Bottom));
    for x in [-2, 2] {
        site.fill(at(x, 0, radius), at(x, 6, radius), Log(Axis::Y));
        site.set(at(x, 7, radius), Lantern);
        site.set(at(x / 2, 4, radius), Stairs(Wood, Side::inward(at(-x, 0, 0)), Top));
        site.set(at(x, 4, radius + 1), Mounted("red_wall_banner", South));
    }
    site.keep(at(-1, 1, 3), at(1, 3, radius + 2));
}

fn hearth(site: &mut Site) {
    site.paint(Plan::Square.disc(1, 0), Cube(Rough));
    site.set(at(0, 1, 0), Prop("campfire[lit=true]"));
    for side in Side::ALL {
        site.set(side.at(0, 1, 1), Slab(Rough, Bottom));
        if site.dice.percent(75) {
            site.fill(side.at(2, 1, 3), side.at(3, 1, 3), Log(side.right().axis()));
        }
    }
}

/// Its mouth is at the frame's origin. Returns the place at its back where a chest can stand.
fn tent(site: &mut Site, frame: Frame, half: i32, stripe: &'static str) -> BlockPos {
    let (length, ridge) = (site.dice.roll(4..=5), half + 2);
    for pos in between(at(-half - 1, 0, 0), at(half + 1, 0, length)) {
        let (right, ahead) = (pos.x, pos.z);
        let cloth = Solid(if ahead % 2 == 0 { stripe } else { "white_wool" });
        let y = ridge - right.abs();
        site.set(frame.at(right, 0, ahead), if y > 1 { Cube(Wood) } else { Track });
        site.fill(
            frame.at(right, if ahead == length { 1 } else { y }, ahead),
            frame.at(right, y, ahead),
            cloth,
        );
    }
    for ahead in [0, length] {
        site.set(frame.at(0, ridge + 1, ahead), Post(Wood));
    }
    site.stack(frame.at(half + 1, 1, -1), &[Post(Wood), Lantern]);
    site.fill(frame.at(-half, 1, 1), frame.at(-half, 1, 2), Standing("brown_carpet"));
    site.set(frame.at(1, 1, length - 1), Solid("barrel[facing=up]"));
    site.set(frame.at(-1, 1, length - 1), Lantern);
    site.keep(frame.at(0, 1, -1), frame.at(0, 2, length - 1));
    frame.at(0, 1, length - 1)
}

fn lookout(site: &mut Site, frame: Frame) {
    let deck = site.dice.roll(5..=7);
    site.fill(frame.at(-2, deck, -2), frame.at(2, deck, 2), Slab(Wood, Top));
    site.fill(frame.at(-1, deck, -1), frame.at(1, deck, 1), Cube(Wood));
    site.paint(Plan::Square.ring(2, deck + 1).map(|pos| frame.origin + pos), Post(Wood));
    for side in Side::ALL {
        let corner = side.frame(frame.origin);
        site.fill(corner.at(1, 0, 1), corner.at(1, deck, 1), Log(Axis::Y));
        site.fill(corner.at(2, deck + 2, 2), corner.at(2, deck + 3, 2), Post(Wood));
    }
    for ring in 1..=2 {
        for pos in Plan::Square.ring(ring, deck + 6 - ring) {
            site.set(frame.origin + pos, Stairs(Wood, Side::inward(pos), Bottom));
        }
    }
    site.stack(frame.at(0, deck + 4, 0), &[HangingLantern, Cube(Wood), Slab(Wood, Bottom)]);
    site.fill(frame.at(0, 1, -1), frame.at(0, deck, -1), Mounted("ladder", frame.ahead.left()));
    site.keep(frame.at(0, 1, -2), frame.at(0, 2, 0));
    site.guard(frame.at(0, deck, 1), Guard::new("lookout", 1, "pillager"));
}

fn cage(site: &mut Site, frame: Frame) {
    let centre = frame.at(0, 0, 3);
    for pos in Plan::Square.ring(2, 1) {
        let bar = if pos.x.abs() == pos.z.abs() { Log(Axis::Y) } else { Bars };
        site.stack(centre + pos, &[bar, bar, bar]);
    }
    site.paint(Plan::Square.disc(2, 4).map(|pos| centre + pos), Slab(Wood, Bottom));
    site.fill(frame.at(0, 1, 1), frame.at(0, 2, 1), Air);
    site.set(frame.at(1, 1, 4), Standing("skeleton_skull"));
    site.set(frame.at(-1, 1, 4), Solid("hay_block"));
}

fn cart(site: &mut Site, frame: Frame) {
    site.fill(frame.at(0, 1, -1), frame.at(1, 1, 1), Slab(Wood, Top));
    site.set(frame.at(-1, 1, 0), Log(frame.ahead.right().axis()));
    site.set(frame.at(2, 1, 0), Log(frame.ahead.right().axis()));
    site.fill(frame.at(0, 1, -2), frame.at(1, 1, -2), Post(Wood));
    for pos in between(frame.at(0, 2, 0), frame.at(1, 2, 1)) {
        let load = site.dice.pick(&[
            Solid("hay_block"),
            Solid("barrel[facing=up]"),
            Standing("decorated_pot"),
        ]);
        site.set(pos, load);
    }
}

fn woodpile(site: &mut Site, frame: Frame) {
    site.fill(frame.at(-1, 1, 0), frame.at(1, 1, 2), Log(frame.ahead.axis()));
    site.fill(frame.at(0, 2, 0), frame.at(1, 2, 2), Log(frame.ahead.axis()));
    site.set(frame.at(1, 1, -2), Solid("fletching_table"));
    site.stack(frame.at(-1, 1, -2), &[Post(Wood), Solid("target")]);
}
