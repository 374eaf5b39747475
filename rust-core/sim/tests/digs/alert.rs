use quarry_protocol::Missile;

use super::*;

fn torches(dig: &Dig) -> usize {
    dig.blocks_in(dig.site.world, dig.floor(0).room, "redstone_torch").len()
}

/// How many shots a step on the plate sets off.
fn tread(dig: &mut Dig, plate: BlockPos) -> usize {
    let before = dig.shots().len();
    dig.go(ADA, plate);
    dig.enter(ADA, 0);
    dig.shots().len() - before
}

#[test]
fn the_alert_stops_at_three_and_drops_by_one_each_ninety_quiet_seconds() {
    let mut dig = Dig::new(CATACOMB);
    dig.break_walls(ADA, 0, 4);
    let levels = [85, 10, 90, 90].map(|wait| {
        dig.wait(seconds(wait));
        dig.alert(ADA)
    });
    assert_eq!(levels, [3, 2, 1, 0]);
    assert_eq!(torches(&dig), 0);
}

#[test]
fn only_the_sites_own_structure_raises_it() {
    let mut dig = Dig::new(CATACOMB);
    let (floor, choke) = (dig.floor(0), dig.site.choke[0]);
    dig.brush_all(ADA, &floor.finds[..1]);
    for pos in [choke, floor.finds[0], floor.plates[0]] {
        assert!(dig.break_block(ADA, pos));
    }
    assert_eq!(dig.alert(ADA), 0);
    assert!(dig.break_block(ADA, floor.wall[0]));
    let hole = dig.place(floor.wall[0]);
    assert!(dig.put(ADA, hole, &Block::of("cobblestone")));
    assert!(dig.break_block(ADA, hole.pos));
    assert_eq!(dig.alert(ADA), 1);
    dig.explode(hole, 2.0);
    assert_eq!(dig.alert(ADA), 2);
}

#[test]
fn each_archetypes_traps_lie_at_standing_height_and_fire_once_armed() {
    for archetype in [CATACOMB, SHRINE, OBSERVATORY] {
        let mut dig = Dig::new(archetype);
        let floor = dig.floor(0);
        assert!(
            floor.plates.iter().all(|it| it.y == floor.stand.y && dig.is(*it, "*_pressure_plate"))
        );
        assert_eq!((torches(&dig), tread(&mut dig, floor.plates[0])), (0, 0));
        dig.break_walls(ADA, 0, 1);
        assert_eq!((torches(&dig), tread(&mut dig, floor.plates[0])), (floor.plates.len(), 1));
        let shot = dig.shots()[0].clone();
        assert!(
            dig.is(shot.from.pos, "dispenser")
                && dig.is(shot.from.pos.offset(0, 1, 0), "redstone_torch")
        );
        assert_eq!((shot.at.x, shot.at.z), (floor.plates[0].x, floor.plates[0].z));
        let kind = match shot.missile {
            Missile::Arrow { .. } => CATACOMB,
            Missile::Trident => SHRINE,
            Missile::FireCharge => OBSERVATORY,
        };
        assert_eq!(kind, archetype);
    }
}

#[test]
fn a_broken_plate_disarms_its_trap_for_good() {
    let mut dig = Dig::with(CATACOMB, "alert: {plates-raise: true}");
    let plates = dig.floor(0).plates;
    assert!(dig.break_block(ADA, plates[0]));
    assert_eq!((dig.alert(ADA), torches(&dig)), (1, plates.len() - 1));
    dig.restart();
    dig.enter(ADA, 0);
    let place = dig.place(plates[0]);
    assert!(dig.put(ADA, place, &Block::of("stone_pressure_plate")));
    dig.break_walls(ADA, 0, 1);
    assert_eq!([tread(&mut dig, plates[0]), tread(&mut dig, plates[1])], [0, 1]);
}

#[test]
fn a_restart_or_a_crash_leaves_the_traps_inert() {
    for stop in [Server::restart, Server::crash] {
        let mut dig = Dig::new(CATACOMB);
        dig.break_walls(ADA, 0, 1);
        dig.save();
        assert!(torches(&dig) > 0);
        stop(&mut dig);
        dig.enter(ADA, 0);
        let plate = dig.floor(0).plates[0];
        assert_eq!((dig.alert(ADA), torches(&dig), tread(&mut dig, plate)), (0, 0, 0));
    }
}

#[test]
fn a_reload_leaves_the_alert_as_it_is() {
    let mut dig = Dig::new(CATACOMB);
    dig.break_walls(ADA, 0, 1);
    dig.reload("");
    assert!(dig.alert(ADA) == 1 && torches(&dig) > 0);
}
