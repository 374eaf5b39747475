//! Containers, the slot machine, and rolls that wait for the server.

mod draws;
mod own;
mod shared;
mod spins;

use quarry_protocol::Route;

use crate::support::*;

/// Ten bread and four apples, as two stacks.
const FOOD: &str = "
entries: [{ item: bread, amount: 10 }]
groups: { fruit: { entries: [{ item: apple, amount: 4 }] } }";

const ONE_ZOMBIE: &str = "
spawn-points: [{ id: a, x: 3, y: 0, z: 3, mob: ZOMBIE }]
objectives: { stages: [{ stage: 1, kills: { ZOMBIE: 1 } }] }";

const DOUBLE_CHEST: [([i32; 3], &str); 2] =
    [([1, 1, 1], "chest[facing=north,type=left]"), ([2, 1, 1], "chest[facing=north,type=right]")];

/// The template `hall`, whose chest comes to lie at 5 64 9, and the table `food`.
fn hall(template: &str, blueprint: &str) -> Pack {
    let pack = Pack::new().file("loottables/food.yml", FOOD).room("hall", template, blueprint);
    pack.only("hall").with(|options| options.view_chunks = 1)
}

/// With Ada inside.
fn visit(pack: Pack) -> (Server, AnchorId) {
    let mut server = pack.start();
    let id = server.build("hall", server.at(0, 63, 0));
    server.arrive(ADA);
    (server, id)
}

fn with_config(pack: Pack, keys: &str) -> Pack {
    pack.file(
        "config.yml",
        format!("generation: {{ enabled: false }}\nancient: {{ enabled: false }}\n{keys}"),
    )
}

fn food(server: &Server, name: &str) -> [u32; 2] {
    ["bread", "apple"].map(|item| server.has(name, item))
}

/// The labels on the player's screen, sorted. `None` if they have none.
fn offered(server: &Server, name: &str) -> Option<Vec<String>> {
    let entries = server.player(name).screen()?.entries().into_iter();
    let mut labels: Vec<_> = entries.map(|(_, label)| label).collect();
    labels.sort();
    Some(labels)
}

fn take_everything(server: &mut Server, name: &str) {
    while let Some((slot, _)) = server.player(name).screen().and_then(|it| it.entries().pop()) {
        server.press_slot(name, slot);
        server.run_ticks(5);
    }
}

fn re_arm_and_clear(server: &mut Server, id: AnchorId) {
    server.walk(ADA, 20, 64, 5);
    server.wait(minutes(1));
    assert_eq!(server.state(id), AnchorState::Active);
    server.walk(ADA, 5, 64, 2);
    server.clear(ADA, id);
}

/// A double chest across a chunk border, with Ada and Bob beside it. Returns its halves.
fn double_chest(template: &str, rotation: Rotation) -> (Server, Vec<Place>) {
    let pack = Pack::new().structure("pair", &structure([4, 2, 4], "air", &DOUBLE_CHEST));
    let mut server = pack
        .file("templates/pair/template.yml", template)
        .file("loottables/food.yml", FOOD)
        .start();
    server.build_turned("pair", server.at(14, 63, 14), rotation);
    let chests = server.changed_blocks().into_iter().filter(|(_, it)| it.is_container());
    let halves: Vec<_> = chests.map(|(place, _)| place).collect();
    assert_ne!(halves[0].chunk(), halves[1].chunk());
    [ADA, BOB].into_iter().for_each(|name| server.join(name, server.at(14, 63, 14)));
    server.wait(seconds(3));
    (server, halves)
}

/// `/qr reward`, and the time that the slot machine takes.
pub fn spin(server: &mut Server, name: &str) {
    server.run(name, "/qr reward");
    server.wait(seconds(3));
}
