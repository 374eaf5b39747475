//! A reload cannot hurt a running fight.

use std::fs;

use crate::support::*;

const BLUEPRINT: &str = "templates/crypt/blueprint.yml";

fn read(server: &Server, file: &str) -> String {
    fs::read_to_string(server.folder.path().join(file)).unwrap()
}

fn edit(server: &Server, file: &str, from: &str, to: &str) {
    let text = read(server, file);
    assert!(text.contains(from), "{file} has no {from}");
    server.folder.write(file, text.replace(from, to)).unwrap();
}

fn assert_pays_three_diamonds(server: &mut Server, id: AnchorId) {
    server.clear(ADA, id);
    server.loot(ADA);
    assert_eq!(server.has(ADA, "diamond"), 3);
}

#[test]
fn a_tab_in_any_file_leaves_the_old_content_live_and_the_fight_going() {
    for file in [BLUEPRINT, "templates/crypt/template.yml", "loottables/prize.yml", "config.yml"] {
        let (mut server, id) = crypt_fight();
        server.slay(ADA, "zombie", 2);
        edit(&server, file, "\n  ", "\n\t");
        let typed = read(&server, file);
        let line = typed.lines().position(|line| line.starts_with('\t')).unwrap() + 1;
        let answer = server.say(CONSOLE, "/qr reload");
        assert!(answer.contains(&format!("{file}:{line}")), "{answer}");
        assert_eq!(read(&server, file), typed);
        server.wait(seconds(5));
        assert_eq!((server.count("zombie"), server.count("skeleton")), (1, 2), "{file}");
        assert_pays_three_diamonds(&mut server, id);
        server.build("crypt", server.at(200, 63, 0));
    }
}

#[test]
fn a_clean_reload_keeps_progress_and_health() {
    let (mut server, id) = crypt_fight();
    server.slay(ADA, "zombie", 2);
    server.hurt(server.first("zombie"), Some(ADA), 15.0);
    server.run(CONSOLE, "/qr reload");
    server.say(CONSOLE, "/qr reload");
    server.wait(seconds(5));
    assert_eq!((server.mobs().len(), server.mobs_of("zombie")[0].health), (3, 5.0));
    assert_pays_three_diamonds(&mut server, id);
}

#[test]
fn a_reload_brings_new_templates_and_tables_and_check_brings_nothing() {
    let mut server = Pack::new().start();
    let room = fs::read(Pack::path().join("templates/camp/structure.nbt")).unwrap();
    server.folder.write("templates/tower/structure.nbt", room).unwrap();
    server.folder.write("templates/tower/template.yml", "display: Tower").unwrap();
    let id = server.build("crypt", server.at(0, 63, 0));
    edit(&server, "loottables/prize.yml", "DIAMOND", "EMERALD");
    server.say(CONSOLE, "/qr check");
    assert!(server.begin_ruin("tower", server.at(200, 63, 0), Rotation::None).is_err());
    server.say(CONSOLE, "/qr reload");
    server.build("tower", server.at(200, 63, 0));
    server.arrive(ADA);
    server.clear(ADA, id);
    server.loot(ADA);
    assert_eq!((server.has(ADA, "emerald"), server.has(ADA, "diamond")), (3, 0));
}

#[test]
fn a_fight_can_be_finished_whatever_its_blueprint_becomes() {
    let edits: [&[(&str, &str)]; 5] = [
        &[("count: 3", "count: 1"), ("ZOMBIE: 3", "ZOMBIE: 1")],
        &[("count: 3", "count: 6"), ("ZOMBIE: 3", "ZOMBIE: 6")],
        &[("ZOMBIE", "HUSK")],
        &[("id: walkers", "id: shamblers"), ("id: archers", "id: walkers")],
        &[("stage: 2", "stage: last"), ("stage: 1", "stage: 2"), ("stage: last", "stage: 1")],
    ];
    for (edits, restarts) in edits.iter().flat_map(|edits| [(edits, false), (edits, true)]) {
        println!("{edits:?}, with a restart: {restarts}");
        let (mut server, id) = crypt_fight();
        server.slay(ADA, "zombie", 2);
        server.slay(ADA, "skeleton", 2);
        edits.iter().for_each(|(from, to)| edit(&server, BLUEPRINT, from, to));
        server.say(CONSOLE, "/qr reload");
        if restarts {
            server.restart();
        }
        assert_pays_three_diamonds(&mut server, id);
    }
}

#[test]
fn a_ruin_outlives_its_template_and_can_be_removed_without_it() {
    let (mut server, id) = crypt_fight();
    let other = server.build("crypt", server.at(200, 63, 0));
    server.slay(ADA, "zombie", 2);
    let [present, hidden] =
        ["crypt", "_crypt"].map(|name| server.folder.path().join("templates").join(name));
    fs::rename(&present, &hidden).unwrap();
    server.restart();
    server.wait(seconds(5));
    server.loot(ADA);
    assert_ne!(server.state(id), AnchorState::Cleared);
    assert_eq!((server.mobs().len(), server.has(ADA, "diamond")), (0, 0));
    assert!(server.say(CONSOLE, &format!("/qr info {id}")).contains("crypt"));
    server.remove(other);
    assert_eq!(server.changed_blocks().len(), 401);
    fs::rename(&hidden, &present).unwrap();
    server.say(CONSOLE, "/qr reload");
    server.wait(seconds(3));
    assert_eq!((server.count("zombie"), server.count("skeleton")), (1, 2));
}

#[test]
fn a_structure_swapped_in_mid_build_does_not_mix_with_the_old_one() {
    let mut server = Pack::new().with(|options| options.cells_per_milli = 10).start();
    let id = server.begin_ruin("camp", server.at(10, 63, 10), Rotation::None).unwrap();
    server.run_ticks(12);
    let other = structure([4, 9, 4], "gold_block", &[]).to_nbt(4189).unwrap();
    server.folder.write("templates/camp/structure.nbt", other).unwrap();
    server.run(CONSOLE, "/qr reload");
    assert!(server.finish_work(id));
    assert_eq!(server.changed_blocks().len(), 400);
    server.remove(id);
    assert_eq!(server.changed_blocks(), []);
}

#[test]
fn the_lock_and_the_radius_follow_a_reload() {
    let (mut server, _) = crypt_fight();
    let far = server.build("crypt", server.at(80, 63, 0));
    let config = "protection: { enabled: false }\ncombat: { activation-radius: 100 }";
    server.folder.write("config.yml", config).unwrap();
    server.say(CONSOLE, "/qr reload");
    server.wait(seconds(3));
    assert!(server.mine(ADA, server.at(0, 65, 5)));
    assert_eq!(server.state(far), AnchorState::Active);
    server.folder.write("config.yml", "").unwrap();
    server.say(CONSOLE, "/qr reload");
    assert!(!server.mine(ADA, server.at(0, 65, 6)));
}

#[test]
fn a_ruin_can_still_be_won_after_its_template_has_grown() {
    let mut server = Pack::new().start();
    let id = server.build_turned("crypt", server.at(0, 63, 0), Rotation::Half);
    let wide = structure([80, 6, 80], "air", &[]).to_nbt(4189).unwrap();
    server.folder.write("templates/crypt/structure.nbt", wide).unwrap();
    edit(&server, BLUEPRINT, "x: 3", "x: 70");
    server.say(CONSOLE, "/qr reload");
    server.arrive(ADA);
    let mobs = server.mobs().to_vec();
    server.wait(seconds(10));
    assert!(server.mobs() == mobs, "the mobs keep being replaced");
    server.clear(ADA, id);
}
