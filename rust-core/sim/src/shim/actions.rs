//! Applying what the core asks for.

use quarry_protocol::{
    Action, Bar, Bounds, CreatureSpec, Departure, EntityId, Event, Fill, GiveOutcome, Item, Lease,
    LogLevel, Place, PlayerId, SpawnRefusal, TaskId, WorldId,
};

use super::block_work::Work;
use crate::names::{self, NAMES};
use crate::player::permissions;
use crate::{CONSOLE, Channel, Mob, Player, Server, without_colours};

impl Server {
    pub(super) fn apply(&mut self, action: Action) {
        if self.options.record_actions {
            self.actions.push(action.clone());
        }
        if !self.keeps(self.check(&action)) {
            return;
        }
        match action {
            Action::Log { level, text } => self.log(level, &text),
            Action::SetBudget { micros_per_tick } => {
                self.shim.budget_micros = Some(micros_per_tick)
            }
            Action::Watch { chunk, boxes } => self.watch(chunk, boxes),

            Action::HoldChunk { chunk, blocking } => self.hold(chunk, blocking),
            Action::ReleaseChunk { chunk } => self.release(chunk),
            Action::ReadBlocks { task, world, bounds, capture } => {
                self.queue_read(task, world, bounds, capture);
            }
            Action::WriteBlocks { task, world, blocks, stamp } => {
                self.queue_write(task, world, blocks, stamp);
            }
            Action::Probe { task, world, bounds } => self.probe(task, world, bounds),
            Action::ReadBiomes { task, world, x, z } => self.read_biomes(task, world, x, z),
            Action::Vet { task, world, bounds, claims_only } => {
                self.shim.queue.push_back(Work::Vet { task, world, bounds, claims_only });
            }

            Action::Spawn { lease, place, spec, health } => self.spawn(lease, place, spec, health),
            Action::Adopt { entity, lease } => {
                if let Some(mob) = self.mobs.iter_mut().find(|mob| mob.id == entity) {
                    mob.set_lease(Some(lease));
                }
            }
            Action::Despawn { entity } => drop(self.take_mob(entity)),
            Action::Inspect { entities } => entities.into_iter().for_each(|it| self.inspect(it)),
            Action::Teleport { entity, place } => self.teleport(entity, place),

            Action::Give { player, after, items } => self.give(player, after, &items),
            Action::SavePlayer { player } => self.online_mut(player).map_or((), Player::save),

            Action::Chat { player, text } => self.tell(player, Channel::Chat, &text),
            Action::Broadcast { permission, text } => self.broadcast(permission, &text),
            Action::ActionBar { player, text } => self.tell(player, Channel::ActionBar, &text),
            Action::Title { player, title, subtitle } => {
                self.tell(player, Channel::Title, &title);
                self.tell(player, Channel::Subtitle, &subtitle);
            }
            Action::Sound { player, sound, .. } => {
                self.tell(player, Channel::Sound, names::short(&sound));
            }
            Action::ShowBar { player, bar } => self.set_bar(player, Some(bar)),
            Action::HideBar { player } => self.set_bar(player, None),
        }
    }

    fn log(&mut self, level: LogLevel, text: &str) {
        let channel = match level {
            LogLevel::Info => Channel::Info,
            LogLevel::Warning => Channel::Warning,
            LogLevel::Error => Channel::Error,
        };
        self.show(CONSOLE, channel, text);
    }

    fn probe(&mut self, task: TaskId, world: WorldId, bounds: Bounds) {
        let fill = |pos| {
            let world =
                self.loaded_world(world).filter(|_| self.is_loaded(Place { world, pos }.chunk()));
            let world = world.filter(|world| world.heights.contains(&pos.y));
            world.map_or(Fill::Unknown, |world| world.block(pos).fill())
        };
        self.shim.send(Event::Probed { task, fills: bounds.positions().map(fill).collect() });
    }

