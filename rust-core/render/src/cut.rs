//! Taking away what hides the inside.

use quarry_protocol::BlockPos;

use crate::scene::Scene;

/// The share of the indoor floor that must lie on one storey for a level cut to show enough.
const ONE_STOREY: f64 = 0.5;
/// Fewer are a nook, not a room.
const LEAST_FLOOR_CELLS: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cutaway {
    /// Just over the main indoor floor, or [`Self::Corner`] if no floor is the main one.
    Auto,
    /// Everything above this layer goes. The lowest layer is 0.
    Above(i32),
    /// The quarter that is nearest to the viewer goes, down to the lowest indoor floor.
    Corner,
}

#[derive(Clone, Copy)]
pub enum Cut {
    Nothing,
    /// Every cell that is at least this on all three axes.
    From(BlockPos),
}

impl Cut {
    pub fn removes(self, pos: BlockPos) -> bool {
        matches!(self, Self::From(from) if pos.y >= from.y && pos.x >= from.x && pos.z >= from.z)
    }
}

impl Cutaway {
    pub(crate) fn through(self, scene: &Scene) -> Cut {
        let size = scene.bounds.size();
        match self {
            Self::Above(layer) => Cut::From(BlockPos::new(0, layer.saturating_add(1), 0)),
            Self::Corner => {
                let lowest = floors(scene).iter().position(|&cells| cells >= LEAST_FLOOR_CELLS);
                Cut::From(BlockPos::new(size.x / 2 - 1, lowest.unwrap_or(1) as i32, size.z / 2 - 1))
            }
            Self::Auto => {
                main_floor(&floors(scene)).map_or(Self::Corner, Self::Above).through(scene)
            }
        }
    }
}

/// For each layer, how many places there are to stand under a roof.
fn floors(scene: &Scene) -> Vec<u32> {
    let size = scene.bounds.size();
    let mut floors = vec![0_u32; size.y as usize];
    for (x, z) in (0..size.z).flat_map(|z| (0..size.x).map(move |x| (x, z))) {
        let look = |y| scene.look(BlockPos::new(x, y, z));
        let roof = (0..size.y).rev().find(|&y| !look(y).parts.is_empty()).unwrap_or(0);
        for y in 1..roof - 1 {
            let has_room = look(y).parts.is_empty() && look(y + 1).parts.is_empty();
            floors[y as usize] += u32::from(has_room && look(y - 1).is_solid);
        }
    }
    floors
}

/// The height of a player's head on the storey that has most of the indoor floor.
fn main_floor(floors: &[u32]) -> Option<i32> {
    let (feet, _) = floors.iter().enumerate().rev().max_by_key(|&(_, count)| count)?;
    let storey: u32 = floors.iter().skip(feet.saturating_sub(1)).take(3).sum();
    let all: u32 = floors.iter().sum();
    (f64::from(storey) > ONE_STOREY * f64::from(all)).then_some(feet as i32 + 1)
}
