//! What sets each archetype apart: braziers in the dark, a plug in the flood, and the night.

use quarry_protocol::{BlockPos, PlayerId};
use quarry_structure::site::{Archetype, Floor};

use super::excavation::Excavation;
use super::{Camp, Refusal};
use crate::build::Cell;
use crate::site::Site;
use crate::text::Key;

const LIT_BRAZIER: &str = "minecraft:soul_campfire[lit=true]";

impl Excavation {
    pub fn unlit_braziers(&self, floor: &Floor) -> usize {
        floor.braziers.iter().filter(|pos| !self.lit_braziers.contains(pos)).count()
    }

    pub fn is_flooded(&self, stratum: u8, floor: &Floor) -> bool {
        floor.plug.is_some() && !self.stratum(stratum).drained
    }
}

impl Camp<'_> {
    pub(super) fn check_signature(&self, site: &Site, stratum: u8) -> Result<(), Refusal> {
        let excavation = self.digs.excavations.get(site.id);
        if site.floor(stratum).is_some_and(|floor| excavation.is_flooded(stratum, floor)) {
            return Err(self.cx.line(Key::DigVaultFlooded, &[]));
        }
        let is_night = self.cx.server.world(site.world).is_some_and(|it| it.sky.is_night());
        if site.archetype == Archetype::Observatory && !is_night {
            return Err(self.cx.line(Key::DigVaultDaylight, &[]));
        }
        Ok(())
    }

    pub(super) fn is_dark(&self, site: &Site, stratum: u8) -> bool {
        let excavation = self.digs.excavations.get(site.id);
        site.floor(stratum).is_some_and(|floor| excavation.unlit_braziers(floor) > 0)
    }

    /// It takes no flint, so that a site asks for nothing but its key.
    pub(super) fn light(&mut self, player: PlayerId, site: &Site, floor: &Floor, pos: BlockPos) {
        if self.digs.excavations.get(site.id).lit_braziers.contains(&pos) {
            return;
        }
        self.digs.excavations.edit(site.id).lit_braziers.insert(pos);
        self.write(site, vec![Cell::new(pos, LIT_BRAZIER)]);
        self.sound(site.place(pos), "item.firecharge.use");
        match self.digs.excavations.get(site.id).unlit_braziers(floor) {
            0 => self.tell(player, Key::DigBraziersAllLit, &[]),
            left => self.tell(player, Key::DigBraziersLit, &[("left", &left)]),
        }
    }

    pub(super) fn pull_plug(&mut self, player: PlayerId, site: &Site, stratum: u8, floor: &Floor) {
        let excavation = self.digs.excavations.get(site.id);
        if !excavation.is_flooded(stratum, floor) {
            return self.tell(player, Key::DigPlugDry, &[]);
        }
        // Water has taken the place of a disarmed trap's plate.
        let gone =
            floor.traps.iter().map(|trap| trap.plate).filter(|it| excavation.disarmed.contains(it));
        let cells = floor.drain.cells().chain(gone.map(|pos| (pos, "minecraft:air")));
        let cells = cells.filter(|(pos, _)| !excavation.built_on.contains(pos));
        let cells = cells.map(|(pos, state)| Cell::new(pos, state)).collect();
        self.write(site, cells);
        self.digs.excavations.edit(site.id).stratum_mut(stratum).drained = true;
        self.sound(site.place(floor.stand), "block.bubble_column.whirlpool_inside");
        self.tell(player, Key::DigPlugPulled, &[]);
    }
}
