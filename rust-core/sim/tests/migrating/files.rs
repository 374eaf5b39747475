//! The content files that come along.

use std::fs;

use quarry_sim::PluginFolder;
use quarry_structure::OLDEST_SERVER;

use super::*;

const CONFIG: &str = "generation: { enabled: false }\nancient: { enabled: false }\n";

fn give_template(server: &Server, folder: &str, template: &str) {
    let blocks = structure([5, 2, 7], "bricks", &[]).to_nbt(4189).unwrap();
    server.write_old(&format!("templates/{folder}/structure.nbt"), blocks);
    server.write_old(&format!("templates/{folder}/template.yml"), template);
}

fn text(server: &Server, file: &str) -> String {
    fs::read_to_string(server.folder.path().join(file)).unwrap()
}

#[test]
fn one_command_moves_a_server_onto_a_new_install() {
    let mut server = Server::new(PluginFolder::empty().unwrap(), Options::default());
    server.tick();
    let (mut qinh, bundled) = (Qinh::default(), text(&server, "templates/tower/template.yml"));
    server.write_old("config.yml", CONFIG);
    server.write_old("loottables/old_hoard.yml", "entries: [{ item: bread }]");
    server.write_old("lang/en_US/gui.yml", "gui: {}");
    give_template(&server, "tower", "display: Their Tower\nreward: { clear-table: old_hoard }");
    give_template(&server, "Old Fort", "id: Fort");
    give_template(&server, "broken", "respawn: soon");
    qinh.build(&mut server, Ruin::of("tower", "tower_1"));
    for (template, x) in [("Fort", 100), ("broken", 200)] {
        let ruin = Ruin { origin: BlockPos::new(x, 63, 0), ..Ruin::of(template, template) };
        qinh.list(&server, ruin, ("world", BlockPos::new(5, 2, 7)));
    }
    for command in ["/qr migrate", "/qr migrate confirm"] {
        let parts = [
            "2 ruins",
            "5 content files",
            "[config.yml, templates/tower]",
            "missing or has errors: 1",
            "are not copied: 1. [lang]",
            "not converted",
        ];
        assert_has(&server.await_run(command), &parts);
    }
    assert_has(&server.say(CONSOLE, "/qr info 2"), &["Their Tower"]);
    assert_eq!(text(&server, "config.yml"), CONFIG);
    assert_eq!(text(&server, "replaced/templates/tower/template.yml"), bundled);
    for absent in ["templates/tower/blueprint.yml", "lang/en_US/gui.yml", ".copying"] {
        assert!(!server.folder.path().join(absent).exists(), "{absent}");
    }
}

#[test]
fn an_admins_file_stays_and_a_ruin_is_not_given_to_its_namesake() {
    let (mut server, mut qinh) = (pack().start(), Qinh::default());
    server.write_old("config.yml", CONFIG);
    server.write_old("loottables/prize.yml", "entries: [{ item: dirt }]");
    give_template(&server, "crypt", "display: Their Crypt");
    give_template(&server, "other", "id: crypt2");
    server
        .folder
        .write("templates/mine/template.yml", "id: crypt2\nstructure: { builder: tower }")
        .unwrap();
    qinh.build(&mut server, Ruin::of("crypt", "crypt_1"));
    let ours = ["config.yml", "loottables/prize.yml", "templates/crypt/template.yml"];
    let before = ours.map(|file| text(&server, file));
    assert_has(&server.migrate(), &["changed or in use: 4", "has the id of theirs: 1"]);
    assert!(ours.map(|file| text(&server, file)) == before && server.anchors().is_empty());

    fs::remove_dir_all(server.folder.path().join("templates/crypt")).unwrap();
    assert_has(&server.migrate(), &["Brought over: 1 ruins"]);
}

#[test]
fn a_namesake_of_the_same_size_gets_the_ruin_only_if_it_has_the_same_blocks() {
    for (block, ruins) in [("bricks", 1), ("mud_bricks", 0)] {
        let mut server = pack().structure("hut", &structure([3, 2, 3], "bricks", &[])).start();
        let theirs = structure([3, 2, 3], block, &[]);
        server.write_old("templates/hut/template.yml", "display: Their Hut");
        server.write_old("templates/hut/structure.nbt", theirs.to_nbt(OLDEST_SERVER).unwrap());
        Qinh::default().paste(&mut server, Ruin::of("hut", "hut_1"), &theirs);
        let report = server.migrate();
        assert_eq!(server.anchors().len(), ruins, "{report}");
    }
}

#[test]
fn the_dry_run_warns_of_fading_by_the_config_that_would_be_copied() {
    for (director, fades) in [("enabled: false", true), ("regen-hours: 0", false)] {
        let mut server = Server::new(PluginFolder::empty().unwrap(), Options::default());
        server.tick();
        server.write_old("config.yml", format!("generation.director: {{ {director} }}"));
        give_template(&server, "keep", "display: Keep");
        let ruin = Ruin { entry: "state: CLEARED\ncleared-at: 1", ..Ruin::of("keep", "keep_1") };
        Qinh::default().list(&server, ruin, ("world", BlockPos::new(5, 2, 7)));
        let report = server.await_run("/qr migrate");
        assert_has(&report, &["1 ruins", "[config.yml]"]);
        assert_eq!(report.contains("past regen-hours"), fades, "{report}");
    }
}

#[test]
fn a_ruin_whose_template_has_changed_size_keeps_its_box_and_still_goes_whole() {
    let mut server = pack().structure("hut", &structure([3, 2, 3], "bricks", &[])).start();
    Qinh::default().paste(
        &mut server,
        Ruin::of("hut", "hut_1"),
        &structure([6, 3, 4], "bricks", &[]),
    );
    assert_has(&server.migrate(), &["another size than their template now has: 1"]);
    assert_eq!(server.anchor(FIRST).unwrap().bounds.size(), BlockPos::new(6, 3, 4));
    server.remove(FIRST);
    server.assert_land(&Land::new(), "after the removal");
}
