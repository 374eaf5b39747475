//! A mechanism's actions.

use quarry_protocol::{Facing, Item, StatusEffect};

use super::spot::Spots;
use super::{command, max_fill_volume};
use crate::read::Context;
use crate::read::item::{NOTHING, item};
use crate::read::spawn::Spawns;
use crate::yaml::Field;
use crate::{Deed, Target, limits};

const MOST_PARTICLES: u32 = 2000;
const LONGEST_EFFECT_SECONDS: u64 = 1_000_000;

pub(super) struct Reader<'a, 'b> {
    pub context: &'a Context<'a>,
    pub spots: Spots,
    pub spawns: &'a mut Spawns<'b>,
    /// Whether the mechanism is set off by someone.
    pub has_player: bool,
}

type Read = fn(&mut Reader<'_, '_>, Field<'_>) -> Option<Deed>;

const KINDS: [(&str, &str, Read); 12] = [
    ("FILL", "from to material", fill),
    ("SPAWN", "pos x y z mob count level", spawn),
    ("MESSAGE", "text", message),
    ("TITLE", "title subtitle", title),
    ("SOUND", "sound volume pitch", sound),
    ("EFFECT", "effect level seconds", effect),
    ("COMMAND", "command as target", command),
    ("LOOT", "table pos x y z growth-scaled target", loot),
    ("TELEPORT", "pos x y z yaw pitch target", teleport),
    ("PARTICLE", "pos x y z particle count spread", particle),
    ("GIVE", "item amount name lore enchantments model-data target", give),
    ("NPC", "pos x y z name skin yaw", npc),
];

/// Each `type` of action, with its keys, which have spaces between them.
pub fn action_kinds() -> impl Iterator<Item = (&'static str, &'static str)> {
    KINDS.into_iter().map(|(name, keys, _)| (name, keys))
}

impl Reader<'_, '_> {
    /// `None` also for one that is left out with a warning.
    pub fn read(&mut self, entry: Field<'_>) -> Option<Deed> {
        super::kind(entry, &KINDS)?(self, entry)
    }

    fn target(&self, entry: Field<'_>, needs_player: bool) -> Target {
        let choices = [("trigger", Target::Trigger), ("all", Target::All)];
        let target = entry.given("target").and_then(|field| field.choice(&choices));
        if needs_player && !self.has_player && target != Some(Target::All) {
            entry
                .warn("this does nothing: no player sets off a STAGE or REDSTONE trigger")
                .help("Add `target: all` to do it for each player within `radius`");
        }
        target.unwrap_or(Target::Trigger)
    }
}

fn fill(reader: &mut Reader<'_, '_>, entry: Field<'_>) -> Option<Deed> {
    let state = match entry.given("material") {
        Some(field) => reader.context.names.state(field).map(|state| state.to_string()),
        None => Some(NOTHING.to_owned()),
    };
    let (area, most) = (Spots::area(entry)?, max_fill_volume(reader.context));
    if area.volume() > most {
        entry
            .warn(format!("this fill of {} blocks is left out: the most is {most}", area.volume()))
            .help("Split it, or raise `mechanisms.max-fill-volume` in config.yml");
        return None;
    }
    Some(Deed::Fill { area: reader.spots.within_reach(entry, area)?, state: state? })
}

fn spawn(reader: &mut Reader<'_, '_>, entry: Field<'_>) -> Option<Deed> {
    let mob = entry.require("mob").and_then(|it| reader.spawns.spawned_mob(it, it.word()?));
    let count = at_least_one(entry, "count", limits::MOBS_PER_SPAWN_POINT);
    let level = at_least_one(entry, "level", limits::LEVEL);
    Some(Deed::Spawn { feet: Spots::or_corner(entry)?, mob: mob?, count, level })
}

fn message(_: &mut Reader<'_, '_>, entry: Field<'_>) -> Option<Deed> {
    let text = entry.get("text").or_else(|| entry.require("text"))?.lines().join("\n");
    Some(Deed::Message { text })
}

fn title(_: &mut Reader<'_, '_>, entry: Field<'_>) -> Option<Deed> {
    let [title, subtitle] = ["title", "subtitle"].map(|key| entry.get(key).and_then(Field::text));
    if title.is_none() && subtitle.is_none() {
        entry.require("title");
    }
    Some(Deed::Title { title: title.unwrap_or_default(), subtitle: subtitle.unwrap_or_default() })
}

fn sound(reader: &mut Reader<'_, '_>, entry: Field<'_>) -> Option<Deed> {
    let volume = decimal(entry, "volume", 0.0, 1000.0).unwrap_or(1.0);
    let pitch = decimal(entry, "pitch", 0.0, 10.0).unwrap_or(1.0);
    let field = entry.require("sound")?;
    Some(Deed::Sound { sound: reader.context.names.sound(field)?, volume, pitch })
}

fn effect(reader: &mut Reader<'_, '_>, entry: Field<'_>) -> Option<Deed> {
    let amplifier = at_least_one(entry, "level", 256) - 1;
    let length = entry.given("seconds").and_then(Field::duration);
    let seconds = length.map_or(5, |length| length.as_secs().clamp(1, LONGEST_EFFECT_SECONDS));
    let field = entry.require("effect")?;
    let effect = reader.context.names.effects.resolve(field, field.word()?)?;
    Some(Deed::Effect { effect: StatusEffect { effect, amplifier, ticks: seconds as u32 * 20 } })
}

fn command(reader: &mut Reader<'_, '_>, entry: Field<'_>) -> Option<Deed> {
    let as_player =
        entry.given("as").and_then(|it| it.choice(&[("console", false), ("player", true)]));
    let (as_player, command) = (as_player == Some(true), command::read(entry.require("command")?)?);
    let target = reader.target(entry, as_player || command.contains("{player}"));
    Some(Deed::Command { command, as_player, target })
}

fn loot(reader: &mut Reader<'_, '_>, entry: Field<'_>) -> Option<Deed> {
    let (pos, target) = (Spots::optional(entry), reader.target(entry, true));
    let growth_scaled = entry.given("growth-scaled").and_then(Field::switch).unwrap_or(true);
    let table = reader.context.tables.resolve(entry.require("table")?)?.id.clone();
    Some(Deed::Loot { table, pos, growth_scaled, target })
}

fn teleport(reader: &mut Reader<'_, '_>, entry: Field<'_>) -> Option<Deed> {
    let (yaw, pitch) = (decimal(entry, "yaw", -720.0, 720.0), decimal(entry, "pitch", -90.0, 90.0));
    let facing =
        yaw.or(pitch).map(|_| Facing { yaw: yaw.unwrap_or(0.0), pitch: pitch.unwrap_or(0.0) });
    let target = reader.target(entry, true);
    Some(Deed::Teleport { feet: Spots::required(entry)?, facing, target })
}

fn particle(reader: &mut Reader<'_, '_>, entry: Field<'_>) -> Option<Deed> {
    let particle = match entry.given("particle") {
        Some(field) => {
            field.word().and_then(|it| reader.context.names.particles.resolve(field, it))
        }
        None => Some("minecraft:flame".to_owned()),
    };
    let count = entry.given("count").and_then(|field| field.whole(0..=MOST_PARTICLES));
    let (count, spread) =
        (count.unwrap_or(20).max(1), decimal(entry, "spread", 0.0, 64.0).unwrap_or(0.5));
    Some(Deed::Particle { pos: Spots::or_corner(entry)?, particle: particle?, count, spread })
}

fn give(reader: &mut Reader<'_, '_>, entry: Field<'_>) -> Option<Deed> {
    let (amount, target) =
        (at_least_one(entry, "amount", limits::AMOUNT), reader.target(entry, true));
    let item = item(entry, reader.context.names).filter(|item| item.id != NOTHING)?;
    Some(Deed::Give { item: Item { amount, ..item }, target })
}

fn npc(_: &mut Reader<'_, '_>, entry: Field<'_>) -> Option<Deed> {
    let name = entry.given("name").and_then(Field::text).unwrap_or_else(|| "NPC".to_owned());
    let skin = entry.given("skin").and_then(Field::word).map(str::to_owned);
    let yaw = decimal(entry, "yaw", -720.0, 720.0).unwrap_or(0.0);
    Some(Deed::Npc { feet: Spots::or_corner(entry)?, name, skin, yaw })
}

fn at_least_one(entry: Field<'_>, key: &str, most: u32) -> u32 {
    entry.given(key).and_then(|field| field.whole(0..=most)).unwrap_or(1).max(1)
}

fn decimal(entry: Field<'_>, key: &str, least: f64, most: f64) -> Option<f32> {
    entry.given(key)?.number(least..=most).map(|number| number as f32)
}
