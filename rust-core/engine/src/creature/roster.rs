//! An anchor's roster lists the creatures that have not died, and is stored. While its fight is
//! awake the roster is *deployed* as a troop.

use std::sync::Arc;

use quarry_content::{SpawnPoint, Template};
use quarry_protocol::AnchorId;
use serde::{Deserialize, Serialize};

use super::troop::Recruit;
use super::{Ledger, Owner, Post, spec};
use crate::Change;
use crate::context::Context;
use crate::drain::drained;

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

impl Ledger {
    pub fn members(&self, anchor: AnchorId) -> &[Member] {
        self.rosters.get(&anchor).map_or(&[], |roster| &roster.members)
    }

    /// The members that have an entity in the world now.
    pub fn living(&self, anchor: AnchorId) -> usize {
        self.recruits(Owner::Anchor(anchor)).filter_map(Recruit::entity).count()
    }

    /// Brings a parked roster back, without the members whose spawn point the template has lost.
    pub fn deploy(&mut self, anchor: AnchorId, template: &Arc<Template>) {
        let owner = Owner::Anchor(anchor);
        if let Some(troop) = self.troop_mut(owner) {
            troop.template = Some(Arc::clone(template));
            return;
        }
        let recruit = |member: &Member| {
            let at = point(template, &member.point).filter(|at| at.mob == member.mob)?;
            let Member { slot, epoch, health, .. } = *member;
            Some((slot, Recruit { epoch, health, ..recruit_at(anchor, at) }))
        };
        let recruits = self.members(anchor).iter().filter_map(recruit).collect();
        let troop = self.reinforce(owner);
        (troop.recruits, troop.template) = (recruits, Some(Arc::clone(template)));
        if self.count(owner) < self.members(anchor).len() {
            let slots: Vec<_> = self.troops[&owner].recruits.keys().copied().collect();
            self.edit(anchor).members.retain(|member| slots.contains(&member.slot));
        }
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
        let recruits = slots.map(|slot| (slot, recruit_at(anchor, at)));
        self.reinforce(Owner::Anchor(anchor)).recruits.extend(recruits);
    }

    /// Takes the creatures out of the world. The roster keeps them, with their health.
    pub fn park(&mut self, cx: &mut Context, anchor: AnchorId) {
        self.dismiss(cx, Owner::Anchor(anchor));
    }

    /// Takes the creatures out of the world for good.
    pub fn disband(&mut self, cx: &mut Context, anchor: AnchorId) {
        self.park(cx, anchor);
        if !self.members(anchor).is_empty() {
            self.edit(anchor).members.clear();
        }
    }

    /// Brings the roster, if the owner has one, up to date with a recruit that changed or died.
    pub(super) fn note_in_roster(&mut self, owner: Owner, slot: u32) {
        let Owner::Anchor(anchor) = owner else { return };
        let state = self.recruit(owner, slot).map(|recruit| (recruit.epoch, recruit.health));
        let members = &mut self.edit(anchor).members;
        let Some(index) = members.iter().position(|member| member.slot == slot) else { return };
        match state {
            Some((epoch, health)) => {
                (members[index].epoch, members[index].health) = (epoch, health)
            }
            None => _ = members.remove(index),
        }
    }

    pub(super) fn flush_rosters(&mut self, cx: &mut Context) {
        for anchor in drained(&mut self.changed) {
            if let Some(roster) = self.rosters.get(&anchor) {
                cx.save(Change::Roster(anchor, roster.clone()));
            }
        }
    }

    fn edit(&mut self, anchor: AnchorId) -> &mut Roster {
        self.changed.insert(anchor);
        self.rosters.entry(anchor).or_default()
    }
}

fn recruit_at(anchor: AnchorId, at: &SpawnPoint) -> Recruit {
    let spec = Arc::new(spec::of_point(at, at.level));
    Recruit::new(&at.id, spec, Post::Point { anchor, pos: at.pos })
}

fn point<'a>(template: &'a Template, id: &str) -> Option<&'a SpawnPoint> {
    let boss = template.blueprint.goal.boss();
    template.blueprint.spawn_points.iter().chain(boss).find(|point| point.id == id)
}
