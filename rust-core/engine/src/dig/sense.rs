//! Relic Sense: outlines finds and our own treasure, and no other chest.

use quarry_protocol::{Action, BlockPos, Bounds, Place, PlayerId};

use super::excavation::floors;
use super::ticks;
use crate::Engine;
use crate::context::{Audience, Delay};
use crate::text::Key;

pub(super) fn cast(engine: &mut Engine, player: PlayerId) -> Option<()> {
    let (cx, last) = (&mut engine.cx, engine.digs.diggers.get(player).last_sense);
    let rules = cx.content.digs.job.sense.clone();
    if let Some(from) = last.filter(|&from| !Delay { from, length: rules.cooldown }.is_over(cx.now))
    {
        let seconds = rules.cooldown.saturating_sub(cx.now.since(from)).as_millis().div_ceil(1000);
        cx.notify(player, cx.text(Key::DigSenseResting, &[("seconds", &seconds)]));
        return None;
    }
    let here = cx.server.player(player)?.state.place;
    let around = Bounds::of_block(here.pos).grown(rules.radius.cast_signed());
    let mut blocks = [at_sites(engine, here, around), in_ruins(engine, here, around)].concat();
    blocks.retain(|pos| pos.distance(here.pos) <= f64::from(rules.radius));
    blocks.sort_by(|a, b| a.distance(here.pos).total_cmp(&b.distance(here.pos)));
    blocks.truncate(rules.most_targets as usize);

    let Engine { cx, digs, .. } = engine;
    digs.diggers.edit(player).last_sense = Some(cx.now);
    let key = if blocks.is_empty() { Key::DigSenseNothing } else { Key::DigSenseFound };
    cx.tell(Audience::Player(player), key, &[("count", &blocks.len()), ("radius", &rules.radius)]);
    cx.sound(player, "minecraft:block.amethyst_block.resonate");
    cx.act(Action::Highlight { player, blocks, ticks: ticks(rules.duration) });
    Some(())
}

fn at_sites(engine: &Engine, here: Place, around: Bounds) -> Vec<BlockPos> {
    let mut sites: Vec<_> =
        around.chunks(here.world).filter_map(|it| engine.sites.at(it)).collect();
    sites.sort_by_key(|site| site.id);
    sites.dedup_by_key(|site| site.id);
    let treasure = sites.into_iter().flat_map(|site| {
        let excavation = engine.digs.excavations.get(site.id);
        let full = floors(site).filter(|(stratum, _)| excavation.phase(*stratum).is_locked());
        excavation.finds(site).into_iter().chain(full.map(|(_, floor)| floor.vault))
    });
    treasure.collect()
}

fn in_ruins(engine: &Engine, here: Place, around: Bounds) -> Vec<BlockPos> {
    let anchors = engine.anchors.overlapping(here.world, around).into_iter();
    let anchors = anchors.map(|id| &engine.anchors[id]).filter(|anchor| anchor.stands());
    let chests = anchors.filter_map(|anchor| {
        let template = engine.fights.template(&engine.cx, anchor)?;
        Some(template.blueprint.chests.iter().map(|chest| anchor.locate(chest.pos)))
    });
    chests.flatten().collect()
}
