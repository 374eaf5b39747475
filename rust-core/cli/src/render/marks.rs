//! A blueprint's points, as pins.

use quarry_content::{Blueprint, Goal, SpawnPoint, Unlock};
use quarry_render::{Mark, MarkKind};

pub fn of(blueprint: &Blueprint) -> Vec<Mark> {
    let has_stages = matches!(blueprint.goal, Goal::Stages(_));
    let mut marks = Vec::new();
    for point in &blueprint.spawn_points {
        let stage = if has_stages { format!(", stage {}", point.stage) } else { String::new() };
        // Under stages nothing is called the boss, but a lone mob with a name is one.
        let is_boss = point.name.is_some() && point.count == 1;
        marks.push(mobs(point, if is_boss { MarkKind::Boss } else { MarkKind::Mobs }, &stage));
    }
    if let Goal::Gate(gate) = &blueprint.goal {
        let when = format!(", after {} kills", gate.required_kills);
        marks.push(mobs(&gate.boss, MarkKind::Boss, &when));
    }
    marks.extend(blueprint.chests.iter().map(|chest| {
        let label = match chest.unlock {
            Unlock::Cleared => format!("chest: {}", chest.table.id),
            Unlock::Stage(stage) => format!("chest: {}, stage {stage}", chest.table.id),
        };
        Mark { kind: MarkKind::Chest, pos: chest.pos, label }
    }));
    marks
}

fn mobs(point: &SpawnPoint, kind: MarkKind, when: &str) -> Mark {
    let mob = point.mob.trim_start_matches("minecraft:");
    let label = match kind {
        MarkKind::Boss => format!("boss: {mob}{when}"),
        _ => format!("{mob} x{}{when}", point.count),
    };
    Mark { kind, pos: point.pos.offset(0, 1, 0), label }
}
