//! A graveyard whose chapel hides a stair, down to a vaulted hall, side tombs and a lord's grave.

use super::kit::prelude::*;

/// The floor of the vaults.
const DEEP: i32 = -9;
/// The chapel's door, the top step, and the wall in which the stair ends.
const DOOR: i32 = 9;
const STAIR_HEAD: i32 = 6;
const STAIR_FOOT: i32 = STAIR_HEAD + DEEP;

pub(super) fn draw(site: &mut Site) -> Goal {
    site.sink();
    graveyard(site);
    chapel(site);
    // The hall lies across the foot of the stair, and the tombs open off it.
    let half = site.dice.pick(&[7, 11]);
    hall(site, half);
    let mut wings = [-1, 1];
    site.dice.shuffle(&mut wings);
    ossuary(site, wings[0] * (half - 2), true);
    if site.dice.percent(60) {
        ossuary(site, wings[1] * (half - 2), false);
    }
    let x = if half > 7 { site.dice.roll(-1..=1) * 4 } else { 0 };
    lords_tomb(site, x);
    stair(site);
    site.guard(at(0, 0, DOOR + 2), Guard::new("mourners", 3, "zombie"));
    site.guard(at(3 - half, DEEP, STAIR_FOOT - 3), Guard::new("bones", 2, "skeleton").in_stage(2));
    let bearers = Guard::new("bearers", 3, "zombie").with(&[(MainHand, "stone_shovel")]);
    site.guard(at(half - 3, DEEP, STAIR_FOOT - 3), bearers.in_stage(2));
    let litter = [
        Prop("cobweb"),
        Standing("decorated_pot"),
        Slab(Rough, Bottom),
        Standing("candle[candles=3,lit=true]"),
    ];
    site.scatter(at(-half, DEEP, -16), at(half, DEEP, 6), 9, &litter);
    Goal::Stages(&["The Graveyard", "The Vaults", "The Barrow Lord"])
}

fn graveyard(site: &mut Site) {
    let (half, front) = (site.dice.pick(&[8, 10, 12]), DOOR + 4);
    site.clearing(at(1 - half, 0, 0), at(half - 1, 0, front - 2), 3);
    site.pave(at(-1, 0, DOOR), at(1, 0, front + 1), 1, Cube(Paving));
    for pos in between(at(-half, 0, -1), at(half, 0, front)) {
        if pos.x.abs() < half && (0..front).contains(&pos.z) {
            continue;
        }
        site.set(pos, Cube(Rough));
        if (pos.x.abs() == half && (pos.z + 1) % 7 == 0) || pos.x.abs() == half / 2 + 1 {
            site.stack(pos, &[Cube(Rough), Cube(Wall), Cube(Trim), Slab(Trim, Bottom)]);
        } else if site.noise.patches(pos, 3) > 0.42 {
            site.stack(pos, &[Cube(Rough), Post(Rough), Bars]);
        } else if site.dice.percent(60) {
            site.set(pos.offset(0, 1, 0), Post(Rough));
        }
    }
    site.passage(at(-1, 1, DOOR + 1), at(1, 3, front));
    site.lamp_post(at(-2, 0, front));
    site.lamp_post(at(2, 0, front));
    let tree = at(site.dice.sign() * (half - 2), 0, 1);
    for x in (6..half).step_by(2).flat_map(|x| [-x, x]) {
        for z in [1, 5, 9] {
            if at(x, 0, z) != tree && site.dice.percent(85) {
                grave(site, at(x, 0, z));
            }
        }
    }
    site.tree(tree);
}

fn grave(site: &mut Site, head: BlockPos) {
    let stones: [&[_]; 4] = [
        &[Stairs(Wall, North, Bottom)],
        &[Carved, Post(Wall)],
        &[Post(Trim)],
        &[Cube(Wall), Slab(Trim, Bottom)],
    ];
    let stone = site.dice.pick(&stones);
    site.stack(head.offset(0, 1, 0), stone);
    site.fill(head.offset(0, 0, 1), head.offset(0, 0, 2), Track);
    if site.dice.percent(40) {
        site.fill(head.offset(0, 1, 1), head.offset(0, 1, 2), Slab(Paving, Bottom));
    }
}

fn chapel(site: &mut Site) {
    let eaves = site.dice.roll(5..=6);
    site.room(at(-3, 0, 1), at(3, eaves, DOOR));
    site.fill(at(-2, eaves, 2), at(2, eaves, DOOR - 1), Air);
    for x in [-3, 3] {
        site.fill(at(x, 1, 1), at(x, 1, DOOR), Cube(Rough));
        for z in [1, 5, DOOR] {
            site.column(at(x, 0, z), eaves - 1, Cube(Trim));
            let buttress =
                [Cube(Rough), Cube(Wall), Stairs(Trim, Side::inward(at(x, 0, 0)), Bottom)];
            site.stack(at(x + x.signum(), 1, z), &buttress);
        }
        for z in [3, 7] {
            site.fill(at(x, 2, z), at(x, 3, z), Bars);
        }
    }
    site.gable(South.frame(at(0, eaves, 0)), 4, DOOR + 1);
    site.archway(South.frame(at(0, 0, DOOR)), 3);
    site.set(at(0, eaves + 1, DOOR), Bars);
    if site.dice.percent(60) {
        // A bell cote, long empty.
        for x in [-1, 1] {
            let pier = [
                Cube(Wall),
                Post(Wall),
                Post(Wall),
                Stairs(Trim, Side::inward(at(x, 0, 0)), Bottom),
            ];
            site.stack(at(x, eaves + 3, DOOR), &pier);
        }
        site.stack(at(0, eaves + 5, DOOR), &[HangingLantern, Carved, Post(Trim)]);
    }
    site.set(at(-2, 1, DOOR - 1), Lantern);
    let hole = at(site.dice.sign() * 3, eaves + 2, site.dice.roll(1..=3));
    let size = site.dice.roll(2..=4);
    site.cave_in(hole, size, 1);
}

