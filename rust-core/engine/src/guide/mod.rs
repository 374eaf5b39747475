//! Guide items, which lead to the nearest ruin of a template, and the codex of those found.

mod codex;
mod command;
mod confirm;
mod discovery;
mod item;
mod journey;
mod route;
mod search;
mod show;

use std::collections::{BTreeMap, BTreeSet};
use std::mem;

use quarry_protocol::PlayerId;

pub(crate) use self::command::{COMMANDS, codex};
use self::discovery::Discoveries;
pub(crate) use self::item::{any_item, item, item_kinds};
use self::journey::Journey;
pub(crate) use self::show::direction;
use crate::context::Context;

#[derive(Debug, Default)]
pub(crate) struct Guides {
    journeys: BTreeMap<PlayerId, Journey>,
    /// Those whose bearing has changed.
    changed: BTreeSet<PlayerId>,
    discoveries: Discoveries,
}

/// Where a guide points.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bearing {
    pub ruin: String,
    pub distance: u32,
    pub direction: String,
    pub world: String,
}

impl Guides {
    /// `None` for a player who follows no guide, or one that has lost its ruin.
    pub fn bearing(&self, player: PlayerId) -> Option<&Bearing> {
        self.journeys.get(&player)?.bearing.as_ref()
    }

    pub fn inherit_discovery(&mut self, cx: &mut Context, player: PlayerId, template: &str) {
        self.discoveries.inherit(cx, player, template);
    }

    /// The players whose bearing has changed since this was last asked.
    pub fn take_changed(&mut self) -> BTreeSet<PlayerId> {
        mem::take(&mut self.changed)
    }
}
