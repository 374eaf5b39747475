//! What a block is to a survey. A name that is not listed counts as built, so that a block from a
//! newer game keeps ruins away rather than being built over.

use crate::text::{block_name, block_property, vanilla};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Matter {
    Air,
    /// With what grows in it, and the ice on it.
    Water,
    Lava,
    /// What lies or grows on the ground, snow included.
    Plant,
    Canopy,
    Trunk,
    Ground,
    Bedrock,
    Built,
}

#[rustfmt::skip]
const NAMES: [(Matter, &[&str]); 8] = [
    (Matter::Air, &["air", "cave_air", "void_air"]),
    (Matter::Water, &[
        "water", "bubble_column", "ice", "frosted_ice", "kelp", "kelp_plant", "sea_pickle",
        "seagrass", "tall_seagrass",
    ]),
    (Matter::Lava, &["lava"]),
    (Matter::Bedrock, &["bedrock"]),
    (Matter::Ground, &[
        "stone", "dirt", "grass_block", "sand", "deepslate", "gravel", "netherrack", "end_stone",
        "amethyst_block", "ancient_debris", "andesite", "basalt", "blackstone", "blue_ice",
        "bone_block", "budding_amethyst", "calcite", "cinnabar", "clay", "coarse_dirt",
        "crimson_nylium", "diorite", "dripstone_block", "granite", "infested_deepslate",
        "infested_stone", "magma_block", "moss_block", "mossy_cobblestone", "mud",
        "muddy_mangrove_roots", "mycelium", "packed_ice", "pale_moss_block", "podzol",
        "potent_sulfur", "powder_snow", "raw_copper_block", "raw_iron_block", "red_sand", "red_sandstone",
        "rooted_dirt", "sandstone", "sculk", "sculk_catalyst", "sculk_sensor", "sculk_shrieker",
        "smooth_basalt", "snow_block", "soul_sand", "soul_soil", "sulfur", "tuff", "warped_nylium",
        "terracotta", "brown_terracotta", "light_gray_terracotta", "orange_terracotta",
        "red_terracotta", "white_terracotta", "yellow_terracotta",
    ]),
    (Matter::Plant, &[
        "short_grass", "tall_grass", "snow", "allium", "amethyst_cluster", "azalea", "azure_bluet",
        "bamboo", "bamboo_sapling", "big_dripleaf", "big_dripleaf_stem", "blue_orchid",
        "brown_mushroom", "bush", "cactus", "cactus_flower", "cave_vines", "cave_vines_plant",
        "chorus_flower", "chorus_plant", "closed_eyeblossom", "cocoa", "cornflower",
        "crimson_fungus", "crimson_roots", "dandelion", "dead_bush", "dried_ghast", "fern", "fire",
        "firefly_bush", "flowering_azalea", "frogspawn", "glow_lichen", "hanging_roots",
        "large_fern", "leaf_litter", "lilac", "lily_of_the_valley", "lily_pad",
        "mangrove_propagule", "melon", "moss_carpet", "nether_sprouts", "open_eyeblossom",
        "oxeye_daisy", "pale_hanging_moss", "pale_moss_carpet", "peony", "pink_petals",
        "pointed_dripstone", "poppy", "pumpkin", "red_mushroom", "resin_clump", "rose_bush",
        "sculk_vein", "short_dry_grass", "small_dripleaf", "soul_fire", "spore_blossom",
        "sugar_cane", "sulfur_spike", "sunflower", "sweet_berry_bush", "tall_dry_grass", "twisting_vines",
        "twisting_vines_plant", "vine", "warped_fungus", "warped_roots", "weeping_vines",
        "weeping_vines_plant", "wildflowers",
    ]),
    (Matter::Canopy, &[
        "bee_nest", "brown_mushroom_block", "glowstone", "mangrove_roots", "nether_wart_block",
        "red_mushroom_block", "shroomlight", "warped_wart_block",
    ]),
    (Matter::Trunk, &["creaking_heart", "crimson_stem", "mushroom_stem", "warped_stem"]),
];

const ENDINGS: [(&str, Matter); 9] = [
    ("_leaves", Matter::Canopy),
    ("_log", Matter::Trunk),
    ("_ore", Matter::Ground),
    ("_tulip", Matter::Plant),
    ("_amethyst_bud", Matter::Plant),
    ("_coral_block", Matter::Ground),
    ("_coral", Matter::Water),
    ("_coral_fan", Matter::Water),
    ("_coral_wall_fan", Matter::Water),
];

impl Matter {
    pub fn of(state: &str) -> Self {
        let name = vanilla(block_name(state));
        if name.starts_with("stripped_")
            || name.starts_with("potted_")
            || block_property(state, "persistent") == Some("true")
        {
            return Self::Built;
        }
        let listed =
            NAMES.iter().find(|(_, names)| names.contains(&name)).map(|(matter, _)| *matter);
        let by_ending =
            || ENDINGS.iter().find(|(ending, _)| name.ends_with(ending)).map(|(_, matter)| *matter);
        listed.or_else(by_ending).unwrap_or(Self::Built)
    }

    /// A foundation can stand on it.
    pub const fn bears(self) -> bool {
        matches!(self, Self::Ground | Self::Bedrock | Self::Built)
    }

    pub const fn is_replaceable(self) -> bool {
        matches!(self, Self::Air | Self::Water | Self::Plant | Self::Canopy)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_only_players_make_is_built() {
        let built = [
            "oak_planks",
            "cobblestone",
            "torch",
            "farmland",
            "dirt_path",
            "chest",
            "oak_sapling",
            "stripped_oak_log",
            "potted_red_tulip",
            "oak_leaves[persistent=true]",
            "a_new_block",
        ];
        for state in built {
            assert_eq!(Matter::of(&format!("minecraft:{state}")), Matter::Built, "{state}");
        }
        assert_eq!(Matter::of("minecraft:oak_leaves[distance=1,persistent=false]"), Matter::Canopy);
    }

    #[test]
    fn every_listed_name_is_a_block() {
        let blocks = quarry_content::bundled::catalog().blocks;
        let names = NAMES.iter().flat_map(|(_, names)| names.iter().copied());
        let unknown: Vec<_> =
            names.filter(|name| !blocks.contains(&format!("minecraft:{name}"))).collect();
        // These are newer than the catalog.
        assert_eq!(unknown, ["cinnabar", "potent_sulfur", "sulfur", "sulfur_spike"]);
    }
}
