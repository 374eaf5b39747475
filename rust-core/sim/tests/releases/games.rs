//! Two games that between them leave one of everything in the database.

use std::fs;

use quarry_protocol::{Currency, plugin};
use quarry_sim::{Fault, PluginFolder};

use super::*;
use crate::digs::dig::{Dig, OBSERVATORY};
use crate::migrating::old::{Migrating, Qinh, Ruin};

/// Ada clears this one.
pub const HALL: i32 = 2000;
/// A realm is open here.
const YARD: i32 = 2200;
/// The fight is half done.
pub const CRYPT: i32 = 2400;
/// With the spawner, the companion and the Curator.
pub const CAMP: i32 = 2600;
const CY: &str = "cy";

const CONFIG: &str = "generation: { enabled: false }\nancient: { enabled: false }\nrealm: { first-keystone-chance: 1 }";
const HALL_TEMPLATE: &str = "
structure: { file: ../crypt/structure.nbt }
entry: { cost: 'money:10', cooldown: 100d }
reward: { clear-table: prize }
loot: { container-table: food }";
const HALL_BLUEPRINT: &str = "
spawn-points: [{ id: a, x: 3, y: 0, z: 3, mob: ZOMBIE }]
objectives: { stages: [{ stage: 1, kills: { ZOMBIE: 1 } }] }
loot-chests: [{ id: hoard, x: 2, y: 1, z: 8, loot-table: prize, growth-scaled: false }]
mechanisms:
  - id: lever
    once: true
    trigger: { type: INTERACT, x: 5, y: 0, z: 5 }
    actions:
      - { type: LOOT, table: elders, growth-scaled: false }
      - { type: FILL, from: { x: 8, y: 1, z: 8 }, to: { x: 8, y: 2, z: 8 }, material: gold_block }";
const YARD_BLUEPRINT: &str = "spawn-points: [{ id: a, x: 3, y: 0, z: 3, mob: HUSK }]";

pub fn write_content(folder: &PluginFolder) {
    let files = [
        ("config.yml", CONFIG),
        (
            "companions.yml",
            "recipes: { cat: { block: lodestone, creature: cat, requires: [gold_block] } }",
        ),
        ("loottables/food.yml", "entries: [{ item: bread, amount: 7 }]"),
        ("loottables/elders.yml", "entries: [{ item: emerald, min-growth: 30 }]"),
        ("templates/hall/template.yml", HALL_TEMPLATE),
        ("templates/hall/blueprint.yml", HALL_BLUEPRINT),
        ("templates/yard/template.yml", "structure: { file: ../crypt/structure.nbt }"),
        ("templates/yard/blueprint.yml", YARD_BLUEPRINT),
        ("templates/henge/template.yml", "structure: { builder: henge }"),
    ];
    files.iter().for_each(|(file, text)| folder.write(file, text).unwrap());
}

/// It is left running, as a crash would find it.
pub fn everything() -> Server {
    let mut dig = Dig::new(OBSERVATORY);
    dig.enter(BOB, 0);
    dig.say(BOB, "/ruin claim");
    dig.excavate(ADA, 0..1);
    let mut server = dig.server;
    write_content(&server.folder);
    server.restart();
    migrate_half_way(&mut server);
    server.player_mut(ADA).op = true;
    for (template, x) in [("hall", HALL), ("yard", YARD), ("crypt", CRYPT), ("henge", 3000)] {
        server.build(template, server.at(x, 63, 0));
    }
    clear_the_hall(&mut server);
    make_camp(&mut server);
    server.walk(ADA, CRYPT + 5, 64, 2);
    server.slay(ADA, "zombie", 2);
    server.walk(BOB, YARD + 5, 64, 2);
    server.give(BOB, "quarryruins:keystone_3", 1);
    server.say(BOB, "/qr activate");
    leave_things_open(&mut server);
    server
}

fn migrate_half_way(server: &mut Server) {
    let ruin = Ruin { origin: BlockPos::new(4000, 63, 0), ..Ruin::of("crypt", "crypt_0a1b2c3d") };
    Qinh::default().build(server, ruin);
    server.await_run("/qr migrate");
    server.run(CONSOLE, "/qr migrate confirm");
    while server.anchors().is_empty() {
        server.tick();
    }
    server.crash();
    server.tick();
    fs::remove_dir_all(server.old_folder()).unwrap();
}

fn clear_the_hall(server: &mut Server) {
    let hall = AnchorId(2);
    server.walk(ADA, HALL + 5, 64, 2);
    server.say(ADA, "/qr enter");
    server.click(ADA, server.at(HALL + 5, 63, 5));
    server.click(ADA, server.at(HALL + 5, 64, 9));
    server.wait(seconds(1));
    server.close_screen(ADA);
    server.clear(ADA, hall);
    server.click(ADA, server.at(HALL + 2, 64, 8));
    assert!(server.put(ADA, server.at(HALL + 3, 64, 3), &Block::of("red_bed")));
    server.wait(seconds(1));
}

fn make_camp(server: &mut Server) {
    server.walk(ADA, CAMP, 64, 0);
    server.say(ADA, "/qr spawner place pig 3 12");
    server.say(ADA, "/ruin admin curator");
    for (x, block) in [(5, "lodestone"), (6, "gold_block"), (-9, "decorated_pot")] {
        assert!(server.put(ADA, server.at(CAMP + x, 64, 5), &Block::of(block)));
    }
    server.wait(seconds(2));
}

/// A party, a draft, a journey and a payment in doubt.
fn leave_things_open(server: &mut Server) {
    server.say(ADA, "/qr party invite bob");
    server.say(BOB, "/qr party accept");
    server.walk(ADA, 4005, 64, 2);
    server.say(ADA, "/qr editor start crypt");
    server.say(ADA, "/qr editor add 4002 63 2");

    let hall = server.build("hall", server.at(5000, 63, 0));
    server.join(CY, server.at(5005, 64, 2));
    server.set_enabled(plugin::VAULT, true);
    server.set_balance(CY, &Currency::Vault, 5000);
    server.set_fault(plugin::VAULT, Some(Fault::ThrowsLate));
    server.wait(seconds(3));
    assert_eq!(server.state(hall), AnchorState::Active);
    server.say(CY, "/qr enter");
    server.give(CY, "quarryruins:guide_yard", 1);
    server.hold(CY, "quarryruins:guide_yard");
    server.use_item(CY, false);
    server.run_ticks(2);
    assert!(server.press(CY, "Lead the way"));
    server.wait(seconds(1));
}

/// A site has its snapshot and no block yet, a spawner's pigs are saved far away, and the
/// uninstall has just been confirmed.
pub fn uninstalling() -> Server {
    let config = "generation: { enabled: false }
ancient: { enabled: false, layout: { strata: 1, below-y: 50 }, register: { count: 1, radius: 0, least-share: 0 } }";
    let mut server =
        Pack::new().only("crypt").file("config.yml", config).with(|it| it.view_chunks = 2).start();
    server.join(ADA, server.at(CAMP, 64, 0));
    server.player_mut(ADA).op = true;
    server.say(ADA, "/qr spawner place pig 3 12");
    server.quit(ADA);
    server.run(CONSOLE, "/ruin admin generate");
    let has_snapshot = (0..500).any(|_| {
        server.tick();
        dump::of(&server).contains("'site-land'")
    });
    assert!(has_snapshot);
    server.run(CONSOLE, "/qr uninstall");
    server.run(CONSOLE, "/qr uninstall confirm all");
    server.kill_process();
    server
}
