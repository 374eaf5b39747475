//! New finds for a floor that has run out. The floor is looked at before anything is paid.

use quarry_protocol::{Action, BlockPos, Bounds, Fill, PlayerId, SiteId, TaskId};

use super::curator::{Cost, Order};
use super::{Camp, Refusal};
use crate::site::Site;
use crate::text::Key;

#[derive(Debug)]
pub(super) struct Sounding {
    pub player: PlayerId,
    cost: Cost,
    site: SiteId,
    stratum: u8,
    bounds: Bounds,
}

impl Camp<'_> {
    pub(super) fn order_finds(&mut self, player: PlayerId, cost: Cost) -> Result<(), Refusal> {
        let floor = self.place_of(player).and_then(|here| {
            let site = self.site_at(here)?;
            let stratum = site.floor_at(here.pos)?;
            Some((site, stratum, site.floor(stratum)?))
        });
        let (site, stratum, floor) =
            floor.ok_or_else(|| self.cx.line(Key::DigChargeNoRoom, &[]))?;
        if !self.digs.excavations.get(site.id).phase(stratum).is_locked() {
            return Err(self.cx.line(Key::DigChargeGateOpen, &[]));
        }
        self.check_no_aid_is_ordered(player)?;
        // With the layer that bears the paving, and the one on top of it.
        let paving = floor.room.floor().raised(-1);
        let bounds = paving.raised(-1).union(paving.raised(2));
        let task = self.cx.new_task();
        self.digs.soundings.insert(task, Sounding { player, cost, site: site.id, stratum, bounds });
        self.cx.act(Action::Probe { task, world: site.world, bounds });
        Ok(())
    }

    pub(super) fn sounded(&mut self, task: TaskId, fills: &[Fill]) -> Option<()> {
        let Sounding { player, cost, site, stratum, bounds } = self.digs.soundings.remove(&task)?;
        let site = self.sites.get(site)?;
        let floor = site.floor(stratum)?;
        let fill = |pos| bounds.index_of(pos).and_then(|index| fills.get(index)).copied();
        let is_sound = |pos: &BlockPos| {
            fill(pos.offset(0, -1, 0)) == Some(Fill::Solid)
                && matches!(fill(*pos), Some(Fill::Solid | Fill::Open | Fill::Water))
                && matches!(fill(pos.offset(0, 1, 0)), Some(Fill::Open | Fill::Water))
        };
        let spots = floor.spare_finds.iter().chain(&floor.finds).copied();
        let spots = spots.filter(is_sound).filter(|pos| self.is_free(site, *pos));
        let spots: Vec<_> = spots.take(self.cx.content.digs.charge_finds as usize).collect();
        let outcome = if spots.is_empty() {
            Err(self.cx.line(Key::DigChargeNoSpot, &[]))
        } else {
            self.burn(player, cost, &Order::Finds { site: site.id, stratum, spots })
        };
        self.tell_refusal(player, outcome);
        Some(())
    }

    /// How many it seeded, unless that is none.
    pub(super) fn seed_finds(
        &mut self,
        site: SiteId,
        stratum: u8,
        spots: &[BlockPos],
    ) -> Option<usize> {
        let site = self.sites.get(site)?;
        let spots: Vec<_> = spots.iter().copied().filter(|pos| self.is_free(site, *pos)).collect();
        if spots.is_empty() || !self.digs.excavations.get(site.id).phase(stratum).is_locked() {
            return None;
        }
        let excavation = self.digs.excavations.edit(site.id);
        excavation.charges += 1;
        excavation.seeded.extend(&spots);
        excavation.dug.retain(|pos| !spots.contains(pos));
        self.write(site, spots.iter().map(|pos| site.find_cell(*pos)).collect());
        self.sound(site.place(spots[0]), "block.suspicious_gravel.place");
        Some(spots.len())
    }

    fn is_free(&self, site: &Site, pos: BlockPos) -> bool {
        let excavation = self.digs.excavations.get(site.id);
        !excavation.has_find(site, pos) && !excavation.built_on.contains(&pos)
    }
}
