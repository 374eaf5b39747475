//! The templates and palettes that others are made of.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::compose::{Palette, Piece};
use crate::diagnostic::quoted;
use crate::text::{id_meant, loose};
use crate::yaml::Field;

pub(super) enum Stock<T> {
    /// Parts are read before what holds them, so only a circle of references meets this.
    Unread,
    Broken,
    Ready(T),
}

#[derive(Default)]
pub(super) struct Shelf {
    /// By id.
    pub templates: BTreeMap<String, Stock<Piece>>,
    /// By [`palette_name`].
    pub palettes: BTreeMap<String, Stock<Arc<Palette>>>,
    /// The ids of the templates that are rooms or variants.
    pub parts: BTreeSet<String>,
}

impl Shelf {
    pub fn template(&self, field: Field<'_>) -> Option<Piece> {
        let id = id_meant(field.word()?, self.templates.keys());
        find(&self.templates, field, &id, "template", "Each is a folder: templates/<id>/")
    }

    pub fn palette(&self, field: Field<'_>) -> Option<Arc<Palette>> {
        let name = palette_name(field.word()?);
        find(&self.palettes, field, &name, "palette", "Each is a file: palettes/<name>.yml")
    }
}

pub(super) fn palette_name(written: &str) -> String {
    let name = loose(written);
    name.strip_suffix(".yml").unwrap_or(&name).to_owned()
}

impl<T> From<Option<T>> for Stock<T> {
    fn from(read: Option<T>) -> Self {
        read.map_or(Self::Broken, Self::Ready)
    }
}

fn find<T: Clone>(
    stocks: &BTreeMap<String, Stock<T>>,
    field: Field<'_>,
    key: &str,
    what: &str,
    help: &str,
) -> Option<T> {
    let written = quoted(field.word()?);
    match stocks.get(key) {
        Some(Stock::Ready(found)) => return Some(found.clone()),
        Some(Stock::Broken) => {
            field.error(format!("the {what} {written} has errors")).help("Mend it first");
        }
        Some(Stock::Unread) => {
            field
                .error(format!(
                    "the {what} {written} would hold itself: it leads back to this file"
                ))
                .help("Take one reference out of the circle");
        }
        None => {
            field
                .error(format!("there is no {what} {written}"))
                .suggest(key, stocks.keys().map(String::as_str))
                .help(help);
        }
    }
    None
}
