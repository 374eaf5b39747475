//! Block volumes: structure files and rotation.

mod state;
mod volume;

pub use state::BlockState;
pub use volume::Structure;
