//! How much room a mob needs, and whether it has it.

use quarry_content::{Medium, mob_medium, mob_size};
use quarry_protocol::{BlockPos, Bounds, Fill};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Body {
    /// The cells that it covers on each side of the one that it stands in.
    pub reach: i32,
    pub height: i32,
    medium: Medium,
}

impl Body {
    /// A player, or any mob that a write has buried.
    pub const RESCUED: Self = Self { reach: 0, height: 2, medium: Medium::LandOrWater };

    /// An unknown mob is taken to be the size of a player.
    pub fn of(mob: &str) -> Self {
        let (reach, height) = mob_size(mob);
        Self { reach, height, medium: mob_medium(mob) }
    }

    /// For a creature that is to live at its spot: what merely survives under water stays out of it.
    pub(super) fn at_home(mob: &str) -> Self {
        let body = Self::of(mob);
        if body.medium == Medium::LandOrSeabed {
            Self { medium: Medium::Land, ..body }
        } else {
            body
        }
    }

    /// It flies or swims.
    pub(super) const fn floats(self) -> bool {
        matches!(self.medium, Medium::Air | Medium::Water)
    }
}

/// The answer to a probe.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Surroundings<'a> {
    pub bounds: Bounds,
    pub fills: &'a [Fill],
}

impl Surroundings<'_> {
    pub fn fill(self, pos: BlockPos) -> Fill {
        let fill = self.bounds.index_of(pos).and_then(|cell| self.fills.get(cell));
        fill.copied().unwrap_or(Fill::Unknown)
    }

    pub fn fits(self, body: Body, feet: BlockPos) -> bool {
        let room = Bounds {
            min: feet.offset(-body.reach, 0, -body.reach),
            max: feet.offset(body.reach, body.height - 1, body.reach),
        };
        let all = |allowed: &[Fill]| room.positions().all(|pos| allowed.contains(&self.fill(pos)));
        let dry = || all(&[Fill::Open, Fill::Cover]);
        let free = || all(&[Fill::Open, Fill::Cover, Fill::Water]);
        let ground = match self.fill(feet.offset(0, -1, 0)) {
            Fill::Partial => Fill::Solid,
            other => other,
        };
        let head = self.fill(feet.offset(0, body.height - 1, 0));
        match body.medium {
            Medium::Land => ground == Fill::Solid && head != Fill::Water && free(),
            Medium::LandOrSeabed => ground == Fill::Solid && free(),
            Medium::LandOrWater => {
                (ground == Fill::Solid || self.fill(feet) == Fill::Water) && free()
            }
            Medium::LandOrLava => matches!(ground, Fill::Solid | Fill::Lava) && dry(),
            Medium::Air => dry(),
            Medium::Water => all(&[Fill::Water]),
        }
    }
}
