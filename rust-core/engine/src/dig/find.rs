//! Brushing a find pays once. Mining it pays nothing.

use quarry_content::Special;
use quarry_protocol::{Action, BlockPos, Item, Place, PlayerId, Verdict};
use rand::RngExt;

use super::codex::Perk;
use super::excavation::{Excavation, stratum_of_find};
use super::{Camp, items, ticks};
use crate::build::Cell;
use crate::context::Context;
use crate::loot::{self, Payment, Terms};
use crate::random::Seed;
use crate::site::Site;
use crate::text::{self, Key};

impl Camp<'_> {
    pub(super) fn brushed(&mut self, player: PlayerId, place: Place) -> Verdict {
        let is_ours =
            |site: &&Site| self.digs.excavations.get(site.id).is_find_spot(site, place.pos);
        let Some(site) = self.site_at(place).filter(is_ours) else {
            if self.exhaust(place) {
                self.pay_for_brushing(player, self.seed("brush", place));
            }
            return Verdict::Allow;
        };
        let plain = text::block_name(&site.plan.find).replace("suspicious_", "");
        // A crash can bring the block back for a moment. Its placeholder must not drop either.
        if !self.spend_find(site, place.pos, &plain) {
            return Verdict::Find { spares_brush: false };
        }
        let seed = self.seed("find", place).with_number(self.digs.excavations.get(site.id).charges);
        self.yield_find(player, site, place.pos, seed);
        self.pay_for_brushing(player, seed);
        self.show_next_finds(player, site, place.pos);
        let happens = |what, chance| seed.with_text(what).generator().random::<f64>() < chance;
        let dark_floor = stratum_of_find(site, place.pos).filter(|it| self.is_dark(site, *it));
        if let Some(stratum) = dark_floor
            && happens("restless", self.cx.content.digs.signatures.restless_chance)
        {
            self.wake_restless(site, stratum, place.pos);
            self.tell(player, Key::DigFindRestless, &[]);
        }
        let steady = f64::from(self.rank(player, Perk::SteadyHand));
        let chance = steady * self.cx.content.digs.perks.steady_hand_chance;
        Verdict::Find { spares_brush: happens("steady", chance) }
    }

    /// False if no find is there, or no longer. `state` is what the block has become.
    pub(super) fn spend_find(&mut self, site: &Site, pos: BlockPos, state: &str) -> bool {
        let is_there = self.digs.excavations.get(site.id).has_find(site, pos);
        if is_there {
            self.digs.excavations.edit(site.id).dug.insert(pos);
            self.builder.note_site(self.cx, site.id, site.world, vec![Cell::new(pos, state)]);
        }
        is_there
    }

    fn yield_find(&mut self, player: PlayerId, site: &Site, pos: BlockPos, seed: Seed) {
        let tables = &self.cx.content.digs.tables;
        let table = match stratum_of_find(site, pos) {
            Some(_) => tables.rooms.get(&site.archetype).cloned(),
            None => tables.surface.clone(),
        };
        let excavation = self.digs.excavations.get(site.id);
        let mut found: Vec<_> = fragment_in(self.cx, (site, excavation), pos).into_iter().collect();
        match table {
            Some(table) if table.needs_server() => {
                let table = table.id.clone();
                loot::pay(
                    self.cx,
                    Payment { player, table, anchor: None, seed, terms: Terms::PLAIN },
                );
            }
            Some(table) => found.extend(loot::roll(self.cx, &table, player, &mut seed.generator())),
            None => {}
        }
        self.give(player, found);
    }

    /// Keen Eye: one find for each rank.
    fn show_next_finds(&mut self, player: PlayerId, site: &Site, from: BlockPos) {
        let mut blocks: Vec<_> =
            self.digs.excavations.get(site.id).finds(site).into_iter().collect();
        blocks.retain(|pos| stratum_of_find(site, *pos) == stratum_of_find(site, from));
        blocks.sort_by(|a, b| a.distance(from).total_cmp(&b.distance(from)));
        blocks.truncate(self.rank(player, Perk::KeenEye) as usize);
        if !blocks.is_empty() {
            let ticks = ticks(self.cx.content.digs.perks.keen_eye);
            self.cx.act(Action::Highlight { player, blocks, ticks });
        }
    }
}

/// Every find holds one on a floor whose gate still asks for them, so luck cannot lock a site.
pub(super) fn fragment_in(
    cx: &Context,
    (site, excavation): (&Site, &Excavation),
    pos: BlockPos,
) -> Option<Item> {
    let stratum = stratum_of_find(site, pos)?;
    let is_wanted = cx.content.digs.gates[usize::from(stratum)].item == Special::SigilFragment
        && excavation.phase(stratum).is_locked();
    is_wanted.then(|| items::fragment(cx, site, stratum, 1))
}
