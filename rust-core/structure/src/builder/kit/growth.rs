//! Plants, moss, snow and vines. They fill only air, and nothing that they do blocks a way.

use quarry_protocol::{BlockPos, Bounds};

use super::{Block, Material, Side, Site, Style};

const PLANTED_SHARE: f64 = 0.35;
const LONGEST_VINE: f64 = 6.0;

impl Site {
    pub(super) fn overgrow(&mut self, style: &Style, bounds: Bounds) {
        for pos in self.cells_where(|pos, block| block == Block::Air && !self.kept.contains(&pos)) {
            if let Some(growth) = self.ground_cover(style, pos, bounds) {
                self.set(pos, Block::Standing(growth));
            } else if pos.y > 0 && self.noise.other(5).speckle(pos) < style.vines {
                self.hang_vine(pos);
            }
        }
    }

    fn ground_cover(&self, style: &Style, pos: BlockPos, bounds: Bounds) -> Option<&'static str> {
        let (floor, noise) = (pos.offset(0, -1, 0), self.noise.other(6));
        match self.get(floor)? {
            Block::Soil if noise.speckle(pos) < PLANTED_SHARE => {
                noise.other(1).pick(pos, self.noise.mottle(floor, style.soil).1)
            }
            Block::Cube(_) => {
                let (drift, share) = style.drift?;
                let is_drifted = (noise.patches(pos, 3) * 2.0 + noise.speckle(pos)) / 3.0 < share;
                let is_under_sky =
                    || (pos.y..=bounds.max.y).all(|y| self.is_open(BlockPos { y, ..pos }));
                (is_drifted && is_under_sky()).then_some(drift)
            }
            _ => None,
        }
    }

    fn hang_vine(&mut self, top: BlockPos) {
        const VINES: [&str; 4] =
            ["vine[north=true]", "vine[east=true]", "vine[south=true]", "vine[west=true]"];
        let is_wall = |site: &Self, pos| {
            matches!(
                site.get(pos),
                Some(Block::Cube(Material::Wall | Material::Rough | Material::Trim))
            )
        };
        let Some(side) = Side::ALL.into_iter().find(|side| is_wall(self, top + side.step())) else {
            return;
        };
        let length = 2.0 + self.noise.other(7).speckle(top) * (LONGEST_VINE - 1.0);
        for pos in (0..length as i32).map(|down| top.offset(0, -down, 0)) {
            let is_free = self.get(pos) == Some(Block::Air) && !self.kept.contains(&pos);
            if !is_free || !is_wall(self, pos + side.step()) {
                break;
            }
            self.set(pos, Block::Prop(VINES[side as usize]));
        }
    }
}
