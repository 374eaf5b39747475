//! The rules of the game. The engine does no I/O and reads no clock: time, seeds and the results
//! of slow work come in as data, and the same input gives the same output.
//!
//! [`Engine`] only routes. Each feature owns its state and tells the others what happened through
//! facts. What must be stored leaves as [`Work`], and comes back at the next start as [`Stored`].

mod adoption;
mod anchor;
mod build;
mod command;
mod context;
mod creature;
mod engine;
mod fact;
mod fight;
mod generation;
mod grant;
mod layout;
mod loot;
mod permission;
mod protection;
mod random;
mod reload;
mod server;
mod terrain;
mod text;
mod work;

pub use anchor::{Anchor, Land};
pub use build::{Part, PlayerBlock};
pub use creature::{Member, Roster};
pub use engine::{Engine, Output};
pub use fight::{Progress, Share};
pub use grant::{Grant, GrantId, GrantStatus};
pub use loot::{Claim, Subject};
pub use reload::LiveContent;
pub use work::*;
