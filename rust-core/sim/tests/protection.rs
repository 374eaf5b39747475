//! Nothing inside a locked ruin changes, by any route.

use quarry_protocol::Route;

use crate::support::*;

type Attack = Box<dyn Fn(&mut Server)>;

/// The crypt hangs in the air here, so that all six faces can be reached.
const BOX: Bounds = Bounds { min: BlockPos::new(10, 80, 10), max: BlockPos::new(20, 85, 20) };

fn floating_crypt() -> (Server, AnchorId) {
    let mut server = Pack::new().start();
    let id = server.build("crypt", server.at(10, 80, 10));
    server.join(ADA, server.at(15, 81, 12));
    server.wait(seconds(3));
    (server, id)
}

fn inside(server: &Server) -> Land {
    server.land().into_iter().filter(|(place, _)| BOX.contains(place.pos)).collect()
}

/// Each attack must do nothing before the clear, and something after it.
fn assert_repelled(attacks: impl IntoIterator<Item = (String, Attack)>) {
    for (name, attack) in attacks {
        let (mut server, id) = floating_crypt();
        server.contents_mut(server.at(15, 81, 19)).unwrap().push(bread(1));
        let before = inside(&server);
        attack(&mut server);
        assert!(inside(&server) == before, "{name} changed a locked ruin");
        server.clear(ADA, id);
        attack(&mut server);
        assert!(inside(&server) != before, "{name} does not change a cleared ruin");
    }
}

fn named(name: impl ToString, attack: impl Fn(&mut Server) + 'static) -> (String, Attack) {
    (name.to_string(), Box::new(attack))
}

/// The block just outside the middle of a face.
fn outside(server: &Server, face: Direction) -> Place {
    let ray = std::iter::successors(Some(server.at(14, 83, 14)), |place| Some(face.of(*place)));
    ray.take(20).find(|place| !BOX.contains(place.pos)).unwrap()
}

#[test]
fn pistons_push_nothing_in_on_any_face() {
    assert_repelled(Direction::ALL.map(|face| {
        named(format!("a piston on the {face:?} face"), move |server| {
            let block = outside(server, face);
            server.set_block(block, Block::of("oak_planks"));
            server.push(face.of(block), face.opposite());
        })
    }));
}

#[test]
fn slime_drags_nothing_along_on_any_face() {
    assert_repelled(Direction::ALL.map(|face| {
        named(format!("slime on the {face:?} face"), move |server| {
            let along = if face.clockwise() == face { Direction::East } else { face.clockwise() };
            let slime = outside(server, face);
            server.set_block(slime, Block::of("slime_block"));
            server.push(along.opposite().of(slime), along);
        })
    }));
}

#[test]
fn blasts_outside_break_nothing_inside() {
    assert_repelled(Direction::ALL.map(|face| {
        named(format!("a blast off the {face:?} face"), move |server| {
            server.explode(face.of(outside(server, face)), 5.0);
        })
    }));
}

#[test]
fn a_blast_still_breaks_what_is_outside() {
    let (mut server, _) = crypt_fight();
    server.explode(server.at(0, 63, 0), 2.0);
    let is_air = |x, y, z| server.block(server.at(x, y, z)).is_air();
    assert!(is_air(-1, 63, 0) && is_air(0, 62, 0) && is_air(0, 63, -1) && !is_air(0, 63, 0));
}

#[test]
fn players_and_their_machines_change_nothing() {
    let put = |block: &'static str| {
        named(block, move |server| _ = server.put(ADA, server.at(12, 81, 12), &Block::of(block)))
    };
    let dispenser = |item: &'static str, block: &'static str| {
        named(format!("a dispenser of {item}"), move |server| {
            server.set_block(server.at(15, 81, 9), Block::of("dispenser[facing=south]"));
            server.dispense(server.at(15, 81, 9), item, Block::of(block));
        })
    };
    assert_repelled([
        named("mining the lowest corner", |server| _ = server.mine(ADA, server.at(10, 80, 10))),
        named("mining the highest corner", |server| _ = server.mine(ADA, server.at(20, 85, 20))),
        put("tnt"),
        put("lava"),
        dispenser("lava_bucket", "lava"),
        dispenser("flint_and_steel", "fire"),
        dispenser("shulker_box", "shulker_box"),
    ]);
}