fn stair(site: &mut Site) {
    for down in 0..-DEEP {
        let (y, z) = (-down, STAIR_HEAD - down);
        for pos in between(at(-2, y - 1, z), at(2, (y + 5).min(0), z)) {
            if site.get(pos).is_none() {
                site.set(pos, Cube(Wall));
            }
        }
        site.fill(at(-1, y, z), at(1, y, z), Stairs(Paving, South, Bottom));
        site.passage(at(-1, y + 1, z), at(1, y + 3, z));
    }
    site.archway(North.frame(at(0, DEEP, STAIR_FOOT)), 4);
    site.keep(at(-1, DEEP + 1, STAIR_FOOT - 6), at(1, DEEP + 2, STAIR_FOOT));
}

fn hall(site: &mut Site, half: i32) {
    let (south, north) = (STAIR_FOOT, STAIR_FOOT - 6);
    site.room(at(-half - 1, DEEP, north), at(half + 1, DEEP + 6, south));
    site.fill(at(-half, DEEP, south - 3), at(half, DEEP, south - 3), Cube(Trim));
    for (z, wall) in [(north + 1, North), (south - 1, South)] {
        site.fill(at(-half, DEEP + 5, z), at(half, DEEP + 5, z), Stairs(Wall, wall, Top));
        for x in (-half..=half).filter(|x| x.rem_euclid(4) == 2 && (wall == North || x.abs() == 2))
        {
            site.column(at(x, DEEP, z), 5, Post(Trim));
            site.set(at(x, DEEP + 5, z) - wall.step(), Stairs(Trim, wall, Top));
            site.stack(at(x, DEEP + 4, south - 3), &[HangingLantern, Cube(Trim)]);
        }
    }
    for side in [East, West] {
        let end = side.frame(at(0, DEEP, south - 3));
        for right in [-1, 1] {
            niche(site, side.frame(end.at(right, 2, half + 1)));
        }
    }
}

/// A shelf for the dead, cut into the wall at the frame's origin.
fn niche(site: &mut Site, frame: Frame) {
    let relic = site.dice.pick(&[
        Standing("skeleton_skull"),
        Standing("candle[candles=2,lit=true]"),
        Solid("bone_block"),
        Prop("cobweb"),
    ]);
    site.set(frame.origin, relic);
    site.set(frame.at(0, 0, 1), Cube(Wall));
}

fn ossuary(site: &mut Site, x: i32, is_guarded: bool) {
    let (room, length) = (South.frame(at(x, DEEP, STAIR_FOOT)), site.dice.pick(&[6, 8]));
    site.room(room.at(-3, 0, 0), room.at(3, 5, length));
    site.archway(room, 3);
    for right in [-3, 3] {
        let wall = room.inward(right).opposite();
        site.fill(
            room.at(right - right.signum(), 4, 1),
            room.at(right - right.signum(), 4, length - 1),
            Stairs(Trim, wall, Top),
        );
        for ahead in (2..length).step_by(2) {
            niche(site, wall.frame(room.at(right, 2, ahead)));
        }
    }
    site.keep(room.at(0, 1, -3), room.at(0, 2, length));
    site.set(room.at(0, 4, length - 2), HangingLantern);
    if is_guarded {
        site.guard(room.at(0, 0, 3), Guard::new("crawlers", 2, "cave_spider").in_stage(2));
        site.chest("offerings", room.at(0, 1, length - 1), North, Loot::Supplies { stage: 3 });
    } else {
        site.rubble(room.at(0, 0, length - 2), 2);
    }
}

fn lords_tomb(site: &mut Site, x: i32) {
    let room = North.frame(at(x, DEEP, STAIR_FOOT - 6));
    site.room(room.at(-5, 0, 0), room.at(5, 6, 7));
    site.archway(room, 4);
    site.keep(room.at(-1, 1, -2), room.at(1, 2, 6));
    site.fill(room.at(-2, 1, 4), room.at(2, 1, 6), Slab(Trim, Bottom));
    site.fill(room.at(-1, 1, 5), room.at(1, 1, 6), Cube(Trim));
    for right in [-1, 1] {
        site.stack(room.at(right, 2, 6), &[Carved, Standing("soul_lantern")]);
        site.column(room.at(right * 4, 0, 1), 5, Cube(Trim));
        site.column(room.at(right * 4, 0, 6), 5, Cube(Trim));
        site.fill(
            room.at(right * 4, 1, 3),
            room.at(right * 4, 1, 4),
            Stairs(Trim, room.inward(right).opposite(), Top),
        );
        site.set(room.at(right * 4, 2, 3), Standing("candle[candles=4,lit=true]"));
    }
    site.chest("hoard", room.at(0, 2, 6), South, Loot::Hoard);
    let lord = Guard::boss("zombie", "§5The Barrow Lord", 60.0).in_stage(3).at_level(3);
    let gear =
        &[(MainHand, "iron_sword"), (Head, "golden_helmet"), (Chest, "chainmail_chestplate")];
    site.guard(room.at(0, 0, 2), lord.with(gear));
    site.guard(room.at(2, 0, 2), Guard::new("retainer", 1, "skeleton").in_stage(3));
}
