//! The marks that the plugin leaves in the server's own files.

use std::collections::BTreeSet;

use quarry_protocol::{Mark, Startup, Timestamp, Uuid};
use quarry_runtime::Runtime;
use quarry_sim::PluginFolder;

use super::*;
use crate::digs::dig::{CATACOMB, Dig};

fn database(server: &Server) -> String {
    let db = rusqlite::Connection::open(server.folder.path().join(quarry_runtime::DATABASE_FILE));
    dump::texts(&db.unwrap(), "SELECT printf('%016x', id) FROM identity").remove(0)
}

fn stamps(server: &Server, place: Place) -> BTreeSet<(String, u32)> {
    server.stamps(place.chunk()).into_iter().map(|it| (it.owner, it.revision)).collect()
}

#[test]
fn those_of_a_ruin_on_its_chunk_and_its_mobs() {
    let blueprint = "spawn-points: [{ id: a, x: 3, y: 0, z: 3, mob: ZOMBIE }]
mechanisms: [{ id: m, trigger: { type: INTERACT, x: 5, y: 0, z: 5 }, actions: [{ type: FILL, from: { x: 8, y: 1, z: 8 }, to: { x: 8, y: 1, z: 8 }, material: gold_block }] }]";
    let mut server = Pack::new()
        .room("hall", "loot: { mode: shared, container-table: prize }", blueprint)
        .only("hall")
        .start();
    let (db, placed) = (database(&server), server.now());
    let id = server.build("hall", server.at(0, 63, 0));
    server.arrive(ADA);
    let edited = server.now();
    server.click(ADA, server.at(5, 63, 5));
    server.loot(ADA);
    assert_eq!(server.mobs()[0].lease.clone().unwrap().0, format!("1:{db}:a1:0:1"));
    let ruin = format!("{db}-1-{placed}");
    let expected =
        [ruin.clone(), format!("{db}-edit1-{edited}"), format!("stock-{db}-1-{placed}-5_64_9")];
    assert_eq!(stamps(&server, server.at(0, 0, 0)), expected.map(|owner| (owner, 1)).into());
    server.remove(id);
    assert!(stamps(&server, server.at(0, 0, 0)).contains(&(ruin, 2)));
}

#[test]
fn those_of_a_site_on_its_chunk_and_on_its_maps() {
    let mut dig = Dig::new(CATACOMB);
    let db = database(&dig);
    let (owner, _) = stamps(&dig, dig.place(dig.site.surface)).pop_first().unwrap();
    let time = owner.strip_prefix(&format!("{db}-site1-")).unwrap();
    assert!(time.parse::<u64>().unwrap() <= dig.now().0);
    dig.give(ADA, "quarryruins:ruin_map", 1);
    dig.use_held(ADA, "quarryruins:ruin_map");
    dig.excavate(ADA, 0..2);
    let find = dig.place(dig.floor(2).finds[0]);
    dig.enter(ADA, 2);
    dig.brush(ADA, find);
    dig.wait(seconds(1));
    let marks: Vec<_> =
        dig.player(ADA).inventory().stacks().iter().filter_map(|it| it.mark.clone()).collect();
    for mark in [
        Mark::new("ruin_map", format!("1:{db}:1")),
        Mark::new("sigil_fragment", format!("1:{db}:1:2")),
    ] {
        assert!(marks.contains(&mark), "{mark:?} is not in {marks:?}");
    }
}

#[test]
fn those_on_items_that_belong_to_no_place() {
    let mut server = Pack::new().only("crypt").start();
    let plain = "relic_coin ruin_key ancient_tablet sigil_fragment ruin_map astrolabe ward_charm descent_charge guide_crypt editor_wand";
    let marks = plain.split(' ').map(|kind| (kind, Mark::new(kind, "")));
    for (id, mark) in marks.chain([("keystone_3", Mark::new("keystone", "1:3"))]) {
        let items = server.make_items(&format!("quarryruins:{id}"), 1);
        assert_eq!(items.first().and_then(|item| item.mark.clone()), Some(mark));
    }
}

#[test]
fn the_key_of_a_players_grant_number() {
    let folder = PluginFolder::copy_of(&Pack::path()).unwrap();
    let startup = Startup {
        folder: folder.path().to_string_lossy().into_owned(),
        server: String::new(),
        now: Timestamp(0),
        entropy: Uuid { high: 0xbeef, low: 1 },
        loads_chunks_async: true,
        catalog: quarry_content::bundled::catalog(),
    };
    assert_eq!(Runtime::start(startup).unwrap().1.grant_key, "grant/000000000000beef");
}
