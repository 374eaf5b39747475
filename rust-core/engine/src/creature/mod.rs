//! The one ledger of creatures. Absent is not dead.
//!
//! An anchor's roster lists the creatures that have not died, and is stored. While its fight is
//! awake the roster is *deployed*: the ledger keeps one entity in the world for each member. Only
//! an entity that the ledger itself put under a lease counts, so a clone is worth nothing.

mod body;
mod fact;
mod lease;
mod muster;
mod reports;
mod route;
mod search;
mod spec;

use std::collections::{BTreeMap, BTreeSet};
use std::mem;
use std::sync::Arc;

use quarry_content::{Goal, SpawnPoint, Template};
use quarry_protocol::{Action, AnchorId, EntityId, Place, TaskId, WorldId};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

pub(crate) use self::body::{Body, Surroundings};
pub(crate) use self::fact::CreatureFact;
use crate::Change;
use crate::context::{Context, Delay};

/// Stored as JSON, so the names of its fields and of [`Member`]'s are part of the database format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    pub members: Vec<Member>,
    pub next_slot: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub slot: u32,
    /// The id of its spawn point.
    pub point: String,
    pub mob: String,
    /// Rises with each entity that stands for it.
    pub epoch: u32,
    /// A fraction of its maximum.
    pub health: f32,
}

#[derive(Debug, Default)]
pub(crate) struct Ledger {
    rosters: FxHashMap<AnchorId, Roster>,
    changed: BTreeSet<AnchorId>,
    deployed: BTreeMap<AnchorId, Deployment>,
    entities: FxHashMap<EntityId, (AnchorId, Role)>,
    searches: BTreeMap<TaskId, muster::Search>,
    /// What the log has complained about in this run.
    warned: FxHashSet<Complaint>,
}

#[derive(Debug)]
struct Deployment {
    template: Arc<Template>,
    /// By slot, one for each member.
    presence: BTreeMap<u32, Presence>,
    extras: BTreeSet<EntityId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Presence {
    Waiting { delay: Delay, failures: u32 },
    Seeking { task: TaskId, failures: u32 },
    Spawning { place: Place, failures: u32 },
    Living { entity: EntityId, last_seen: Place },
}

impl Presence {
    fn due() -> Self {
        Self::Waiting { delay: Delay::default(), failures: 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    Member {
        slot: u32,
    },
    /// A slime's child or a summon. It counts for nothing and goes with the fight.
    Extra,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Complaint {
    Peaceful(WorldId),
    Refused(AnchorId),
    NoRoom(AnchorId),
}

impl Ledger {
    pub fn new(rosters: Vec<(AnchorId, Roster)>) -> Self {
        Self { rosters: rosters.into_iter().collect(), ..Self::default() }
    }

    pub fn members(&self, anchor: AnchorId) -> &[Member] {
        self.rosters.get(&anchor).map_or(&[], |roster| &roster.members)
    }

    /// The members that have an entity in the world now.
    pub fn living(&self, anchor: AnchorId) -> usize {
        let all = self.deployed.get(&anchor).into_iter().flat_map(|it| it.presence.values());
        all.filter(|presence| matches!(presence, Presence::Living { .. })).count()
    }

    /// Brings a parked roster back, without the members whose spawn point the template has lost.
    pub fn deploy(&mut self, anchor: AnchorId, template: &Arc<Template>) {
        if let Some(deployment) = self.deployed.get_mut(&anchor) {
            deployment.template = Arc::clone(template);
            return;
        }
        let has_point = |it: &Member| point(template, &it.point).is_some_and(|p| p.mob == it.mob);
        if !self.members(anchor).iter().all(has_point) {
            self.edit(anchor).members.retain(has_point);
        }
        let presence = self.members(anchor).iter().map(|it| (it.slot, Presence::due())).collect();
        let deployment =
            Deployment { template: Arc::clone(template), presence, extras: BTreeSet::new() };
        self.deployed.insert(anchor, deployment);
    }

    pub fn enlist(
        &mut self,
        anchor: AnchorId,
        template: &Arc<Template>,
        at: &SpawnPoint,
        count: u32,
    ) {
        self.deploy(anchor, template);
        let roster = self.edit(anchor);
        let slots = roster.next_slot..roster.next_slot + count;
        roster.next_slot = slots.end;
        let member = |slot| Member {
            slot,
            point: at.id.clone(),
            mob: at.mob.clone(),
            epoch: 0,
            health: 1.0,
        };
        roster.members.extend(slots.clone().map(member));
        for slot in slots {
            self.set_presence(anchor, slot, Presence::due());
        }
    }

    /// Takes the creatures out of the world. The roster keeps them, with their health.
    pub fn park(&mut self, cx: &mut Context, anchor: AnchorId) {
        let Some(deployment) = self.deployed.remove(&anchor) else { return };
        for entity in deployment.entities() {
            self.entities.remove(&entity);
            cx.act(Action::Despawn { entity });
        }
    }

    pub fn park_all(&mut self, cx: &mut Context) {
        while let Some((&anchor, _)) = self.deployed.first_key_value() {
            self.park(cx, anchor);
        }
    }

    /// Takes the creatures out of the world for good.
    pub fn disband(&mut self, cx: &mut Context, anchor: AnchorId) {
        self.park(cx, anchor);
        if !self.members(anchor).is_empty() {
            self.edit(anchor).members.clear();
        }
    }

    pub fn anchor_recycled(&mut self, cx: &mut Context, anchor: AnchorId) {
        self.park(cx, anchor);
        self.rosters.remove(&anchor);
    }

    pub fn flush(&mut self, cx: &mut Context) {
        for anchor in mem::take(&mut self.changed) {
            if let Some(roster) = self.rosters.get(&anchor) {
                cx.save(Change::Roster(anchor, roster.clone()));
            }
        }
    }

    fn edit(&mut self, anchor: AnchorId) -> &mut Roster {
        self.changed.insert(anchor);
        self.rosters.entry(anchor).or_default()
    }

    fn member(&self, anchor: AnchorId, slot: u32) -> Option<&Member> {
        self.members(anchor).iter().find(|member| member.slot == slot)
    }

    fn edit_member(&mut self, anchor: AnchorId, slot: u32) -> Option<&mut Member> {
        self.edit(anchor).members.iter_mut().find(|member| member.slot == slot)
    }

    fn presence(&self, anchor: AnchorId, slot: u32) -> Option<Presence> {
        self.deployed.get(&anchor)?.presence.get(&slot).copied()
    }

    fn set_presence(&mut self, anchor: AnchorId, slot: u32, presence: Presence) {
        if let Some(deployment) = self.deployed.get_mut(&anchor) {
            deployment.presence.insert(slot, presence);
        }
    }
}

impl Deployment {
    fn entities(&self) -> impl Iterator<Item = EntityId> {
        let members = self.presence.values().filter_map(|presence| match presence {
            Presence::Living { entity, .. } => Some(*entity),
            _ => None,
        });
        members.chain(self.extras.iter().copied())
    }
}

fn point<'a>(template: &'a Template, id: &str) -> Option<&'a SpawnPoint> {
    let boss = match &template.blueprint.goal {
        Goal::Gate(gate) => Some(&gate.boss),
        Goal::Explore | Goal::Stages(_) => None,
    };
    template.blueprint.spawn_points.iter().chain(boss).find(|point| point.id == id)
}
