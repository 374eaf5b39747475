//! A watchtower in a broken ring wall. The fight climbs its stairs, floor by floor.

use super::kit::prelude::*;

const STOREY: i32 = 5;

#[derive(Clone, Copy)]
struct Tower {
    plan: Plan,
    /// Of the wall. The rooms are one less.
    radius: i32,
    storeys: i32,
    top: i32,
}

pub(super) fn draw(site: &mut Site) -> Goal {
    let plan = site.dice.pick(&[Plan::Round, Plan::Round, Plan::Octagon, Plan::Square]);
    let radius = site.dice.pick(&[5, 5, 6]) - i32::from(plan == Plan::Square);
    let is_roofed = site.dice.percent(50);
    let storeys = site.dice.roll(radius - 2..=4).max(3) + i32::from(!is_roofed);
    let tower = Tower { plan, radius, storeys, top: storeys * STOREY };
    yard(site, tower);
    shaft(site, tower);
    crown(site, tower);
    if is_roofed {
        spire(site, tower);
    }
    for storey in 0..storeys {
        floor(site, tower, storey);
    }
    door(site, tower);
    garrison(site, tower);
    damage(site, tower);
    Goal::Stages(&["The Bailey", "The Stairs", "The Last Watch"])
}

fn yard(site: &mut Site, Tower { plan, radius, .. }: Tower) {
    let (middle, wall) = (at(0, 0, 0), radius + 6);
    site.clearing(middle, middle, wall + 3);
    site.pave(middle, middle, radius + 5, Cube(Paving));
    site.pave(at(-1, 0, 0), at(1, 0, wall + 3), 1, Track);
    let outline = if plan == Plan::Round { plan } else { Plan::Octagon };
    let height = site.dice.roll(3..=4);
    site.broken_wall(outline.ring(wall, 0), height);
    site.gateway(South.frame(at(0, 0, wall)), 4);
    site.keep(at(-1, 1, radius), at(1, 3, wall + 3));
    for x in [-2, 2] {
        site.stack(at(x, 3, wall + 1), &[HangingLantern, Stairs(Trim, North, Top)]);
    }
}

fn shaft(site: &mut Site, Tower { plan, radius, top, .. }: Tower) {
    site.paint(plan.disc(radius + 1, 0), Cube(Paving));
    for y in 1..=top {
        let material = match y {
            ..=3 => Rough,
            _ if y % STOREY == 0 => Trim,
            _ => Wall,
        };
        site.paint(plan.ring(radius, y), Cube(material));
    }
    site.skirt(plan.ring(radius + 1, 1), Rough);
    let height = site.dice.pick(&[4, 7, 9]);
    for (side, right) in Side::ALL.into_iter().flat_map(|side| [(side, -3), (side, 3)]) {
        let out = plan.edge(radius, right) + 1;
        site.fill(side.at(right, 0, out), side.at(right, height, out), Cube(Wall));
        site.set(side.at(right, height + 1, out), Stairs(Trim, side.opposite(), Bottom));
        let foot = [Cube(Rough), Cube(Rough), Stairs(Trim, side.opposite(), Bottom)];
        site.stack(side.at(right, 0, out + 1), &foot);
    }
}

fn crown(site: &mut Site, Tower { plan, radius, top, .. }: Tower) {
    site.corbels(plan.ring(radius + 1, top - 1));
    site.paint(plan.ring(radius + 1, top), Cube(Trim));
    for pos in plan.ring(radius + 1, top + 1) {
        site.set(pos, Cube(Wall));
        if pos.x.abs().min(pos.z.abs()) % 2 == 0 {
            site.stack(pos.offset(0, 1, 0), &[Cube(Wall), Slab(Trim, Bottom)]);
        }
    }
}

fn spire(site: &mut Site, Tower { plan, radius, top, .. }: Tower) {
    for (side, right) in Side::ALL.into_iter().flat_map(|side| [(side, -2), (side, 2)]) {
        let out = plan.edge(radius + 1, right);
        site.fill(side.at(right, top + 2, out), side.at(right, top + 4, out), Log(Axis::Y));
    }
    let mut y = top + 5;
    site.skirt(plan.ring(radius + 2, y), Roof);
    for ring in (1..=radius + 1).rev() {
        // It steepens towards the tip.
        for _ in 0..if ring <= 3 { 2 } else { 1 } {
            site.paint(plan.ring(ring, y), Cube(Roof));
            y += 1;
        }
        site.skirt(plan.ring(ring, y), Roof);
    }
    site.stack(at(0, y, 0), &[Cube(Roof), Cube(Trim), Post(Trim), Bars]);
}

