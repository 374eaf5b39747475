//! Structure files and block states, through the crate's public API.

mod damaged;
mod files;
mod real_files;
mod states;

use std::io::Write;

use fastnbt::{Value, nbt};
use flate2::Compression;
use flate2::write::GzEncoder;
use proptest::test_runner::{Config, RngSeed};
use quarry_structure::BlockState;

fn state(text: &str) -> BlockState {
    text.parse().expect("a block state")
}

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn bytes(value: &Value) -> Vec<u8> {
    fastnbt::to_bytes(value).expect("valid NBT")
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("it writes to memory")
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
    let Value::Compound(mut root) = sample() else { unreachable!("the sample is a compound") };
    root.insert(key.to_owned(), value);
    bytes(&Value::Compound(root))
}
