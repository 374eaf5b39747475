//! Killed at each tick of a payout: nothing is paid twice, and nothing owed is lost.

use crate::payouts::spin;
use crate::support::*;

/// Longer than a payout takes, from the click to the last commit.
const PAYOUT_TICKS: u32 = 7;

const HALL: &str = "
spawn-points: [{ id: a, x: 3, y: 0, z: 3, mob: ZOMBIE }]
objectives: { stages: [{ stage: 1, kills: { ZOMBIE: 1 } }] }
loot-chests: [{ id: c, x: 5, y: 1, z: 9, loot-table: swords }]";

/// The clear pays three diamonds, and the chest two swords.
fn hall() -> (Server, AnchorId) {
    let pack =
        Pack::new().file("loottables/swords.yml", "rolls: 2\nentries: [{ item: IRON_SWORD }]");
    let pack = pack.room("hall", "reward: { clear-table: prize }", HALL).only("hall");
    pack.with(|options| options.view_chunks = 1).fight("hall")
}

/// `begin` starts a payout. After the crash Ada tries everything again, twice.
fn kill_each_tick(begin: impl Fn(&mut Server, AnchorId)) {
    for ticks in 1..=PAYOUT_TICKS {
        for crash in Crash::every().step_by(2) {
            let (mut server, id) = hall();
            begin(&mut server, id);
            crash.after(ticks, &mut server);
            for _ in 0..2 {
                server.clear(ADA, id);
                server.player_mut(ADA).inventory_mut().remove("dirt", u32::MAX);
                server.loot(ADA);
                spin(&mut server, ADA);
                let paid = (server.has(ADA, "diamond"), server.has(ADA, "iron_sword"));
                assert_eq!(paid, (3, 2), "tick {ticks}, {crash:?}");
                server.crash();
            }
        }
    }
}

#[test]
fn the_last_kill() {
    kill_each_tick(|server, _| server.kill(server.first("zombie"), ADA));
}

#[test]
fn a_chest() {
    kill_each_tick(|server, id| {
        server.clear(ADA, id);
        server.click(ADA, server.at(5, 64, 9));
    });
}

#[test]
fn the_reward_command_with_room_for_only_a_part() {
    kill_each_tick(|server, id| {
        server.player_mut(ADA).inventory_mut().fill("dirt");
        server.clear(ADA, id);
        server.loot(ADA);
        server.save_players();
        server.player_mut(ADA).inventory_mut().remove("dirt", 2 * 64);
        server.run(ADA, "/qr reward");
    });
}

#[test]
fn giving_again_what_an_earlier_crash_took() {
    kill_each_tick(|server, id| {
        server.clear(ADA, id);
        server.click(ADA, server.at(5, 64, 9));
        while server.has(ADA, "iron_sword") == 0 {
            assert!(server.ticks() < 1000, "the chest never pays");
            server.tick();
        }
        server.crash();
    });
}

#[test]
fn what_a_crash_took_comes_back_unasked() {
    let (mut server, id) = crypt_fight();
    server.clear(ADA, id);
    server.loot(ADA);
    for _ in 0..3 {
        server.crash();
        server.wait(seconds(1));
        assert_eq!(server.has(ADA, "diamond"), 3);
    }
}

#[test]
fn kills_outlive_a_crash() {
    let (mut server, id) = crypt_fight();
    server.kill(server.first("zombie"), ADA);
    server.tick();
    server.crash();
    server.wait(seconds(3));
    assert_eq!((server.count("zombie"), server.count("skeleton"), server.stage(id)), (2, 2, 1));
}
