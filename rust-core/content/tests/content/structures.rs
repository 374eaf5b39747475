use std::fs;
use std::path::Path;

use quarry_content::Template;
use quarry_protocol::BlockPos;
use quarry_structure::Structure;

use crate::folder::{Folder, STRUCTURE, floor};

fn with_row(data_version: i32, blocks: &[&str]) -> Folder {
    let mut structure = Structure::new(BlockPos::new(blocks.len() as i32, 1, 1)).expect("a row");
    for (x, block) in (0..).zip(blocks) {
        structure.set(BlockPos::new(x, 0, 0), &block.parse().expect("a state"));
    }
    Folder::new().with(STRUCTURE, structure.to_nbt(data_version).expect("it has no block entity"))
}

fn row(Template { structure, .. }: &Template) -> Vec<String> {
    let name = |pos| structure.state(pos).map_or("-".to_owned(), ToString::to_string);
    structure.bounds().positions().map(|pos| name(pos).replace("minecraft:", "")).collect()
}

#[test]
fn renamed_blocks_load_in_silence() {
    let keep = with_row(2586, &["grass", "chain[axis=x]", "grass_path"]).keep();
    assert_eq!(row(&keep), ["short_grass", "iron_chain[axis=x]", "dirt_path"]);
}

#[test]
fn marker_blocks_are_resolved_unless_they_are_turned_off() {
    let folder = with_row(4189, &["barrier", "bedrock", "structure_void"]);
    assert_eq!(row(&folder.keep()), ["air", "-", "-"]);
    let folder = folder.with("config.yml", "generation: {marker-blocks: false}");
    assert_eq!(row(&folder.keep()), ["barrier", "bedrock", "-"]);
}

#[test]
fn command_blocks_are_never_placed() {
    let folder =
        with_row(4189, &["command_block", "chain_command_block", "repeating_command_block"]);
    let content = folder.reports(&["structure.nbt: warning: its command blocks"]);
    assert_eq!(row(&content.templates["keep"]), ["air"; 3]);
}

#[test]
fn a_file_that_cannot_be_built_whole_gets_one_message_and_is_left_out() {
    for (folder, expected) in [
        (with_row(4189, &["stone", "mod:gear", "rubble"]), "no block `mod:gear`, `rubble`"),
        (with_row(9000, &["rubble", "rubble[a=b]"]), "no block `rubble`;...newer...9000"),
        (with_row(1343, &["stone[variant=granite]"]), "before 1.13"),
        (Folder::new().with(STRUCTURE, &floor()[..100]), "the file is cut off"),
    ] {
        let expected = format!("{STRUCTURE}: error: ...{expected}");
        assert!(folder.reports(&[&expected]).templates.is_empty());
    }
}

#[test]
fn a_newer_file_of_known_blocks_loads_with_one_warning() {
    let content = with_row(9000, &["stone"]).reports(&["warning: ...newer Minecraft"]);
    assert_eq!(row(&content.templates["keep"]), ["stone"]);
}

#[test]
fn a_real_file_from_1_16_loads() {
    let file = "../../../shared/structures/nbt_example_dv2586.nbt";
    let Ok(bytes) = fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join(file)) else {
        println!("a_real_file_from_1_16_loads did not run: there is no ../shared/structures");
        return;
    };
    let loaded = Folder::new().with(STRUCTURE, bytes).load();
    assert!(!loaded.has_errors(), "{:#?}", loaded.diagnostics);
    let blocks = row(&loaded.content.templates["keep"]);
    assert_eq!(blocks.iter().filter(|block| !["air", "-"].contains(&block.as_str())).count(), 12);
}
