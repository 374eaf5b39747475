use super::*;

fn codex(server: &mut Server, name: &str) -> String {
    server.say(name, "/qr codex");
    screen_text(server, name)
}

#[test]
fn the_first_approach_to_a_template_is_one_discovery_for_that_player() {
    let mut server =
        keep("respawn: 2h\nreward: { clear-table: prize }").room("well", "", "").start();
    for x in [0, 300] {
        server.build("keep", server.at(x, 63, 0));
    }
    server.join(BOB, server.at(150, 64, 0));
    server.arrive(ADA);
    server.crash();
    server.walk(ADA, 305, 64, 2);
    assert_eq!(server.times_told(ADA, "New in your codex: The keep"), 1);
    let text = codex(&mut server, ADA);
    for part in ["Found: 1 of 2", "The keep", "Guarded by: zombie", "Holds: diamond", "120 min"] {
        assert!(text.contains(part), "{part} is not in {text}");
    }
    assert!(!text.contains("well"), "{text}");
    let text = codex(&mut server, BOB);
    assert!(text.contains("Found: 0 of 2") && !text.contains("keep"), "{text}");
    assert!(server.say(CONSOLE, "/qr codex").contains("The well"));
}

#[test]
fn a_spectator_discovers_nothing() {
    let mut server = keep("").start();
    server.build("keep", server.at(0, 63, 0));
    server.enrol(ADA, server.at(5, 64, 2)).state.spectator = true;
    server.arrive(ADA);
    assert!(codex(&mut server, ADA).contains("Found: 0 of 1"));
}

#[test]
fn many_templates_take_pages_in_a_menu_and_a_form_leaves_out_the_blanks() {
    let pack = (1..50).fold(keep(""), |pack, number| pack.room(&format!("ruin{number}"), "", ""));
    let mut server = pack.start();
    server.enrol(BOB, server.at(0, 64, 0)).bedrock = true;
    [ADA, BOB].into_iter().for_each(|name| server.arrive(name));
    let blanks = |text: String| text.matches("Not yet found").count();
    assert_eq!(codex(&mut server, BOB), "Codex of ruins\nFound: 0 of 50");
    let first_page = blanks(codex(&mut server, ADA));
    assert!(server.press_slot(ADA, 53));
    server.run_ticks(2);
    assert_eq!((first_page, blanks(screen_text(&server, ADA))), (36, 14));
}
