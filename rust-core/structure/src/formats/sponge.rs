//! Sponge schematics 1 to 3, as WorldEdit saves them.

use std::collections::BTreeMap;

use fastnbt::Value;
use fastnbt::borrow::ByteArray;
use quarry_protocol::BlockPos;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::stored::{Stored, not_in_palette, unsigned_size, wrong_length};
use crate::nbt::{self, Compound, Data, Document};
use crate::{BlockState, Dropped, Structure, StructureError, legacy, limits};

const NEWEST_VERSION: i32 = 3;

/// Version 3 keeps everything one level down.
#[derive(Deserialize)]
struct Wrapped<T> {
    #[serde(rename = "Schematic")]
    schematic: T,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Header {
    version: Option<i32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Schematic<'a> {
    data_version: Option<i32>,
    width: i32,
    height: i32,
    length: i32,
    #[serde(borrow)]
    blocks: Option<Blocks<'a>>,
    // Before version 3, the three parts of `blocks` lie here.
    palette: Option<BTreeMap<String, i32>>,
    #[serde(borrow)]
    block_data: Option<ByteArray<'a>>,
    #[serde(default)]
    block_entities: Vec<Compound>,
    #[serde(default)]
    tile_entities: Vec<Compound>,
    #[serde(default)]
    entities: Vec<IgnoredAny>,
    biomes: Option<IgnoredAny>,
    biome_data: Option<IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Blocks<'a> {
    /// Without one, a cell is a numeric id times sixteen plus its data value.
    palette: Option<BTreeMap<String, i32>>,
    #[serde(borrow, alias = "BlockData")]
    data: Option<ByteArray<'a>>,
    #[serde(default)]
    block_entities: Vec<Compound>,
}

pub(super) fn read(document: &Document<'_>) -> Result<Stored, StructureError> {
    if let Some(version) = parse::<Header>(document)?.version.filter(|&v| v > NEWEST_VERSION) {
        return Err(StructureError::NewerSponge(version));
    }
    let file: Schematic<'_> = parse(document)?;
    let mut structure = Structure::new(unsigned_size([file.width, file.height, file.length]))?;
    let Blocks { palette, data, block_entities } = file.blocks.unwrap_or(Blocks {
        palette: file.palette,
        data: file.block_data,
        block_entities: Some(file.block_entities)
            .filter(|list| !list.is_empty())
            .unwrap_or(file.tile_entities),
    });
    let data = data.ok_or_else(|| StructureError::Damaged("it holds no blocks".into()))?;
    let is_numeric = palette.is_none();
    let indices = start_palette(&mut structure, palette.unwrap_or_default(), file.data_version)?;
    fill(&mut structure, data, indices, is_numeric)?;

    let stored = block_entities.len();
    let block_entities: Vec<_> = block_entities.into_iter().filter_map(placed).collect();
    let dropped = Dropped {
        entities: file.entities.len(),
        biomes: file.biomes.is_some() || file.biome_data.is_some(),
        block_entities: stored - block_entities.len(),
        ..Dropped::default()
    };
    Ok(Stored { structure, data_version: file.data_version, is_numeric, block_entities, dropped })
}

fn parse<'a, T: Deserialize<'a>>(document: &'a Document<'_>) -> Result<T, StructureError> {
    match document.tag_of("Schematic") {
        Some(_) => document.parse().map(|Wrapped { schematic }| schematic),
        None => document.parse(),
    }
}

/// Gives our index for each of the file's numbers, which may have gaps.
fn start_palette(
    structure: &mut Structure,
    palette: BTreeMap<String, i32>,
    data_version: Option<i32>,
) -> Result<BTreeMap<u32, usize>, StructureError> {
    StructureError::check_count(palette.len(), limits::PALETTE_STATES, "palette entries")?;
    // Version 1 has no data version, and WorldEdit wrote it only on 1.13.
    let is_1_13 =
        data_version.is_none() && !palette.keys().any(|s| s.contains("smooth_stone_slab"));
    let mut indices = BTreeMap::new();
    for (text, number) in palette {
        // Some tools add the block entity's data, which they also store in its own place.
        let mut state: BlockState = text.split('{').next().unwrap_or_default().parse()?;
        if is_1_13 && state.id() == "stone_slab" && state.property("type").is_some() {
            state.name = "minecraft:smooth_stone_slab".into();
        }
        indices.insert(number.cast_unsigned(), structure.push_state(state));
    }
    Ok(indices)
}

fn fill(
    structure: &mut Structure,
    data: ByteArray<'_>,
    mut indices: BTreeMap<u32, usize>,
    is_numeric: bool,
) -> Result<(), StructureError> {
    let (size, mut bytes) = (structure.size(), data.iter().map(i8::cast_unsigned));
    for pos in structure.bounds().positions() {
        let number = varint(&mut bytes).ok_or_else(|| wrong_length("blocks", size))?;
        let index = match (indices.get(&number), u16::try_from(number)) {
            (Some(&index), _) => index,
            (None, Ok(both)) if is_numeric => {
                let index = structure.push_state(legacy::of_number(both >> 4, both as u8 & 15));
                *indices.entry(number).or_insert(index)
            }
            (None, _) => return Err(not_in_palette(pos)),
        };
        structure.set_cell(pos, index);
    }
    // Zeros are the unused end of a writer's buffer.
    if bytes.all(|byte| byte == 0) { Ok(()) } else { Err(wrong_length("blocks", size)) }
}

fn varint(bytes: &mut impl Iterator<Item = u8>) -> Option<u32> {
    let mut number = 0;
    for shift in [0, 7, 14, 21, 28] {
        let byte = bytes.next()?;
        number |= u32::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return Some(number);
        }
    }
    None
}

/// Version 3 keeps the game's own data under `Data`, and the others beside `Pos` and `Id`.
fn placed(mut entry: Compound) -> Option<(BlockPos, Compound)> {
    let pos = nbt::position(&entry.remove("Pos")?.0)?;
    let id = entry.remove("Id");
    entry.remove("ContentVersion");
    if let Some(Data(Value::Compound(_))) = entry.get("Data") {
        entry = nbt::compound(entry.remove("Data")?.0)?;
    }
    entry.extend(id.map(|id| ("id".to_owned(), id)));
    Some((pos, entry))
}
