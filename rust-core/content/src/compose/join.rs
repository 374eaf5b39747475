//! Makes one structure and one blueprint of a ruin's parts.

use std::collections::BTreeSet;
use std::sync::Arc;

use quarry_protocol::{BlockPos, Bounds};
use quarry_structure::Structure;

use super::assembly::Part;
use super::settle::settle;
use super::{Composed, chest, fittings};
use crate::{Blueprint, Chest, Goal, SpawnPoint, limits};

pub(super) fn join(mut parts: Vec<Part<'_>>, surface: &[i32]) -> Composed {
    let level = bounds(&parts);
    for part in &mut parts {
        let column = part.column.and_then(|pos| level.index_of(BlockPos { y: level.min.y, ..pos }));
        let height = column.and_then(|index| surface.get(index)).copied().unwrap_or(0);
        part.frame.min.y += height.clamp(-limits::SURFACE_REACH, limits::SURFACE_REACH);
    }
    let whole = bounds(&parts);
    parts.iter_mut().for_each(|part| part.frame.min = part.frame.min - whole.min);

    let mut structure = structure(&parts, whole.size());
    let blueprint = blueprint(&parts, structure.bounds());
    chest::give_blocks(&mut structure, &blueprint.chests);
    chest::give_cores(&mut structure, &blueprint.cores);
    let named = |part: &Part<'_>| Some((part.template?.to_owned(), part.frame.bounds()));
    let pieces = parts.iter().filter_map(named).collect();
    let (origin, corner) = (BlockPos::default() - whole.min, parts[0].frame.min);
    Composed { structure, blueprint, origin, corner, pieces }
}

fn bounds(parts: &[Part<'_>]) -> Bounds {
    parts
        .iter()
        .map(|part| part.frame.bounds())
        .reduce(Bounds::union)
        .expect("there is a main part")
}

fn structure(parts: &[Part<'_>], size: BlockPos) -> Arc<Structure> {
    if let [Part { structure: Some(only), .. }] = parts {
        return only.clone();
    }
    let mut whole = Structure::new(size).expect("each part was added within the limits");
    for Part { structure, frame, .. } in parts {
        if let Some(structure) = structure {
            whole.paste(structure, frame.min, frame.rotation);
        }
    }
    Arc::new(whole)
}

/// Of two entries with one id, or two chests in one place, the one that is met first stays: a
/// template's own, and then what its builder, rooms and variants bring.
fn blueprint(parts: &[Part<'_>], whole: Bounds) -> Blueprint {
    let main = &parts[0];
    let plan = &main.recipe.plan;
    let mut goal = plan.goal.clone().unwrap_or_else(|| main.built.goal.clone());
    let (mut point_ids, mut chest_ids) = (BTreeSet::new(), BTreeSet::new());
    if let Goal::Gate(gate) = &mut goal {
        let own = plan.spawn_points.iter().find(|point| point.id == gate.boss.id);
        gate.boss = point(main, own.unwrap_or(&gate.boss), whole);
        point_ids.insert(gate.boss.id.clone());
    }
    let (mut points, mut chests, mut taken) = (Vec::new(), Vec::new(), BTreeSet::new());
    for part in parts {
        let plan = &part.recipe.plan;
        let built = part.built.spawn_points.iter().filter(|_| plan.keeps.spawn_points);
        let own = plan.spawn_points.iter().chain(built).filter(|_| part.keeps.spawn_points);
        let placed = own.map(|own| point(part, own, whole));
        points.extend(placed.filter(|point| point_ids.insert(point.id.clone())));

        let built = part.built.chests.iter().filter(|_| plan.keeps.chests);
        let own = plan.chests.iter().chain(built).filter(|_| part.keeps.chests);
        let placed = own.map(|own| Chest {
            id: format!("{}{}", part.prefix, own.id),
            pos: clamp(part.frame.place(own.pos), whole),
            ..own.clone()
        });
        chests.extend(placed.filter(|it| chest_ids.insert(it.id.clone()) && taken.insert(it.pos)));
    }
    let fitted = fittings::gather(parts, whole);
    settle(Blueprint { spawn_points: points, goal, chests, ..fitted }, plan.respawns)
}

fn point(part: &Part<'_>, own: &SpawnPoint, whole: Bounds) -> SpawnPoint {
    let with_ground = Bounds { min: whole.min.offset(0, -1, 0), ..whole };
    let pos = clamp(part.frame.place(own.pos), with_ground);
    SpawnPoint { id: format!("{}{}", part.prefix, own.id), pos, ..own.clone() }
}

pub(super) fn clamp(pos: BlockPos, Bounds { min, max }: Bounds) -> BlockPos {
    BlockPos::new(pos.x.clamp(min.x, max.x), pos.y.clamp(min.y, max.y), pos.z.clamp(min.z, max.z))
}
