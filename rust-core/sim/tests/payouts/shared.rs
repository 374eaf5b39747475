//! Shared containers, whose loot lies in the block.

use super::*;

const COMMONS: &str = "loot: { mode: shared, container-table: food }";

fn bread_in(server: &Server, places: &[Place]) -> u32 {
    let items = places.iter().flat_map(|place| server.contents(*place));
    items.filter(|item| item.id == "minecraft:bread").map(|item| item.amount).sum()
}

fn bread_in_chest(server: &Server) -> u32 {
    bread_in(server, &[server.at(5, 64, 9)])
}

#[test]
fn once_emptied_it_stays_empty() {
    let (mut server, _) = visit(hall(COMMONS, ""));
    server.loot(ADA);
    let chest = server.at(5, 64, 9);
    assert_eq!((bread_in_chest(&server), server.player(ADA).window()), (10, Some(chest)));
    server.contents_mut(chest).unwrap().clear();
    let unload: fn(&mut Server) = |server| server.leave_and_return(ADA);
    for interruption in
        [Server::restart_plugin, Server::drill, unload, Server::restart, Server::crash]
    {
        interruption(&mut server);
        server.wait(seconds(1));
        server.loot(ADA);
        assert_eq!((bread_in_chest(&server), server.player(ADA).window()), (0, Some(chest)));
    }
}

#[test]
fn a_hopper_works_on_it_once_it_is_filled() {
    let (mut server, _) = visit(hall(COMMONS, ""));
    assert!(server.put(ADA, server.at(5, 63, 9), &Block::of("hopper")));
    assert!(!server.allows(server.at(5, 64, 9), Route::Transfer, None));
    server.loot(ADA);
    assert!(server.drain(server.at(5, 63, 9)));
}

#[test]
fn a_crash_at_any_tick_leaves_one_filling() {
    for ticks in 1..=4 {
        for crash in Crash::of_chunks() {
            let (mut server, _) = visit(hall(COMMONS, ""));
            server.save();
            server.click(ADA, server.at(5, 64, 9));
            crash.after(ticks, &mut server);
            server.wait(seconds(1));
            server.loot(ADA);
            assert_eq!(bread_in_chest(&server), 10, "tick {ticks}, {crash:?}");
        }
    }
}

#[test]
fn two_players_at_the_two_halves_of_a_double_chest_fill_it_once() {
    for rotation in Rotation::ALL {
        let (mut server, halves) = double_chest(COMMONS, rotation);
        for _ in 0..2 {
            assert!(server.click(ADA, halves[0]) && server.click(BOB, halves[1]));
            server.wait(seconds(1));
            assert_eq!(bread_in(&server, &halves), 10, "turned {rotation:?}");
            server.restart();
            server.wait(seconds(1));
        }
    }
}

#[test]
fn it_waits_for_the_lock_to_lift() {
    let (mut server, id) = visit(hall(COMMONS, ONE_ZOMBIE));
    server.loot(ADA);
    assert_eq!((bread_in_chest(&server), server.player(ADA).window()), (0, None));
    server.clear(ADA, id);
    server.loot(ADA);
    assert_eq!(bread_in_chest(&server), 10);
}

#[test]
fn a_new_round_refills_it_only_where_rewards_repeat() {
    for (repeat, bread) in [(false, 10), (true, 20)] {
        let template = format!("{COMMONS}\nrespawn: 1m\nreward: {{ repeat: {repeat} }}");
        let (mut server, id) = visit(hall(&template, ONE_ZOMBIE));
        server.clear(ADA, id);
        server.loot(ADA);
        re_arm_and_clear(&mut server, id);
        server.loot(ADA);
        server.loot(ADA);
        assert_eq!(bread_in_chest(&server), bread);
    }
}

#[test]
fn emptying_and_mining_the_ruin_and_then_restoring_it_makes_no_item_twice() {
    for is_mined in [false, true] {
        let (mut server, id) = visit(hall(COMMONS, ""));
        server.loot(ADA);
        if is_mined {
            assert!(server.mine(ADA, server.at(5, 64, 9)));
        }
        server.remove(id);
        server.crash();
        server.wait(seconds(5));
        assert_eq!(server.spilled().len(), if is_mined { 2 } else { 0 });
        assert!(server.land().is_empty());
    }
}
