//! One of QinhRuins' ruins, made into one of ours.

use std::collections::BTreeMap;
use std::mem;
use std::sync::Arc;

use quarry_content::{Deed, Goal, Mechanism, Template};
use quarry_protocol::{AnchorId, AnchorState, BlockPos, Bounds, ChunkPos, HORIZON, Rotation};
use quarry_structure::{Structure, limits};

use super::content::Templates;
use super::old::OldRuin;
use super::transfer::{Ground, Setting};
use crate::anchor::Heritage;
use crate::build::Remains;
use crate::loot::{self, Takings};
use crate::text::{self, Key};
use crate::{Anchor, Land, Part, fight};

#[derive(Debug)]
pub(super) struct Arrival {
    /// QinhRuins' id.
    pub name: String,
    /// How the report names it.
    pub label: String,
    /// It has no id yet.
    pub anchor: Anchor,
    /// Without the rooms and variants, which QinhRuins chose and did not record.
    pub template: Arc<Template>,
    pub parts: Vec<(ChunkPos, Part)>,
    pub has_snapshot: bool,
    pub containers: Vec<(BlockPos, String)>,
    pub takings: Takings,
    pub fired: Vec<String>,
    /// For the report, if it is taken.
    pub notes: Vec<(Key, String)>,
}

impl Arrival {
    /// `snapshot` is its file. The error is why it is left behind, and a line about it.
    pub fn new(
        mut ruin: OldRuin,
        snapshot: Result<Option<Vec<u8>>, String>,
        templates: &Templates,
        setting: &Setting,
    ) -> Result<Self, (Key, String)> {
        let label = format!("{} ({} {})", ruin.name, ruin.world, ruin.origin);
        let left = |reason| (reason, label.clone());
        let whole =
            templates.get(setting, &ruin.template).ok_or_else(|| left(Key::MigrateLeftTemplate))?;
        let size = ruin.size.map(|size| ruin.rotation.turn_size(size));
        let template = bare(whole, size).ok_or_else(|| left(Key::MigrateLeftDamaged))?;
        let is_namesake = templates.is_namesake(whole, size);
        let size = size.unwrap_or(template.structure.size());
        let fits = size == template.structure.size();
        let is_procedural = whole.recipe.as_ref().is_some_and(|it| it.is_procedural());
        if is_procedural || is_namesake {
            return Err(left(Key::MigrateLeftNamesake));
        }
        let mut worlds = setting.worlds.iter();
        let world = worlds.find(|it| it.name.eq_ignore_ascii_case(&ruin.world));
        let world = world.ok_or_else(|| left(Key::MigrateLeftWorld))?;
        let mut anchor = anchor(&ruin, (&template, size), world, setting).map_err(left)?;
        anchor.has_layout = whole.recipe.is_some();
        let heritage =
            if fits && !anchor.has_layout { Heritage::Unexamined } else { Heritage::Uncharted };
        anchor.confirmed = anchor.chunks().map(|_| heritage as u8).collect();

        let mut notes = Vec::from_iter((!fits).then(|| left(Key::MigrateNoteResized)));
        let land = read_snapshot(snapshot)
            .map_err(|(key, cause)| notes.push((key, format!("{label}{cause}"))))
            .ok();
        let mut remains = remains(&anchor, (whole, &template), fits);
        remains.snapshot = land.as_ref().map(|land| (land, ruin.origin));
        let parts = remains.parts(&anchor);
        if land.is_some() && parts.iter().any(|(_, part)| part.has_gaps(&anchor)) {
            notes.push(left(Key::MigrateNotePartSnapshot));
        }
        notes.extend(template.foundation.is_some().then(|| left(Key::MigrateNoteFoundation)));
        let regen = templates.config(setting).generation.regen;
        notes.extend(
            anchor.was_cleared_for(regen, setting.now).then(|| left(Key::MigrateNoteFading)),
        );
        notes.extend(
            ruin.lost_items.iter().map(|it| (Key::MigrateLeftItem, format!("{label}: {it}"))),
        );
        if template.clear_table.is_none() {
            let spins = mem::take(&mut ruin.takings.spins).into_iter();
            notes.extend(spins.map(|player| (Key::MigrateLeftSpin, format!("{label}: {player}"))));
        }
        let containers = containers(&ruin, &anchor, &parts);
        let OldRuin { name, takings, fired, .. } = ruin;
        let has_snapshot = land.is_some();
        Ok(Self {
            name,
            label,
            anchor,
            template,
            parts,
            has_snapshot,
            containers,
            takings,
            fired,
            notes,
        })
    }
}

fn bare(template: &Arc<Template>, size: Option<BlockPos>) -> Option<Arc<Template>> {
    let Some(recipe) = &template.recipe else { return Some(Arc::clone(template)) };
    let own = recipe.bare(size)?;
    let (structure, blueprint) = (own.structure, own.blueprint);
    Some(Arc::new(Template { structure, blueprint, ..Template::clone(template) }))
}

