//! No fight is stuck: once the faults are over, all work ends, and killing what comes clears a ruin.

use std::time::Duration;

use quarry_protocol::{AnchorId, AnchorState};

use super::{Checked, Checker};
use crate::soak::pack::UNINSTALLED;
use crate::soak::seen::Terms;
use crate::{CONSOLE, Server};

/// Work that waits for a commit or a fetch goes on well within this.
const QUIET_TICKS: u32 = 6;
const LONGEST_WORK_TICKS: u32 = 2000;
/// A stage follows the last within 10 ticks.
const ROUND_TICKS: u32 = 11;
/// Enough for the longest back-off after a refused spawn, and a gate's waves after that.
const MOST_ROUNDS: u32 = 90;

/// Runs until the plugin holds no chunk and has no block work.
pub fn work_ends(server: &mut Server) -> Checked {
    let mut quiet = 0;
    for _ in 0..LONGEST_WORK_TICKS {
        server.tick();
        let is_busy = server.shim.has_work() || !server.held_chunks().is_empty();
        quiet = if is_busy { 0 } else { quiet + 1 };
        if quiet == QUIET_TICKS {
            return Ok(());
        }
    }
    let held = server.held_chunks().len();
    Err(Checker::Stuck.finds(format!("the plugin's work never ends, and it holds {held} chunks")))
}

pub fn uninstall_ends(server: &mut Server) -> Checked {
    for _ in 0..LONGEST_WORK_TICKS / ROUND_TICKS {
        if server.told(CONSOLE).any(|line| line.contains(UNINSTALLED)) {
            return Ok(());
        }
        server.run_ticks(ROUND_TICKS);
    }
    Err(Checker::Stuck.finds("the uninstall never ends".into()))
}

/// The player stands in the ruin.
pub fn can_be_cleared(server: &mut Server, id: AnchorId, player: &str) -> Checked {
    for _ in 0..MOST_ROUNDS {
        let state = server.anchor(id).map(|anchor| anchor.state);
        if matches!(state, Some(AnchorState::Cleared | AnchorState::Recycled)) {
            return Ok(());
        }
        let mobs = server.mobs().iter();
        let mobs =
            mobs.filter(|mob| Terms::of(mob.lease.as_ref()).and_then(Terms::fight) == Some(id));
        let mobs: Vec<_> = mobs.map(|mob| mob.id).collect();
        if mobs.is_empty() {
            server.skip(Duration::from_secs(3));
        }
        mobs.into_iter().for_each(|mob| server.kill(mob, player));
        server.run_ticks(ROUND_TICKS);
    }
    let what = match server.anchor(id) {
        Some(it) => {
            format!("ruin {id} ({}) stays {} at stage {}", it.template, it.state.name(), it.stage)
        }
        None => format!("ruin {id} is not known any more"),
    };
    Err(Checker::Stuck.finds(what))
}
