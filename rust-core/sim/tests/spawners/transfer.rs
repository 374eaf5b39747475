//! Export and import.

use std::fs;

use super::*;

const EVERY_FIELD: [&str; 14] = [
    "zombie 7 9 1.25s-1d2h",
    "add-mob husk 30 2",
    "add-mob stray 4",
    "set clock game",
    "set group on",
    "set leash 33",
    "set activation 21",
    "set exclusion 3",
    "set time night",
    "set light 2-9",
    "set weather thunder",
    "set mode beacon",
    "stop",
    // In the same spot.
    "cow 2 4",
];

fn file(server: &Server, name: &str) -> String {
    fs::read_to_string(server.folder.path().join(format!("spawners/{name}.yml"))).unwrap()
}

fn exported(server: &mut Server, name: &str) -> String {
    assert_has(&spawner(server, &format!("export {name}")), "Exported");
    file(server, name)
}

#[test]
fn an_export_brings_every_field_to_another_server() {
    let mut here = placed(meadow(), &EVERY_FIELD);
    let export = exported(&mut here, "all");
    let mut there = start(meadow().file("spawners/all.yml", &export));
    assert_eq!(there.mobs().len(), 0, "a file alone places nothing");
    assert_has(&spawner(&mut there, "import all"), "2 added");
    for command in ["info 1", "info 2"] {
        assert_eq!(spawner(&mut there, command), spawner(&mut here, command));
    }
    there.restart();
    assert_eq!(exported(&mut there, "again"), export);
}

#[test]
fn importing_twice_changes_nothing_even_where_the_ids_are_taken() {
    let export = exported(&mut placed(meadow(), &EVERY_FIELD), "all");
    let mut server = start(meadow().file("spawners/all.yml", export));
    server.walk(ADA, 20, 64, 0);
    spawner(&mut server, "pig 3 2");
    assert_has(&spawner(&mut server, "import all"), "2 added, 0 changed");
    server.slay(ADA, "cow", 1);
    let before = (exported(&mut server, "once"), ids(&server));
    assert_has(&spawner(&mut server, "import spawners/all.yml"), "0 added, 0 changed, 2 unchanged");
    assert_eq!((exported(&mut server, "twice"), ids(&server)), before);
    assert_eq!((server.count("pig"), server.count("cow")), (3, 1));
}

#[test]
fn an_import_undoes_edits_and_removals() {
    let mut server = placed(meadow(), &["cow 2 4", "pig 2 4"]);
    let before = exported(&mut server, "before");
    assert_has(&spawner(&mut server, "export"), "spawners/export-2026-01-01T");
    spawner(&mut server, "set 1 count 6");
    spawner(&mut server, "remove 2");
    assert_has(&spawner(&mut server, "import"), "1 added, 1 changed");
    assert_eq!(exported(&mut server, "after"), before);
    assert_eq!((server.count("cow"), server.count("pig")), (2, 2));
}

#[test]
fn one_bad_entry_keeps_the_whole_file_out() {
    let good =
        "spawners:\n- { world: world, x: 0, y: 64, z: 0, mobs: [cow], count: 2, radius: 4 }\n";
    let second = good.lines().nth(1).unwrap().replace("x: 0", "x: 5");
    let mut server = start(meadow());
    for (from, to, problem) in [
        ("cow", "coww", "Did you mean `cow`?"),
        ("count: 2", "count: 500", "from 1 to 128"),
        ("radius: 4", "radius: 4, dealy: 5s", "Did you mean `delay`?"),
        ("radius: 4", "radius: 4, leash: 2", "shorter than the radius"),
        ("world: world", "world: nowhere", "There is no world nowhere"),
        ("y: 64", "y: 900", "Give a y from -64 to 319"),
        (" }", "", "spawners/bad.yml"),
    ] {
        server
            .folder
            .write("spawners/bad.yml", good.to_owned() + &second.replace(from, to))
            .unwrap();
        let told = spawner(&mut server, "import bad");
        assert_has(&told, problem);
        assert_has(&told, "Nothing was imported");
    }
    assert_has(&spawner(&mut server, "list"), "There are no spawners");
}

#[test]
fn an_export_stays_in_its_folder_and_replaces_no_file() {
    let mut server = placed(meadow(), &["cow 2 4", "pig 1 1"]);
    assert_has(&spawner(&mut server, "export herd 2"), "spawners (1)");
    let before = file(&server, "herd");
    assert_has(&spawner(&mut server, "export herd"), "never replaces a file");
    assert_eq!(file(&server, "herd"), before);
    for command in ["export ../config", "import ../config", "export a/b"] {
        assert_has(&spawner(&mut server, command), "cannot be the name");
    }
    assert_has(&spawner(&mut server, "import hred"), "The exports there are: herd");
}
