//! A block entity, wrapped as a structure file of one block so that the server upgrades it.

use fastnbt::Value;
use quarry_protocol::BlockPos;

use crate::nbt::{self, Compound, Data, Document};
use crate::vanilla::{Block, File, Triple};
use crate::{BlockState, StructureError};

/// Where block entities keep what a player can take out of them.
const LOOT_KEYS: [&str; 9] = [
    "Items",
    "LootTable",
    "LootTableSeed",
    "Book",
    "Page",
    "RecordItem",
    "ticks_since_song_started",
    // Suspicious sand and gravel, and decorated pots.
    "item",
    // The experience that a furnace holds.
    "RecipesUsed",
];

/// Wraps `data`, a compound, in the form of [`quarry_protocol::BlockEntity::file`].
pub fn block_entity_file(
    state: &BlockState,
    data: Value,
    data_version: i32,
) -> Result<Vec<u8>, StructureError> {
    let Value::Compound(map) = data else {
        return Err(StructureError::Damaged("a block entity is not a compound".into()));
    };
    wrap(
        state,
        map.into_iter().map(|(key, value)| (key, Data(value))).collect(),
        Some(data_version),
    )
}

/// The same block entity file without its items, loot table, book, record or buried item.
/// `None` if it cannot be read.
pub fn without_loot(file: &[u8]) -> Option<Vec<u8>> {
    let mut file: File = Document::open(file).ok()?.parse().ok()?;
    for data in file.blocks.iter_mut().filter_map(|block| block.nbt.as_mut()) {
        data.retain(|key, _| !LOOT_KEYS.contains(&key.as_str()));
        if let Some(Data(Value::Compound(vault))) = data.get_mut("server_data") {
            vault.remove("items_to_eject");
        }
    }
    file.entities.clear();
    nbt::write(&file).ok()
}

pub(crate) fn wrap(
    state: &BlockState,
    data: Compound,
    data_version: Option<i32>,
) -> Result<Vec<u8>, StructureError> {
    let block = Block { pos: Triple(BlockPos::default()), state: 0, nbt: Some(data) };
    let palette = std::slice::from_ref(state);
    nbt::write(&File::new(data_version, BlockPos::new(1, 1, 1), palette, vec![block]))
}

pub(crate) fn unwrap(file: &[u8]) -> Result<Option<Compound>, StructureError> {
    let file: File = Document::open(file)?.parse()?;
    Ok(file.blocks.into_iter().next().and_then(|block| block.nbt))
}
