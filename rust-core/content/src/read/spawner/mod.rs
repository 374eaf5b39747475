//! The `spawners` section of `config.yml`, and the exports in `spawners/`.

mod write;

use std::collections::BTreeSet;
use std::time::Duration;

use quarry_protocol::{BlockPos, Catalog};

use super::Context;
use crate::diagnostic::{listed, quoted};
use crate::folder::Location;
use crate::names::Names;
use crate::yaml::{Document, Field, Keys, Schema};
use crate::{
    Diagnostic, ExportedSpawner, Severity, SpawnerConflict, SpawnerField, SpawnerMob, SpawnerRules,
    SpawnerSettings, SpawnerValues, limits,
};

/// Its keys in `config.yml`.
pub(super) const KEYS: Keys = &[("spawners", "failed-searches longest-back-off")];

pub(super) const EXPORT: Schema = Schema {
    read: &[
        ("spawners", "id world x y z count radius delay clock group leash activation exclusion"),
        ("spawners", "time light weather mode running"),
        ("spawners.mobs", "mob weight cap"),
    ],
    unused: &[],
};
const FURTHEST_BLOCKS: i32 = 30_000_000;
/// Far above real use, and far enough below the end of the numbers to count on from.
const HIGHEST_ID: u64 = 1 << 40;

/// Exports are only checked here. Nothing comes of one until it is imported.
pub(crate) fn settings(
    root: &Location,
    context: &Context<'_>,
    diagnostics: &mut Vec<Diagnostic>,
) -> SpawnerSettings {
    for (_, file) in root.child(ExportedSpawner::FOLDER).yaml_children(diagnostics) {
        diagnostics.extend(export(file.document(), context.names).1);
    }
    let given = |key| context.config?.under("spawners")?.given(key);
    SpawnerSettings {
        failed_searches: given("failed-searches").and_then(|it| it.whole(1..=1000)).unwrap_or(5),
        longest_back_off: (given("longest-back-off").and_then(Field::duration))
            .unwrap_or(Duration::from_secs(25))
            .max(Duration::from_secs(1)),
    }
}

impl ExportedSpawner {
    pub const FOLDER: &str = "spawners";

    /// All of a file's spawners, or its problems. A warning is one too: a misspelt key would
    /// otherwise lose its value.
    pub fn read_all(
        file: &str,
        bytes: &[u8],
        catalog: &Catalog,
    ) -> Result<Vec<Self>, Vec<Diagnostic>> {
        let (spawners, mut problems) =
            export(Document::parse(file, bytes), &Names::new(catalog, BTreeSet::new()));
        problems.retain(|problem| problem.severity != Severity::Note);
        if problems.is_empty() { Ok(spawners) } else { Err(problems) }
    }
}

impl SpawnerMob {
    /// The server's key for a mob, in any spelling that a file may use.
    pub fn resolve(typed: &str, catalog: &Catalog) -> Option<String> {
        Names::new(catalog, BTreeSet::new()).mobs.find(typed).map(str::to_owned)
    }
}

fn export(document: Document, names: &Names<'_>) -> (Vec<ExportedSpawner>, Vec<Diagnostic>) {
    let document = document.checked(&EXPORT);
    let entries = document.root().section().map(|root| root.list("spawners")).unwrap_or_default();
    if entries.is_empty() && !document.has_errors() {
        (document.root().error("this file holds no spawners"))
            .help("It needs a list under `spawners`, as /qr spawner export writes it");
    }
    let mut ids = BTreeSet::new();
    let spawners = entries.into_iter().filter_map(|it| spawner(it, names, &mut ids)).collect();
    (spawners, document.into_diagnostics())
}

