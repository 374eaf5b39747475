//! The fixtures have every table and every kind of record that the engine has.

use std::collections::BTreeSet;
use std::fs;

use quarry_sim::PluginState;
use rusqlite::Connection;

use super::*;

/// Each kind in the engine's source, after `1 ` if it is read at the start and `0 ` if it is not.
fn declared() -> BTreeSet<String> {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("../engine/src");
    let files = walkdir::WalkDir::new(source).into_iter().flatten();
    let code: String = files.filter_map(|file| fs::read_to_string(file.path()).ok()).collect();
    // Those of unit tests are indented.
    let impls = code.split("\nimpl").filter_map(|rest| rest.split_once("\n}").map(|it| it.0));
    let kind = |block: &str| {
        let head = block.lines().next()?;
        let kind = block.split_once("const KIND: &'static str = \"")?.1.split('"').next()?;
        let is_eager = !block.contains("const EAGER: bool = false");
        (head.contains("Record for") || head.contains("Page for"))
            .then(|| format!("{} {kind}", u8::from(is_eager)))
    };
    impls.filter_map(kind).collect()
}

/// Those that have records, each with its name.
fn databases() -> Vec<(String, Connection)> {
    let names =
        fs::read_dir(fixtures()).unwrap().flatten().flat_map(|it| it.file_name().into_string());
    let names: BTreeSet<_> =
        names.filter(|it| it.ends_with(".sql") && it != "format-1.sql").collect();
    names
        .into_iter()
        .map(|name| (name.clone(), dump::load(Connection::open_in_memory().unwrap(), &name)))
        .collect()
}

#[test]
fn the_fixtures_have_exactly_the_kinds_that_the_engine_stores() {
    let stored = databases()
        .into_iter()
        .flat_map(|(_, db)| dump::texts(&db, "SELECT eager || ' ' || kind FROM record"));
    assert_eq!(stored.collect::<BTreeSet<_>>(), declared());
}

#[test]
fn each_table_of_a_new_database_has_a_row_in_a_fixture() {
    let (server, databases) = (Pack::new().only("crypt").start(), databases());
    let new = Connection::open(server.folder.path().join(quarry_runtime::DATABASE_FILE)).unwrap();
    for table in dump::tables(&new) {
        let has_rows = |db: &Connection| {
            db.query_row(&format!("SELECT 1 FROM {table}"), (), |_| Ok(())).is_ok()
        };
        assert!(databases.iter().any(|(_, db)| has_rows(db)), "no fixture has a row of {table}");
    }
}

/// A build with debug assertions also checks that each record that it reads keeps all its values.
#[test]
fn the_engine_reads_each_eager_kind_at_the_start() {
    let mut seen = BTreeSet::new();
    for (name, db) in databases() {
        assert_eq!(dump::serve(&name, "").plugin_state(), PluginState::Running, "{name}");
        let kinds = dump::texts(&db, "SELECT kind FROM record WHERE eager");
        for kind in kinds.into_iter().filter(|kind| seen.insert(kind.clone())) {
            let server =
                dump::serve(&name, &format!("UPDATE record SET json = '?' WHERE kind = '{kind}'"));
            assert_has(&server.complaints().join("\n"), &[&format!("the {kind} record")]);
        }
    }
}
