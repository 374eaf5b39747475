//! A panic in the core stops the plugin at worst, and loses nothing that was stored.

use std::fs;

use quarry_sim::PluginState;

use crate::support::*;

#[test]
fn a_fight_goes_on_after_a_fault() {
    let (mut server, id) = crypt_fight();
    server.slay(ADA, "zombie", 2);
    let files = |server: &Server| fs::read_dir(server.folder.path()).unwrap().count();
    let before = files(&server);
    server.drill();
    assert_eq!(server.plugin_state(), PluginState::Rebuilt);
    assert!(!server.mine(ADA, server.at(0, 65, 5)));
    assert!(files(&server) > before, "no report was written");
    server.wait(seconds(3));
    assert_eq!((server.count("zombie"), server.count("skeleton")), (1, 2));
    assert!(server.player(ADA).bar().is_some());
    server.clear(ADA, id);
    server.loot(ADA);
    assert_eq!(server.has(ADA, "diamond"), 3);
}

#[test]
fn a_fault_at_any_tick_of_a_build_or_a_restore_loses_no_block() {
    for ticks in 1..20 {
        let mut server = Pack::new().with(|options| options.cells_per_milli = 100).start();
        let id = server.begin_ruin("camp", server.at(10, 63, 0), Rotation::None).unwrap();
        let interrupt = |server: &mut Server| {
            server.run_ticks(ticks);
            server.drill();
            server.tick();
            assert!(server.finish_work(id));
            server.changed_blocks().len()
        };
        assert_eq!(interrupt(&mut server), 400, "after {ticks} ticks");
        server.run(CONSOLE, &format!("/qr remove {id}"));
        assert_eq!(interrupt(&mut server), 0, "after {ticks} ticks");
    }
}

#[test]
fn a_fault_at_any_tick_of_a_payout_pays_once() {
    for ticks in 0..6 {
        let (mut server, id) = crypt_fight();
        server.clear(ADA, id);
        server.click(ADA, server.at(5, 64, 9));
        server.run_ticks(ticks);
        server.drill();
        server.tick();
        server.loot(ADA);
        assert_eq!(server.has(ADA, "diamond"), 3, "after {ticks} ticks");
        server.crash();
        server.loot(ADA);
        assert_eq!(server.has(ADA, "diamond"), 3, "after {ticks} ticks and a crash");
    }
}

#[test]
fn a_core_that_keeps_failing_goes_down_and_only_locked_ruins_stay_protected() {
    let (mut server, id) = crypt_fight();
    server.build("camp", server.at(20, 63, 0));
    for _ in 0..20 {
        server.drill();
        server.run_ticks(2);
    }
    assert_eq!(server.plugin_state(), PluginState::Down);
    assert_eq!((server.mobs().len(), server.player(ADA).bar()), (0, None));
    assert!(!server.mine(ADA, server.at(0, 65, 5)));
    assert!(server.mine(ADA, server.at(20, 65, 5)) && server.mine(ADA, server.at(15, 63, 5)));
    server.restart();
    server.clear(ADA, id);
}

#[test]
fn faults_too_close_together_to_classify_a_chunk_leave_the_lock() {
    let (mut server, _) = crypt_fight();
    for _ in 0..20 {
        server.drill();
    }
    assert_eq!(server.plugin_state(), PluginState::Down);
    assert!(!server.mine(ADA, server.at(0, 65, 5)));
}
