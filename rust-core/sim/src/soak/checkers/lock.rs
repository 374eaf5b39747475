//! No block of a locked ruin changes. A ruin with a goal is locked from its build to its clear, and
//! again from the next mob that it sends.

use std::collections::BTreeMap;

use quarry_protocol::{AnchorId, Place};

use super::{Checked, Checker};
use crate::soak::audit::Scene;
use crate::soak::ruin::{Kind, Ruin, SEAL};
use crate::soak::seen::Seen;
use crate::{Block, PluginState};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Since {
    Built,
    /// A crash can undo this.
    Rearmed,
}

#[derive(Debug, Default)]
pub struct Locks(BTreeMap<AnchorId, (Ruin, Since)>);

impl Locks {
    pub fn see(&mut self, seen: &Seen, scene: &Scene<'_>) -> Checked {
        match *seen {
            Seen::Built(ruin) => self.lock(ruin, Since::Built),
            Seen::Spawned(terms) => {
                let ruin = terms.fight().and_then(|id| scene.ruins.get(&id));
                ruin.into_iter().for_each(|ruin| self.lock(*ruin, Since::Rearmed));
            }
            Seen::Cleared(id, _) | Seen::Restoring(id) => _ = self.0.remove(&id),
            Seen::CoreLost => self.0.retain(|_, (_, since)| *since == Since::Built),
            // A core that is down keeps only the chunks that were loaded when it failed.
            Seen::Changed(place, ref block)
                if scene.server.plugin_state() == PluginState::Running =>
            {
                return self.check(place, block);
            }
            _ => {}
        }
        Ok(())
    }

    fn lock(&mut self, ruin: Ruin, since: Since) {
        if ruin.kind.has_goal() {
            self.0.entry(ruin.id).or_insert((ruin, since));
        }
    }

    fn check(&self, place: Place, block: &Block) -> Checked {
        self.0.values().try_for_each(|(ruin, _)| {
            let is_trigger = ruin.kind == Kind::Crypt && place == ruin.at(SEAL) && block.is_air();
            Checker::Lock.requires(is_trigger || !ruin.contains(place), || {
                format!("{} became {block} while ruin {} was locked", place.pos, ruin.id)
            })
        })
    }
}
