//! The rules of the game. The engine does no I/O and reads no clock: time, seeds and the results
//! of slow work come in as data, and the same input gives the same output.
//!
//! [`Engine`] only routes. Each feature owns its state and tells the others what happened through
//! facts. What must be stored leaves as [`Work`], and comes back at the next start as [`Stored`].

mod adoption;
mod anchor;
mod api;
mod build;
mod capture;
mod command;
mod companion;
mod context;
mod creature;
mod dig;
mod disk;
mod drain;
mod economy;
mod editor;
mod engine;
mod entry;
mod fact;
mod fight;
mod generation;
mod grant;
mod guide;
mod item;
mod layout;
mod loot;
mod mechanism;
mod migrate;
mod permission;
mod placeholder;
mod profile;
mod protection;
mod random;
mod realm;
mod record;
mod reload;
mod screen;
mod server;
mod site;
mod slow;
mod spawner;
mod staging;
mod terrain;
mod text;
mod uninstall;
mod work;

pub use anchor::{Anchor, Land};
pub use build::{Part, PlayerBlock};
pub use creature::{Member, Roster};
pub use disk::{Disk, DiskJob, Folder};
pub use engine::{Engine, Output};
pub use fight::{Progress, Share};
pub use grant::{Charge, Grant, GrantId, GrantStatus};
pub use loot::{Claim, ItemOdds, Prospect, Subject};
pub use profile::Clock;
pub use record::{Damage, Errand, RecordRow, Records, Shelf};
pub use reload::LiveContent;
pub use slow::{Computation, FileJob, Outcome};
pub use work::*;
