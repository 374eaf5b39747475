//! `config.yml`.

use std::collections::BTreeMap;
use std::time::Duration;

use quarry_protocol::{BarColor, BarStyle};

use super::generation::{self, Standing};
use super::messages::{Language, find_language};
use super::{companion, dig, entry, guide, mechanism, realm, site, spawner, vessel};
use crate::folder::Location;
use crate::yaml::{Document, Field, Keys, Schema};
use crate::{Config, Diagnostic, EconomySettings};

const VERSION: u32 = 1;
const LEAST_SPAWN_PERIOD_TICKS: u32 = 10;

pub(super) const SCHEMA: Schema = Schema {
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
        ("economy", "provider tax audit-from currency-name"),
        ("staging", "preview-cap"),
    ],
    unused: &[
        ("", "content"),
        ("cleanup", "max-snapshot-volume"),
        ("generation", "max-per-tick max-millis-per-tick period-ticks spread-place-threshold"),
        ("generation", "paste-millis-per-tick grid-bucket-size"),
    ],
};

pub(super) const SECTIONS: [Keys; 9] = [
    spawner::KEYS,
    companion::KEYS,
    site::KEYS,
    dig::KEYS,
    mechanism::KEYS,
    vessel::KEYS,
    guide::KEYS,
    entry::KEYS,
    realm::KEYS,
];

pub(super) const COLORS: [(&str, BarColor); 7] = [
    ("PINK", BarColor::Pink),
    ("BLUE", BarColor::Blue),
    ("RED", BarColor::Red),
    ("GREEN", BarColor::Green),
    ("YELLOW", BarColor::Yellow),
    ("PURPLE", BarColor::Purple),
    ("WHITE", BarColor::White),
];

pub(super) const STYLES: [(&str, BarStyle); 5] = [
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
        Self(folder.yaml_child("config").document().checked_with(&SCHEMA, &SECTIONS))
    }

    pub fn root(&self) -> Option<Field<'_>> {
        self.0.root().section()
    }

    /// A language other than English.
    pub fn language(&self, folder: &Location) -> Option<Language> {
        find_language(folder, self.0.root().given("language")?)
    }

    /// A switch that is on unless the file turns it off.
    pub fn is_on(&self, section: &str, key: &str) -> bool {
        let field = self.0.root().under(section).and_then(|it| it.given(key));
        field.and_then(Field::switch).unwrap_or(true)
    }

    /// Whether the key is absent, and may be in a part of the file that could not be parsed.
    pub fn may_hide(&self, sections: &[&str], key: &str) -> bool {
        let root = self.0.root();
        let section = sections.iter().try_fold(root, |field, name| field.under(name));
        root.report().is_partial() && section.and_then(|it| it.given(key)).is_none()
    }

    pub fn finish(self, templates: &BTreeMap<String, Standing>) -> (Config, Vec<Diagnostic>) {
        let mut config = config(self.root(), templates);
        // A typo must not change the land of an owner who had turned these off.
        config.generation.enabled &= !self.may_hide(&["generation"], "enabled");
        config.generation.director &= !self.may_hide(&["generation", "director"], "enabled");
        if self.may_hide(&["generation", "director"], "regen-hours") {
            config.generation.regen = None;
        }
        (config, self.0.into_diagnostics())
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
        preview_cap: value("staging", "preview-cap")
            .and_then(|field| field.whole(0..=200_000))
            .unwrap_or(12_000),
        generation: generation.map(|it| generation::read(it, templates)).unwrap_or_default(),
        economy: economy(root.and_then(|root| root.under("economy"))),
    }
}

fn economy(section: Option<Field<'_>>) -> EconomySettings {
    let value = |key| section?.given(key);
    let provider = value("provider").and_then(|it| it.choice(&[("auto", true), ("wallet", false)]));
    let audit_from = value("audit-from").and_then(|field| field.number(0.0..=1e12));
    EconomySettings {
        prefers_vault: provider.unwrap_or(true),
        tax: value("tax").and_then(Field::chance).unwrap_or(0.05),
        audit_from_hundredths: (audit_from.unwrap_or(10_000.0) * 100.0).round() as u64,
        currency_name: value("currency-name").and_then(Field::text).unwrap_or("coins".to_owned()),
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
