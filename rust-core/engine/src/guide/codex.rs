//! The codex: a card for each kind of ruin, which stays blank until the player has found one.

use std::collections::BTreeSet;

use quarry_content::{Layer, Placement, Template};
use quarry_protocol::{Actor, Environment, PlayerId};

use crate::context::Context;
use crate::screen::{Entry, Next, Screen, View};
use crate::text::{self, Key};
use crate::{Engine, item, loot};

/// Of mobs, and of items.
const MOST_NAMES: usize = 4;

#[derive(Debug)]
pub(super) struct Codex;

impl View for Codex {
    type Choice = ();

    /// The console sees every card.
    fn draw(
        &self,
        Engine { cx, guides, .. }: &Engine,
        viewer: Option<PlayerId>,
    ) -> Option<Screen<()>> {
        let is_found = |template: &Template| {
            viewer.is_none_or(|player| {
                guides.discoveries.of(player).is_some_and(|it| it.contains(&template.id))
            })
        };
        let (found, unknown): (Vec<_>, Vec<_>) = cx.content.ruins().partition(|it| is_found(it));
        let progress = cx.text(
            Key::DiscoveryProgress,
            &[("found", &found.len()), ("total", &(found.len() + unknown.len()))],
        );
        // In a form they would be one line, many times over.
        let is_form =
            viewer.and_then(|player| cx.server.player(player)).is_some_and(|it| it.bedrock);
        let blank =
            |_| Entry::new("minecraft:gray_dye", cx.text(Key::DiscoveryUnknown, &[]), Vec::new());
        let blanks = unknown.into_iter().filter(|_| !is_form).map(blank);
        let cards = found.into_iter().map(|it| card(cx, it)).chain(blanks);
        Some(Screen::new(cx.text(Key::DiscoveryTitle, &[]), vec![progress], cards.collect()))
    }

    fn choose(&mut self, _: &mut Engine, _: &Actor, (): ()) -> Next {
        Next::Stay
    }
}

fn card(cx: &Context, template: &Template) -> Entry<()> {
    let place = template.placement.as_ref().map(|placement| place(cx, placement));
    let respawn = template
        .respawn
        .map(|delay| cx.text(Key::DiscoveryRespawn, &[("minutes", &delay.as_secs().div_ceil(60))]));
    let lists =
        [(Key::DiscoveryMobs, mobs(template)), (Key::DiscoveryLoot, treasures(cx, template))];
    let lists = lists
        .into_iter()
        .filter_map(|(key, names)| Some(cx.text(key, &[("names", &listed(cx, names)?)])));
    let lore = place.into_iter().chain(lists).chain(respawn).collect();
    Entry::new(&template.icon, template.display.clone(), lore)
}

fn place(cx: &Context, placement: &Placement) -> String {
    let layer = match placement.layer {
        Layer::Surface(_) => cx.text(Key::DiscoverySurface, &[]),
        Layer::Underground(_) => cx.text(Key::DiscoveryUnderground, &[]),
        Layer::Sky(_) => cx.text(Key::DiscoverySky, &[]),
        Layer::OceanSurface => cx.text(Key::DiscoverySea, &[]),
        Layer::Seabed => cx.text(Key::DiscoverySeabed, &[]),
        Layer::Fixed(y) => cx.text(Key::DiscoveryHeight, &[("y", &y)]),
    };
    let environments = placement.environments.iter().filter_map(|environment| match environment {
        Environment::Normal => Some(cx.text(Key::DiscoveryOverworld, &[])),
        Environment::Nether => Some(cx.text(Key::DiscoveryNether, &[])),
        Environment::End => Some(cx.text(Key::DiscoveryEnd, &[])),
        Environment::Custom => None,
    });
    let worlds =
        listed(cx, environments.collect()).unwrap_or_else(|| cx.text(Key::DiscoveryAnyWorld, &[]));
    cx.text(Key::DiscoveryPlace, &[("worlds", &worlds), ("layer", &layer)])
}

fn mobs(template: &Template) -> Vec<String> {
    let boss = template.blueprint.goal.boss();
    let points = boss.into_iter().chain(&template.blueprint.spawn_points);
    points.map(|point| point.name.clone().unwrap_or_else(|| text::spoken(&point.mob))).collect()
}

fn treasures(cx: &Context, template: &Template) -> Vec<String> {
    let chests = template.blueprint.chests.iter().map(|chest| &chest.table);
    let containers = template.loot.table.iter().chain(template.loot.tables.values());
    let items =
        template.clear_table.iter().chain(chests).chain(containers).flat_map(|it| it.items());
    items.filter_map(|it| loot::realise(cx, it.clone())).map(|it| item::name(&it)).collect()
}

/// The first few, each once. `None` if there are none.
fn listed(cx: &Context, names: Vec<String>) -> Option<String> {
    let mut seen = BTreeSet::new();
    let names: Vec<_> =
        names.iter().map(|it| text::plain(it)).filter(|it| seen.insert(it.clone())).collect();
    let (shown, rest) = names.split_at(names.len().min(MOST_NAMES));
    let shown = shown.join(&cx.text(Key::DiscoverySeparator, &[]));
    match rest.len() {
        0 => (!names.is_empty()).then_some(shown),
        count => Some(cx.text(Key::DiscoveryMore, &[("names", &shown), ("count", &count)])),
    }
}
