//! A blueprint's `mechanisms`, `spawn-commands` and `cores`, and the settings of mechanisms.

mod command;
mod deed;
mod spot;
mod trigger;

use quarry_protocol::BlockPos;

pub(super) use self::command::{check_spawn_command, spawn_commands};
pub use self::deed::action_kinds;
use self::spot::Spots;
use super::Context;
use super::place::{Extent, Ids, position};
use super::spawn::Spawns;
use crate::compose::Fitted;
use crate::diagnostic::quoted;
use crate::folder::Location;
use crate::yaml::{Field, Keys};
use crate::{Diagnostic, Goal, Mechanism, MechanismSettings, Trigger, limits};

/// Its keys in `config.yml`.
pub(super) const KEYS: Keys =
    &[("mechanisms", "enabled scan-radius period-ticks max-fill-volume max-mobs max-chain")];

pub(super) const BLUEPRINT_KEYS: Keys = &[
    ("cores", "x y z"),
    ("spawn-commands", "x y z command"),
    ("mechanisms", "id origin once cooldown require-stage radius"),
    ("mechanisms.trigger", "type x y z interval stage"),
    ("mechanisms.trigger.pos mechanisms.trigger.from mechanisms.trigger.to", "x y z"),
    ("mechanisms.actions", "type x y z material mob count level text title subtitle sound volume"),
    ("mechanisms.actions", "pitch effect seconds command as table growth-scaled yaw target"),
    ("mechanisms.actions", "particle spread item amount name lore enchantments model-data skin"),
    ("mechanisms.actions.pos mechanisms.actions.from mechanisms.actions.to", "x y z"),
];

pub(crate) fn settings(
    _: &Location,
    context: &Context<'_>,
    _: &mut Vec<Diagnostic>,
) -> MechanismSettings {
    let whole = |key, allowed, default| {
        setting(context, key).and_then(|field| field.whole(allowed)).unwrap_or(default)
    };
    let radius = setting(context, "scan-radius").and_then(|field| field.number(0.0..=1024.0));
    MechanismSettings {
        enabled: setting(context, "enabled").and_then(Field::switch).unwrap_or(true),
        scan_radius: radius.map_or(48, |radius| radius.ceil() as u32),
        period_ticks: whole("period-ticks", 0..=72_000, 10).max(1),
        max_fill_volume: max_fill_volume(context),
        max_mobs: whole("max-mobs", 0..=4096, 64),
        max_chain: whole("max-chain", 1..=1000, 8),
    }
}

fn setting<'a>(context: &Context<'a>, key: &str) -> Option<Field<'a>> {
    context.config?.under("mechanisms")?.given(key)
}

fn max_fill_volume(context: &Context<'_>) -> usize {
    let field = setting(context, "max-fill-volume");
    field.and_then(|field| field.whole(0..=16_777_216)).unwrap_or(20_000)
}

pub(super) fn cores(root: Field<'_>, extent: Option<Extent>) -> Vec<BlockPos> {
    let entries = root.list("cores").into_iter().filter_map(Field::section);
    entries.filter_map(|entry| position(entry, extent, 0)).collect()
}

/// What the rest of the blueprint means for its mechanisms.
#[derive(Clone, Copy)]
pub(super) struct Scope<'a> {
    pub context: &'a Context<'a>,
    pub extent: Option<Extent>,
    /// `None` if it has an error, or is not known here.
    pub goal: Option<&'a Goal>,
    /// The ids that `origin` can name. `None` if they are not known.
    pub origins: Option<&'a [String]>,
}

pub(super) fn read(root: Field<'_>, scope: Scope<'_>, spawns: &mut Spawns<'_>) -> Vec<Fitted> {
    let (entries, mut ids) = (root.list("mechanisms"), Ids::default());
    if let Some(entry) = entries.get(limits::MECHANISMS) {
        entry.error(format!("a blueprint has at most {} mechanisms", limits::MECHANISMS));
    }
    let entries = entries.into_iter().take(limits::MECHANISMS).filter_map(Field::section);
    entries.filter_map(|entry| mechanism(entry, scope, spawns, &mut ids)).collect()
}

fn mechanism(
    entry: Field<'_>,
    scope: Scope<'_>,
    spawns: &mut Spawns<'_>,
    ids: &mut Ids,
) -> Option<Fitted> {
    let origin = entry.given("origin").and_then(|field| origin(field, scope));
    let spots = Spots { extent: scope.extent.filter(|_| origin.is_none()) };
    let trigger = entry.require("trigger").and_then(Field::section);
    let trigger = trigger.and_then(|field| trigger::read(field, spots, scope.goal));
    let id = ids.take(entry, "mechanism", trigger.and_then(Trigger::block).unwrap_or_default());

    let actions = entry.require("actions").map(Field::items).unwrap_or_default();
    if let Some(action) = actions.get(limits::ACTIONS) {
        action.error(format!("a mechanism has at most {} actions", limits::ACTIONS));
    }
    let has_player = trigger.is_none_or(Trigger::has_player);
    let mut reader = deed::Reader { context: scope.context, spots, spawns, has_player };
    let deeds = actions.into_iter().filter_map(|action| reader.read(action.section()?)).collect();

    let stage = entry.given("require-stage").and_then(|field| trigger::stage(field, scope.goal));
    let radius = entry.given("radius").and_then(|field| field.number(0.0..=1024.0));
    let (once, cooldown) = (
        entry.given("once").and_then(Field::switch).unwrap_or(false),
        entry.given("cooldown").and_then(Field::duration).unwrap_or_default(),
    );
    let (trigger, require_stage) = (trigger?, stage.unwrap_or(0));
    if matches!(trigger, Trigger::Stage(stage) if stage < require_stage) {
        entry.warn("this never fires: its `require-stage` is past the stage that sets it off");
    }
    let radius = radius.unwrap_or(24.0);
    let mechanism = Mechanism { id, trigger, deeds, once, cooldown, require_stage, radius };
    Some(Fitted { origin, mechanism })
}

fn origin(field: Field<'_>, scope: Scope<'_>) -> Option<String> {
    let id = field.word()?;
    if let Some(known) = scope.origins.filter(|known| !known.iter().any(|it| it == id)) {
        field
            .error(format!("no chest or spawn point has the id {}", quoted(id)))
            .suggest(id, known.iter().map(String::as_str))
            .help(format!("The ids are {}", crate::diagnostic::listed(known)));
    }
    Some(id.to_owned())
}

/// Warns of the keys that belong to another `type`.
fn check_keys(entry: Field<'_>, kind: &str, own: &str) {
    for (key, _) in entry.pairs().filter(|(_, value)| !value.is_empty()) {
        let name = key.word().unwrap_or_default();
        if name != "type" && !own.split(' ').any(|it| it == name) {
            key.warn(format!("{kind} has no use for {}", quoted(name)))
                .help(format!("Its keys are {}", crate::diagnostic::listed(own.split(' '))));
        }
    }
}

/// The row of `kinds` that the entry's `type` names, each being a name, its keys and a value.
fn kind<T: Copy>(entry: Field<'_>, kinds: &[(&'static str, &str, T)]) -> Option<T> {
    let choices: Vec<_> = kinds.iter().map(|row| (row.0, row)).collect();
    let &(name, keys, value) = entry.require("type")?.choice(&choices)?;
    check_keys(entry, name, keys);
    Some(value)
}
