//! The chapters, and each of the six perks at work.

use super::*;

#[test]
fn a_chapter_goes_to_those_in_the_room_and_lasts() {
    let mut dig = Dig::new(CATACOMB);
    dig.enter(BOB, 0);
    dig.enter("cy", 1);
    dig.excavate(ADA, 0..1);
    dig.restart();
    for (name, filled) in [(ADA, 1), (BOB, 1), ("cy", 0)] {
        assert_in(&dig.screen_of(name, "/ruin codex"), &format!("{filled} of 12 chapters"));
    }
    assert_in(&dig.screen_of(BOB, "/ruin codex"), "Catacomb, stratum 0: written");
    assert_eq!(dig.money(BOB), 0);
}

#[test]
fn steady_hand_spares_the_brush() {
    let mut dig = Dig::with(CATACOMB, "codex: {steady-hand: 0.5}");
    dig.brush_all(ADA, &dig.finds(0));
    assert_eq!(dig.player(ADA).brush_wear(), 6);
    dig.excavate(ADA, 0..2);
    dig.brush_all(ADA, &dig.finds(1));
    assert_eq!(dig.player(ADA).brush_wear(), 6);
}

#[test]
fn quiet_step_fades_your_own_alert_sooner() {
    let mut dig = Dig::new(CATACOMB);
    dig.excavate(ADA, 0..3);
    dig.enter(BOB, 2);
    let left = [ADA, BOB].map(|name| {
        dig.break_walls(name, 2, 1);
        dig.wait(seconds(70));
        dig.alert(name)
    });
    assert_eq!(left, [0, 1]);
}

#[test]
fn deep_breath_and_star_sight_hold_inside_sites_and_linger_at_rank_two() {
    for (archetype, effect) in [(SHRINE, "water_breathing"), (OBSERVATORY, "night_vision")] {
        let mut dig = Dig::new(archetype);
        let has_after = |dig: &mut Dig, pos, wait: u32| {
            dig.go(ADA, pos);
            dig.run_ticks(wait * 20);
            dig.player(ADA).effect(effect).is_some()
        };
        let (inside, outside) = (dig.floor(0).stand, dig.site.surface.offset(30, 0, 0));
        assert!(!has_after(&mut dig, inside, 2));
        dig.excavate(ADA, 0..1);
        assert!(has_after(&mut dig, inside, 30) && !has_after(&mut dig, outside, 30));
        dig.excavate(ADA, 1..2);
        assert!(has_after(&mut dig, inside, 2));
        assert!(has_after(&mut dig, outside, 30) && !has_after(&mut dig, outside, 60));
    }
}

#[test]
fn keen_eye_shows_the_nearest_next_find() {
    let mut dig = Dig::new(SHRINE);
    dig.excavate(ADA, 0..3);
    assert_eq!(dig.player(ADA).highlights(), []);
    let finds = dig.finds(1);
    dig.brush_all(ADA, &finds[..1]);
    let &[shown] = dig.player(ADA).highlights() else { panic!("rank 1 shows one find") };
    assert!(finds[1..].contains(&shown));
    assert!(finds[1..].iter().all(|pos| pos.distance(finds[0]) >= shown.distance(finds[0])));
}

#[test]
fn wayfinder_adds_the_distance_and_then_the_archetype() {
    let mut dig = Dig::among(2, OBSERVATORY, "");
    dig.give(ADA, "quarryruins:astrolabe", 1);
    let other = dig.sites().remove(1).floors[0].vault;
    let read = |dig: &mut Dig| {
        dig.go(ADA, BlockPos::new(other.x - 100, 64, other.z));
        dig.use_held(ADA, "quarryruins:astrolabe")
    };
    assert_in(&read(&mut dig), "points east, at 90°.");
    dig.excavate(ADA, 0..3);
    assert_in(&read(&mut dig), "points east, at 90°, 100 blocks away.");
    dig.excavate(ADA, 3..4);
    assert_in(&read(&mut dig), "100 blocks away (Observatory).");
}