/// One room, with the floor above it and the flight that leads there.
fn floor(site: &mut Site, Tower { plan, radius, storeys, .. }: Tower, storey: i32) {
    let (y, inner) = (storey * STOREY, radius - 1);
    let above = if storey + 1 == storeys { Paving } else { Wood };
    site.paint(plan.disc(inner, y + STOREY), Cube(above));
    site.fill(at(0, y + 4, -inner), at(0, y + 4, inner), Log(Axis::Z));
    site.set(at(0, y + 3, 1 - inner), HangingLantern);
    for side in Side::ALL.into_iter().filter(|_| storey > 0) {
        let pane = if side.axis() == Axis::X { Bars } else { Air };
        site.stack(side.at(0, y + 2, radius), &[pane, pane, Carved]);
        site.set(side.at(0, y + 1, radius + 1), Stairs(Trim, side.opposite(), Top));
    }
    let side = if storey % 2 == 0 { East } else { West };
    for step in 0..STOREY {
        let tread = side.at(step - 2, y + 1 + step, inner);
        site.stack(tread, &[Stairs(Wood, side.right(), Bottom), Air, Air, Air]);
        if step > 0 {
            site.set(tread.offset(0, -1, 0), Stairs(Wood, side.left(), Top));
        }
    }
    site.keep(at(-inner, y, -2), at(inner, y + STOREY + 2, 2));
    let furniture = [
        Solid("barrel[facing=up]"),
        Solid("bookshelf"),
        Solid("fletching_table"),
        Standing("decorated_pot"),
        Prop("cobweb"),
    ];
    site.scatter(at(-3, y, -inner), at(3, y, -3), 45, &furniture);
}

fn door(site: &mut Site, Tower { radius, .. }: Tower) {
    site.fill(at(-2, 1, radius + 1), at(2, 4, radius + 1), Cube(Trim));
    site.fill(at(-2, 5, radius + 1), at(2, 5, radius + 1), Stairs(Roof, North, Bottom));
    site.archway(South.frame(at(0, 0, radius)), 3);
    site.archway(South.frame(at(0, 0, radius + 1)), 3);
}

fn garrison(site: &mut Site, Tower { radius, top, storeys, .. }: Tower) {
    let sentries = Guard::new("sentries", 3, "zombie").with(&[(MainHand, "stone_sword")]);
    site.guard(at(0, 0, radius + 3), sentries);
    site.guard(at(0, 0, 0), Guard::new("porters", 2, "zombie").with(&[(Head, "chainmail_helmet")]));
    site.guard(at(0, STOREY, 0), Guard::new("archers", 2, "skeleton").in_stage(2));
    let swords = Guard::new("swordsmen", 2, "skeleton").with(&[(MainHand, "stone_sword")]);
    site.guard(at(0, (storeys - 1) * STOREY, 0), swords.in_stage(2).at_level(2));
    let captain = Guard::boss("skeleton", "§6The Last Watchman", 50.0).in_stage(3).at_level(3);
    let gear = &[(MainHand, "iron_sword"), (Head, "iron_helmet"), (Chest, "chainmail_chestplate")];
    site.guard(at(0, top, 1), captain.with(gear));
    site.chest("stores", at(0, STOREY + 1, -2), South, Loot::Supplies { stage: 2 });
    site.chest("hoard", at(0, top + 1, -2), South, Loot::Hoard);
    site.set(at(1, top + 1, -2), Lantern);
}

fn damage(site: &mut Site, Tower { radius, top, .. }: Tower) {
    let (side, right) = (site.dice.pick(&[North, South]), site.dice.sign() * site.dice.roll(2..=4));
    let size = site.dice.roll(4..=6);
    site.cave_in(side.at(right, top + 3, radius + 1), size, 0);
    site.breach(side.at(right, top - 2, radius + 1), size - 2, 0);
    site.rubble(side.at(right, 0, radius + 4), 3);
    let y = site.dice.roll(7..=top - 4);
    site.breach(side.opposite().at(right, y, radius + 1), 3, 0);
    site.rubble(side.opposite().at(right, 0, radius + 3), 2);
    site.thickets();
    let x = site.dice.sign() * (radius + 4);
    site.scatter(
        at(x - 1, 0, -2),
        at(x + 1, 0, 2),
        40,
        &[Solid("hay_block"), Solid("barrel[facing=up]")],
    );
}