#[test]
fn fluids_fire_mobs_and_nature_change_nothing() {
    let changes = [
        ("lava", Route::Flow, 81, "lava[level=2]"),
        ("water", Route::Flow, 81, "water[level=1]"),
        ("fire", Route::Fire, 81, "fire"),
        ("an enderman, a ravager or a wither", Route::Entity, 80, "air"),
        ("falling sand", Route::Entity, 81, "sand"),
        ("a tree", Route::Growth, 81, "oak_leaves"),
        ("snow", Route::Nature, 81, "snow"),
        ("a portal", Route::Portal, 81, "obsidian"),
        ("trampling", Route::Step { block: "minecraft:farmland".into() }, 80, "dirt"),
        ("a sign's editor", Route::Edit, 81, "oak_sign"),
    ];
    assert_repelled(changes.map(|(name, route, y, block)| {
        named(name, move |server| {
            let change = (BlockPos::new(15, y, 10), Block::of(block));
            server.alter(server.main_world(), route.clone(), &[change]);
        })
    }));
}

#[test]
fn a_hopper_outside_drains_no_container_inside() {
    let mut vault = structure([3, 3, 3], "stone", &[([1, 0, 1], "barrel[facing=up]")]);
    block_entity(&mut vault, [1, 0, 1], &bread(5));
    let blueprint = "
spawn-points: [{ id: a, x: 1, y: 2, z: 1, mob: ZOMBIE }]
objectives: { stages: [{ stage: 1, kills: { ZOMBIE: 1 } }] }";
    let pack =
        Pack::new().structure("vault", &vault).file("templates/vault/blueprint.yml", blueprint);
    let (mut server, id) = pack.fight("vault");
    let (barrel, hopper) = (server.at(1, 63, 1), server.at(1, 62, 1));
    assert!(server.put(ADA, hopper, &Block::of("hopper")));
    assert!(!server.drain(hopper) && !server.click(ADA, barrel));
    server.clear(ADA, id);
    assert!(server.click(ADA, barrel) && server.drain(hopper));
}

#[test]
fn frames_and_stands_are_safe_until_the_clear() {
    let (mut server, id) = crypt_fight();
    let frame = server.at(1, 65, 5);
    assert!(!server.allows(frame, Route::Fixture, Some(ADA)));
    assert!(!server.allows(frame, Route::Fixture, None));
    server.clear(ADA, id);
    assert!(server.allows(frame, Route::Fixture, Some(ADA)));
}

#[test]
fn doors_open_and_plates_press_but_spawners_keep_their_mob() {
    let (mut server, _) = crypt_fight();
    let (door, spawner) = (server.at(5, 64, 0), server.at(2, 64, 8));
    server.set_block(door, Block::of("oak_door[open=false]"));
    server.set_block(spawner, Block::of("spawner"));
    assert!(server.click(ADA, door));
    let plate = Route::Step { block: "minecraft:stone_pressure_plate".into() };
    assert!(server.allows(server.at(5, 64, 1), plate, Some(ADA)));
    server.player_mut(ADA).inventory_mut().add(&Item::plain("minecraft:cow_spawn_egg", 1));
    assert!(!server.click(ADA, spawner));
    assert!(!server.sneak_click(ADA, spawner, "cow_spawn_egg"));
}

