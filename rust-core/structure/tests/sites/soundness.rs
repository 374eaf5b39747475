//! Nothing falls, pops off or flows at the first block update, and the plan is true to the blocks.

use std::collections::BTreeSet;

use quarry_protocol::{BlockPos, WorldId};
use quarry_structure::Side;
use quarry_structure::site::{Archetype, Plan, Setting};

use crate::land::{Form, Land};
use crate::{SAMPLES, Sample, check};

fn is_wet(land: &Land, pos: BlockPos) -> bool {
    ["water", "seagrass"].contains(&land.name(pos)) || land.property(pos, "waterlogged") == "true"
}

fn is_held(land: &Land, pos: BlockPos) -> bool {
    let name = land.name(pos);
    let needs_a_cube = name.starts_with("suspicious") || name.ends_with("_plate");
    if needs_a_cube { land.form(pos.offset(0, -1, 0)) == Form::Cube } else { land.is_held(pos) }
}

#[test]
fn every_block_that_needs_support_has_it_before_and_after_the_descent() {
    check(|sample| {
        let opened = sample.plan.floors.iter().flat_map(|it| [&it.drain, &it.descent]);
        let faults = |land: Land| {
            let loose = land.blocks().filter(|(pos, it)| !it.is_air() && !is_held(&land, *pos));
            loose.map(|(pos, state)| format!("{state} at {pos}")).collect::<Vec<_>>()
        };
        [sample.land([]), sample.land(opened)].into_iter().flat_map(faults).collect()
    });
}

#[test]
fn a_spare_spot_has_support_too() {
    check(|sample| {
        let land = sample.land([]);
        let spots = sample.plan.floors.iter().flat_map(|floor| &floor.spare_finds);
        let loose = spots.filter(|pos| land.form(sample.local(pos.offset(0, -1, 0))) != Form::Cube);
        loose.map(ToString::to_string).collect()
    });
}

/// Water enters no pressure plate, which counts as a cube here.
fn leaks(land: &Land) -> Vec<String> {
    let is_outlet =
        |pos| land.bounds().contains(pos) && !is_wet(land, pos) && land.form(pos) != Form::Cube;
    let leaks = land.bounds().positions().filter(|pos| is_wet(land, *pos)).filter(|pos| {
        Side::ALL.map(|side| side.of(*pos)).into_iter().chain([pos.offset(0, -1, 0)]).any(is_outlet)
    });
    leaks.map(|pos| format!("water leaks at {pos}")).collect()
}

#[test]
fn water_stays_in_and_each_plug_drains_its_own_floor_alone() {
    check(|sample| {
        let (floors, mut faults) = (&sample.plan.floors, leaks(&sample.land([])));
        for stratum in (0..floors.len()).filter(|it| floors[*it].plug.is_some()) {
            let land =
                sample.land(floors[..=stratum].iter().flat_map(|it| [&it.drain, &it.descent]));
            faults.extend(leaks(&land));
            for (other, floor) in floors.iter().enumerate() {
                let has_water = floor.bounds.positions().any(|it| is_wet(&land, sample.local(it)));
                if has_water != (other > stratum) {
                    faults.push(format!("stratum {other} after plug {stratum}"));
                }
            }
        }
        faults
    });
}

#[test]
fn no_water_touches_a_traps_torch() {
    check(|sample| {
        let signals = sample.plan.floors.iter().flat_map(|it| &it.traps).map(|it| it.signal());
        let is_washed =
            |pos: &BlockPos| Side::ALL.iter().any(|it| sample.name(it.of(*pos)) == "water");
        signals.filter(is_washed).map(|pos| pos.to_string()).collect()
    });
}

impl Sample {
    fn is_masonry(&self, pos: &BlockPos) -> bool {
        self.plan.masonry.contains(*pos)
    }
}

#[test]
fn walls_and_vaults_are_structure_and_finds_plates_and_rubble_are_not() {
    for sample in SAMPLES.iter() {
        let Plan { tell, floors, bounds, .. } = &sample.plan;
        assert_eq!(bounds.chunks(WorldId::default()).count(), 1);
        assert!(!tell.choke.iter().chain(&tell.finds).any(|pos| sample.is_masonry(pos)));
        for floor in floors {
            assert!(floor.spare_finds.iter().all(|pos| floor.bounds.contains(*pos)));
            assert!(sample.is_masonry(&floor.vault) && !sample.is_masonry(&floor.guardian));
            assert!(!floor.finds.iter().any(|pos| sample.is_masonry(pos)));
            assert!(!floor.traps.iter().any(|trap| sample.is_masonry(&trap.plate)));
        }
        assert!(sample.is_masonry(&floors[3].room.max.offset(1, 0, 0)));
        assert_eq!(floors[3].room.size(), BlockPos::new(9, 6, 9));
    }
}

#[test]
fn the_same_seed_gives_the_same_site_and_others_give_other_rooms() {
    for archetype in Archetype::ALL {
        let draw = |seed| Setting::sample(archetype, seed).draw().unwrap();
        assert_eq!((draw(1).structure, draw(1).plan), (draw(1).structure, draw(1).plan));
        let first_room = |seed| {
            let design = draw(seed);
            let cells = design.plan.floors[0].bounds.positions();
            let names =
                cells.filter_map(|pos| design.structure.state(pos - design.plan.bounds.min));
            names.map(|state| state.id().to_owned()).collect::<BTreeSet<_>>()
        };
        assert!((0..32).map(first_room).collect::<BTreeSet<_>>().len() >= 4, "{archetype:?}");
    }
}

#[test]
fn a_plan_comes_back_from_json_as_it_was() {
    let plan = Setting::sample(Archetype::SunkenShrine, 3).draw().unwrap().plan;
    let json = serde_json::to_string(&plan).unwrap();
    assert_eq!(serde_json::from_str::<Plan>(&json).unwrap(), plan);
    assert!(json.len() < 16_000, "{} bytes", json.len());
}
