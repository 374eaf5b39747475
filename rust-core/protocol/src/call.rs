//! The calls that cross the boundary.

use serde::{Deserialize, Serialize};

use crate::{Action, Event, Query, Timestamp, Uuid, Verdict};

/// What a host knows when it starts the core.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Startup {
    /// The plugin's folder, which holds the content and the database.
    pub folder: String,
    /// The server's name and version, for `/qr version` and fault reports.
    pub server: String,
    pub now: Timestamp,
    /// Random bits. A new database takes its id and its seed from them.
    pub entropy: Uuid,
    /// Whether the server can load a chunk without blocking, as Paper can.
    pub loads_chunks_async: bool,
    pub catalog: Catalog,
}

/// The names that a server knows. Content is checked against them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Catalog {
    pub blocks: Vec<String>,
    pub items: Vec<ItemKind>,
    /// The entity types that are alive and can be spawned.
    pub mobs: Vec<String>,
    pub enchantments: Vec<String>,
    pub biomes: Vec<String>,
    pub sounds: Vec<String>,
    pub particles: Vec<String>,
    pub effects: Vec<String>,
    pub block_tags: Vec<BlockTag>,
    /// The other plugins that the host has a working hook for: see [`crate::plugin`].
    pub plugins: Vec<String>,
}

impl Catalog {
    pub fn has_plugin(&self, name: &str) -> bool {
        self.plugins.iter().any(|plugin| plugin == name)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BlockTag {
    /// A key, with no `#`.
    pub id: String,
    pub blocks: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ItemKind {
    pub id: String,
    pub stack_size: u32,
}

/// How starting the core went.
///
/// After `Running` the host tells of what exists already: each world, then each loaded chunk and
/// each online player with `from_disk` false. It removes every loaded creature that a fight leased,
/// and tells of the residents as it does when a chunk's entities load.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Started {
    Running {
        setup: Setup,
    },
    /// The plugin stays off. The reason says what the admin can do.
    Refused {
        reason: String,
    },
}

/// What a host needs for as long as the core runs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    /// The nodes to test for [`crate::Actor::permissions`].
    pub permissions: Vec<String>,
    /// The few of them to test for a [`Query::Change`], which is asked too often to test all.
    pub change_permissions: Vec<String>,
    /// A player's grant number is a long under `quarryruins:<grant_key>` in their persistent data.
    pub grant_key: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(
    clippy::large_enum_variant,
    reason = "one is made for each call, and a box would cost more"
)]
pub enum Request {
    /// Once a server tick. Answered by [`Reply::Actions`].
    Tick { now: Timestamp, events: Vec<Event> },
    /// The pending events are handled before the query, so order holds. Answered by
    /// [`Reply::Verdict`]; any actions wait for the next tick.
    Ask { now: Timestamp, events: Vec<Event>, query: Query },
    /// The last call. It waits until everything is stored. Answered by [`Reply::Actions`].
    Stop { now: Timestamp, events: Vec<Event> },
    /// Panics inside the core, so that hosts can test their recovery. Nothing in play sends it.
    Drill,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Actions {
        actions: Vec<Action>,
    },
    Verdict {
        verdict: Verdict,
    },
    /// The core failed and was rebuilt from the database. The host logs `message`, and treats a
    /// query as it does while the core is down. On its next tick it drops pending events, queued
    /// block work, chunk holds, bars, screens, highlights, previews, markers, placeholders and bans
    /// on healing, and goes on as after [`Started::Running`]. Every chunk is unclassified again,
    /// but its locked boxes are kept until its next `Watch`, in case of `Down`.
    Rebuilt {
        message: String,
    },
    /// The core has failed for good. The host logs `message` once, cleans up as for `Rebuilt`
    /// but keeps the watched boxes, and from now on refuses changes in those that were locked.
    Down {
        message: String,
    },
}
