//! Whether a player who digs out the choke, and no other block, can finish a site and leave it.

use std::collections::BTreeSet;

use quarry_protocol::BlockPos;
use quarry_structure::Side;
use quarry_structure::site::{Archetype, Floor, Setting};

use crate::land::{Land, is_beside};
use crate::{SAMPLES, Sample, check};

fn out_of_reach(floor: &Floor, reached: &BTreeSet<BlockPos>) -> Vec<String> {
    let underfoot = floor.finds.iter().chain(&floor.spare_finds).chain(&floor.plug);
    let feet = underfoot.map(|pos| pos.offset(0, 1, 0)).chain([floor.stand, floor.guardian]);
    let unreached = feet.filter(|feet| !reached.contains(feet));
    let used = floor.braziers.iter().chain([&floor.vault]).copied();
    // The altar of a shrine's hall stands in a basin.
    let far =
        used.filter(|pos| !is_beside(reached, *pos) && !is_beside(reached, pos.offset(0, -1, 0)));
    unreached.chain(far).map(|pos| format!("{pos} is out of reach")).collect()
}

#[test]
fn each_room_is_reached_once_the_floor_above_is_opened_and_no_sooner() {
    check(|sample| {
        let (floors, mut faults) = (&sample.plan.floors, Vec::new());
        for (stratum, floor) in floors.iter().enumerate() {
            let opened = floors[..stratum].iter().flat_map(|it| [&it.drain, &it.descent]);
            let reached = sample.reachable(&sample.land(opened));
            faults.extend(out_of_reach(floor, &reached));
            if floors.get(stratum + 1).is_some_and(|next| reached.contains(&next.stand)) {
                faults.push(format!("stratum {} is open too soon", stratum + 1));
            }
        }
        faults.extend((floors.len() != 4).then(|| format!("{} floors", floors.len())));
        faults
    });
}

#[test]
fn the_choke_bars_the_shaft_but_not_the_tell_or_its_finds() {
    check(|sample| {
        let reached = sample.reachable(&Land::new(sample.blocks.clone(), -1, "air"));
        let tell = &sample.plan.tell;
        // A find in the land around may be on a ledge, and is then brushed from below.
        let is_in_reach = |pos: &BlockPos| reached.iter().any(|feet| feet.distance(*pos) <= 4.0);
        let unreached = tell.finds.iter().filter(|pos| !is_in_reach(pos));
        let mut faults: Vec<_> = unreached.map(|pos| format!("the find at {pos}")).collect();
        faults.extend((!reached.contains(&tell.stand)).then(|| "the tell".to_owned()));
        faults
            .extend(reached.contains(&sample.plan.floors[0].stand).then(|| "no choke".to_owned()));
        faults
    });
}

#[test]
fn every_floor_has_all_its_finds_and_as_many_spots_again() {
    check(|sample| {
        let (budget, plan) = (sample.setting.budget, &sample.plan);
        let wanted = budget.room_finds as usize;
        let mut faults = Vec::new();
        for floor in &plan.floors {
            let distinct: BTreeSet<_> = floor.finds.iter().chain(&floor.spare_finds).collect();
            if floor.finds.len() != wanted || distinct.len() < 2 * wanted {
                faults.push(format!("{} finds, {} spots", floor.finds.len(), distinct.len()));
            }
        }
        if plan.tell.finds.len() != budget.surface_finds as usize {
            faults.push(format!("{} finds on the surface", plan.tell.finds.len()));
        }
        let all = plan.floors.iter().flat_map(|it| &it.finds).chain(&plan.tell.finds);
        let is_seeded = |pos: &&BlockPos| {
            plan.find.ends_with(sample.name(**pos))
                && sample.blocks.block_entity(sample.local(**pos)).is_some()
        };
        faults.extend(all.filter(|pos| !is_seeded(pos)).map(|pos| format!("no find at {pos}")));
        faults
    });
}

#[test]
fn a_spot_that_would_fall_is_refused_and_counted_and_another_is_taken() {
    let mut setting = Setting::sample(Archetype::Catacomb, 1);
    assert_eq!(setting.draw().unwrap().plan.refused_finds, 0);
    setting.plots.iter_mut().for_each(|plot| plot.is_firm = false);
    let design = setting.draw().unwrap();
    assert!(design.plan.refused_finds > 0);
    assert_eq!(design.plan.tell.finds.len(), 8);
    for pos in &design.plan.tell.finds {
        let below = pos.offset(0, -1, 0) - design.plan.bounds.min;
        assert!(design.structure.state(below).is_some_and(|it| !it.is_air()), "{pos}");
    }
}

impl Sample {
    fn has_line_of_fire(&self, from: BlockPos, plate: BlockPos) -> bool {
        let facing = self.blocks.state(self.local(from)).and_then(|it| it.facing());
        let Some(side): Option<Side> = facing else { return false };
        let path = std::iter::successors(Some(side.of(from)), |pos| Some(side.of(*pos))).take(4);
        let mut clear = path.take_while(|pos| self.name(*pos) == "air" || *pos == plate);
        clear.any(|pos| (pos.x, pos.z) == (plate.x, plate.z))
    }
}

#[test]
fn plates_lie_at_standing_height_in_a_dispensers_line_of_fire() {
    check(|sample| {
        let mut faults = Vec::new();
        for floor in &sample.plan.floors {
            let count = floor.traps.len() as u32;
            faults.extend(
                (count != sample.setting.budget.room_traps).then(|| format!("{count} traps")),
            );
            let unsound = floor.traps.iter().filter(|trap| {
                !(trap.plate.y == floor.stand.y
                    && sample.name(trap.plate).ends_with("pressure_plate")
                    && sample.name(trap.dispenser) == "dispenser"
                    && sample.plan.detail.ends_with(sample.name(trap.signal()))
                    && sample.has_line_of_fire(trap.dispenser, trap.plate))
            });
            faults.extend(unsound.map(|trap| format!("{trap:?}")));
        }
        faults
    });
}

#[test]
fn each_archetype_has_its_signature_and_no_others() {
    for sample in SAMPLES.iter() {
        let archetype = sample.setting.archetype;
        for floor in &sample.plan.floors {
            assert_eq!(floor.braziers.len(), if archetype == Archetype::Catacomb { 4 } else { 0 });
            assert!(floor.braziers.iter().all(|pos| sample.name(*pos) == "soul_campfire"));
            assert_eq!(floor.plug.is_some(), archetype == Archetype::SunkenShrine);
            assert_eq!(
                floor.plug.is_some(),
                floor.room.grown(1).positions().any(|it| sample.name(it) == "water")
            );
            assert_eq!(sample.name(floor.vault), "chest");
            assert!((0..3).all(|up| {
                ["air", "water"].contains(&sample.name(floor.guardian.offset(0, up, 0)))
            }));
        }
    }
}
