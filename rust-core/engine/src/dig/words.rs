//! What messages call things.

use quarry_content::Seal;
use quarry_protocol::Item;
use quarry_structure::site::Archetype;

use super::items;
use crate::context::Context;
use crate::economy::{self, Money};
use crate::item;
use crate::site::Site;
use crate::text::Key;

pub(super) fn archetype(cx: &Context, archetype: Archetype) -> String {
    let key = match archetype {
        Archetype::Catacomb => Key::DigArchetypeCatacomb,
        Archetype::SunkenShrine => Key::DigArchetypeSunkenShrine,
        Archetype::Observatory => Key::DigArchetypeObservatory,
    };
    cx.text(key, &[])
}

pub(super) fn signature(cx: &Context, archetype: Archetype) -> String {
    let key = match archetype {
        Archetype::Catacomb => Key::DigSignatureCatacomb,
        Archetype::SunkenShrine => Key::DigSignatureSunkenShrine,
        Archetype::Observatory => Key::DigSignatureObservatory,
    };
    cx.text(key, &[])
}

pub(super) fn site(cx: &Context, site: &Site) -> String {
    cx.text(Key::DigSiteName, &[("archetype", &archetype(cx, site.archetype)), ("id", &site.id)])
}

pub(super) fn chapter(cx: &Context, kind: Archetype, stratum: u8) -> String {
    cx.text(Key::DigCodexChapter, &[("archetype", &archetype(cx, kind)), ("stratum", &stratum)])
}

pub(super) fn money(cx: &Context, amount: Money) -> String {
    economy::spoken(cx, &economy::SERVER, amount)
}

pub(super) fn price(cx: &Context, seal: Seal) -> String {
    stacks(cx, &[items::make(cx, seal.item, seal.amount)])
}

pub(super) fn stacks(cx: &Context, items: &[Item]) -> String {
    let stack =
        |it: &Item| cx.text(Key::DigStack, &[("amount", &it.amount), ("item", &item::name(it))]);
    items.iter().map(stack).collect::<Vec<_>>().join(", ")
}

/// A message of several lines, as lore.
pub(super) fn lines(text: &str) -> Vec<String> {
    text.lines().map(str::to_owned).collect()
}

/// `10%` or `12.5%`.
pub(super) fn percent(fraction: f64) -> String {
    format!("{}%", (fraction * 10_000.0).round() / 100.0)
}
