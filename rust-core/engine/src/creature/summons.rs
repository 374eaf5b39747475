//! Creatures that an owner calls for this run alone.

use std::sync::Arc;

use quarry_content::{SpawnPoint, Template};
use quarry_protocol::{Action, AnchorId, BlockPos, Bounds, CreatureSpec, EntityId, Place};

use super::troop::Recruit;
use super::{Ledger, Owner, spec};
use crate::anchor::Anchors;
use crate::context::Context;

#[derive(Clone, Debug)]
pub(crate) struct Summons {
    /// The owner's word for them, which comes back in its news.
    pub role: String,
    pub spec: CreatureSpec,
    pub count: u32,
    pub post: Post,
}

/// Where a creature spawns, and comes back to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Post {
    /// On a block of a ruin's blueprint, or around it. With no room it keeps trying.
    Point { anchor: AnchorId, pos: BlockPos },
    /// The nearest spot inside `room`, on the level of `feet` or one below. With no room the
    /// creature is given up.
    Near { feet: Place, radius: i32, room: Bounds },
    /// With no search.
    Exactly(Place),
}

impl Post {
    pub(super) fn feet(self, anchors: &Anchors) -> Place {
        match self {
            Self::Point { anchor, pos } => {
                let ruin = &anchors[anchor];
                Place { world: ruin.world, pos: ruin.locate(pos).offset(0, 1, 0) }
            }
            Self::Near { feet, .. } | Self::Exactly(feet) => feet,
        }
    }

    pub(super) fn room(self, anchors: &Anchors) -> Bounds {
        match self {
            Self::Point { anchor, .. } => anchors[anchor].bounds,
            Self::Near { room, .. } => room,
            Self::Exactly(feet) => Bounds::of_block(feet.pos),
        }
    }
}

impl Ledger {
    pub fn summon(&mut self, owner: Owner, Summons { role, spec, count, post }: Summons) {
        let (spec, first) = (Arc::new(spec), self.next_summoned_slot);
        self.next_summoned_slot = first.wrapping_add(count);
        let recruit = |nth| (first.wrapping_add(nth), Recruit::new(&role, Arc::clone(&spec), post));
        self.reinforce(owner).recruits.extend((0..count).map(recruit));
    }

    /// Their role is the point's id. The anchor's own roster is left as it is.
    pub fn enlist_in_realm(
        &mut self,
        anchor: AnchorId,
        template: &Arc<Template>,
        point: &SpawnPoint,
        count: u32,
        level: u32,
    ) {
        let (spec, post) = (spec::of_point(point, level), Post::Point { anchor, pos: point.pos });
        self.summon(Owner::Realm(anchor), Summons { role: point.id.clone(), spec, count, post });
        self.reinforce(Owner::Realm(anchor)).template = Some(Arc::clone(template));
    }

    pub fn dismiss(&mut self, cx: &mut Context, owner: Owner) {
        let Some(troop) = self.troops.remove(&owner) else { return };
        self.alert.remove(&owner);
        troop.entities().for_each(|entity| self.despawn(cx, entity));
    }

    pub fn dismiss_role(&mut self, cx: &mut Context, owner: Owner, role: &str) {
        let Some(troop) = self.troop_mut(owner) else { return };
        let dismissed = troop.recruits.extract_if(.., |_, recruit| recruit.role == role);
        let entities: Vec<_> = dismissed.filter_map(|(_, recruit)| recruit.entity()).collect();
        entities.into_iter().for_each(|entity| self.despawn(cx, entity));
    }

    /// Those that have not died, be they in the world, parked or on their way.
    pub fn count(&self, owner: Owner) -> usize {
        self.recruits(owner).count()
    }

    pub fn count_role(&self, owner: Owner, role: &str) -> usize {
        self.recruits(owner).filter(|recruit| recruit.role == role).count()
    }

    /// Over all sites, without those that wait for a chunk.
    pub fn count_in_world(&self, role: &str) -> usize {
        let sites = self.alert.iter().filter(|owner| matches!(owner, Owner::Site(_)));
        sites.map(|owner| self.count_role(*owner, role)).sum()
    }

    fn despawn(&mut self, cx: &mut Context, entity: EntityId) {
        self.entities.remove(&entity);
        cx.act(Action::Despawn { entity });
    }
}
