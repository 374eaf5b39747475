//! What keeps companion blocks from being farms.

use super::yard::*;
use super::*;

#[test]
fn a_player_has_only_so_many_and_is_told_once() {
    let mut server = yard("per-player: 2");
    for x in [-30, 0, 30] {
        build_for_cat(&mut server, ADA, x);
    }
    server.wait(INTERVAL * 2);
    assert_eq!(
        (server.count("cat"), server.times_told(ADA, "as many companions as you may")),
        (2, 1)
    );
    server.join(BOB, server.at(0, 64, 0));
    build_for_cat(&mut server, BOB, 15);
    assert_eq!(server.count("cat"), 3);
    mine(&mut server, 0);
    server.wait(INTERVAL);
    assert_eq!(server.count("cat"), 3, "the third comes once the second has left");
}

#[test]
fn a_chunk_has_only_so_many_whoever_builds() {
    let mut server = yard("per-chunk: 1");
    server.join(BOB, server.at(0, 64, 0));
    build_for_cat(&mut server, ADA, 1);
    build_for_cat(&mut server, BOB, 10);
    assert_eq!((server.count("cat"), server.times_told(BOB, "This chunk")), (1, 1));
}

#[test]
fn building_it_again_does_not_cut_the_delay_short() {
    for x in [5, 25] {
        let mut server = yard("");
        build_for_cat(&mut server, ADA, 5);
        assert!(server.tame(server.first("cat"), ADA));
        (5..=7).for_each(|x| mine(&mut server, x));
        build_for_cat(&mut server, ADA, x);
        assert_eq!(server.times_told(ADA, "will call Tabby in 5"), 1);
        server.wait(seconds(54));
        assert_eq!(leased(&server), 0);
        server.wait(seconds(4));
        assert_eq!((leased(&server), server.count("cat")), (1, 2));
    }
}

#[test]
fn a_companion_on_a_lead_is_neither_doubled_nor_killed_for_free() {
    let mut server = yard("");
    build_for_cat(&mut server, ADA, 5);
    for (kills, cats) in [(false, 1), (true, 0)] {
        let cat = server.first("cat");
        server.mob_mut(cat).busy = true;
        mine(&mut server, 6);
        assert_eq!(ids(&server), [cat]);
        if kills {
            server.kill(cat, ADA);
        }
        put(&mut server, ADA, &[(6, "gold_block")]);
        assert_eq!(leased(&server), cats);
    }
}

#[test]
fn a_walled_in_block_says_so_once_and_calls_its_companion_when_there_is_room() {
    let mut server = yard("");
    for pos in Bounds::of_block(BlockPos::new(20, 64, 5)).grown(8).positions() {
        server.set_block(server.at(pos.x, pos.y, pos.z), Block::of("stone"));
    }
    (20..=22).for_each(|x| set(&mut server, x, "air"));
    build_for_cat(&mut server, ADA, 20);
    server.wait(INTERVAL * 2);
    assert_eq!((server.count("cat"), server.times_told(ADA, "has no room")), (0, 1));
    set(&mut server, 19, "air");
    server.wait(INTERVAL);
    assert_eq!(server.count("cat"), 1);
}

#[test]
fn companions_in_a_world_that_is_gone_use_up_no_limit() {
    let mut server = yard("per-player: 1");
    let world = server.generate_world("mines", Landscape::Flat);
    let there = |x, z| Place { world, pos: BlockPos::new(x, 64, z) };
    server.move_player(ADA, there(0, 0));
    for (x, block) in [(5, "lodestone"), (6, "gold_block"), (7, "gold_block")] {
        assert!(server.put(ADA, there(x, 5), &Block::of(block)));
    }
    server.wait(seconds(1));
    server.move_player(ADA, server.at(0, 64, 0));
    build_for_cat(&mut server, ADA, 5);
    assert_eq!(server.times_told(ADA, "as many companions as you may"), 1);
    server.unload_world(world);
    server.wait(INTERVAL);
    assert_eq!(server.count("cat"), 1);
}

#[test]
fn a_broken_block_is_remembered_while_its_companion_is_on_a_lead() {
    let mut server = yard("");
    build_for_cat(&mut server, ADA, 20);
    let cat = server.first("cat");
    server.mob_mut(cat).busy = true;
    server.move_mob(cat, server.at(-30, 64, 5));
    mine(&mut server, 20);
    server.walk(ADA, -60, 64, 0);
    assert!(!server.is_loaded(server.at(20, 64, 5).chunk()));
    server.walk(ADA, 0, 64, 0);
    server.wait(INTERVAL * 2);
    assert!(server.tame(cat, ADA));
    build_for_cat(&mut server, ADA, 5);
    assert_eq!((leased(&server), server.times_told(ADA, "will call Tabby in")), (0, 1));
}

#[test]
fn a_friend_who_puts_the_block_back_does_not_take_the_delay() {
    for tames_first in [true, false] {
        let mut server = yard("");
        server.join(BOB, server.at(0, 64, 0));
        build_for_cat(&mut server, ADA, 5);
        let cat = server.first("cat");
        server.mob_mut(cat).busy = true;
        assert!(!tames_first || server.tame(cat, ADA));
        (5..=7).for_each(|x| mine(&mut server, x));
        put(&mut server, BOB, &[(5, "lodestone")]);
        assert!(tames_first || server.tame(cat, ADA));
        build_for_cat(&mut server, ADA, 25);
        assert_eq!((leased(&server), server.times_told(ADA, "will call Tabby in")), (0, 1));
    }
}
