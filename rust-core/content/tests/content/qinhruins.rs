//! Each kind of file that a QinhRuins folder holds, in the shapes that it and Bukkit write.

use quarry_content::{Deed, Goal, Trigger};
use quarry_protocol::BlockPos;

use crate::folder::{BLUEPRINT, Folder, TEMPLATE};

#[test]
fn a_template_that_its_save_wrote_has_every_key_and_many_are_empty() {
    let template = "id: 古塔\ndisplay: '&6古塔'\nstructure:\n  file: structure.nbt\n  rotation: none\n\
        generation:\n  enabled: false\n  worlds: []\n  biomes: []\n  y: surface\n  whitelist-ground: []\n\
        guide-item:\n  ref: ''\n  material: COMPASS\n  lore:\n  - '&7甲'\n  model-data: 0\n\
        entry:\n  required-classes: []\n  cost: ''\n  cooldown: 0s\n\
        session:\n  mode: shared-anchor\n  time-limit: 30m\nrespawn: never\n\
        foundation:\n  enabled: false\n  materials:\n    default: STONE\n";
    let content = Folder::new()
        .with(TEMPLATE, template)
        .with(BLUEPRINT, "spawn-points: []\nloot-chests: []\n")
        .reports(&["note: ...no use for `session.mode`, `session.time-limit`"]);
    let tower = &content.templates["古塔"];
    assert_eq!((&*tower.display, tower.respawn, &tower.placement), ("§6古塔", None, &None));
    assert_eq!((&*tower.guide.item.id, &tower.entry.cost), ("minecraft:compass", &None));
}

#[test]
fn a_blueprint_that_its_editor_wrote_has_block_lists_and_quoted_numbers() {
    let blueprint = "spawn-points:\n- id: sp1\n  x: 1\n  y: 0\n  z: 1\n  mob: HUSK\n  count: 2\n  stage: 1\n\
        objectives:\n  stages:\n  - stage: 1\n    name: §e甲\n    kills:\n      HUSK: 2\n\
        mechanisms:\n- id: door\n  radius: 24.0\n  trigger:\n    type: block-break\n    x: 2\n    y: 0\n    z: 2\n  \
        actions:\n  - type: spawn\n    mob: STRAY\n    count: '3'\n    x: 3\n    y: 1\n    z: 3\n  \
        - type: message\n    text: A long line that Bukkit\n      has folded\n";
    let keep = Folder::new().with(BLUEPRINT, blueprint).keep();
    assert!(matches!(&keep.blueprint.goal, Goal::Stages(it) if it[0].kills["minecraft:husk"] == 2));
    let door = &keep.blueprint.mechanisms[0];
    assert_eq!(door.trigger, Trigger::BlockBreak(BlockPos::new(2, 0, 2)));
    assert!(matches!(door.deeds[0], Deed::Spawn { count: 3, .. }));
    assert_eq!(door.deeds[1], Deed::Message { text: "A long line that Bukkit has folded".into() });
}

#[test]
fn the_ids_that_its_editor_repeats_after_a_removal_are_told_apart() {
    let points = "spawn-points:\n- {id: sp2, x: 1, y: 0, z: 1, mob: HUSK}\n- {id: sp2, x: 2, y: 0, z: 1, mob: HUSK}";
    let content = Folder::new().with(BLUEPRINT, points).reports(&[":3:8: warning: ...is `sp2#2`"]);
    let ids: Vec<_> =
        content.templates["keep"].blueprint.spawn_points.iter().map(|it| &it.id).collect();
    assert_eq!(ids, ["sp2", "sp2#2"]);
    Folder::new().with(BLUEPRINT, points.replace("sp2", "guard")).reports(&["error: ...repeated"]);
}

#[test]
fn a_chest_that_was_clicked_twice_in_its_editor_is_one_chest() {
    let chest = |id| format!("- {{id: {id}, x: 1, y: 1, z: 1, loot-table: prize}}\n");
    let content = Folder::new()
        .with(BLUEPRINT, format!("loot-chests:\n{}{}", chest("c1"), chest("c2")))
        .reports(&[
            ":3:3: warning: the chest on line 2 is in the same place. This one is left out",
        ]);
    assert_eq!(content.templates["keep"].blueprint.chests.len(), 1);
}

#[test]
fn its_own_settings_messages_scripts_and_data_get_notes_at_most() {
    let messages = "cmd:\n  one: '§a{id}'\n  two: '§b{id}'\n";
    let content = Folder::new()
        .with(
            "config.yml",
            "language: zh_cn\nstaging: {preview-cap: 500}\ncontent: {allow-http: false}",
        )
        .with("lang/en_US/commands.yml", messages)
        .with("lang/zh_cn/editor.yml", messages)
        .with("lang/fr_FR/core.yml", messages)
        .with("scripts/affix.js", "")
        .with("templates/_example/template.yml", "structure: {file: absent.nbt}")
        .with("anchors.yml", "anchors: {}")
        .with("schematics/house.schem", "")
        .reports(&[
            "config.yml:3:1: note: ...`content`",
            "lang/en_US/commands.yml: note: these are QinhRuins' messages",
            "lang/zh_cn/editor.yml: note: these are QinhRuins' messages",
            "scripts: note",
        ]);
    assert_eq!((content.config.preview_cap, content.templates.len()), (500, 1));
    assert!(!content.messages["content.reading"].is_ascii(), "our own Chinese is used");
}
