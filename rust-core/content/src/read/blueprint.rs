//! `blueprint.yml`, with the structure's marker signs.

use super::base::Main;
use super::library::Name;
use super::place::Extent;
use super::shelf::Shelf;
use super::spawn::Spawns;
use super::{Context, chest, goal, mechanism, play, variant};
use crate::compose::{Base, Keeps, Plan, Slot, Supply};
use crate::folder::Location;
use crate::yaml::{Document, Field, Schema};
use crate::{Chest, Diagnostic, Goal, SpawnPoint};

pub(super) const SCHEMA: Schema = Schema {
    read: &[
        ("", "replace"),
        ("spawn-points boss-gate.boss", "id x y z mob count level stage name health"),
        ("spawn-points.equipment.* boss-gate.boss.equipment.*", "item name lore enchantments"),
        ("objectives.stages", "stage name kills"),
        ("boss-gate", "enabled required-kills count-mobs announce"),
        ("loot-chests", "id x y z loot-table unlock-stage per-player-once growth-scaled"),
        ("variants", "id x y z surface y-min y-max"),
        ("variants.options", "template weight"),
    ],
    unused: &[],
};

/// What `replace` can name.
#[derive(Clone, Copy, PartialEq)]
enum Brought {
    SpawnPoints,
    Chests,
    Goal,
}

const BROUGHT: [(&str, Brought); 3] = [
    ("spawn-points", Brought::SpawnPoints),
    ("loot-chests", Brought::Chests),
    ("goal", Brought::Goal),
];

pub(super) struct BlueprintFile {
    document: Document,
    exists: bool,
}

/// What the rest of the template means for its blueprint.
#[derive(Clone, Copy)]
pub(super) struct Around<'a> {
    /// `None` if it has an error.
    pub main: Option<&'a Main>,
    pub respawns: bool,
    /// It is a room or variant, so its chests may wait for another ruin's stages.
    pub is_part: bool,
}

impl BlueprintFile {
    pub fn open(file: &Location) -> Self {
        Self {
            document: file.document().checked_with(&SCHEMA, &[mechanism::BLUEPRINT_KEYS]),
            exists: file.exists(),
        }
    }

    pub fn references(&self) -> impl Iterator<Item = Name> {
        variant::references(self.document.root())
    }

    /// Also gives a plugin that one of its own mobs needs.
    pub fn read(
        self,
        (context, shelf): (&Context<'_>, &Shelf),
        around: Around<'_>,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Option<(Plan, Option<String>)> {
        let root = self.document.root();
        root.section();
        if self.exists && root.report().is_blank() {
            root.warn("the file is empty, so the ruin has no mobs or chests")
                .help("Upload it again, or delete it if that is what you want");
        }
        let read = plan(root, context, variant::read(root, shelf), around);
        diagnostics.extend(self.document.into_diagnostics());
        read
    }
}

fn plan(
    root: Field<'_>,
    context: &Context<'_>,
    slots: Option<Vec<Slot>>,
    Around { main, respawns, is_part }: Around<'_>,
) -> Option<(Plan, Option<String>)> {
    let replaced: Vec<_> =
        root.list("replace").iter().filter_map(|it| it.choice(&BROUGHT)).collect();
    let keeps = Keeps {
        spawn_points: !replaced.contains(&Brought::SpawnPoints),
        chests: !replaced.contains(&Brought::Chests),
    };
    let base = main.map(|main| &main.base);
    let is_fixed = matches!(base, Some(Base::File(_))) && root.given("variants").is_none();
    let blocks = main.and_then(Main::file).zip(slots.as_deref());
    let blocks = blocks.and_then(|(file, slots)| Some((file, play::varying(slots, file)?)));
    let markers = main.and_then(|main| main.markers.as_ref());
    let extent = main.filter(|_| !root.is_empty()).map(|it| Extent { size: it.size(), is_fixed });

    let mut spawns = Spawns::read(root, context.names, extent);
    if let Some(markers) = markers.filter(|_| keeps.spawn_points) {
        markers.add_mobs(&mut spawns);
    }
    let has_goal = root.given("objectives").or(root.given("boss-gate")).is_some();
    match base.zip(slots.as_deref()) {
        Some((base, slots)) if has_goal && keeps.spawn_points => {
            spawns.brought = Supply::brought(base, slots);
        }
        Some(_) => {}
        None => spawns.complete = false,
    }
    let goal = goal::read(root, &mut spawns, respawns);
    let is_stated = goal != Some(Goal::Explore) || replaced.contains(&Brought::Goal);
    let is_final = is_stated || matches!(base, Some(Base::File(_) | Base::Rooms(_)));
    let checked = goal.as_ref().filter(|_| is_final && (is_stated || !is_part));
    let known = blocks.as_ref().map(|(file, varying)| (*file, &varying[..]));
    let mut chests = chest::read(root, context.tables, (extent, known), checked);
    if let Some(markers) = markers.filter(|_| keeps.chests) {
        markers.add_chests(&mut chests, context.tables, checked);
    }

    let (mut cores, mut spawn_commands) =
        (mechanism::cores(root, extent), mechanism::spawn_commands(root));
    if let Some(markers) = markers {
        markers.add_fittings(&mut cores, &mut spawn_commands);
    }
    let has_origins = root.list("mechanisms").iter().any(|it| it.given("origin").is_some());
    let origins = base
        .filter(|_| has_origins && spawns.complete)
        .map(|base| origins(base, &spawns, &chests, goal.as_ref()));
    let scope = mechanism::Scope { context, extent, goal: checked, origins: origins.as_deref() };
    let mechanisms = mechanism::read(root, scope, &mut spawns);

    if let Some(((structure, varying), goal)) = blocks.zip(goal.as_ref()) {
        let own = spawns.points.iter().map(|(at, point)| (*at, point));
        let boss = root.given("boss-gate").and_then(|gate| gate.given("boss")).zip(goal.boss());
        let is_sound =
            |(_, point): &(Field<'_>, &SpawnPoint)| !spawns.misplaced.contains(&point.id);
        let points = own.chain(boss).filter(is_sound).collect();
        let is_locked = context.protection && !is_part;
        let (mechanisms, chests, cores) = (&mechanisms, &chests, &cores);
        play::Fight { points, goal, mechanisms, varying, chests, cores, is_locked }
            .check(structure, &root.list("mechanisms"));
    }

    let missing_plugin = spawns.missing_plugin.map(str::to_owned);
    let spawn_points = spawns.points.into_iter().map(|(_, point)| point).collect();
    let goal = is_stated.then_some(goal?);
    let slots = slots?;
    let plan = Plan {
        spawn_points,
        chests,
        cores,
        spawn_commands,
        mechanisms,
        goal,
        slots,
        keeps,
        respawns,
    };
    Some((plan, missing_plugin))
}

/// The ids that a mechanism can count its positions from.
fn origins(base: &Base, spawns: &Spawns<'_>, chests: &[Chest], goal: Option<&Goal>) -> Vec<String> {
    let built = match base {
        Base::Builder { builder, .. } => &builder.sample().blueprint,
        Base::File(_) | Base::Rooms(_) => &Default::default(),
    };
    let bosses = goal.into_iter().chain([&built.goal]).filter_map(Goal::boss);
    let own = spawns.points.iter().map(|(_, point)| point);
    let points = own.chain(&built.spawn_points).chain(bosses).map(|point| &point.id);
    chests.iter().chain(&built.chests).map(|chest| &chest.id).chain(points).cloned().collect()
}
