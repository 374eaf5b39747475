//! Nothing pays twice for one feat, and nothing earned is lost.

use super::*;

#[test]
fn a_paying_block_pays_again_only_if_it_grows_back() {
    for (material, paid) in [(None, 1), (Some("air"), 1), (Some("gold_ore"), 3)] {
        let refill = material.map(|it| fill([10, 2, 5], [10, 2, 5], it)).unwrap_or_default();
        let seal = format!(
            "{{ trigger: {{ type: block-break, x: 10, y: 2, z: 5 }}, \
             actions: [{{ type: give, item: bread }}, {refill}] }}"
        );
        let (mut server, id) = hall(&[seal]).fight("hall");
        server.clear(ADA, id);
        let place = server.at(10, 65, 5);
        for _ in 0..3 {
            if server.block(place).is("air") {
                assert!(server.put(ADA, place, &Block::of("dirt")));
            }
            assert!(server.mine(ADA, place));
            server.wait(seconds(1));
        }
        assert_eq!(server.has(ADA, "bread"), paid, "{material:?}");
    }
}

#[test]
fn a_ruin_that_stands_down_neither_fires_its_clear_nor_refills() {
    let blocks = [([20, 25, 20], "air"), ([20, 26, 20], "air"), ([2, 29, 2], "chest")];
    let blueprint = format!(
        "spawn-points: [{{ id: a, x: 20, y: 24, z: 20, mob: zombie }}]\n\
         objectives: {{ stages: [{{ kills: {{ zombie: 1 }} }}] }}\nmechanisms: [{}, {}]",
        at_stage(1, "{ type: message, text: armed }"),
        at_stage(2, "{ type: command, command: won }")
    );
    let template =
        "respawn: 1m\nreward: { repeat: true }\nloot: { mode: shared, container-table: prize }";
    let pack = Pack::new().structure("rock", &structure([41, 30, 41], "stone", &blocks));
    let pack = pack.file("templates/rock/blueprint.yml", blueprint);
    let mut server = pack.file("templates/rock/template.yml", template).start();
    let id = server.build("rock", server.at(0, 63, 0));
    server.join(ADA, server.at(20, 99, 20));
    server.wait(seconds(3));
    server.clear(ADA, id);
    let chest = server.at(2, 92, 2);
    let take = |server: &mut Server| {
        server.click(ADA, chest);
        server.wait(seconds(1));
        server.contents_mut(chest).unwrap().drain(..).map(|it| it.amount).sum::<u32>()
    };
    assert_eq!(take(&mut server), 3);
    [88, 89].into_iter().for_each(|y| server.set_block(server.at(20, y, 20), Block::of("stone")));
    server.wait(seconds(150));
    assert_eq!((server.times_told(ADA, "armed"), server.state(id)), (3, AnchorState::Cleared));
    assert_eq!((take(&mut server), commands(&server).len()), (0, 1));
    [88, 89].into_iter().for_each(|y| server.set_block(server.at(20, y, 20), Block::of("air")));
    server.wait(minutes(1));
    server.clear(ADA, id);
    assert_eq!((take(&mut server), commands(&server).len()), (3, 2));
}

#[test]
fn a_stop_that_cannot_store_a_firing_does_not_run_its_command() {
    let order = button(1, "once: true", "{ type: command, command: pay }");
    let (mut server, _) = hall(&[order]).fight("hall");
    server.folder.fill_disk().unwrap();
    press(&mut server, 1);
    server.stop();
    server.folder.free_disk();
    server.start();
    server.wait(seconds(3));
    press(&mut server, 1);
    assert_eq!(commands(&server), ["pay"]);
}

#[test]
fn a_console_command_names_a_player_who_left_before_it_was_stored() {
    let actions = "{ type: command, command: 'a {player}' }, \
                   { type: command, command: 'b {player}', target: all }";
    let (mut server, _) = hall(&[button(1, "once: true", actions)]).fight("hall");
    server.click(ADA, server.at(1, 63, 1));
    server.quit(ADA);
    server.wait(seconds(1));
    assert_eq!(commands(&server), ["a ada", "b ada"]);
}

#[test]
fn only_a_mechanism_that_fires_once_keeps_a_roll_for_later() {
    let roll = "{ type: loot, table: later, growth-scaled: false }";
    let pack = hall(&[button(1, "once: true", roll), button(2, "", roll)]);
    let table = "entries: [{ item: emerald, min-growth: 5 }]";
    let (mut server, _) = pack.file("loottables/later.yml", table).fight("hall");
    [1, 2, 2, 2].into_iter().for_each(|x| press(&mut server, x));
    server.player_mut(ADA).standing.growth = Some(5);
    server.wait(seconds(3));
    server.say(CONSOLE, "/qr reload");
    assert_eq!(server.has(ADA, "emerald"), 1);
}
