use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use quarry_protocol::{BlockPos, Equipped};

use super::{LootTable, Mechanism, SpawnCommand};

/// Positions count from the lowest corner of the structure before it is turned.
#[derive(Clone, Debug, Default)]
pub struct Blueprint {
    pub spawn_points: Vec<SpawnPoint>,
    pub goal: Goal,
    pub chests: Vec<Chest>,
    /// The blocks that take a keystone.
    pub cores: Vec<BlockPos>,
    pub spawn_commands: Vec<SpawnCommand>,
    pub mechanisms: Vec<Mechanism>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SpawnPoint {
    /// Unique in the blueprint, the gate's boss included. Stored progress refers to it.
    pub id: String,
    /// The block that the mob stands on.
    pub pos: BlockPos,
    pub mob: String,
    pub count: u32,
    pub level: u32,
    pub stage: u32,
    pub name: Option<String>,
    pub health: Option<f32>,
    pub equipment: Vec<Equipped>,
}

/// What clears the ruin.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Goal {
    /// Entering it and killing whatever is there.
    #[default]
    Explore,
    /// Never empty, and in the order of their numbers.
    Stages(Vec<Stage>),
    Gate(Box<BossGate>),
}

impl Goal {
    pub fn boss(&self) -> Option<&SpawnPoint> {
        match self {
            Self::Gate(gate) => Some(&gate.boss),
            Self::Explore | Self::Stages(_) => None,
        }
    }

    /// The effective stage of a cleared ruin.
    pub fn stage_once_cleared(&self) -> u32 {
        match self {
            Self::Stages(stages) => stages.len() as u32 + 1,
            Self::Explore | Self::Gate(_) => 2,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    pub number: u32,
    /// `None` is shown as "Stage N".
    pub name: Option<String>,
    /// By mob. Never empty, and the stage's own spawn points supply them.
    pub kills: BTreeMap<String, u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BossGate {
    pub required_kills: u32,
    /// Empty counts every mob.
    pub count_mobs: BTreeSet<String>,
    pub announce: bool,
    pub boss: SpawnPoint,
}

#[derive(Clone, Debug)]
pub struct Chest {
    /// Unique in the blueprint. Stored claims refer to it.
    pub id: String,
    pub pos: BlockPos,
    pub table: Arc<LootTable>,
    pub unlock: Unlock,
    pub per_player_once: bool,
    pub growth_scaled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unlock {
    /// On the clear, or at once under [`Goal::Explore`].
    Cleared,
    /// Compared with the current stage, plus one once cleared.
    Stage(u32),
}
