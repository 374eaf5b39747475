//! Traps. The dispenser is empty and the core shoots, so there is nothing to steal or use up.

use quarry_protocol::{Action, BlockPos, Missile, StatusEffect};
use quarry_structure::site::{Archetype, Trap};

use super::excavation::Excavation;
use super::{Camp, ticks};
use crate::build::Cell;
use crate::site::Site;
use crate::text::Key;

const TORCH: &str = "minecraft:redstone_torch[lit=true]";

impl Excavation {
    /// The working trap that the block is a part of.
    pub fn trap_with(&self, site: &Site, pos: BlockPos) -> Option<Trap> {
        self.traps(site).find(|trap| [trap.plate, trap.dispenser, trap.signal()].contains(&pos))
    }

    fn traps(&self, site: &Site) -> impl Iterator<Item = Trap> {
        let all = site.plan.floors.iter().flat_map(|floor| &floor.traps);
        all.copied().filter(|trap| !self.disarmed.contains(&trap.plate))
    }
}

impl Camp<'_> {
    pub(super) fn set_traps(&mut self, site: &Site, armed: bool) {
        if self.digs.excavations.get(site.id).armed == armed {
            return;
        }
        let excavation = self.digs.excavations.edit(site.id);
        excavation.armed = armed;
        let state = if armed { TORCH } else { &site.plan.detail };
        let cells: Vec<_> =
            excavation.traps(site).map(|it| Cell::new(it.signal(), state)).collect();
        if armed && !cells.is_empty() {
            self.tell_site(site, Key::DigTrapArmed, &[]);
        }
        self.digs.reloading.remove(&site.id);
        self.write(site, cells);
    }

    pub(super) fn spring_trap(&mut self, site: &Site, plate: BlockPos) -> Option<()> {
        let excavation = self.digs.excavations.get(site.id);
        let trap = excavation.traps(site).find(|trap| excavation.armed && trap.plate == plate)?;
        let reloading = self.digs.reloading.entry(site.id).or_default();
        if reloading.get(&plate).is_some_and(|delay| !delay.is_over(self.cx.now)) {
            return None;
        }
        let rules = &self.cx.content.digs.alert;
        reloading.insert(plate, self.cx.delay(rules.trap_reload));
        let missile = match site.archetype {
            Archetype::Catacomb => {
                let (effect, ticks) = ("minecraft:poison".to_owned(), ticks(rules.trap_poison));
                let poison = StatusEffect { effect, amplifier: 0, ticks };
                Missile::Arrow { tipped: (ticks > 0).then_some(poison) }
            }
            Archetype::SunkenShrine => Missile::Trident,
            Archetype::Observatory => Missile::FireCharge,
        };
        let at = BlockPos { y: trap.dispenser.y.clamp(plate.y, plate.y + 1), ..plate };
        self.cx.act(Action::Shoot { from: site.place(trap.dispenser), at, missile });
        self.sound(site.place(trap.dispenser), "block.dispenser.launch");
        Some(())
    }

    /// A trap that has lost any part never works again, so no part is ever written twice.
    pub(super) fn disarm(&mut self, site: &Site, broken: BlockPos) -> Option<Trap> {
        let trap = self.digs.excavations.get(site.id).trap_with(site, broken)?;
        let excavation = self.digs.excavations.edit(site.id);
        excavation.disarmed.insert(trap.plate);
        if excavation.armed && broken != trap.signal() {
            self.write(site, vec![Cell::new(trap.signal(), site.plan.detail.as_str())]);
        }
        Some(trap)
    }
}
