//! Hands each event to the features that it concerns.

use quarry_protocol::Event;

use super::Engine;
use crate::build::Builder;
use crate::loot::Chests;

impl Engine {
    pub fn handle(&mut self, event: &Event) {
        self.cx.server.observe(event);
        self.route_to_land(event);
        self.route_to_players(event);
        self.route_to_creatures(event);
        self.spread_facts();
    }

    fn route_to_land(&mut self, event: &Event) {
        let Self { cx, anchors, builder, rescue, ledger, fights, loot, .. } = self;
        match *event {
            Event::WorldUnloaded { world } => {
                anchors.world_unloaded(world);
                builder.world_unloaded(world);
            }
            Event::ChunkLoaded { chunk, ref stamps, from_disk, .. } => {
                anchors.chunk_loaded(cx, chunk);
                builder.chunk_loaded(cx, anchors, chunk, stamps, from_disk);
            }
            Event::ChunkUnloaded { chunk } => anchors.chunk_unloaded(chunk),
            Event::ChunkHeld { chunk, ref stamps } => builder.held(cx, anchors, chunk, stamps),
            Event::ChunkNotHeld { chunk } => builder.not_held(cx, chunk),
            Event::BlocksRead { task, ref blocks } => builder.read(cx, anchors, task, blocks),
            Event::BlocksWritten { task, ref occupants, ref problems } => {
                builder.written(cx, anchors, task, occupants, problems);
            }
            Event::BlockWorkFailed { task, ref reason } => builder.failed(cx, task, reason),
            Event::Probed { task, ref fills } => {
                rescue.probed(cx, task, fills);
                ledger.probed(cx, anchors, task, fills);
            }
            Event::BlockPlaced { place, ref block } => {
                Builder::block_placed(cx, anchors, place, block);
                loot.block_placed(cx, Chests { anchors, fights }, place, block);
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
