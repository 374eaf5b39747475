//! Block states, and what the server knows of a block from its name.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use quarry_protocol::Fill;

use super::glow;
use crate::names;

// In these lists `*_sign` stands for every name that ends so.
const OPEN: &str = "air cave_air void_air light structure_void short_grass tall_grass fern \
    large_fern dead_bush dandelion poppy blue_orchid allium azure_bluet oxeye_daisy cornflower \
    lily_of_the_valley sunflower lilac rose_bush peony brown_mushroom red_mushroom sugar_cane \
    wheat carrots potatoes beetroots nether_wart vine glow_lichen sculk_vein hanging_roots cobweb \
    lever tripwire tripwire_hook redstone_wire torch rail *_torch *_rail *_sign *_banner *_button \
    *_pressure_plate *_sapling *_tulip *_vines *_vines_plant";
const COVER: &str = "snow *_carpet";
const PARTIAL: &str = "dirt_path farmland soul_sand mud honey_block chest ladder lantern cauldron \
    anvil hopper lectern bell grindstone stonecutter composter flower_pot decorated_pot iron_chain \
    enchanting_table brewing_stand candle cake *_slab *_stairs *_fence *_fence_gate *_wall *_pane \
    *_bars *_door *_trapdoor *_bed *_chest *_cauldron *_anvil *_candle soul_lantern";
const WATER: &str = "water bubble_column kelp kelp_plant seagrass tall_seagrass";
const HAZARD: &str = "fire soul_fire magma_block cactus powder_snow sweet_berry_bush wither_rose \
    campfire soul_campfire";
const FALLING: &str = "sand gravel suspicious_gravel suspicious_sand red_sand *_concrete_powder";
const CONTAINERS: &str = "chest barrel hopper dropper dispenser crafter furnace smoker \
    blast_furnace brewing_stand shulker_box trapped_chest *copper_chest *_shulker_box";
const OTHER_BLOCK_ENTITIES: &str = "spawner trial_spawner vault ender_chest beacon conduit bell \
    lectern jukebox enchanting_table comparator daylight_detector beehive bee_nest campfire \
    soul_campfire decorated_pot chiseled_bookshelf suspicious_sand suspicious_gravel jigsaw \
    structure_block end_gateway end_portal sculk_sensor calibrated_sculk_sensor sculk_catalyst \
    sculk_shrieker creaking_heart player_head creeper_head zombie_head dragon_head piglin_head \
    *command_block *_wall_head *_skull *_sign *_banner *_bed *_shelf";

/// A block state. It keeps the properties that it was given, and fills in no default.
#[derive(Clone, PartialEq, Eq)]
pub struct Block(Arc<State>);

#[derive(PartialEq, Eq)]
struct State {
    name: String,
    properties: BTreeMap<String, String>,
    /// As the server writes it.
    text: String,
    fill: Fill,
    has_block_entity: bool,
    falls: bool,
    glow: u32,
}

impl Block {
    /// For a state that is known to be well formed: `chest[facing=north]`.
    pub fn of(text: &str) -> Self {
        Self::parse(text).unwrap_or_else(|| panic!("`{text}` is not a block state"))
    }

    /// Checks the form alone, not whether such a block exists.
    pub fn parse(text: &str) -> Option<Self> {
        let Some((name, rest)) = text.split_once('[') else {
            return Some(Self::new(names::key(text), BTreeMap::new()));
        };
        let pairs = rest.strip_suffix(']')?.split(',').filter(|pair| !pair.trim().is_empty());
        let word = |text: &str| {
            let text = text.trim().to_lowercase();
            let plain = text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
            (plain && !text.is_empty()).then_some(text)
        };
        let properties = pairs.map(|pair| {
            let (property, value) = pair.split_once('=')?;
            Some((word(property)?, word(value)?))
        });
        Some(Self::new(names::key(name), properties.collect::<Option<_>>()?))
    }

