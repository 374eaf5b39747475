//! `/qr`: what each command does, who may use it, and what the tab key offers.

use quarry_protocol::Fill;

use crate::support::*;

const FOR_ALL: [&str; 11] = [
    "activate", "codex", "enter", "guide", "help", "list", "near", "party", "reroll", "reward",
    "version",
];
#[rustfmt::skip]
const FOR_ADMINS: [&str; 24] = [
    "check", "editor", "genstruct", "gentest", "give", "import", "info", "keystone", "markers",
    "migrate", "payments", "pos1", "pos2", "profile", "reload", "remove", "save", "scatter",
    "spawn", "spawner", "stage", "tp", "uninstall", "why",
];

/// The crypt at 0 63 0, asleep. Ada is an operator and Bob is not.
fn lobby() -> (Server, AnchorId) {
    let mut server = Pack::new().start();
    let id = server.build("crypt", server.at(0, 63, 0));
    server.join(ADA, server.at(100, 64, 0));
    server.join(BOB, server.at(100, 64, 50));
    server.player_mut(ADA).op = true;
    server.tick();
    (server, id)
}

fn sorted(mut words: Vec<String>) -> Vec<String> {
    words.sort();
    words
}

#[test]
fn help_and_completion_show_only_what_the_sender_may_use() {
    let (mut server, _) = lobby();
    assert_eq!(sorted(server.complete(BOB, "/qr ")), FOR_ALL);
    assert_eq!(server.complete(ADA, "/qr ").len(), FOR_ALL.len() + FOR_ADMINS.len());
    let (for_admin, for_player) = (server.say(ADA, "/qr help"), server.say(BOB, "/qr"));
    for name in FOR_ALL.iter().chain(&FOR_ADMINS) {
        let usage = format!("/qr {name}");
        assert!(for_admin.contains(&usage), "{for_admin}");
        assert_eq!(for_player.contains(&usage), FOR_ALL.contains(name), "{for_player}");
    }
    assert_eq!(server.complete(BOB, "/qr spawn "), [""; 0]);
    assert_eq!(server.complete(BOB, "/qr tp "), [""; 0]);
}

#[test]
fn completion_follows_the_argument() {
    let (mut server, id) = lobby();
    assert_eq!(sorted(server.complete(ADA, "/qr RE")), ["reload", "remove", "reroll", "reward"]);
    assert_eq!(server.complete(ADA, "/qr spawn CR"), ["crypt"]);
    assert!(server.complete(ADA, "/qr spawn crypt 1 2 3 ").contains(&"world".into()));
    assert!(server.complete(ADA, "/qr spawn crypt 1 2 3 world ").contains(&"270".into()));
    for command in ["remove", "tp", "info"] {
        assert_eq!(server.complete(ADA, &format!("/qr {command} ")), [id.to_string()]);
    }
    server.remove(id);
    for line in ["/qr remove ", "/qr version ", "/qr nonsense ", "/qr spawn crypt 1 2 3 world 90 "]
    {
        assert_eq!(server.complete(ADA, line), [""; 0], "{line}");
    }
}

#[test]
fn a_player_without_the_permission_changes_and_learns_nothing() {
    let (mut server, id) = lobby();
    let (land, place) = (server.land(), server.player(BOB).state.place);
    for command in ["spawn camp", "remove 1", "tp 1", "info 1", "reload", "check"] {
        let answer = server.say(BOB, &format!("/qr {command}"));
        assert!(
            answer.contains("permission") && answer.lines().count() == 1,
            "{command}: {answer}"
        );
    }
    server.assert_land(&land, "after the refusals");
    assert_eq!((server.state(id), server.player(BOB).state.place), (AnchorState::Dormant, place));
}

#[test]
fn each_command_has_a_node_and_the_old_plugins_nodes_count() {
    let (mut server, _) = lobby();
    for name in FOR_ADMINS {
        server.player_mut(BOB).nodes =
            [("quarryruins.use".into(), false), (format!("quarryruins.command.{name}"), true)]
                .into();
        assert_eq!(server.complete(BOB, "/qr "), [name]);
    }
    server.player_mut(BOB).nodes = [("qinhruins.admin".into(), true)].into();
    assert_eq!(server.complete(BOB, "/qr "), server.complete(ADA, "/qr "));
}

#[test]
fn spawn_builds_at_the_player_and_tells_them_when_it_is_done() {
    let (mut server, _) = lobby();
    server.run(ADA, "/qruins SPAWN Camp 180");
    let lines = server.told(ADA).count();
    server.wait(seconds(3));
    let anchor = server.anchor(AnchorId(2)).unwrap();
    assert_eq!((anchor.template.as_str(), anchor.rotation), ("camp", Rotation::Half));
    assert!(!anchor.under_work && anchor.bounds.grown(16).contains(BlockPos::new(100, 64, 0)));
    assert!(server.told(ADA).skip(lines).any(|line| line.contains('2')));
    assert_stands(&server, ADA);
}

