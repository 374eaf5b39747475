//! Restarts, crashes, absent worlds and cancels.

use super::*;

#[test]
fn after_a_crash_it_goes_on_by_itself() {
    for (ticks, crash) in (4..).step_by(7).zip(Crash::of_chunks()) {
        let mut server = with_site(pack());
        build_row(&mut server, 10);
        server.begin_uninstall();
        crash.after(ticks, &mut server);
        server.await_line(DONE);
        server.assert_land(&Land::new(), &format!("after {crash:?} at {ticks}"));
    }
}

#[test]
fn land_that_a_crash_takes_back_after_the_end_is_restored_with_no_player_near() {
    let mut server = with_site(pack());
    build_row(&mut server, 3);
    let built = server.back_up_worlds();
    server.remove(AnchorId(1));
    server.take_all_down();
    server.kill_process();
    server.restore_worlds(&built);
    server.start();
    server.await_line(DONE);
    server.assert_land(&Land::new(), "after the second sweep");
    for _ in 0..2 {
        server.restart();
        server.await_line(DONE);
    }
    assert_eq!(server.complaints(), [""; 0]);
}

#[test]
fn a_world_that_is_not_loaded_is_named_and_waited_for() {
    let mut server = pack().start();
    let mines = server.create_world("mines", -64..=319);
    server.tick();
    server.build("crypt", Place { world: mines, pos: BlockPos::new(0, 63, 0) });
    build_row(&mut server, 1);
    server.unload_world(mines);
    server.restart();
    assert_has(&server.say(CONSOLE, "/qr uninstall"), &["will be waited for: mines"]);
    server.begin_uninstall();
    server.await_line("waits for these worlds to load: mines");
    assert_eq!((server.standing(), server.times_told(CONSOLE, DONE)), (1, 0));
    server.load_world(mines);
    server.run_ticks(2);
    server.unload_world(mines);
    server.await_line("waits for these worlds to load: mines");
    server.load_world(mines);
    server.await_line(DONE);
    server.assert_land(&Land::new(), "in both worlds");
}

#[test]
fn it_tells_its_progress_and_is_not_done_until_the_database_has_it() {
    let mut server = pack().start();
    build_row(&mut server, 3);
    server.folder.fill_disk().unwrap();
    server.begin_uninstall();
    server.await_line("Uninstalling: 0 of 3 places are done");
    server.folder.free_disk();
    server.await_line(DONE);
}

#[test]
fn a_cancel_spares_what_has_not_been_begun_and_outlives_a_restart() {
    let mut server = pack().start();
    build_row(&mut server, 12);
    let one = server.land().len() / 12;
    server.begin_uninstall();
    server.run_ticks(2);
    assert_has(&server.say(CONSOLE, "/qr uninstall cancel"), &["cancelled"]);
    server.restart();
    server.wait(seconds(10));
    let left = server.standing();
    assert!((1..12).contains(&left) && server.land().len() == left * one);
    assert_has(&server.say(CONSOLE, "/qr uninstall cancel"), &["Nothing is being uninstalled"]);
}
