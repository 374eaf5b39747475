//! What a template's files say, before any die is thrown.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};

use quarry_protocol::BlockPos;
use quarry_structure::Structure;

use super::builder::Procedural;
use super::{Filter, Palette, Supply};
use crate::{Chest, Goal, Mechanism, SpawnCommand, SpawnPoint};

/// How to make one ruin of a template. It holds all that it needs, so it outlives a reload.
#[derive(Debug)]
pub struct Recipe {
    pub(crate) base: Base,
    pub(crate) plan: Plan,
    /// For a builder's or the rooms' blocks. A file's have been through it.
    pub(super) filter: Filter,
    /// Levels of variants under it.
    pub(crate) depth: u32,
    /// The most variants that it can have, if nothing stopped them.
    variants: u32,
    pub(super) follows_surface: bool,
    pub(super) supply: OnceLock<Supply>,
}

/// Where the main structure comes from.
#[derive(Debug)]
pub(crate) enum Base {
    File(Arc<Structure>),
    Builder {
        builder: Procedural,
        /// What this server calls the blocks that it knows by another name.
        renames: BTreeMap<String, String>,
    },
    Rooms(Arc<Palette>),
}

/// A template's own blueprint, marker signs included.
#[derive(Debug, Default)]
pub(crate) struct Plan {
    pub spawn_points: Vec<SpawnPoint>,
    pub chests: Vec<Chest>,
    pub cores: Vec<BlockPos>,
    pub spawn_commands: Vec<SpawnCommand>,
    pub mechanisms: Vec<Fitted>,
    /// Unlike a finished one, it may ask for every mob: by a stage with no `kills`, or by
    /// [`ALL_KILLS`]. `None` leaves a builder's goal in force.
    pub goal: Option<Goal>,
    pub slots: Vec<Slot>,
    pub keeps: Keeps,
    /// Whether waves come back, so that a gate can ask for more kills than one wave has.
    pub respawns: bool,
}

#[derive(Debug)]
pub(crate) struct Fitted {
    /// The chest or spawn point that its positions count from, in place of the corner.
    pub origin: Option<String>,
    pub mechanism: Mechanism,
}

pub(crate) const ALL_KILLS: u32 = u32::MAX;

/// Which of the entries that a builder, rooms or variants bring are used.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Keeps {
    pub spawn_points: bool,
    pub chests: bool,
}

/// A place where one of several templates is put.
#[derive(Debug)]
pub(crate) struct Slot {
    pub id: String,
    pub pos: BlockPos,
    pub on_surface: bool,
    pub lift: RangeInclusive<i32>,
    /// Each weight is above 0. `None` leaves the place as it is.
    pub options: Vec<(f64, Option<Piece>)>,
}

/// A template as a part of another.
#[derive(Clone, Debug)]
pub(crate) struct Piece {
    pub id: String,
    pub recipe: Arc<Recipe>,
    pub missing_plugin: Option<String>,
}

impl Recipe {
    pub(crate) fn new(base: Base, plan: Plan, filter: Filter) -> Self {
        let rooms = || base.rooms().map(|piece| &piece.recipe);
        let options = || plan.slots.iter().flat_map(Slot::pieces).map(|piece| &piece.recipe);
        let depths = options().map(|it| it.depth + 1).chain(rooms().map(|it| it.depth));
        Self {
            depth: depths.max().unwrap_or(0),
            variants: Slot::most(&plan.slots),
            follows_surface: plan.slots.iter().any(|slot| slot.on_surface)
                || rooms().chain(options()).any(|recipe| recipe.follows_surface),
            supply: OnceLock::new(),
            base,
            plan,
            filter,
        }
    }

    /// Whether two ruins of it can differ.
    pub(crate) fn varies(&self) -> bool {
        !matches!(self.base, Base::File(_)) || !self.plan.slots.is_empty()
    }
}

impl Base {
    pub fn rooms(&self) -> impl Iterator<Item = &Piece> {
        let tiles = match self {
            Self::Rooms(palette) => &palette.tiles[..],
            Self::File(_) | Self::Builder { .. } => &[],
        };
        tiles.iter().map(|tile| &tile.piece)
    }
}

impl Default for Keeps {
    fn default() -> Self {
        Self::ALL
    }
}

impl Keeps {
    pub const ALL: Self = Self { spawn_points: true, chests: true };

    pub fn and(self, other: Self) -> Self {
        let spawn_points = self.spawn_points && other.spawn_points;
        Self { spawn_points, chests: self.chests && other.chests }
    }
}

impl Slot {
    /// The most variants that `slots` can give, at every level together.
    pub fn most(slots: &[Self]) -> u32 {
        let most = |slot: &Self| slot.pieces().map(|it| it.recipe.variants.saturating_add(1)).max();
        slots.iter().filter_map(most).fold(0, u32::saturating_add)
    }

    pub fn pieces(&self) -> impl Iterator<Item = &Piece> {
        self.options.iter().filter_map(|(_, piece)| piece.as_ref())
    }
}
