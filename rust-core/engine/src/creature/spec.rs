//! What a spawn point's creatures look like.

use quarry_content::SpawnPoint;
use quarry_protocol::{CreatureSpec, EquipmentSlot, Equipped, Item, Tenure};

use crate::text::vanilla;

const HEALTH_PER_LEVEL: f32 = 0.1;
const DAMAGE_PER_LEVEL: f32 = 0.05;
const LARGE_SLIME: u32 = 4;

pub(super) fn of(point: &SpawnPoint) -> CreatureSpec {
    let mob = vanilla(&point.mob);
    let mut equipment = point.equipment.clone();
    let armed = equipment.iter().any(|it| it.slot == EquipmentSlot::MainHand);
    if let Some(weapon) = usual_weapon(mob).filter(|_| !armed) {
        equipment.push(Equipped { slot: EquipmentSlot::MainHand, item: Item::plain(weapon, 1) });
    }
    let levels = point.level.saturating_sub(1) as f32;
    CreatureSpec {
        mob: point.mob.clone(),
        level: point.level,
        tenure: Tenure::Fight,
        npc: None,
        name: point.name.clone(),
        max_health: point.health,
        // A health that the blueprint states is meant as it stands.
        health_scale: if point.health.is_some() { 1.0 } else { 1.0 + levels * HEALTH_PER_LEVEL },
        damage_scale: 1.0 + levels * DAMAGE_PER_LEVEL,
        size: matches!(mob, "slime" | "magma_cube").then_some(LARGE_SLIME),
        equipment,
    }
}

/// The server hands out weapons along with the random gear, which a spawn here goes without.
fn usual_weapon(mob: &str) -> Option<&'static str> {
    Some(match mob {
        "bogged" | "illusioner" | "parched" | "skeleton" | "stray" => "minecraft:bow",
        "pillager" => "minecraft:crossbow",
        "piglin" | "zombified_piglin" => "minecraft:golden_sword",
        "piglin_brute" => "minecraft:golden_axe",
        "vex" => "minecraft:iron_sword",
        "vindicator" => "minecraft:iron_axe",
        "wither_skeleton" => "minecraft:stone_sword",
        _ => return None,
    })
}
