//! What players have done to one site.

use std::collections::BTreeSet;

use quarry_content::MOST_STRATA;
use quarry_protocol::{BlockPos, PlayerId, Timestamp};
use quarry_structure::site::Floor;
use serde::{Deserialize, Serialize};

use super::book::Page;
use super::claim::Claimant;
use crate::site::Site;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Excavation {
    pub discovered: bool,
    pub strata: [Stratum; MOST_STRATA as usize],
    /// The finds that were brushed or mined.
    pub dug: BTreeSet<BlockPos>,
    /// Where Descent Charges have put finds, and how many charges there were.
    pub seeded: BTreeSet<BlockPos>,
    pub charges: u32,
    pub lit_braziers: BTreeSet<BlockPos>,
    /// The plates of the traps that are broken.
    pub disarmed: BTreeSet<BlockPos>,
    /// The traps show their torches. The alert is not stored, so the next start puts them out.
    pub armed: bool,
    pub last_sentinel: Option<Timestamp>,
    pub claim: Option<Claimant>,
    /// The cells of its floors and its structure that hold a player's block.
    pub built_on: BTreeSet<BlockPos>,
}

impl Page for Excavation {
    const KIND: &'static str = "excavation";
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Stratum {
    pub phase: Phase,
    pub drained: bool,
    pub guardian_beaten: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Phase {
    #[default]
    Undiscovered,
    Discovered,
    /// The gate is paid for, and the vault is owed to this player.
    Breached(PlayerId),
    Excavated,
    Sealed,
}

impl Phase {
    pub const fn is_locked(self) -> bool {
        matches!(self, Self::Undiscovered | Self::Discovered)
    }

    pub const fn is_emptied(self) -> bool {
        matches!(self, Self::Excavated | Self::Sealed)
    }
}

impl Excavation {
    pub fn stratum(&self, stratum: u8) -> Stratum {
        self.strata[usize::from(stratum)]
    }

    pub fn stratum_mut(&mut self, stratum: u8) -> &mut Stratum {
        &mut self.strata[usize::from(stratum)]
    }

    pub fn phase(&self, stratum: u8) -> Phase {
        self.stratum(stratum).phase
    }

    /// Whether the way to a stratum is open. A tunnel is no way.
    pub fn is_revealed(&self, stratum: u8) -> bool {
        stratum.checked_sub(1).is_none_or(|above| self.phase(above).is_emptied())
    }

    pub fn is_looted(&self) -> bool {
        !self.phase(0).is_locked()
    }

    pub fn is_spent(&self, site: &Site) -> bool {
        floors(site).last().is_some_and(|(deepest, _)| self.phase(deepest) == Phase::Sealed)
    }

    /// Whether a find is or was there.
    pub fn is_find_spot(&self, site: &Site, pos: BlockPos) -> bool {
        self.seeded.contains(&pos) || planned_finds(site).any(|find| find == pos)
    }

    pub fn has_find(&self, site: &Site, pos: BlockPos) -> bool {
        !self.dug.contains(&pos) && self.is_find_spot(site, pos)
    }

    /// Those that are left.
    pub fn finds(&self, site: &Site) -> BTreeSet<BlockPos> {
        let spots = planned_finds(site).chain(self.seeded.iter().copied());
        spots.filter(|pos| !self.dug.contains(pos)).collect()
    }

    pub fn is_structure(&self, site: &Site, pos: BlockPos) -> bool {
        site.is_structure(pos) && !self.built_on.contains(&pos) && !self.is_find_spot(site, pos)
    }
}

pub(super) fn floors(site: &Site) -> impl Iterator<Item = (u8, &Floor)> {
    (0..MOST_STRATA).zip(&site.plan.floors)
}

/// The stratum that a find belongs to. `None` on the surface, even where a floor reaches it.
pub(super) fn stratum_of_find(site: &Site, pos: BlockPos) -> Option<u8> {
    let holds = |floor: &Floor| floor.finds.contains(&pos) || floor.spare_finds.contains(&pos);
    floors(site).find(|(_, floor)| holds(floor)).map(|(stratum, _)| stratum)
}

fn planned_finds(site: &Site) -> impl Iterator<Item = BlockPos> {
    let below = site.plan.floors.iter().flat_map(|floor| &floor.finds);
    site.plan.tell.finds.iter().chain(below).copied()
}