/// `size` is that of the structure before it was turned.
fn anchor(
    ruin: &OldRuin,
    (template, size): (&Template, BlockPos),
    world: &Ground,
    setting: &Setting,
) -> Result<Anchor, Key> {
    let frame = frame(ruin.origin, size, ruin.rotation);
    if [size.x, size.y, size.z].iter().any(|side| *side > limits::SIDE_BLOCKS)
        || frame.volume() > limits::VOLUME_BLOCKS
    {
        return Err(Key::MigrateLeftDamaged);
    }
    let is_beyond =
        |pos: BlockPos| pos.x.unsigned_abs().max(pos.z.unsigned_abs()) >= HORIZON as u32;
    if frame.min.y < world.min_y
        || frame.max.y > world.max_y
        || is_beyond(frame.min)
        || is_beyond(frame.max)
    {
        return Err(Key::MigrateLeftOutside);
    }
    let goal = &template.blueprint.goal;
    let stage = match goal {
        Goal::Stages(stages) if ruin.is_cleared => stages.last().map_or(1, |stage| stage.number),
        _ => fight::first_stage(template),
    };
    let mut anchor = Anchor {
        id: AnchorId::default(),
        template: template.id.as_str().into(),
        world: world.id,
        bounds: frame,
        frame,
        rotation: ruin.rotation,
        state: if ruin.is_cleared { AnchorState::Cleared } else { AnchorState::Dormant },
        stage,
        has_goal: *goal != Goal::Explore,
        realm: false,
        has_layout: false,
        grew: false,
        adopted: false,
        claimed: false,
        round: 1,
        placed_at: setting.now,
        cleared_at: ruin
            .is_cleared
            .then(|| ruin.cleared_at.unwrap_or(setting.now).min(setting.now)),
        land: Land::Built,
        confirmed: Default::default(),
    };
    let mut bounds =
        mechanisms(&anchor, template).iter().flat_map(Mechanism::blocks).fold(frame, Bounds::union);
    (bounds.min.y, bounds.max.y) = (bounds.min.y.max(world.min_y), bounds.max.y.min(world.max_y));
    anchor.bounds = bounds;
    Ok(anchor)
}

/// QinhRuins has the server turn a structure about its origin, which then is the lowest corner only
/// of one that is not turned. Its own box and its snapshot are laid out as if it always were.
fn frame(origin: BlockPos, size: BlockPos, rotation: Rotation) -> Bounds {
    Bounds::with_size(origin - rotation.turn(BlockPos::default(), size), rotation.turn_size(size))
}

/// With the world's positions.
fn mechanisms(anchor: &Anchor, template: &Template) -> Vec<Mechanism> {
    let all = template.blueprint.mechanisms.iter();
    all.map(|own| own.moved(anchor.rotation, |pos| anchor.project(pos))).collect()
}

/// A structure that no longer `fits` tells which blocks the ruin has, but not where.
fn remains<'a>(
    anchor: &Anchor,
    (whole, bare): (&Template, &'a Template),
    fits: bool,
) -> Remains<'a> {
    let mechanisms = mechanisms(anchor, bare);
    let mut strays = whole.recipe.as_ref().map(|it| it.blocks_of_pieces()).unwrap_or_default();
    strays.extend(mechanisms.iter().flat_map(|it| &it.deeds).filter_map(|deed| match deed {
        Deed::Fill { state, .. } => Some(text::block_name(state).to_owned()),
        _ => None,
    }));
    if !fits {
        strays.extend(bare.structure.palette().iter().map(|state| state.name.clone()));
    }
    Remains {
        snapshot: None,
        structure: fits.then_some(&*bare.structure),
        worked: mechanisms.iter().flat_map(Mechanism::blocks).collect(),
        strays,
        is_uncharted: anchor.has(Heritage::Uncharted),
    }
}

/// QinhRuins gave loot from each container in its own box, a player's too. Those outside it were
/// plain, and may hold a player's things, which a window of loot would hide.
fn containers(
    ruin: &OldRuin,
    anchor: &Anchor,
    parts: &[(ChunkPos, Part)],
) -> Vec<(BlockPos, String)> {
    let its_box = Bounds::with_size(ruin.origin, anchor.frame.size());
    let opened = ruin.takings.rolls.iter().filter(|_| !anchor.has(Heritage::Uncharted));
    let built = parts.iter().flat_map(|(_, part)| loot::containers(&part.after));
    let mut all = BTreeMap::from_iter(opened.map(|roll| (roll.pos, "minecraft:chest")));
    all.extend(built.filter(|(pos, _)| its_box.contains(*pos)));
    all.into_iter().map(|(pos, state)| (pos, state.to_owned())).collect()
}

/// The error is a note, and what to add to its line.
fn read_snapshot(file: Result<Option<Vec<u8>>, String>) -> Result<Structure, (Key, String)> {
    let damaged = |cause: String| (Key::MigrateNoteBadSnapshot, format!(": {cause}"));
    let bytes = file.map_err(damaged)?.ok_or((Key::MigrateNoteNoSnapshot, String::new()))?;
    quarry_structure::read(&bytes).map(|file| file.structure).map_err(|it| damaged(it.to_string()))
}
