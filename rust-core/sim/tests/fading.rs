//! A cleared ruin fades, unless players have made it theirs.

use AnchorState::{Active, Cleared, Recycled};

use crate::support::*;

const HOUR: u64 = 60;
const ONE_ZOMBIE: &str = "
spawn-points: [{ id: a, x: 3, y: 0, z: 3, mob: ZOMBIE }]
objectives: { stages: [{ stage: 1, kills: { ZOMBIE: 1 } }] }";

fn cleared(template: &str) -> (Server, AnchorId) {
    let (mut server, id) =
        Pack::new().room("hall", template, ONE_ZOMBIE).only("hall").fight("hall");
    server.clear(ADA, id);
    (server, id)
}

/// Ada is far away meanwhile, and comes back into view afterwards.
fn let_pass(server: &mut Server, hours: u64) {
    server.wait(seconds(1));
    server.walk(ADA, 3000, 64, 0);
    server.skip(minutes(hours * HOUR));
    server.wait(minutes(2));
    server.walk(ADA, 100, 64, 5);
    server.wait(minutes(2));
}

type Deed = fn(&mut Server);

/// What makes a home, and what unmakes it.
const CAUSES: [(&str, Deed, Deed); 4] = [
    (
        "a claim",
        |it| it.claim(it.main_world(), (10, 10), (30, 30)),
        |it| it.drop_claims(it.main_world()),
    ),
    ("a container", |it| put(it, 1, "barrel"), |it| mine(it, 1)),
    ("a bed", |it| put(it, 1, "red_bed"), |it| mine(it, 1)),
    ("16 blocks", |it| put(it, 16, "oak_planks"), |it| mine(it, 16)),
];

fn spots(server: &Server, count: i32) -> Vec<Place> {
    (0..count).map(|at| server.at(1 + at % 8, 64, 6 + at / 8)).collect()
}

fn put(server: &mut Server, count: i32, block: &str) {
    assert!(spots(server, count).into_iter().all(|at| server.put(ADA, at, &Block::of(block))));
}

fn mine(server: &mut Server, count: i32) {
    assert!(spots(server, count).into_iter().all(|at| server.mine(ADA, at)));
}

#[test]
fn it_fades_a_day_after_the_clear_with_generation_off_and_through_a_restart() {
    let (mut server, id) = cleared("");
    let_pass(&mut server, 23);
    assert_eq!(server.state(id), Cleared);
    server.restart();
    let_pass(&mut server, 1);
    assert_eq!((server.state(id), server.changed_blocks()), (Recycled, vec![]));
}

#[test]
fn it_does_not_fade_before_the_clear_or_with_a_player_near_or_with_regen_off() {
    let (mut server, id) = crypt_fight();
    let_pass(&mut server, 100);
    assert_eq!(server.state(id), AnchorState::Dormant);
    let (mut server, id) = cleared("");
    server.wait(minutes(50 * HOUR));
    server.restart();
    server.wait(minutes(5));
    assert_eq!(server.state(id), Cleared);
    server
        .folder
        .write("config.yml", "generation: { enabled: false, director: { regen-hours: 0 } }")
        .unwrap();
    server.say(CONSOLE, "/qr reload");
    let_pass(&mut server, 100);
    assert_eq!(server.state(id), Cleared);
}

#[test]
fn a_home_does_not_fade_until_its_cause_is_gone() {
    for (name, make, unmake) in CAUSES {
        let (mut server, id) = cleared("");
        make(&mut server);
        let home = server.land();
        server.restart();
        let_pass(&mut server, 100);
        assert_eq!(server.state(id), Cleared, "with {name}");
        server.assert_land(&home, name);
        unmake(&mut server);
        let_pass(&mut server, 100);
        assert_eq!(
            (server.state(id), server.changed_blocks()),
            (Recycled, vec![]),
            "without {name}"
        );
    }
}

#[test]
fn a_home_does_not_re_arm_until_its_cause_is_gone() {
    for (name, make, unmake) in CAUSES {
        let (mut server, id) = cleared("respawn: 1m");
        make(&mut server);
        server.walk(ADA, 20, 64, 5);
        server.wait(minutes(3));
        assert_eq!(server.state(id), Cleared, "with {name}");
        unmake(&mut server);
        server.wait(minutes(70));
        assert_eq!(server.state(id), Active, "without {name}");
    }
}

#[test]
fn a_home_that_is_blown_up_lapses_too() {
    let (mut server, id) = cleared("");
    put(&mut server, 1, "barrel");
    let_pass(&mut server, 30);
    server.explode(spots(&server, 1)[0], 1.0);
    let_pass(&mut server, 30);
    assert_eq!(server.state(id), Recycled);
}

#[test]
fn fifteen_blocks_make_no_home_and_are_left_when_it_fades() {
    let (mut server, id) = cleared("");
    put(&mut server, 15, "oak_planks");
    let_pass(&mut server, 25);
    assert_eq!((server.state(id), server.changed_blocks().len()), (Recycled, 15));
}

#[test]
fn it_does_not_fade_while_the_claim_plugin_fails() {
    let (mut server, id) = cleared("");
    server.claims_fail = true;
    let_pass(&mut server, 25);
    assert_eq!(server.state(id), Cleared);
    server.claims_fail = false;
    let_pass(&mut server, 25);
    assert_eq!(server.state(id), Recycled);
}

#[test]
fn on_spigot_fading_loads_no_chunk() {
    let (mut server, id) = Pack::new().on(Platform::Spigot).fight("crypt");
    server.clear(ADA, id);
    let loads = server.cost().blocking_loads;
    let_pass(&mut server, 25);
    assert_eq!((server.cost().blocking_loads, server.changed_blocks()), (loads, vec![]));
}

#[test]
fn a_home_that_goes_with_no_event_while_nobody_is_near_lapses() {
    let (mut server, id) = cleared("");
    put(&mut server, 1, "barrel");
    let_pass(&mut server, 30);
    server.set_block(spots(&server, 1)[0], Block::of("air"));
    let_pass(&mut server, 30);
    let_pass(&mut server, 30);
    assert_eq!(server.state(id), Recycled);
}

#[test]
fn where_adoption_is_forbidden_nothing_can_be_placed_and_a_claim_does_not_keep_it() {
    let (mut server, id) = cleared("adoption: false");
    let spot = server.at(2, 64, 6);
    assert!(
        !server.put(ADA, spot, &Block::of("barrel")) && !server.put(ADA, spot, &Block::of("water"))
    );
    assert!(server.mine(ADA, server.at(0, 65, 5)));
    server.claim(server.main_world(), (0, 0), (30, 30));
    let_pass(&mut server, 25);
    assert_eq!(server.state(id), Recycled);
}
