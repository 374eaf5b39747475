//! How mobs are hurt, die, leave, change and multiply.

use quarry_protocol::{Departure, EntityId, Event, Place, PlayerId, Query, Verdict};
use rand::RngExt;

use crate::soak::{Seen, Terms};
use crate::world::is_hostile;
use crate::{Flaw, Mob, Server, names};

/// The length of the death animation, after which a slime splits.
const DYING_TICKS: u64 = 20;
/// A player who hurt a mob this recently is its killer, whatever dealt the last blow.
const CREDIT_TICKS: u64 = 100;

/// A way to lose a mob with no player's blow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// A death like any other.
    Lava,
    /// It blows itself up, which fires no death event.
    Blast,
    /// It despawns, or another plugin removes it.
    Removal,
}

impl Server {
    /// Living and loaded, the oldest first.
    pub fn mobs(&self) -> &[Mob] {
        &self.mobs
    }

    pub fn mobs_of(&self, kind: &str) -> Vec<&Mob> {
        self.mobs.iter().filter(|mob| mob.is(kind)).collect()
    }

    /// Those that are loaded, then those on their way in, then those in unloaded chunks.
    pub fn all_mobs(&self) -> Vec<&Mob> {
        let arriving = self.arriving.values().flat_map(|(_, mobs)| mobs);
        let saved = self.worlds.iter().flat_map(|world| &world.disk);
        let saved = saved.filter(|(chunk, _)| !self.is_loaded(**chunk));
        self.mobs.iter().chain(arriving).chain(saved.flat_map(|(_, it)| &it.mobs)).collect()
    }

    /// For what other plugins do unseen, such as making it persistent.
    pub fn mob_mut(&mut self, entity: EntityId) -> &mut Mob {
        self.mobs.iter_mut().find(|mob| mob.id == entity).expect("the mob is alive and loaded")
    }

    /// `by` names the player behind the damage. What the plugin adds to the drops lands on the ground.
    pub fn hurt(&mut self, entity: EntityId, by: Option<&str>, damage: f32) {
        let (by, now) = (by.map(|name| self.player(name).id), self.ticks);
        let mob = self.mob_mut(entity);
        if mob.npc.is_some() {
            return;
        }
        let damage = damage.min(mob.health);
        mob.health -= damage;
        mob.hurt_by = by.map(|player| (player, now)).or(mob.hurt_by);
        let mob = mob.clone();
        self.witness(|| Some(Seen::Hurt(Terms::of(mob.lease.as_ref())?, by?)));
        self.report(
            &mob,
            Event::CreatureHurt { entity, by, damage, health: mob.health_fraction() },
        );
        if mob.health <= 0.0 {
            let recent = mob.hurt_by.filter(|(_, tick)| now - tick <= CREDIT_TICKS);
            self.die(mob, recent.map(|(player, _)| player));
        }
    }

    pub fn kill(&mut self, entity: EntityId, by: &str) {
        self.hurt(entity, Some(by), f32::MAX);
    }

    pub fn lose(&mut self, entity: EntityId, loss: Loss) {
        let departure = match loss {
            Loss::Lava => return self.hurt(entity, None, f32::MAX),
            Loss::Blast => Departure::Exploded,
            Loss::Removal => Departure::Vanished,
        };
        let mob = self.take_mob(entity).expect("the mob is alive and loaded");
        if loss == Loss::Blast {
            self.witness(|| Terms::of(mob.lease.as_ref()).map(Seen::Died));
        }
        self.report(&mob, Event::CreatureLeft { entity, departure });
    }

    /// As a zombie drowns: a new entity at full health takes its place.
    pub fn convert(&mut self, entity: EntityId, kind: &str) -> EntityId {
        let old = self.take_mob(entity).expect("the mob is alive and loaded");
        let new = self.offspring(&old, &names::key(kind), 1);
        let into = new.id;
        self.report(&old, Event::CreatureConverted { entity, into });
        self.spawn_unless_refused(new);
        into
    }

    /// A mob of nobody's, as one that spawns by itself.
    pub fn spawn_wild(&mut self, kind: &str, place: Place) -> Option<EntityId> {
        self.load_chunk(place.chunk());
        let mob = Mob::new(EntityId(self.new_uuid()), &names::key(kind), 1, place);
        self.spawn_unless_refused(mob)
    }

    /// As an evoker calls one. It comes with no lease.
    pub fn summon_vex(&mut self, place: Place) -> Option<EntityId> {
        let entity = self.spawn_wild("vex", place)?;
        self.shim.send(Event::CreatureSummoned { entity, mob: names::key("vex"), place });
        Some(entity)
    }

    /// Another plugin copies a mob with its persistent data, lease and all.
    pub fn clone_mob(&mut self, entity: EntityId) -> Option<EntityId> {
        let id = EntityId(self.new_uuid());
        let copy = Mob { id, persistent: true, hurt_by: None, ..self.mob_mut(entity).clone() };
        self.spawn_unless_refused(copy)
    }

    /// It is gone and no event says so, as when a region file is edited.
    pub fn erase_mob(&mut self, entity: EntityId) {
        self.take_mob(entity);
        let saved = self.worlds.iter_mut().flat_map(|world| world.disk.values_mut());
        let arriving = self.arriving.values_mut().map(|(_, mobs)| mobs);
        for mobs in saved.map(|chunk| &mut chunk.mobs).chain(arriving) {
            mobs.retain(|mob| mob.id != entity);
        }
    }