    fn spawn(&mut self, lease: Lease, place: Place, spec: CreatureSpec, health: f32) {
        let refusal = if !NAMES.mobs.contains(&spec.mob) {
            SpawnRefusal::UnknownMob
        } else if !self.is_loaded(place.chunk()) {
            SpawnRefusal::ChunkNotLoaded
        } else if self.is_banned(&spec.mob, place) {
            SpawnRefusal::Peaceful
        } else if self.spawns_refused {
            SpawnRefusal::Cancelled
        } else {
            let entity = EntityId(self.new_uuid());
            let mut mob = Mob::from_spec(entity, spec, place, health);
            mob.set_lease(Some(lease.clone()));
            self.mobs.push(mob);
            return self.shim.send(Event::Spawned { lease, entity });
        };
        self.shim.send(Event::SpawnRefused { lease, refusal });
    }

    fn inspect(&mut self, entity: EntityId) {
        self.shim.send(match self.mobs.iter().find(|mob| mob.id == entity) {
            Some(mob) => {
                Event::CreatureSeen { entity, place: mob.place, health: mob.health_fraction() }
            }
            None => Event::CreatureLeft { entity, departure: Departure::Vanished },
        });
    }

    fn teleport(&mut self, entity: EntityId, place: Place) {
        if self.loaded_world(place.world).is_none() {
            return;
        }
        if let Some(name) = self.online_mut(PlayerId(entity.0)).map(|player| player.name.clone()) {
            self.move_player(&name, place);
        } else if self.mobs.iter().any(|mob| mob.id == entity) {
            self.move_mob(entity, place);
        }
    }

    fn give(&mut self, id: PlayerId, after: u64, items: &[Item]) {
        let key = self.shim.grant_key().to_string();
        let Some(player) = self.online_mut(id) else { return };
        let before = player.data.numbers.get(&key).copied().unwrap_or(0);
        let (given, outcome) =
            if before == after { add_in_order(player, items) } else { (0, GiveOutcome::OutOfStep) };
        let grant_number = before + given as u64;
        player.data.numbers.insert(key, grant_number);
        for item in &items[..given] {
            let name = item.name.as_ref().map(|name| format!(" \"{name}\"")).unwrap_or_default();
            let text = format!("{} {}{name}", item.amount, names::short(&item.id));
            self.tell(id, Channel::Item, &text);
        }
        self.shim.send(Event::Given { player: id, grant_number, outcome });
    }

    fn set_bar(&mut self, id: PlayerId, bar: Option<Bar>) {
        let Some(player) = self.online_mut(id) else { return };
        let old = std::mem::replace(&mut player.bar, bar.clone());
        if let Some(bar) = bar.filter(|bar| old.is_none_or(|old| old.text != bar.text)) {
            self.tell(id, Channel::BossBar, &bar.text);
        }
    }

    fn broadcast(&mut self, permission: String, text: &str) {
        let asked = [permission];
        let may_hear = |it: &&Player| !permissions::granted(&asked, it.op, &it.nodes).is_empty();
        let hearers: Vec<_> = self.players.iter().filter(may_hear).map(|it| it.id).collect();
        hearers.into_iter().for_each(|player| self.tell(player, Channel::Chat, text));
    }

    fn tell(&mut self, id: PlayerId, channel: Channel, text: &str) {
        let name = self.online_mut(id).map(|player| player.name.clone());
        if let Some(name) = name.filter(|_| !without_colours(text).is_empty()) {
            self.show(&name, channel, text);
        }
    }
}

/// How many of the items went in, and why no more did.
fn add_in_order(player: &mut Player, items: &[Item]) -> (usize, GiveOutcome) {
    for (given, item) in items.iter().enumerate() {
        let enchantments_exist =
            item.enchantments.iter().all(|it| NAMES.enchantments.contains(&it.id));
        if !NAMES.items.contains(&item.id) || !enchantments_exist {
            return (given, GiveOutcome::UnknownItem);
        }
        if player.dead || !player.inventory_mut().add(item) {
            return (given, GiveOutcome::NoRoom);
        }
    }
    (items.len(), GiveOutcome::Done)
}
