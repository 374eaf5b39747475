use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use quarry_content::bundled::install;

use crate::folder::{CATALOG, Folder};

/// Without those whose names start with `.`.
pub fn files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut found = BTreeMap::new();
    for entry in fs::read_dir(folder).expect("a folder").flatten() {
        let name = PathBuf::from(entry.file_name());
        if entry.path().is_dir() {
            found
                .extend(files(&entry.path()).into_iter().map(|(at, bytes)| (name.join(at), bytes)));
        } else if !name.to_string_lossy().starts_with('.') {
            found.insert(name, fs::read(entry.path()).expect("a file"));
        }
    }
    found
}

pub fn starting_files() -> BTreeMap<PathBuf, Vec<u8>> {
    let top = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let mut expected = files(&top.join("content"));
    expected.insert("config.yml".into(), fs::read(top.join("config.yml")).expect("a file"));
    expected
}

#[test]
fn a_new_install_gets_every_file_of_the_content_folder_and_loads_clean() {
    let folder = Folder::empty();
    install(folder.path()).unwrap();
    assert!(files(folder.path()) == starting_files(), "{:#?}", files(folder.path()).keys());
    assert!(folder.clean().templates.contains_key("kiln"));
}

#[test]
fn what_an_admin_changed_or_deleted_stays_so() {
    let folder = Folder::empty();
    install(folder.path()).unwrap();
    let folder = folder.with("loottables/default.yml", "entries: dirt");
    fs::remove_dir_all(folder.path().join("templates")).unwrap();
    fs::remove_file(folder.path().join("config.yml")).unwrap();
    let before = files(folder.path());
    install(folder.path()).unwrap();
    assert_eq!(files(folder.path()), before);
}

#[test]
fn a_folder_that_came_with_content_gains_none() {
    let folder = Folder::new().with("config.yaml", "");
    let before = files(folder.path());
    install(folder.path()).unwrap();
    assert_eq!(files(folder.path()), before);
}

#[test]
fn an_interrupted_install_is_completed_around_the_admins_files() {
    let folder = Folder::empty()
        .with("loottables/default.yml", "entries: dirt")
        .with(".installing/templates/kiln/structure.nbt", "half");
    install(folder.path()).unwrap();
    let mut expected = starting_files();
    expected.insert("loottables/default.yml".into(), b"entries: dirt".into());
    assert!(files(folder.path()) == expected, "{:#?}", files(folder.path()).keys());
}

#[test]
fn the_catalog_has_stack_sizes_and_only_living_mobs() {
    let stack = |id| CATALOG.items.iter().find(|item| item.id == id).map(|item| item.stack_size);
    assert_eq!(stack("minecraft:ender_pearl"), Some(16));
    let is_mob = |name| CATALOG.mobs.contains(&format!("minecraft:{name}"));
    assert_eq!(["slime", "villager", "arrow", "player"].map(is_mob), [true, true, false, false]);
}
