//! A draft reaches its file only when it is good, and costs nobody's work.

use super::*;

fn copy(server: &Server) -> String {
    file(server, &format!("{FILE}.bak"))
}

#[test]
fn saving_keeps_the_old_file_and_reloads() {
    let (mut server, _) = editing(BLUEPRINT, Rotation::None);
    edit(&mut server, "add 6 63 6");
    assert_eq!(file(&server, FILE), BLUEPRINT);
    server.run(ADA, "/qr editor save");
    assert!(saved(&mut server).starts_with(BLUEPRINT));
    assert_eq!(copy(&server), BLUEPRINT);
    server.wait(seconds(3));
    assert_eq!((server.count("zombie"), labels(&server).len()), (1, 0));
    server.restart();
    says(&mut server, "list", "There is no draft");
}

#[test]
fn a_ruin_that_had_no_mobs_is_not_cleared_by_the_editor_who_stands_in_it() {
    let (mut server, id) = editing("# Nothing yet.\n", Rotation::None);
    server.walk(ADA, 5, 64, 5);
    edit(&mut server, "add 6 63 6");
    saved(&mut server);
    server.wait(seconds(3));
    assert_eq!((server.state(id), server.count("zombie")), (AnchorState::Active, 1));
}

#[test]
fn an_error_names_its_entry_and_stops_any_save() {
    let (mut server, _) = editing(BLUEPRINT, Rotation::None);
    edit(&mut server, "stage 1 kills husk 5");
    says(&mut server, "save anyway overwrite", "stage1: stage 1 needs 5 kills of `husk`");
    assert_eq!((file(&server, FILE), copy(&server)), (BLUEPRINT.into(), String::new()));
    edit(&mut server, "edit guard count 5");
    assert!(saved(&mut server).contains("kills: { husk: 5 }"));
}

#[test]
fn a_spawn_point_in_a_wall_stops_a_save_once() {
    let (mut server, _) = editing(BLUEPRINT, Rotation::Half);
    edit(&mut server, "add 0 63 3");
    says(&mut server, "save", "spawn1: this spawn point is in a wall");
    assert_eq!(file(&server, FILE), BLUEPRINT);
    says(&mut server, "save anyway", "Saved");
    says(&mut server, "start hall", "Editing hall");
    edit(&mut server, "remove guard");
    assert!(!saved(&mut server).contains("guard"));
}

#[test]
fn a_change_that_would_break_a_template_that_holds_this_one_is_refused() {
    let holder = "variants: [{ id: v, x: 0, y: 0, z: 0, options: [hall] }]
objectives: { stages: [{ stage: 1, kills: { husk: 1 } }] }";
    let mut server = Pack::new().room("hall", "", BLUEPRINT).room("keep", "", holder).start();
    admin(&mut server, ADA);
    says(&mut server, "start hall here", "is being built here");
    edit(&mut server, "remove guard");
    says(&mut server, "save", "templates/keep/blueprint.yml:2");
    assert_eq!(file(&server, FILE), BLUEPRINT);
}

#[test]
fn a_file_that_changed_on_disk_is_replaced_only_when_asked() {
    for theirs in [BLUEPRINT.replace("husk", "stray"), "broken: [".to_owned()] {
        let (mut server, _) = editing(BLUEPRINT, Rotation::None);
        edit(&mut server, "add 6 63 6");
        server.folder.write(FILE, &theirs).unwrap();
        server.say(CONSOLE, "/qr reload");
        says(&mut server, "save anyway", "has changed on disk");
        assert_eq!(file(&server, FILE), theirs);
        says(&mut server, "save overwrite", "Saved");
        assert_eq!((file(&server, FILE).contains("spawn1"), copy(&server)), (true, theirs));
    }
}

#[test]
fn a_write_that_fails_keeps_the_draft() {
    let (mut server, _) = editing(BLUEPRINT, Rotation::None);
    edit(&mut server, "add 6 63 6");
    let obstacle = server.folder.path().join(format!("{FILE}.bak"));
    fs::create_dir_all(obstacle.join("taken")).unwrap();
    says(&mut server, "save", "cannot be written");
    assert_eq!(file(&server, FILE), BLUEPRINT);
    fs::remove_dir_all(obstacle).unwrap();
    assert!(saved(&mut server).contains("spawn1"));
}

#[test]
fn the_file_is_found_under_any_name_and_encoding() {
    let utf16: Vec<_> =
        format!("\u{feff}{BLUEPRINT}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let room = structure([9, 4, 9], "air", &[]).to_nbt(4189).unwrap();
    let pack = Pack::new()
        .file("templates/Old Hall/template.yml", "id: Hall")
        .file("templates/Old Hall/structure.nbt", room)
        .file("templates/Old Hall/Blueprint.yaml", &utf16);
    let mut server = pack.start();
    admin(&mut server, ADA);
    says(&mut server, "start HALL", "Editing hall");
    edit(&mut server, "edit guard count 2");
    says(&mut server, "save anyway", "Saved templates/Old Hall/Blueprint.yaml");
    assert!(file(&server, "templates/Old Hall/Blueprint.yaml").contains("count: 2"));
    let copy = fs::read(server.folder.path().join("templates/Old Hall/Blueprint.yaml.bak"));
    assert_eq!(copy.unwrap(), utf16);
}

#[test]
fn a_file_in_an_unknown_encoding_is_not_opened() {
    let gbk = [&b"# \xd2\xc5\xbc\xa3\n"[..], BLUEPRINT.as_bytes()].concat();
    let mut server = Pack::new().room("hall", "", "").file(FILE, gbk).start();
    admin(&mut server, ADA);
    says(&mut server, "start hall", "save it as UTF-8 first");
    says(&mut server, "list", "There is no draft");
}

#[test]
fn a_template_whose_folder_has_gone_is_not_written_again() {
    let (mut server, _) = editing(BLUEPRINT, Rotation::None);
    edit(&mut server, "add 6 63 6");
    fs::remove_dir_all(server.folder.path().join("templates/hall")).unwrap();
    server.say(CONSOLE, "/qr reload");
    says(&mut server, "save overwrite", "its folder is no longer in templates/");
    says(&mut server, "list", "spawn1");
    says(&mut server, "cancel", "is dropped");
    assert!(!server.folder.path().join("templates/hall").exists());
}
