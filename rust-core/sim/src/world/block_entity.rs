//! Block entities, which cross the boundary as structure files of one block.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use quarry_protocol::Item;
use serde::{Deserialize, Serialize};

use super::Block;
use quarry_structure::OLDEST_SERVER;

/// Stands for whatever a suspicious block's loot table gives, which beats its item.
const ROLLED_FIND: &str = "minecraft:brick";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct BlockEntityData {
    /// The file that it was made from, until its items change. It keeps a sign's text and the like.
    file: Option<Vec<u8>>,
    items: Vec<Item>,
    /// What brushing a suspicious block uncovers.
    pub buried: Option<Item>,
}

impl BlockEntityData {
    pub fn load(file: &[u8]) -> Result<Self, String> {
        let mut bytes = Vec::new();
        GzDecoder::new(file).read_to_end(&mut bytes).map_err(|error| error.to_string())?;
        let read: StructureFile = fastnbt::from_bytes(&bytes).map_err(|error| error.to_string())?;
        let ([1, 1, 1], [block]) = (read.size.as_slice(), read.blocks.as_slice()) else {
            return Err("the file is not a structure of one block".into());
        };
        if block.pos != [0, 0, 0] || read.palette.get(block.state as usize).is_none() {
            return Err("the file's block is outside its box or its palette".into());
        }
        let stacks = block.nbt.iter().flat_map(|data| &data.items);
        let buried = block.nbt.as_ref().and_then(|data| match data.loot_table {
            Some(_) => Some(Item::plain(ROLLED_FIND, 1)),
            None => data.item.as_ref().map(Stack::to_item),
        });
        Ok(Self { file: Some(file.to_vec()), items: stacks.map(Stack::to_item).collect(), buried })
    }

    pub fn capture(&self, block: &Block) -> Vec<u8> {
        self.file.clone().unwrap_or_else(|| self.encode(block))
    }

    pub fn items(&self) -> &[Item] {
        &self.items
    }

    pub fn items_mut(&mut self) -> &mut Vec<Item> {
        self.file = None;
        &mut self.items
    }

    fn encode(&self, block: &Block) -> Vec<u8> {
        let stacks = self.items.iter().zip(0..=i8::MAX);
        let nbt = Some(Data {
            id: block.name().into(),
            items: stacks.map(|(item, slot)| Stack::of(item, slot)).collect(),
            item: self.buried.as_ref().map(|item| Stack::of(item, 0)),
            loot_table: None,
        });
        let file = StructureFile {
            data_version: OLDEST_SERVER,
            size: vec![1, 1, 1],
            palette: vec![PaletteEntry { name: block.name().into() }],
            blocks: vec![FileBlock { pos: vec![0, 0, 0], state: 0, nbt }],
        };
        let bytes = fastnbt::to_bytes(&file).expect("each field has a form in NBT");
        let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
        encoder.write_all(&bytes).and_then(|()| encoder.finish()).expect("a vector takes any write")
    }
}

#[derive(Serialize, Deserialize)]
struct StructureFile {
    #[serde(rename = "DataVersion", default)]
    data_version: i32,
    size: Vec<i32>,
    palette: Vec<PaletteEntry>,
    blocks: Vec<FileBlock>,
}

#[derive(Serialize, Deserialize)]
struct PaletteEntry {
    #[serde(rename = "Name")]
    name: String,
}

#[derive(Serialize, Deserialize)]
struct FileBlock {
    pos: Vec<i32>,
    state: i32,
    nbt: Option<Data>,
}

#[derive(Serialize, Deserialize)]
struct Data {
    #[serde(default)]
    id: String,
    #[serde(rename = "Items", default)]
    items: Vec<Stack>,
    item: Option<Stack>,
    #[serde(rename = "LootTable")]
    loot_table: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Stack {
    #[serde(rename = "Slot", default)]
    slot: i8,
    #[serde(default)]
    id: String,
    /// `Count` before Minecraft 1.20.5.
    #[serde(alias = "Count", default = "one")]
    count: i32,
}

impl Stack {
    fn of(item: &Item, slot: i8) -> Self {
        Self { slot, id: item.id.clone(), count: item.amount as i32 }
    }

    fn to_item(&self) -> Item {
        Item::plain(&self.id, self.count as u32)
    }
}

const fn one() -> i32 {
    1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_captured_chest_loads_with_its_items() {
        let mut chest = BlockEntityData::default();
        chest.items_mut().push(Item::plain("minecraft:bread", 7));
        let loaded = BlockEntityData::load(&chest.capture(&Block::of("chest"))).unwrap();
        assert_eq!(loaded.items(), [Item::plain("minecraft:bread", 7)]);
    }

    #[test]
    fn a_file_that_is_not_gzipped_is_refused() {
        assert!(BlockEntityData::load(b"\x0a\0\0\0").is_err());
    }
}
