//! Marker signs in a selection, and in a ruin that stands.

use super::*;

#[test]
fn a_selections_signs_are_listed_and_saved_as_its_fight() {
    let mut server = studio(Pack::new());
    assert_says(&mut server, "/qr markers", "[chest] / the loot table");
    server.put_sign(ADA, server.at(2, 64, 2), &["[mob]", "husk", "2"]);
    server.put_sign(ADA, server.at(4, 64, 2), &["[mob]", "stray", "many", "2"]);
    server.put_sign(ADA, server.at(3, 64, 4), &["[chest]", "prize"]);
    select(&mut server, "1 63 1", "5 66 5");
    let listed = server.say(ADA, "/qr markers");
    assert!(
        listed.contains("2 64 2 mob: 2 husk") && listed.contains("at 4 64 2 has `many`"),
        "{listed}"
    );
    assert_says(&mut server, "/qr save yard", "would not load");
    assert_eq!(templates(&server).len(), 3);

    server.put_sign(ADA, server.at(4, 64, 2), &["[mob]", "stray", "1", "2"]);
    assert_says(&mut server, "/qr save yard", "Marker signs: 3");
    let id = server.build("yard", server.at(100, 63, 0));
    server.walk(ADA, 100, 64, 0);
    assert!(server.block(server.at(101, 64, 1)).is_air());
    server.slay(ADA, "husk", 2);
    assert_eq!(server.stage(id), 2);
    server.clear(ADA, id);
    server.click(ADA, server.at(102, 64, 3));
    server.wait(seconds(1));
    assert_eq!(server.has(ADA, "diamond"), 3);
}

#[test]
fn the_signs_in_a_turned_ruin_are_added_to_its_blueprint_once() {
    const OLD: &str = "# Mine.\nspawn-points:\n  - { x: 2, y: 0, z: 2, mob: zombie }\n";
    let mut server = studio(Pack::new().room("hall", "", OLD));
    let id = server.build_turned("hall", server.at(200, 63, 0), Rotation::Quarter);
    server.walk(ADA, 130, 64, 0);
    let (command, folder) =
        (format!("/qr markers {id}"), server.folder.path().join("templates/hall"));
    let read = |name: &str| fs::read_to_string(folder.join(name)).unwrap();
    server.put_sign(ADA, server.at(207, 64, 4), &["[mob]", "huks"]);
    assert_says(&mut server, &command, "Did you mean `husk`?");
    assert_eq!(read("blueprint.yml"), OLD);

    server.put_sign(ADA, server.at(207, 64, 4), &["[mob]", "husk"]);
    server.put_sign(ADA, server.at(202, 64, 1), &["[chest]", "prize"]);
    assert_says(&mut server, &command, "blueprint of hall: 2");
    assert_says(&mut server, &command, "no marker sign that its blueprint lacks");
    assert!(read("blueprint.yml").starts_with(OLD) && read("blueprint.yml.bak") == OLD);
    server.build("hall", server.at(0, 63, 0));
    server.walk(ADA, 5, 64, 2);
    assert_eq!(server.mobs_of("husk")[0].place, server.at(4, 64, 3));
    assert!(server.block(server.at(1, 64, 8)).is("chest"));
}

#[test]
fn a_ruins_signs_bring_their_stages_and_never_a_command() {
    let mut server = studio(Pack::new().room("hall", "", "# Mine.\n"));
    let id = server.build("hall", server.at(200, 63, 0));
    server.walk(ADA, 130, 64, 0);
    server.put_sign(ADA, server.at(202, 64, 2), &["[mob]", "husk"]);
    server.put_sign(ADA, server.at(204, 64, 2), &["[mob]", "stray", "1", "2"]);
    server.put_sign(ADA, server.at(206, 64, 2), &["[command]", "op bob"]);
    let said = server.say(ADA, &format!("/qr markers {id}"));
    let (added, left_out) = said.split_once("left out").unwrap();
    assert!(added.contains("hall: 2") && added.contains("204 64 2"), "{said}");
    assert!(left_out.contains("op bob"), "{said}");
    let file = server.folder.path().join("templates/hall/blueprint.yml");
    assert!(!fs::read_to_string(file).unwrap().contains("op bob"));

    let id = server.build("hall", server.at(0, 63, 0));
    server.walk(ADA, 5, 64, 5);
    assert_eq!(server.count("stray"), 0);
    server.slay(ADA, "husk", 1);
    assert_eq!((server.stage(id), server.count("stray")), (2, 1));
}
