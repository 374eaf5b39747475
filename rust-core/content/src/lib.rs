//! Reads the plugin's folder into one validated, immutable [`Content`].
//!
//! [`load`] never fails and never writes. It reports every problem that it finds as a
//! [`Diagnostic`], and leaves out only the template or loot table that has an error.
//! Only [`bundled::install`] and [`NewTemplate::create`] write.

pub mod bundled;
mod compose;
mod diagnostic;
mod folder;
#[cfg(test)]
mod fuzz;
pub mod limits;
mod load;
mod model;
mod names;
mod read;
mod scaffold;
mod schema;
mod sheet;
mod space;
mod suggest;
mod text;
mod yaml;

pub use compose::{Composed, Recipe, Setting};
pub use diagnostic::{Diagnostic, Severity};
pub use load::{Loaded, load, load_with};
pub use model::*;
pub use names::item_providers;
pub use read::mechanism::action_kinds;
pub use scaffold::{Caveat, CreateError, Created, IdFault, NewTemplate, Source, TemplateId};
pub use schema::json_schemas;
pub use sheet::{BlueprintSource, Problem, Review, Section, Sheet};
pub use suggest::closest;
pub use text::loose;
pub use yaml::Yaml;
