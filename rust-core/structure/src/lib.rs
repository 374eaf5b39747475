//! Block volumes: structure files and rotation.
//!
//! [`read`] turns a file's bytes into a [`Structure`] in bounded time and memory (see [`limits`]).
//! A structure can also be built in code and written with [`Structure::to_nbt`].

mod block_entity;
pub mod builder;
mod captured;
mod connect;
mod error;
mod file;
mod formats;
mod legacy;
pub mod limits;
mod marker;
mod nbt;
mod rename;
mod rotate;
mod side;
pub mod site;
mod state;
mod volume;

pub use block_entity::{block_entity_file, without_loot};
pub use captured::{OLDEST_SERVER, captured_file};
pub use error::StructureError;
pub use file::{Dropped, StructureFile};
pub use formats::{Format, read};
pub use marker::{Marker, MarkerKind, MarkerProblem};
pub use rename::other_name;
pub use side::Side;
pub use state::{BlockState, ParseStateError};
pub use volume::{Edit, Structure};
