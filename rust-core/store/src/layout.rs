//! A blueprint as JSON. These types are the format, and stay as they are when the content's change.
//! A mechanism is stored as the content has it, and a test pins that form.

use std::collections::{BTreeMap, BTreeSet};

use quarry_content::{
    Blueprint, BossGate, Chest, Goal, LootTable, Mechanism, SpawnCommand, SpawnPoint, Stage, Unlock,
};
use quarry_protocol::{BlockPos, EquipmentSlot, Equipped};
use serde::{Deserialize, Serialize};

use crate::StoreError;
use crate::codes::{self, StoredItem};

#[derive(Serialize, Deserialize)]
struct StoredLayout {
    points: Vec<StoredPoint>,
    goal: StoredGoal,
    chests: Vec<StoredChest>,
    #[serde(default)]
    cores: Vec<BlockPos>,
    #[serde(default)]
    spawn_commands: Vec<SpawnCommand>,
    #[serde(default)]
    mechanisms: Vec<Mechanism>,
}

#[derive(Serialize, Deserialize)]
struct StoredPoint {
    id: String,
    pos: [i32; 3],
    mob: String,
    count: u32,
    level: u32,
    stage: u32,
    name: Option<String>,
    health: Option<f32>,
    /// Each slot by its variant's name.
    equipment: Vec<(EquipmentSlot, StoredItem)>,
}

#[derive(Serialize, Deserialize)]
enum StoredGoal {
    Explore,
    /// Each stage's number, name and kills.
    Stages(Vec<(u32, Option<String>, BTreeMap<String, u32>)>),
    Gate {
        required_kills: u32,
        count_mobs: BTreeSet<String>,
        announce: bool,
        boss: StoredPoint,
    },
}

#[derive(Serialize, Deserialize)]
struct StoredChest {
    id: String,
    pos: [i32; 3],
    table: String,
    /// `None` is on the clear.
    unlock_stage: Option<u32>,
    per_player_once: bool,
    growth_scaled: bool,
}

pub(crate) fn encode(blueprint: &Blueprint) -> Result<String, StoreError> {
    let Blueprint { spawn_points, goal, chests, cores, spawn_commands, mechanisms } =
        blueprint.clone();
    let goal = match goal {
        Goal::Explore => StoredGoal::Explore,
        Goal::Stages(stages) => StoredGoal::Stages(
            stages.into_iter().map(|it| (it.number, it.name, it.kills)).collect(),
        ),
        Goal::Gate(gate) => {
            let BossGate { required_kills, count_mobs, announce, boss } = *gate;
            StoredGoal::Gate { required_kills, count_mobs, announce, boss: stored_point(boss) }
        }
    };
    let points = spawn_points.into_iter().map(stored_point).collect();
    Ok(serde_json::to_string(&StoredLayout {
        points,
        goal,
        chests: chests.into_iter().map(stored_chest).collect(),
        cores,
        spawn_commands,
        mechanisms,
    })?)
}

pub(crate) fn decode(json: &str) -> Result<Blueprint, StoreError> {
    let StoredLayout { points, goal, chests, cores, spawn_commands, mechanisms } =
        serde_json::from_str(json)?;
    let goal = match goal {
        StoredGoal::Explore => Goal::Explore,
        StoredGoal::Stages(stages) if stages.is_empty() => {
            return Err(codes::unknown("a goal", stages));
        }
        StoredGoal::Stages(stages) => Goal::Stages(
            stages.into_iter().map(|(number, name, kills)| Stage { number, name, kills }).collect(),
        ),
        StoredGoal::Gate { required_kills, count_mobs, announce, boss } => {
            Goal::Gate(Box::new(BossGate {
                required_kills,
                count_mobs,
                announce,
                boss: point(boss),
            }))
        }
    };
    Ok(Blueprint {
        spawn_points: points.into_iter().map(point).collect(),
        goal,
        chests: chests.into_iter().map(chest).collect(),
        cores,
        spawn_commands,
        mechanisms,
    })
}

fn stored_point(point: SpawnPoint) -> StoredPoint {
    let SpawnPoint { id, pos, mob, count, level, stage, name, health, equipment } = point;
    let equipment = equipment.into_iter().map(|it| (it.slot, it.item.into())).collect();
    StoredPoint {
        id,
        pos: [pos.x, pos.y, pos.z],
        mob,
        count,
        level,
        stage,
        name,
        health,
        equipment,
    }
}

fn point(stored: StoredPoint) -> SpawnPoint {
    let StoredPoint { id, pos: [x, y, z], mob, count, level, stage, name, health, equipment } =
        stored;
    let equipment =
        equipment.into_iter().map(|(slot, item)| Equipped { slot, item: item.into() }).collect();
    SpawnPoint {
        id,
        pos: BlockPos::new(x, y, z),
        mob,
        count,
        level,
        stage,
        name,
        health,
        equipment,
    }
}

fn stored_chest(chest: Chest) -> StoredChest {
    let Chest { id, pos, table, unlock, per_player_once, growth_scaled } = chest;
    let unlock_stage = match unlock {
        Unlock::Cleared => None,
        Unlock::Stage(stage) => Some(stage),
    };
    StoredChest {
        id,
        pos: [pos.x, pos.y, pos.z],
        table: table.id.clone(),
        unlock_stage,
        per_player_once,
        growth_scaled,
    }
}

fn chest(stored: StoredChest) -> Chest {
    let StoredChest { id, pos: [x, y, z], table, unlock_stage, per_player_once, growth_scaled } =
        stored;
    let table = LootTable::empty(table).into();
    let unlock = unlock_stage.map_or(Unlock::Cleared, Unlock::Stage);
    Chest { id, pos: BlockPos::new(x, y, z), table, unlock, per_player_once, growth_scaled }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stored_mechanisms_are_read_whole() {
        let json = include_str!("../tests/fixtures/layout.json");
        let blueprint = decode(json).unwrap();
        assert_eq!((blueprint.mechanisms.len(), blueprint.mechanisms[0].deeds.len()), (6, 12));
        let again = decode(&encode(&blueprint).unwrap()).unwrap();
        assert_eq!((again.cores.len(), again.spawn_commands.len()), (1, 1));
        assert_eq!(again.mechanisms, blueprint.mechanisms);
    }
}
