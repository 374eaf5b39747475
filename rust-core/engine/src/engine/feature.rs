//! How the root calls the features.

use quarry_protocol::{ChunkPos, Event, PlayerId, PlayerState, Query, Stamp, Verdict, WatchedBox};

use super::Engine;
use crate::fact::Fact;
use crate::record::{Damage, Records};

/// A feature implements this, most often in a `route.rs`, to hand its own code the parts of the
/// engine that it needs. Facts are spread after each event, query and feature's tick.
pub(crate) trait Feature {
    /// Takes what it stored. No world, chunk or player is known yet.
    fn start(_: &mut Engine, _: &mut Records) -> Result<(), Damage> {
        Ok(())
    }

    /// After every feature's `start`, and after a reload.
    fn content_changed(_: &mut Engine) {}

    /// Any event but the four below, which are so frequent that only the features that want them
    /// are called. A task is known to the one feature that set it, and the others pass it by.
    fn event(_: &mut Engine, _: &Event) {}

    fn chunk_loaded(_: &mut Engine, _: &ChunkLoad<'_>) {}

    fn entities_loaded(_: &mut Engine, _: ChunkPos) {}

    fn chunk_unloaded(_: &mut Engine, _: ChunkPos) {}

    fn moved(_: &mut Engine, _: PlayerId, _: PlayerState) {}

    fn fact(_: &mut Engine, _: &Fact) {}

    /// The first verdict stands, and the features after it are not asked. With none, all is allowed.
    /// Denied blocks add up instead, since one blast can touch the blocks of several features.
    fn ask(_: &mut Engine, _: &Query) -> Option<Verdict> {
        None
    }

    fn tick(_: &mut Engine) {}

    /// At the end of each call: saves what changed in it. It publishes no fact.
    fn flush(_: &mut Engine) {}

    fn stop(_: &mut Engine) {}

    /// Adds what the host must watch in a loaded chunk. Asked when the chunk loads, and after
    /// `Context::rewatch`.
    fn boxes(_: &Engine, _: ChunkPos, _: &mut Vec<WatchedBox>) {}

    /// The blocks whose placing and breaking it must hear of anywhere. Asked when content changes.
    fn notable_blocks(_: &Engine) -> Vec<String> {
        Vec::new()
    }
}

/// The fields of [`Event::ChunkLoaded`].
#[derive(Debug)]
pub(crate) struct ChunkLoad<'a> {
    pub chunk: ChunkPos,
    pub stamps: &'a [Stamp],
    pub from_disk: bool,
    pub inhabited_ticks: u64,
}

/// Runs the body once for each feature, in order, with `$each` as its type.
macro_rules! for_each_feature {
    ($each:ident => $body:expr) => {
        for_each_feature!(@ $each $body;
            crate::screen::Screens,
            crate::capture::Captures,
            crate::staging::Stagings,
            crate::editor::Editors,
            crate::migrate::Migration,
            crate::api::Api,
            crate::spawner::Spawners,
            crate::companion::Companions,
            crate::site::Sites,
            crate::dig::Digs,
            crate::guide::Guides,
            crate::realm::Realms,
            crate::mechanism::Mechanisms,
            crate::loot::Loot,
            crate::engine::land::Ground,
            crate::entry::Entries,
            crate::fight::Fights,
            crate::creature::Ledger,
            crate::uninstall::Uninstall,
            crate::placeholder::Placeholders,
            crate::economy::Economy,
            crate::grant::Grants,
            crate::profile::Profile
        )
    };
    (@ $each:ident $body:expr; $($feature:ty),*) => {
        $({
            type $each = $feature;
            $body;
        })*
    };
}

/// Likewise, and puts the time of each body down to its feature.
macro_rules! time_each_feature {
    ($engine:ident, $each:ident => $body:expr) => {
        let mut nth = 0..;
        for_each_feature!($each => {
            $body;
            $engine.profile.laps.lap::<$each>(nth.next().unwrap_or_default())
        });
    };
}

pub(super) use {for_each_feature, time_each_feature};
