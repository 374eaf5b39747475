//! From a design's blocks to block states. The server runs no physics on them, so the shapes and
//! connections that it would work out are worked out here.

use quarry_protocol::BlockPos;

use super::Block::*;
use super::{Axis, Block, Half, Material, Side, Site, Style};

impl Site {
    pub(super) fn state(&self, style: &Style, pos: BlockPos, block: Block) -> String {
        let family = |material| self.noise.mottle(pos, style.families(material));
        let wet = |name: &str, properties: String| {
            format!("{name}[{properties},waterlogged={}]", style.submerged)
        };
        let word = |half| if half == Half::Top { "top" } else { "bottom" };
        match block {
            Air if style.submerged => "water".into(),
            Air | Pocket => "air".into(),
            Cube(material) => family(material).cube.into(),
            Stairs(material, side, half) => {
                let (facing, shape) = (side.name(), self.stair_shape(pos, side, half));
                wet(
                    family(material).stairs,
                    format!("facing={facing},half={},shape={shape}", word(half)),
                )
            }
            Slab(material, half) => wet(family(material).slab, format!("type={}", word(half))),
            Post(Material::Wood) => wet(family(Material::Wood).post, self.rails(pos, block)),
            Post(material) => wet(family(material).post, self.wall_sides(pos)),
            Bars => wet("iron_bars", self.rails(pos, block)),
            Soil => self.noise.mottle(pos, style.soil).0.into(),
            Track => self.noise.mottle(pos, style.track).into(),
            Carved => style.carved.into(),
            Log(Axis::X) => format!("{}[axis=x]", style.log),
            Log(Axis::Y) => format!("{}[axis=y]", style.log),
            Log(Axis::Z) => format!("{}[axis=z]", style.log),
            Leaves => style.leaves.into(),
            Brush => style.brush.unwrap_or(style.leaves).into(),
            Solid(state) | Prop(state) | Standing(state) => state.into(),
            Facing(name, side) if style.submerged => wet(name, format!("facing={}", side.name())),
            Facing(name, side) | Mounted(name, side) => format!("{name}[facing={}]", side.name()),
            Lantern => wet(style.lantern, "hanging=false".into()),
            HangingLantern => wet(style.lantern, "hanging=true".into()),
        }
    }

    fn stair_shape(&self, pos: BlockPos, facing: Side, half: Half) -> &'static str {
        let neighbour = |side: Side| match self.get(pos + side.step()) {
            Some(Stairs(_, its_facing, its_half)) if its_half == half => Some(its_facing),
            _ => None,
        };
        let across = |side| neighbour(side).filter(|other| other.axis() != facing.axis());
        let ends_run = |side| neighbour(side) != Some(facing);
        if let Some(turn) = across(facing).filter(|turn| ends_run(turn.opposite())) {
            if turn == facing.left() { "outer_left" } else { "outer_right" }
        } else if let Some(turn) = across(facing.opposite()).filter(|turn| ends_run(*turn)) {
            if turn == facing.left() { "inner_left" } else { "inner_right" }
        } else {
            "straight"
        }
    }

    fn joins(&self, pos: BlockPos, block: Block, side: Side) -> bool {
        let is_fence = |block| block == Post(Material::Wood);
        match self.get(pos + side.step()) {
            Some(other @ (Post(_) | Bars)) => is_fence(other) == is_fence(block),
            Some(Stairs(_, facing, _)) => facing == side.opposite(),
            other => other.is_some_and(Block::is_cube),
        }
    }

    fn rails(&self, pos: BlockPos, block: Block) -> String {
        Side::ALL.map(|side| format!("{}={}", side.name(), self.joins(pos, block, side))).join(",")
    }

    fn wall_sides(&self, pos: BlockPos) -> String {
        let over = pos.offset(0, 1, 0);
        let above = self.get(over).unwrap_or(Air);
        let sides = Side::ALL.map(|side| {
            let is_covered = above.is_flat_at(Half::Bottom)
                || (matches!(above, Post(_) | Bars) && self.joins(over, above, side));
            match (self.joins(pos, Post(Material::Wall), side), is_covered) {
                (false, _) => "none",
                (true, false) => "low",
                (true, true) => "tall",
            }
        });
        let [north, east, south, west] = sides;
        let is_straight = north == south && east == west && (north == "none") != (east == "none");
        let up = !is_straight || (!sides.contains(&"tall") && matches!(above, Lantern | Post(_)));
        format!("north={north},east={east},south={south},west={west},up={up}")
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Plan, at};
    use super::*;

    #[test]
    fn a_ring_of_stairs_turns_its_corners() {
        let north_corners = |facing: fn(BlockPos) -> Side| {
            let mut site = Site::new(0);
            for pos in Plan::Square.ring(2, 0) {
                site.set(pos, Stairs(Material::Wall, facing(pos), Half::Bottom));
            }
            [-2, 0, 2]
                .map(|x| at(x, 0, -2))
                .map(|pos| site.stair_shape(pos, facing(pos), Half::Bottom))
        };
        assert_eq!(north_corners(Side::inward), ["outer_left", "straight", "outer_right"]);
        let outward = |pos| Side::inward(pos).opposite();
        assert_eq!(north_corners(outward), ["inner_left", "straight", "inner_right"]);
    }
}
