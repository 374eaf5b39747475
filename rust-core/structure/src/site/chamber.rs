//! A carved room, nine blocks by nine, and the ladders that join the floors.

use quarry_protocol::BlockPos;

use super::canvas::{Canvas, Frame, Paint};
use super::rooms::Room;
use super::setting::{BED_BLOCKS, HEIGHT_BLOCKS, SHAFT_BLOCKS, around};
use super::style::Signature;
use super::{Budget, Floor, Patch, Trap, finds, pocket, water};
use crate::Side;

/// From the centre to the last cell inside the walls.
const INSIDE: i32 = SHAFT_BLOCKS - 1;
const TOP: i32 = HEIGHT_BLOCKS - 1;
const LADDER: Paint = "ladder[facing=south]";
pub(super) const BRAZIER: Paint = "soul_campfire[lit=false]";
pub(super) const VAULT: Paint = "chest[facing=north]";

pub(super) struct Storey {
    /// Around the centre, at the height of feet.
    pub frame: Frame,
    /// The wall with the ladder that comes down.
    pub entry: Side,
    /// The wall with the seal of the one that goes on.
    pub exit: Option<Side>,
    pub room: Room,
}

impl Storey {
    pub const fn feet(&self) -> i32 {
        self.frame.origin.y
    }

    /// From over a player's head up to `top`, so that no cave or aquifer opens into the shaft.
    pub fn line_shaft(&self, canvas: &mut Canvas, top: i32) {
        let (frame, paint) = (self.frame.towards(self.entry), canvas.style.rough);
        let high = [1, top - self.feet(), 1 - SHAFT_BLOCKS];
        canvas.fill(frame, [-1, 3, -1 - SHAFT_BLOCKS], high, paint);
    }

    /// Hangs the ladder that comes down from `top`, and seals the next. Gives what unseals it.
    pub fn join(&self, canvas: &mut Canvas, top: i32) -> Patch {
        let (style, z) = (canvas.style, -SHAFT_BLOCKS);
        let frame = self.frame.towards(self.entry);
        canvas.fill(frame, [0, 0, z], [0, top - self.feet(), z], LADDER);
        let Some(frame) = self.exit.map(|exit| self.frame.towards(exit)) else {
            return Patch::default();
        };
        canvas.fill(frame, [0, -BED_BLOCKS, z - 1], [0, -1, z - 1], style.rough);
        canvas.fill(frame, [0, -BED_BLOCKS, z], [0, -1, z], style.detail);
        let rung = |y| (frame.at([0, y, z]), frame.state(LADDER).to_string());
        (-BED_BLOCKS..0).map(rung).collect()
    }

    pub fn carve(&self, canvas: &mut Canvas, budget: Budget, top: i32) -> Floor {
        let (frame, style) = (self.frame.towards(self.entry), canvas.style);
        shell(canvas, frame);
        frame.all_round().into_iter().for_each(|quarter| self.quarter(canvas, quarter));
        canvas.set(frame, [0, 0, 0], style.detail);
        canvas.set(frame, [0, 1, 0], VAULT);
        style.crown.iter().for_each(|(cell, paint)| canvas.set(frame, *cell, paint));
        if let Some(exit) = self.exit.map(|exit| self.frame.towards(exit)) {
            canvas.fill(exit, [0, 0, -SHAFT_BLOCKS], [0, 1, -SHAFT_BLOCKS], "air");
            canvas.set(exit, [0, 2, -SHAFT_BLOCKS], style.corbel);
        }
        let descent = self.join(canvas, top);
        let traps = lay_traps(canvas, frame, budget.room_traps);
        let braziers = frame.all_round().map(|quarter| quarter.at([3, 1, -3]));
        let (stand, guardian) = (frame.at([0, 0, -INSIDE]), frame.at([0, 0, 3]));
        let plug = (style.signature == Signature::Flood).then(|| frame.at([2, -1, 0]));
        let spots = open_paving(canvas, frame);
        let (finds, spare_finds) = finds::bury(canvas, spots, budget.room_finds);
        let pool = around(frame.origin, SHAFT_BLOCKS, 0, water::DEPTH_BLOCKS - 1);
        Floor {
            bounds: pocket(frame.origin),
            room: around(frame.origin, INSIDE, 0, TOP),
            stand,
            guardian,
            vault: frame.at([0, 1, 0]),
            descent,
            finds,
            spare_finds,
            braziers: braziers
                .into_iter()
                .filter(|_| style.signature == Signature::Braziers)
                .collect(),
            plug,
            drain: plug.map(|plug| water::flood(canvas, pool, plug)).unwrap_or_default(),
            traps,
        }
    }

