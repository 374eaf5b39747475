//! Stages and the boss gate, and whether a player can finish them.

use std::collections::{BTreeMap, BTreeSet};

use super::spawn::Spawns;
use crate::diagnostic::quoted;
use crate::names::short;
use crate::yaml::Field;
use crate::{BossGate, Goal, Stage, limits};

/// How many mobs the spawn points give, by stage and mob.
type Supply<'a> = BTreeMap<(u32, &'a str), u32>;

/// `None` if an error leaves it unknown.
pub(super) fn read(root: Field<'_>, spawns: &mut Spawns<'_>, respawns: bool) -> Option<Goal> {
    let entries = root.under("objectives").map(|field| field.list("stages")).unwrap_or_default();
    let is_enabled =
        |gate: &Field<'_>| gate.given("enabled").and_then(Field::switch) != Some(false);
    let gate_field = root.under("boss-gate").filter(is_enabled);
    let stages = (!entries.is_empty()).then(|| stages(&entries, spawns));
    let gate = gate_field.map(|field| (field, gate(field, spawns, respawns)));
    match (stages, gate) {
        (Some(_), Some((field, _))) => {
            field
                .error("a blueprint cannot have both `boss-gate` and `objectives`")
                .help("Remove one, or make the boss the last stage");
            None
        }
        (Some(stages), None) => stages.map(Goal::Stages),
        (None, Some((_, gate))) => gate.map(|gate| Goal::Gate(Box::new(gate))),
        (None, None) => (!root.report().is_partial()).then_some(Goal::Explore),
    }
}

fn stages(entries: &[Field<'_>], spawns: &Spawns<'_>) -> Option<Vec<Stage>> {
    let mut supply = Supply::new();
    for (_, point) in &spawns.points {
        *supply.entry((point.stage, &point.mob)).or_default() += point.count;
    }
    let read = entries
        .iter()
        .zip(1..)
        .map(|(&entry, place)| Some((entry, stage(entry.section()?, place, spawns, &supply)?)));
    let read: Vec<_> = read.collect();
    let mut stages = read.into_iter().collect::<Option<Vec<_>>>()?;
    stages.sort_by_key(|(_, stage)| stage.number);

    if let Some(((entry, stage), expected)) =
        stages.iter().zip(1..).find(|((_, stage), expected)| stage.number != *expected)
    {
        let message = if stage.number < expected {
            format!("stage {} is repeated", stage.number)
        } else {
            format!("there is a stage {}, but no stage {expected}", stage.number)
        };
        entry.given("stage").unwrap_or(*entry).error(message).help("Number them 1, 2, 3 and so on");
        return None;
    }
    let last = stages.len() as u32;
    for (entry, point) in spawns.points.iter().filter(|(_, p)| !(1..=last).contains(&p.stage)) {
        let at = entry.given("stage").unwrap_or(*entry);
        at.warn(format!("this never spawns: there is no stage {}", point.stage))
            .help(format!("The last stage under `objectives` is {last}"));
    }
    Some(stages.into_iter().map(|(_, stage)| stage).collect())
}

/// `place` in the list is its number, unless it states one.
fn stage(entry: Field<'_>, place: u32, spawns: &Spawns<'_>, supply: &Supply<'_>) -> Option<Stage> {
    let number = entry.given("stage").map_or(Some(place), |field| field.whole(1..=limits::STAGES));
    let name = entry.given("name").and_then(Field::text);
    let sections = entry.require("kills").map(Field::items).unwrap_or_default();
    let pairs: Vec<_> =
        sections.iter().filter_map(|f| f.section()).flat_map(Field::pairs).collect();
    if entry.given("kills").is_some() && sections.is_empty() {
        entry.error("this stage has no `kills`, so it could never end");
    }
    let mut kills = BTreeMap::new();
    for (key, value) in pairs {
        let (Some(mob), Some(needed)) = (spawns.mob(key), value.whole(1..=limits::KILLS)) else {
            continue;
        };
        if kills.contains_key(&mob) {
            key.error(format!("the mob {} is repeated", quoted(short(&mob))));
        } else if let Some(number) = number.filter(|_| spawns.complete) {
            check_supply(key, (number, &mob), needed, supply);
        }
        kills.insert(mob, needed);
    }
    Some(Stage { number: number?, name, kills })
}

fn check_supply(at: Field<'_>, (stage, mob): (u32, &str), needed: u32, supply: &Supply<'_>) {
    let spawned = supply.get(&(stage, mob)).copied().unwrap_or(0);
    if spawned < needed {
        let mob = quoted(short(mob));
        at.error(format!(
            "stage {stage} needs {needed} kills of {mob}, but its spawn points give {spawned}"
        ))
        .help(format!("Lower the kills, or spawn more with `stage: {stage}`"));
    }
}

fn gate(section: Field<'_>, spawns: &mut Spawns<'_>, respawns: bool) -> Option<BossGate> {
    let required_field = section.given("required-kills");
    let required_kills = required_field.map_or(Some(10), |field| field.whole(1..=limits::KILLS));
    let announce = section.given("announce").and_then(Field::switch).unwrap_or(true);
    let spawned: BTreeSet<_> = spawns.points.iter().map(|(_, point)| &point.mob).collect();
    let counted = section.list("count-mobs").into_iter().map(|field| {
        let mob = spawns.mob(field)?;
        if spawns.complete && !spawned.contains(&mob) {
            field.warn(format!("no spawn point has {}, so it adds no kills", quoted(short(&mob))));
        }
        Some(mob)
    });
    let count_mobs: Option<BTreeSet<_>> = counted.collect::<Vec<_>>().into_iter().collect();
    let boss = section.require("boss").and_then(|field| spawns.point(field));
    let (required_kills, count_mobs) = (required_kills?, count_mobs?);

    let points = spawns.points.iter().map(|(_, point)| point);
    let counted = points.filter(|point| count_mobs.is_empty() || count_mobs.contains(&point.mob));
    let supply: u32 = counted.map(|point| point.count).sum();
    if spawns.complete && (supply == 0 || (supply < required_kills && !respawns)) {
        let help = match supply {
            0 => "Add a spawn point with a mob that the gate counts",
            _ => "Lower `required-kills`, spawn more, or set `respawn` in template.yml",
        };
        let message =
            format!("the gate needs {required_kills} kills, but its spawn points give {supply}");
        required_field.unwrap_or(section).error(message).help(help);
    }
    Some(BossGate { required_kills, count_mobs, announce, boss: boss? })
}
