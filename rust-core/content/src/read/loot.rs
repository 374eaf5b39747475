//! `loottables/*.yml`.

mod condition;
mod table;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

pub(super) use self::table::SCHEMA;
use crate::diagnostic::{listed, quoted};
use crate::folder::Location;
use crate::names::Names;
use crate::text::loose;
use crate::yaml::{Document, Field};
use crate::{Diagnostic, LootTable, bundled};

pub(crate) struct LootTables<'a> {
    names: &'a Names<'a>,
    /// By the loose spelling of their ids.
    files: BTreeMap<String, TableFile>,
    /// Those that were asked for, by path.
    bundled: RefCell<BTreeMap<&'static str, Option<Arc<LootTable>>>>,
}

struct TableFile {
    location: Location,
    /// `None` if the file has an error.
    table: Option<Arc<LootTable>>,
}

impl<'a> LootTables<'a> {
    pub fn read(
        folder: &Location,
        names: &'a Names<'a>,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Self {
        let mut files = BTreeMap::<String, TableFile>::new();
        for (name, location) in folder.yaml_children(diagnostics) {
            let stem = location.yaml_stem().unwrap_or_default();
            let document = location.document().checked(&SCHEMA);
            let table = table::read(stem, &document, names);
            diagnostics.extend(document.into_diagnostics());
            files.insert(name, TableFile { location, table });
        }
        Self { names, files, bundled: RefCell::default() }
    }

    /// The table that `field` names: the owner's file, or else a bundled one.
    pub fn resolve(&self, field: Field<'_>) -> Option<Arc<LootTable>> {
        self.named(field, field.word()?)
    }

    /// As [`Self::resolve`], for a name that `field` only implies.
    pub fn named(&self, field: Field<'_>, written: &str) -> Option<Arc<LootTable>> {
        let id = loose(written);
        let id = id.strip_suffix(".yml").unwrap_or(&id);
        if let Some(TableFile { location, table }) = self.files.get(id) {
            if table.is_none() {
                field
                    .error(format!("the loot table {} has errors", quoted(written)))
                    .help(format!("Mend {} first", location.shown()));
            }
            return table.clone();
        }
        if let Some(table) = self.bundled(id) {
            field.note(format!("there is no loottables/{id}.yml, so the bundled table is used"));
            return Some(table);
        }
        let ids = || self.files.values().filter_map(|file| file.location.yaml_stem());
        field
            .error(format!("there is no loot table {}", quoted(written)))
            .suggest(id, ids())
            .help_with(|| ids().next().map(|_| format!("The tables are {}", listed(ids()))))
            .help("Each table is a file: loottables/<name>.yml");
        None
    }

    /// For a table that no field names: the owner's if it is valid, or else a bundled one.
    pub fn or_bundled(&self, id: &str) -> Option<Arc<LootTable>> {
        let id = loose(id);
        self.files.get(&id).and_then(|file| file.table.clone()).or_else(|| self.bundled(&id))
    }

    fn bundled(&self, id: &str) -> Option<Arc<LootTable>> {
        let file = bundled::file(&format!("loottables/{id}.yml"))?;
        let read = || {
            table::read(id, &Document::parse(file.path, file.bytes).checked(&SCHEMA), self.names)
        };
        self.bundled.borrow_mut().entry(file.path).or_insert_with(read).clone()
    }

    /// With the bundled ones that were asked for.
    pub fn into_valid(self) -> BTreeMap<String, Arc<LootTable>> {
        let own = self.files.into_values().map(|file| file.table);
        let tables = own.chain(self.bundled.into_inner().into_values()).flatten();
        tables.map(|table| (table.id.clone(), table)).collect()
    }
}
