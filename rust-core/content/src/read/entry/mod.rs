//! The `entry` section of `template.yml`, and its one setting in `config.yml`.

pub(super) mod price;

use self::price::price;
use super::Context;
use crate::folder::Location;
use crate::yaml::{Field, Keys};
use crate::{Diagnostic, Entry, EntrySettings};

/// Its keys in `config.yml`.
pub(super) const KEYS: Keys = &[("session", "enter-radius")];
pub(super) const TEMPLATE_KEYS: &str =
    "min-players max-players required-classes min-growth cost cooldown extra-mobs-per-player";
const MOST_PLAYERS: u32 = 10_000;

pub(crate) fn settings(
    _: &Location,
    context: &Context<'_>,
    _: &mut Vec<Diagnostic>,
) -> EntrySettings {
    let radius = context.config.and_then(|it| it.under("session")?.given("enter-radius"));
    EntrySettings { radius: radius.and_then(|field| field.whole(0..=1024)).unwrap_or(48) }
}

pub(super) fn read(section: Field<'_>) -> Entry {
    let usual = Entry::default();
    let players = |key| section.given(key)?.whole(0..=MOST_PLAYERS);
    let classes = section.list("required-classes").into_iter().filter_map(Field::word);
    let growth = section.given("min-growth").and_then(|field| field.number(0.0..=1e9));
    let extra = section.given("extra-mobs-per-player").and_then(Field::chance);
    Entry {
        min_players: players("min-players").unwrap_or(usual.min_players),
        max_players: players("max-players").or(usual.max_players).filter(|most| *most > 0),
        required_classes: classes.filter(|it| !it.is_empty()).map(str::to_owned).collect(),
        min_growth: growth.unwrap_or(usual.min_growth),
        cost: section.given("cost").and_then(price).filter(|cost| cost.hundredths > 0),
        cooldown: section.given("cooldown").and_then(Field::duration).unwrap_or(usual.cooldown),
        percent_per_player: extra.map_or(0, |extra| (extra * 100.0).round() as u32),
    }
}
