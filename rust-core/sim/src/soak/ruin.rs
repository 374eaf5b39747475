//! What the checkers know of the pack's ruins. All four are the same walled yard.

use quarry_protocol::{AnchorId, AnchorInfo, BlockPos, Bounds, Place, Rotation, WorldId};

pub(super) const SIZE: BlockPos = BlockPos::new(7, 4, 7);
pub(super) const STAND: BlockPos = BlockPos::new(3, 1, 2);
pub(super) const CHEST: BlockPos = BlockPos::new(3, 1, 5);
pub(super) const BARREL: BlockPos = BlockPos::new(1, 1, 5);
pub(super) const LEVER: BlockPos = BlockPos::new(5, 1, 5);
pub(super) const CORE: BlockPos = BlockPos::new(1, 1, 1);
/// The crypt's trigger block, which can be mined while it is locked.
pub(super) const SEAL: BlockPos = BlockPos::new(5, 1, 1);
/// Where mechanisms and the variant put other blocks than the structure has.
pub(super) const CHANGING: [BlockPos; 3] =
    [BlockPos::new(3, 1, 0), BlockPos::new(3, 3, 6), BlockPos::new(6, 3, 3)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// Two stages, mechanisms, and a barrel with a roll for each player.
    Crypt,
    /// A boss gate that re-arms, and pays each time.
    Gate,
    /// No goal and no lock, a foundation, and a shared barrel.
    Camp,
    /// One stage, and an entry cost.
    Toll,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Ruin {
    pub id: AnchorId,
    pub kind: Kind,
    pub world: WorldId,
    pub bounds: Bounds,
    rotation: Rotation,
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Crypt, Self::Gate, Self::Camp, Self::Toll];

    pub const fn id(self) -> &'static str {
        ["crypt", "gate", "camp", "toll"][self as usize]
    }

    pub const fn has_goal(self) -> bool {
        !matches!(self, Self::Camp)
    }

    /// The mobs that a player has to kill, wave by wave.
    pub const fn waves(self) -> &'static [&'static [&'static str]] {
        match self {
            Self::Crypt => &[&["zombie", "zombie", "slime"], &["skeleton"]],
            Self::Gate => &[&["husk", "husk"], &["husk"], &["vindicator"]],
            Self::Camp => &[&["pillager", "pillager"]],
            Self::Toll => &[&["stray"]],
        }
    }

    /// All of its spawn points together.
    pub const fn most_mobs(self) -> usize {
        [4, 3, 2, 1][self as usize]
    }
}

impl Ruin {
    /// `None` for a template that a builder made during the game.
    pub fn of(
        &AnchorInfo { id, ref template, world, bounds, rotation, .. }: &AnchorInfo,
    ) -> Option<Self> {
        let kind = Kind::ALL.into_iter().find(|kind| kind.id() == template)?;
        Some(Self { id, kind, world, bounds, rotation })
    }

    /// Where a cell of the structure is. A foundation makes the box deeper, so it goes by the top.
    pub fn at(&self, cell: BlockPos) -> Place {
        let corner = BlockPos { y: self.bounds.max.y + 1 - SIZE.y, ..self.bounds.min };
        Place { world: self.world, pos: corner + self.rotation.turn(cell, SIZE) }
    }

    pub fn contains(&self, place: Place) -> bool {
        place.world == self.world && self.bounds.contains(place.pos)
    }
}

pub(super) fn cells() -> impl Iterator<Item = BlockPos> {
    Bounds::with_size(BlockPos::default(), SIZE).positions()
}

pub(super) fn block_at(cell: BlockPos) -> &'static str {
    let is_edge = |at: i32, size: i32| at == 0 || at == size - 1;
    match cell {
        CHEST => "chest",
        BARREL => "barrel",
        LEVER => "gold_block",
        CORE => "lodestone",
        SEAL => "glass",
        BlockPos { y: 0, .. } => "stone_bricks",
        BlockPos { x, y: 1..=2, z } if is_edge(x, SIZE.x) || is_edge(z, SIZE.z) => "stone_bricks",
        _ => "air",
    }
}
