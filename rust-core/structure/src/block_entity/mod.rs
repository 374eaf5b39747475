//! A block entity, wrapped as a structure file of one block so that the server upgrades it.

mod age;
mod commands;
mod kind;

pub(crate) use commands::runs_command;
use fastnbt::Value;
use quarry_protocol::BlockPos;

use crate::formats::vanilla::{Block, File, Triple};
use crate::nbt::{self, Compound, Data, Document};
use crate::{BlockState, StructureError, other_name};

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
    let data = nbt::compound(data)
        .ok_or_else(|| StructureError::Damaged("a block entity is not a compound".into()))?;
    wrap(state, data, data_version)
}

pub(crate) enum Prepared {
    File(Vec<u8>),
    /// The block needs none of it.
    Needless,
    /// It is some other block's.
    Misfit,
}

/// Makes a file's block entity into what the server takes for `state`. `is_old` is for a file
/// from before 1.13.
pub(crate) fn prepare(
    state: &BlockState,
    mut data: Compound,
    stated_version: Option<i32>,
    is_old: bool,
) -> Result<Prepared, StructureError> {
    // With its seed, an unopened chest would hold the same loot in every copy.
    data.retain(|key, _| !matches!(key.as_str(), "x" | "y" | "z" | "LootTableSeed"));
    let given = nbt::text(&data, "id").or(nbt::text(&data, "Id")).unwrap_or_default().to_owned();
    let given = given.strip_prefix("minecraft:").unwrap_or(&given);
    let version = if is_old && !age::has_new_form(&data) {
        age::of_old(&data, stated_version, kind::from_old(given).is_some())
    } else {
        age::of_flattened(&data, stated_version)
    };
    let id = match (kind::of_block(state.id()), kind::known(given)) {
        (Some("bed"), _) => return Ok(Prepared::Needless),
        // Some tools leave the id out, or write the block's name.
        (Some(own), None) => own,
        (Some(own), Some(given)) if own == given || (own, given) == ("trapped_chest", "chest") => {
            own
        }
        // A block that is newer than this program, or a mod's.
        (None, None) if !given.is_empty() && !state.is_air() => given,
        _ => return Ok(Prepared::Misfit),
    };
    let id = match kind::to_old(id).filter(|_| version < age::NAMESPACED_IDS) {
        Some(old) => old.to_owned(),
        None if id.contains(':') => id.to_owned(),
        None => format!("minecraft:{id}"),
    };
    data.remove("Id");
    data.insert("id".to_owned(), Data(Value::String(id)));
    // The server reads a name that has always meant a sign, whichever version the data is of.
    let mut state = state.clone();
    if let ("sign" | "wall_sign", Some(name)) = (state.id(), other_name(&state.name)) {
        state.name = name.to_owned();
    }
    wrap(&state, data, version).map(Prepared::File)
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

fn wrap(state: &BlockState, data: Compound, data_version: i32) -> Result<Vec<u8>, StructureError> {
    let block = Block { pos: Triple(BlockPos::default()), state: 0, nbt: Some(data) };
    let palette = std::slice::from_ref(state);
    nbt::write(&File::new(Some(data_version), BlockPos::new(1, 1, 1), palette, vec![block]))
}

pub(crate) fn unwrap(file: &[u8]) -> Result<Option<Compound>, StructureError> {
    let file: File = Document::open(file)?.parse()?;
    Ok(file.blocks.into_iter().next().and_then(|block| block.nbt))
}

pub(crate) fn data_version(file: &[u8]) -> Result<Option<i32>, StructureError> {
    Ok(Document::open(file)?.parse::<File>()?.data_version)
}
