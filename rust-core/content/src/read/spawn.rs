//! Spawn points, and the mobs that a blueprint names.

use std::collections::BTreeMap;

use quarry_protocol::plugin::MYTHIC_MOBS;
use quarry_protocol::{EquipmentSlot, Equipped};

use super::item::{NOTHING, item};
use super::place::{Extent, Ids, position};
use crate::compose::Supply;
use crate::diagnostic::quoted;
use crate::names::{Names, provider, short};
use crate::yaml::Field;
use crate::{SpawnPoint, limits};

const SLOTS: [(&str, EquipmentSlot); 12] = [
    ("main-hand", EquipmentSlot::MainHand),
    ("off-hand", EquipmentSlot::OffHand),
    ("head", EquipmentSlot::Head),
    ("chest", EquipmentSlot::Chest),
    ("legs", EquipmentSlot::Legs),
    ("feet", EquipmentSlot::Feet),
    ("hand", EquipmentSlot::MainHand),
    ("weapon", EquipmentSlot::MainHand),
    ("helmet", EquipmentSlot::Head),
    ("chestplate", EquipmentSlot::Chest),
    ("leggings", EquipmentSlot::Legs),
    ("boots", EquipmentSlot::Feet),
];

pub(super) struct Spawns<'a> {
    names: &'a Names<'a>,
    extent: Option<Extent>,
    ids: Ids,
    pub points: Vec<(Field<'a>, SpawnPoint)>,
    /// The most that a builder, rooms and variants can add to them.
    pub brought: Supply,
    /// Whether every point's mob, count and stage is known, so that kills can be checked.
    pub complete: bool,
    pub missing_plugin: Option<&'static str>,
    /// The ids of the points whose positions have errors, and stand at the corner meanwhile.
    pub misplaced: Vec<String>,
}

impl<'a> Spawns<'a> {
    pub fn read(root: Field<'a>, names: &'a Names<'a>, extent: Option<Extent>) -> Self {
        let complete = !root.report().is_partial();
        let (ids, points) = (Ids::default(), Vec::new());
        let mut spawns = Self {
            names,
            extent,
            ids,
            points,
            brought: Supply::default(),
            complete,
            missing_plugin: None,
            misplaced: Vec::new(),
        };
        for entry in root.list("spawn-points") {
            match spawns.point(entry) {
                Some(point) => spawns.points.push((entry, point)),
                None => spawns.complete = false,
            }
        }
        spawns
    }

    pub fn own(&self) -> Supply {
        Supply::of(self.points.iter().map(|(_, point)| point))
    }

    pub fn point(&mut self, entry: Field<'_>) -> Option<SpawnPoint> {
        entry.section()?;
        let whole = |key, allowed| entry.given(key).map_or(Some(1), |field| field.whole(allowed));
        let given = position(entry, self.extent, -1);
        let pos = given.unwrap_or_default();
        let mob = entry.require("mob").and_then(|field| self.spawned_mob(field, field.word()?));
        let id = self.ids.take(entry, short(mob.as_deref().unwrap_or_default()), pos);
        self.misplaced.extend(given.is_none().then(|| id.clone()));
        let count = whole("count", 1..=limits::MOBS_PER_SPAWN_POINT);
        let stage = whole("stage", 0..=limits::STAGES);
        let level = whole("level", 0..=limits::LEVEL).unwrap_or(1).max(1);
        let name = entry.given("name").and_then(Field::text);
        let health = entry.given("health").and_then(|field| field.number(1.0..=1e6));
        let health = health.map(|health| health as f32);
        let equipment = entry.under("equipment").map(|f| self.equipment(f)).unwrap_or_default();
        let (mob, count, stage) = (mob?, count?, stage?);
        Some(SpawnPoint { id, pos, mob, count, level, stage, name, health, equipment })
    }

    /// A mob of MythicMobs gets the key `MythicMobs:<name>`.
    pub fn mob(&self, field: Field<'_>) -> Option<String> {
        self.named_mob(field, field.word()?)
    }

    fn named_mob(&self, field: Field<'_>, written: &str) -> Option<String> {
        let Some(name) = mythic_name(written) else {
            return self.names.mobs.resolve(field, written);
        };
        // That plugin minds letter case, so the first spawn point's spelling holds for the rest.
        let key = format!("{MYTHIC_MOBS}:{name}");
        let mut spawned = self.points.iter().map(|(_, point)| &point.mob);
        Some(spawned.find(|mob| mob.eq_ignore_ascii_case(&key)).cloned().unwrap_or(key))
    }

    pub fn spawned_mob(&mut self, field: Field<'_>, written: &str) -> Option<String> {
        if mythic_name(written).is_some() && !self.names.has_plugin(MYTHIC_MOBS) {
            self.missing_plugin = Some(MYTHIC_MOBS);
            field
                .warn(format!("{} needs {MYTHIC_MOBS}, which is not installed", quoted(written)))
                .help("The ruin does not grow and cannot be spawned until it is");
        }
        self.named_mob(field, written)
    }

    fn equipment(&self, section: Field<'_>) -> Vec<Equipped> {
        let mut worn = BTreeMap::new();
        for (key, value) in section.pairs().filter(|(_, value)| !value.is_empty()) {
            let Some((slot, item)) = key.choice(&SLOTS).zip(item(value, self.names)) else {
                continue;
            };
            if worn.insert(slot, item).is_some() {
                key.error("this slot is given twice");
            }
        }
        worn.retain(|_, item| item.id != NOTHING);
        worn.into_iter().map(|(slot, item)| Equipped { slot, item }).collect()
    }
}

fn mythic_name(written: &str) -> Option<&str> {
    let (plugin, name) = provider(written)?;
    Some(name.trim()).filter(|name| plugin == MYTHIC_MOBS && !name.is_empty())
}
