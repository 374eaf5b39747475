//! The eight special items. Only the mark makes one, never its name or its material.

use quarry_content::Special;
use quarry_protocol::{CraftingRecipe, Item, Mark, SiteId};

use super::{Values, words};
use crate::context::Context;
use crate::economy::Money;
use crate::site::Site;
use crate::text::Key;

const KEY_SHAPE: &str = "GAGA_AGAG";

/// The kinds of its items, as `/qr give` offers them.
pub(crate) fn item_kinds(_: &Context) -> Vec<String> {
    Special::ALL.map(|special| special.name().to_owned()).to_vec()
}

/// One item of a kind, such as `ruin_key`, if it is this feature's.
pub(crate) fn item(cx: &Context, kind: &str) -> Option<Item> {
    Special::named(kind).map(|special| make(cx, special, 1))
}

/// A map is blank, and a fragment belongs to no site.
pub(super) fn make(cx: &Context, special: Special, amount: u32) -> Item {
    let worth = words::money(cx, Money(cx.content.digs.coin_worth));
    let values: Values<'_> = &[("worth", &worth), ("finds", &cx.content.digs.charge_finds)];
    let (name, lore) = keys(special);
    Item {
        name: Some(cx.text(name, &[])),
        lore: words::lines(&cx.text(lore, values)),
        mark: Some(mark(special)),
        glint: true,
        ..Item::plain(&cx.content.digs.materials[&special], amount)
    }
}

pub(super) fn mark(special: Special) -> Mark {
    Mark::new(special.name(), "")
}

pub(super) fn fragment(cx: &Context, site: &Site, stratum: u8, amount: u32) -> Item {
    let vault = site.floor(stratum).map_or(site.centre, |floor| floor.vault);
    let name = words::site(cx, site);
    let values: Values<'_> = &[("site", &name), ("stratum", &stratum), ("position", &vault)];
    Item {
        lore: words::lines(&cx.text(Key::DigItemSigilFragmentStamped, values)),
        mark: Some(Mark::new(
            Special::SigilFragment.name(),
            format!("{}{}:{stratum}", origin(cx), site.id),
        )),
        ..make(cx, Special::SigilFragment, amount)
    }
}

/// What the gate of a stratum takes.
pub(super) fn toll(cx: &Context, site: &Site, stratum: u8, amount: u32) -> Item {
    match cx.content.digs.gates[usize::from(stratum)].item {
        Special::SigilFragment => fragment(cx, site, stratum, amount),
        special => make(cx, special, amount),
    }
}

pub(super) fn bound_map(cx: &Context, site: &Site) -> Item {
    let (name, world) = (words::site(cx, site), cx.server.world_name(site.world));
    let values: Values<'_> =
        &[("site", &name), ("x", &site.centre.x), ("z", &site.centre.z), ("world", &world)];
    Item {
        lore: words::lines(&cx.text(Key::DigItemRuinMapBound, values)),
        mark: Some(Mark::new(Special::RuinMap.name(), format!("{}{}", origin(cx), site.id))),
        ..make(cx, Special::RuinMap, 1)
    }
}

/// `None` for a map that another database bound.
pub(super) fn site_of_map(cx: &Context, mark: &Mark) -> Option<SiteId> {
    mark.detail.strip_prefix(&origin(cx))?.parse().ok().map(SiteId)
}

pub(super) fn key_recipe(cx: &Context) -> CraftingRecipe {
    let ingredient = |letter| match letter {
        'G' => Some("minecraft:gold_ingot".to_owned()),
        'A' => Some("minecraft:amethyst_shard".to_owned()),
        _ => None,
    };
    CraftingRecipe {
        key: Special::RuinKey.name().to_owned(),
        grid: KEY_SHAPE.chars().map(ingredient).collect(),
        result: make(cx, Special::RuinKey, 1),
    }
}

/// Comes before a site's id: the format's version, and the database, as each counts sites from 1.
fn origin(cx: &Context) -> String {
    format!("1:{}:", cx.identity.tag())
}

const fn keys(special: Special) -> (Key, Key) {
    match special {
        Special::RelicCoin => (Key::DigItemRelicCoinName, Key::DigItemRelicCoinLore),
        Special::RuinKey => (Key::DigItemRuinKeyName, Key::DigItemRuinKeyLore),
        Special::AncientTablet => (Key::DigItemAncientTabletName, Key::DigItemAncientTabletLore),
        Special::SigilFragment => (Key::DigItemSigilFragmentName, Key::DigItemSigilFragmentLore),
        Special::RuinMap => (Key::DigItemRuinMapName, Key::DigItemRuinMapLore),
        Special::Astrolabe => (Key::DigItemAstrolabeName, Key::DigItemAstrolabeLore),
        Special::WardCharm => (Key::DigItemWardCharmName, Key::DigItemWardCharmLore),
        Special::DescentCharge => (Key::DigItemDescentChargeName, Key::DigItemDescentChargeLore),
    }
}
