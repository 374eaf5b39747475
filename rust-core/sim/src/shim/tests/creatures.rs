//! Residents are saved with their chunks, and a fight's creatures are not.

use super::*;
use crate::Platform;

fn spawn(server: &mut Server, tenure: Tenure) -> EntityId {
    let spec = CreatureSpec {
        mob: "minecraft:cow".into(),
        level: 1,
        tenure,
        npc: None,
        name: None,
        max_health: None,
        health_scale: 1.0,
        damage_scale: 1.0,
        size: None,
        equipment: Vec::new(),
    };
    let (lease, place) = (Lease("a".into()), server.at(1, 64, 1));
    match answers(server, Action::Spawn { lease, place, spec, health: 1.0 })[..] {
        [Event::Spawned { entity, .. }] => entity,
        ref other => panic!("{other:?}"),
    }
}

#[test]
fn a_resident_is_seen_as_it_unloads_and_arrives_late_on_spigot() {
    let (mut server, _) = with_ada();
    let (cow, guard) = (spawn(&mut server, Tenure::Resident), spawn(&mut server, Tenure::Fight));
    let (place, chunk) = (server.at(1, 64, 1), server.at(1, 64, 1).chunk());
    server.mob_mut(cow).busy = true;
    let left = |entity| Event::CreatureLeft { entity, departure: Departure::Unloaded };
    let seen = Event::CreatureSeen { entity: cow, place, health: 1.0, busy: true };
    assert_eq!(
        events(&mut server, |server| server.unload_chunk(chunk)),
        [seen, left(cow), left(guard), Event::ChunkUnloaded { chunk }]
    );
    assert_eq!((server.mobs().len(), server.all_mobs().len()), (0, 1));

    server.options.platform = Platform::Spigot;
    let loading = events(&mut server, |server| server.load_chunk(chunk));
    assert!(matches!(loading[..], [Event::ChunkLoaded { .. }]), "{loading:?}");
    server.ticks += server.options.entity_delay_ticks;
    let appeared = Event::CreatureAppeared { entity: cow, lease: Lease("a".into()), place };
    assert_eq!(
        events(&mut server, Server::tick_chunks),
        [appeared, Event::EntitiesLoaded { chunk }]
    );
}

#[test]
fn a_crash_brings_back_the_residents_of_the_last_write_once_each() {
    let (mut server, _) = with_ada();
    let (dead, strayed) =
        (spawn(&mut server, Tenure::Resident), spawn(&mut server, Tenure::Resident));
    server.save();
    server.erase_mob(dead);
    server.move_mob(strayed, server.at(17, 64, 1));
    server.save_chunk(server.at(17, 64, 1).chunk());
    let unsaved = spawn(&mut server, Tenure::Resident);
    server.kill_process();
    [1, 17].into_iter().for_each(|x| server.load_chunk(server.at(x, 64, 1).chunk()));
    let ids: Vec<_> = server.mobs().iter().map(|mob| mob.id).collect();
    assert_eq!(ids, [strayed], "{unsaved} was never written");
}

#[test]
fn a_new_core_is_told_of_residents_and_finds_no_creature_of_a_fight() {
    let (mut server, _) = with_ada();
    let cow = spawn(&mut server, Tenure::Resident);
    spawn(&mut server, Tenure::Fight);
    server.restart_plugin();
    let appeared = server.shim.pending.iter().filter_map(|event| match event {
        Event::CreatureAppeared { entity, .. } => Some(*entity),
        _ => None,
    });
    assert_eq!((appeared.collect::<Vec<_>>(), server.mobs().len()), (vec![cow], 1));
}

#[test]
fn a_cancelled_death_leaves_the_mob_alive() {
    let (mut server, _) = with_ada();
    let cow = server.spawn_wild("cow", server.at(1, 64, 1)).unwrap();
    server.deaths_cancelled = true;
    server.kill(cow, ADA);
    assert_eq!(server.mob_mut(cow).health, 10.0);
}