    fn new(name: String, properties: BTreeMap<String, String>) -> Self {
        let pairs: Vec<_> =
            properties.iter().map(|(key, value)| format!("{key}={value}")).collect();
        let text =
            if pairs.is_empty() { name.clone() } else { format!("{name}[{}]", pairs.join(",")) };
        let waterlogged = properties.get("waterlogged").is_some_and(|value| value == "true");
        let fill = match names::short(&name) {
            "lava" => Fill::Lava,
            name if listed(HAZARD, name) => Fill::Hazard,
            name if listed(WATER, name) || waterlogged && listed(OPEN, name) => Fill::Water,
            name if listed(OPEN, name) => Fill::Open,
            name if listed(COVER, name) => Fill::Cover,
            name if listed(PARTIAL, name) => Fill::Partial,
            _ => Fill::Solid,
        };
        let has_block_entity =
            [CONTAINERS, OTHER_BLOCK_ENTITIES].iter().any(|list| listed(list, names::short(&name)));
        let falls = listed(FALLING, names::short(&name));
        let glow = glow::of(names::short(&name), properties.get("lit").map(|lit| lit == "true"));
        Self(Arc::new(State { name, properties, text, fill, has_block_entity, falls, glow }))
    }

    /// The namespaced key, with no properties.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    pub fn state(&self) -> &str {
        &self.0.text
    }

    pub fn property(&self, property: &str) -> Option<&str> {
        self.0.properties.get(property).map(String::as_str)
    }

    pub fn with(&self, property: &str, value: &str) -> Self {
        let mut properties = self.0.properties.clone();
        properties.insert(property.into(), value.into());
        Self::new(self.0.name.clone(), properties)
    }

    /// Whether it has the pattern's name, and each property that the pattern states.
    pub fn matches(&self, pattern: &Self) -> bool {
        let mut stated = pattern.0.properties.iter();
        self.name() == pattern.name()
            && stated.all(|(key, value)| self.property(key) == Some(value))
    }

    pub fn fill(&self) -> Fill {
        self.0.fill
    }

    pub fn is_air(&self) -> bool {
        self.is("air cave_air void_air")
    }

    pub fn is_container(&self) -> bool {
        self.is(CONTAINERS)
    }

    pub fn has_block_entity(&self) -> bool {
        self.0.has_block_entity
    }

    pub(crate) fn falls(&self) -> bool {
        self.0.falls
    }

    /// The light that it gives.
    pub(crate) fn glow(&self) -> u32 {
        self.0.glow
    }

    /// Quicker than `==`, and false for equal blocks that were made apart.
    pub(crate) fn is_shared_with(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// Whether its name is one of those in `list`, where `*_sign` stands for all that end so.
    pub fn is(&self, list: &str) -> bool {
        listed(list, names::short(self.name()))
    }
}

impl fmt::Display for Block {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(names::short(self.state()))
    }
}

impl fmt::Debug for Block {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

pub(super) fn listed(list: &str, name: &str) -> bool {
    list.split(' ')
        .any(|entry| entry.strip_prefix('*').map_or(entry == name, |end| name.ends_with(end)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::names::NAMES;

    #[test]
    fn every_listed_name_is_a_block() {
        for list in [OPEN, COVER, PARTIAL, WATER, HAZARD, FALLING, CONTAINERS, OTHER_BLOCK_ENTITIES]
        {
            for entry in list.split(' ').filter(|entry| !entry.starts_with('*')) {
                assert!(NAMES.blocks.contains(&names::key(entry)), "{entry}");
            }
        }
    }

    #[test]
    fn a_pattern_matches_on_what_it_states() {
        let chest = Block::of("CHEST[type=single, facing=NORTH]");
        assert_eq!(chest.state(), "minecraft:chest[facing=north,type=single]");
        assert!(chest.matches(&Block::of("minecraft:chest")));
        assert!(chest.matches(&Block::of("chest[facing=north]")));
        assert!(!chest.matches(&Block::of("chest[facing=east]")));
        assert!(!chest.matches(&Block::of("trapped_chest")));
    }

    #[test]
    fn a_malformed_state_is_refused() {
        for text in ["chest[", "chest[facing]", "chest[=north]", "chest[facing=north]]"] {
            assert_eq!(Block::parse(text), None, "{text}");
        }
    }
}
