//! Mobs. They stand where they are put, and never fight back.

use quarry_protocol::{
    Bounds, CreatureSpec, EntityId, Equipped, Event, Lease, Npc, Place, PlayerId, Tenure, plugin,
};

use super::block::listed;
use crate::names;

/// Bukkit's `Enemy`, which the shim does not spawn on Peaceful.
const HOSTILE: &str = "blaze bogged breeze creaking creeper drowned enderman endermite evoker \
    ghast giant husk illusioner magma_cube parched phantom piglin_brute pillager ravager \
    silverfish slime stray vex vindicator warden witch wither zoglin zombie zombie_villager \
    zombified_piglin skeleton wither_skeleton piglin hoglin shulker ender_dragon *spider *guardian";
const TAMEABLE: &str = "wolf cat parrot horse donkey mule *llama *_horse nautilus";
const CUBES: &str = "slime magma_cube";
const THREE_BLOCKS_TALL: &str = "wither_skeleton enderman iron_golem ravager warden creaking";
const ONE_BLOCK_TALL: &str = "*spider silverfish endermite vex guardian chicken pig wolf bee";

#[derive(Clone, Debug, PartialEq)]
pub struct Mob {
    pub id: EntityId,
    /// The entity type, as a namespaced key.
    pub kind: String,
    /// The block that its feet are in.
    pub place: Place,
    pub health: f32,
    pub max_health: f32,
    pub damage_scale: f32,
    /// Above 1 only for a slime or magma cube that splits when it dies.
    pub size: u32,
    pub name: Option<String>,
    pub equipment: Vec<Equipped>,
    pub lease: Option<Lease>,
    pub tenure: Tenure,
    pub level: u32,
    /// Its name in MythicMobs, if that plugin made it.
    pub mythic: Option<String>,
    pub npc: Option<Npc>,
    /// It has a target, trades, rides, is ridden or is on a lead.
    pub busy: bool,
    /// Who tamed it.
    pub owner: Option<PlayerId>,
    /// Whether it is saved with its chunk.
    pub persistent: bool,
    /// It came of a slime that split, whose lease it keeps.
    pub(crate) is_young: bool,
    /// The last player to hurt it, and the tick.
    pub(crate) hurt_by: Option<(PlayerId, u64)>,
}

impl Mob {
    pub(crate) fn new(id: EntityId, kind: &str, size: u32, place: Place) -> Self {
        let is_cube = listed(CUBES, names::short(kind));
        let size = if is_cube { size.clamp(1, 127) } else { 1 };
        let health = if is_cube { (size * size) as f32 } else { natural_health(kind) };
        Self {
            id,
            kind: kind.into(),
            place,
            health,
            max_health: health,
            damage_scale: 1.0,
            size,
            name: None,
            equipment: Vec::new(),
            lease: None,
            tenure: Tenure::Fight,
            level: 1,
            mythic: None,
            npc: None,
            busy: false,
            owner: None,
            persistent: true,
            is_young: false,
            hurt_by: None,
        }
    }

    pub(crate) fn from_spec(id: EntityId, spec: CreatureSpec, place: Place, health: f32) -> Self {
        let plain = Self::new(id, &spec.mob, spec.size.unwrap_or(1), place);
        // The attribute's own range.
        let max_health =
            (spec.max_health.unwrap_or(plain.max_health) * spec.health_scale).clamp(1.0, 1024.0);
        Self {
            health: max_health * health,
            max_health,
            damage_scale: spec.damage_scale,
            name: spec.name,
            equipment: spec.equipment,
            tenure: spec.tenure,
            level: spec.level,
            npc: spec.npc,
            ..plain
        }
    }

    /// As the shim does it: a creature that a fight leases is never written to disk.
    pub(crate) fn set_lease(&mut self, lease: Option<Lease>) {
        self.persistent = lease.is_none() || self.tenure == Tenure::Resident;
        self.lease = lease;
    }

    /// By its entity type, or as `MythicMobs:<name>`.
    pub fn is(&self, kind: &str) -> bool {
        let kind = names::key(kind);
        let as_mythic = |name| names::key(&format!("{}:{name}", plugin::MYTHIC_MOBS));
        self.kind == kind || self.mythic.as_ref().is_some_and(|name| as_mythic(name) == kind)
    }

    /// `None` for a mob with no lease, of which the shim says nothing.
    pub(crate) fn appearance(&self) -> Option<Event> {
        let lease = self.lease.clone()?;
        Some(Event::CreatureAppeared { entity: self.id, lease, place: self.place })
    }

    pub(crate) fn sighting(&self) -> Event {
        let Self { id: entity, place, busy, .. } = *self;
        Event::CreatureSeen { entity, place, health: self.health_fraction(), busy }
    }

    pub(crate) fn is_resident(&self) -> bool {
        self.lease.is_some() && self.tenure == Tenure::Resident
    }

    pub(crate) fn can_be_tamed(&self) -> bool {
        self.owner.is_none() && self.npc.is_none() && listed(TAMEABLE, names::short(&self.kind))
    }

    pub fn health_fraction(&self) -> f32 {
        self.health / self.max_health
    }

    /// The blocks of the one column that it stands in.
    pub fn body(&self) -> Bounds {
        let height = match names::short(&self.kind) {
            kind if listed(CUBES, kind) => (self.size as f32 * 0.52).ceil() as i32,
            kind if listed(THREE_BLOCKS_TALL, kind) => 3,
            kind if listed(ONE_BLOCK_TALL, kind) => 1,
            _ => 2,
        };
        Bounds { min: self.place.pos, max: self.place.pos.offset(0, height - 1, 0) }
    }
}

pub(crate) fn is_hostile(kind: &str) -> bool {
    listed(HOSTILE, names::short(kind))
}

fn natural_health(kind: &str) -> f32 {
    match names::short(kind) {
        "silverfish" | "endermite" => 8.0,
        "cow" | "pig" | "ghast" => 10.0,
        "cave_spider" => 12.0,
        "vex" => 14.0,
        "spider" | "piglin" | "bogged" => 16.0,
        "pillager" | "vindicator" | "evoker" => 24.0,
        "witch" => 26.0,
        "guardian" | "breeze" | "shulker" => 30.0,
        "enderman" | "hoglin" | "zoglin" => 40.0,
        "piglin_brute" => 50.0,
        "elder_guardian" => 80.0,
        "ravager" | "iron_golem" => 100.0,
        "wither" => 300.0,
        "warden" => 500.0,
        _ => 20.0,
    }
}
