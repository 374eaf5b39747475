//! The format that a structure block saves.

use std::collections::BTreeMap;

use quarry_protocol::BlockPos;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use crate::nbt::{self, Compound, Document};
use crate::{
    BlockState, Dropped, Edit, Format, Marker, Structure, StructureError, StructureFile,
    block_entity, limits,
};

/// 17w47a, the snapshot that gave blocks their present names.
const FLATTENING_DATA_VERSION: i32 = 1451;

#[derive(Serialize, Deserialize)]
pub(crate) struct File {
    #[serde(rename = "DataVersion", skip_serializing_if = "Option::is_none")]
    pub data_version: Option<i32>,
    pub size: Triple,
    #[serde(default)]
    pub palette: Vec<State>,
    /// Variants of one build, as a shipwreck has one for each wood.
    #[serde(default, skip_serializing)]
    pub palettes: Vec<Vec<State>>,
    pub blocks: Vec<Block>,
    #[serde(default)]
    pub entities: Vec<Entity>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct State {
    #[serde(rename = "Name")]
    name: String,
    #[serde(rename = "Properties", default, skip_serializing_if = "BTreeMap::is_empty")]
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

/// A list of three ints.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "Vec<i32>", into = "Vec<i32>")]
pub(crate) struct Triple(pub BlockPos);

/// Enough to refuse a file before its blocks are held in memory.
#[derive(Deserialize)]
struct Header {
    size: Triple,
    #[serde(default)]
    palette: Vec<IgnoredAny>,
    #[serde(default)]
    palettes: Vec<Vec<IgnoredAny>>,
    blocks: Vec<IgnoredAny>,
}

pub(crate) fn read(document: &Document<'_>) -> Result<StructureFile, StructureError> {
    let mut structure = empty_structure(document.parse()?)?;
    let file: File = document.parse()?;
    let states = file.palettes.first().unwrap_or(&file.palette);
    let palette: Vec<_> = states.iter().map(State::checked).collect::<Result<_, _>>()?;
    if is_before_flattening(file.data_version, &palette) {
        return Err(StructureError::BeforeFlattening);
    }
    let block_entities = file.blocks.iter().filter(|block| block.nbt.is_some()).count();
    StructureError::check_count(block_entities, limits::BLOCK_ENTITIES, "block entities")?;

    structure.start_palette(palette);
    let (mut markers, mut marker_problems) = (Vec::new(), Vec::new());
    for Block { pos: Triple(pos), state, nbt } in file.blocks {
        let damaged = |fault| StructureError::Damaged(format!("the block at {pos} is {fault}"));
        let index = usize::try_from(state).ok().filter(|&index| index < states.len());
        let index = index.ok_or_else(|| damaged("not in the palette"))?;
        if !structure.bounds().contains(pos) {
            return Err(damaged("outside the structure"));
        }
        structure.set_cell(pos, index);
        if let Some(data) = nbt {
            match Marker::of_sign(pos, &structure.palette()[index], &data) {
                Some(Ok(marker)) => markers.push(marker),
                Some(Err(problem)) => marker_problems.push(problem),
                None => {}
            }
            let wrapped = block_entity::wrap(&structure.palette()[index], data, file.data_version)?;
            structure.set_block_entity(pos, wrapped);
        }
    }
    structure.edit_palette(|state| {
        if state.name == "minecraft:structure_void" { Edit::Remove } else { Edit::Keep }
    });
    let non_air = structure.counts().iter().filter(|(s, _)| !s.is_air()).map(|(_, n)| n).sum();
    let dropped = Dropped { entities: file.entities.len(), ..Dropped::default() };
    Ok(StructureFile {
        format: Format::Vanilla,
        data_version: file.data_version,
        structure,
        non_air,
        block_entities,
        markers,
        marker_problems,
        dropped,
    })
}

fn empty_structure(header: Header) -> Result<Structure, StructureError> {
    let states = header.palette.len() + header.palettes.iter().map(Vec::len).sum::<usize>();
    let entries = states.max(header.palettes.len());
    StructureError::check_count(entries, limits::PALETTE_STATES, "palette entries")?;
    let structure = Structure::new(header.size.0)?;
    // A few tools list a cell twice, and the later entry wins.
    if header.blocks.len() > structure.bounds().volume() * 2 {
        return Err(StructureError::Damaged("it lists more blocks than its size holds".into()));
    }
    Ok(structure)
}

/// Files lack a data version or state a wrong one, so only a modern one is trusted outright.
fn is_before_flattening(data_version: Option<i32>, palette: &[BlockState]) -> bool {
    const OLD_PROPERTIES: [&str; 5] = ["variant", "color", "check_decay", "decayable", "contents"];
    let is_old =
        |state: &BlockState| OLD_PROPERTIES.iter().any(|&key| state.properties.contains_key(key));
    data_version.is_none_or(|version| version < FLATTENING_DATA_VERSION)
        && palette.iter().any(is_old)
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
        let entry = |BlockState { name, properties }| State { name, properties };
        Self {
            data_version,
            size: Triple(size),
            palette: palette.iter().cloned().map(entry).collect(),
            palettes: Vec::new(),
            blocks,
            entities: Vec::new(),
        }
    }
}

impl State {
    fn checked(&self) -> Result<BlockState, StructureError> {
        let properties = self.properties.iter().map(|(key, value)| (key.as_str(), value.as_str()));
        BlockState::from_parts(&self.name, properties)
            .map_err(|error| StructureError::Damaged(error.to_string()))
    }
}

impl TryFrom<Vec<i32>> for Triple {
    type Error = &'static str;

    fn try_from(list: Vec<i32>) -> Result<Self, Self::Error> {
        match list[..] {
            [x, y, z] => Ok(Self(BlockPos::new(x, y, z))),
            _ => Err("a position does not have three numbers"),
        }
    }
}

impl From<Triple> for Vec<i32> {
    fn from(Triple(pos): Triple) -> Self {
        vec![pos.x, pos.y, pos.z]
    }
}