    /// The north wall with its two bays, and the north-east corner.
    fn quarter(&self, canvas: &mut Canvas, frame: Frame) {
        let style = canvas.style;
        canvas.fill(frame, [INSIDE, 1, -INSIDE], [INSIDE, TOP - 1, -INSIDE], style.pillar);
        canvas.set(frame, [INSIDE, 0, -INSIDE], style.trim);
        canvas.set(frame, [INSIDE, TOP, -INSIDE], style.trim);
        canvas.set(frame, [0, 0, -1], style.step);
        canvas.set(frame, [1, 0, -1], style.trim);
        canvas.set(frame, [2, TOP, -2], "iron_chain[axis=y]");
        canvas.set(frame, [2, TOP - 1, -2], "soul_lantern[hanging=true]");
        if style.signature == Signature::Braziers {
            canvas.set(frame, [3, 0, -3], "chiseled_polished_blackstone");
            canvas.set(frame, [3, 1, -3], BRAZIER);
        } else if canvas.dice.percent(50) {
            canvas.set(frame, [3, 0, -3], style.age[1]);
        }
        if canvas.dice.percent(50) {
            canvas.set(frame, [3, TOP, -3], style.age[0]);
        }
        for sign in [-1, 1] {
            canvas.set(frame, [3 * sign, TOP, -INSIDE], style.corbel);
            canvas.set(frame, [2 * sign, TOP, -INSIDE], style.corbel);
            for (columns, heights, north, paint) in self.room {
                for x in columns.clone().map(|x| x * sign) {
                    let (low, high) = (*heights.start(), *heights.end());
                    canvas.fill(frame, [x, low, -north], [x, high, -north], paint);
                }
            }
        }
    }
}

fn shell(canvas: &mut Canvas, frame: Frame) {
    let (style, wall) = (canvas.style, SHAFT_BLOCKS);
    let outer = wall + 1;
    canvas.fill(frame, [-outer, -BED_BLOCKS, -outer], [outer, HEIGHT_BLOCKS, outer], style.rough);
    let mut layers = |reach: i32, low, high, paint| {
        canvas.fill(frame, [-reach, low, -reach], [reach, high, reach], paint);
    };
    layers(wall, -1, TOP, style.trim);
    layers(wall, 1, TOP - 1, style.wall);
    layers(wall, HEIGHT_BLOCKS, HEIGHT_BLOCKS, style.roof);
    layers(INSIDE, 0, TOP, "air");
    for (ring, paint) in style.paving.iter().enumerate().rev() {
        layers(ring as i32 + 2, -1, -1, paint);
    }
    for quarter in frame.all_round() {
        canvas.fill(quarter, [0, -1, -INSIDE], [0, -1, -2], style.path);
    }
}

/// At most one in each wall. Each plate lies in the way round the altar.
fn lay_traps(canvas: &mut Canvas, frame: Frame, count: u32) -> Vec<Trap> {
    let (style, mut walls) = (canvas.style, frame.all_round());
    canvas.dice.shuffle(&mut walls);
    let lay = |frame: Frame| {
        let x = canvas.dice.sign();
        let (plate, dispenser) = ([x, 0, -2], [x, style.muzzle, -SHAFT_BLOCKS]);
        canvas.set(frame, plate, style.plate);
        canvas.set(frame, dispenser, "dispenser[facing=south]");
        let trap = Trap { plate: frame.at(plate), dispenser: frame.at(dispenser) };
        canvas.put(trap.signal(), style.detail);
        trap
    };
    walls.into_iter().take(count as usize).map(lay).collect()
}

/// Off the paths, and not in the nooks beside the pillars, which furniture can shut off.
fn open_paving(canvas: &Canvas, frame: Frame) -> Vec<BlockPos> {
    let quarter = (1..=INSIDE).flat_map(|x| (1..=INSIDE).map(move |z| [x, 0, -z]));
    let quarter = quarter.filter(|[x, _, z]| x - z < 2 * INSIDE - 1);
    let feet = quarter.flat_map(|cell| frame.all_round().map(|frame| frame.at(cell)));
    feet.filter(|feet| canvas.is_air(*feet)).map(|feet| feet.offset(0, -1, 0)).collect()
}
