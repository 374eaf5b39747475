//! A spawner's fields as text. Commands, the menu and exports all use these spellings.

use std::ops::RangeInclusive;
use std::time::Duration;

use quarry_protocol::Weather;

use super::{SpawnerClock, SpawnerLeash, SpawnerMode, SpawnerRules, SpawnerTime};
use crate::text::loose;
use crate::yaml::scalar;

type Words<T> = &'static [(&'static str, T)];

const CLOCKS: Words<SpawnerClock> = &[("real", SpawnerClock::Real), ("game", SpawnerClock::Game)];
const SWITCH: Words<bool> = &[("off", false), ("on", true)];
const LEASHES: Words<SpawnerLeash> = &[("auto", SpawnerLeash::Auto), ("off", SpawnerLeash::Off)];
const TIMES: Words<SpawnerTime> =
    &[("any", SpawnerTime::Any), ("day", SpawnerTime::Day), ("night", SpawnerTime::Night)];
const WEATHERS: Words<Option<Weather>> = &[
    ("any", None),
    ("clear", Some(Weather::Clear)),
    ("rain", Some(Weather::Rain)),
    ("thunder", Some(Weather::Thunder)),
];
const MODES: Words<SpawnerMode> = &[
    ("keep", SpawnerMode::Keep),
    ("proximity", SpawnerMode::Proximity),
    ("beacon", SpawnerMode::Beacon),
];
const LEASH: RangeInclusive<u32> = 1..=256;
const ACTIVATION: RangeInclusive<u32> = 1..=256;
const EXCLUSION: RangeInclusive<u32> = 0..=128;

/// Each but the list of mobs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpawnerField {
    Count,
    Radius,
    Delay,
    Clock,
    Group,
    Leash,
    Activation,
    Exclusion,
    Time,
    Light,
    Weather,
    Mode,
    Running,
}

/// What a field takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SpawnerValues {
    Number(RangeInclusive<u32>),
    Words(Vec<&'static str>),
    /// `auto`, `off` or a number.
    Leash(RangeInclusive<u32>),
    Delay,
    Light,
}

