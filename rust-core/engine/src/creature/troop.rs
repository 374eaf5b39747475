//! An owner's creatures that are never saved, and how far each is on its way into the world.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use quarry_content::Template;
use quarry_protocol::{CreatureSpec, EntityId, Place, TaskId};

use super::{Ledger, Owner, Post};
use crate::context::Delay;

#[derive(Debug, Default)]
pub(super) struct Troop {
    /// By slot.
    pub recruits: BTreeMap<u32, Recruit>,
    pub extras: BTreeSet<EntityId>,
    /// Whose spawn points are tried by a recruit that has no room at its own.
    pub template: Option<Arc<Template>>,
}

#[derive(Debug)]
pub(super) struct Recruit {
    pub role: String,
    pub spec: Arc<CreatureSpec>,
    pub post: Post,
    pub presence: Presence,
    /// Rises with each entity that stands for it.
    pub epoch: u32,
    /// A fraction of its maximum.
    pub health: f32,
    pub has_arrived: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Presence {
    Waiting { delay: Delay, failures: u32 },
    Seeking { task: TaskId, failures: u32 },
    Spawning { place: Place, failures: u32 },
    Living { entity: EntityId, last_seen: Place },
}

/// What an entity is to its troop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Recruit {
        slot: u32,
    },
    /// A slime's child or a summon. It counts for nothing and goes with the troop.
    Extra,
}

impl Troop {
    pub fn entities(&self) -> impl Iterator<Item = EntityId> {
        self.recruits.values().filter_map(Recruit::entity).chain(self.extras.iter().copied())
    }
}

impl Recruit {
    pub fn new(role: &str, spec: Arc<CreatureSpec>, post: Post) -> Self {
        let (role, presence) = (role.to_owned(), Presence::due());
        Self { role, spec, post, presence, epoch: 0, health: 1.0, has_arrived: false }
    }

    pub const fn is_waiting(&self) -> bool {
        matches!(self.presence, Presence::Waiting { .. })
    }

    pub const fn entity(&self) -> Option<EntityId> {
        match self.presence {
            Presence::Living { entity, .. } => Some(entity),
            _ => None,
        }
    }
}

impl Presence {
    pub fn due() -> Self {
        Self::Waiting { delay: Delay::default(), failures: 0 }
    }

    pub const fn failures(self) -> u32 {
        match self {
            Self::Waiting { failures, .. }
            | Self::Seeking { failures, .. }
            | Self::Spawning { failures, .. } => failures,
            Self::Living { .. } => 0,
        }
    }
}

impl Ledger {
    pub(super) fn recruit(&self, owner: Owner, slot: u32) -> Option<&Recruit> {
        self.troops.get(&owner)?.recruits.get(&slot)
    }

    pub(super) fn recruit_mut(&mut self, owner: Owner, slot: u32) -> Option<&mut Recruit> {
        self.troop_mut(owner)?.recruits.get_mut(&slot)
    }

    pub(super) fn recruits(&self, owner: Owner) -> impl Iterator<Item = &Recruit> {
        self.troops.get(&owner).into_iter().flat_map(|troop| troop.recruits.values())
    }

    pub(super) fn troop_mut(&mut self, owner: Owner) -> Option<&mut Troop> {
        let troop = self.troops.get_mut(&owner)?;
        self.unsettled.insert(owner);
        Some(troop)
    }

    /// The troop, which is raised if need be, to add to.
    pub(super) fn reinforce(&mut self, owner: Owner) -> &mut Troop {
        self.alert.insert(owner);
        self.unsettled.insert(owner);
        self.troops.entry(owner).or_default()
    }

    pub(super) fn set_presence(&mut self, owner: Owner, slot: u32, presence: Presence) {
        if let Some(recruit) = self.recruit_mut(owner, slot) {
            recruit.presence = presence;
        }
    }

    /// Returns its post. One that was in the world already does not unsettle its troop.
    pub(super) fn sighted(&mut self, owner: Owner, slot: u32, living: Presence) -> Option<Post> {
        let recruit = self.troops.get_mut(&owner)?.recruits.get_mut(&slot)?;
        if recruit.entity().is_none() {
            self.unsettled.insert(owner);
        }
        recruit.presence = living;
        Some(recruit.post)
    }

    pub(super) fn strike_off(&mut self, owner: Owner, slot: u32) -> Option<Recruit> {
        self.troop_mut(owner)?.recruits.remove(&slot)
    }
}
