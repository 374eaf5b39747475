//! The creatures that a site wakes: its Sentinel, its guardian and a catacomb's dead.

use quarry_content::{Keeper, Special};
use quarry_protocol::{Action, BlockPos, CreatureSpec, EntityId, Item, Notice, PlayerId};
use quarry_structure::site::Floor;
use rand::RngExt;

use super::excavation::floors;
use super::writ::Deed;
use super::{Camp, items, words};
use crate::context::Delay;
use crate::creature::{self, Happening, News, Owner, Post, Summons};
use crate::random::Seed;
use crate::site::Site;
use crate::text::Key;

const SENTINEL: &str = "sentinel";
const GUARDIAN: &str = "guardian";
const RESTLESS: &str = "restless";
/// From any spot in a room, this reaches all of it.
const WHOLE_ROOM: i32 = 8;
/// Commands can set any level of Looting.
const MOST_LOOTING: u32 = 255;

impl Camp<'_> {
    /// It stands on the floor that is nearest to the damage, and so never under the open sky.
    pub(super) fn wake_sentinel(&mut self, site: &Site) -> Option<()> {
        let damage = self.digs.alerts.get(&site.id)?.damage;
        let floors = site.plan.floors.iter();
        let floor = floors.min_by_key(|floor| floor.room.centre().y.abs_diff(damage.y))?;
        let feet = on_floor(floor, damage);
        if !self.may_wake_sentinel(site, feet) {
            return None;
        }
        let rules = &self.cx.content.digs.sentinel;
        let spec = spec(&rules.keeper, self.cx.text(Key::DigSentinelName, &[]));
        self.summon(site, floor, (SENTINEL, spec), (feet, rules.search_radius.cast_signed()));
        self.digs.alerts.get_mut(&site.id)?.awaits_sentinel = true;
        Some(())
    }

    /// One whose spawn is refused would otherwise come long after the site has calmed.
    pub(super) fn call_off_sentinel(&mut self, site: &Site) {
        if self.stop_awaiting_sentinel(site) {
            self.ledger.dismiss_role(self.cx, Owner::Site(site.id), SENTINEL);
        }
    }

    pub(super) fn wake_guardian(&mut self, site: &Site, stratum: u8) {
        let is_awake = self.ledger.count_role(Owner::Site(site.id), GUARDIAN) > 0;
        let Some(floor) = site.floor(stratum).filter(|_| !is_awake) else { return };
        let archetype = words::archetype(self.cx, site.archetype);
        let name = self.cx.text(Key::DigGuardianName, &[("archetype", &archetype)]);
        let spec = spec(&self.cx.content.digs.guardians[&site.archetype], name);
        self.summon(site, floor, (GUARDIAN, spec), (floor.guardian, WHOLE_ROOM));
    }

    pub(super) fn wake_restless(&mut self, site: &Site, stratum: u8, find: BlockPos) {
        let Some(floor) = site.floor(stratum) else { return };
        let spec = creature::spec(&self.cx.content.digs.signatures.restless_mob, 1);
        self.summon(site, floor, (RESTLESS, spec), (on_floor(floor, find), WHOLE_ROOM));
    }

    pub(super) fn creature_news(&mut self, news: &News) -> Option<()> {
        let Owner::Site(id) = news.owner else { return None };
        let site = self.sites.get(id)?;
        match (news.role.as_str(), &news.what) {
            (SENTINEL, &Happening::Arrived { place, first: true, .. }) => {
                self.stop_awaiting_sentinel(site);
                self.digs.excavations.edit(id).last_sentinel = Some(self.cx.now);
                self.tell_site(site, Key::DigSentinelWoken, &[]);
                self.sound(place, "entity.warden.emerge");
            }
            (SENTINEL, Happening::NoRoom) => _ = self.stop_awaiting_sentinel(site),
            (SENTINEL, &Happening::Killed { killer, .. }) => self.sentinel_felled(site, killer),
            (GUARDIAN, &Happening::Arrived { place, first: true, .. }) => {
                self.tell_site(site, Key::DigGuardianWoken, &[]);
                self.sound(place, "entity.elder_guardian.curse");
            }
            (GUARDIAN, Happening::NoRoom) => self.tell_site(site, Key::DigGuardianNoRoom, &[]),
            (GUARDIAN, Happening::Killed { .. }) => {
                let gates = self.cx.content.digs.gates;
                let (stratum, _) = floors(site).find(|(it, _)| gates[usize::from(*it)].guarded)?;
                self.digs.excavations.edit(id).stratum_mut(stratum).guardian_beaten = true;
                self.tell_site(site, Key::DigGuardianBeaten, &[]);
            }
            _ => {}
        }
        Some(())
    }

    /// `None` for any creature but a Sentinel itself: a copy of one drops no coins.
    pub(super) fn drops(&self, entity: EntityId, looting: u32) -> Option<Vec<Item>> {
        let (Owner::Site(_), SENTINEL) = self.ledger.whose(entity)? else { return None };
        let seed = Seed::new(self.cx.identity.seed, "sentinel").with_number(entity.0.as_u128());
        let mut rng = seed.generator();
        let amount = rng.random_range(self.cx.content.digs.sentinel.coins.clone())
            + rng.random_range(0..=looting.min(MOST_LOOTING));
        let size = self.cx.server.stack_size(&self.cx.content.digs.materials[&Special::RelicCoin]);
        let stack = |dropped| items::make(self.cx, Special::RelicCoin, size.min(amount - dropped));
        Some((0..amount).step_by(size as usize).map(stack).collect())
    }

    fn may_wake_sentinel(&self, site: &Site, feet: BlockPos) -> bool {
        let (excavation, rules) =
            (self.digs.excavations.get(site.id), &self.cx.content.digs.sentinel);
        let has_rested = |from| Delay { from, length: rules.cooldown }.is_over(self.cx.now);
        let is_near =
            |(_, pos): (_, BlockPos)| pos.distance(feet) <= f64::from(rules.player_radius);
        !excavation.is_spent(site)
            && excavation.last_sentinel.is_none_or(has_rested)
            && self.ledger.count_role(Owner::Site(site.id), SENTINEL) == 0
            && self.ledger.count_in_world(SENTINEL) < rules.most_alive as usize
            && self.cx.server.playing_in(site.world).any(is_near)
    }

    fn stop_awaiting_sentinel(&mut self, site: &Site) -> bool {
        let alert = self.digs.alerts.get_mut(&site.id);
        alert.is_some_and(|alert| std::mem::take(&mut alert.awaits_sentinel))
    }

    fn sentinel_felled(&mut self, site: &Site, killer: Option<PlayerId>) {
        if let Some(killer) = killer {
            self.tell(killer, Key::DigSentinelFelled, &[]);
            self.credit(killer, Deed::FellSentinels, 1);
        }
        self.cx.act(Action::Announce { notice: Notice::SentinelFelled { site: site.id, killer } });
    }

    fn summon(
        &mut self,
        site: &Site,
        floor: &Floor,
        (role, spec): (&str, CreatureSpec),
        (feet, radius): (BlockPos, i32),
    ) {
        let post = Post::Near { feet: site.place(feet), radius, room: floor.room };
        let summons = Summons { role: role.to_owned(), spec, count: 1, post };
        self.ledger.summon(Owner::Site(site.id), summons);
    }
}

fn spec(keeper: &Keeper, name: String) -> CreatureSpec {
    CreatureSpec {
        name: Some(name).filter(|name| !name.is_empty()),
        max_health: Some(keeper.health),
        damage_scale: keeper.damage_scale,
        ..creature::spec(&keeper.mob, 1)
    }
}

/// Where feet are in the room, as near to `pos` as can be.
fn on_floor(floor: &Floor, pos: BlockPos) -> BlockPos {
    let (min, max) = (floor.room.min, floor.room.max);
    BlockPos::new(pos.x.clamp(min.x, max.x), min.y, pos.z.clamp(min.z, max.z))
}
