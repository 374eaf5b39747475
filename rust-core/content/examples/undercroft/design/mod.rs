//! The Bailiff's Undercroft: tithe vaults under a well house.
//!
//! In every piece, layer 0 is bedding and layer 1 the floor. A doorway is 3 wide and 3 high, in the
//! middle of its wall. `palettes/undercroft.yml` lists the same doorways as connectors.

mod plan;
mod rooms;
mod site;
mod wellhouse;

use quarry_structure::Structure;

/// Minecraft 1.21.4, the oldest that the plugin runs on.
pub const DATA_VERSION: i32 = 4189;

/// By template id.
pub fn pieces() -> Vec<(String, Structure)> {
    let rooms = rooms::ALL.iter().map(|plan| (plan.name, plan.build()));
    let pieces = rooms.chain([("wellhouse", wellhouse::build())]);
    pieces.map(|(name, structure)| (format!("undercroft_{name}"), structure)).collect()
}
