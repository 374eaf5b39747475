use std::sync::Arc;
use std::time::Duration;

use quarry_structure::Structure;

use super::{
    Blueprint, Entry, Foundation, GuideItem, LootTable, Placement, TargetMask, VesselLoot,
};
use crate::Recipe;

pub(super) const PALETTE_PREFIX: &str = "palette:";

/// A kind of ruin. It holds its loot tables, so a running fight can keep it across a reload.
#[derive(Clone, Debug)]
pub struct Template {
    pub id: String,
    pub display: String,
    /// The item that stands for it in the codex.
    pub icon: String,
    pub guide: GuideItem,
    /// `None` is never.
    pub respawn: Option<Duration>,
    pub cleanup_on_empty: Duration,
    /// As it is placed: marker blocks are resolved, and each blueprint chest has a block.
    pub structure: Arc<Structure>,
    pub random_rotation: bool,
    pub titles: Titles,
    pub entry: Entry,
    pub loot: VesselLoot,
    pub clear_table: Option<Arc<LootTable>>,
    /// Chests, containers and the clear reward pay again each time the ruin is armed.
    pub repeat_rewards: bool,
    /// A plugin that one of its mobs needs, and that cannot be used.
    pub missing_plugin: Option<String>,
    pub blueprint: Blueprint,
    /// Where each ruin differs. `structure` and `blueprint` are then only a sample.
    pub recipe: Option<Arc<Recipe>>,
    /// `None` when it does not grow by itself.
    pub placement: Option<Placement>,
    pub foundation: Option<Foundation>,
    pub target_mask: Option<TargetMask>,
    /// Whether players can make a cleared ruin theirs. If not, nothing can be placed in it.
    pub adoptable: bool,
}

impl Template {
    /// The id that a room palette has as a template of its own.
    pub(crate) fn palette_id(name: &str) -> String {
        format!("{PALETTE_PREFIX}{}", name.to_lowercase())
    }

    pub fn is_palette(&self) -> bool {
        self.id.starts_with(PALETTE_PREFIX)
    }
}

/// Each may hold `{ruin}`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Titles {
    pub enter_new: Option<String>,
    pub enter_explored: Option<String>,
    pub clear: Option<String>,
}
