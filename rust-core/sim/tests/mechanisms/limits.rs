//! Loops, floods, and when mechanisms rest.

use super::*;

const WIRE: &str =
    "{ trigger: { type: redstone, x: 1, y: 0, z: 1 }, actions: { type: command, command: pulse } }";

fn portal(id: &str, x: i32, to: i32) -> String {
    format!(
        "{{ id: {id}, trigger: {{ type: region-enter, {} }}, actions: [{{ type: message, text: whoosh }}, \
         {{ type: teleport, x: {to}, y: 1, z: 7 }}] }}",
        corners([x, 1, 7], [x, 2, 7])
    )
}

fn with_settings(pack: Pack, settings: &str) -> Pack {
    let config = std::fs::read_to_string(Pack::path().join("config.yml")).unwrap();
    pack.file("config.yml", format!("{config}mechanisms: {{ {settings} }}"))
}

#[test]
fn two_portals_that_feed_each_other_are_stopped_with_one_warning() {
    // The second pair has one end outside the ruin's box.
    for far in [8, 20] {
        let (mut server, _) = hall(&[portal("a", 2, far), portal("b", far, 2)]).fight("hall");
        for round in 1..=2 {
            server.walk(ADA, 5, 64, 2);
            server.walk(ADA, 2, 64, 7);
            server.wait(seconds(20));
            assert_eq!(server.times_told(ADA, "whoosh"), 8 * round);
        }
        assert!(matches!(&server.complaints()[..], [only] if only.contains("set each other off")));
    }
}

#[test]
fn a_command_that_powers_its_own_trigger_is_stopped() {
    let (mut server, _) = hall(&[WIRE.into()]).fight("hall");
    server.power(server.at(1, 63, 1));
    for _ in 0..100 {
        let before = commands(&server).len();
        server.tick();
        if commands(&server).len() > before {
            server.power(server.at(1, 63, 1));
        }
    }
    assert!((4..=8).contains(&commands(&server).len()), "{:?}", commands(&server));
}

#[test]
fn a_wire_that_flickers_within_a_tick_fires_once() {
    let (mut server, _) = hall(&[WIRE.into()]).fight("hall");
    (0..5).for_each(|_| server.power(server.at(1, 63, 1)));
    server.wait(seconds(1));
    assert_eq!(commands(&server), ["pulse"]);
}

#[test]
fn a_crowd_in_one_portal_is_no_loop() {
    let (mut server, _) = hall(&[portal("a", 2, 8)]).fight("hall");
    let names: Vec<_> = (0..12).map(|nth| format!("p{nth}")).collect();
    names.iter().for_each(|name| server.join(name, server.at(5, 64, 2)));
    for name in &names {
        server.move_player(name, server.at(2, 64, 7));
        server.tick();
    }
    server.wait(seconds(1));
    assert!(names.iter().all(|name| server.player(name).state.place == server.at(8, 64, 7)));
}

#[test]
fn a_ruins_mechanisms_have_only_so_many_mobs_alive() {
    let ambush = button(1, "", "{ type: spawn, x: 5, y: 1, z: 6, mob: spider, count: 3 }");
    let (mut server, _) = with_settings(hall(&[ambush]), "max-mobs: 5").fight("hall");
    (0..4).for_each(|_| press(&mut server, 1));
    assert_eq!(server.count("spider"), 5);
    server.slay(ADA, "spider", 2);
    press(&mut server, 1);
    assert_eq!(server.count("spider"), 5);
}

#[test]
fn switched_off_they_do_nothing_and_exempt_no_block() {
    let seal = "{ trigger: { type: block-break, x: 0, y: 2, z: 5 }, actions: { type: message, text: hi } }";
    let pack = hall(&[button(1, "", "{ type: message, text: hi }"), seal.into()]);
    let (mut server, _) = with_settings(pack, "enabled: false").fight("hall");
    press(&mut server, 1);
    assert!(!server.mine(ADA, server.at(0, 65, 5)));
    assert!(server.told(ADA).all(|line| line != "hi"));
}

#[test]
fn they_rest_in_a_dormant_ruin_and_in_one_that_is_adopted() {
    let mut server = hall(&[WIRE.into()]).start();
    let id = server.build("hall", server.at(0, 63, 0));
    let pulse = |server: &mut Server| {
        server.power(server.at(1, 63, 1));
        server.wait(seconds(1));
        commands(server).len()
    };
    server.join(ADA, server.at(5, 200, 5));
    server.wait(seconds(3));
    assert_eq!((pulse(&mut server), server.state(id)), (0, AnchorState::Dormant));
    server.walk(ADA, 5, 64, 2);
    server.clear(ADA, id);
    assert_eq!(pulse(&mut server), 1);
    assert!(server.put(ADA, server.at(8, 64, 5), &Block::of("furnace")));
    server.wait(seconds(1));
    assert_eq!(pulse(&mut server), 1);
}

#[test]
fn a_timer_heeds_only_players_within_the_scan_radius() {
    let clock =
        "{ trigger: { type: timer, interval: 1 }, actions: { type: command, command: tock } }";
    let mut server = with_settings(hall(&[clock.into()]), "scan-radius: 12").start();
    let id = server.build("hall", server.at(0, 63, 0));
    server.join(ADA, server.at(30, 64, 5));
    server.wait(seconds(5));
    assert_eq!((server.state(id), commands(&server).len()), (AnchorState::Active, 0));
    server.walk(ADA, 14, 64, 5);
    assert_eq!(commands(&server).len(), 2);
}
