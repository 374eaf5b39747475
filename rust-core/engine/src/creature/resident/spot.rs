//! Random spots in an area: patches of it are probed, and each gives its fitting columns.

use std::ops::RangeInclusive;

use quarry_protocol::{BlockPos, Bounds, WorldId};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use crate::creature::{Body, Surroundings};

/// A patch is this many columns to each side of its middle.
const PATCH_REACH: i32 = 2;
/// An area is as high and as deep as its radius, within these.
const HEIGHTS: RangeInclusive<u32> = 4..=12;

/// An upright cylinder around each centre.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Area {
    pub world: WorldId,
    pub centres: Vec<BlockPos>,
    pub radius: u32,
    /// Nothing spawns nearer than this to a player.
    pub exclusion: u32,
    pub light: Option<RangeInclusive<u32>>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Patch {
    centre: BlockPos,
    /// Where feet may be.
    feet: Bounds,
}

impl Area {
    pub fn height(radius: u32) -> u32 {
        radius.clamp(*HEIGHTS.start(), *HEIGHTS.end())
    }

    /// Whether a creature there is on a leash of this length from some centre.
    pub fn holds(&self, pos: BlockPos, leash: u32) -> bool {
        let height = leash.max(Self::height(self.radius));
        let holds = |centre| within(pos, centre, leash) && pos.y.abs_diff(centre.y) <= height;
        self.centres.iter().copied().any(holds)
    }

    pub(super) fn random_patch(&self, rng: &mut impl Rng) -> Option<Patch> {
        let (centre, radius) = (*self.centres.choose(rng)?, self.radius as i32);
        loop {
            let (x, z) = (rng.random_range(-radius..=radius), rng.random_range(-radius..=radius));
            if within(centre.offset(x, 0, z), centre, self.radius) {
                return Some(self.patch(centre, centre.offset(x, 0, z)));
            }
        }
    }

    pub(super) fn patch(&self, centre: BlockPos, middle: BlockPos) -> Patch {
        let height = Self::height(self.radius) as i32;
        let min = middle.offset(-PATCH_REACH, -height, -PATCH_REACH);
        Patch { centre, feet: Bounds { min, max: middle.offset(PATCH_REACH, height, PATCH_REACH) } }
    }
}

impl Patch {
    /// What has to be probed for these bodies.
    pub fn bounds(self, bodies: impl Iterator<Item = Body>) -> Bounds {
        let (reach, height) =
            bodies.fold((0, 1), |(reach, height), it| (it.reach.max(reach), it.height.max(height)));
        let Bounds { min, max } = self.feet;
        Bounds { min: min.offset(-reach, -1, -reach), max: max.offset(reach, height - 1, reach) }
    }

    /// One for each column that has any, shuffled. A walker takes the floor nearest to the
    /// centre's, so that neither a cave nor a roof draws it away.
    pub fn spots(
        self,
        around: Surroundings<'_>,
        (body, radius): (Body, u32),
        rng: &mut impl Rng,
    ) -> Vec<BlockPos> {
        let columns = self.feet.floor().positions().filter(|it| within(*it, self.centre, radius));
        let pick = |column: BlockPos| {
            let cells = (self.feet.min.y..=self.feet.max.y).map(|y| BlockPos { y, ..column });
            let fitting = cells.filter(|feet| around.fits(body, *feet));
            if body.floats() {
                fitting.collect::<Vec<_>>().choose(rng).copied()
            } else {
                fitting.min_by_key(|feet| feet.y.abs_diff(self.centre.y))
            }
        };
        let mut spots: Vec<_> = columns.filter_map(pick).collect();
        spots.shuffle(rng);
        spots
    }
}

/// As seen from above.
fn within(pos: BlockPos, centre: BlockPos, radius: u32) -> bool {
    BlockPos { y: centre.y, ..pos }.distance(centre) <= f64::from(radius)
}

#[cfg(test)]
mod tests {
    use quarry_protocol::Fill;

    use super::*;
    use crate::random::Seed;

    const CENTRE: BlockPos = BlockPos::new(0, 64, 0);

    fn area(radius: u32) -> Area {
        Area { world: WorldId::default(), centres: vec![CENTRE], radius, exclusion: 0, light: None }
    }

    fn spots(mob: &str, radius: u32, world: impl Fn(BlockPos) -> Fill) -> Vec<BlockPos> {
        let (body, patch) = (Body::at_home(mob), area(radius).patch(CENTRE, CENTRE));
        let bounds = patch.bounds([body].into_iter());
        let fills: Vec<_> = bounds.positions().map(world).collect();
        let rng = &mut Seed::new(1, "test").generator();
        patch.spots(Surroundings { bounds, fills: &fills }, (body, radius), rng)
    }

    #[test]
    fn a_walker_keeps_to_the_radius_and_to_the_floor_of_the_centre() {
        let storeys = |pos: BlockPos| if pos.y % 4 == 3 { Fill::Solid } else { Fill::Open };
        let found = spots("cow", 1, storeys);
        assert_eq!(found.len(), 5);
        assert!(found.iter().all(|pos| pos.y == 64 && pos.distance(CENTRE) <= 1.0), "{found:?}");
    }

    #[test]
    fn a_pond_takes_what_lives_in_water_and_its_sky_what_flies() {
        let pond = |pos: BlockPos| match pos.y {
            ..61 => Fill::Solid,
            61..64 => Fill::Water,
            _ => Fill::Open,
        };
        assert_eq!((spots("cow", 8, pond), spots("zombie", 8, pond)), (vec![], vec![]));
        for (mob, heights) in [("cod", 61..64), ("bat", 64..73)] {
            let found = spots(mob, 8, pond);
            assert_eq!(found.len(), 25);
            assert!(found.iter().all(|pos| heights.contains(&pos.y)), "{mob}: {found:?}");
        }
    }

    #[test]
    fn no_spot_is_beyond_the_shortest_leash() {
        let pit = |pos: BlockPos| if pos.y < 60 { Fill::Solid } else { Fill::Open };
        let found = spots("cow", 1, pit);
        assert!(!found.is_empty() && found.iter().all(|pos| area(1).holds(*pos, 1)));
        assert!(!area(1).holds(CENTRE.offset(2, 0, 0), 1));
    }
}
