//! YAML as people save it, read so that one mistake does not hide the next.
//!
//! Deserializing into structs stops at the first error. So a file becomes a tree that knows its
//! positions, a [`Schema`] checks its keys, and a reader takes values from it through [`Field`].

mod decode;
mod field;
mod node;
mod plain;
mod report;
pub(crate) mod scalar;
mod schema;
mod syntax;
mod tree;
mod values;

pub(crate) use field::Field;
use node::Node;
pub(crate) use plain::Lines;
pub use plain::Yaml;
pub(crate) use report::Report;
pub(crate) use scalar::whole_number;
pub(crate) use schema::{Keys, Schema, Sections, Use};

use crate::Diagnostic;

/// One file, and what is wrong with it so far.
pub(crate) struct Document {
    report: Report,
    root: Node,
}

impl Document {
    pub fn parse(file: &str, bytes: &[u8]) -> Self {
        let report = decode::open(file, bytes);
        let root = syntax::parse(&report);
        Self { report, root }
    }

    /// A file that could not be read at all.
    pub fn unreadable(problem: Diagnostic) -> Self {
        let report = Report::new(&problem.file, String::new());
        report.mark_partial();
        report.add(problem);
        Self { report, root: Node::default() }
    }

    #[must_use]
    pub fn checked(self, schema: &Schema) -> Self {
        self.checked_with(schema, &[])
    }

    /// For a file with sections that have readers of their own, each with its keys.
    #[must_use]
    pub fn checked_with(mut self, schema: &Schema, also_read: &[Keys]) -> Self {
        self.root = schema.check(also_read, &self.report, &self.root);
        self
    }

    pub fn root(&self) -> Field<'_> {
        Field::root(&self.report, &self.root)
    }

    pub fn has_errors(&self) -> bool {
        self.report.error_count() > 0
    }

    /// In the order of their lines.
    pub fn into_diagnostics(self) -> Vec<Diagnostic> {
        self.report.finish()
    }
}
