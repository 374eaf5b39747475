//! Kinds of block and item, known by their names.

use crate::text::{is_any, vanilla};

const ALTERED_BY_A_CLICK: &[&str] = &[
    "anvil",
    "barrel",
    "beacon",
    "bed",
    "brewing_stand",
    "cake",
    "candle",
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
    "flower_pot",
    "furnace",
    "hopper",
    "jukebox",
    "note_block",
    "redstone_wire",
    "repeater",
    "respawn_anchor",
    "shelf",
    "shulker_box",
    "sign",
    "smoker",
    "sweet_berry_bush",
    "vault",
];

/// Blocks that only some items alter. Refusing a click stops the item too, and a player has to be
/// able to eat or raise a shield while facing these.
const ALTERED_WITH: &[(&[&str], &[&str])] = &[
    (&["bee_nest", "beehive", "pumpkin"], &["shears", "glass_bottle"]),
    (&["end_portal_frame"], &["ender_eye"]),
    (&["lectern"], &["writable_book", "written_book"]),
    (&["spawner"], &["spawn_egg"]),
    (&["suspicious_gravel", "suspicious_sand"], &["brush"]),
    (&["tnt"], &["flint_and_steel", "fire_charge"]),
];

pub(super) fn is_altered_by_a_click(block: &str, item: Option<&str>) -> bool {
    let with = |items| item.is_some_and(|item| is_any(item, items));
    (is_any(block, ALTERED_BY_A_CLICK) && vanilla(block) != "ender_chest")
        || vanilla(block).starts_with("potted_")
        || (is_any(block, &["campfire", "cauldron"])
            && item.is_some()
            && !with(&["bow", "crossbow", "shield"]))
        || ALTERED_WITH.iter().any(|(blocks, items)| is_any(block, blocks) && with(items))
}

/// Stepping on it sends a signal and harms nothing.
pub(super) fn is_trigger(block: &str) -> bool {
    let kinds =
        ["pressure_plate", "tripwire", "button", "sculk_sensor", "sculk_shrieker", "big_dripleaf"];
    is_any(block, &kinds)
}

/// A dispenser shoots it and changes no block, so a ruin's arrow traps work.
pub(super) fn is_harmless_missile(item: &str) -> bool {
    let kinds = ["arrow", "snowball", "splash_potion", "lingering_potion", "firework_rocket"];
    is_any(item, &kinds)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_kind_covers_its_variants_and_no_lookalike() {
        for name in ["trapped_chest", "oak_wall_sign", "potted_fern", "oak_shelf"] {
            assert!(is_altered_by_a_click(&format!("minecraft:{name}"), None), "{name}");
        }
        for name in ["oak_door", "lever", "bookshelf", "bedrock", "ender_chest", "crafting_table"] {
            assert!(!is_altered_by_a_click(&format!("minecraft:{name}"), None), "{name}");
        }
    }

    #[test]
    fn a_shield_works_where_only_another_item_would_alter_the_block() {
        for (block, item) in
            [("trial_spawner", "pig_spawn_egg"), ("campfire", "beef"), ("pumpkin", "shears")]
        {
            assert!(is_altered_by_a_click(block, Some(item)), "{block}");
            assert!(!is_altered_by_a_click(block, Some("minecraft:shield")), "{block}");
        }
    }
}
