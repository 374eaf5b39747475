//! The one ledger of creatures. Absent is not dead.
//!
//! Only an entity that the ledger itself put under a lease counts, so a clone is worth nothing.
//! An owner has one of two things:
//!
//! - A *troop*, whose entities are never saved. The ledger keeps one in the world for each recruit
//!   whose post is loaded. An anchor's troop is deployed from its stored roster.
//! - A *household* of residents, which are saved with their chunks and checked as they load.

mod body;
mod closing;
mod fact;
mod lease;
mod muster;
mod owner;
mod reports;
mod resident;
mod roster;
mod route;
mod search;
mod spawn;
mod spec;
mod summons;
mod troop;

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use quarry_protocol::{AnchorId, ChunkPos, EntityId, TaskId};
use rustc_hash::{FxHashMap, FxHashSet};

pub(crate) use self::body::{Body, Surroundings};
pub(crate) use self::fact::{CreatureFact, Happening, News, Obstacle};
pub(crate) use self::owner::Owner;
pub(crate) use self::resident::{Area, Parting, Residents};
pub use self::roster::{Member, Roster};
pub(crate) use self::spec::{npc, spec};
pub(crate) use self::summons::{Post, Summons};
use self::troop::{Part, Troop};
use crate::context::Context;

/// With the ticks that a search takes, a retry comes within 30 seconds.
const LONGEST_BACKOFF: Duration = Duration::from_secs(25);

#[derive(Debug, Default)]
pub(crate) struct Ledger {
    pub residents: Residents,
    rosters: FxHashMap<AnchorId, Roster>,
    changed: BTreeSet<AnchorId>,
    troops: FxHashMap<Owner, Troop>,
    /// The troops that a tick looks at. The others are empty, or wait for a chunk.
    alert: BTreeSet<Owner>,
    /// The troops that have changed, or have a recruit who waits. A tick walks only these.
    unsettled: BTreeSet<Owner>,
    awaiting: FxHashMap<ChunkPos, BTreeSet<Owner>>,
    /// Of the troops.
    entities: FxHashMap<EntityId, (Owner, Part)>,
    /// Never repeats in a run, so that the answer to a dismissed spawn matches no later one.
    next_summoned_slot: u32,
    searches: BTreeMap<TaskId, muster::Search>,
    /// What the log has complained about in this run.
    warned: FxHashSet<spawn::Complaint>,
    is_closed: bool,
}

impl Ledger {
    pub fn new(rosters: Vec<(AnchorId, Roster)>) -> Self {
        Self { rosters: rosters.into_iter().collect(), ..Self::default() }
    }

    /// The owner and role of a creature that counts.
    pub fn whose(&self, entity: EntityId) -> Option<(Owner, &str)> {
        match self.entities.get(&entity) {
            Some(&(owner, Part::Recruit { slot })) => {
                Some((owner, &self.recruit(owner, slot)?.role))
            }
            Some((_, Part::Extra)) => None,
            None => self.residents.whose(entity),
        }
    }

    /// The creatures that are in the world.
    pub fn population(&self) -> usize {
        self.entities.len() + self.residents.living()
    }

    fn anchor_recycled(&mut self, cx: &mut Context, anchor: AnchorId) {
        for owner in [Owner::Anchor(anchor), Owner::Realm(anchor), Owner::Mechanism(anchor)] {
            self.dismiss(cx, owner);
        }
        self.rosters.remove(&anchor);
    }
}

/// How long to wait after a failure that follows that many others.
fn backoff(failures: u32) -> Duration {
    Duration::from_secs(1 << failures.min(5)).min(LONGEST_BACKOFF)
}

fn tell(cx: &mut Context, owner: Owner, role: &str, what: Happening) {
    if !matches!(owner, Owner::Anchor(_)) {
        cx.publish(News { owner, role: role.to_owned(), what });
    }
}
