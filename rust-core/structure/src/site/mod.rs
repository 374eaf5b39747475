//! Ancient sites: their designs, and the plan that play goes by.

mod archetype;
mod cells;
mod plan;

pub use archetype::Archetype;
pub use cells::CellSet;
pub use plan::{Floor, Patch, Plan, Tell, Trap};
