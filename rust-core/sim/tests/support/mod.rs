//! What the tests share: content, and moves that take several steps.

mod crash;
mod garden;
mod moves;
mod pack;

use std::ops::Range;
use std::time::Duration;

pub use crash::Crash;
pub use garden::{EAGER, Gardening, HUT, lattice, layer};
pub use moves::{Land, Moves};
pub use pack::{NO_SITES, Pack, block_entity, structure};
pub use quarry_protocol::{AnchorId, AnchorState, BlockPos, Bounds, Item, Place, Rotation};
pub use quarry_sim::{
    Block, CONSOLE, Channel, Direction, Landscape, Loss, Options, Platform, Server,
};

pub const ADA: &str = "ada";
pub const BOB: &str = "bob";

pub const fn seconds(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

pub const fn minutes(minutes: u64) -> Duration {
    Duration::from_mins(minutes)
}

/// `QUARRY_SEEDS=2000` makes the random games a long search.
pub fn seeds() -> Range<u64> {
    0..std::env::var("QUARRY_SEEDS").map_or(12, |seeds| seeds.parse().unwrap())
}

pub fn bread(amount: u32) -> Item {
    Item::plain("minecraft:bread", amount)
}

/// The crypt at 0 63 0, awake, with Ada inside. Its chest, at 5 64 9, pays three diamonds.
pub fn crypt_fight() -> (Server, AnchorId) {
    Pack::new().fight("crypt")
}

/// Loaded or saved.
pub fn leased(server: &Server) -> usize {
    server.all_mobs().iter().filter(|mob| mob.lease.is_some()).count()
}
