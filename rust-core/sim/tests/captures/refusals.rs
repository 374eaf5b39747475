//! Bad input and interruptions lose nothing.

use super::*;

const PACK: [&str; 3] = ["camp", "crypt", "gate"];

#[test]
fn an_id_that_is_taken_or_is_no_folders_name_is_refused() {
    let pack = Pack::new().file("templates/Broken/template.yml", "respawn: soon");
    let mut server = studio(pack.file("templates/_off/template.yml", "# mine"));
    let before = templates(&server);
    select(&mut server, "0 63 0", "2 65 2");
    for (id, why) in [
        ("CRYPT", "taken by crypt"),
        ("broken", "taken by templates/Broken"),
        ("off", "taken by templates/_off"),
        ("_off", "cannot be an id"),
        ("../config", "cannot be an id"),
        ("a/b", "cannot be an id"),
        ("C:\\x", "cannot be an id"),
        ("nul", "Windows"),
        ("hut surface_overwold", "Did you mean `surface_overworld`?"),
        ("", "Usage"),
    ] {
        assert_says(&mut server, &format!("/qr save {id}"), why);
    }
    assert_eq!(templates(&server), before);
    assert_says(&mut server, "/qr save hut", "hut is ready");
}

#[test]
fn a_selection_that_cannot_be_saved_says_what_to_do_and_is_kept() {
    let mut server = studio(Pack::new());
    server.create_world("moon", 0..=255);
    server.tick();
    assert_says(&mut server, "/qr save hut", "/qr pos1 and /qr pos2");
    assert_says(&mut server, "/qr pos1 0 999 0", "from y -64 to 319");
    assert!(server.say(CONSOLE, "/qr pos1").contains("Usage"));
    for (to, why) in [
        ("600 64 0", "601 x 1 x 1 is too large"),
        ("200 200 200", "too large"),
        ("1 64 1 moon", "in moon"),
    ] {
        assert!(select(&mut server, "0 64 0", to).contains(why), "{to}");
        assert_says(&mut server, "/qr save hut", why);
    }
    select(&mut server, "-29999984 -64 -29999984", "29999984 319 29999984");
    assert_says(&mut server, "/qr save hut", "too large");
    assert_eq!((templates(&server), server.cost().cells_read), (PACK.map(String::from).into(), 0));
}

/// Ada's save of 64 by 8 by 64 is under way.
fn saving(world: &str) -> Server {
    let mut server = studio(Pack::new());
    server.create_world("moon", 0..=255);
    server.tick();
    select(&mut server, &format!("500 60 500 {world}"), &format!("563 67 563 {world}"));
    server.run(ADA, "/qr save field");
    while server.cost().cells_read == 0 {
        server.tick();
    }
    server
}

#[test]
fn a_save_outlives_its_admin_who_hears_of_it_at_the_next_join() {
    let mut server = saving("world");
    server.quit(ADA);
    server.wait(seconds(5));
    assert_eq!(
        (server.times_told(CONSOLE, "field is ready"), server.times_told(ADA, "ready")),
        (1, 0)
    );
    server.join(ADA, server.at(0, 64, 0));
    server.wait(seconds(1));
    assert_eq!(server.times_told(ADA, "field is ready"), 1);
}

#[test]
fn a_world_that_unloads_or_a_stop_leaves_no_half_template() {
    let mut server = saving("moon");
    server.unload_world(server.world_named("moon").unwrap());
    server.wait(seconds(2));
    assert_eq!(server.times_told(ADA, "that world is not loaded"), 1);
    assert_says(&mut server, "/qr save field", "that world is not loaded");
    assert_eq!(templates(&server), PACK);

    let mut server = saving("world");
    server.restart();
    assert_eq!(
        (server.times_told(CONSOLE, "run the command again"), templates(&server)),
        (1, PACK.map(String::from).into())
    );
}

#[test]
fn of_two_saves_under_one_id_the_first_stays() {
    let mut server = studio(Pack::new());
    select(&mut server, "0 63 0", "1 63 1");
    server.run(CONSOLE, "/qr pos1 0 63 0");
    server.run(CONSOLE, "/qr pos2 4 63 4");
    server.run(ADA, "/qr save hut");
    server.run(CONSOLE, "/qr save HUT");
    server.wait(seconds(2));
    let told = |text| server.times_told(ADA, text) + server.times_told(CONSOLE, text);
    assert_eq!((told("is ready"), told("is taken"), templates(&server).len()), (1, 1, 4));
}
