//! Stages and the boss gate, and whether a player can finish them.

use std::collections::{BTreeMap, BTreeSet};

use super::spawn::Spawns;
use crate::compose::{ALL_KILLS, Supply};
use crate::diagnostic::quoted;
use crate::names::short;
use crate::yaml::Field;
use crate::{BossGate, Goal, Stage, limits};

/// The mobs of the template's own spawn points, and the most that its parts can add.
struct Mobs<'a> {
    own: Supply,
    brought: &'a Supply,
}

const FEWER: &str = "A ruin that has fewer needs only those. `all` says so plainly";

impl Mobs<'_> {
    /// The least and the most that there can be of those that `counts` accepts.
    fn range(&self, counts: impl Fn(u32, &str) -> bool) -> (u32, u32) {
        let own = self.own.total(&counts);
        (own, own.saturating_add(self.brought.total(&counts)))
    }
}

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
    let mobs = Mobs { own: spawns.own(), brought: &spawns.brought };
    let read = entries
        .iter()
        .zip(1..)
        .map(|(&entry, place)| Some((entry, stage(entry.section()?, place, spawns, &mobs)?)));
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
    if let Some((stage, mob, _)) = spawns.brought.entries().find(|&(stage, ..)| stage > last) {
        let mob = quoted(short(mob));
        entries[entries.len() - 1]
            .warn(format!("a part of this ruin has {mob} in stage {stage}, which never spawns"))
            .help(format!("The last stage here is {last}"));
    }
    Some(stages.into_iter().map(|(_, stage)| stage).collect())
}

/// `place` in the list is its number, unless it states one.
fn stage(entry: Field<'_>, place: u32, spawns: &Spawns<'_>, mobs: &Mobs<'_>) -> Option<Stage> {
    let number = entry.given("stage").map_or(Some(place), |field| field.whole(1..=limits::STAGES));
    let name = entry.given("name").and_then(Field::text);
    if let Some(field) = entry.given("kills").filter(|&field| is_all(field)) {
        let number = number?;
        if spawns.complete && mobs.range(|stage, _| stage == number).1 == 0 {
            field
                .error(format!("stage {number} has no mobs, so it could never end"))
                .help(format!("Add a spawn point with `stage: {number}`"));
        }
        return Some(Stage { number, name, kills: BTreeMap::new() });
    }
    let sections = entry.require("kills").map(Field::items).unwrap_or_default();
    let pairs: Vec<_> =
        sections.iter().filter_map(|f| f.section()).flat_map(Field::pairs).collect();
    if entry.given("kills").is_some() && sections.is_empty() {
        entry.error("this stage has no `kills`, so it could never end");
    }
    let mut kills = BTreeMap::new();
    for (key, value) in pairs {
        let (Some(mob), Some(needed)) = (spawns.mob(key), kill_count(value)) else {
            continue;
        };
        if kills.contains_key(&mob) {
            key.error(format!("the mob {} is repeated", quoted(short(&mob))));
        } else if let Some(number) = number.filter(|_| spawns.complete) {
            check_supply(key, (number, &mob), needed, mobs);
        }
        kills.insert(mob, needed);
    }
    Some(Stage { number: number?, name, kills })
}

fn is_all(field: Field<'_>) -> bool {
    field.is_word("all")
}

fn kill_count(field: Field<'_>) -> Option<u32> {
    if is_all(field) { Some(ALL_KILLS) } else { field.whole(1..=limits::KILLS) }
}

fn check_supply(at: Field<'_>, (stage, mob): (u32, &str), needed: u32, mobs: &Mobs<'_>) {
    let (least, most) = mobs.range(|number, name| (number, name) == (stage, mob));
    let asked = format!("stage {stage} needs {} kills of {}", shown(needed), quoted(short(mob)));
    if most == 0 || (most < needed && needed != ALL_KILLS) {
        let bound = if least < most { "at most " } else { "" };
        at.error(format!("{asked}, but its spawn points give {bound}{most}"))
            .help(format!("Lower the kills, or spawn more with `stage: {stage}`"));
    } else if least < needed && needed != ALL_KILLS {
        at.note(format!("{asked}, and their number differs from ruin to ruin")).help(FEWER);
    }
}

fn shown(kills: u32) -> String {
    if kills == ALL_KILLS { "all".to_owned() } else { kills.to_string() }
}

fn gate(section: Field<'_>, spawns: &mut Spawns<'_>, respawns: bool) -> Option<BossGate> {
    let required_field = section.given("required-kills");
    let required_kills = required_field.map_or(Some(10), kill_count);
    let announce = section.given("announce").and_then(Field::switch).unwrap_or(true);
    let boss = section.require("boss").and_then(|field| spawns.point(field));
    let mobs = Mobs { own: spawns.own(), brought: &spawns.brought };
    let counted = section.list("count-mobs").into_iter().map(|field| {
        let mob = spawns.mob(field)?;
        if spawns.complete && mobs.range(|_, name| name == mob).1 == 0 {
            field.warn(format!("no spawn point has {}, so it adds no kills", quoted(short(&mob))));
        }
        Some(mob)
    });
    let count_mobs: Option<BTreeSet<_>> = counted.collect::<Vec<_>>().into_iter().collect();
    let (required_kills, count_mobs) = (required_kills?, count_mobs?);

    let (least, most) = mobs.range(|_, mob| count_mobs.is_empty() || count_mobs.contains(mob));
    let one_wave = if respawns || required_kills == ALL_KILLS { 0 } else { required_kills };
    let at = required_field.unwrap_or(section);
    let asked = format!("the gate needs {} kills", shown(required_kills));
    if spawns.complete && most < one_wave.max(1) {
        let help = match most {
            0 => "Add a spawn point with a mob that the gate counts",
            _ => "Lower `required-kills`, spawn more, or set `respawn` in template.yml",
        };
        let bound = if least < most { "at most " } else { "" };
        at.error(format!("{asked}, but its spawn points give {bound}{most}")).help(help);
    } else if spawns.complete && least < one_wave {
        at.note(format!("{asked}, and the number of mobs differs from ruin to ruin")).help(FEWER);
    }
    Some(BossGate { required_kills, count_mobs, announce, boss: boss? })
}
