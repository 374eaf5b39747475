//! Spawn points, chests and goals.

use std::collections::BTreeSet;

use quarry_protocol::Bounds;
use quarry_structure::builder::{Goal, Loot};

use crate::{Form, check};

#[test]
fn each_mob_has_a_floor_and_room_at_its_point() {
    check(|sample| {
        let cramped = sample.guards().filter(|guard| {
            let (reach, height) = match guard.mob {
                "spider" => (1, 1),
                "wither_skeleton" | "enderman" => (0, 3),
                _ => (0, 2),
            };
            let room = Bounds {
                min: guard.pos.offset(-reach, 1, -reach),
                max: guard.pos.offset(reach, height, reach),
            };
            let medium = if sample.name(room.min) == "water" { "water" } else { "air" };
            let breathes = medium == "air" || ["drowned", "guardian"].contains(&guard.mob);
            let has_room = room
                .positions()
                .all(|pos| sample.bounds().contains(pos) && sample.name(pos) == medium);
            !(has_room && breathes && sample.form(guard.pos) == Form::Cube)
        });
        cramped.map(|guard| guard.id.to_owned()).collect()
    });
}

#[test]
fn each_chest_is_there_and_one_is_the_hoard() {
    check(|sample| {
        let caches = &sample.built.caches;
        assert_eq!(caches.iter().filter(|cache| cache.loot == Loot::Hoard).count(), 1);
        let missing = caches.iter().filter(|cache| sample.name(cache.pos) != "chest");
        missing.map(|cache| cache.id.to_owned()).collect()
    });
}

#[test]
fn every_stage_has_guards_and_no_id_is_used_twice() {
    for sample in crate::SAMPLES.iter() {
        let last = if let Goal::Stages(names) = sample.built.goal { names.len() as u32 } else { 1 };
        let stages: BTreeSet<_> = sample.guards().map(|guard| guard.stage).collect();
        assert_eq!(stages, (1..=last).collect(), "{}", sample.label);
        let chests = sample.built.caches.iter().map(|cache| cache.id);
        let ids: Vec<_> = sample.guards().map(|guard| guard.id).chain(chests).collect();
        assert_eq!(BTreeSet::from_iter(&ids).len(), ids.len(), "{}", sample.label);
    }
}
