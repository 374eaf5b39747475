//! The slot machine.

use quarry_sim::Screen;

use super::*;

const ARENA: &str = "respawn: 1m\nreward: { clear-table: spin, repeat: true }";
const GEMS: &str = "rolls: 9\nentries: [emerald, diamond, quartz, coal, flint]";

/// Ada has cleared it.
fn arena(table: &str) -> (Server, AnchorId) {
    let (mut server, id) = visit(hall(ARENA, ONE_ZOMBIE).file("loottables/spin.yml", table));
    server.clear(ADA, id);
    (server, id)
}

fn won(server: &Server, name: &str) -> Vec<String> {
    let stacks = server.player(name).inventory().stacks().iter();
    stacks.flat_map(|item| vec![item.id.clone(); item.amount as usize]).collect()
}

fn in_the_middle(server: &Server) -> Option<String> {
    let Screen::Menu { menu, .. } = server.player(ADA).screen()? else { return None };
    menu.icons.iter().find(|icon| icon.slot == 13).map(|icon| icon.item.id.clone())
}

#[test]
fn the_reel_turns_and_stops_at_the_prize_which_comes_only_then() {
    let (mut server, _) = arena(GEMS);
    server.run(ADA, "/qr reward");
    let mut shown = Vec::new();
    while won(&server, ADA).is_empty() {
        assert!(shown.len() < 100, "the reel never stops");
        server.tick();
        shown.push(in_the_middle(&server));
        (0..27).for_each(|slot| _ = server.press_slot(ADA, slot));
    }
    shown.dedup();
    assert!(shown.len() > 10, "{shown:?}");
    server.wait(seconds(5));
    assert_eq!(won(&server, ADA), Vec::from_iter(in_the_middle(&server)));
}

#[test]
fn nothing_that_ends_the_spin_early_changes_or_loses_the_prize() {
    let (mut server, _) = arena(GEMS);
    spin(&mut server, ADA);
    let prize = won(&server, ADA);
    let interruptions: [fn(&mut Server); 5] = [
        |server| server.close_screen(ADA),
        |server| {
            server.quit(ADA);
            server.arrive(ADA);
        },
        |server| _ = server.run(CONSOLE, "/qr reload"),
        Server::restart,
        Server::crash,
    ];
    for (number, interrupt) in interruptions.iter().enumerate() {
        for ticks in [0, 1, 2, 3, 20, 43, 44, 45] {
            let (mut server, _) = arena(GEMS);
            server.run(ADA, "/qr reward");
            server.run_ticks(ticks);
            interrupt(&mut server);
            spin(&mut server, ADA);
            spin(&mut server, ADA);
            assert_eq!(won(&server, ADA), prize, "interruption {number} at tick {ticks}");
        }
    }
}

#[test]
fn closing_the_machine_pays_at_once() {
    let (mut server, _) = arena(GEMS);
    server.run(ADA, "/qr reward");
    server.run_ticks(10);
    server.close_screen(ADA);
    server.run_ticks(10);
    assert_eq!(won(&server, ADA).len(), 1);
}

#[test]
fn the_machine_does_not_start_before_the_prize_is_on_disk() {
    let (mut server, _) = arena(GEMS);
    server.folder.fill_disk().unwrap();
    spin(&mut server, ADA);
    assert_eq!(offered(&server, ADA), None);
    server.folder.free_disk();
    server.wait(seconds(30));
    assert_eq!(won(&server, ADA).len(), 1);
}

#[test]
fn spins_add_up_outlive_the_ruin_and_are_taken_one_by_one() {
    let (mut server, id) = arena(GEMS);
    re_arm_and_clear(&mut server, id);
    server.remove(id);
    server.restart();
    server.run(ADA, "/qr reward");
    spin(&mut server, ADA);
    assert_eq!((won(&server, ADA).len(), server.times_told(ADA, "wait for you: 2")), (1, 1));
    assert!(server.press(ADA, "Spin again (1 left)"));
    server.press(ADA, "Spin again");
    server.wait(seconds(5));
    assert_eq!(won(&server, ADA).len(), 2);
    assert!(!server.press(ADA, "Spin again"));
}

#[test]
fn a_spin_is_kept_while_its_table_has_nothing_for_the_player() {
    let (mut server, _) = arena("entries: { item: emerald, amount: 2, min-growth: 100 }");
    assert!(server.say(ADA, "/qr reward").contains("your spin is kept"));
    server.player_mut(ADA).state.level = 100;
    spin(&mut server, ADA);
    assert_eq!(server.has(ADA, "emerald"), 3);
}

#[test]
fn a_spin_is_kept_while_its_table_is_gone() {
    let (mut server, _) = arena(GEMS);
    server.folder.write("loottables/spin.yml", "entries: [").unwrap();
    server.restart();
    assert!(server.say(ADA, "/qr reward").contains("your spin is kept"));
    server.folder.write("loottables/spin.yml", GEMS).unwrap();
    server.say(CONSOLE, "/qr reload");
    spin(&mut server, ADA);
    assert_eq!(won(&server, ADA).len(), 1);
}

#[test]
fn a_blank_spends_the_spin() {
    let (mut server, _) = arena("entries: [air, { item: emerald, weight: 0.000001 }]");
    spin(&mut server, ADA);
    assert_eq!(server.times_told(ADA, "a blank"), 1);
    assert!(server.say(ADA, "/qr reward").contains("No reward"));
}

#[test]
fn a_table_that_is_only_vanilla_gives_one_of_its_stacks() {
    let (mut server, _) = arena("vanilla: pack:gems");
    server.add_vanilla_table("pack:gems", vec![bread(1), bread(1), bread(1)]);
    spin(&mut server, ADA);
    assert_eq!(won(&server, ADA), ["minecraft:bread"]);
}

#[test]
fn a_bedrock_player_sees_the_prize_at_once() {
    let mut server = hall(ARENA, ONE_ZOMBIE).file("loottables/spin.yml", "entries: flint").start();
    let id = server.build("hall", server.at(0, 63, 0));
    server.enrol(BOB, server.at(5, 64, 2)).bedrock = true;
    server.arrive(BOB);
    server.clear(BOB, id);
    server.say(BOB, "/qr reward");
    let screen = server.player(BOB).screen().unwrap();
    assert!(screen.is_form() && screen.text().contains("flint"), "{screen:?}");
    assert_eq!(server.has(BOB, "flint"), 1);
}
