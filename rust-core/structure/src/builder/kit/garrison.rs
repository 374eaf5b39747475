//! Spawn points and chests. Each makes its own room, and keeps it.

use quarry_protocol::{BlockPos, EquipmentSlot};

use super::{Block, Half, Material, Side, Site};
use crate::builder::{Cache, Guard, Loot};

/// Enough for the tallest mob that a design uses.
const HEADROOM: i32 = 3;

impl Guard {
    pub(in crate::builder) fn new(id: &'static str, count: u32, mob: &'static str) -> Self {
        let pos = BlockPos::default();
        Self { id, pos, mob, count, level: 1, stage: 1, name: None, health: None, gear: &[] }
    }

    pub(in crate::builder) fn boss(mob: &'static str, name: &'static str, health: f32) -> Self {
        Self { name: Some(name), health: Some(health), ..Self::new("boss", 1, mob) }
    }

    pub(in crate::builder) fn in_stage(self, stage: u32) -> Self {
        Self { stage, ..self }
    }

    pub(in crate::builder) fn at_level(self, level: u32) -> Self {
        Self { level, ..self }
    }

    pub(in crate::builder) fn with(self, gear: &'static [(EquipmentSlot, &'static str)]) -> Self {
        Self { gear, ..self }
    }
}

impl Site {
    pub fn guard(&mut self, floor: BlockPos, guard: Guard) {
        let guard = self.station(floor, guard);
        self.guards.push(guard);
    }

    /// Makes room for a guard that is not among the ruin's spawn points: a gate's boss.
    pub fn station(&mut self, floor: BlockPos, guard: Guard) -> Guard {
        self.footing(floor);
        self.passage(floor.offset(0, 1, 0), floor.offset(0, HEADROOM, 0));
        self.keep(floor.offset(-1, 0, -1), floor.offset(1, 2, 1));
        Guard { pos: floor, ..guard }
    }

    pub fn chest(&mut self, id: &'static str, pos: BlockPos, facing: Side, loot: Loot) {
        self.footing(pos.offset(0, -1, 0));
        self.stack(pos, &[Block::Facing("chest", facing), Block::Air]);
        self.keep(pos.offset(0, -1, 0), pos.offset(0, 1, 0) + facing.step());
        self.caches.push(Cache { id, pos, loot });
    }

    fn footing(&mut self, pos: BlockPos) {
        if !self.get(pos).is_some_and(|block| block.is_flat_at(Half::Top)) {
            self.set(pos, Block::Cube(Material::Paving));
        }
    }
}
