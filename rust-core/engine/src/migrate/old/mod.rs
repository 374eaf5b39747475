//! Reads the files in which QinhRuins keeps its state.

mod anchors;
mod codex;
mod takings;
mod yaml;

use std::collections::{BTreeMap, BTreeSet};

use quarry_protocol::{BlockPos, PlayerId, Rotation, Timestamp, Uuid};

use super::report::Report;
use crate::loot::Takings;
use crate::{Disk, Folder};

const ANCHORS: &str = "anchors.yml";
const DISCOVERIES: &str = "discoveries.yml";

#[derive(Debug, Default)]
pub(super) struct Old {
    /// By name.
    pub ruins: BTreeMap<String, OldRuin>,
    /// Each player with a template's id.
    pub discoveries: BTreeSet<(PlayerId, String)>,
}

#[derive(Debug, Default)]
pub(super) struct OldRuin {
    pub name: String,
    /// In lower case, as our ids are.
    pub template: String,
    pub world: String,
    pub origin: BlockPos,
    pub rotation: Rotation,
    /// As it stands, turned. Early releases did not store it.
    pub size: Option<BlockPos>,
    pub is_cleared: bool,
    pub cleared_at: Option<Timestamp>,
    pub takings: Takings,
    /// The ids of its `once` mechanisms that have fired.
    pub fired: Vec<String>,
    /// What players left in its containers and cannot be brought.
    pub lost_items: Vec<String>,
}

pub(super) fn is_there(disk: &dyn Disk) -> bool {
    let has = |name: &&str| disk.exists(folder_of(disk, name), name);
    [ANCHORS, DISCOVERIES].iter().any(has) || disk.exists(Folder::QinhRuins, "templates")
}

/// `None` if it has none.
pub(super) fn snapshot(disk: &dyn Disk, ruin: &OldRuin) -> Result<Option<Vec<u8>>, String> {
    let file = format!("snapshots/{}.nbt", ruin.name);
    disk.read(folder_of(disk, &file), &file)
}

/// A file that was copied into our folder goes before the one beside it.
fn folder_of(disk: &dyn Disk, file: &str) -> Folder {
    if disk.exists(Folder::Own, file) { Folder::Own } else { Folder::QinhRuins }
}

impl Old {
    /// A damaged entry is noted and left. A file that cannot be read is an error, since the ruins
    /// would pay again what it says was paid.
    pub fn read(disk: &dyn Disk, report: &mut Report) -> Result<Self, String> {
        let ruins = anchors::read(&yaml::text(disk, folder_of(disk, ANCHORS), ANCHORS)?, report)?;
        let mut old = Self { ruins, ..Self::default() };
        takings::read(disk, &mut old, report)?;
        codex::read(disk, &mut old, report);
        Ok(old)
    }
}

fn player(text: &str) -> Option<PlayerId> {
    let digits = text.replace('-', "");
    let bits = u128::from_str_radix(&digits, 16).ok().filter(|_| digits.len() == 32)?;
    Some(PlayerId(Uuid::from_u128(bits)))
}
