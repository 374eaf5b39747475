//! `/qr profile`. The times are the real clock's, so only their shape is checked.

use crate::support::*;

#[test]
fn it_counts_what_there_is_and_what_waits() {
    let (mut server, _) = crypt_fight();
    let mobs = server.count("zombie") + server.count("skeleton");
    let said = server.say(CONSOLE, "qr profile");
    assert!(said.contains(&format!("Ruins: 1 (1 awake). Creatures: {mobs}.")), "{said}");
    assert!(said.contains("Players: 1."), "{said}");
    assert!(said.contains(" 0 chunks to build in"), "{said}");

    server.run(CONSOLE, "qr spawn crypt 2000 63 2000");
    server.run_ticks(2);
    let said = server.say(CONSOLE, "qr profile");
    assert!(said.contains("Ruins: 2 (1 awake)"), "{said}");
    assert!(!said.contains(" 0 chunks to build in"), "{said}");
}

#[test]
fn it_gives_the_slowest_features_first_and_starts_again_on_a_reset() {
    let (mut server, _) = crypt_fight();
    server.run(CONSOLE, "qr profile reset");
    server.run_ticks(30);
    let said = server.say(CONSOLE, "qr profile");
    assert!(said.contains("Over the last 30 ticks"), "{said}");
    let features = said.lines().filter_map(|it| it.strip_prefix("  ")?.split_once(": "));
    let times: Vec<f64> = features
        .filter(|(name, _)| *name != "the rest")
        .map(|(_, time)| time.trim_end_matches(" µs").parse().unwrap())
        .collect();
    assert_eq!(times.len(), 8, "{said}");
    assert!(times.is_sorted_by(|a, b| a >= b), "{said}");
    assert!(server.say(CONSOLE, "qr profile now").contains("profile [reset]"));
}
