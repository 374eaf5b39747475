//! Removing a ruin gives the land back, and makes no item twice.

use quarry_protocol::Fill;

use crate::support::*;

fn larder() -> Pack {
    let mut larder = structure([3, 2, 3], "bricks", &[([1, 1, 1], "barrel[facing=up]")]);
    block_entity(&mut larder, [1, 1, 1], &bread(5));
    Pack::new().structure("larder", &larder)
}

#[test]
fn what_stood_there_comes_back_with_its_contents() {
    let mut server = Pack::new().start();
    server.set_block(server.at(0, 64, 0), Block::of("chest[facing=east,type=single]"));
    server.set_block(
        server.at(5, 64, 9),
        Block::of("chest[facing=north,type=single,waterlogged=false]"),
    );
    server.set_block(server.at(4, 65, 4), Block::of("oak_log[axis=x]"));
    for (x, z) in [(0, 0), (5, 9)] {
        server.contents_mut(server.at(x, 64, z)).unwrap().push(bread(7));
    }
    let before = server.land();
    let id = server.build("crypt", server.at(0, 63, 0));
    assert_eq!(server.contents(server.at(5, 64, 9)), []);
    server.restart();
    server.remove(id);
    server.assert_land(&before, "after the removal");
    assert_eq!(server.spilled(), []);
}

#[test]
fn a_mined_and_emptied_ruin_is_restored_with_no_item_made_twice() {
    let mut server = larder().start();
    let id = server.build("larder", server.at(0, 63, 0));
    server.arrive(ADA);
    for pos in server.anchor(id).unwrap().bounds.positions() {
        assert!(server.mine(ADA, server.at(pos.x, pos.y, pos.z)));
    }
    server.remove(id);
    assert_eq!((server.changed_blocks(), server.spilled()), (vec![], &[bread(5)][..]));
}

#[test]
fn the_ruins_own_containers_spill_nothing() {
    let mut server = larder().start();
    let id = server.build("larder", server.at(0, 63, 0));
    server.arrive(ADA);
    assert_eq!(server.contents(server.at(1, 64, 1)), [bread(5)]);
    assert!(server.click(ADA, server.at(1, 64, 1)));
    server.remove(id);
    assert_eq!((server.changed_blocks(), server.spilled()), (vec![], &[][..]));
    assert_eq!(server.player(ADA).window(), None);
}

#[test]
fn a_chunk_that_is_built_again_after_a_crash_is_not_stocked_again() {
    let mut server = larder().start();
    server.arrive(ADA);
    server.build("larder", server.at(0, 63, 0));
    let barrel = server.at(1, 64, 1);
    assert_eq!(server.contents_mut(barrel).unwrap().pop(), Some(bread(5)));
    server.crash();
    server.wait(seconds(3));
    assert_eq!(
        (server.block(barrel).name(), server.contents(barrel)),
        ("minecraft:barrel", &[][..])
    );
}

#[test]
fn what_a_player_built_in_the_ruin_stays() {
    let (mut server, id) = crypt_fight();
    server.clear(ADA, id);
    let built = [(2, 64, 2, "chest"), (3, 64, 2, "cobblestone"), (0, 65, 5, "stone_bricks")];
    for (x, y, z, block) in built {
        server.mine(ADA, server.at(x, y, z));
        assert!(server.put(ADA, server.at(x, y, z), &Block::of(block)));
    }
    server.click(ADA, server.at(2, 64, 2));
    assert!(server.stash(ADA, bread(9)));
    server.put(ADA, server.at(8, 63, 8), &Block::of("glass"));
    server.mine(ADA, server.at(8, 63, 8));
    server.restart();
    server.remove(id);
    assert_eq!(server.changed_blocks().len(), built.len(), "{:?}", server.changed_blocks());
    assert_eq!(server.contents(server.at(2, 64, 2)), [bread(9)]);
}

#[test]
fn cells_that_the_ruin_never_wrote_are_left_as_they_are_now() {
    let arch = structure([3, 1, 1], "structure_void", &[([0, 0, 0], "bricks")]);
    let mut server = Pack::new().structure("arch", &arch).start();
    server.set_block(server.at(2, 63, 0), Block::of("diamond_ore"));
    let id = server.build("arch", server.at(0, 63, 0));
    server.arrive(ADA);
    assert_eq!(server.block(server.at(2, 63, 0)).name(), "minecraft:diamond_ore");
    assert!(server.mine(ADA, server.at(2, 63, 0)));
    server.remove(id);
    assert_eq!(server.changed_blocks(), [(server.at(2, 63, 0), Block::of("air"))]);
}

