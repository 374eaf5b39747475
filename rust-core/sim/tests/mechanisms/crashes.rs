//! Killed at each tick of a firing, and of an undoing.

use super::*;

/// Over two chunks, with a budget so small that a fill takes several ticks.
fn armed() -> (Server, AnchorId) {
    let actions = format!(
        "{}, {{ type: give, item: emerald }}, {{ type: command, command: pay }}",
        fill([8, 1, 5], [18, 2, 7], "glass")
    );
    let plain = button(2, "", &fill([8, 1, 8], [18, 2, 9], "glass"));
    let pack = hall(&[button(1, "once: true", &actions), plain]);
    let (mut server, id) = pack.with(|options| options.view_chunks = 2).fight("hall");
    server.save();
    server.options.cells_per_milli = 10;
    (server, id)
}

fn glass(server: &Server, bounds: Bounds) -> usize {
    server.blocks_in(server.main_world(), bounds, "glass").len()
}

#[test]
fn a_firing_is_whole_or_never_was_and_pays_once() {
    for (crash, ticks) in Crash::every().zip((0..11).cycle()).chain(Crash::of_chunks().zip(4..)) {
        let (mut server, id) = armed();
        let bounds = server.anchor(id).unwrap().bounds;
        server.click(ADA, server.at(1, 63, 1));
        crash.after(ticks, &mut server);
        server.options.cells_per_milli = 2000;
        server.wait(seconds(4));
        let when = format!("{crash:?} after {ticks} ticks");
        assert_eq!(glass(&server, bounds), 66 * server.has(ADA, "emerald") as usize, "{when}");
        press(&mut server, 1);
        assert_eq!((glass(&server, bounds), server.has(ADA, "emerald")), (66, 1), "{when}");
        assert!(commands(&server).len() <= 1, "{when}");
        server.remove(id);
        server.assert_land(&Land::new(), &when);
    }
}

#[test]
fn an_undoing_that_a_crash_takes_back_is_made_again() {
    let (mut server, id) = armed();
    let bounds = server.anchor(id).unwrap().bounds;
    press(&mut server, 2);
    server.clear(ADA, id);
    server.save();
    rearm(&mut server, id);
    assert_eq!(glass(&server, bounds), 0);
    server.kill_process();
    assert_eq!(glass(&server, bounds), 44);
    server.start();
    server.wait(seconds(5));
    assert_eq!(glass(&server, bounds), 0);
}

#[test]
fn nothing_is_written_or_run_while_the_disk_is_full() {
    let (mut server, id) = armed();
    let bounds = server.anchor(id).unwrap().bounds;
    server.folder.fill_disk().unwrap();
    press(&mut server, 1);
    assert_eq!((glass(&server, bounds), commands(&server).len()), (0, 0));
    server.folder.free_disk();
    server.wait(seconds(30));
    assert_eq!((glass(&server, bounds), commands(&server)), (66, vec!["pay"]));
}

#[test]
fn a_fill_that_is_on_disk_is_not_made_again_over_what_came_later() {
    let (mut server, id) = armed();
    press(&mut server, 2);
    server.clear(ADA, id);
    assert!(server.mine(ADA, server.at(9, 64, 8)));
    server.restart();
    server.wait(seconds(5));
    assert!(is(&server, [9, 64, 8], "air") && is(&server, [8, 64, 8], "glass"));
    assert_eq!(server.complaints(), [""; 0]);
}

#[test]
fn edits_go_on_after_the_database_is_restored_from_a_backup() {
    let (mut server, _) = armed();
    press(&mut server, 2);
    server.stop();
    let backup = server.folder.back_up_database().unwrap();
    server.start();
    server.wait(seconds(3));
    (0..3).for_each(|_| press(&mut server, 2));
    server.stop();
    server.folder.restore_database(&backup).unwrap();
    server.start();
    server.wait(seconds(3));
    press(&mut server, 1);
    assert!(is(&server, [18, 64, 5], "glass"));
    assert!(server.complaints().iter().any(|it| it.contains("newer than the database")));
}
