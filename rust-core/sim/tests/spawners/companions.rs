//! Companion blocks: recipes, claims and reconciliation.

use rand::RngExt;
use rand_pcg::Pcg64;

use super::yard::*;
use super::*;

#[test]
fn the_last_block_calls_the_companion_whichever_it_is() {
    let blocks = [(5, "lodestone"), (6, "gold_block"), (2, "gold_block")];
    for last in 0..3 {
        let mut server = yard("");
        put(&mut server, ADA, &[blocks[(last + 1) % 3], blocks[(last + 2) % 3], (9, "gold_block")]);
        assert_eq!(server.mobs().len(), 0);
        put(&mut server, ADA, &[blocks[last]]);
        let [cat] = server.mobs() else { panic!("{:?}", server.mobs()) };
        assert_eq!((cat.name.as_deref(), server.times_told(ADA, "Tabby")), (Some("Tabby"), 1));
        assert!(cat.place.pos.distance(BlockPos::new(5, 64, 5)) <= 5.0);
        assert!(server.block(cat.place).is("air"));
        mine(&mut server, blocks[last].0);
        assert_eq!(leased(&server), 0);
    }
}

#[test]
fn the_first_recipe_that_can_be_met_wins() {
    let mut server = yard("");
    put(&mut server, ADA, &[(5, "lodestone"), (6, "gold_block"), (4, "oak_log"), (3, "birch_log")]);
    let fox = server.first("fox");
    server.wait(INTERVAL * 2);
    assert_eq!(ids(&server), [fox], "trying the cat's recipe takes nothing from the fox");
    put(&mut server, ADA, &[(7, "gold_block")]);
    assert_eq!((server.count("cat"), server.count("fox")), (1, 0));
    mine(&mut server, 6);
    assert_eq!((server.count("cat"), server.count("fox")), (0, 1));
}

#[test]
fn a_spare_block_takes_the_place_of_a_broken_one() {
    let mut server = yard("");
    build_for_cat(&mut server, ADA, 5);
    put(&mut server, ADA, &[(8, "gold_block")]);
    let before = ids(&server);
    mine(&mut server, 6);
    assert_eq!((before.len(), ids(&server)), (1, before));
}

#[test]
fn two_blocks_that_compete_share_nothing() {
    let mut server = yard("");
    server.join(BOB, server.at(0, 64, 0));
    server.put(BOB, server.at(8, 64, 5), &Block::of("lodestone"));
    put(
        &mut server,
        ADA,
        &[(4, "lodestone"), (5, "gold_block"), (6, "gold_block"), (7, "gold_block")],
    );
    let first = server.first("cat");
    server.restart();
    server.wait(INTERVAL * 2);
    assert_eq!(ids(&server), [first], "three blocks are not enough for two");
    put(&mut server, ADA, &[(3, "gold_block")]);
    assert_eq!(server.count("cat"), 2);
    mine(&mut server, 3);
    assert_eq!(ids(&server), [first]);
    mine(&mut server, 8);
    assert_eq!(server.count("cat"), 1, "the freed blocks go to the one that waited");
    assert_ne!(ids(&server), [first]);
}

/// All lodestones reach all the gold, so there is a cat for each whole pair while they last.
#[test]
fn in_any_order_of_changes_there_is_one_companion_for_each_pair_of_blocks() {
    for seed in seeds() {
        let (mut server, mut rng) = (yard(""), Pcg64::new(seed.into(), 3));
        let stones = [15, 16, 17].map(|x| server.at(x, 64, 7));
        let gold =
            [(15, 64), (16, 64), (17, 64), (15, 65), (17, 65)].map(|(x, y)| server.at(x, y, 5));
        for step in 0..20 {
            let (block, place) = match rng.random_range(0..8) {
                nth @ 0..3 => ("lodestone", stones[nth]),
                nth => ("gold_block", gold[nth - 3]),
            };
            let is_there = server.block(place).is(block);
            let is_silent = rng.random_bool(0.3) && (is_there || block == "gold_block");
            match (is_silent, is_there) {
                (true, _) => {
                    server.set_block(place, Block::of(if is_there { "air" } else { block }))
                }
                (false, true) => assert!(server.mine(ADA, place)),
                (false, false) => assert!(server.put(ADA, place, &Block::of(block))),
            }
            server.wait(if is_silent { INTERVAL } else { seconds(1) });
            let count =
                |places: &[Place]| places.iter().filter(|it| !server.block(**it).is("air")).count();
            let expected = count(&stones).min(count(&gold) / 2);
            assert_eq!(leased(&server), expected, "seed {seed}, step {step}");
        }
    }
}

