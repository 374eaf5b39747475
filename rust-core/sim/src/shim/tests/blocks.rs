//! Brushing, falling, light, skies and containers.

use std::time::Duration;

use super::*;

fn shard() -> Option<Item> {
    Some(Item::plain("minecraft:echo_shard", 1))
}

#[test]
fn a_dragged_brush_uncovers_only_the_block_that_it_ends_on_and_only_once() {
    let (mut server, _) = with_ada();
    let [first, second, empty] = [1, 2, 3].map(|x| server.at(x, 63, 0));
    server.bury(first, "suspicious_sand", shard());
    server.bury(second, "suspicious_gravel", shard());
    server.bury(empty, "suspicious_sand", None);
    assert!(server.drag_brush(ADA, first, second) && !server.brush(ADA, second));
    assert!(server.brush(ADA, empty) && server.buried(first));
    assert_eq!([second, empty].map(|it| server.block(it)), ["gravel", "sand"].map(Block::of));
    assert_eq!((server.ground().len(), server.player(ADA).brush_wear()), (1, 2));
    assert_eq!(server.player(ADA).inventory().held(), None);
}

#[test]
fn with_no_support_a_find_breaks_sand_lands_and_a_plate_pops_off() {
    let (mut server, _) = with_ada();
    server.bury(server.at(1, 64, 0), "suspicious_sand", shard());
    server.set_block(server.at(3, 64, 0), Block::of("sand"));
    server.set_block(server.at(5, 64, 0), Block::of("stone_pressure_plate"));
    for x in [1, 3, 5] {
        server.mine(ADA, server.at(x, 63, 0));
    }
    server.tick();
    assert!(server.buried(server.at(1, 64, 0)));
    server.tick();
    let mut left = server.changed_blocks();
    left.retain(|(_, block)| !block.is_air());
    assert_eq!((left, server.ground()), (vec![(server.at(3, 63, 0), Block::of("sand"))], &[][..]));
}

#[test]
fn away_from_watched_boxes_only_notable_blocks_are_reported() {
    let (mut server, by) = with_ada();
    let (place, block) = (server.at(1, 64, 0), "minecraft:hay_block".to_string());
    server.apply(Action::SetNotableBlocks { blocks: vec![block.clone()] });
    let found = events(&mut server, |server| {
        for block in ["bricks", "hay_block"] {
            server.put(ADA, place, &Block::of(block));
            server.mine(ADA, place);
        }
        server.power(place);
    });
    let placed = Event::BlockPlaced { place, block: block.clone(), by };
    assert_eq!(found, [placed, Event::BlockBroken { place, block, by }]);
}

#[test]
fn light_comes_from_the_sky_and_from_lamps_and_not_through_walls() {
    let (mut server, _) = with_ada();
    let (world, open, cellar) = (server.main_world(), server.at(8, 64, 8), server.at(8, 61, 8));
    server.set_block(cellar, Block::of("air"));
    assert_eq!((server.light(open), server.light(cellar)), (15, 0));
    server.set_time(world, 18_000);
    assert_eq!(server.light(open), 4);
    server.set_block(server.at(11, 64, 8), Block::of("torch"));
    assert_eq!((server.light(open), server.light(cellar)), (11, 0));
}

#[test]
fn a_long_wait_turns_the_sky_by_the_whole_time_and_sleep_ends_at_sunrise() {
    let (mut server, _) = with_ada();
    let world = server.main_world();
    let start = server.sky(world).day_ticks;
    server.wait(Duration::from_mins(70));
    assert_eq!(server.sky(world).day_ticks - start, 84_000);
    server.sleep(world);
    assert_eq!(
        (server.sky(world).day_ticks, server.sky(world).game_ticks - start),
        (96_000, 84_000)
    );
}

#[test]
fn stocking_sets_the_stamp_only_with_a_container_and_drops_what_does_not_fit() {
    let (mut server, _) = with_ada();
    let (place, stamp) = (server.at(1, 64, 0), Stamp { owner: "a".into(), revision: 1 });
    let items: Vec<_> = (0..6).map(|slot| Icon { slot, item: coins(1) }).collect();
    let stock = Action::Stock { task: TASK, place, items, stamp: stamp.clone() };
    assert_eq!(answers(&mut server, stock.clone()), [Event::Stocked { task: TASK, done: false }]);
    assert_eq!(server.stamps(place.chunk()), []);
    server.set_block(place, Block::of("hopper"));
    assert_eq!(answers(&mut server, stock), [Event::Stocked { task: TASK, done: true }]);
    assert_eq!((server.contents(place).len(), server.ground().len()), (5, 1));
    assert_eq!(server.stamps(place.chunk()), [stamp]);
}
