use std::time::Duration;

use crate::folder::{Folder, TEMPLATE, floor};

#[test]
fn defaults() {
    let keep = Folder::new().keep();
    assert_eq!((&*keep.display, keep.respawn), ("keep", None));
    assert_eq!(keep.cleanup_on_empty, Duration::from_secs(60));
    assert!(!keep.random_rotation && !keep.repeat_rewards && keep.clear_table.is_none());
}

#[test]
fn every_key_is_read() {
    let text = "id: Fort\nstructure: {file: ..\\_parts\\Hall.nbt, rotation: RANDOM}\n\
                reward: {clear-table: Prize, repeat: yes}\nsession: {cleanup-on-empty: 2m}\n\
                titles: {enter-new: '&a{ruin}', enter-explored: '', clear: Won}";
    let folder = Folder::empty()
        .with(TEMPLATE, text)
        .with("templates/_parts/hall.nbt", floor())
        .with("loottables/prize.yaml", "entries: stone");
    let fort = &folder.clean().templates["fort"];
    assert!(fort.random_rotation && fort.repeat_rewards);
    assert_eq!(fort.clear_table.as_ref().unwrap().id, "prize");
    assert_eq!(fort.cleanup_on_empty, Duration::from_secs(120));
    let titles = [&fort.titles.enter_new, &fort.titles.enter_explored, &fort.titles.clear];
    assert_eq!(titles.map(Option::as_deref), [Some("§a{ruin}"), Some(""), Some("Won")]);
}

#[test]
fn an_id_is_one_word_and_belongs_to_one_folder() {
    let content = Folder::new()
        .with("templates/old keep/structure.nbt", floor())
        .with("templates/twin/structure.nbt", floor())
        .with("templates/twin/template.yml", "id: KEEP")
        .reports(&[
            "old keep/...cannot be typed",
            "twin/template.yml:1:5: error: templates/keep already",
        ]);
    assert_eq!(content.templates.len(), 1);
}

#[test]
fn files_in_the_wrong_place_are_pointed_out() {
    Folder::new()
        .with("templates/_draft/template.yml", "[")
        .with("templates/.git/template.yml", "[")
        .with("templates/keep/blueprint.yml.txt", "")
        .with("templates/loose.yml", "")
        .with("templates/zipped/zipped/template.yml", "")
        .with("loottables/gems.yml.txt", "")
        .reports(&[
            "gems.yml.txt: warning: this file is not read",
            "blueprint.yml.txt: warning: ...Did you mean `blueprint.yml`?",
            "templates/loose.yml: warning: this file is not read",
            "templates/zipped: warning: ...skipped",
        ]);
}

#[test]
fn the_structure_file_must_be_in_the_plugins_folder() {
    let with_file = |name| Folder::new().with(TEMPLATE, format!("structure: {{file: '{name}'}}"));
    with_file("structur.nbt").reports(&[":1:19: error: ...missing. Did you mean `structure.nbt`?"]);
    for name in ["../../../structure.nbt", "/structure.nbt", "C:\\structure.nbt"] {
        with_file(name).reports(&["error: ...outside the plugin's folder"]);
    }
}

#[test]
fn a_key_that_makes_no_difference_is_no_error() {
    let folder = Folder::new().with(TEMPLATE, "icon: MAP\nsession: {time-limit: 5m}");
    let content = folder.reports(&["note: ...`session.time-limit`"]);
    assert_eq!(content.templates["keep"].icon, "minecraft:map");
}
