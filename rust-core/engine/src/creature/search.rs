//! Where a spawn point's creatures go: in widening rings and downward, never upward.

use quarry_protocol::{BlockPos, Bounds, Fill};

use super::{Body, Surroundings};

/// Most spawn points have room, so the first look is a cheap one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Range {
    Close,
    Wide,
    /// That many blocks around, on the same level or one below.
    Floor(i32),
}

impl Range {
    /// What has to be probed for a search from `feet`.
    pub fn bounds(self, body: Body, feet: BlockPos) -> Bounds {
        let (rings, drop) = match self {
            Self::Close => (2, 1),
            Self::Wide => (6, 12),
            Self::Floor(rings) => (rings, 1),
        };
        let side = rings + body.reach;
        Bounds {
            min: feet.offset(-side, -drop - 1, -side),
            max: feet.offset(side, body.height - 1, side),
        }
    }
}

/// Up to `count` places to stand, side by side. None where the body fits nowhere.
///
/// A close look takes only what is inside the ruin, since a wide one may find a place there.
pub(super) fn spots(
    around: Surroundings<'_>,
    body: Body,
    (feet, ruin): (BlockPos, Bounds),
    range: Range,
    count: usize,
) -> Vec<BlockPos> {
    let inside = |pos| ruin.holds_or_bears(pos);
    let fitting =
        around.bounds.positions().filter(|pos| pos.y <= feet.y && around.fits(body, *pos));
    let ranked = fitting.filter_map(|pos| {
        let can_fall_there = (pos.y..=feet.y)
            .all(|y| !matches!(around.fill(BlockPos { y, ..pos }), Fill::Solid | Fill::Partial));
        let rank = match (can_fall_there, inside(pos), range) {
            (true, true, _) => 0,
            (false, true, Range::Wide) => 1,
            (true, false, Range::Wide) => 2,
            // A cave under the ruin, which no player would think to look in.
            _ => return None,
        };
        let away = pos - feet;
        Some((rank, away.x.abs().max(away.z.abs()), -away.y, away.x.abs() + away.z.abs(), pos))
    });
    let Some((.., first)) = ranked.min() else { return Vec::new() };

    // Spreading step by step keeps a group on one side of a wall.
    let mut spots = vec![first];
    let mut next = 0;
    while let Some(&from) = spots.get(next).filter(|_| spots.len() < count) {
        for pos in [(1, 0), (0, 1), (-1, 0), (0, -1)].map(|(x, z)| from.offset(x, 0, z)) {
            if inside(pos) == inside(first) && !spots.contains(&pos) && around.fits(body, pos) {
                spots.push(pos);
            }
        }
        next += 1;
    }
    spots.truncate(count);
    spots
}

#[cfg(test)]
mod tests {
    use super::*;

    const FEET: BlockPos = BlockPos::new(0, 64, 0);

    fn search(mob: &str, count: usize, world: impl Fn(BlockPos) -> Fill) -> Vec<BlockPos> {
        let body = Body::of(mob);
        let bounds = Range::Wide.bounds(body, FEET);
        let fills: Vec<_> = bounds.positions().map(world).collect();
        let ruin = Bounds::of_block(FEET).grown(5);
        spots(Surroundings { bounds, fills: &fills }, body, (FEET, ruin), Range::Wide, count)
    }

    fn solid_if(solid: bool) -> Fill {
        if solid { Fill::Solid } else { Fill::Open }
    }

    #[test]
    fn a_free_point_is_used_as_it_is() {
        assert_eq!(search("zombie", 1, |pos| solid_if(pos.y < 64)), [FEET]);
    }

    #[test]
    fn a_point_in_a_pillar_moves_beside_it_and_one_in_the_air_moves_down() {
        let beside = search("zombie", 1, |pos| solid_if(pos.y < 64 || (pos.x, pos.z) == (0, 0)));
        assert_eq!((beside[0].y, beside[0].distance(FEET)), (64, 1.0));
        assert_eq!(search("zombie", 1, |pos| solid_if(pos.y < 60)), [BlockPos::new(0, 60, 0)]);
    }

    #[test]
    fn it_gives_up_rather_than_go_up_or_into_a_cave_below() {
        assert_eq!(search("zombie", 1, |pos| solid_if(pos.y < 65)), []);
        assert_eq!(search("zombie", 1, |pos| solid_if(!(53..56).contains(&pos.y))), []);
    }

    #[test]
    fn a_group_stays_on_its_side_of_a_wall() {
        let group = search("zombie", 12, |pos| solid_if(pos.y < 64 || pos.x == 1));
        assert_eq!(group.len(), 12);
        assert!(group.iter().all(|pos| pos.x < 1), "{group:?}");
    }

    #[test]
    fn a_tall_mob_needs_the_headroom() {
        let crawlway = |pos: BlockPos| solid_if(!(64..66).contains(&pos.y));
        assert_eq!(search("zombie", 1, crawlway), [FEET]);
        assert_eq!(search("wither_skeleton", 1, crawlway), []);
    }

    #[test]
    fn each_mob_needs_ground_or_its_own_medium() {
        for (mob, fill, fits) in [
            ("blaze", Fill::Open, true),
            ("zombie", Fill::Open, false),
            ("guardian", Fill::Water, true),
            ("pillager", Fill::Water, false),
            ("squid", Fill::Open, false),
            ("blaze", Fill::Unknown, false),
        ] {
            assert_eq!(!search(mob, 1, |_| fill).is_empty(), fits, "{mob} in {fill:?}");
        }
        let over_lava = |pos: BlockPos| if pos.y < 64 { Fill::Lava } else { Fill::Open };
        assert_eq!(search("strider", 1, over_lava), [FEET]);
        assert_eq!(search("zombie", 1, over_lava), []);
    }
}