#[test]
fn a_restore_underground_buries_nobody() {
    let mut server = Pack::new().start();
    let id = server.build("crypt", server.at(0, 20, 0));
    server.join(ADA, server.at(5, 21, 2));
    server.join(BOB, server.at(5, 21, 3));
    server.wait(seconds(3));
    server.quit(BOB);
    server.remove(id);
    server.join(BOB, server.at(5, 21, 3));
    server.wait(seconds(2));
    for player in server.players() {
        let fill = |pos| server.block(Place { pos, ..player.state.place }).fill();
        assert!(player.body().positions().all(|pos| fill(pos) == Fill::Open), "{}", player.name);
    }
    assert_eq!((server.changed_blocks().len(), server.mobs().len()), (0, 0));
}

#[test]
fn removing_a_fight_ends_it() {
    let (mut server, id) = crypt_fight();
    server.remove(id);
    server.wait(seconds(10));
    assert_eq!((server.mobs().len(), server.player(ADA).bar()), (0, None));
    assert_eq!(server.anchor_at(server.at(5, 64, 5)), None);
    server.loot(ADA);
    assert_eq!(server.has(ADA, "diamond"), 0);
    assert!(server.mine(ADA, server.at(5, 63, 5)));
}

#[test]
fn a_ruin_removed_at_any_tick_of_its_build_leaves_no_trace() {
    for ticks in 0..30 {
        let mut server = Pack::new().with(|options| options.cells_per_milli = 100).start();
        let id = server.begin_ruin("crypt", server.at(10, 63, 10), Rotation::None).unwrap();
        server.run_ticks(ticks);
        server.remove(id);
        server.wait(seconds(2));
        server.assert_land(&Land::new(), &format!("removed after {ticks} ticks"));
        assert_eq!(server.held_chunks(), []);
    }
}

#[test]
fn a_ruin_built_where_another_stood_survives_a_crash_that_undoes_both() {
    for saved in [false, true] {
        let mut server = Pack::new().start();
        server.join(ADA, server.at(100, 64, 5));
        let first = server.build("crypt", server.at(0, 63, 0));
        if saved {
            server.save();
        }
        server.remove(first);
        let second = server.build("camp", server.at(3, 62, 3));
        let built = server.land();
        server.crash();
        server.wait(seconds(5));
        server.assert_land(&built, "after the crash");
        server.remove(second);
        assert_eq!(server.changed_blocks(), []);
    }
}

#[test]
fn with_restoring_turned_off_the_blocks_stay_and_the_lock_goes() {
    let pack = Pack::new().file("config.yml", "cleanup: { snapshot-restore: false }");
    let (mut server, id) = pack.fight("crypt");
    let built = server.land();
    server.remove(id);
    server.assert_land(&built, "after the removal");
    assert!(server.mine(ADA, server.at(0, 65, 5)));
}

#[test]
fn a_chest_that_is_emptied_while_it_is_built_over_does_not_come_back_full() {
    for ticks in 0..16 {
        let mut server = Pack::new().with(|options| options.cells_per_milli = 100).start();
        let chest = server.at(2, 64, 2);
        server.set_block(chest, Block::of("chest"));
        server.contents_mut(chest).unwrap().push(bread(7));
        server.arrive(ADA);
        assert!(server.click(ADA, chest));
        let id = server.begin_ruin("camp", server.at(0, 63, 0), Rotation::None).unwrap();
        server.run_ticks(ticks);
        if server.player(ADA).window().is_none() {
            server.click(ADA, chest);
        }
        let taken = server.player(ADA).window().and_then(|it| server.contents_mut(it)?.pop());
        assert!(server.finish_work(id));
        server.remove(id);
        assert_eq!(taken.iter().chain(server.contents(chest)).count(), 1, "after {ticks} ticks");
    }
}

#[test]
fn a_block_that_the_game_has_renamed_since_comes_back_under_its_new_name() {
    let mut server = Pack::new().start();
    server.set_block(server.at(2, 64, 2), Block::of("chain[axis=z]"));
    let id = server.build("crypt", server.at(0, 63, 0));
    server.remove(id);
    assert_eq!(server.changed_blocks(), [(server.at(2, 64, 2), Block::of("iron_chain[axis=z]"))]);
}
