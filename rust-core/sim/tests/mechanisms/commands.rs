//! Commands, and other plugins' say in a ruin.

use quarry_protocol::Proposal;

use super::*;

#[test]
fn no_name_changes_the_shape_of_a_command() {
    let order = button(1, "", "{ type: command, command: 'give {player} tnt' }");
    let (mut server, _) = hall(&[order]).fight("hall");
    for name in ["@a", "x diamond 64", ".Bed_rock"] {
        server.join(name, server.at(5, 64, 2));
        server.click(name, server.at(1, 63, 1));
        server.wait(seconds(1));
    }
    assert_eq!(commands(&server), ["give _a tnt", "give x_diamond_64 tnt", "give .Bed_rock tnt"]);
}

#[test]
fn with_nobody_to_set_it_off_a_command_names_everyone_or_does_not_run() {
    let actions = "{ type: command, command: 'a {player}' }, { type: command, command: b }, \
                   { type: command, command: 'c {player}', target: all }";
    let (mut server, _) = hall(&[at_stage(2, actions)]).fight("hall");
    server.join(BOB, server.at(20, 64, 5));
    server.slay(ADA, "zombie", 1);
    let mut ran = commands(&server);
    ran.sort_unstable();
    assert_eq!(ran, ["b", "c ada", "c bob"]);
}

#[test]
fn a_spawn_command_turns_with_its_ruin_and_no_crash_runs_it_twice() {
    let blueprint = "spawn-commands: { x: 1, y: 2, z: 3, command: 'mark <x> <y> <z> <uuid>' }";
    for (crash, ticks) in Crash::of_chunks().flat_map(|it| [5, 7, 9, 14].map(|ticks| (it, ticks))) {
        let mut server = Pack::new().room("hall", "", blueprint).only("hall").start();
        let id = server.begin_ruin("hall", server.at(0, 63, 0), Rotation::Quarter).unwrap();
        crash.after(ticks, &mut server);
        server.wait(seconds(3));
        let ran = commands(&server);
        assert!(ran.len() <= 1, "{crash:?} after {ticks} ticks: {ran:?}");
        if ticks == 14 {
            let uuid = ran[0].strip_prefix("mark 7 65 1 ").unwrap();
            assert!(uuid.len() == 36 && &uuid[14..15] == "4", "{uuid}");
            assert!(server.anchor(id).is_some());
        }
    }
}

#[test]
fn a_ruin_that_another_plugin_cancels_changes_nothing() {
    let mut server = Pack::new().room("hall", "", "spawn-commands: { command: mark }").start();
    server.veto(|it| matches!(it, Proposal::Spawn { template, .. } if template == "hall"));
    let told = server.say(CONSOLE, "/qr spawn hall 0 63 0");
    assert!(told.contains("another plugin cancelled"), "{told}");
    server.assert_land(&Land::new(), "after the veto");
    assert!(commands(&server).is_empty() && server.held_chunks().is_empty());
    server.build("crypt", server.at(0, 63, 0));
}
