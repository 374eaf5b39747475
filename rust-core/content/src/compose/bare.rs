//! A template without its dice, for a ruin whose rooms or variants another plugin chose.

use std::collections::BTreeSet;
use std::sync::Arc;

use quarry_protocol::BlockPos;
use quarry_structure::Structure;

use super::{Base, Composed, Filter, Fitted, Plan, Recipe, Setting, Slot};

impl Recipe {
    pub const fn is_procedural(&self) -> bool {
        matches!(self.base, Base::Builder { .. })
    }

    /// Its own file and blueprint alone. A ruin of rooms has no file, and gets an empty box of
    /// `size`. `None` if it has none and that is no size.
    pub fn bare(&self, size: Option<BlockPos>) -> Option<Composed> {
        let structure = match &self.base {
            Base::File(structure) => Arc::clone(structure),
            Base::Builder { .. } | Base::Rooms(_) => Arc::new(Structure::new(size?).ok()?),
        };
        let own = &self.plan;
        let copy =
            |it: &Fitted| Fitted { origin: it.origin.clone(), mechanism: it.mechanism.clone() };
        let plan = Plan {
            spawn_points: own.spawn_points.clone(),
            chests: own.chests.clone(),
            cores: own.cores.clone(),
            mechanisms: own.mechanisms.iter().map(copy).collect(),
            goal: own.goal.clone(),
            respawns: own.respawns,
            ..Plan::default()
        };
        Some(Self::new(Base::File(structure), plan, Filter::default()).compose(&Setting::default()))
    }

    /// The names of the blocks that its rooms and variants can bring.
    pub fn blocks_of_pieces(&self) -> BTreeSet<String> {
        let (mut names, mut seen, mut open) = (BTreeSet::new(), BTreeSet::new(), vec![self]);
        while let Some(recipe) = open.pop() {
            let variants = recipe.plan.slots.iter().flat_map(Slot::pieces);
            for piece in recipe.base.rooms().chain(variants).filter(|it| seen.insert(&it.id)) {
                if let Base::File(structure) = &piece.recipe.base {
                    names.extend(structure.palette().iter().map(|state| state.name.clone()));
                }
                open.push(&piece.recipe);
            }
        }
        names
    }
}
