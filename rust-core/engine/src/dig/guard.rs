//! What may change at a site, and what follows when a player changes it.

use quarry_protocol::{Actor, BlockPos, Click, Place, PlayerId, Route, Verdict, WorldId};

use super::excavation::{Excavation, floors};
use super::{Camp, job};
use crate::build::Plot;
use crate::site::Site;
use crate::text::Key;

impl Camp<'_> {
    /// Nobody may bypass this: a site that has lost a vault could never be finished.
    pub(super) fn may_change(
        &mut self,
        (world, blocks): (WorldId, &[BlockPos]),
        route: &Route,
        actor: Option<&Actor>,
    ) -> Option<Verdict> {
        let player = actor.and_then(|actor| actor.player);
        let (mut indices, mut reason, mut blasted) = (Vec::new(), None, None);
        for (index, &pos) in blocks.iter().enumerate() {
            let place = Place { world, pos };
            if self.sites.is_pending_at(place) && !matches!(route, Route::Step { .. }) {
                reason = Some(Key::ProtectionUnderWork);
                indices.push(index as u32);
                continue;
            }
            let Some(site) = self.site_at(place) else { continue };
            if let Route::Step { .. } = route {
                player.and_then(|_| self.spring_trap(site, pos));
            } else if let Some(refusal) = self.refusal(site, pos, route, player) {
                reason = Some(refusal);
                indices.push(index as u32);
            } else if *route == Route::Nature {
                self.disarm(site, pos);
            } else if *route == Route::Explosion
                && self.digs.excavations.get(site.id).is_structure(site, pos)
            {
                blasted = Some((site, pos));
            }
        }
        if let Some((site, pos)) = blasted {
            self.raise_alert(site, pos, player);
        }
        if let Some((player, reason)) = player.zip(reason) {
            self.cx.notify(player, self.cx.text(reason, &[]));
        }
        reason.map(|_| Verdict::DenyBlocks { indices })
    }

    pub(super) fn clicked(&mut self, player: PlayerId, click: &Click) -> Option<Verdict> {
        let (site, pos) = (self.site_at(click.place)?, click.place.pos);
        let (stratum, floor) = floors(site).find(|(_, floor)| {
            floor.vault == pos || floor.plug == Some(pos) || floor.braziers.contains(&pos)
        })?;
        if click.bypasses_block {
            return None;
        }
        match pos {
            _ if !click.main_hand => {}
            _ if self.cx.server.player(player)?.state.spectator => {}
            _ if pos == floor.vault => {
                let outcome = self.try_vault(player, site, stratum);
                self.tell_refusal(player, outcome);
            }
            _ if floor.plug == Some(pos) => self.pull_plug(player, site, stratum, floor),
            _ => self.light(player, site, floor, pos),
        }
        Some(Verdict::Deny)
    }

    pub(super) fn block_broken(&mut self, player: PlayerId, place: Place, block: &str) {
        if block == job::POT {
            self.pot_broken(player, place);
        }
        let (Some(site), pos) = (self.site_at(place), place.pos) else { return };
        if self.spend_find(site, pos, "minecraft:air") {
            return self.tell(player, Key::DigFindMined, &[]);
        }
        let excavation = self.digs.excavations.get(site.id);
        let is_structure = excavation.is_structure(site, pos);
        if excavation.built_on.contains(&pos) && !site.is_structure(pos) {
            self.digs.excavations.edit(site.id).built_on.remove(&pos);
        }
        let was_plate = self.disarm(site, pos).is_some_and(|trap| trap.plate == pos);
        if was_plate {
            self.tell(player, Key::DigTrapDisarmed, &[]);
        }
        if is_structure || (was_plate && self.cx.content.digs.alert.plates_raise) {
            self.raise_alert(site, pos, Some(player));
        }
    }

    pub(super) fn block_placed(&mut self, place: Place, block: &str) {
        if block == job::POT {
            self.exhaust(place);
        }
        let (Some(site), pos) = (self.site_at(place), place.pos) else { return };
        let matters = site.is_structure(pos) || site.floor_at(pos).is_some();
        if matters && block != "minecraft:water" {
            self.digs.excavations.edit(site.id).built_on.insert(pos);
        }
    }

    fn refusal(
        &self,
        site: &Site,
        pos: BlockPos,
        route: &Route,
        player: Option<PlayerId>,
    ) -> Option<Key> {
        let excavation = self.digs.excavations.get(site.id);
        if self.builder.has_work(Plot::Site(site.id), pos.chunk(site.world)) {
            return Some(Key::ProtectionUnderWork);
        }
        // Finds and traps are tracked by position, and only a player's breaking is ever confirmed.
        let is_tracked = match route {
            Route::Explosion | Route::Piston | Route::Flow | Route::Entity => {
                excavation.has_find(site, pos) || excavation.trap_with(site, pos).is_some()
            }
            // A plate that has lost its support may go.
            Route::Nature => {
                let trap = excavation.trap_with(site, pos);
                excavation.has_find(site, pos) || trap.is_some_and(|trap| trap.plate != pos)
            }
            _ => false,
        };
        let is_brushing =
            *route == Route::Entity && player.is_some() && excavation.has_find(site, pos);
        (is_fixed(site, excavation, pos) || (is_tracked && !is_brushing))
            .then_some(Key::DigSiteFixed)
    }
}

fn is_fixed(site: &Site, excavation: &Excavation, pos: BlockPos) -> bool {
    floors(site).any(|(stratum, floor)| {
        floor.vault == pos
            || floor.plug == Some(pos)
            || floor.braziers.contains(&pos)
            || (!excavation.phase(stratum).is_emptied() && floor.descent.contains(pos))
    })
}