impl SpawnerField {
    pub const ALL: [Self; 13] = [
        Self::Count,
        Self::Radius,
        Self::Delay,
        Self::Clock,
        Self::Group,
        Self::Leash,
        Self::Activation,
        Self::Exclusion,
        Self::Time,
        Self::Light,
        Self::Weather,
        Self::Mode,
        Self::Running,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Count => "count",
            Self::Radius => "radius",
            Self::Delay => "delay",
            Self::Clock => "clock",
            Self::Group => "group",
            Self::Leash => "leash",
            Self::Activation => "activation",
            Self::Exclusion => "exclusion",
            Self::Time => "time",
            Self::Light => "light",
            Self::Weather => "weather",
            Self::Mode => "mode",
            Self::Running => "running",
        }
    }

    /// `activation-range` and `exclusion-radius` are taken too.
    pub fn named(typed: &str) -> Option<Self> {
        match loose(typed).as_str() {
            "activation_range" => Some(Self::Activation),
            "exclusion_radius" => Some(Self::Exclusion),
            name => Self::ALL.into_iter().find(|field| field.name() == name),
        }
    }

    pub fn values(self) -> SpawnerValues {
        match self {
            Self::Count => SpawnerValues::Number(SpawnerRules::COUNT),
            Self::Radius => SpawnerValues::Number(SpawnerRules::RADIUS),
            Self::Activation => SpawnerValues::Number(ACTIVATION),
            Self::Exclusion => SpawnerValues::Number(EXCLUSION),
            Self::Delay => SpawnerValues::Delay,
            Self::Leash => SpawnerValues::Leash(LEASH),
            Self::Light => SpawnerValues::Light,
            Self::Clock => words(CLOCKS),
            Self::Group | Self::Running => words(SWITCH),
            Self::Time => words(TIMES),
            Self::Weather => words(WEATHERS),
            Self::Mode => words(MODES),
        }
    }

    /// In a form that [`Self::set`] reads back as it was.
    pub fn get(self, rules: &SpawnerRules) -> String {
        match self {
            Self::Count => rules.count.to_string(),
            Self::Radius => rules.radius.to_string(),
            Self::Delay => span(&rules.delay, |end| Self::duration_text(*end)),
            Self::Clock => word(CLOCKS, rules.clock),
            Self::Group => word(SWITCH, rules.group),
            Self::Leash => match rules.leash {
                SpawnerLeash::Blocks(blocks) => blocks.to_string(),
                other => word(LEASHES, other),
            },
            Self::Activation => rules.activation.to_string(),
            Self::Exclusion => rules.exclusion.to_string(),
            Self::Time => word(TIMES, rules.time),
            Self::Light if rules.light == SpawnerRules::LIGHT => "any".to_owned(),
            Self::Light => span(&rules.light, u32::to_string),
            Self::Weather => word(WEATHERS, rules.weather),
            Self::Mode => word(MODES, rules.mode),
            Self::Running => word(SWITCH, rules.running),
        }
    }

    /// `None`, and no change, if the field does not take that.
    pub fn set(self, rules: &mut SpawnerRules, typed: &str) -> Option<()> {
        let number = |allowed: RangeInclusive<u32>| {
            u32::try_from(scalar::whole_number(typed)?).ok().filter(|it| allowed.contains(it))
        };
        match self {
            Self::Count => rules.count = number(SpawnerRules::COUNT)?,
            Self::Radius => rules.radius = number(SpawnerRules::RADIUS)?,
            Self::Delay => rules.delay = delay(typed)?,
            Self::Clock => rules.clock = meaning(CLOCKS, typed)?,
            Self::Group => rules.group = scalar::switch(typed)?,
            Self::Leash => {
                rules.leash = meaning(LEASHES, typed).or(number(LEASH).map(SpawnerLeash::Blocks))?
            }
            Self::Activation => rules.activation = number(ACTIVATION)?,
            Self::Exclusion => rules.exclusion = number(EXCLUSION)?,
            Self::Time => rules.time = meaning(TIMES, typed)?,
            Self::Light if loose(typed) == "any" => rules.light = SpawnerRules::LIGHT,
            Self::Light => {
                rules.light =
                    scalar::range(typed).filter(|it| SpawnerRules::LIGHT.contains(it.end()))?
            }
            Self::Weather => rules.weather = meaning(WEATHERS, typed)?,
            Self::Mode => rules.mode = meaning(MODES, typed)?,
            Self::Running => rules.running = scalar::switch(typed)?,
        }
        Some(())
    }

    /// `1h30m` or `2.5s`.
    pub fn duration_text(duration: Duration) -> String {
        let (mut text, mut millis) = (String::new(), duration.as_millis());
        for (unit, length) in [('d', 86_400_000), ('h', 3_600_000), ('m', 60_000)] {
            if millis >= length {
                text += &format!("{}{unit}", millis / length);
                millis %= length;
            }
        }
        if millis > 0 || text.is_empty() {
            text += &format!("{}s", millis as f64 / 1000.0);
        }
        text
    }
}

fn words<T>(words: Words<T>) -> SpawnerValues {
    SpawnerValues::Words(words.iter().map(|(word, _)| *word).collect())
}

fn word<T: PartialEq>(words: Words<T>, value: T) -> String {
    words.iter().filter(|(_, it)| *it == value).map(|(word, _)| *word).collect()
}

fn meaning<T: Copy>(words: Words<T>, typed: &str) -> Option<T> {
    words.iter().find(|(word, _)| *word == loose(typed)).map(|(_, value)| *value)
}

fn span<T: PartialEq>(range: &RangeInclusive<T>, text: impl Fn(&T) -> String) -> String {
    let (start, end) = (range.start(), range.end());
    if start == end { text(start) } else { format!("{}-{}", text(start), text(end)) }
}

fn delay(typed: &str) -> Option<RangeInclusive<Duration>> {
    let ends = typed.split_once("..").or_else(|| typed.split_once(['-', '–', '~']));
    let (first, second) = ends.map_or((typed, typed), |(a, b)| (a.trim(), b.trim()));
    // `1-2m` starts at a minute, not at a second.
    let unit = second.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
    let shares_unit = first.parse::<f64>().is_ok() && unit.chars().all(char::is_alphabetic);
    let first = if shares_unit { format!("{first}{unit}") } else { first.to_owned() };
    let end = |text: &str| {
        let millis = (scalar::duration(text)?.as_secs_f64() * 1000.0).round();
        Some(Duration::from_millis(millis as u64))
    };
    let (first, second) = (end(&first)?, end(second)?);
    Some(first.min(second)..=first.max(second))
}
