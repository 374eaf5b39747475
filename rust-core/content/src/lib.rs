//! Reads the plugin's folder into one validated, immutable [`Content`].

mod model;

pub use model::*;
