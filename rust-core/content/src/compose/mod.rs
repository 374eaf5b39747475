//! Ruins that differ each time: procedural builders, room palettes and variants.

mod assembly;
mod bare;
mod builder;
mod chest;
mod draw;
mod filter;
mod fittings;
mod frame;
mod join;
mod layout;
mod palette;
mod recipe;
mod room;
mod settle;
mod supply;
mod wall;

use std::sync::Arc;

use quarry_protocol::{BlockPos, Bounds};
use quarry_structure::Structure;

use crate::Blueprint;
pub(crate) use builder::Procedural;
pub(crate) use filter::Filter;
pub(crate) use palette::{Connector, Palette, Role, Tile};
pub use recipe::Recipe;
pub(crate) use recipe::{ALL_KILLS, Base, Fitted, Keeps, Piece, Plan, Slot};
pub(crate) use supply::Supply;

/// What a ruin is made for. The same setting always gives the same ruin.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setting {
    pub seed: u64,
    /// `None` where it is not known.
    pub biome: Option<String>,
    /// For each column of the box that this seed gave before, x fastest and before any turn: the
    /// height of the surface over [`Composed::origin`]. Empty is level with it.
    pub surface: Vec<i32>,
}

/// One ruin. Positions count from the lowest corner of `structure`.
#[derive(Clone, Debug)]
pub struct Composed {
    pub structure: Arc<Structure>,
    /// It can be won, and every table that it names is in [`crate::Content::loot_tables`].
    pub blueprint: Blueprint,
    /// Where the main structure's lowest corner lies, since a variant may reach below or beside it.
    /// The surface changes only its y, and only the height of the box.
    pub origin: BlockPos,
    /// What the positions in the template's own files count from. A builder's cellars put it
    /// below `origin`.
    pub corner: BlockPos,
    /// The rooms or variants that were chosen, by template id.
    pub pieces: Vec<(String, Bounds)>,
}

impl Recipe {
    /// The ids of the templates that its palette uses.
    pub(crate) fn rooms(&self) -> impl Iterator<Item = &str> {
        self.base.rooms().map(|piece| piece.id.as_str())
    }

    /// Whether [`Setting::surface`] makes a difference.
    pub fn follows_surface(&self) -> bool {
        self.follows_surface
    }

    /// Too slow for the server thread. It keeps within the limits of a structure.
    pub fn compose(&self, setting: &Setting) -> Composed {
        join::join(assembly::assemble(self, setting), &setting.surface)
    }
}
