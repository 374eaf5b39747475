//! Giving all the land back, and removing our creatures.
//!
//! The stored [`Order`] closes the builder and the ledger, and stays until it is cancelled. Each
//! start with an order makes a [`Sweep`] of all that the disk has not been seen to be rid of. So
//! nothing has to be remembered of how far one came, and what a crash took back is done again.

mod command;
mod names;
mod owed;
mod route;
mod status;
mod sweep;

use std::collections::BTreeSet;

use quarry_protocol::{ChunkPos, TaskId};
use serde::{Deserialize, Serialize};

pub(crate) use self::command::{offers, uninstall};
use self::names::WorldNames;
use self::sweep::Sweep;
use crate::CommitId;
use crate::context::{Audience, Delay};
use crate::record::Record;

#[derive(Debug, Default)]
pub(crate) struct Uninstall {
    run: Option<Run>,
    /// Who has been told what it would do, and for how long they may confirm.
    informed: Option<(Audience, Delay)>,
    /// Those of a cancelled order, whose creatures hold no slot any more and may still be there.
    unvisited: BTreeSet<ChunkPos>,
    names: WorldNames,
    /// The list of what is owed is on its way to its file.
    listing: Option<TaskId>,
}

#[derive(Debug)]
struct Run {
    order: Order,
    sweep: Sweep,
    /// Beside the console.
    audience: Option<Audience>,
    /// `None` once it has been said that nothing more can be done for now.
    next_progress: Option<Delay>,
    /// It is not called done until the database has all of it.
    awaited_commit: Option<CommitId>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Order {
    /// Ruins that players have made theirs go too.
    takes_adopted: bool,
    /// Where spawners' creatures and companions were saved.
    chunks: BTreeSet<ChunkPos>,
    /// The migrated ruins that have left blocks behind.
    unrestored: usize,
    /// It is kept only for its chunks.
    is_cancelled: bool,
}

impl Record for Order {
    const KIND: &'static str = "uninstall";

    fn key(&self) -> String {
        String::new()
    }
}
