//! The `guide` section of `config.yml`, and a template's guide item.

use quarry_protocol::{Gesture, Item};

use super::Context;
use super::item::{base_item_id, dressed};
use super::pattern::pattern;
use crate::folder::Location;
use crate::names::Names;
use crate::yaml::{Field, Keys};
use crate::{Diagnostic, GuideDisplay, GuideItem, GuideSettings, GuideTexts, Trail, limits};

/// Its keys in `config.yml`.
pub(super) const KEYS: Keys = &[
    ("guide", "display title subtitle actionbar not-found other-world search-fail"),
    ("guide", "search-radius max-search-radius discover-radius refresh-ticks exit-action"),
    ("guide.confirm", "title yes-name no-name"),
    ("guide.particle", "enabled type points size min-distance near-distance"),
    ("guide.particle", "near-color far-color"),
];

const DISPLAYS: [(&str, GuideDisplay); 3] = [
    ("title", GuideDisplay::Title),
    ("actionbar", GuideDisplay::ActionBar),
    ("none", GuideDisplay::None),
];
const EXITS: [(&str, Option<Gesture>); 3] =
    [("swap", Some(Gesture::SwapHands)), ("drop", Some(Gesture::Drop)), ("none", None)];

const GOLD: u32 = 0xFF_D7_00;
const AQUA: u32 = 0x00_FF_FF;
const COLORS: [(&str, u32); 10] = [
    ("GOLD", GOLD),
    ("AQUA", AQUA),
    ("RED", 0xFF_00_00),
    ("GREEN", 0x00_80_00),
    ("BLUE", 0x00_00_FF),
    ("YELLOW", 0xFF_FF_00),
    ("ORANGE", 0xFF_A5_00),
    ("PURPLE", 0x80_00_80),
    ("LIME", 0x00_FF_00),
    ("WHITE", 0xFF_FF_FF),
];
/// From one edge of a world to the other.
const MOST_SEARCH_RADIUS: f64 = 60_000_000.0;

pub(crate) fn settings(
    _: &Location,
    context: &Context<'_>,
    _: &mut Vec<Diagnostic>,
) -> GuideSettings {
    let section = context.config.and_then(|root| root.under("guide"));
    let value = |key| section?.given(key);
    let radius = |key, most| Some(value(key)?.number(0.0..=most)? as u32);
    let search_radius = radius("search-radius", MOST_SEARCH_RADIUS);
    GuideSettings {
        display: value("display")
            .and_then(|it| it.choice(&DISPLAYS))
            .unwrap_or(GuideDisplay::Title),
        texts: section.map(texts).unwrap_or_default(),
        search_radius: search_radius
            .or(radius("max-search-radius", MOST_SEARCH_RADIUS))
            .unwrap_or(10_000),
        discover_radius: radius("discover-radius", 1024.0).unwrap_or(48),
        refresh_ticks: value("refresh-ticks").and_then(|it| it.whole(1..=1200)).unwrap_or(10),
        exit: value("exit-action")
            .and_then(|it| it.choice(&EXITS))
            .unwrap_or(Some(Gesture::SwapHands)),
        trail: trail(section.and_then(|it| it.under("particle")), context.names),
    }
}

fn texts(section: Field<'_>) -> GuideTexts {
    let bearing = |key| {
        section.get(key).and_then(|it| pattern(it, &["ruin", "distance", "direction", "world"]))
    };
    let confirm = |key| pattern(section.under("confirm")?.get(key)?, &["ruin"]);
    GuideTexts {
        title: bearing("title"),
        subtitle: bearing("subtitle"),
        action_bar: bearing("actionbar"),
        other_world: bearing("other-world"),
        not_found: section.get("not-found").and_then(|it| pattern(it, &["ruin"])),
        search_fail: section.get("search-fail").and_then(|it| pattern(it, &["ruin", "radius"])),
        confirm_title: confirm("title"),
        yes: confirm("yes-name"),
        no: confirm("no-name"),
    }
}

fn trail(section: Option<Field<'_>>, names: &Names<'_>) -> Option<Trail> {
    let value = |key| section?.given(key);
    let distance = |key| value(key)?.number(0.0..=f64::from(limits::DISTANCE));
    let trail = Trail {
        particle: value("type")
            .and_then(|it| names.particles.resolve(it, it.word()?))
            .unwrap_or_else(|| "minecraft:soul_fire_flame".to_owned()),
        points: value("points").and_then(|it| it.whole(1..=32)).unwrap_or(6),
        size: value("size").and_then(|it| it.number(0.01..=4.0)).unwrap_or(1.0) as f32,
        min_distance: distance("min-distance").unwrap_or(2.0),
        near_distance: distance("near-distance").unwrap_or(32.0),
        near_color: value("near-color").and_then(color).unwrap_or(GOLD),
        far_color: value("far-color").and_then(color).unwrap_or(AQUA),
    };
    value("enabled").and_then(Field::switch).unwrap_or(true).then_some(trail)
}

/// A name, or `#RRGGBB`.
fn color(field: Field<'_>) -> Option<u32> {
    let hex = field.word()?.strip_prefix('#').filter(|digits| digits.len() == 6);
    hex.and_then(|digits| u32::from_str_radix(digits, 16).ok()).or_else(|| field.choice(&COLORS))
}

/// A reference, in `guide_item` or `ref`, comes with its own looks, and the section is for when
/// there is none or its plugin is absent.
pub(super) fn item(root: Field<'_>, names: &Names<'_>) -> GuideItem {
    let section = root.under("guide-item");
    let value = |key| section?.given(key);
    let id = |field: Option<Field<'_>>| base_item_id(field?, names);
    let plain = GuideItem::default();
    let material = id(value("material")).unwrap_or(plain.item.id);
    let own = match section {
        Some(section) => dressed(material, section, names),
        None => Item::plain(material, 1),
    };
    let reference = id(root.given("guide_item").or(value("ref")));
    let consumable = value("consumable").and_then(Field::switch).unwrap_or(plain.consumable);
    if let Some(field) = value("consumable").filter(|_| !consumable) {
        field
            .note("players keep this guide, where QinhRuins spends it whatever this key says")
            .help("Write `consumable: true` to spend it on arrival");
    }
    GuideItem { item: reference.map_or(own, |id| Item::plain(id, 1)), consumable }
}
