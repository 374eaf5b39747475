//! Routes to the features that keep ruins on the land: anchors, building, growth and protection.

use quarry_protocol::{
    ChunkPos, Event, Objection, PlayerId, PlayerState, Query, TaskId, Verdict, WatchedBox,
};

use super::{ChunkLoad, Engine, Feature};
use crate::Anchor;
use crate::build::{Cause, LandFact};
use crate::fact::Fact;
use crate::fight::FightFact;
use crate::generation::{Answer, Site};
use crate::loot::Chests;
use crate::protection::Protection;
use crate::record::{Damage, Records, RecordsFetched};
use crate::terrain::Refusal;
use crate::text::Key;

pub(crate) struct Ground;

impl Feature for Ground {
    fn start(engine: &mut Engine, records: &mut Records) -> Result<(), Damage> {
        engine.builder.take_records(records)?;
        engine.builder.resume(&mut engine.cx, &mut engine.anchors);
        Ok(())
    }

    fn content_changed(engine: &mut Engine) {
        engine.anchors.content_changed(&mut engine.cx);
        engine.director.content_changed();
    }

    fn event(engine: &mut Engine, event: &Event) {
        route_to_land(engine, event);
        route_answers(engine, event);
    }

    fn chunk_loaded(engine: &mut Engine, load: &ChunkLoad<'_>) {
        let Engine { cx, anchors, builder, director, adoption, .. } = engine;
        for id in anchors.in_chunk(load.chunk) {
            cx.want_layout(&anchors[id]);
            adoption.came_into_sight(&anchors[id]);
        }
        builder.chunk_loaded(cx, anchors, load.chunk, load.stamps, load.from_disk);
        if load.inhabited_ticks == 0 {
            director.unvisited_chunk_loaded(cx, anchors, load.chunk);
        }
    }

    fn moved(Engine { cx, rescue, .. }: &mut Engine, player: PlayerId, state: PlayerState) {
        rescue.player_moved(cx, player, state.place);
    }

    fn fact(engine: &mut Engine, fact: &Fact) {
        let Engine { cx, anchors, builder, rescue, director, adoption, fading, .. } = engine;
        if let Some(fetched) = fact.get::<RecordsFetched>() {
            builder.base_fetched(cx, anchors, fetched);
        }
        if let Some(&FightFact::AnchorCleared { anchor, .. }) = fact.get() {
            adoption.update(cx, anchors, anchor);
            fading.consider(&anchors[anchor]);
        }
        let Some(fact) = fact.get() else { return };
        match *fact {
            LandFact::AnchorBuilt { anchor, cause } => {
                cx.want_layout(&anchors[anchor]);
                if anchors[anchor].grew {
                    director.anchor_grew(cx, anchors, anchor, cause == Cause::Nature);
                }
            }
            LandFact::SpotLost { anchor, ref refusal } => {
                director.tally.of(&anchors[anchor].template).refuse(refusal.clone())
            }
            LandFact::AnchorRecycled { anchor } => adoption.anchor_recycled(anchor),
            LandFact::BlocksChanged { world, ref occupants, restored } => {
                rescue.blocks_changed(cx, world, occupants, restored)
            }
            LandFact::AdoptionLapsed { anchor } => fading.consider(&anchors[anchor]),
        }
    }

    fn ask(engine: &mut Engine, query: &Query) -> Option<Verdict> {
        let Engine { cx, anchors, fights, loot, adoption, builder, mechanisms, .. } = engine;
        let protection =
            Protection { chests: Chests { anchors, fights }, loot, builder, mechanisms };
        let is_on = cx.content.config.protection;
        let describe =
            |anchor: Option<&Anchor>| Verdict::Anchor { anchor: anchor.map(|it| it.info(is_on)) };
        Some(match query {
            Query::Change { world, blocks, route, actor } => {
                adoption.may_change(anchors, *world, blocks, route);
                protection.change(cx, (*world, blocks), route, actor.as_ref())
            }
            Query::Use { actor, click } => protection.click(cx, actor, click),
            Query::Anchor { id } => describe(anchors.get(*id)),
            Query::AnchorAt { place } => describe(anchors.at(*place).filter(|it| it.stands())),
            _ => return None,
        })
    }

