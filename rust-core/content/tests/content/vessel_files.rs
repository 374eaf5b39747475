use std::time::Duration;

use quarry_content::VesselSettings;

use crate::folder::{Folder, TEMPLATE};

fn with_config(keys: &str) -> Folder {
    Folder::empty().with("config.yml", format!("vessel: {{{keys}}}"))
}

#[test]
fn the_settings_have_defaults_and_limits() {
    let plain = VesselSettings { enabled: true, refresh: None, rows: 3 };
    assert_eq!(with_config("refresh-cooldown: 5m").clean().vessel, plain);
    assert_eq!(
        with_config("enabled: no, refresh-mode: TIMED, rows: 6").clean().vessel,
        VesselSettings { enabled: false, refresh: Some(Duration::from_mins(30)), rows: 6 }
    );
    with_config("refresh-mode: timd, rows: 7").reports(&["Did you mean `timed`?", "from 1 to 6"]);
    with_config("refresh-mode: timed, refresh-cooldown: 0").reports(&["warning: with no cooldown"]);
}

#[test]
fn a_kind_of_container_has_its_own_table_or_the_common_one() {
    let keep = Folder::new()
        .with("loottables/boxes.yml", "containers: [CHEST, BARREL]\nentries: stone")
        .with(
            TEMPLATE,
            "loot: {mode: shared, container-table: boxes, container-tables: {CHEST: prize}}",
        )
        .keep();
    let table = |block| keep.loot.table_for(block).map(|table| table.id.as_str());
    let blocks = ["minecraft:chest", "minecraft:barrel", "minecraft:furnace"];
    assert_eq!(blocks.map(table), [Some("prize"), Some("boxes"), None]);
    assert!(keep.loot.shared);
}

#[test]
fn a_table_that_could_never_fill_its_container_is_pointed_out() {
    Folder::new()
        .with("loottables/boxes.yml", "containers: CHEST\nentries: stone")
        .with(TEMPLATE, "loot: {container-tables: {BARREL: boxes, STONE: prize, HOPPER: prise}}")
        .reports(&["warning: ...does not fill", "is not a container", "Did you mean `prize`?"]);
}