fn spawner(
    entry: Field<'_>,
    names: &Names<'_>,
    ids: &mut BTreeSet<u64>,
) -> Option<ExportedSpawner> {
    entry.section()?;
    let errors = entry.report().error_count();
    let id = entry.given("id").and_then(|field| {
        let id = field.whole(1..=HIGHEST_ID)?;
        if !ids.insert(id) {
            field
                .error(format!("another spawner has the id {id}"))
                .help("Leave `id` out of a copy");
        }
        Some(id)
    });
    let world = entry.require("world").and_then(Field::word);
    let axis = |key, most: i32| entry.require(key)?.whole(-most..=most);
    let (x, y, z) =
        (axis("x", FURTHEST_BLOCKS), axis("y", limits::HEIGHT), axis("z", FURTHEST_BLOCKS));
    let mut rules = SpawnerRules::new(mobs(entry, names));
    for field in SpawnerField::ALL {
        let is_required = matches!(field, SpawnerField::Count | SpawnerField::Radius);
        let value =
            if is_required { entry.require(field.name()) } else { entry.given(field.name()) };
        value.into_iter().for_each(|value| set(&mut rules, field, value));
    }
    if let Some(conflict) = rules.conflict().filter(|_| entry.report().error_count() == errors) {
        report_conflict(entry, conflict);
    }
    Some(ExportedSpawner { id, world: world?.to_owned(), pos: BlockPos::new(x?, y?, z?), rules })
}

fn mobs(spawner: Field<'_>, names: &Names<'_>) -> Vec<SpawnerMob> {
    let Some(list) = spawner.require("mobs") else { return Vec::new() };
    if !(1..=SpawnerRules::MOST_MOBS).contains(&list.items().len()) {
        list.error(format!("`mobs` must list from 1 to {} mobs", SpawnerRules::MOST_MOBS));
    }
    let mut mobs: Vec<SpawnerMob> = Vec::new();
    for entry in list.items() {
        let name = if entry.is_section() { entry.require("mob") } else { Some(entry) };
        let weight = entry.given("weight").and_then(|it| it.whole(SpawnerRules::WEIGHT));
        let cap = entry.given("cap").and_then(|it| it.whole(SpawnerRules::COUNT));
        let Some(mob) = name.and_then(|it| names.mobs.resolve(it, it.word()?)) else { continue };
        if mobs.iter().any(|other| other.mob == mob) {
            entry.error("this mob is listed twice").help("Give it a `weight` instead");
        }
        mobs.push(SpawnerMob { mob, weight: weight.unwrap_or(1), cap });
    }
    mobs
}

fn set(rules: &mut SpawnerRules, field: SpawnerField, value: Field<'_>) {
    let Some(word) = value.word().filter(|word| field.set(rules, word).is_none()) else { return };
    let (wanted, words) = match field.values() {
        SpawnerValues::Number(it) => {
            (format!("a whole number from {} to {}", it.start(), it.end()), Vec::new())
        }
        SpawnerValues::Words(words) => (format!("one of {}", listed(&words)), words),
        SpawnerValues::Leash(it) => {
            (format!("`auto`, `off` or a whole number up to {}", it.end()), vec!["auto", "off"])
        }
        SpawnerValues::Delay => {
            ("a duration like `30s`, or a range like `1m-5m`".into(), Vec::new())
        }
        SpawnerValues::Light => ("`any`, or levels from 0 to 15 like `0-7`".into(), vec!["any"]),
    };
    let message = format!("{} must be {wanted}, not {}", value.label(), quoted(word));
    value.error(message).suggest(word, words);
}

fn report_conflict(entry: Field<'_>, conflict: SpawnerConflict) {
    let (key, message, help) = match conflict {
        SpawnerConflict::LeashInsideRadius => {
            ("leash", "the leash is shorter than the radius", "Lengthen it, or write `auto`")
        }
        SpawnerConflict::ExcludesEverySpot => (
            "exclusion",
            "whoever wakes this spawner would be too near every spot",
            "Keep it below `radius` for a beacon, and else below `radius` plus `activation`",
        ),
    };
    entry.given(key).unwrap_or(entry).error(message).help(help);
}
