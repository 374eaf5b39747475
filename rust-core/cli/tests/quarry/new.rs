//! `quarry new` and `quarry schema`.

use std::fs;
use std::path::Path;

use crate::{Desk, files};

#[test]
fn a_template_from_nothing_passes_check_and_is_never_written_over() {
    let desk = Desk::with(&[("junk.schem", b"not a structure")]);
    desk.run(&["new", "old_mill"], 0, &["templates", "template.yml", "9 x 4 x 9"]);
    desk.run(&["check", "."], 0, &["1 template", "0 errors, 0 warnings, 0 notes"]);
    let before = files(&desk.0);
    desk.run(&["new", "OLD_MILL"], 1, &["is taken", "templates/old_mill", "Choose another"]);
    desk.run(&["new", "../out"], 1, &["cannot be an id", "letters"]);
    desk.run(&["new", "aux"], 1, &["Windows"]);
    desk.run(&["new", "a", "--from", "junk.schem"], 1, &["junk.schem", "help:"]);
    desk.run(&["new", "a", "--from", "lost.schem"], 1, &["cannot read lost.schem"]);
    desk.run(&["new", "a", "--profile", "sky_ends"], 1, &["nothing was written", "`sky_end`?"]);
    assert_eq!(files(&desk.0), before);
}

#[test]
fn each_real_file_makes_a_template_that_passes_check() {
    let shared = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/structures");
    let Ok(entries) = shared.read_dir() else {
        return println!("new::each_real_file did not run: there is no {}", shared.display());
    };
    let kinds = ["nbt", "schem", "litematic", "schematic"];
    let paths = entries.map(|entry| entry.unwrap().path());
    let paths: Vec<_> = paths
        .filter(|it| kinds.iter().any(|kind| it.extension().is_some_and(|it| it == *kind)))
        .collect();
    assert!(!paths.is_empty());
    for path in paths {
        let desk = Desk::with(&[]);
        desk.run(&["new", "it", "--from", path.to_str().unwrap(), "--dir", "a/b"], 0, &[]);
        desk.run(&["check", "a/b"], 0, &["1 template", "0 errors"]);
    }
}

#[test]
fn schema_writes_where_a_plugin_folders_files_point_or_where_it_is_told() {
    let desk = Desk::with(&[("file", b"")]);
    desk.run(&["schema"], 0, &["blueprint.schema.json", "messages.schema.json"]);
    desk.run(&["schema", "a/b"], 0, &[]);
    desk.run(&["schema", "file"], 1, &["cannot make the folder file"]);
    for (name, text) in quarry_content::json_schemas() {
        for folder in ["schemas", "a/b"] {
            assert_eq!(fs::read_to_string(desk.0.path().join(folder).join(&name)).unwrap(), text);
        }
    }
}
