//! Ancient sites: their designs, and the plan that play goes by.
//!
//! A site lies in one chunk. A tell on the surface covers a shaft, which leads to the first of a
//! stack of chambers. Designs draw around x = z = 0 with the way in to the north, and are turned.

mod archetype;
mod canvas;
mod cells;
mod chamber;
mod finds;
mod hall;
mod monument;
mod plan;
mod rooms;
mod setting;
mod style;
mod tell;
mod water;

use quarry_protocol::{BlockPos, Bounds};

pub use archetype::Archetype;
pub use cells::CellSet;
pub use finds::seeded_find;
pub use hall::{Fit, Hall};
pub use plan::{Floor, Patch, Plan, Tell, Trap};
pub use setting::*;

use self::canvas::{Canvas, Frame};
use self::chamber::Storey;
use crate::{Side, Structure};

/// A site, ready to be written.
#[derive(Clone, Debug)]
pub struct Design {
    /// Its lowest corner goes at that of the plan's bounds.
    pub structure: Structure,
    pub plan: Plan,
}

impl Setting {
    /// `None` if it has no floor, or is taller than a structure can be.
    pub fn draw(&self) -> Option<Design> {
        let mut canvas = Canvas::new(self.bounds()?, self.seed, style::of(self.archetype))?;
        let storeys = self.storeys(&mut canvas);
        // Each part is drawn over the lining of the shafts, and the ladders through them all.
        let mut top = self.centre.y - 1;
        for storey in &storeys {
            storey.line_shaft(&mut canvas, top);
            top = storey.feet() - BED_BLOCKS - 1;
        }
        let mut floors = Vec::new();
        top = self.centre.y - 1;
        for storey in &storeys {
            floors.push(match self.hall.as_ref().filter(|_| floors.is_empty()) {
                Some(fit) => fit.furnish(&mut canvas, storey, self.budget, top),
                None => storey.carve(&mut canvas, self.budget, top),
            });
            top = storey.feet() - BED_BLOCKS - 1;
        }
        let (tell, refused_finds) = tell::raise(&mut canvas, self);
        let style = canvas.style;
        let fabric = self.hall.iter().flat_map(|fit| &fit.hall.fabric);
        let (structure, bounds, masonry) = canvas.finish(fabric.copied());
        let [detail, find] = [style.detail, style.find].map(|name| format!("minecraft:{name}"));
        let plan = Plan { bounds, masonry, detail, find, tell, floors, refused_finds };
        Some(Design { structure, plan })
    }

    /// The way down is in the north wall and the west wall by turns.
    fn storeys(&self, canvas: &mut Canvas) -> Vec<Storey> {
        let mut rooms: Vec<_> = canvas.style.rooms.to_vec();
        canvas.dice.shuffle(&mut rooms);
        let feet = self.hall.iter().map(|fit| fit.hall.feet).chain(self.chambers.iter().copied());
        let count = feet.clone().count();
        let mut sides = [self.back, self.hall.as_ref().map_or(self.back.clockwise(3), Fit::exit)];
        let storey = |(index, feet): (usize, i32)| {
            let [entry, exit]: [Side; 2] = sides;
            sides.reverse();
            let frame = Frame::new(BlockPos { y: feet, ..self.centre });
            let exit = (index + 1 < count).then_some(exit);
            Storey { frame, entry, exit, room: rooms[index % rooms.len()] }
        };
        feet.enumerate().map(storey).collect()
    }

    fn bounds(&self) -> Option<Bounds> {
        let lowest = self.chambers.last().copied().or(self.hall.as_ref().map(|it| it.hall.feet))?;
        let mut bounds = Bounds::of_block(self.centre).grown(REACH_BLOCKS);
        (bounds.min.y, bounds.max.y) = (lowest - BED_BLOCKS, self.centre.y + TELL_BLOCKS);
        Some(bounds)
    }
}
