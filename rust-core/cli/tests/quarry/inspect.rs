use std::fs;
use std::path::Path;
use std::process::Command;

use quarry_protocol::BlockPos;
use quarry_structure::{Structure, block_entity_file};
use serde_json::{Value, json};

use crate::Desk;

/// Two stones, a marker sign, one cell of air and two that are left out.
pub fn sample() -> Vec<u8> {
    let mut structure = Structure::new(BlockPos::new(3, 2, 1)).unwrap();
    for (x, y, block) in [(0, 0, "stone"), (1, 0, "stone"), (1, 1, "oak_sign"), (0, 1, "air")] {
        structure.set(BlockPos::new(x, y, 0), &block.parse().unwrap());
    }
    let sign = fastnbt::nbt!({
        "id": "minecraft:sign",
        "front_text": { "messages": ["\"[mob]\"", "\"husk\"", "\"3*2\"", "\"\""] },
    });
    let sign = block_entity_file(&"oak_sign".parse().unwrap(), sign, 4189).unwrap();
    structure.set_block_entity(BlockPos::new(1, 1, 0), sign);
    structure.to_nbt(4189).unwrap()
}

fn report(file: &Path) -> Value {
    let mut quarry = Command::new(env!("CARGO_BIN_EXE_quarry"));
    let output = quarry.arg("inspect").arg(file).arg("--json").output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn a_file_is_described_in_words_and_in_json_whatever_its_name() {
    let desk = Desk::with(&[("hut.schem", &sample())]);
    let words =
        ["vanilla_nbt", "4189", "3 x 2 x 1", "1 1 0", "3 husk, level 2", "2  minecraft:stone"];
    desk.run(&["inspect", "hut.schem"], 0, &words);
    let report = report(&desk.0.path().join("hut.schem"));
    let keys = ["format", "data_version", "size", "non_air", "block_entities"];
    assert_eq!(json!(keys.map(|key| &report[key])), json!(["vanilla_nbt", 4189, [3, 2, 1], 3, 1]));
    assert_eq!(report["palette"][0], json!({ "state": "minecraft:stone", "count": 2 }));
    let marker = json!({
        "kind": "mob", "pos": [1, 1, 0], "mob": "husk", "count": 3, "level": 2, "stage": 1,
    });
    assert_eq!(report["markers"], json!([marker]));
}

#[test]
fn a_refused_file_gets_its_name_and_the_cause() {
    let desk =
        Desk::with(&[("cut.nbt", &sample()[..40]), ("pack.zip", b"PK\x03\x04"), ("a/b", b"")]);
    desk.run(&["inspect", "cut.nbt", "--json"], 1, &["error: cut.nbt: ", "cut off", "help: "]);
    desk.run(&["inspect", "pack.zip"], 1, &["error: pack.zip: ", "zip"]);
    desk.run(&["inspect", "a"], 1, &["cannot read a: ", "folder"]);
    desk.run(&["inspect", "gone.nbt"], 1, &["cannot read gone.nbt: "]);
}

#[test]
fn real_files_are_reported_as_their_table_says() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/structures");
    let Ok(table) = fs::read_to_string(folder.join("expected.tsv")) else {
        return println!("inspecting the real files did not run: there is no ../shared/structures");
    };
    for row in table.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>()) {
        let file = folder.join(row[0]);
        if row[1] == "mcstructure" {
            Desk::with(&[]).run(&["inspect", file.to_str().unwrap(), "--json"], 1, &["Bedrock"]);
            continue;
        }
        let report = report(&file);
        let paths = "/format /data_version /size/0 /size/1 /size/2 /non_air /block_entities";
        let found = paths.split(' ').map(|path| report.pointer(path).unwrap().to_string());
        let found: Vec<_> = found.map(|it| it.replace('"', "").replace("null", "-")).collect();
        assert_eq!(found, row[1..8], "{}", row[0]);
    }
}
