//! The cores, spawn commands and mechanisms of a ruin's parts.

use quarry_protocol::{BlockPos, Bounds};

use super::Fitted;
use super::assembly::Part;
use super::join::clamp;
use crate::{Blueprint, Goal, Mechanism, SpawnCommand};

/// A blueprint with those, and nothing else.
pub(super) fn gather(parts: &[Part<'_>], whole: Bounds) -> Blueprint {
    let mut all = Blueprint::default();
    for part in parts {
        let (plan, frame) = (&part.recipe.plan, part.frame);
        all.cores.extend(plan.cores.iter().map(|pos| clamp(frame.place(*pos), whole)));
        let placed = |own: &SpawnCommand| SpawnCommand { pos: frame.place(own.pos), ..own.clone() };
        all.spawn_commands.extend(plan.spawn_commands.iter().map(placed));
        all.mechanisms.extend(plan.mechanisms.iter().filter_map(|own| mechanism(part, own)));
    }
    all
}

/// `None` if this ruin lacks its origin.
fn mechanism(part: &Part<'_>, Fitted { origin, mechanism }: &Fitted) -> Option<Mechanism> {
    let origin = origin.as_deref().map_or(Some(BlockPos::default()), |id| find(part, id))?;
    let moved = mechanism.moved(part.frame.rotation, |pos| part.frame.place(origin + pos));
    Some(Mechanism { id: format!("{}{}", part.prefix, moved.id), ..moved })
}

fn find(part: &Part<'_>, id: &str) -> Option<BlockPos> {
    let (plan, built) = (&part.recipe.plan, &part.built);
    let bosses = plan.goal.iter().chain([&built.goal]).filter_map(Goal::boss);
    let points = plan.spawn_points.iter().chain(&built.spawn_points).chain(bosses);
    let chests = plan.chests.iter().chain(&built.chests).map(|chest| (&chest.id, chest.pos));
    let mut all = chests.chain(points.map(|point| (&point.id, point.pos)));
    all.find(|(own, _)| *own == id).map(|(_, pos)| pos)
}
