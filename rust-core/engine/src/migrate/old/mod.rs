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

/// Files that were copied into our folder go before those beside it.
pub(super) fn find(disk: &dyn Disk) -> Option<Folder> {
    let has = |folder, names: &[&str]| names.iter().any(|name| disk.exists(folder, name));
    if has(Folder::Own, &[ANCHORS, DISCOVERIES]) {
        Some(Folder::Own)
    } else {
        has(Folder::QinhRuins, &[ANCHORS, DISCOVERIES, "config.yml", "templates"])
            .then_some(Folder::QinhRuins)
    }
}

impl Old {
    /// A damaged entry is noted and left. A file that cannot be read is an error, since the ruins
    /// would pay again what it says was paid.
    pub fn read(disk: &dyn Disk, source: Folder, report: &mut Report) -> Result<Self, String> {
        let ruins = anchors::read(&yaml::text(disk, source, ANCHORS)?, report)?;
        let mut old = Self { ruins, ..Self::default() };
        takings::read((disk, source), &mut old, report)?;
        codex::read((disk, source), &mut old, report);
        Ok(old)
    }
}

fn player(text: &str) -> Option<PlayerId> {
    let digits = text.replace('-', "");
    let bits = u128::from_str_radix(&digits, 16).ok().filter(|_| digits.len() == 32)?;
    Some(PlayerId(Uuid::from_u128(bits)))
}
