//! Hands each event to the features that it concerns.

use quarry_protocol::{Event, Objection};

use super::Engine;
use crate::generation::Answer;
use crate::loot::Chests;
use crate::terrain::Refusal;
use crate::text::Key;

impl Engine {
    pub fn handle(&mut self, event: &Event) {
        self.cx.server.observe(event);
        self.route_to_land(event);
        self.route_answers(event);
        self.route_to_players(event);
        self.route_to_creatures(event);
        self.spread_facts();
    }

    fn route_to_land(&mut self, event: &Event) {
        let Self { cx, anchors, builder, director, adoption, fights, loot, .. } = self;
        match *event {
            Event::WorldLoaded { world, .. } => builder.world_loaded(world),
            Event::WorldUnloaded { world } => {
                cx.holds.retain(|chunk| chunk.world != world);
                anchors.world_unloaded(world);
                builder.world_unloaded(world);
                director.world_unloaded(world);
            }
            Event::ChunkLoaded { chunk, ref stamps, from_disk, inhabited_ticks } => {
                anchors.chunk_loaded(cx, chunk);
                builder.chunk_loaded(cx, anchors, chunk, stamps, from_disk);
                adoption.chunk_loaded(anchors, chunk);
                if inhabited_ticks == 0 {
                    director.unvisited_chunk_loaded(cx, anchors, chunk);
                }
            }
            Event::ChunkUnloaded { chunk } => anchors.chunk_unloaded(chunk),
            Event::ChunkHeld { chunk, .. } if director.hold_answered(cx, chunk, true) => {}
            Event::ChunkHeld { chunk, ref stamps } => builder.held(cx, anchors, chunk, stamps),
            Event::ChunkNotHeld { chunk } if director.hold_answered(cx, chunk, false) => {}
            Event::ChunkNotHeld { chunk } => builder.not_held(cx, chunk),
            Event::BlockPlaced { place, ref block } => {
                adoption.block_placed(cx, anchors, place, block);
                loot.block_placed(cx, Chests { anchors, fights }, place, block);
            }
            _ => {}
        }
    }

    /// A task is known to the one feature that set it, and the others pass its answer by.
    fn route_answers(&mut self, event: &Event) {
        let Self { cx, anchors, builder, director, rescue, adoption, ledger, .. } = self;
        match *event {
            Event::BlocksRead { task, ref blocks } => {
                builder.read(cx, anchors, task, blocks);
                adoption.read(cx, anchors, task, Some(blocks));
                self.answer(task, Answer::Blocks(blocks));
            }
            Event::BlocksWritten { task, ref occupants, ref problems } => {
                builder.written(cx, anchors, task, occupants, problems);
            }
            Event::BlockWorkFailed { task, ref reason } => {
                builder.failed(cx, task, reason);
                builder.vetted(cx, anchors, task, Some(Key::ReasonNotLoaded.into()));
                adoption.read(cx, anchors, task, None);
                adoption.vetted(cx, anchors, task, Err(()));
                self.answer(task, Answer::Failed);
            }
            Event::Probed { task, ref fills } => {
                rescue.probed(cx, task, fills);
                ledger.probed(cx, anchors, task, fills);
            }
            Event::BiomesRead { task, ref biomes } => self.answer(task, Answer::Biomes(biomes)),
            Event::Vetted { task, ref objection } => {
                if let Some(Objection::HookFailed { by, reason }) = objection {
                    director.hook_failed(cx, by, reason);
                }
                let refusal = objection.as_ref().map(Refusal::from);
                builder.vetted(cx, anchors, task, refusal.clone());
                adoption.vetted(cx, anchors, task, Ok(objection.as_ref()));
                self.answer(task, Answer::Vetted(refusal));
            }
            _ => {}
        }
    }

    fn route_to_players(&mut self, event: &Event) {
        let Self { cx, anchors, rescue, fights, grants, .. } = self;
        match *event {
            Event::PlayerJoined { player, state, grant_number, from_disk, .. } => {
                fights.player_joined(player);
                grants.player_joined(cx, player, grant_number, from_disk);
                rescue.player_joined(cx, anchors, player, state.place);
            }
            Event::PlayerMoved { player, state } => {
                fights.player_moved(player, state);
                rescue.player_moved(cx, player, state.place);
            }
            Event::PlayerQuit { player } => {
                fights.player_quit(player);
                grants.player_quit(player);
            }
            Event::Given { player, grant_number, outcome } => {
                grants.given(cx, player, grant_number, outcome)
            }
            _ => {}
        }
    }

    fn route_to_creatures(&mut self, event: &Event) {
        let Self { cx, anchors, ledger, .. } = self;
        match *event {
            Event::Spawned { ref lease, entity } => ledger.spawned(cx, lease, entity),
            Event::SpawnRefused { ref lease, refusal } => ledger.refused(cx, lease, refusal),
            Event::CreatureAppeared { entity } => ledger.appeared(cx, entity),
            Event::CreatureHurt { entity, by, damage, health } => {
                ledger.hurt(cx, entity, by, damage, health)
            }
            Event::CreatureDied { entity, killer } => ledger.died(cx, entity, killer),
            Event::CreatureLeft { entity, departure } => ledger.left(cx, entity, departure),
            Event::CreatureSeen { entity, place, health } => {
                ledger.seen(cx, anchors, entity, place, health)
            }
            Event::CreatureConverted { entity, into } => ledger.converted(cx, entity, into),
            Event::CreatureSplit { ref lease, ref children } => ledger.split(cx, lease, children),
            Event::CreatureSummoned { entity, ref mob, place } => {
                ledger.summoned(cx, entity, mob, place)
            }
            _ => {}
        }
    }
}