    /// False for a mob that cannot be tamed, or is tame already.
    pub fn tame(&mut self, entity: EntityId, name: &str) -> bool {
        let by = self.player(name).id;
        let mob = self.mob_mut(entity);
        let happens = mob.can_be_tamed();
        if happens {
            mob.owner = Some(by);
            let mob = mob.clone();
            self.report(&mob, Event::CreatureTamed { entity, by });
        }
        happens
    }

    /// A right-click. False if the plugin stops it.
    pub fn click_mob(&mut self, name: &str, entity: EntityId) -> bool {
        self.close_screen(name);
        let query = Query::UseCreature { actor: self.actor(name), entity };
        self.mob_mut(entity).lease.is_none() || self.ask(query) != Some(Verdict::Deny)
    }

    pub fn move_mob(&mut self, entity: EntityId, place: Place) {
        self.load_chunk(place.chunk());
        self.mob_mut(entity).place = place;
    }

    pub(super) fn tick_mobs(&mut self) {
        let now = self.ticks;
        let dead: Vec<_> = self.splitting.extract_if(.., |(tick, _)| *tick <= now).collect();
        dead.iter().for_each(|(_, slime)| self.split(slime));
        let banned = self.mobs.iter().filter(|mob| self.is_banned(&mob.kind, mob.place));
        for entity in banned.map(|mob| mob.id).collect::<Vec<_>>() {
            self.lose(entity, Loss::Removal);
        }
    }

    /// Whether Peaceful rules this mob out.
    pub(crate) fn is_banned(&self, kind: &str, place: Place) -> bool {
        self.world(place.world).peaceful && is_hostile(kind)
    }

    pub(crate) fn take_mob(&mut self, entity: EntityId) -> Option<Mob> {
        self.mobs.extract_if(.., |mob| mob.id == entity).next()
    }

    /// Takes them out of memory with no event, and returns those that were alive and loaded.
    pub(super) fn remove_mobs(&mut self, is_in: impl Fn(Place) -> bool) -> Vec<Mob> {
        self.splitting.retain(|(_, mob)| !is_in(mob.place));
        self.mobs.extract_if(.., |mob| is_in(mob.place)).collect()
    }

    pub(super) fn add_mob(&mut self, mob: Mob) {
        let appearance = mob.appearance().filter(|_| !self.has_flaw(Flaw::HidesArrivals));
        appearance.into_iter().for_each(|event| self.shim.send(event));
        self.mobs.push(mob);
    }

    fn die(&mut self, mob: Mob, killer: Option<PlayerId>) {
        let entity = mob.id;
        let query = Query::Drops { entity, killer, looting: self.looting(killer) };
        let drops = mob.lease.as_ref().and_then(|_| self.ask(query));
        if self.deaths_cancelled {
            self.mob_mut(entity).health = mob.max_health;
            return;
        }
        if let Some(Verdict::Items { items }) = drops {
            self.ground.extend(items.into_iter().map(|item| (mob.place, item)));
        }
        self.take_mob(entity);
        self.witness(|| Terms::of(mob.lease.as_ref()).map(Seen::Died));
        if !self.has_flaw(Flaw::HidesDeaths) {
            self.report(&mob, Event::CreatureDied { entity, killer });
        }
        if mob.size > 1 {
            self.splitting.push((self.ticks + DYING_TICKS, mob));
        }
    }

    fn looting(&self, killer: Option<PlayerId>) -> u32 {
        let killer = self.players.iter().find(|player| Some(player.id) == killer);
        let weapon = killer.and_then(|player| player.inventory().held());
        let mut enchantments = weapon.iter().flat_map(|item| &item.enchantments);
        enchantments.find(|it| it.id == "minecraft:looting").map_or(0, |it| it.level)
    }

    fn split(&mut self, slime: &Mob) {
        let count = self.rng.random_range(2..=4);
        let young: Vec<_> =
            (0..count).map(|_| self.offspring(slime, &slime.kind, slime.size / 2)).collect();
        if let Some(lease) = slime.lease.clone() {
            let children = young.iter().map(|child| child.id).collect();
            self.shim.send(Event::CreatureSplit { lease, children });
        }
        for child in young {
            self.spawn_unless_refused(child);
        }
    }

    /// The game carries the name and the owner over, and the shim the lease.
    fn offspring(&mut self, parent: &Mob, kind: &str, size: u32) -> Mob {
        let mut mob = Mob::new(EntityId(self.new_uuid()), kind, size, parent.place);
        mob.name.clone_from(&parent.name);
        (mob.tenure, mob.owner) = (parent.tenure, parent.owner);
        mob.is_young = parent.is_young || size < parent.size && kind == parent.kind;
        mob.set_lease(parent.lease.clone());
        mob
    }

    fn spawn_unless_refused(&mut self, mob: Mob) -> Option<EntityId> {
        let entity = mob.id;
        if self.spawns_refused {
            self.report(&mob, Event::CreatureLeft { entity, departure: Departure::Vanished });
            return None;
        }
        self.add_mob(mob);
        Some(entity)
    }

    /// The shim passes on only what happens to a creature with a lease.
    fn report(&mut self, mob: &Mob, event: Event) {
        if mob.lease.is_some() {
            self.shim.send(event);
        }
    }
}
