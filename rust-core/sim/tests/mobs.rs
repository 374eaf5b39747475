//! The ledger: absent is not dead, and each death counts once.

use quarry_protocol::{Action, Fill};

use crate::support::*;

const PLATFORMS: [Platform; 2] = [Platform::Paper, Platform::Spigot];

fn keeper_fight(platform: Platform) -> (Server, AnchorId) {
    let (mut server, id) = Pack::new().on(platform).fight("crypt");
    server.slay(ADA, "zombie", 3);
    server.slay(ADA, "skeleton", 2);
    (server, id)
}

#[test]
fn a_chunk_that_flickers_leaves_one_of_each_creature() {
    for platform in PLATFORMS {
        for ticks in [1, 2, 3, 5, 41] {
            let (mut server, id) = Pack::new().on(platform).fight("crypt");
            for x in [2000, 5, 2000, 5, 2000, 5] {
                server.move_player(ADA, server.at(x, 64, 2));
                server.run_ticks(ticks);
            }
            server.wait(seconds(6));
            let found = (server.count("zombie"), server.count("skeleton"), server.stage(id));
            assert_eq!(found, (3, 2, 1), "{platform:?}, every {ticks} ticks");
        }
    }
}

#[test]
fn a_saved_copy_that_arrives_forty_ticks_late_is_removed() {
    for crash in [false, true] {
        let (mut server, id) = Pack::new().on(Platform::Spigot).fight("crypt");
        let saved = server.first("zombie");
        server.mob_mut(saved).persistent = true;
        if crash {
            server.save();
            server.crash();
        } else {
            server.walk(ADA, 2000, 64, 0);
            server.move_player(ADA, server.at(5, 64, 2));
        }
        server.wait(seconds(6));
        assert_eq!(server.count("zombie"), 3, "after a crash: {crash}");
        server.slay(ADA, "skeleton", 2);
        server.slay(ADA, "zombie", 2);
        assert_eq!(server.stage(id), 1);
    }
}

#[test]
fn a_boss_at_half_health_comes_back_at_half_with_its_bar_and_pays_once() {
    type Absence = fn(&mut Server);
    let absences: [(&str, Absence); 5] = [
        ("an unload", |server| {
            server.walk(ADA, 2000, 64, 0);
            server.walk(ADA, 5, 64, 2);
        }),
        ("a sleep", |server| server.leave_and_return(ADA)),
        ("a restart", Server::restart),
        ("a restart of the plugin", Server::restart_plugin),
        ("a despawn", |server| server.lose(server.first("wither_skeleton"), Loss::Removal)),
    ];
    for platform in PLATFORMS {
        for (name, absence) in absences {
            let (mut server, id) = keeper_fight(platform);
            server.hurt(server.first("wither_skeleton"), Some(ADA), 10.0);
            absence(&mut server);
            server.wait(seconds(5));
            let [keeper] = server.mobs() else { panic!("after {name}: {:?}", server.mobs()) };
            assert_eq!(keeper.health, 10.0, "after {name}");
            assert!(server.player(ADA).bar().unwrap().text.contains("The Keeper"), "after {name}");
            server.clear(ADA, id);
            server.loot(ADA);
            server.loot(ADA);
            assert_eq!(server.has(ADA, "diamond"), 3, "after {name}");
        }
    }
}

#[test]
fn a_death_by_any_cause_counts() {
    let (mut server, id) = crypt_fight();
    for (kind, loss) in [("zombie", Loss::Lava), ("zombie", Loss::Blast), ("skeleton", Loss::Lava)]
    {
        server.lose(server.first(kind), loss);
    }
    server.wait(seconds(10));
    server.slay(ADA, "zombie", 1);
    assert_eq!((server.stage(id), server.mobs().len()), (1, 1));
    server.lose(server.first("skeleton"), Loss::Blast);
    server.wait(seconds(1));
    assert_eq!(server.stage(id), 2);
}

#[test]
fn a_mob_that_vanishes_counts_nothing_and_is_back_in_five_seconds() {
    let (mut server, id) = keeper_fight(Platform::Paper);
    for _ in 0..8 {
        server.lose(server.first("wither_skeleton"), Loss::Removal);
        server.wait(seconds(5));
        assert_eq!((server.state(id), server.mobs().len()), (AnchorState::Active, 1));
    }
}

#[test]
fn a_kill_just_before_an_unload_or_a_stop_counts() {
    let (mut server, _) = crypt_fight();
    server.kill(server.first("zombie"), ADA);
    server.leave_and_return(ADA);
    server.kill(server.first("zombie"), ADA);
    server.restart();
    server.wait(seconds(6));
    assert_eq!((server.count("zombie"), server.count("skeleton")), (1, 2));
}

#[test]
fn peaceful_gives_no_progress_and_one_warning() {
    let (mut server, id) = crypt_fight();
    server.set_peaceful(server.main_world(), true);
    server.wait(minutes(10));
    assert_eq!((server.state(id), server.stage(id)), (AnchorState::Active, 1));
    let [warning] = &server.complaints()[..] else { panic!("{:?}", server.complaints()) };
    assert!(warning.to_lowercase().contains("peaceful"), "{warning}");
    server.set_peaceful(server.main_world(), false);
    server.wait(seconds(31));
    assert_eq!(server.mobs().len(), 5);
}

