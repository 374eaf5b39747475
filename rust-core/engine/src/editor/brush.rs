//! What `add` puts down next, and the fields that `set` and `edit` change.

use quarry_content::{Section, Yaml, limits};
use serde::{Deserialize, Serialize};

use super::desk::choose;
use crate::command::args;
use crate::context::Context;
use crate::text;

pub(super) const MODES: [(&str, Section); 4] = [
    ("spawn", Section::SpawnPoints),
    ("chest", Section::Chests),
    ("core", Section::Cores),
    ("mech", Section::Mechanisms),
];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Brush {
    pub mode: Section,
    spawn: Yaml,
    chest: Yaml,
}

#[derive(Debug)]
pub(super) struct Field {
    pub word: &'static str,
    pub section: Section,
    /// In the file. It can be typed in place of the word.
    key: &'static str,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Mob,
    Table,
    /// From 1 to this.
    Number(u32),
    Unlock,
    Switch,
    Text,
}

const fn field(word: &'static str, section: Section, key: &'static str, kind: Kind) -> Field {
    Field { word, section, key, kind }
}

pub(super) static FIELDS: [Field; 10] = [
    field("mob", Section::SpawnPoints, "mob", Kind::Mob),
    field("count", Section::SpawnPoints, "count", Kind::Number(limits::MOBS_PER_SPAWN_POINT)),
    field("stage", Section::SpawnPoints, "stage", Kind::Number(limits::STAGES)),
    field("level", Section::SpawnPoints, "level", Kind::Number(limits::LEVEL)),
    field("name", Section::SpawnPoints, "name", Kind::Text),
    field("health", Section::SpawnPoints, "health", Kind::Number(1_000_000)),
    field("loot", Section::Chests, "loot-table", Kind::Table),
    field("unlock", Section::Chests, "unlock-stage", Kind::Unlock),
    field("per-player-once", Section::Chests, "per-player-once", Kind::Switch),
    field("growth-scaled", Section::Chests, "growth-scaled", Kind::Switch),
];

impl Brush {
    pub fn new(cx: &Context) -> Self {
        let tables = &cx.content.loot_tables;
        let first = tables.keys().next().filter(|_| !tables.contains_key("default"));
        let table = first.map_or("default", String::as_str);
        Self {
            mode: Section::SpawnPoints,
            spawn: Yaml::map([("mob", "zombie"), ("count", "1"), ("stage", "1")]),
            chest: Yaml::map([("loot-table", table), ("unlock-stage", "cleared")]),
        }
    }

    /// The keys that a new entry of the section gets.
    pub fn paint(&self, section: Section) -> Yaml {
        match section {
            Section::SpawnPoints => self.spawn.clone(),
            Section::Chests => self.chest.clone(),
            _ => Yaml::Empty,
        }
    }

    pub fn set(&mut self, cx: &Context, field: &Field, typed: &[&str]) -> Result<(), String> {
        let paint =
            if field.section == Section::Chests { &mut self.chest } else { &mut self.spawn };
        *paint = field.written(cx, paint.clone(), typed)?;
        Ok(())
    }
}

impl Field {
    /// Among those of one section, or of all.
    pub fn named(
        cx: &Context,
        typed: &str,
        section: Option<Section>,
    ) -> Result<&'static Self, String> {
        let fields = || FIELDS.iter().filter(|it| section.is_none_or(|own| own == it.section));
        let by_key = fields().find(|it| it.key.eq_ignore_ascii_case(typed));
        by_key.map_or_else(|| choose(cx, typed, fields().map(|it| (it.word, it))), Ok)
    }

    /// `none` gives a field that has a default back to it.
    pub fn written(&self, cx: &Context, entry: Yaml, typed: &[&str]) -> Result<Yaml, String> {
        let typed = typed.join(" ");
        if typed.eq_ignore_ascii_case("none") && !matches!(self.kind, Kind::Mob | Kind::Table) {
            return Ok(entry.lacking(self.key));
        }
        Ok(entry.with(self.key, self.kind.read(cx, &typed)?))
    }
}

impl Kind {
    /// As the file spells it.
    pub fn read(self, cx: &Context, typed: &str) -> Result<String, String> {
        let is_mythic = typed.get(..3).is_some_and(|it| it.eq_ignore_ascii_case("mm-"));
        let one_of = |words: Vec<&str>| {
            choose(cx, typed, words.into_iter().map(|it| (it, it))).map(str::to_owned)
        };
        match self {
            Self::Mob if is_mythic && typed.len() > 3 => Ok(typed.to_owned()),
            Self::Mob => args::mob(cx, typed).map(|key| text::vanilla(&key).to_owned()),
            Self::Table => one_of(cx.content.loot_tables.keys().map(String::as_str).collect()),
            Self::Number(most) => args::number(cx, typed, 1..=most as i32).map(|it| it.to_string()),
            Self::Unlock if typed.starts_with(char::is_alphabetic) => one_of(vec!["cleared"]),
            Self::Unlock => Self::Number(limits::STAGES + 1).read(cx, typed),
            Self::Switch => one_of(vec!["true", "false"]),
            Self::Text => Ok(typed.to_owned()),
        }
    }
}
