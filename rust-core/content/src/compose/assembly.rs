//! Chooses the parts of one ruin: its main structure or rooms, and then their variants.

use std::collections::VecDeque;
use std::sync::Arc;

use quarry_protocol::{BlockPos, Bounds};
use quarry_structure::{BlockState, Edit, Structure};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::draw::pick;
use super::frame::{Frame, is_allowed};
use super::layout::lay_out;
use super::room::Room;
use super::{Base, Filter, Keeps, Palette, Recipe, Role, Setting, Slot, wall};
use crate::{Blueprint, limits};

/// A structure, with the entries that belong to it in its own coordinates.
pub(super) struct Part<'a> {
    /// `None` for the template that is being composed.
    pub template: Option<&'a str>,
    /// `None` for a ruin of rooms, whose own entries count from its first room.
    pub structure: Option<Arc<Structure>>,
    pub frame: Frame,
    /// It rises and falls with the surface of this column.
    pub column: Option<BlockPos>,
    /// Goes before each of its ids.
    pub prefix: String,
    pub recipe: &'a Recipe,
    /// What its builder brought.
    pub built: Blueprint,
    /// What the templates above it allow.
    pub keeps: Keeps,
    depth: u32,
}

struct Assembly<'a> {
    parts: Vec<Part<'a>>,
    rng: Pcg64,
    biome: Option<String>,
    /// On level land.
    bounds: Bounds,
    on_surface: bool,
}

/// The template's own part is first, and later ones are pasted over earlier ones.
pub(super) fn assemble<'a>(recipe: &'a Recipe, setting: &Setting) -> Vec<Part<'a>> {
    let main = Part::new(recipe, setting);
    let mut assembly = Assembly {
        bounds: main.frame.bounds(),
        parts: vec![main],
        rng: Pcg64::seed_from_u64(setting.seed),
        biome: setting.biome.clone(),
        on_surface: false,
    };
    if let Base::Rooms(palette) = &recipe.base {
        assembly.add_rooms(palette, recipe);
    }
    // Level by level, so that the limit costs details before it costs whole wings.
    let mut queue: VecDeque<_> = (0..assembly.parts.len()).collect();
    let most = assembly.parts.len() + limits::VARIANTS as usize;
    while let Some(parent) = queue.pop_front() {
        let Part { recipe, depth, .. } = assembly.parts[parent];
        for slot in recipe.plan.slots.iter().filter(|_| depth < limits::VARIANT_DEPTH) {
            if assembly.parts.len() < most && assembly.add_variant(parent, slot).is_some() {
                queue.push_back(assembly.parts.len() - 1);
            }
        }
    }
    assembly.parts
}

impl<'a> Assembly<'a> {
    fn add_rooms(&mut self, palette: &'a Palette, recipe: &Recipe) {
        let rooms = lay_out(palette, &mut self.rng);
        let has_caps = palette.tiles.iter().any(|tile| tile.role == Role::Cap);
        for (room, number) in rooms.iter().zip(1..) {
            let (piece, mut structure) = (&room.tile.piece, room.tile.structure.clone());
            for (door, &connector) in room.doors().zip(&room.tile.connectors) {
                let beyond = |it: &&Room<'_>| it.bounds.contains(door.connector.outside());
                let mut facing = rooms.iter().filter(beyond).flat_map(Room::doors);
                if has_caps && !facing.any(|it| it.connector.outside() == door.connector.pos) {
                    wall::close(Arc::make_mut(&mut structure), connector);
                }
            }
            filter(&mut structure, &recipe.filter);
            self.bounds = self.bounds.union(room.bounds);
            self.parts.push(Part {
                template: Some(&piece.id),
                structure: Some(structure),
                frame: room.frame,
                prefix: format!("{}#{number}/", piece.id),
                keeps: recipe.plan.keeps,
                ..Part::new(&piece.recipe, &Setting::default())
            });
        }
    }

    /// `None` if the slot stays empty.
    fn add_variant(&mut self, parent: usize, slot: &'a Slot) -> Option<()> {
        let piece = slot.options[pick(&slot.options, &mut self.rng)?].1.as_ref()?;
        let lift = self.rng.random_range(slot.lift.clone());
        let (seed, biome) = (self.rng.random(), self.biome.clone());
        let part = Part::new(&piece.recipe, &Setting { seed, biome, surface: Vec::new() });
        let parent = &self.parts[parent];
        let mut frame = parent.frame.inner(slot.pos + part.frame.min, part.frame.size);
        frame.min.y = lift + if slot.on_surface { part.frame.min.y } else { frame.min.y };

        // Whether it fits must not depend on the surface, which is measured for the box afterwards.
        let on_surface = self.on_surface || slot.on_surface;
        let reach = if on_surface { limits::SURFACE_REACH } else { 0 };
        let Bounds { min, max } = self.bounds.union(frame.bounds());
        if !is_allowed(Bounds { min: min.offset(0, -reach, 0), max: max.offset(0, reach, 0) }) {
            return None;
        }
        (self.bounds, self.on_surface) = (Bounds { min, max }, on_surface);
        self.parts.push(Part {
            template: Some(&piece.id),
            frame,
            column: slot.on_surface.then(|| parent.frame.place(slot.pos)).or(parent.column),
            prefix: format!("{}{}/{}/", parent.prefix, slot.id, piece.id),
            keeps: parent.keeps.and(parent.recipe.plan.keeps),
            depth: parent.depth + 1,
            ..part
        });
        Some(())
    }
}

impl<'a> Part<'a> {
    /// With its origin at 0 0 0: a builder's cellars are below that.
    fn new(recipe: &'a Recipe, setting: &Setting) -> Self {
        let mut built = Blueprint::default();
        let mut min = BlockPos::default();
        let structure = match &recipe.base {
            Base::File(structure) => Some(structure.clone()),
            Base::Rooms(_) => None,
            Base::Builder { builder, renames } => {
                let composed = builder.compose(setting);
                let mut structure = composed.structure;
                (built, min) = (composed.blueprint, min - composed.origin);
                edit(&mut structure, |state| match renames.get(&state.name) {
                    Some(name) => Edit::Rename(BlockState { name: name.clone(), ..state.clone() }),
                    None => Edit::Keep,
                });
                filter(&mut structure, &recipe.filter);
                Some(structure)
            }
        };
        let size = structure.as_ref().map_or(BlockPos::new(1, 1, 1), |it| it.size());
        Self {
            template: None,
            structure,
            frame: Frame { min, ..Frame::unmoved(size) },
            column: None,
            prefix: String::new(),
            recipe,
            built,
            keeps: Keeps::ALL,
            depth: 0,
        }
    }
}

fn filter(structure: &mut Arc<Structure>, filter: &Filter) {
    edit(structure, |state| filter.edit(state));
}

/// Copies the structure only if there is something to change.
fn edit(structure: &mut Arc<Structure>, edit: impl Fn(&BlockState) -> Edit) {
    if structure.palette().iter().any(|state| edit(state) != Edit::Keep) {
        Arc::make_mut(structure).edit_palette(edit);
    }
}