#[test]
fn refused_spawns_back_off_for_thirty_seconds_at_most_and_warn_once() {
    let mut server = Pack::new().with(|options| options.record_actions = true).start();
    server.build("crypt", server.at(0, 63, 0));
    server.spawns_refused = true;
    server.arrive(ADA);
    server.wait(minutes(3));
    let tries = server.actions().iter().filter(|it| matches!(it, Action::Spawn { .. })).count();
    assert!(tries <= 5 * 20, "{tries} tries");
    assert_eq!(server.complaints().len(), 1, "{:?}", server.complaints());
    server.spawns_refused = false;
    server.wait(seconds(31));
    assert_eq!(server.mobs().len(), 5);
}

#[test]
fn a_mob_spawns_only_where_it_fits_and_never_above_its_point() {
    let mut server = Pack::new().start();
    server.build("crypt", server.at(0, 63, 0));
    for (x, y, z, block) in [(3, 64, 3, "stone"), (3, 65, 3, "stone"), (7, 63, 3, "lava")] {
        server.set_block(server.at(x, y, z), Block::of(block));
    }
    server.set_block(server.at(5, 66, 7), Block::of("stone"));
    server.arrive(ADA);
    for (kind, count) in [("zombie", 3), ("skeleton", 2), ("wither_skeleton", 1)] {
        for mob in server.mobs_of(kind) {
            let fill = |pos| server.block(Place { pos, ..mob.place }).fill();
            assert!(mob.body().positions().all(|pos| fill(pos) == Fill::Open), "{mob:?}");
            assert_eq!((mob.place.pos.y, fill(mob.place.pos.offset(0, -1, 0))), (64, Fill::Solid));
        }
        server.slay(ADA, kind, count);
    }
}

#[test]
fn with_no_room_nothing_spawns_until_there_is_some() {
    let rock = structure([41, 30, 41], "stone", &[]);
    let blueprint = "
spawn-points: [{ id: a, x: 20, y: 24, z: 20, mob: ZOMBIE }]
objectives: { stages: [{ stage: 1, kills: { ZOMBIE: 1 } }] }";
    let pack = Pack::new().structure("rock", &rock).file("templates/rock/blueprint.yml", blueprint);
    let mut server = pack.start();
    let id = server.build("rock", server.at(0, 63, 0));
    server.join(ADA, server.at(20, 93, 20));
    server.wait(minutes(1));
    assert_eq!((server.state(id), server.mobs().len()), (AnchorState::Active, 0));
    let [at_load, in_play] = &server.complaints()[..] else { panic!("{:?}", server.complaints()) };
    assert!(at_load.contains("in a wall") && in_play.contains("have no room"));
    for y in [88, 89] {
        server.set_block(server.at(20, y, 20), Block::of("air"));
    }
    server.wait(seconds(31));
    assert_eq!(server.count("zombie"), 1);
}

#[test]
fn a_mob_that_strays_is_brought_back() {
    let (mut server, _) = crypt_fight();
    server.move_mob(server.first("zombie"), server.at(110, 64, 5));
    server.wait(seconds(15));
    assert_eq!(server.count("zombie"), 3);
    assert!(server.mobs().iter().all(|mob| mob.place.pos.x < 20), "{:?}", server.mobs());
}

#[test]
fn a_spawn_point_gives_its_name_health_and_gear() {
    let blueprint = "spawn-points:
  - { id: a, x: 3, y: 0, z: 3, mob: SKELETON, name: Old Tom, health: 50 }
  - { id: b, x: 7, y: 0, z: 3, mob: HUSK, level: 10 }";
    let (server, _) = Pack::new().room("hall", "", blueprint).fight("hall");
    let (tom, husk) = (server.mobs_of("skeleton")[0], server.mobs_of("husk")[0]);
    assert!(tom.name.as_ref().is_some_and(|name| name.contains("Old Tom")), "{tom:?}");
    assert_eq!(tom.max_health, 50.0);
    assert!(tom.equipment.iter().any(|it| it.item.id == "minecraft:bow"), "{tom:?}");
    assert!(husk.max_health > 20.0 && husk.damage_scale > 1.0, "{husk:?}");
}

#[test]
fn the_bar_of_a_gates_boss_comes_back_at_its_health() {
    let (mut server, _) = Pack::new().fight("gate");
    server.slay(ADA, "husk", 3);
    server.wait(seconds(35));
    server.slay(ADA, "husk", 2);
    server.hurt(server.first("vindicator"), Some(ADA), 12.0);
    server.leave_and_return(ADA);
    assert_eq!(server.mobs_of("vindicator")[0].health, 12.0);
    assert_eq!(server.player(ADA).bar().unwrap().progress, 0.5);
}

#[test]
fn a_clock_that_is_set_back_does_not_hold_up_a_replacement() {
    let (mut server, _) = crypt_fight();
    server.lose(server.first("zombie"), Loss::Removal);
    server.tick();
    server.set_clock_back(minutes(60));
    server.wait(seconds(5));
    assert_eq!(server.count("zombie"), 3);
}
