use super::*;

fn provoke(dig: &mut Dig, name: &str, stratum: usize) -> usize {
    dig.break_walls(name, stratum, 3);
    dig.wait(seconds(2));
    dig.count(SENTINEL)
}

#[test]
fn one_wakes_on_the_floor_and_the_next_not_within_five_minutes() {
    let mut dig = Dig::with(OBSERVATORY, "alert: {quiet: 1h}");
    assert_eq!(provoke(&mut dig, ADA, 0), 1);
    let (feet, floor) = (dig.mobs_of(SENTINEL)[0].place.pos, dig.floor(0));
    assert!(floor.room.contains(feet) && feet.y == floor.stand.y);
    assert!((0..3).all(|up| dig.is(feet.offset(0, up, 0), "air *_pressure_plate")));
    dig.kill_all(ADA, &[SENTINEL]);
    dig.wait(minutes(4));
    assert_eq!(dig.count(SENTINEL), 0);
    dig.wait(minutes(1));
    dig.run_ticks(30);
    assert_eq!(dig.count(SENTINEL), 1);
    dig.wait(minutes(10));
    assert_eq!(dig.count(SENTINEL), 1);
}

#[test]
fn none_wakes_with_nobody_near_or_under_the_open_sky() {
    let mut dig = Dig::new(OBSERVATORY);
    let surface = dig.site.surface;
    dig.go(ADA, surface);
    assert_eq!(provoke(&mut dig, ADA, 0), 0);
    dig.enter(ADA, 0);
    dig.wait(seconds(2));
    assert_eq!(dig.count(SENTINEL), 1);
}

#[test]
fn none_wakes_where_there_is_no_room() {
    let mut dig = Dig::new(OBSERVATORY);
    let floor = dig.floor(0);
    for pos in floor.room.positions().filter(|pos| pos.y == floor.stand.y + 2) {
        let place = dig.place(pos);
        dig.set_block(place, Block::of("stone"));
    }
    assert_eq!(provoke(&mut dig, ADA, 0), 0);
}

#[test]
fn none_wakes_at_a_spent_site() {
    let mut dig = Dig::with(OBSERVATORY, "layout: {strata: 1}");
    dig.excavate(ADA, 0..1);
    assert_eq!((provoke(&mut dig, ADA, 0), dig.alert(ADA)), (0, 3));
}

#[test]
fn the_server_has_only_so_many() {
    let mut dig = Dig::among(2, OBSERVATORY, "sentinel: {most-alive: 1}");
    assert_eq!(provoke(&mut dig, ADA, 0), 1);
    dig.site = dig.sites().remove(1);
    dig.enter(BOB, 0);
    assert_eq!(provoke(&mut dig, BOB, 0), 1);
    dig.kill_all(ADA, &[SENTINEL]);
    dig.wait(seconds(2));
    assert!(dig.floor(0).room.contains(dig.mobs_of(SENTINEL)[0].place.pos));
}

#[test]
fn one_that_was_refused_does_not_come_after_the_site_has_calmed() {
    let mut dig = Dig::new(OBSERVATORY);
    let world = dig.site.world;
    dig.set_peaceful(world, true);
    assert_eq!(provoke(&mut dig, ADA, 0), 0);
    dig.wait(minutes(2));
    dig.set_peaceful(world, false);
    dig.wait(minutes(1));
    assert_eq!(dig.count(SENTINEL), 0);
}

#[test]
fn it_drops_two_to_four_coins_and_more_with_looting() {
    let mut dig = Dig::with(OBSERVATORY, "alert: {quiet: 1h}, sentinel: {cooldown: 0}");
    provoke(&mut dig, ADA, 0);
    let drops = |dig: &mut Dig| {
        let mut each = std::collections::BTreeSet::new();
        for _ in 0..40 {
            let before = dig.has(ADA, COIN);
            dig.kill_all(ADA, &[SENTINEL]);
            dig.run_ticks(10);
            assert_eq!(dig.has(ADA, COIN), before, "they drop, and are not given");
            dig.pick_up(ADA);
            each.insert(dig.has(ADA, COIN) - before);
        }
        Vec::from_iter(each)
    };
    assert_eq!(drops(&mut dig), [2, 3, 4]);
    assert!(
        dig.give(ADA, "iron_sword", 1)
            && dig.hold(ADA, "iron_sword")
            && dig.enchant(ADA, "looting", 1)
    );
    assert_eq!(drops(&mut dig), [2, 3, 4, 5]);
    let felled = dig
        .notices()
        .iter()
        .filter(|it| matches!(it, Notice::SentinelFelled { killer: Some(_), .. }));
    assert_eq!(felled.count(), 80);
}
