//! The names of sounds, particles and effects.

use super::Names;
use crate::diagnostic::quoted;
use crate::yaml::Field;

/// What Bukkit called them before 1.20.5.
pub(super) const FORMER_EFFECTS: &[(&str, &str)] = &[
    ("confusion", "nausea"),
    ("damage_resistance", "resistance"),
    ("fast_digging", "haste"),
    ("harm", "instant_damage"),
    ("heal", "instant_health"),
    ("increase_damage", "strength"),
    ("jump", "jump_boost"),
    ("slow", "slowness"),
    ("slow_digging", "mining_fatigue"),
];

pub(super) const FORMER_PARTICLES: &[(&str, &str)] = &[
    ("block_crack", "block"),
    ("block_dust", "block"),
    ("crit_magic", "enchanted_hit"),
    ("drip_lava", "dripping_lava"),
    ("drip_water", "dripping_water"),
    ("enchantment_table", "enchant"),
    ("explosion_huge", "explosion_emitter"),
    ("explosion_large", "explosion"),
    ("explosion_normal", "poof"),
    ("fireworks_spark", "firework"),
    ("item_crack", "item"),
    ("mob_appearance", "elder_guardian"),
    ("redstone", "dust"),
    ("slime", "item_slime"),
    ("smoke_large", "large_smoke"),
    ("smoke_normal", "smoke"),
    ("snowball", "item_snowball"),
    ("spell", "effect"),
    ("spell_instant", "instant_effect"),
    ("spell_mob", "entity_effect"),
    ("spell_witch", "witch"),
    ("suspended", "underwater"),
    ("totem", "totem_of_undying"),
    ("town_aura", "mycelium"),
    ("villager_angry", "angry_villager"),
    ("villager_happy", "happy_villager"),
    ("water_bubble", "bubble"),
    ("water_drop", "rain"),
    ("water_splash", "splash"),
    ("water_wake", "fishing"),
];

impl Names<'_> {
    /// A key in another namespace is taken on trust: it is a resource pack's, which no server knows.
    pub fn sound(&self, field: Field<'_>) -> Option<String> {
        let written = field.word()?;
        let key = written.to_lowercase();
        match key.split_once(':') {
            None | Some(("minecraft" | "vanilla", _)) => self.sounds.resolve(field, written),
            Some((namespace, path)) if is_key(namespace) && is_key(path) => Some(key),
            Some(_) => {
                field
                    .error(format!("{} is not the key of a sound", quoted(written)))
                    .help("Write it like `mypack:door.creak`");
                None
            }
        }
    }
}

fn is_key(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric() || "_-./".contains(c))
}
