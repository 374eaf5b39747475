//! `config.yml`.

use std::collections::BTreeMap;
use std::time::Duration;

use quarry_protocol::{BarColor, BarStyle};

use super::generation::{self, Standing};
use super::messages::find_language;
use crate::folder::Location;
use crate::yaml::{Document, Field, Schema};
use crate::{Config, Diagnostic};

const VERSION: u32 = 1;
const LEAST_SPAWN_PERIOD_TICKS: u32 = 10;

const SCHEMA: Schema = Schema {
    read: &[
        ("", "config-version language"),
        ("storage", "type"),
        ("combat", "activation-radius spawn-period-ticks"),
        ("protection", "enabled"),
        ("cleanup", "snapshot-restore"),
        ("session", "bossbar bossbar-color bossbar-style"),
        ("generation", "enabled marker-blocks"),
        ("generation.director", "enabled notify-admins chunk-chance regen-hours"),
        ("generation.director.live", "enabled interval chance min-radius max-radius"),
        ("generation.director.density", "region-size max-per-region min-spacing"),
        ("generation.director.weights", "template weight"),
        ("performance", "millis-per-tick"),
    ],
    not_yet: &[
        ("", "ancient spawners economy"),
        ("mechanisms", "enabled scan-radius period-ticks max-fill-volume"),
        ("session", "enter-radius"),
        ("vessel", "enabled refresh-mode refresh-cooldown rows"),
        ("realm", "activate-radius abandon-seconds time-limit keystone-chance next-tier-chance"),
        ("realm", "bossbar-color bossbar-style"),
        ("realm.tiers", "max affix-count mob-level loot-bonus danger-budget"),
        ("realm.keystone", "ref material name lore model-data"),
        ("realm.reward", "loot-table per-tier-table growth-scaled currency-base"),
        ("realm.reroll", "enabled cost-base"),
        ("realm.reward realm.reroll", "currency-provider currency-id"),
        ("realm.failure", "consume-keystone"),
        ("guide", "display title subtitle actionbar not-found other-world search-fail"),
        ("guide", "search-radius max-search-radius discover-radius refresh-ticks exit-action"),
        ("guide.confirm", "title yes-name no-name"),
        ("guide.particle", "enabled type points size min-distance near-distance"),
        ("guide.particle", "near-color far-color"),
        ("staging", "preview-cap"),
    ],
    unused: &[
        ("", "content"),
        ("cleanup", "max-snapshot-volume"),
        ("generation", "max-per-tick max-millis-per-tick period-ticks spread-place-threshold"),
        ("generation", "paste-millis-per-tick grid-bucket-size"),
    ],
};

const COLORS: [(&str, BarColor); 7] = [
    ("PINK", BarColor::Pink),
    ("BLUE", BarColor::Blue),
    ("RED", BarColor::Red),
    ("GREEN", BarColor::Green),
    ("YELLOW", BarColor::Yellow),
    ("PURPLE", BarColor::Purple),
    ("WHITE", BarColor::White),
];

const STYLES: [(&str, BarStyle); 5] = [
    ("SOLID", BarStyle::Solid),
    ("SEGMENTED_6", BarStyle::Segmented6),
    ("SEGMENTED_10", BarStyle::Segmented10),
    ("SEGMENTED_12", BarStyle::Segmented12),
    ("SEGMENTED_20", BarStyle::Segmented20),
];

/// Read in two steps: some settings steer loading itself, and others name templates.
pub(crate) struct ConfigFile(Document);

impl ConfigFile {
    pub fn open(folder: &Location) -> Self {
        Self(folder.yaml_child("config").document().checked(&SCHEMA))
    }

    /// The folder of a language other than English.
    pub fn language(&self, folder: &Location) -> Option<Location> {
        find_language(folder, self.0.root().given("language")?)
    }

    pub fn marker_blocks(&self) -> bool {
        let field = self.0.root().under("generation").and_then(|it| it.given("marker-blocks"));
        field.and_then(Field::switch).unwrap_or(true)
    }

    pub fn finish(self, templates: &BTreeMap<String, Standing>) -> (Config, Vec<Diagnostic>) {
        (config(self.0.root().section(), templates), self.0.into_diagnostics())
    }
}

fn config(root: Option<Field<'_>>, templates: &BTreeMap<String, Standing>) -> Config {
    let value = |section, key| root?.under(section)?.given(key);
    let switch = |section, key| value(section, key).and_then(Field::switch).unwrap_or(true);

    root.and_then(|root| root.given("config-version")).into_iter().for_each(check_version);
    value("storage", "type").into_iter().for_each(check_storage);
    let millis = value("performance", "millis-per-tick").and_then(|f| f.number(0.1..=50.0));
    let generation = root.and_then(|root| root.under("generation"));
    Config {
        activation_radius: value("combat", "activation-radius")
            .and_then(|field| field.whole(0..=1024))
            .unwrap_or(48),
        spawn_period_ticks: value("combat", "spawn-period-ticks").and_then(period).unwrap_or(40),
        protection: switch("protection", "enabled"),
        snapshot_restore: switch("cleanup", "snapshot-restore"),
        bossbar: switch("session", "bossbar"),
        bossbar_color: value("session", "bossbar-color")
            .and_then(|field| field.choice(&COLORS))
            .unwrap_or(BarColor::Purple),
        bossbar_style: value("session", "bossbar-style")
            .and_then(|field| field.choice(&STYLES))
            .unwrap_or(BarStyle::Solid),
        budget_per_tick: Duration::from_secs_f64(millis.unwrap_or(2.0) / 1000.0),
        generation: generation.map(|it| generation::read(it, templates)).unwrap_or_default(),
    }
}

fn period(field: Field<'_>) -> Option<u32> {
    let ticks = field.whole(0..=72_000)?;
    if ticks < LEAST_SPAWN_PERIOD_TICKS {
        field.warn(format!("{} is raised to {LEAST_SPAWN_PERIOD_TICKS}, the least", field.label()));
    }
    Some(ticks.max(LEAST_SPAWN_PERIOD_TICKS))
}

fn check_version(field: Field<'_>) {
    if field.whole(0..=u32::MAX).is_some_and(|version| version > VERSION) {
        field
            .warn(format!("this file is for a newer plugin: this one knows version {VERSION}"))
            .help("Update the plugin, or check that each setting still means what you want");
    }
}

fn check_storage(field: Field<'_>) {
    let is_local = [("sqlite", true), ("yaml", true), ("database", false), ("mysql", false)];
    if field.choice(&is_local) == Some(false) {
        field.note("there is no remote storage: data is kept in a SQLite file in this folder");
    }
}
