//! The schematics of MCEdit, Schematica and WorldEdit before 1.13: numeric ids and data values.

use std::collections::BTreeMap;

use fastnbt::borrow::ByteArray;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::stored::{Stored, unsigned_size, wrong_length};
use crate::nbt::{self, Compound, Document};
use crate::{BlockState, Dropped, Format, Structure, StructureError, legacy};

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct File<'a> {
    width: i32,
    height: i32,
    length: i32,
    materials: Option<String>,
    #[serde(borrow)]
    blocks: ByteArray<'a>,
    #[serde(borrow)]
    data: ByteArray<'a>,
    /// Bits 8 to 11 of each id, two to a byte.
    #[serde(borrow)]
    add_blocks: Option<ByteArray<'a>>,
    /// The same bits, one to a byte.
    #[serde(borrow)]
    add: Option<ByteArray<'a>>,
    /// The ids of the world that it was saved in, as Schematica and as MCEdit write them.
    #[serde(default)]
    schematica_mapping: BTreeMap<String, i32>,
    #[serde(default, rename = "BlockIDs")]
    block_ids: BTreeMap<String, String>,
    #[serde(default)]
    tile_entities: Vec<Compound>,
    #[serde(default)]
    entities: Vec<IgnoredAny>,
    #[serde(default)]
    tile_ticks: Vec<IgnoredAny>,
    biomes: Option<IgnoredAny>,
}

pub(super) fn read(document: &Document<'_>) -> Result<Stored, StructureError> {
    let file: File<'_> = document.parse()?;
    if file.materials.as_deref() == Some("Pocket") {
        return Err(StructureError::Unsupported(Format::Bedrock));
    }
    let mut structure = Structure::new(unsigned_size([file.width, file.height, file.length]))?;
    let is_worldedit = ["WEOriginX", "WEOffsetX"].iter().any(|key| document.tag_of(key).is_some());
    fill(&mut structure, &file, is_worldedit)?;

    let stored = file.tile_entities.len();
    let placed = |entry: Compound| Some((nbt::coordinates(&entry)?, entry));
    let block_entities: Vec<_> = file.tile_entities.into_iter().filter_map(placed).collect();
    let dropped = Dropped {
        entities: file.entities.len(),
        biomes: file.biomes.is_some(),
        ticks: file.tile_ticks.len(),
        block_entities: stored - block_entities.len(),
        ..Dropped::default()
    };
    Ok(Stored { structure, data_version: None, is_numeric: true, block_entities, dropped })
}

fn fill(
    structure: &mut Structure,
    file: &File<'_>,
    is_worldedit: bool,
) -> Result<(), StructureError> {
    let bounds = structure.bounds();
    for (what, array) in [("blocks", file.blocks), ("data values", file.data)] {
        if array.iter().count() != bounds.volume() {
            return Err(wrong_length(what, bounds.size()));
        }
    }
    let by_name = file.schematica_mapping.iter().map(|(name, &id)| (id, name.as_str()));
    let by_id = file.block_ids.iter().filter_map(|(id, name)| Some((id.parse().ok()?, &name[..])));
    let names: BTreeMap<i32, &str> = by_name.chain(by_id).collect();

    let is_classic = matches!(file.materials.as_deref(), Some("Classic" | "Indev"));
    let mut indices = vec![None; 1 << 16];
    let cells = file.blocks.iter().zip(file.data.iter()).zip(high_bits(file, is_worldedit));
    for (pos, ((low, data), high)) in bounds.positions().zip(cells) {
        let id = u16::from(high & 15) << 8 | u16::from(low.cast_unsigned());
        let data = data.cast_unsigned() & 15;
        let index = indices[usize::from(id) << 4 | usize::from(data)].get_or_insert_with(|| {
            let (id, data) = if is_classic { from_classic(id) } else { (id, data) };
            let named = names.get(&id.into()).and_then(|name| named(name, data));
            structure.push_state(named.unwrap_or_else(|| legacy::of_number(id, data)))
        });
        structure.set_cell(pos, *index);
    }
    Ok(())
}

/// WorldEdit puts the first of two cells in a byte's low half, and the other tools in its high.
fn high_bits<'a>(file: &File<'a>, is_worldedit: bool) -> impl Iterator<Item = u8> + use<'a> {
    let bytes = |array: Option<ByteArray<'a>>| {
        array.into_iter().flat_map(|array| array.iter()).map(i8::cast_unsigned)
    };
    let halves = move |byte: u8| if is_worldedit { [byte, byte >> 4] } else { [byte >> 4, byte] };
    let whole = bytes(file.add.filter(|_| file.add_blocks.is_none()));
    bytes(file.add_blocks).flat_map(halves).chain(whole).chain(std::iter::repeat(0))
}

/// Classic had an id for each colour of cloth, and no data values. Its other ids still stand.
fn from_classic(id: u16) -> (u16, u8) {
    const WOOL: u16 = 35;
    const NEAREST_WOOLS: [u8; 16] = [14, 1, 4, 5, 13, 9, 9, 3, 11, 10, 10, 2, 6, 7, 8, 0];
    let wool = id.checked_sub(21).and_then(|cloth| NEAREST_WOOLS.get(usize::from(cloth)));
    wool.map_or((id, 0), |&colour| (WOOL, colour))
}

/// A mod's block keeps its name, so that a template can replace it.
fn named(name: &str, data: u8) -> Option<BlockState> {
    let state = BlockState::from_parts(name, []).ok()?;
    match legacy::number_of(state.id()) {
        Some(id) => Some(legacy::of_number(id, data)),
        None => Some(state),
    }
}
