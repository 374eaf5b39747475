//! A colonnaded temple on a stepped podium. Its priest comes out when his guards have fallen.

use super::kit::prelude::*;

#[derive(Clone, Copy)]
struct Temple {
    /// From the middle to the outer columns.
    half_width: i32,
    half_length: i32,
    floor: i32,
    /// The beam that the columns carry.
    beam: i32,
}

pub(super) fn draw(site: &mut Site) -> Goal {
    let floor = site.dice.roll(2..=3);
    let (half_width, half_length) = site.dice.pick(&[(5, 6), (5, 9), (8, 9), (8, 9)]);
    let temple = Temple { half_width, half_length, floor, beam: floor + site.dice.roll(7..=8) };
    podium(site, temple);
    colonnade(site, temple);
    roof(site, temple);
    let boss = shrine(site, temple);
    garrison(site, temple);
    damage(site, temple);
    Goal::Gate(boss)
}

fn podium(site: &mut Site, Temple { half_width, half_length, floor, .. }: Temple) {
    let (x, z) = (half_width + 1, half_length + 1);
    site.clearing(at(-x, 0, -z), at(x, 0, z + 1), 4);
    site.pave(at(-3, 0, z), at(3, 0, z + 5), 2, Cube(Paving));
    site.fill(at(-x - 1, 0, -z - 1), at(x + 1, 0, z + 1), Cube(Rough));
    for side in Side::ALL {
        let (wide, out) = if side.axis() == Axis::X { (z, x) } else { (x, z) };
        site.fill(
            side.at(-wide - 1, 1, out + 1),
            side.at(wide, 1, out + 1),
            Stairs(Rough, side.opposite(), Bottom),
        );
    }
    site.fill(at(-x, 1, -z), at(x, floor - 1, z), Cube(Rough));
    site.fill(at(-x, floor, -z), at(x, floor, z), Cube(Trim));
    site.fill(at(1 - x, floor, 1 - z), at(x - 1, floor, z - 1), Cube(Paving));
    site.fill(at(0, floor, 1 - z), at(0, floor, z), Cube(Trim));
    for step in 1..=floor {
        let (y, z) = (floor + 1 - step, z + step);
        site.fill(at(-4, 0, z), at(4, y, z), Cube(Wall));
        site.fill(at(-3, y, z), at(3, y, z), Stairs(Wall, North, Bottom));
    }
    for x in [-4, 4] {
        site.column(at(x, 0, z + floor), floor + 1, Cube(Wall));
        site.set(at(x, floor + 2, z + floor), Standing("campfire[lit=true]"));
    }
    site.keep(at(-1, 1, -half_length), at(1, floor + 3, z + 5));
}

fn colonnade(site: &mut Site, Temple { half_width, half_length, floor, beam }: Temple) {
    for pos in between(at(-half_width, floor, -half_length), at(half_width, floor, half_length)) {
        let (is_flank, is_end) = (pos.x.abs() == half_width, pos.z.abs() == half_length);
        if !is_flank && !is_end {
            continue;
        }
        let (has_column, along) =
            if is_end { (pos.x.abs() % 3 == 2, East) } else { (pos.z % 3 == 0, South) };
        let top = BlockPos { y: beam, ..pos };
        site.set(top, Cube(Trim));
        if has_column {
            site.column(pos, beam - floor - 1, Cube(Wall));
            for side in [along, along.opposite()] {
                site.add(top + side.at(0, -1, 1), Stairs(Wall, side.opposite(), Top));
            }
        }
    }
}

fn roof(site: &mut Site, Temple { half_width, half_length, beam, .. }: Temple) {
    site.low_roof(half_width, (-half_length, half_length), beam + 1);
    for end in [-half_length, half_length] {
        site.set(at(0, beam + 2, end), Solid("ochre_froglight"));
        site.stack(at(0, beam + (half_width + 3) / 2, end), &[Cube(Trim), Cube(Wall), Post(Wall)]);
        site.set(at(0, beam - 1, end), HangingLantern);
    }
}