#[test]
fn a_change_with_no_event_is_mended_within_one_interval() {
    let mut server = yard("");
    build_for_cat(&mut server, ADA, 5);
    for (x, block, cats) in
        [(6, "air", 0), (8, "gold_block", 1), (5, "stone", 0), (5, "lodestone", 1)]
    {
        set(&mut server, x, block);
        server.wait(INTERVAL);
        assert_eq!(leased(&server), cats, "{block} at {x}");
    }
}

#[test]
fn the_first_look_comes_a_full_interval_after_the_chunk_loads() {
    let mut server = yard("");
    build_for_cat(&mut server, ADA, 5);
    set(&mut server, 6, "air");
    server.restart();
    server.wait(seconds(29));
    assert_eq!(server.count("cat"), 1);
    server.wait(seconds(2));
    assert_eq!(server.count("cat"), 0);
}

#[test]
fn an_unloaded_chunk_is_unknown_and_not_empty() {
    let mut server = yard("");
    build_for_cat(&mut server, ADA, 15);
    let cat = server.first("cat");
    server.move_mob(cat, server.at(12, 64, 5));
    server.walk(ADA, -60, 64, 0);
    assert!(server.is_loaded(server.at(15, 64, 5).chunk()));
    assert!(!server.is_loaded(server.at(16, 64, 5).chunk()));
    server.wait(INTERVAL * 3);
    assert_eq!(ids(&server), [cat]);
}

#[test]
fn a_lost_companion_is_replaced_after_its_delay_and_a_stray_is_fetched() {
    let mut server = yard("");
    build_for_cat(&mut server, ADA, 5);
    server.slay(ADA, "cat", 1);
    server.restart();
    server.wait(seconds(58));
    assert_eq!(server.count("cat"), 0);
    server.wait(seconds(2));
    server.erase_mob(server.first("cat"));
    server.wait(INTERVAL + minutes(1));
    let cat = server.first("cat");
    server.move_mob(cat, server.at(40, 64, 5));
    server.wait(INTERVAL);
    assert!(ids(&server) == [cat] && server.mobs()[0].place.pos.x < 10, "{:?}", server.mobs());
}

#[test]
fn after_a_crash_the_companion_follows_the_blocks_that_survived() {
    for (saved_while_built, cats) in [(true, 1), (false, 0)] {
        let mut server = yard("");
        build_for_cat(&mut server, ADA, 5);
        if saved_while_built {
            server.save();
            mine(&mut server, 5);
        }
        server.crash();
        server.wait(seconds(40));
        assert_eq!(leased(&server), cats);
    }
}

#[test]
fn a_spawner_block_that_nobody_placed_wakes_for_whoever_builds_around_it() {
    let mut server = yard("");
    set(&mut server, 5, "lodestone");
    put(&mut server, ADA, &[(6, "gold_block"), (7, "gold_block")]);
    server.wait(seconds(1));
    assert_eq!(server.count("cat"), 1);
}

#[test]
fn a_reload_releases_the_claims_that_are_out_of_range() {
    let mut server = yard("");
    build_for_cat(&mut server, ADA, 5);
    put(&mut server, ADA, &[(8, "lodestone"), (9, "gold_block")]);
    let first = server.first("cat");
    server.folder.write("companions.yml", RECIPES.replace("radius: 3", "radius: 1")).unwrap();
    server.say(ADA, "/qr reload");
    server.wait(INTERVAL);
    assert!(server.count("cat") == 1 && ids(&server) != [first], "{:?}", server.mobs());
    server.folder.write("companions.yml", "recipes: {}").unwrap();
    server.say(ADA, "/qr reload");
    server.wait(INTERVAL);
    assert_eq!(leased(&server), 0);
}

#[test]
fn each_bundled_recipe_can_be_built() {
    let recipes = quarry_content::load(&Pack::path(), &quarry_content::bundled::catalog());
    let recipes = recipes.content.companions.recipes;
    let mobs: Vec<_> = recipes.iter().map(|it| it.mob.trim_start_matches("minecraft:")).collect();
    assert_eq!(mobs, ["bat", "cat", "parrot"], "none may hold what a player hands it");
    for recipe in recipes {
        let mut server = start(meadow());
        let blocks = recipe
            .requires
            .iter()
            .flat_map(|it| vec![it.any_of.first().unwrap(); it.count as usize]);
        let ring = Bounds::of_block(BlockPos::new(8, 66, 8)).grown(2).floor().positions();
        for (block, pos) in blocks.zip(ring) {
            assert!(server.put(ADA, server.at(pos.x, 64, pos.z), &Block::of(block)));
        }
        assert!(server.put(ADA, server.at(8, 64, 8), &Block::of(&recipe.block)));
        server.wait(seconds(1));
        assert_eq!(server.count(&recipe.mob), 1, "{}", recipe.id);
    }
}
