//! A site as hosts are told of it.

use quarry_protocol::{BlockPos, FloorInfo, SiteInfo};
use quarry_structure::site::Floor;

use super::{Kind, Site};

const WALL_BLOCKS: usize = 24;

impl Site {
    pub fn info(&self) -> SiteInfo {
        let tell = &self.plan.tell;
        SiteInfo {
            id: self.id,
            archetype: self.archetype.name().to_owned(),
            adopted: match &self.kind {
                Kind::Carved => None,
                Kind::Adopted { structure } => Some(structure.clone()),
            },
            world: self.world,
            bounds: self.plan.bounds,
            surface: tell.stand,
            finds: tell.finds.clone(),
            choke: tell.choke.clone(),
            floors: self.plan.floors.iter().map(|floor| self.floor_info(floor)).collect(),
        }
    }

    fn floor_info(&self, floor: &Floor) -> FloorInfo {
        FloorInfo {
            room: floor.bounds,
            stand: floor.stand,
            vault: floor.vault,
            plug: floor.plug,
            finds: floor.finds.clone(),
            braziers: floor.braziers.clone(),
            plates: floor.traps.iter().map(|trap| trap.plate).collect(),
            wall: self.wall(floor),
            descent: floor.descent.cells().map(|(pos, _)| pos).collect(),
        }
    }

    /// From the top of the walls up, which is over any water and any trap, and off the ladders.
    fn wall(&self, floor: &Floor) -> Vec<BlockPos> {
        let mut top = floor.room.grown(1);
        top.min.y = floor.room.max.y;
        let is_plain = |pos: &BlockPos| {
            let is_in_line = pos.x == self.centre.x || pos.z == self.centre.z;
            !floor.room.contains(*pos) && !is_in_line && self.is_structure(*pos)
        };
        top.positions().filter(is_plain).take(WALL_BLOCKS).collect()
    }
}
