//! What time does: breaches, broken walls, rubble, and the fall of whatever is left unsupported.

use quarry_protocol::BlockPos;
use rustc_hash::FxHashSet;

use super::Block::*;
use super::{Block, Half, Material, Side, Site, at, between};

const TALLEST_FALL: i32 = 10;
const RUBBLE: &[Block] = &[
    Cube(Material::Rough),
    Cube(Material::Wall),
    Slab(Material::Rough, Half::Bottom),
    Slab(Material::Wall, Half::Bottom),
    Slab(Material::Wall, Half::Bottom),
    Stairs(Material::Wall, Side::East, Half::Bottom),
    Stairs(Material::Rough, Side::North, Half::Bottom),
];

impl Site {
    /// Knocks a ragged hole in all that is above the layer `floor`.
    pub fn breach(&mut self, centre: BlockPos, radius: i32, floor: i32) {
        let reach = at(radius + 1, radius + 1, radius + 1);
        let cells = between(centre - reach, centre + reach);
        self.wreck(cells.map(|pos| (pos, f64::from(radius) - pos.distance(centre))), floor);
    }

    /// A breach that brings down all that stood over it, too.
    pub fn cave_in(&mut self, centre: BlockPos, radius: i32, floor: i32) {
        let reach = at(radius + 1, radius + 1, radius + 1);
        let cells = between(centre - reach, centre + reach.offset(0, TALLEST_FALL, 0));
        let away = |pos: BlockPos| BlockPos { y: pos.y.min(centre.y), ..pos }.distance(centre);
        self.wreck(cells.map(|pos| (pos, f64::from(radius) - away(pos))), floor);
    }

    /// Each cell comes with how far inside the damage it is.
    fn wreck(&mut self, cells: impl Iterator<Item = (BlockPos, f64)>, floor: i32) {
        let mut edges = Vec::new();
        for (pos, inside) in cells.filter(|(pos, _)| pos.y > floor) {
            let is_there = self.get(pos).is_some_and(|block| !block.is_air());
            let is_hit = || self.noise.other(3).patches(pos, 2) * 2.4 - 1.2 < inside;
            if is_there && is_hit() && !self.kept.contains(&pos) {
                self.set(pos, Air);
                edges.push(pos.offset(0, -1, 0));
            }
        }
        for pos in edges.into_iter().filter(|pos| pos.y > floor) {
            self.chip(pos);
        }
    }

    /// A wall on these cells of the ground, up to `height` high and in places gone.
    pub fn broken_wall(&mut self, line: impl IntoIterator<Item = BlockPos>, height: i32) {
        for foot in line {
            let left = self.noise.other(4).patches(foot, 4) * 1.9 - 0.35;
            let top = ((left * f64::from(height)) as i32).clamp(0, height);
            self.set(foot, Cube(Material::Rough));
            for up in 1..=top {
                let material = if up == 1 { Material::Rough } else { Material::Wall };
                self.add(foot.offset(0, up, 0), Cube(material));
            }
            if top == height {
                self.add(foot.offset(0, top + 1, 0), Slab(Material::Trim, Half::Bottom));
            } else if top > 0 {
                self.chip(foot.offset(0, top, 0));
            }
        }
    }

    /// Fallen stone on the floor that `centre` is part of.
    pub fn rubble(&mut self, centre: BlockPos, radius: i32) {
        let reach = at(radius, 0, radius);
        self.scatter(centre - reach, centre + reach, 45, RUBBLE);
    }

    /// Puts things on a floor, each only where a player can walk round it.
    pub fn scatter(&mut self, a: BlockPos, b: BlockPos, percent: i32, things: &[Block]) {
        for floor in between(a, b) {
            let pos = floor.offset(0, 1, 0);
            if self.dice.percent(percent) && self.is_walkable(floor) && self.is_bypassed(floor) {
                let thing = self.dice.pick(things);
                self.add(pos, thing);
            }
        }
    }

    /// Clumps of brush on all the soil that is drawn, wherever they close no way.
    pub fn thickets(&mut self) {
        for floor in self.cells_where(|_, block| block == Soil) {
            let (pos, vigour) = (floor.offset(0, 1, 0), self.noise.other(8).patches(floor, 3));
            if vigour > 0.7 && self.is_walkable(floor) && self.is_bypassed(floor) {
                self.add(pos, Brush);
                if vigour > 0.8 && self.get(pos) == Some(Brush) {
                    self.add(pos.offset(0, 1, 0), Brush);
                }
            }
        }
    }

    fn is_walkable(&self, floor: BlockPos) -> bool {
        self.is_cube(floor) && (1..=2).all(|up| self.is_open(floor.offset(0, up, 0)))
    }

    /// Whether the walkable cells around this one form a single arc, which no way needs it to join.
    fn is_bypassed(&self, floor: BlockPos) -> bool {
        let ring = Side::ALL.map(|side| [0, 1].map(|right| floor + side.at(right, 0, 1)));
        let free: Vec<_> = ring.as_flattened().iter().map(|pos| self.is_walkable(*pos)).collect();
        let arcs = (0..8).filter(|&index| free[index] && !free[(index + 1) % 8]).count();
        arcs <= 1 && free.iter().filter(|free| **free).count() >= 3
    }

    /// Takes a corner or a half off the cube at a broken edge.
    fn chip(&mut self, pos: BlockPos) {
        if let Some(Cube(material)) = self.get(pos).filter(|_| !self.kept.contains(&pos)) {
            let side = self.dice.pick(&Side::ALL);
            let (slab, stairs) =
                (Slab(material, Half::Bottom), Stairs(material, side, Half::Bottom));
            let block = self.dice.pick(&[Cube(material), slab, stairs]);
            self.set(pos, block);
        }
    }

    /// Removes what no longer reaches the ground, then what has lost its hold.
    pub(super) fn settle(&mut self) {
        let standing = self.cells.iter().filter(|(_, block)| !block.is_air());
        let (mut next, loose): (Vec<_>, Vec<_>) =
            standing.map(|(pos, _)| *pos).partition(|pos| pos.y <= 0);
        let mut loose = FxHashSet::from_iter(loose);
        next.retain(|pos| pos.y == 0);
        // A shared edge holds, as it does between the courses of a roof.
        let steps =
            between(at(-1, -1, -1), at(1, 1, 1)).filter(|step| step.x * step.y * step.z == 0);
        let steps: Vec<_> = steps.collect();
        while let Some(pos) = next.pop() {
            next.extend(steps.iter().map(|step| pos + *step).filter(|near| loose.remove(near)));
        }
        self.paint(loose, Air);
        self.paint(self.cells_where(|pos, block| !self.holds(pos, block)), Air);
    }

    fn holds(&self, pos: BlockPos, block: Block) -> bool {
        let near = |up| self.get(pos.offset(0, up, 0)).unwrap_or(Air);
        match block {
            Standing(_) => near(-1).is_flat_at(Half::Top),
            Lantern => near(-1).is_flat_at(Half::Top) || matches!(near(-1), Post(_)),
            HangingLantern => near(1).is_flat_at(Half::Bottom) || matches!(near(1), Post(_) | Bars),
            Mounted(_, facing) => self.is_cube(pos - facing.step()),
            _ => true,
        }
    }
}