    fn tick(engine: &mut Engine) {
        let Engine { cx, anchors, builder, director, adoption, fading, fights, .. } = engine;
        director.tick(&mut Site { cx, anchors, builder });
        adoption.tick(cx, anchors, fights.awake());
        fading.tick(cx, anchors, (adoption, builder));
        builder.tick(cx);
        cx.sweep_layouts(anchors);
    }

    fn flush(engine: &mut Engine) {
        engine.anchors.flush(&mut engine.cx);
        engine.builder.flush(&mut engine.cx);
    }

    fn boxes(engine: &Engine, chunk: ChunkPos, boxes: &mut Vec<WatchedBox>) {
        boxes.extend(engine.anchors.watched_boxes(chunk));
    }
}

fn route_to_land(engine: &mut Engine, event: &Event) {
    let Engine { cx, anchors, builder, director, adoption, rescue, .. } = engine;
    match *event {
        Event::WorldLoaded { world, .. } => builder.world_loaded(world),
        Event::WorldUnloaded { world } => {
            builder.world_unloaded(world);
            director.world_unloaded(world);
        }
        Event::ChunkHeld { chunk, .. } if director.hold_answered(cx, chunk, true) => {}
        Event::ChunkHeld { chunk, ref stamps } => builder.held(cx, anchors, chunk, stamps),
        Event::ChunkNotHeld { chunk } if director.hold_answered(cx, chunk, false) => {}
        Event::ChunkNotHeld { chunk } => builder.not_held(cx, chunk),
        Event::BlockPlaced { place, ref block, .. } => {
            adoption.block_placed(cx, anchors, place, block)
        }
        Event::PlayerJoined { player, state, .. } => {
            rescue.player_joined(cx, anchors, player, state.place)
        }
        _ => {}
    }
}

fn route_answers(engine: &mut Engine, event: &Event) {
    let Engine { cx, anchors, builder, director, rescue, adoption, .. } = engine;
    match *event {
        Event::BlocksRead { task, ref blocks } => {
            builder.read(cx, anchors, task, blocks);
            adoption.read(cx, anchors, task, Some(blocks));
            answer(engine, task, Answer::Blocks(blocks));
        }
        Event::BlocksWritten { task, ref occupants, ref problems } => {
            builder.written(cx, anchors, task, occupants, problems);
        }
        Event::BlockWorkFailed { task, ref reason } => {
            builder.failed(cx, task, reason);
            builder.vetted(cx, anchors, task, Some(Key::ReasonNotLoaded.into()));
            adoption.read(cx, anchors, task, None);
            adoption.vetted(cx, anchors, task, Err(()));
            answer(engine, task, Answer::Failed);
        }
        Event::Decided { task, allowed } => builder.decided(cx, anchors, task, allowed),
        Event::Probed { task, ref fills } => rescue.probed(cx, task, fills),
        Event::BiomesRead { task, ref biomes } => answer(engine, task, Answer::Biomes(biomes)),
        Event::Vetted { task, ref objection } => {
            if let Some(Objection::HookFailed { by, reason }) = objection {
                director.hook_failed(cx, by, reason);
            }
            let refusal = objection.as_ref().map(Refusal::from);
            builder.vetted(cx, anchors, task, refusal.clone());
            adoption.vetted(cx, anchors, task, Ok(objection.as_ref()));
            answer(engine, task, Answer::Vetted(refusal));
        }
        _ => {}
    }
}

pub(super) fn answer(engine: &mut Engine, task: TaskId, answer: Answer<'_>) {
    let Engine { cx, anchors, builder, director, commissions, .. } = engine;
    let site = &mut Site { cx, anchors, builder };
    commissions.answered(site, task, &answer);
    director.answered(site, task, answer);
}
