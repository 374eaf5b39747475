//! `/qr pos1`, `pos2`, `save`, `import` and `markers`.

mod import;
mod markers;
mod refusals;
mod round_trip;

use std::fs;

use crate::support::*;

/// Ada is an operator, at 0 64 0.
fn studio(pack: Pack) -> Server {
    let mut server = pack.start();
    server.join(ADA, server.at(0, 64, 0));
    server.player_mut(ADA).op = true;
    server.tick();
    server
}

fn select(server: &mut Server, from: &str, to: &str) -> String {
    server.run(ADA, &format!("/qr pos1 {from}"));
    server.run(ADA, &format!("/qr pos2 {to}")).join("\n")
}

/// The names in `templates/`, hidden ones too.
fn templates(server: &Server) -> Vec<String> {
    let entries = fs::read_dir(server.folder.path().join("templates")).unwrap();
    let mut names: Vec<_> =
        entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[track_caller]
fn assert_says(server: &mut Server, command: &str, part: &str) {
    let said = server.say(ADA, command);
    assert!(said.contains(part), "{command}: {said}");
}

#[test]
fn give_gives_each_item_that_it_offers_however_it_is_spelt() {
    let mut server = studio(Pack::new());
    let kinds = server.complete(ADA, "/qr give ");
    for kind in [
        "relic_coin",
        "sigil_fragment",
        "descent_charge",
        "keystone_16",
        "guide_crypt",
        "editor_wand",
    ] {
        assert!(kinds.contains(&kind.to_owned()), "{kind}");
    }
    for kind in &kinds {
        server.run(ADA, &format!("/qr give {kind}"));
    }
    server.wait(seconds(1));
    assert_eq!(server.times_told(ADA, "Gave 1 x"), kinds.len());
    assert_eq!(server.has(ADA, "quarryruins:keystone"), 17);
    assert_eq!(server.complete(ADA, "/qr give quarryruins:ruin_k"), ["quarryruins:ruin_key"]);
    assert_says(&mut server, "/qr give QuarryRuins:Ruin-Key 2", "Gave 2 x");
    assert_eq!(server.has(ADA, "quarryruins:ruin_key"), 3);
}
