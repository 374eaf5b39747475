use std::fs;
use std::path::Path;

use fastnbt::nbt;
use quarry_content::Template;
use quarry_protocol::BlockPos;
use quarry_structure::{Structure, block_entity_file};

use crate::folder::{Folder, STRUCTURE, TEMPLATE, block, floor, solid};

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
    let keep = with_row(1343, &["stone[variant=granite]", "web"]).keep();
    assert_eq!(row(&keep), ["granite", "cobweb"]);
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
fn a_template_can_replace_blocks_that_the_server_lacks() {
    let template = "structure: {replace-blocks: {'mod:gear': iron_block, 'unknown:253': stone}}";
    let keep = with_row(4189, &["mod:gear", "unknown:253"]).with(TEMPLATE, template).keep();
    assert_eq!(row(&keep), ["iron_block", "stone"]);
    let template = "structure: {source-skip: ['mod:gear']}";
    let keep = with_row(4189, &["mod:gear", "stone"]).with(TEMPLATE, template).keep();
    assert_eq!(row(&keep), ["-", "stone"]);
}

fn with_sign(lines: [&str; 2]) -> Folder {
    let data = nbt!({ "id": "minecraft:sign", "Text1": lines[0], "Text2": lines[1] });
    let file = block_entity_file(&block("oak_sign"), data, 2586).expect("it is a compound");
    let mut structure = solid((1, 1, 1), "oak_sign");
    structure.set_block_entity(BlockPos::default(), file);
    Folder::new().with(STRUCTURE, structure.to_nbt(2586).expect("it is whole"))
}

#[test]
fn a_sign_that_runs_a_command_is_blank_unless_the_template_allows_it() {
    let click = r#"{"text":"Press","clickEvent":{"action":"run_command","value":"op @p"}}"#;
    let has_text = |keep: &Template| keep.structure.block_entity(BlockPos::default()).is_some();
    let folder = with_sign([click, ""]);
    let content = folder.reports(&["warning: signs...run commands (1, the first at 0 0 0)"]);
    assert!(!has_text(&content.templates["keep"]));
    assert!(has_text(&folder.with(TEMPLATE, "structure: {command-blocks: true}").keep()));
}

#[test]
fn a_malformed_marker_leaves_the_template_out() {
    let content = with_sign(["[cmd]", ""]).reports(&["error: the [cmd] sign at 0 0 0 has no"]);
    assert!(content.templates.is_empty());
}

#[test]
fn real_files_load_with_every_block_known_to_the_server() {
    let shared = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/structures");
    let Ok(table) = fs::read_to_string(shared.join("expected.tsv")) else {
        println!("real_files_load did not run: there is no ../shared/structures");
        return;
    };
    for columns in table.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>()) {
        let loaded =
            Folder::new().with(STRUCTURE, fs::read(shared.join(columns[0])).unwrap()).load();
        let errors = loaded.diagnostics.iter().filter(|problem| problem.is_error());
        let errors: Vec<_> = errors.map(ToString::to_string).collect();
        if columns[1] == "mcstructure" {
            assert!(matches!(&errors[..], [only] if only.contains("Bedrock")), "{errors:?}");
        } else {
            assert!(errors.is_empty(), "{}: {errors:?}", columns[0]);
            let size = loaded.content.templates["keep"].structure.size();
            assert_eq!(size.to_string(), columns[3..6].join(" "));
        }
    }
}
