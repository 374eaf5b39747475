//! The actions on creatures.

use quarry_protocol::{
    CreatureSpec, Departure, EntityId, Event, Facing, Lease, Place, PlayerId, SpawnRefusal, plugin,
};

use crate::names::NAMES;
use crate::{Mob, Server};

/// The entity type of an NPC that Citizens makes.
const CITIZEN: &str = "minecraft:player";

impl Server {
    pub(super) fn spawn(&mut self, lease: Lease, place: Place, spec: CreatureSpec, health: f32) {
        let event = match self.make_mob(place, spec, health) {
            Ok(mut mob) => {
                let entity = mob.id;
                mob.set_lease(Some(lease.clone()));
                self.mobs.push(mob);
                Event::Spawned { lease, entity }
            }
            Err(refusal) => Event::SpawnRefused { lease, refusal },
        };
        self.shim.send(event);
    }

    pub(super) fn set_lease(&mut self, entity: EntityId, lease: Option<Lease>) {
        if let Some(mob) = self.mobs.iter_mut().find(|mob| mob.id == entity) {
            mob.set_lease(lease);
        }
    }

    pub(super) fn inspect(&mut self, entity: EntityId) {
        let found = self.mobs.iter().find(|mob| mob.id == entity);
        let gone = Event::CreatureLeft { entity, departure: Departure::Vanished };
        self.shim.send(found.map_or(gone, Mob::sighting));
    }

    pub(super) fn teleport(&mut self, entity: EntityId, place: Place, facing: Option<Facing>) {
        if self.loaded_world(place.world).is_none() {
            return;
        }
        if let Some(player) = self.online_mut(PlayerId(entity.0)) {
            player.facing = facing.unwrap_or(player.facing);
            let name = player.name.clone();
            self.move_player(&name, place);
        } else if self.mobs.iter().any(|mob| mob.id == entity) {
            self.move_mob(entity, place);
        }
    }

    fn make_mob(
        &mut self,
        place: Place,
        spec: CreatureSpec,
        health: f32,
    ) -> Result<Mob, SpawnRefusal> {
        let (spec, mythic) = self.resolve(spec)?;
        if !self.is_loaded(place.chunk()) {
            Err(SpawnRefusal::ChunkNotLoaded)
        } else if self.is_banned(&spec.mob, place) {
            Err(SpawnRefusal::Peaceful)
        } else if self.spawns_refused {
            Err(SpawnRefusal::Cancelled)
        } else {
            Ok(Mob { mythic, ..Mob::from_spec(EntityId(self.new_uuid()), spec, place, health) })
        }
    }

    /// The spec as other plugins leave it, and its name in MythicMobs.
    fn resolve(
        &self,
        mut spec: CreatureSpec,
    ) -> Result<(CreatureSpec, Option<String>), SpawnRefusal> {
        if let Some((plugin::MYTHIC_MOBS, name)) = spec.mob.split_once(':') {
            let (mob, name) = (self.mythic_kind(name)?, name.to_owned());
            let (health_scale, damage_scale, size, equipment) = (1.0, 1.0, None, Vec::new());
            let spec = CreatureSpec { mob, health_scale, damage_scale, size, equipment, ..spec };
            return Ok((spec, Some(name)));
        }
        if !NAMES.mobs.contains(&spec.mob) {
            return Err(SpawnRefusal::UnknownMob);
        }
        if let Some(npc) = &mut spec.npc {
            npc.citizens &= self.answers(plugin::CITIZENS);
            if npc.citizens {
                spec.mob = CITIZEN.into();
            }
        }
        Ok((spec, None))
    }
}
