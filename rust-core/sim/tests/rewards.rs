//! The outbox: what is owed waits until it fits, and comes once.

use crate::payouts::spin;
use crate::support::*;

const ONE_ZOMBIE: &str = "
spawn-points: [{ id: a, x: 3, y: 0, z: 3, mob: ZOMBIE }]
objectives: { stages: [{ stage: 1, kills: { ZOMBIE: 1 } }] }";

fn owed_three_diamonds() -> (Server, AnchorId) {
    let (mut server, id) = crypt_fight();
    server.clear(ADA, id);
    server.player_mut(ADA).inventory_mut().fill("dirt");
    server.loot(ADA);
    assert_eq!(server.has(ADA, "diamond"), 0);
    (server, id)
}

fn make_room(server: &mut Server) {
    server.player_mut(ADA).inventory_mut().remove("dirt", 64);
}

#[test]
fn a_full_inventory_holds_the_prize_for_the_reward_command() {
    let (mut server, _) = owed_three_diamonds();
    assert!(server.times_told(ADA, "/qr reward") > 0);
    server.say(ADA, "/qr reward");
    server.loot(ADA);
    make_room(&mut server);
    server.run(ADA, "/qr reward");
    server.say(ADA, "/qr reward");
    server.say(ADA, "/qr reward");
    assert_eq!(server.has(ADA, "diamond"), 3);
}

#[test]
fn what_is_owed_outlives_a_crash_and_the_ruin_itself() {
    let (mut server, id) = owed_three_diamonds();
    server.remove(id);
    server.save();
    server.crash();
    server.wait(seconds(1));
    make_room(&mut server);
    server.say(ADA, "/qr reward");
    server.restart();
    server.say(ADA, "/qr reward");
    assert_eq!(server.has(ADA, "diamond"), 3);
}

#[test]
fn a_prize_that_fits_in_part_is_finished_later() {
    let table = "rolls: 3\nentries: [{ item: IRON_SWORD }]";
    let (mut server, id) = Pack::new().file("loottables/prize.yml", table).fight("crypt");
    server.clear(ADA, id);
    server.player_mut(ADA).inventory_mut().fill("dirt");
    make_room(&mut server);
    server.loot(ADA);
    for swords in [1, 2, 3, 3] {
        assert_eq!(server.has(ADA, "iron_sword"), swords);
        server.restart();
        make_room(&mut server);
        server.say(ADA, "/qr reward");
    }
}

#[test]
fn an_amount_larger_than_an_inventory_can_be_taken_in_parts() {
    let table = "entries: [{ item: IRON_SWORD, amount: 40 }]";
    let (mut server, id) = Pack::new().file("loottables/prize.yml", table).fight("crypt");
    server.clear(ADA, id);
    server.loot(ADA);
    let first = server.has(ADA, "iron_sword");
    server.player_mut(ADA).inventory_mut().remove("iron_sword", first);
    server.say(ADA, "/qr reward");
    assert_eq!(first + server.has(ADA, "iron_sword"), 40);
}

#[test]
fn a_player_who_dies_or_quits_as_they_click_loses_nothing() {
    for ticks in 0..5 {
        for quits in [false, true] {
            let (mut server, id) = crypt_fight();
            server.clear(ADA, id);
            server.click(ADA, server.at(5, 64, 9));
            server.run_ticks(ticks);
            if quits {
                server.quit(ADA);
                server.arrive(ADA);
            } else {
                server.player_mut(ADA).dead = true;
                server.wait(seconds(1));
                server.player_mut(ADA).dead = false;
            }
            server.say(ADA, "/qr reward");
            assert_eq!(server.has(ADA, "diamond"), 3, "after {ticks} ticks, quitting: {quits}");
        }
    }
}

#[test]
fn a_prize_that_was_spent_does_not_come_again() {
    let (mut server, id) = crypt_fight();
    server.clear(ADA, id);
    server.loot(ADA);
    server.player_mut(ADA).inventory_mut().remove("diamond", 3);
    for interruption in [Server::restart_plugin, Server::drill, Server::restart, Server::crash] {
        interruption(&mut server);
        server.wait(seconds(1));
        server.say(ADA, "/qr reward");
        assert_eq!(server.has(ADA, "diamond"), 0);
    }
}

#[test]
fn a_clear_gives_one_entry_to_each_who_fought_even_if_they_left() {
    let pack = Pack::new().file("loottables/spin.yml", "rolls: 9\nentries: [{ item: EMERALD }]");
    let (mut server, id) =
        pack.room("hall", "reward: { clear-table: spin }", ONE_ZOMBIE).fight("hall");
    server.arrive(BOB);
    server.arrive("idler");
    server.hurt(server.first("zombie"), Some(BOB), 2.0);
    server.quit(BOB);
    server.clear(ADA, id);
    server.restart();
    server.arrive(BOB);
    let paid = [ADA, BOB, "idler"].map(|name| {
        spin(&mut server, name);
        spin(&mut server, name);
        server.has(name, "emerald")
    });
    assert_eq!(paid, [1, 1, 0]);
}

#[test]
fn an_item_arrives_with_its_name_lore_and_enchantments() {
    let table = "entries: [{ item: BOW, name: Whisper, lore: [Old], enchantments: { power: 2 } }]";
    let (mut server, id) = Pack::new().file("loottables/prize.yml", table).fight("crypt");
    server.clear(ADA, id);
    server.player_mut(ADA).inventory_mut().fill("dirt");
    server.loot(ADA);
    server.restart();
    make_room(&mut server);
    server.say(ADA, "/qr reward");
    let bow = server.player(ADA).inventory().stacks().last().unwrap();
    assert!(bow.name.as_ref().is_some_and(|name| name.contains("Whisper")), "{bow:?}");
    assert!(bow.lore.len() == 1 && bow.enchantments[0].level == 2, "{bow:?}");
}
