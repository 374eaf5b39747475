//! `loottables/*.yml`.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::item::{NOTHING, item};
use crate::diagnostic::{listed, quoted};
use crate::folder::Location;
use crate::names::Names;
use crate::text::loose;
use crate::yaml::{Document, Field, Schema};
use crate::{Diagnostic, LootEntry, LootTable, bundled, limits};

const SCHEMA: Schema = Schema {
    read: &[("", "rolls"), ("entries", "item weight amount min-growth name lore enchantments")],
    not_yet: &[
        ("", "containers vanilla"),
        ("entries", "unique"),
        ("groups.*", "condition rolls"),
        ("groups.*.entries", "item weight amount min-growth unique name lore enchantments"),
    ],
    unused: &[],
};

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
            let table = table(stem, &document, names);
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

    fn bundled(&self, id: &str) -> Option<Arc<LootTable>> {
        let file = bundled::file(&format!("loottables/{id}.yml"))?;
        let read =
            || table(id, &Document::parse(file.path, file.bytes).checked(&SCHEMA), self.names);
        self.bundled.borrow_mut().entry(file.path).or_insert_with(read).clone()
    }

    /// With the bundled ones that were asked for.
    pub fn into_valid(self) -> BTreeMap<String, Arc<LootTable>> {
        let own = self.files.into_values().map(|file| file.table);
        let tables = own.chain(self.bundled.into_inner().into_values()).flatten();
        tables.map(|table| (table.id.clone(), table)).collect()
    }
}

fn table(stem: &str, document: &Document, names: &Names<'_>) -> Option<Arc<LootTable>> {
    let root = document.root().section()?;
    let rolls = root.given("rolls").and_then(|field| field.range(limits::ROLLS)).unwrap_or(1..=1);
    let entries = root.list("entries").into_iter().filter_map(|field| entry(field, names));
    let entries: Vec<_> = entries.collect();
    if document.has_errors() {
        return None;
    }
    let can_pay = |entry: &LootEntry| entry.weight > 0.0 && *entry.amount.end() > 0;
    if *rolls.end() == 0 || !entries.iter().any(can_pay) {
        root.warn("this table gives nothing")
            .help("It needs `rolls` above 0, and `entries` with a `weight` above 0");
    }
    Some(Arc::new(LootTable { id: stem.to_lowercase(), rolls, entries }))
}

fn entry(field: Field<'_>, names: &Names<'_>) -> Option<LootEntry> {
    let number = |key| field.given(key)?.number(0.0..=1e9);
    let (weight, min_growth) = (number("weight").unwrap_or(1.0), number("min-growth"));
    let amount = field.given("amount").and_then(|field| field.range(limits::AMOUNT));
    let item = item(field, names)?;
    let amount = if item.id == NOTHING { 0..=0 } else { amount.unwrap_or(1..=1) };
    Some(LootEntry { item, weight, amount, min_growth: min_growth.unwrap_or(0.0) })
}
