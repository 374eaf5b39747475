//! The names and properties of 1.8 to 1.12. Those that chose a kind of block give a data value
//! for the table, and the rest carry over.

use super::table::{is_new_name, number_of, of_number};
use crate::BlockState;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Age {
    Old,
    New,
}

/// Old names that now mean another block, and so are not among the table's new names.
const REUSED_NAMES: [&str; 5] = ["grass", "pumpkin", "stone_slab", "stone_stairs", "wall_sign"];
const OLD_KEYS: [&str; 8] =
    ["variant", "color", "check_decay", "decayable", "contents", "damage", "wet", "explode"];

const WOODS: &str = "oak spruce birch jungle acacia dark_oak";
pub(super) const COLOURS: &str = "white orange magenta light_blue yellow lime pink gray silver \
    cyan purple blue brown green red black";

/// Blocks, one of their properties, and its values in the order of what they add to the data
/// value. `-` is a gap.
const KINDS: [(&str, &str, &str); 32] = [
    (
        "stone",
        "variant",
        "stone granite smooth_granite diorite smooth_diorite andesite smooth_andesite",
    ),
    ("dirt", "variant", "dirt coarse_dirt podzol"),
    ("planks log leaves wooden_slab double_wooden_slab", "variant", WOODS),
    ("log2 leaves2", "variant", "acacia dark_oak"),
    ("log log2", "axis", "y - - - x - - - z - - - none"),
    ("leaves leaves2", "decayable", "true - - - false"),
    ("sapling", "type", WOODS),
    ("sand", "variant", "sand red_sand"),
    ("sponge", "wet", "false true"),
    ("sandstone", "type", "sandstone chiseled_sandstone smooth_sandstone"),
    ("red_sandstone", "type", "red_sandstone chiseled_red_sandstone smooth_red_sandstone"),
    ("tallgrass", "type", "dead_bush tall_grass fern"),
    (
        "wool carpet stained_glass stained_glass_pane stained_hardened_clay concrete concrete_powder",
        "color",
        COLOURS,
    ),
    (
        "red_flower",
        "type",
        "poppy blue_orchid allium houstonia red_tulip orange_tulip white_tulip pink_tulip oxeye_daisy",
    ),
    (
        "stone_slab double_stone_slab",
        "variant",
        "stone sandstone wood_old cobblestone brick stone_brick nether_brick quartz",
    ),
    ("double_stone_slab double_stone_slab2", "seamless", "false - - - - - - - true"),
    ("stone_slab stone_slab2 wooden_slab purpur_slab", "half", "bottom - - - - - - - top"),
    ("torch redstone_torch unlit_redstone_torch", "facing", "- east west south north up"),
    ("lever", "facing", "down_x east west south north up_z up_x down_z"),
    ("stone_button wooden_button", "facing", "down east west south north up"),
    (
        "monster_egg",
        "variant",
        "stone cobblestone stone_brick mossy_brick cracked_brick chiseled_brick",
    ),
    ("stonebrick", "variant", "stonebrick mossy_stonebrick cracked_stonebrick chiseled_stonebrick"),
    (
        "brown_mushroom_block red_mushroom_block",
        "variant",
        "all_inside north_west north north_east west center east south_west south south_east stem - - - all_outside all_stem",
    ),
    ("cauldron", "level", "0 1 2 3"),
    ("cobblestone_wall", "variant", "cobblestone mossy_cobblestone"),
    (
        "flower_pot",
        "contents",
        "empty rose dandelion oak_sapling spruce_sapling birch_sapling jungle_sapling mushroom_red mushroom_brown cactus dead_bush fern acacia_sapling dark_oak_sapling",
    ),
    ("skull", "facing", "down up north south west east"),
    ("anvil", "damage", "0 - - - 1 - - - 2"),
    ("quartz_block", "variant", "default chiseled lines_y lines_x lines_z"),
    ("prismarine", "variant", "prismarine prismarine_bricks dark_prismarine"),
    ("double_plant", "variant", "sunflower syringa double_grass double_fern double_rose paeonia"),
    ("tnt", "explode", "false true"),
];

/// `None` for a state that could be of either age, and for a mod's.
pub(super) fn age(state: &BlockState) -> Option<Age> {
    let (id, has) = (state.id(), |key: &str| state.properties.contains_key(key));
    if id.contains(':') {
        return None;
    }
    if number_of(id).is_none() || has("waterlogged") || has("face") {
        return Some(Age::New);
    }
    let is_old = match id {
        "grass" => has("snowy"),
        "pumpkin" | "torch" | "redstone_torch" => has("facing"),
        "sandstone" | "red_sandstone" => has("type"),
        "stone_slab" | "purpur_slab" if has("type") => return Some(Age::New),
        "snow" if has("layers") => return Some(Age::New),
        _ => !is_new_name(id) && !REUSED_NAMES.contains(&id) || OLD_KEYS.into_iter().any(has),
    };
    is_old.then_some(Age::Old)
}

/// `None` if Minecraft 1.12 had no block of this name.
pub(super) fn flattened(old: &BlockState) -> Option<BlockState> {
    let (id, mut rest, mut data) = (number_of(old.id())?, old.properties.clone(), 0);
    for (blocks, key, values) in KINDS {
        if blocks.split(' ').any(|block| block == old.id()) {
            let value = rest.remove(key).or_else(|| (key == "facing").then(|| "up".to_owned()));
            data +=
                values.split(' ').position(|known| Some(known) == value.as_deref()).unwrap_or(0);
        }
    }
    let mut state = of_number(id, data as u8);
    for (key, value) in &mut state.properties {
        // A wall's sides now have other values, and come from its neighbours.
        if let Some(old_value) = rest.remove(key).filter(|_| old.id() != "cobblestone_wall") {
            *value = old_value;
        }
    }
    Some(state)
}
