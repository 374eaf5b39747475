//! When each action of a firing is carried out. Most are at once.

use std::mem;
use std::time::Duration;

use quarry_content::Deed;
use quarry_protocol::PlayerId;

use super::deed::addressees;
use super::fire::Firing;
use super::{Mechanisms, Scene};
use crate::CommitId;
use crate::build::Plot;
use crate::context::Delay;

/// A fill in a chunk that is not loaded can take any time.
const LONGEST_WAIT_FOR_A_FILL: Duration = Duration::from_secs(2);

/// One action of a firing, and what it waits for.
#[derive(Debug)]
pub(super) struct Pending {
    firing: Firing,
    nth: usize,
    /// As they were at the firing.
    names: Vec<(PlayerId, String)>,
    wait: Wait,
}

#[derive(Clone, Copy, Debug)]
enum Wait {
    /// A command cannot be taken back, so the record of its firing is stored first.
    Commit(CommitId),
    /// What puts a body somewhere follows the fill that makes room for it.
    Fill(Delay),
}

impl Mechanisms {
    pub(super) fn perform(&mut self, scene: &mut Scene<'_>, firing: &Firing, is_stored: bool) {
        let mut has_filled = false;
        for (nth, deed) in firing.mechanism.deeds.iter().enumerate() {
            has_filled |= matches!(deed, Deed::Fill { .. });
            let names = addressees(scene, firing, nth);
            let wait = match deed {
                Deed::Command { .. } if is_stored => Wait::Commit(scene.cx.open_commit()),
                Deed::Spawn { .. } | Deed::Npc { .. } | Deed::Teleport { .. } if has_filled => {
                    Wait::Fill(scene.cx.delay(LONGEST_WAIT_FOR_A_FILL))
                }
                _ => {
                    self.carry_out(scene, firing, (nth, &names), scene.cx.tick);
                    continue;
                }
            };
            self.pending.push(Pending { firing: firing.clone(), nth, names, wait });
        }
    }

    /// A stop waits for the disk before its actions are applied.
    pub(super) fn go_on(&mut self, scene: &mut Scene<'_>, is_stopping: bool) {
        for pending in mem::take(&mut self.pending) {
            let id = pending.firing.anchor;
            let is_due = match pending.wait {
                Wait::Commit(commit) => is_stopping || scene.cx.committed >= commit,
                Wait::Fill(_) if is_stopping || !self.rigs.contains_key(&id) => continue,
                Wait::Fill(delay) => {
                    delay.is_over(scene.cx.now) || !scene.builder.is_editing(Plot::Anchor(id))
                }
            };
            if is_due {
                self.carry_out(
                    scene,
                    &pending.firing,
                    (pending.nth, &pending.names),
                    scene.cx.tick.saturating_sub(1),
                );
            } else {
                self.pending.push(pending);
            }
        }
    }
}
