//! A room of one of the world's own structures, fitted out as stratum 0. Its walls stay as they are.

use std::collections::BTreeSet;

use quarry_protocol::{BlockPos, Bounds};

use super::canvas::{Canvas, Frame};
use super::chamber::{BRAZIER, Storey, VAULT};
use super::setting::{BED_BLOCKS, SHAFT_BLOCKS, around, away};
use super::style::Signature;
use super::{Budget, Floor, Trap, finds, water};
use crate::Side;

/// From the altar to the rim of its dais.
const DAIS_BLOCKS: i32 = 2;

#[derive(Clone, Debug)]
pub struct Hall {
    pub feet: i32,
    /// Where feet can be, on a whole block and with [`Hall::HEADROOM_BLOCKS`] of air.
    pub open: BTreeSet<BlockPos>,
    /// The building's own blocks around there.
    pub fabric: Vec<BlockPos>,
}

/// A hall, and where a site's parts go in it.
#[derive(Clone, Debug)]
pub struct Fit {
    pub hall: Hall,
    exit: Side,
    altar: BlockPos,
    /// The floor that can be walked to, off the dais.
    aisles: BTreeSet<BlockPos>,
}

impl Hall {
    pub const HEADROOM_BLOCKS: i32 = 3;

    /// `None` unless both ladders, the dais and twice the finds fit on one stretch of floor.
    pub fn fit(&self, centre: BlockPos, back: Side, budget: Budget) -> Option<Fit> {
        let centre = BlockPos { y: self.feet, ..centre };
        let mut altars: Vec<_> = self.open.iter().copied().collect();
        altars.sort_by_key(|pos| (pos.x - centre.x).abs() + (pos.z - centre.z).abs());
        let entry = away(centre, back, SHAFT_BLOCKS);
        let mut choices = altars.into_iter().flat_map(|it| [3, 1, 2].map(|turn| (it, turn)));
        choices.find_map(|(altar, turn)| {
            let (exit, dais) = (back.clockwise(turn), around(altar, DAIS_BLOCKS, 0, 0));
            if !dais.positions().all(|pos| self.open.contains(&pos)) {
                return None;
            }
            let mut aisles = self.walk(entry, |pos| dais.contains(pos) || pos == back.of(entry));
            // The middle of a side is the one cell of the rim that is always clear.
            let is_entered = |side| aisles.contains(&away(altar, side, DAIS_BLOCKS + 1));
            let is_joined = Side::ALL.into_iter().any(is_entered)
                && aisles.remove(&entry)
                && aisles.contains(&back.opposite().of(entry))
                && aisles.remove(&away(centre, exit, SHAFT_BLOCKS));
            (is_joined && aisles.len() > 2 * budget.room_finds as usize + 2).then(|| Fit {
                hall: self.clone(),
                exit,
                altar,
                aisles,
            })
        })
    }

    fn walk(&self, from: BlockPos, is_barred: impl Fn(BlockPos) -> bool) -> BTreeSet<BlockPos> {
        let (mut reached, mut next) = (BTreeSet::new(), vec![from]);
        while let Some(pos) = next.pop() {
            if self.open.contains(&pos) && !is_barred(pos) && reached.insert(pos) {
                next.extend(Side::ALL.map(|side| side.of(pos)));
            }
        }
        reached
    }
}

impl Fit {
    pub const fn exit(&self) -> Side {
        self.exit
    }

    pub(super) fn furnish(
        &self,
        canvas: &mut Canvas,
        storey: &Storey,
        budget: Budget,
        top: i32,
    ) -> Floor {
        let (style, dais) = (canvas.style, Frame::new(self.altar).towards(storey.entry));
        let way_in = storey.frame.towards(storey.entry);
        let behind = -SHAFT_BLOCKS - 1;
        canvas.fill(way_in, [0, 0, behind], [0, Hall::HEADROOM_BLOCKS, behind], style.rough);
        let rim = DAIS_BLOCKS;
        canvas.fill(dais, [-rim, -BED_BLOCKS, -rim], [rim, -1, rim], style.trim);
        canvas.set(dais, [0, 0, 0], style.detail);
        canvas.set(dais, [0, 1, 0], VAULT);
        let corners = dais.all_round().map(|quarter| quarter.at([rim, 0, -rim]));
        let has_braziers = style.signature == Signature::Braziers;
        let lamp = if has_braziers { BRAZIER } else { "soul_lantern" };
        corners.into_iter().for_each(|pos| canvas.put(pos, lamp));
        let plug = (style.signature == Signature::Flood).then(|| dais.at([0, -1, -rim]));
        let drain = plug.map(|plug| {
            canvas.fill(dais, [-1, -1, -1], [1, -1, 1], "air");
            canvas.set(dais, [0, -1, 0], style.trim);
            water::flood(canvas, around(self.altar, 1, -1, -1), plug)
        });
        let traps = dais.all_round().into_iter().take(budget.room_traps as usize);
        let traps = traps.map(|quarter| lay_trap(canvas, quarter)).collect();

        let stand = way_in.at([0, 0, 1 - SHAFT_BLOCKS]);
        let spots = self.aisles.iter().filter(|pos| **pos != stand).map(|it| it.offset(0, -1, 0));
        let mut spots: Vec<_> = spots.collect();
        canvas.dice.shuffle(&mut spots);
        spots.truncate(4 * budget.room_finds as usize);
        spots.iter().for_each(|pos| canvas.put(pos.offset(0, -1, 0), style.rough));
        let descent = storey.join(canvas, top);
        // The wall that bears the next ladder may have taken a spot's place.
        spots.retain(|pos| canvas.get(*pos).is_none());
        let (finds, spare_finds) = finds::bury(canvas, spots, budget.room_finds);
        let floor = self.aisles.iter().copied().map(Bounds::of_block);
        let room = floor.fold(around(self.altar, rim, 0, Hall::HEADROOM_BLOCKS - 1), Bounds::union);
        let bounds =
            around(storey.frame.origin, super::REACH_BLOCKS, -BED_BLOCKS, Hall::HEADROOM_BLOCKS);
        Floor {
            bounds,
            room,
            stand,
            guardian: dais.at([0, 0, rim]),
            vault: dais.at([0, 1, 0]),
            descent,
            finds,
            spare_finds,
            braziers: corners.into_iter().filter(|_| has_braziers).collect(),
            plug,
            drain: drain.unwrap_or_default(),
            traps,
        }
    }
}

/// Along the north rim of the dais.
fn lay_trap(canvas: &mut Canvas, dais: Frame) -> Trap {
    let (plate, dispenser) = ([1, 0, -DAIS_BLOCKS], [-1, 0, -DAIS_BLOCKS]);
    canvas.set(dais, plate, canvas.style.plate);
    canvas.set(dais, dispenser, "dispenser[facing=east]");
    let trap = Trap { plate: dais.at(plate), dispenser: dais.at(dispenser) };
    canvas.put(trap.signal(), canvas.style.detail);
    trap
}
