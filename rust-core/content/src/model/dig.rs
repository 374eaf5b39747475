//! The settings of play at ancient sites. Money is in hundredths.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use quarry_structure::site::Archetype;
use serde::{Deserialize, Serialize};

use super::LootTable;

/// Strata are numbered from 0.
pub const MOST_STRATA: u8 = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct DigSettings {
    /// Both are measured horizontally, from a site's centre.
    pub discovery_radius: u32,
    pub warning_radius: u32,
    /// The item that each special one looks like.
    pub materials: BTreeMap<Special, String>,
    pub gates: [Seal; MOST_STRATA as usize],
    pub signatures: Signatures,
    pub alert: AlertRules,
    pub sentinel: SentinelRules,
    pub guardians: BTreeMap<Archetype, Keeper>,
    pub coin_worth: u64,
    /// For stratum 0. Each stratum below pays as much again.
    pub vault_payout: u64,
    /// Between a gate opening, its vault emptying and its sealing.
    pub vault_step_ticks: u32,
    /// From 0 to 1, of a payout after tax.
    pub claim_share: f64,
    pub writs: WritRules,
    /// In Relic Coins, in the order of the shelf.
    pub prices: Vec<(Special, u32)>,
    /// How many finds a Descent Charge seeds.
    pub charge_finds: u32,
    pub curator_mob: String,
    pub job: JobRules,
    pub perks: PerkRules,
    pub tables: DigTables,
}

/// The items that only the plugin can make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Special {
    RelicCoin,
    RuinKey,
    AncientTablet,
    SigilFragment,
    RuinMap,
    Astrolabe,
    WardCharm,
    DescentCharge,
}

impl Special {
    pub const ALL: [Self; 8] = [
        Self::RelicCoin,
        Self::RuinKey,
        Self::AncientTablet,
        Self::SigilFragment,
        Self::RuinMap,
        Self::Astrolabe,
        Self::WardCharm,
        Self::DescentCharge,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::RelicCoin => "relic_coin",
            Self::RuinKey => "ruin_key",
            Self::AncientTablet => "ancient_tablet",
            Self::SigilFragment => "sigil_fragment",
            Self::RuinMap => "ruin_map",
            Self::Astrolabe => "astrolabe",
            Self::WardCharm => "ward_charm",
            Self::DescentCharge => "descent_charge",
        }
    }

    /// From its name, with or without `quarryruins:`.
    pub fn named(id: &str) -> Option<Self> {
        let name = id.strip_prefix("quarryruins:").unwrap_or(id);
        Self::ALL.into_iter().find(|special| special.name() == name)
    }
}

/// What a stratum's gate asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seal {
    pub item: Special,
    pub amount: u32,
    pub guarded: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Signatures {
    pub darkness: bool,
    /// For each find that is brushed in a dark catacomb.
    pub restless_chance: f64,
    pub restless_mob: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct AlertRules {
    /// The highest level, at which the Sentinel wakes.
    pub most: u8,
    pub traps_at: u8,
    /// What it takes to drop one level.
    pub quiet: Duration,
    pub plates_raise: bool,
    pub trap_reload: Duration,
    /// Of a catacomb's arrows.
    pub trap_poison: Duration,
}

/// A creature that a site wakes.
#[derive(Clone, Debug, PartialEq)]
pub struct Keeper {
    pub mob: String,
    pub health: f32,
    pub damage_scale: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SentinelRules {
    pub keeper: Keeper,
    pub cooldown: Duration,
    pub most_alive: u32,
    pub player_radius: u32,
    pub search_radius: u32,
    pub coins: RangeInclusive<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct WritRules {
    pub per_day: u32,
    pub sentinels: RangeInclusive<u32>,
    /// In whole units of money.
    pub value: RangeInclusive<u32>,
    pub stratum: RangeInclusive<u32>,
    /// In Relic Coins.
    pub reward: RangeInclusive<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct JobRules {
    pub brush_xp: u32,
    pub pot_xp: u32,
    /// For a brushed block at level 1, and what each further level adds.
    pub pay: u64,
    pub pay_per_level: u64,
    /// From level 1 to 2, and how much more each further level takes.
    pub level_xp: u32,
    pub level_xp_growth: u32,
    pub most_level: u32,
    pub mastery_level: u32,
    pub mastery_xp_scale: f64,
    pub mastery_coin_chance: f64,
    pub sense: SenseRules,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SenseRules {
    pub radius: u32,
    pub duration: Duration,
    pub most_targets: u32,
    pub cooldown: Duration,
}

/// What one rank of each perk is worth.
#[derive(Clone, Debug, PartialEq)]
pub struct PerkRules {
    pub steady_hand_chance: f64,
    /// The part of the quiet time that is cut.
    pub quiet_step_cut: f64,
    pub keen_eye: Duration,
    /// How much longer the second rank of Deep Breath or Star Sight lasts outside a site.
    pub linger: Duration,
}

/// One that has an error is left out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DigTables {
    pub surface: Option<Arc<LootTable>>,
    pub rooms: BTreeMap<Archetype, Arc<LootTable>>,
    pub vaults: BTreeMap<(Archetype, u8), Arc<LootTable>>,
}
