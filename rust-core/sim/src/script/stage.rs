//! The server that a script plays on, and what its steps remember.

use std::collections::BTreeMap;

use quarry_protocol::{AnchorId, BlockPos, Place, WorldId};

use super::Blame;
use super::parse::Step;
use crate::{CONSOLE, Line, PluginState, Server};

pub(super) type Outcome<T = ()> = Result<T, (Blame, String)>;

pub(super) struct Stage {
    pub server: Server,
    pub anchors: BTreeMap<String, AnchorId>,
    /// The one that coordinates are in.
    pub world: WorldId,
    shown: usize,
}

impl Stage {
    pub fn new(server: Server) -> Self {
        Self { world: server.main_world(), server, anchors: BTreeMap::new(), shown: 0 }
    }

    pub fn perform(&mut self, step: &Step) -> Outcome {
        step.play.on(self)?;
        if !step.is_expectation {
            self.server.tick();
        }
        Ok(())
    }

    /// Shows what the step brought about. A fault of the core's comes before the step's own outcome.
    pub fn review(&mut self, outcome: Outcome, show: impl FnMut(&Line)) -> Outcome {
        self.server.journal()[self.shown..].iter().for_each(show);
        self.shown = self.server.journal().len();
        if let Some(breach) = self.server.take_breaches().first() {
            return Err((Blame::Run, format!("the plugin broke its contract {breach}")));
        }
        if self.server.plugin_state() == PluginState::Off {
            let reason = self.server.told(CONSOLE).last().unwrap_or_default();
            return Err((Blame::Run, format!("the plugin did not start: {reason}")));
        }
        outcome
    }

    pub fn at(&self, pos: BlockPos) -> Place {
        Place { world: self.world, pos }
    }
}