/// The walled room behind the porch. Returns its priest.
fn shrine(site: &mut Site, Temple { half_width, half_length, floor, beam }: Temple) -> Guard {
    // A narrow temple has no aisles: its walls fill the gaps between the columns.
    let (x, back) = (5, if half_width > 5 { 3 - half_length } else { -half_length });
    let front = half_length - 3;
    for pos in between(at(-x, floor + 1, back), at(x, beam, front)) {
        if pos.x.abs() == x || pos.z == back || pos.z == front {
            let is_window =
                pos.x.abs() == x && pos.z.rem_euclid(3) == 1 && (3..=4).contains(&(pos.y - floor));
            let is_band = [floor + 1, floor + 5, beam].contains(&pos.y);
            site.set(pos, if is_window { Bars } else { Cube(if is_band { Trim } else { Wall }) });
        }
    }
    site.archway(South.frame(at(0, floor, front)), 5);
    let altar = South.frame(at(0, floor, back + 1));
    site.fill(altar.at(-3, 1, 0), altar.at(3, 1, 2), Slab(Trim, Bottom));
    site.fill(altar.at(-2, 1, 0), altar.at(2, 1, 1), Cube(Trim));
    // A winged idol.
    site.stack(altar.at(0, 2, 0), &[Cube(Trim), Cube(Trim), Solid("ochre_froglight"), Carved]);
    for right in [-1, 1] {
        site.set(altar.at(right, 4, 0), Stairs(Trim, altar.inward(right), Top));
        site.set(altar.at(right * 2, 5, 0), Stairs(Trim, altar.inward(right), Top));
        site.set(altar.at(right * 2, 2, 1), Standing("candle[candles=4,lit=true]"));
        site.lamp_post(at(right * 4, floor, front - 1));
        site.set(at(right * 3, floor + 4, front + 1), Mounted("yellow_wall_banner", South));
    }
    site.keep(altar.at(-2, 1, -1), altar.at(2, 5, 2));
    site.chest("hoard", altar.at(0, 2, 1), South, Loot::Hoard);
    site.chest("tithes", at(2, floor + 1, front - 1), West, Loot::Supplies { stage: 2 });
    site.station(altar.at(0, 0, 4), Guard::boss("evoker", "§eThe Last Hierophant", 80.0))
}

fn garrison(site: &mut Site, Temple { half_length, floor, .. }: Temple) {
    let warden = |id, count| {
        Guard::new(id, count, "zombie")
            .at_level(3)
            .with(&[(MainHand, "golden_sword"), (Head, "golden_helmet")])
    };
    site.guard(at(0, floor, half_length - 1), warden("doorkeepers", 3));
    site.guard(at(-2, floor, half_length - 5), warden("wardens", 3));
    for (id, x) in [("west-archers", -4), ("east-archers", 4)] {
        site.guard(at(x, floor, half_length - 1), Guard::new(id, 2, "skeleton").at_level(3));
    }
    site.guard(at(2, floor, half_length - 6), Guard::new("oracle", 1, "witch"));
}

fn damage(site: &mut Site, Temple { half_width, half_length, floor, beam }: Temple) {
    // The front stands, and one side of the back has come down.
    let (sign, z) = (site.dice.sign(), site.dice.roll(-half_length..=2 - half_length / 2));
    let size = site.dice.roll(5..=half_width.max(6));
    site.cave_in(at(sign * half_width, beam, z), size, floor + 1);
    site.cave_in(at(sign, beam + 3, z / 2 - 2), size - 1, beam - 2);
    let (hole, small) = (site.dice.roll(-half_length..=half_length - 4), site.dice.roll(2..=4));
    site.cave_in(at(-sign * half_width, beam, hole), small, floor + 1);
    site.rubble(at(sign * (half_width - 2), floor, z), 3);
    let beside = sign * (half_width + 3);
    // A column lies where it fell.
    site.fill(at(beside, 0, z), at(beside, 1, z + 3), Cube(Wall));
    site.stack(at(beside, 0, z + 5), &[Cube(Rough), Carved]);
    site.rubble(at(beside, 0, z), 3);
    site.thickets();
    let corner = at(half_width, 0, half_length);
    site.scatter(
        at(0, floor, 0) - corner,
        at(0, floor, 0) + corner,
        3,
        &[Standing("decorated_pot")],
    );
}
