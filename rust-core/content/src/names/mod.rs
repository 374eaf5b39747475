//! Resolves the names of blocks, items, mobs and the rest against those that the server has.

mod land;
mod show;

use std::collections::BTreeSet;

use quarry_protocol::Catalog;

use crate::diagnostic::quoted;
use crate::text::loose;
use crate::yaml::Field;

/// A prefix, and the plugin that owns names with it.
const PROVIDERS: [(&str, &str); 8] = [
    ("mm", "MythicMobs"),
    ("mi", "MMOItems"),
    ("ia", "ItemsAdder"),
    ("nx", "Nexo"),
    ("ce", "CraftEngine"),
    ("ni", "NeigeItems"),
    ("qi", "QinhItems"),
    (CUSTOM, CUSTOM),
];
/// Stands for the item providers that other plugins register, which they can do at any time.
const CUSTOM: &str = "custom";

/// What Bukkit called them before 1.20.5, as older guides and configs still do.
const FORMER_NAMES: [(&str, &str); 24] = [
    ("mushroom_cow", "mooshroom"),
    ("snowman", "snow_golem"),
    ("pig_zombie", "zombified_piglin"),
    ("scute", "turtle_scute"),
    ("arrow_damage", "power"),
    ("arrow_fire", "flame"),
    ("arrow_infinite", "infinity"),
    ("arrow_knockback", "punch"),
    ("damage_all", "sharpness"),
    ("damage_arthropods", "bane_of_arthropods"),
    ("damage_undead", "smite"),
    ("dig_speed", "efficiency"),
    ("durability", "unbreaking"),
    ("loot_bonus_blocks", "fortune"),
    ("loot_bonus_mobs", "looting"),
    ("luck", "luck_of_the_sea"),
    ("oxygen", "respiration"),
    ("protection_environmental", "protection"),
    ("protection_explosions", "blast_protection"),
    ("protection_fall", "feather_falling"),
    ("protection_fire", "fire_protection"),
    ("protection_projectile", "projectile_protection"),
    ("sweeping", "sweeping_edge"),
    ("water_worker", "aqua_affinity"),
];

pub(crate) struct Names<'a> {
    pub blocks: Registry<'a>,
    pub items: Registry<'a>,
    pub mobs: Registry<'a>,
    pub enchantments: Registry<'a>,
    pub sounds: Registry<'a>,
    pub particles: Registry<'a>,
    pub effects: Registry<'a>,
    biomes: Registry<'a>,
    pub catalog: &'a Catalog,
    /// The id of each template, valid or not.
    pub templates: BTreeSet<String>,
}

pub(crate) struct Registry<'a> {
    what: &'static str,
    keys: BTreeSet<&'a str>,
    former: &'static [(&'static str, &'static str)],
}

impl<'a> Names<'a> {
    pub fn new(catalog: &'a Catalog, templates: BTreeSet<String>) -> Self {
        Self {
            blocks: Registry::new("block", &catalog.blocks),
            items: Registry::new("item", catalog.items.iter().map(|item| &item.id)),
            mobs: Registry::new("mob", &catalog.mobs),
            enchantments: Registry::new("enchantment", &catalog.enchantments),
            biomes: Registry::new("biome", &catalog.biomes),
            sounds: Registry::new("sound", &catalog.sounds),
            particles: Registry {
                former: show::FORMER_PARTICLES,
                ..Registry::new("particle", &catalog.particles)
            },
            effects: Registry {
                former: show::FORMER_EFFECTS,
                ..Registry::new("effect", &catalog.effects)
            },
            catalog,
            templates,
        }
    }

    /// Whether the host has a working hook for it.
    pub fn has_plugin(&self, name: &str) -> bool {
        name == CUSTOM || self.catalog.has_plugin(name)
    }
}

impl<'a> Registry<'a> {
    fn new(what: &'static str, keys: impl IntoIterator<Item = &'a String>) -> Self {
        Self { what, keys: keys.into_iter().map(String::as_str).collect(), former: &FORMER_NAMES }
    }

    pub fn contains(&self, key: &str) -> bool {
        self.keys.contains(key)
    }

    /// The server's key for `written`, which is all or part of `field`.
    pub fn resolve(&self, field: Field<'_>, written: &str) -> Option<String> {
        let key = self.find(written);
        if key.is_none() {
            let name = written.rsplit(':').next().unwrap_or(written);
            field
                .error(format!("unknown {} {}", self.what, quoted(written)))
                .help_with(|| {
                    let has_count = written.contains(':') && name.parse::<u32>().is_ok();
                    has_count.then(|| "Put a space after the colon, or leave the number out".into())
                })
                .suggest(name, self.keys.iter().map(|key| short(key)))
                .help("Use the name that Minecraft's own commands take");
        }
        key.map(str::to_owned)
    }

    pub fn find(&self, written: &str) -> Option<&'a str> {
        let name = loose(written);
        let path = short(name.strip_prefix("vanilla:").unwrap_or(&name));
        let key = format!("minecraft:{path}");
        let former = self.former.iter().find(|(old, _)| *old == path);
        let former = former.map(|(_, new)| format!("minecraft:{new}"));
        // A data pack's key may have a real `-` in it.
        let exact = written.to_lowercase();
        let spellings = [
            Some(&*exact),
            Some(path),
            Some(&key),
            quarry_structure::other_name(&key),
            former.as_deref(),
        ];
        let found = spellings.into_iter().flatten().find_map(|spelling| self.keys.get(spelling));
        // Bukkit's constant for a sound has `_` for each dot.
        let has_constant = |key: &&&str| {
            short(key).chars().map(|c| if c == '.' { '_' } else { c }).eq(path.chars())
        };
        found.or_else(|| self.keys.iter().find(has_constant)).copied()
    }
}

/// The plugin that a name like `mm-Boss` or `mmoitems:SWORD:x` belongs to, and the rest of it.
pub(crate) fn provider(written: &str) -> Option<(&'static str, &str)> {
    let (prefix, rest) = written.split_once(['-', ':'])?;
    let owns = |(short, plugin): &&(&str, &str)| {
        prefix.eq_ignore_ascii_case(short) || prefix.eq_ignore_ascii_case(plugin)
    };
    PROVIDERS.iter().find(owns).map(|&(_, plugin)| (plugin, rest))
}

/// The plugins whose items a file can name.
pub fn item_providers() -> impl Iterator<Item = &'static str> {
    PROVIDERS.into_iter().map(|(_, plugin)| plugin)
}

/// As an owner would write the key.
pub(crate) fn short(key: &str) -> &str {
    key.strip_prefix("minecraft:").unwrap_or(key)
}
