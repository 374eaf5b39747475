//! What a creature looks like.

use quarry_content::SpawnPoint;
use quarry_protocol::{CreatureSpec, EquipmentSlot, Equipped, Item, Npc, Tenure};

use crate::text::vanilla;

const HEALTH_PER_LEVEL: f32 = 0.1;
const DAMAGE_PER_LEVEL: f32 = 0.05;
const LARGE_SLIME: u32 = 4;

/// A mob of a fight, with its usual weapon and the strength of its level.
pub(crate) fn spec(mob: &str, level: u32) -> CreatureSpec {
    let weapon = usual_weapon(vanilla(mob))
        .map(|weapon| Equipped { slot: EquipmentSlot::MainHand, item: Item::plain(weapon, 1) });
    // MythicMobs scales its own mobs by their level.
    let is_mythic = mob.split_once(':').is_some_and(|it| it.0.eq_ignore_ascii_case("mythicmobs"));
    let levels = if is_mythic { 0.0 } else { level.saturating_sub(1) as f32 };
    CreatureSpec {
        mob: mob.to_owned(),
        level,
        tenure: Tenure::Fight,
        npc: None,
        name: None,
        max_health: None,
        health_scale: 1.0 + levels * HEALTH_PER_LEVEL,
        damage_scale: 1.0 + levels * DAMAGE_PER_LEVEL,
        size: matches!(vanilla(mob), "slime" | "magma_cube").then_some(LARGE_SLIME),
        equipment: Vec::from_iter(weapon),
    }
}

pub(crate) fn npc(mob: &str, name: Option<String>, npc: Npc) -> CreatureSpec {
    CreatureSpec { name, npc: Some(npc), ..spec(mob, 1) }
}

pub(super) fn of_point(point: &SpawnPoint, level: u32) -> CreatureSpec {
    let usual = spec(&point.mob, level);
    let mut equipment = point.equipment.clone();
    if !equipment.iter().any(|it| it.slot == EquipmentSlot::MainHand) {
        equipment.extend(usual.equipment.iter().cloned());
    }
    // A health that the blueprint states is meant as it stands, at the blueprint's level.
    let own_scale = point.health.map_or(1.0, |_| spec(&point.mob, point.level).health_scale);
    CreatureSpec {
        name: point.name.clone(),
        max_health: point.health,
        health_scale: usual.health_scale / own_scale,
        equipment,
        ..usual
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
