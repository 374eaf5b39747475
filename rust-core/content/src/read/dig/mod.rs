//! The keys under `ancient` that steer play, and the sites' loot tables.

mod rules;
mod section;

use std::collections::BTreeMap;

use quarry_structure::site::Archetype;

use self::section::Section;
use super::{Context, LootTables};
use crate::folder::Location;
use crate::names::Names;
use crate::yaml::Keys;
use crate::{
    Diagnostic, DigSettings, DigTables, LootEntry, LootTable, MOST_STRATA, Seal, Severity, Special,
    limits,
};

/// Its keys in `config.yml`.
pub(super) const KEYS: Keys = &[
    ("ancient.discovery", "radius warning-radius"),
    ("ancient.items", "relic-coin ruin-key ancient-tablet sigil-fragment ruin-map astrolabe"),
    ("ancient.items", "ward-charm descent-charge"),
    ("ancient.vaults", "payout step-ticks stratum-2-fragments stratum-3-fragments"),
    ("ancient.catacomb", "darkness skeleton-chance skeleton"),
    ("ancient.alert", "most traps-at quiet plates-raise trap-reload trap-poison"),
    ("ancient.sentinel", "mob health damage cooldown most-alive player-radius search-radius coins"),
    ("ancient.guardian", "catacomb sunken-shrine observatory health damage"),
    ("ancient.coins", "worth"),
    ("ancient.claims", "share"),
    ("ancient.writs", "per-day sentinels value stratum reward"),
    ("ancient.curator", "charge-finds mob"),
    ("ancient.curator.prices", "ward-charm descent-charge ruin-map astrolabe ancient-tablet"),
    ("ancient.job", "brush-xp pot-xp pay pay-per-level level-xp level-xp-growth most-level"),
    ("ancient.job.mastery", "level xp coin-chance"),
    ("ancient.job.relic-sense", "radius duration most-targets cooldown"),
    ("ancient.codex", "steady-hand quiet-step keen-eye linger"),
];

/// In the order of [`Special::ALL`]. None of them does anything in a bare hand.
const MATERIALS: [&str; 8] = [
    "gold_nugget",
    "trial_key",
    "brick",
    "disc_fragment_5",
    "paper",
    "clock",
    "nautilus_shell",
    "firework_star",
];

const PRICES: [(Special, u32); 5] = [
    (Special::WardCharm, 8),
    (Special::DescentCharge, 12),
    (Special::RuinMap, 6),
    (Special::Astrolabe, 16),
    (Special::AncientTablet, 24),
];

pub(crate) fn settings(
    folder: &Location,
    context: &Context<'_>,
    diagnostics: &mut Vec<Diagnostic>,
) -> DigSettings {
    let (ancient, names) = (Section(context.config).under("ancient"), context.names);
    let (discovery, vaults) = (ancient.under("discovery"), ancient.under("vaults"));
    let curator = ancient.under("curator");
    let price = |(item, default)| {
        (item, curator.under("prices").whole(&key(item), 1..=limits::AMOUNT, default))
    };
    // Its reader has reported its problems already.
    let layout = super::site::settings(folder, context, &mut Vec::new());
    DigSettings {
        discovery_radius: discovery.whole("radius", 0..=512, 16),
        warning_radius: discovery.whole("warning-radius", 0..=512, 48),
        materials: materials(ancient.under("items"), names),
        gates: gates(ancient, (layout.strata.into(), layout.budget.room_finds)),
        signatures: rules::signatures(ancient.under("catacomb"), names),
        alert: rules::alert(ancient.under("alert")),
        sentinel: rules::sentinel(ancient.under("sentinel"), names),
        guardians: rules::guardians(ancient.under("guardian"), names),
        coin_worth: ancient.under("coins").money("worth", 150.0),
        vault_payout: vaults.money("payout", 500.0),
        vault_step_ticks: vaults.whole("step-ticks", 0..=1200, 4),
        claim_share: ancient.under("claims").chance("share", 0.1),
        writs: rules::writs(ancient.under("writs")),
        prices: PRICES.map(price).to_vec(),
        charge_finds: curator.whole("charge-finds", 1..=64, 6),
        curator_mob: curator.name("mob", &names.mobs, "wandering_trader"),
        job: rules::job(ancient.under("job")),
        perks: rules::perks(ancient.under("codex")),
        tables: tables(context.tables, diagnostics),
    }
}

fn key(item: Special) -> String {
    item.name().replace('_', "-")
}

fn materials(section: Section<'_>, names: &Names<'_>) -> BTreeMap<Special, String> {
    let material = |(item, default)| (item, section.name(&key(item), &names.items, default));
    Special::ALL.into_iter().zip(MATERIALS).map(material).collect()
}

/// Half of the self-check: a gate may not ask for more fragments than its floor has finds. The
/// other half is the loot tables' reader, which takes no fragment in any table.
fn gates(ancient: Section<'_>, (strata, finds): (u32, u32)) -> [Seal; MOST_STRATA as usize] {
    let vaults = ancient.under("vaults");
    let fragments = |stratum: u32, default| {
        let key = format!("stratum-{stratum}-fragments");
        let amount = vaults.whole(&key, 1..=64, default);
        if stratum >= strata || amount <= finds {
            return amount;
        }
        if let Some(field) = vaults.given(&key).or(ancient.given("layout")) {
            field
                .error(format!(
                    "the gate of stratum {stratum} needs {amount} Sigil Fragments, but its floor \
                     has only {finds} finds"
                ))
                .help(format!("Lower `ancient.vaults.{key}`, or give a room more finds"));
        }
        finds.max(1)
    };
    let seal = |item, amount, guarded| Seal { item, amount, guarded };
    [
        seal(Special::RuinKey, 1, false),
        seal(Special::AncientTablet, 1, false),
        seal(Special::SigilFragment, fragments(2, 3), false),
        seal(Special::SigilFragment, fragments(3, 4), true),
    ]
}

fn tables(files: &LootTables<'_>, diagnostics: &mut Vec<Diagnostic>) -> DigTables {
    let mut tables = DigTables { surface: files.or_bundled("site_surface"), ..Default::default() };
    for archetype in Archetype::ALL {
        let table = |part: &str| files.or_bundled(&format!("site_{}_{part}", archetype.name()));
        tables.rooms.extend(table("finds").map(|table| (archetype, table)));
        for stratum in 0..MOST_STRATA {
            let Some(pool) = table(&stratum.to_string()) else { continue };
            if can_pay(&pool) {
                tables.vaults.insert((archetype, stratum), pool);
            } else {
                let file = format!("loottables/{}.yml", pool.id);
                let problem =
                    Diagnostic::new(Severity::Error, &file, "a vault's pool may not be empty");
                diagnostics.push(
                    problem
                        .with_help("Give it an entry, or delete the file to use the bundled pool"),
                );
            }
        }
    }
    tables
}

fn can_pay(table: &LootTable) -> bool {
    let groups = table.groups.iter().map(|group| (&group.rolls, &group.entries));
    let mut parts = groups.chain([(&table.rolls, &table.entries)]);
    table.vanilla.is_some()
        || parts.any(|(rolls, entries)| *rolls.end() > 0 && entries.iter().any(LootEntry::can_pay))
}