#[test]
fn the_lock_holds_asleep_in_a_chunk_just_loaded_and_right_after_a_start() {
    let mut server = Pack::new().start();
    server.build("crypt", server.at(0, 63, 0));
    server.join(ADA, server.at(3000, 64, 0));
    server.wait(seconds(1));
    let wall = server.at(0, 65, 5);
    assert!(!server.is_loaded(wall.chunk()) && !server.mine(ADA, wall));
    server.restart();
    assert!(!server.mine(ADA, wall));
    server.restart_plugin();
    assert!(!server.mine(ADA, wall));
}

#[test]
fn only_events_in_a_box_reach_the_core() {
    let (mut server, _) = crypt_fight();
    let crossings = server.crossings();
    assert!(server.mine(ADA, server.at(14, 63, 5)) && server.mine(ADA, server.at(40, 63, 5)));
    server.explode(server.at(60, 63, 60), 4.0);
    assert_eq!(server.crossings(), crossings);
}

#[test]
fn an_admin_is_exempt_and_a_player_is_told_why_not() {
    let (mut server, _) = crypt_fight();
    let lines = server.told(ADA).count();
    assert!(!server.mine(ADA, server.at(0, 65, 5)));
    server.tick();
    assert_eq!(server.told(ADA).count(), lines + 1);
    server.player_mut(ADA).op = true;
    assert!(server.mine(ADA, server.at(0, 65, 5)));
}

#[test]
fn protection_can_be_turned_off() {
    let (mut server, _) =
        Pack::new().file("config.yml", "protection: { enabled: off }").fight("crypt");
    assert!(server.mine(ADA, server.at(0, 65, 5)));
}

#[test]
fn a_chest_outside_the_box_does_not_join_one_at_its_edge() {
    let vault = structure([3, 2, 3], "stone", &[([0, 1, 1], "chest[facing=north,type=single]")]);
    let fight = "
spawn-points: [{ id: a, x: 1, y: 1, z: 1, mob: ZOMBIE }]
objectives: { stages: [{ stage: 1, kills: { ZOMBIE: 1 } }] }";
    let reward = "loot-chests: [{ id: c, x: 0, y: 1, z: 1, loot-table: prize }]";
    for blueprint in [fight, reward] {
        let pack = Pack::new().structure("vault", &vault);
        let (mut server, _) = pack.file("templates/vault/blueprint.yml", blueprint).fight("vault");
        server.put(ADA, server.at(-1, 64, 1), &Block::of("chest[facing=north]"));
        assert_eq!(
            server.block(server.at(0, 64, 1)).property("type"),
            Some("single"),
            "{blueprint}"
        );
    }
}

#[test]
fn half_a_bed_or_a_door_cannot_reach_in_from_outside() {
    let (mut server, _) = crypt_fight();
    assert!(!server.put(ADA, server.at(5, 64, -1), &Block::of("red_bed[part=foot,facing=south]")));
    assert!(!server.put(ADA, server.at(5, 62, 5), &Block::of("oak_door[half=lower]")));
    assert!(server.put(ADA, server.at(5, 64, -1), &Block::of("red_bed[part=foot,facing=north]")));
}

#[test]
fn joining_again_against_bars_does_not_lead_through_them() {
    let (mut server, _) = crypt_fight();
    let door = server.at(5, 64, 0);
    for block in ["iron_bars", "iron_door", "oak_fence", "stone_slab"] {
        server.set_block(door, Block::of(block));
        server.quit(ADA);
        server.join(ADA, door);
        server.wait(seconds(1));
        assert_eq!(server.player(ADA).state.place, door, "{block}");
    }
}

#[test]
fn a_trap_shoots_in_a_locked_ruin_but_not_under_a_job() {
    let (mut server, id) = crypt_fight();
    let trap = server.at(2, 64, 5);
    server.set_block(trap, Block::of("dispenser[facing=east]"));
    assert!(server.dispense(trap, "arrow", Block::of("air")));
    server.run(CONSOLE, &format!("/qr remove {id}"));
    assert!(!server.dispense(trap, "arrow", Block::of("air")));
}
