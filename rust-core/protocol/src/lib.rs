//! What a server and the core say to each other.
//!
//! A host (the Java shim, or the simulated server) sends a [`Request`] and gets a [`Reply`]. Once
//! a tick it sends the [`Event`]s since the last call and applies the [`Action`]s that come back,
//! in order. An event that it must be able to cancel is a [`Query`], answered by a [`Verdict`].
//!
//! These types are the schema: `cargo xtask codegen` writes the Java records from them. The
//! comments on them are the contract that both hosts keep.
//!
//! Names of blocks, items, mobs, enchantments and sounds are lower-case namespaced keys
//! (`minecraft:stone`). Text for players carries legacy `§` colour codes.

mod action;
mod api;
mod blocks;
mod call;
mod creature;
mod display;
mod event;
mod geometry;
mod hook;
mod ids;
mod item;
mod land;
mod player;
mod query;
mod screen;
mod site;
pub mod wire;

pub use action::*;
pub use api::*;
pub use blocks::*;
pub use call::*;
pub use creature::*;
pub use display::*;
pub use event::*;
pub use geometry::*;
pub use hook::*;
pub use ids::*;
pub use item::*;
pub use land::*;
pub use player::*;
pub use query::*;
pub use screen::*;
pub use site::*;
