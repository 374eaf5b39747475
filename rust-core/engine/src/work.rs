//! What the engine asks of the runtime, and what it is told back.

use std::sync::Arc;

use quarry_content::{Blueprint, Composed, Loaded, Recipe, Setting};
use quarry_protocol::{AnchorId, BlockPos, ChunkPos, TaskId};

use crate::{Anchor, Claim, Grant, GrantId, Part, PlayerBlock, Progress, Roster};
use crate::{Computation, DiskJob, FileJob, Outcome, RecordRow, Records, Shelf};

/// Commits and fetches are carried out in order: a fetch is answered only once every commit
/// before it is on disk. The builder relies on that to store a snapshot before it writes.
#[derive(Debug)]
pub enum Work {
    /// All or nothing. Answered by [`Done::Committed`], however many tries it takes.
    Commit {
        id: CommitId,
        changes: Vec<Change>,
    },
    /// Answered by [`Done::Fetched`].
    FetchPart {
        anchor: AnchorId,
        chunk: ChunkPos,
    },
    /// Answered by [`Done::LayoutFetched`].
    FetchLayout {
        anchor: AnchorId,
    },
    /// Answered by [`Done::RecordsFetched`].
    FetchRecords {
        task: TaskId,
        shelf: Shelf,
        prefix: String,
    },
    Compute(Computation),
    Disk(DiskJob),
    /// Answered by [`Done::File`].
    File {
        task: TaskId,
        path: String,
        job: FileJob,
    },
    /// Answered by [`Done::Composed`].
    Compose {
        task: TaskId,
        recipe: Arc<Recipe>,
        setting: Setting,
    },
    /// Answered by [`Done::ContentLoaded`].
    LoadContent,
}

#[derive(Debug)]
pub enum Done {
    /// This commit and all before it are on disk.
    Committed(CommitId),
    Fetched {
        anchor: AnchorId,
        chunk: ChunkPos,
        result: Result<Box<Fetched>, String>,
    },
    /// Each chest's table has its id and nothing else.
    LayoutFetched {
        anchor: AnchorId,
        result: Result<Blueprint, String>,
    },
    Composed {
        task: TaskId,
        composed: Box<Composed>,
    },
    RecordsFetched {
        task: TaskId,
        result: Result<Vec<RecordRow>, String>,
    },
    Computed(Outcome),
    File {
        task: TaskId,
        result: Result<Vec<u8>, String>,
    },
    ContentLoaded(Box<Loaded>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fetched {
    pub part: Part,
    pub player_blocks: Vec<PlayerBlock>,
}

/// Rises by one with each commit of a run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct CommitId(pub u64);

/// Each replaces the row that it names.
#[derive(Clone, Debug)]
pub enum Change {
    Anchor(Anchor),
    Progress(AnchorId, Progress),
    Roster(AnchorId, Roster),
    Claim(Claim, u32),
    /// The blueprint of a ruin that was made to order.
    Layout(AnchorId, Blueprint),
    /// Drops the anchor's progress, roster, claims and layout.
    ForgetFight(AnchorId),
    Part(AnchorId, ChunkPos, Part),
    PlayerBlock(AnchorId, PlayerBlock),
    ForgetPlayerBlock(AnchorId, BlockPos),
    /// Drops the part and the player blocks of one chunk.
    ForgetPart(AnchorId, ChunkPos),
    Grant(Grant),
    RetireGrant(GrantId),
    /// A key and its JSON.
    Record(Shelf, String, String),
    ForgetRecord(Shelf, String),
    /// Those whose keys start so.
    ForgetRecords(Shelf, String),
}

/// Everything in the database but the parts, the layouts and the records that are not eager.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stored {
    pub identity: Identity,
    pub anchors: Vec<Anchor>,
    pub progress: Vec<(AnchorId, Progress)>,
    pub rosters: Vec<(AnchorId, Roster)>,
    /// Each with the round in which it was last made.
    pub claims: Vec<(Claim, u32)>,
    pub grants: Vec<Grant>,
    pub records: Records,
    /// Those of anchors that are not recycled.
    pub player_blocks: Vec<(AnchorId, PlayerBlock)>,
}

/// Fixed when a database is made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Identity {
    /// Part of every lease, stamp and grant key, so that another database's marks mean nothing.
    pub id: u64,
    /// Never leaves the database, so that players cannot predict loot.
    pub seed: u64,
}

impl Identity {
    pub(crate) fn tag(self) -> String {
        format!("{:016x}", self.id)
    }
}
