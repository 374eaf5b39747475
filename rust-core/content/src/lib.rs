//! Reads the plugin's folder into one validated, immutable [`Content`].
//!
//! [`load`] never fails and never writes. It reports every problem that it finds as a
//! [`Diagnostic`], and leaves out only the template or loot table that has an error.

pub mod bundled;
mod compose;
mod diagnostic;
mod folder;
pub mod limits;
mod load;
mod model;
mod names;
mod read;
mod sheet;
mod suggest;
mod text;
mod yaml;

pub use compose::{Composed, Recipe, Setting};
pub use diagnostic::{Diagnostic, Severity};
pub use load::{Loaded, load, load_with};
pub use model::*;
pub use read::mechanism::action_kinds;
pub use sheet::{BlueprintSource, Problem, Review, Section, Sheet};
pub use suggest::closest;
pub use yaml::Yaml;
