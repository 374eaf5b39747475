//! The sections that are plain figures.

use std::collections::BTreeMap;

use quarry_structure::site::Archetype;

use super::section::Section;
use crate::names::Names;
use crate::{
    AlertRules, JobRules, Keeper, MOST_STRATA, PerkRules, SenseRules, SentinelRules, Signatures,
    WritRules, limits,
};

const MOST_XP: u32 = 1_000_000;

pub(super) fn signatures(catacomb: Section<'_>, names: &Names<'_>) -> Signatures {
    Signatures {
        darkness: catacomb.switch("darkness", true),
        restless_chance: catacomb.chance("skeleton-chance", 0.25),
        restless_mob: catacomb.name("skeleton", &names.mobs, "skeleton"),
    }
}

pub(super) fn alert(section: Section<'_>) -> AlertRules {
    let most = section.whole("most", 1..=20, 3);
    AlertRules {
        most: most as u8,
        traps_at: section.whole("traps-at", 1..=most, 1) as u8,
        quiet: section.duration("quiet", 90),
        plates_raise: section.switch("plates-raise", false),
        trap_reload: section.duration("trap-reload", 1),
        trap_poison: section.duration("trap-poison", 5),
    }
}

pub(super) fn sentinel(section: Section<'_>, names: &Names<'_>) -> SentinelRules {
    SentinelRules {
        keeper: keeper(section, section.name("mob", &names.mobs, "wither_skeleton"), (40.0, 1.0)),
        cooldown: section.duration("cooldown", 300),
        most_alive: section.whole("most-alive", 0..=1000, 8),
        player_radius: section.whole("player-radius", 1..=128, 24),
        search_radius: section.whole("search-radius", 0..=8, 6),
        coins: section.range("coins", limits::AMOUNT, 2..=4),
    }
}

pub(super) fn guardians(section: Section<'_>, names: &Names<'_>) -> BTreeMap<Archetype, Keeper> {
    let guardian = |(archetype, default): (Archetype, &str)| {
        let mob = section.name(&archetype.name().replace('_', "-"), &names.mobs, default);
        (archetype, keeper(section, mob, (120.0, 2.0)))
    };
    Archetype::ALL.into_iter().zip(["husk", "drowned", "stray"]).map(guardian).collect()
}

fn keeper(section: Section<'_>, mob: String, (health, damage): (f64, f64)) -> Keeper {
    Keeper {
        mob,
        health: section.number("health", 1.0..=1024.0, health) as f32,
        damage_scale: section.number("damage", 0.0..=100.0, damage) as f32,
    }
}

pub(super) fn writs(section: Section<'_>) -> WritRules {
    WritRules {
        per_day: section.whole("per-day", 0..=9, 3),
        sentinels: section.range("sentinels", 1000, 1..=2),
        value: section.range("value", 1_000_000_000, 400..=2500),
        stratum: section.range("stratum", u32::from(MOST_STRATA) - 1, 1..=3),
        reward: section.range("reward", limits::AMOUNT, 2..=4),
    }
}

pub(super) fn job(section: Section<'_>) -> JobRules {
    let (mastery, sense) = (section.under("mastery"), section.under("relic-sense"));
    JobRules {
        brush_xp: section.whole("brush-xp", 0..=MOST_XP, 6),
        pot_xp: section.whole("pot-xp", 0..=MOST_XP, 4),
        pay: section.money("pay", 5.0),
        pay_per_level: section.money("pay-per-level", 0.5),
        level_xp: section.whole("level-xp", 1..=MOST_XP, 30),
        level_xp_growth: section.whole("level-xp-growth", 0..=MOST_XP, 10),
        most_level: section.whole("most-level", 1..=limits::LEVEL, 50),
        mastery_level: mastery.whole("level", 1..=limits::LEVEL, 20),
        mastery_xp_scale: mastery.number("xp", 0.0..=100.0, 2.0),
        mastery_coin_chance: mastery.chance("coin-chance", 0.2),
        sense: SenseRules {
            radius: sense.whole("radius", 1..=16, 8),
            duration: sense.duration("duration", 8),
            most_targets: sense.whole("most-targets", 1..=256, 40),
            cooldown: sense.duration("cooldown", 60),
        },
    }
}

pub(super) fn perks(section: Section<'_>) -> PerkRules {
    PerkRules {
        steady_hand_chance: section.chance("steady-hand", 0.4),
        quiet_step_cut: section.chance("quiet-step", 0.25),
        keen_eye: section.duration("keen-eye", 6),
        linger: section.duration("linger", 60),
    }
}
