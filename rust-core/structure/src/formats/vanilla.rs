//! The format that a structure block saves.

use std::collections::BTreeMap;

use fastnbt::Value;
use quarry_protocol::BlockPos;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::cells::Cells;
use super::stored::{Stored, not_in_palette};
use crate::nbt::{self, Compound, Document};
use crate::{BlockState, Dropped, Structure, StructureError, block_entity, legacy, limits};

#[derive(Serialize, Deserialize)]
pub(crate) struct File<Blocks = Vec<Block>> {
    #[serde(rename = "DataVersion", skip_serializing_if = "Option::is_none")]
    pub data_version: Option<i32>,
    pub size: Triple,
    #[serde(default)]
    pub palette: Vec<State>,
    /// Variants of one build, as a shipwreck has one for each wood.
    #[serde(default, skip_serializing)]
    pub palettes: Vec<Vec<State>>,
    pub blocks: Blocks,
    #[serde(default)]
    pub entities: Vec<Entity>,
}

/// A palette's entry: a name with properties, or the two as one text.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "Value", into = "NamedState")]
pub(crate) struct State(pub BlockState);

#[derive(Serialize)]
#[serde(rename_all = "PascalCase")]
struct NamedState {
    name: String,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    properties: BTreeMap<String, String>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Block {
    pub pos: Triple,
    pub state: i32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nbt: Option<Compound>,
}

/// Counted, and otherwise skipped.
#[derive(Serialize, Deserialize)]
pub(crate) struct Entity {}

/// Three ints, in a list or an array.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "Value", into = "Vec<i32>")]
pub(crate) struct Triple(pub BlockPos);

/// Enough to refuse a file before its blocks are held in memory.
#[derive(Deserialize)]
struct Header {
    size: Triple,
    palette: Option<Vec<IgnoredAny>>,
    #[serde(default)]
    palettes: Vec<Vec<IgnoredAny>>,
    blocks: Vec<IgnoredAny>,
}

pub(super) fn read(document: &Document<'_>) -> Result<Stored, StructureError> {
    let header: Header = document.parse()?;
    // Before 1.10 there was no palette, and a state was a numeric id under its data value.
    let is_numeric = header.palette.is_none() && header.palettes.is_empty();
    let mut structure = empty_structure(header)?;
    let file: File<Cells> = document.parse()?;
    let Cells { states: cells, block_entities, stored_block_entities } = file.blocks;
    let dropped = Dropped {
        block_entities: stored_block_entities - block_entities.len(),
        entities: file.entities.len(),
        palettes: file.palettes.len().saturating_sub(1),
        ..Dropped::default()
    };
    let states = file.palettes.into_iter().next().unwrap_or(file.palette);
    structure.start_palette(states.into_iter().map(|State(state)| state).collect());

    let mut numbers = BTreeMap::new();
    for (pos, state) in cells {
        let index = match u16::try_from(state) {
            Ok(both) if is_numeric => Some(*numbers.entry(both).or_insert_with(|| {
                structure.push_state(legacy::of_number(both & 0xfff, (both >> 12) as u8))
            })),
            _ => usize::try_from(state).ok().filter(|&index| index < structure.palette().len()),
        };
        if !structure.bounds().contains(pos) {
            let fault = format!("the block at {pos} is outside the structure");
            return Err(StructureError::Damaged(fault));
        }
        structure.set_cell(pos, index.ok_or_else(|| not_in_palette(pos))?);
    }
    let block_entities = block_entities.into_iter().collect();
    Ok(Stored { structure, data_version: file.data_version, is_numeric, block_entities, dropped })
}

fn empty_structure(header: Header) -> Result<Structure, StructureError> {
    let states = header.palette.iter().chain(&header.palettes).map(Vec::len).sum::<usize>();
    let entries = states.max(header.palettes.len());
    StructureError::check_count(entries, limits::PALETTE_STATES, "palette entries")?;
    let structure = Structure::new(header.size.0)?;
    // A few tools list a cell twice, and the later entry wins.
    if header.blocks.len() > structure.bounds().volume() * 2 {
        return Err(StructureError::Damaged("it lists more blocks than its size holds".into()));
    }
    Ok(structure)
}

impl Structure {
    /// A gzipped vanilla structure file. Cells that keep the terrain are left out of it.
    pub fn to_nbt(&self, data_version: i32) -> Result<Vec<u8>, StructureError> {
        let mut blocks = Vec::new();
        for pos in self.bounds().positions() {
            let Some(index) = self.cell(pos) else { continue };
            let nbt = self.block_entity(pos).map(block_entity::unwrap).transpose()?.flatten();
            blocks.push(Block { pos: Triple(pos), state: index as i32, nbt });
        }
        nbt::write(&File::new(Some(data_version), self.size(), self.palette(), blocks))
    }
}

impl File {
    pub fn new(
        data_version: Option<i32>,
        size: BlockPos,
        palette: &[BlockState],
        blocks: Vec<Block>,
    ) -> Self {
        Self {
            data_version,
            size: Triple(size),
            palette: palette.iter().cloned().map(State).collect(),
            palettes: Vec::new(),
            blocks,
            entities: Vec::new(),
        }
    }
}

impl TryFrom<Value> for State {
    type Error = String;

    fn try_from(entry: Value) -> Result<Self, String> {
        let state = match &entry {
            Value::String(text) => text.parse(),
            Value::Compound(map) => {
                let get = |keys: &[&str]| keys.iter().find_map(|&key| map.get(key));
                // A list that mixes texts and compounds keeps each text under the empty key.
                if let Some(text @ Value::String(_)) = map.get("") {
                    return text.clone().try_into();
                }
                let name = get(&["Name", "id"]).and_then(Value::as_str);
                let properties =
                    get(&["Properties", "properties"]).cloned().and_then(nbt::compound);
                let texts: Vec<_> =
                    properties.iter().flatten().map(|(k, v)| (k, text(&v.0))).collect();
                let pairs = texts.iter().map(|(key, value)| (key.as_str(), value.as_str()));
                BlockState::from_parts(name.ok_or("a palette entry has no name")?, pairs)
            }
            _ => return Err("a palette entry is not a block".into()),
        };
        state.map(Self).map_err(|error| error.to_string())
    }
}

/// The game writes every property as text. Scripts also write numbers, and bytes for switches.
fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Byte(switch @ (0 | 1)) => (*switch == 1).to_string(),
        other => other.as_i64().map(|number| number.to_string()).unwrap_or_default(),
    }
}

impl From<State> for NamedState {
    fn from(State(BlockState { name, properties }): State) -> Self {
        Self { name, properties }
    }
}

impl TryFrom<Value> for Triple {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<Self, Self::Error> {
        nbt::position(&value).map(Self).ok_or("a position does not have three numbers")
    }
}

impl From<Triple> for Vec<i32> {
    fn from(Triple(pos): Triple) -> Self {
        vec![pos.x, pos.y, pos.z]
    }
}
