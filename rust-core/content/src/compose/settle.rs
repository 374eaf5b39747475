//! Fits a goal to the mobs that one ruin really has, so that it can always be won.

use std::collections::BTreeMap;
use std::mem;

use super::{ALL_KILLS, Supply};
use crate::{Blueprint, BossGate, Goal, SpawnPoint, Stage, Trigger, Unlock};

pub(super) fn settle(mut blueprint: Blueprint, respawns: bool) -> Blueprint {
    blueprint.goal = match mem::take(&mut blueprint.goal) {
        Goal::Explore => Goal::Explore,
        Goal::Stages(asked) => stages(asked, &mut blueprint),
        Goal::Gate(asked) => gate(*asked, &mut blueprint.spawn_points, respawns),
    };
    let once_cleared = blueprint.goal.stage_once_cleared();
    for chest in &mut blueprint.chests {
        if let Unlock::Stage(stage) = &mut chest.unlock {
            *stage = once_cleared.min(*stage);
        }
    }
    blueprint
}

/// A stage with no mobs is dropped, and those after it move up with all that names them.
fn stages(mut stages: Vec<Stage>, blueprint: &mut Blueprint) -> Goal {
    let Blueprint { spawn_points: points, chests, mechanisms, .. } = blueprint;
    let supply = Supply::of(&*points);
    for stage in &mut stages {
        let own = supply.entries().filter(|&(number, ..)| number == stage.number);
        let present: BTreeMap<_, _> = own.map(|(_, mob, count)| (mob.to_owned(), count)).collect();
        stage.kills.retain(|mob, needed| {
            *needed = present.get(mob).map_or(0, |&count| count.min(*needed));
            *needed > 0
        });
        if stage.kills.is_empty() {
            stage.kills = present;
        }
    }
    let is_empty = |stage: &Stage| stage.kills.is_empty();
    let dropped: Vec<_> = stages.iter().filter(|it| is_empty(it)).map(|it| it.number).collect();
    let renumber = |number: &mut u32| {
        *number -= dropped.iter().filter(|&&gone| gone < *number).count() as u32;
    };
    stages.retain(|stage| !is_empty(stage));
    stages.iter_mut().for_each(|stage| renumber(&mut stage.number));
    points.iter_mut().for_each(|point| renumber(&mut point.stage));
    for chest in chests {
        if let Unlock::Stage(stage) = &mut chest.unlock {
            renumber(stage);
        }
    }
    for mechanism in mechanisms {
        renumber(&mut mechanism.require_stage);
        if let Trigger::Stage(stage) = &mut mechanism.trigger {
            renumber(stage);
        }
    }
    if stages.is_empty() { Goal::Explore } else { Goal::Stages(stages) }
}

fn gate(mut gate: BossGate, points: &mut Vec<SpawnPoint>, respawns: bool) -> Goal {
    let supply = Supply::of(&*points);
    if supply.total(|_, mob| gate.count_mobs.contains(mob)) == 0 {
        gate.count_mobs.clear();
    }
    let wave = supply.total(|_, mob| gate.count_mobs.is_empty() || gate.count_mobs.contains(mob));
    if wave == 0 {
        // Nothing can open the gate, so the boss is there from the start.
        let kills = BTreeMap::from([(gate.boss.mob.clone(), gate.boss.count)]);
        points.push(SpawnPoint { stage: 1, ..gate.boss });
        return Goal::Stages(vec![Stage { number: 1, name: None, kills }]);
    }
    if !respawns || gate.required_kills == ALL_KILLS {
        gate.required_kills = gate.required_kills.min(wave);
    }
    Goal::Gate(Box::new(gate))
}
