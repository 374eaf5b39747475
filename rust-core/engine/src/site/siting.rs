//! From the blocks of a chunk to a site's design. It runs on another thread.

use std::cell::Cell as Slot;
use std::fmt;

use quarry_content::{Archetype, Budget, SiteSettings};
use quarry_protocol::{BlockPos, Blocks, Bounds, TaskId, WorldStructure};
use quarry_structure::Side;
use quarry_structure::site::{Design, Plan, Setting, pocket, shaft};

use super::surface::Surface;
use super::{Kind, hall};
use crate::build::Cell;
use crate::terrain::{Matter, Refusal, Scene, require};
use crate::text::Key;

/// Between the lowest ground and the highest roof.
pub(super) const COVER_BLOCKS: i32 = 6;

#[derive(Debug)]
pub(super) struct Brief {
    archetype: Archetype,
    seed: u64,
    pub budget: Budget,
    strata: usize,
    below_y: i32,
    /// Those that may be adopted.
    pub structures: Vec<WorldStructure>,
}

#[derive(Debug)]
pub(super) struct Draft {
    pub archetype: Archetype,
    pub centre: BlockPos,
    pub kind: Kind,
    pub plan: Plan,
    pub cells: Vec<Cell>,
}

/// The fact that the work ends in. The survey takes the draft out, as it is large.
pub(super) struct Sited {
    pub task: TaskId,
    pub draft: Slot<Option<Result<Box<Draft>, Refusal>>>,
}

impl fmt::Debug for Sited {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Sited").field(&self.task).finish()
    }
}

impl Brief {
    pub fn new(
        settings: &SiteSettings,
        archetype: Archetype,
        seed: u64,
        structures: Vec<WorldStructure>,
    ) -> Self {
        let &SiteSettings { budget, strata, below_y, .. } = settings;
        Self { archetype, seed, budget, strata: strata.into(), below_y, structures }
    }
}

impl Draft {
    /// What must be clear of the game's structures. Claims and the border count at any height.
    pub const fn to_vet(&self) -> Bounds {
        match self.kind {
            Kind::Carved => self.plan.bounds,
            Kind::Adopted { .. } => self.plan.tell.bounds,
        }
    }
}

/// `blocks` are the site's columns, from the bottom of the world to well above the ground.
pub(super) fn draft(brief: &Brief, blocks: &Blocks) -> Result<Box<Draft>, Refusal> {
    let scene = Scene::new(blocks);
    let surface = Surface::read(&scene)?;
    let first = Side::ALL[(brief.seed % 4) as usize];
    let backs: Vec<Side> =
        (0..4).map(|turn| first.clockwise(turn)).filter(|it| surface.has_room(*it)).collect();
    let (centre, ceiling) = (surface.centre, surface.lowest - COVER_BLOCKS);
    let adopted = hall::adopt(&scene, brief, (centre, ceiling), &backs);
    let (kind, back, hall) = match adopted {
        Some((structure, back, fit)) => (Kind::Adopted { structure }, back, Some(fit)),
        None => (Kind::Carved, *backs.first().ok_or(Key::SitesReasonTrees)?, None),
    };
    // An adopted building may lie too deep for every stratum to fit under it.
    let under_hall = hall.as_ref().map(|fit| pocket(BlockPos { y: fit.hall.feet, ..centre }).min.y);
    let wanted = brief.strata - usize::from(hall.is_some());
    let chambers =
        pockets(&scene, centre, brief.below_y.min(under_hall.unwrap_or(ceiling)), wanted);
    require(hall.is_some() || chambers.len() == wanted, Key::SitesReasonPocket)?;

    let (archetype, seed, budget, plots) =
        (brief.archetype, brief.seed, brief.budget, surface.plots);
    let setting = Setting { archetype, seed, budget, centre, back, plots, hall, chambers };
    let design = setting.draw().ok_or(Key::ReasonHeight)?;
    check_shafts(&scene, brief, &setting, &design)?;
    let cells = cells(&design);
    Ok(Box::new(Draft { archetype, centre, kind, plan: design.plan, cells }))
}

/// The height of feet in each of the highest pockets of solid rock under `below`.
fn pockets(scene: &Scene<'_>, centre: BlockPos, below: i32, wanted: usize) -> Vec<i32> {
    let shape = pocket(BlockPos { y: 0, ..centre });
    let (mut found, mut solid_layers) = (Vec::new(), 0);
    for y in (scene.blocks.bounds.min.y..below).rev() {
        let mut layer = shape.floor().raised(y - shape.min.y).positions();
        let is_solid = layer.all(|pos| scene.matter_at(pos) == Some(Matter::Ground));
        solid_layers = if is_solid { solid_layers + 1 } else { 0 };
        if solid_layers == shape.size().y && found.len() < wanted {
            found.push(y - shape.min.y);
            solid_layers = 0;
        }
    }
    found
}

/// A shaft may pass through caves and water, and through the plain masonry of an adopted building.
fn check_shafts(
    scene: &Scene<'_>,
    brief: &Brief,
    setting: &Setting,
    Design { structure, plan }: &Design,
) -> Result<(), Refusal> {
    let pieces = || brief.structures.iter().flat_map(|it| &it.pieces);
    let may_cut = |pos: BlockPos| match scene.matter_at(pos) {
        Some(Matter::Built) => {
            setting.hall.is_some()
                && pieces().any(|it| it.contains(pos))
                && hall::is_plain(scene, pos)
        }
        matter => matter != Some(Matter::Bedrock),
    };
    let mut cut = Side::ALL.into_iter().flat_map(|side| {
        let mut column = shaft(setting.centre, side);
        column.min.y = plan.bounds.min.y;
        column.positions().filter(|pos| structure.cell(*pos - plan.bounds.min).is_some())
    });
    require(cut.all(may_cut), Key::ReasonBuilt)
}

fn cells(Design { structure, plan }: &Design) -> Vec<Cell> {
    let states: Vec<String> = structure.palette().iter().map(ToString::to_string).collect();
    let cell = |pos: BlockPos| {
        let cell = Cell::new(pos + plan.bounds.min, &states[structure.cell(pos)?]);
        Some(Cell { block_entity: structure.block_entity(pos).map(<[u8]>::to_vec), ..cell })
    };
    structure.bounds().positions().filter_map(cell).collect()
}
