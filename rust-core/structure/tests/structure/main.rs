//! Structure files and block states, through the crate's public API.

mod block_entities;
mod damaged;
mod dialects;
mod files;
mod fuzz;
mod markers;
mod memory;
mod old_blocks;
mod real_files;
mod round_trips;
mod states;
mod turning;
mod writers;

use std::io::Read;

use fastnbt::{Value, nbt};
use flate2::read::GzDecoder;
use proptest::test_runner::{Config, RngSeed};
use quarry_protocol::BlockPos;
use quarry_structure::{BlockState, StructureFile, read};
use writers::{bytes, gzip, merged};

fn state(text: &str) -> BlockState {
    text.parse().expect("a block state")
}

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn inflated(file: &[u8]) -> Value {
    let mut bytes = Vec::new();
    GzDecoder::new(file).read_to_end(&mut bytes).expect("it is gzipped");
    fastnbt::from_bytes(&bytes).expect("it is NBT")
}

/// Every cell in order, with `-` where the terrain stays.
fn cells(file: &StructureFile) -> Vec<String> {
    let text = |pos| file.structure.state(pos).map_or("-".into(), BlockState::to_string);
    file.structure.bounds().positions().map(|pos| text(pos).replace("minecraft:", "")).collect()
}

/// Reads a vanilla file of one block that holds `data`.
fn one_block(version: Option<i32>, block: &str, data: Value) -> StructureFile {
    let BlockState { name, properties } = state(block);
    let root = nbt!({
        "size": [1, 1, 1],
        "palette": [{ "Name": name, "Properties": properties }],
        "blocks": [{ "pos": [0, 0, 0], "state": 0, "nbt": data }],
    });
    let version = version.map_or(nbt!({}), |version| nbt!({ "DataVersion": version }));
    read(&bytes(&merged(root, version))).expect("the file is whole")
}

/// The data version and the data that the server is given for a block entity.
fn for_server(file: &StructureFile, pos: BlockPos) -> Option<(i32, Value)> {
    let Value::Compound(root) = inflated(file.structure.block_entity(pos)?) else { return None };
    let Value::List(blocks) = &root["blocks"] else { return None };
    let [Value::Compound(block)] = &blocks[..] else { return None };
    Some((root["DataVersion"].as_i64()? as i32, block["nbt"].clone()))
}

/// Four cells in a row: stone, a chest with a diamond, structure void, and one left out.
fn sample() -> Value {
    nbt!({
        "DataVersion": 3700,
        "size": [4, 1, 1],
        "palette": [
            { "Name": "minecraft:stone" },
            { "Name": "minecraft:chest", "Properties": { "facing": "east" } },
            { "Name": "minecraft:structure_void" },
        ],
        "blocks": [
            { "pos": [0, 0, 0], "state": 0 },
            { "pos": [1, 0, 0], "state": 1, "nbt": {
                "id": "minecraft:chest",
                "CustomName": "Hoard",
                "LootTable": "minecraft:chests/igloo_chest",
                "Items": [{ "id": "minecraft:diamond", "Count": 1_i8, "Slot": 0_i8 }],
            } },
            { "pos": [2, 0, 0], "state": 2 },
        ],
        "entities": [{ "nbt": { "id": "minecraft:armor_stand" } }],
    })
}

fn sample_with(key: &str, value: Value) -> Vec<u8> {
    bytes(&merged(sample(), nbt!({ key: value })))
}