#[test]
fn a_wrong_command_names_the_wrong_word_and_does_nothing() {
    let (mut server, id) = lobby();
    for (sender, command, named) in [
        (ADA, "spwan", "spawn"),
        (ADA, "spawn", "<template>"),
        (ADA, "spawn cript", "crypt"),
        (ADA, "spawn camp 1 two 3", "two"),
        (ADA, "spawn camp 200 64", "spawn"),
        (ADA, "spawn camp 200 64 99999999999", "99999999999"),
        (ADA, "spawn camp 200 64 0 nether", "nether"),
        (ADA, "spawn camp 200 64 0 world 45", "45"),
        (ADA, "spawn camp 200 64 0 world 90 more", "spawn"),
        (CONSOLE, "spawn camp", "x"),
        (ADA, "remove", "remove"),
        (ADA, "remove 77", "77"),
        (ADA, "remove one", "one"),
        (ADA, "remove 1 2", "remove"),
        (ADA, "tp -1", "-1"),
        (CONSOLE, "tp 1", "player"),
        (CONSOLE, "reward", "player"),
        (ADA, "info 77", "77"),
        (ADA, "near far", "far"),
        (ADA, "near -5", "-5"),
    ] {
        let answer = server.say(sender, &format!("/qr {command}"));
        assert!(answer.contains(named), "/qr {command}: {answer}");
        assert_eq!(
            (server.anchors().len(), server.state(id)),
            (1, AnchorState::Dormant),
            "{command}"
        );
    }
}

#[test]
fn no_mix_of_odd_arguments_upsets_the_core() {
    let (mut server, _) = lobby();
    let words = [
        "crypt",
        "0",
        "2147483647",
        "-2147483648",
        "18446744073709551615",
        "NaN",
        "~",
        "§",
        "遗迹",
    ];
    for name in FOR_ALL.iter().chain(&["info", "remove", "spawn", "tp"]) {
        for (first, second) in words.iter().flat_map(|first| words.map(|second| (first, second))) {
            for arguments in [second.to_string(), format!("{first} {second} {second} {second}")] {
                let line = format!("/qr {name} {arguments}");
                for sender in [ADA, CONSOLE] {
                    assert_ne!(server.run(sender, &line), [""; 0], "{line}");
                    server.complete(sender, &line);
                }
            }
        }
        server.tick();
    }
}

#[test]
fn list_near_info_and_version_say_what_there_is() {
    let (mut server, id) = lobby();
    server.build("camp", server.at(5000, 63, 0));
    let list = server.say(BOB, "/qr list");
    assert!(["crypt", "camp"].iter().all(|it| list.to_lowercase().contains(it)), "{list}");
    let near = server.say(ADA, "/qr near 200");
    assert!(near.contains("Test Crypt") && !near.contains("Camp"), "{near}");
    assert!(!server.say(ADA, "/qr near 20").contains("Test Crypt"));
    assert!(server.say(BOB, "/qr version").contains(env!("CARGO_PKG_VERSION")));
    server.walk(ADA, 5, 64, 2);
    let info = server.say(ADA, "/qr info");
    assert!(info.contains("crypt") && info.contains("ACTIVE"), "{info}");
    server.remove(id);
    assert!(server.say(CONSOLE, &format!("/qr info {id}")).contains("RECYCLED"));
    assert!(!server.say(ADA, "/qr near 200").contains("Test Crypt"));
}

#[test]
fn a_second_removal_does_nothing_and_ids_are_not_used_again() {
    let (mut server, id) = lobby();
    server.remove(id);
    server.restart();
    let next = server.build("crypt", server.at(0, 63, 0));
    let land = server.land();
    server.remove(id);
    assert_ne!(next, id);
    server.assert_land(&land, "after the second removal");
}

#[test]
fn tp_leads_into_a_buried_ruin() {
    let (mut server, surface) = lobby();
    let buried = server.build("crypt", server.at(3000, 0, 0));
    for id in [surface, buried] {
        server.say(ADA, &format!("/qr tp {id}"));
        let bounds = server.anchor(id).unwrap().bounds;
        assert!(bounds.grown(3).contains(server.player(ADA).state.place.pos), "ruin {id}");
        assert_stands(&server, ADA);
    }
}

#[track_caller]
fn assert_stands(server: &Server, name: &str) {
    let feet = server.player(name).state.place;
    let fills =
        [-1, 0, 1].map(|up| server.block(Place { pos: feet.pos.offset(0, up, 0), ..feet }).fill());
    assert_eq!(fills, [Fill::Solid, Fill::Open, Fill::Open], "at {}", feet.pos);
}

#[test]
fn a_template_is_found_by_any_spelling_that_a_file_may_use() {
    let (mut server, _) = lobby();
    for (x, name) in [(200, "CRYPT"), (300, "ｃｒｙｐｔ")] {
        let said = server.say(CONSOLE, &format!("qr spawn {name} {x} 63 0"));
        assert!(said.contains("Building Test Crypt"), "{said}");
    }
}
