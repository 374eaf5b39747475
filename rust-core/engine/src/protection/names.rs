//! Kinds of block and item, known by their names.

use crate::text::vanilla;

/// Each stands for itself and for every name that ends in `_` and it.
const ALTERED_BY_A_CLICK: &[&str] = &[
    "anvil",
    "barrel",
    "beacon",
    "bed",
    "bee_nest",
    "beehive",
    "brewing_stand",
    "cake",
    "campfire",
    "candle",
    "cauldron",
    "cave_vines",
    "cave_vines_plant",
    "chest",
    "chiseled_bookshelf",
    "comparator",
    "composter",
    "copper_golem_statue",
    "crafter",
    "daylight_detector",
    "decorated_pot",
    "dispenser",
    "dragon_egg",
    "dropper",
    "end_portal_frame",
    "flower_pot",
    "furnace",
    "hopper",
    "jukebox",
    "note_block",
    "pumpkin",
    "redstone_wire",
    "repeater",
    "respawn_anchor",
    "shelf",
    "shulker_box",
    "sign",
    "smoker",
    "spawner",
    "suspicious_gravel",
    "suspicious_sand",
    "sweet_berry_bush",
    "tnt",
    "vault",
];

pub(super) fn is_altered_by_a_click(block: &str) -> bool {
    let name = vanilla(block);
    let listed = ALTERED_BY_A_CLICK.iter().any(|kind| is_kind(name, kind));
    (listed && name != "ender_chest") || name.starts_with("potted_")
}

/// Stepping on it sends a signal and harms nothing.
pub(super) fn is_trigger(block: &str) -> bool {
    let kinds =
        ["pressure_plate", "tripwire", "button", "sculk_sensor", "sculk_shrieker", "big_dripleaf"];
    kinds.iter().any(|kind| is_kind(vanilla(block), kind))
}

/// A dispenser shoots it and changes no block, so a ruin's arrow traps work.
pub(super) fn is_harmless_missile(item: &str) -> bool {
    let kinds = ["arrow", "snowball", "splash_potion", "lingering_potion", "firework_rocket"];
    kinds.iter().any(|kind| is_kind(vanilla(item), kind))
}

pub(super) fn joins_a_neighbour(block: &str) -> bool {
    is_kind(vanilla(block), "chest") && vanilla(block) != "ender_chest"
}

fn is_kind(name: &str, kind: &str) -> bool {
    name.strip_suffix(kind).is_some_and(|rest| rest.is_empty() || rest.ends_with('_'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_kind_covers_its_variants_and_no_lookalike() {
        for name in ["trapped_chest", "oak_wall_sign", "potted_fern", "oak_shelf", "trial_spawner"]
        {
            assert!(is_altered_by_a_click(&format!("minecraft:{name}")), "{name}");
        }
        for name in ["oak_door", "lever", "bookshelf", "bedrock", "ender_chest", "crafting_table"] {
            assert!(!is_altered_by_a_click(&format!("minecraft:{name}")), "{name}");
        }
    }
}
