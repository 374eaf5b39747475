//! A database as SQL, which a person can read and a diff can show.

use std::fs;

use quarry_protocol::{PlayerId, Uuid};
use quarry_runtime::DATABASE_FILE;
use quarry_sim::{Player, PluginFolder};
use rusqlite::Connection;

use super::*;

const PLAYER: &str = "-- player ";

pub fn of(server: &Server) -> String {
    let db = Connection::open(server.folder.path().join(DATABASE_FILE)).unwrap();
    let mut lines = vec!["-- Written by a release of the plugin. Never change it.".to_owned()];
    let player = |it: &Player| format!("{PLAYER}{} {:x}", it.name, it.id.0.as_u128());
    lines.extend(server.players().iter().map(player));
    for pragma in ["application_id", "user_version"] {
        let query = format!("SELECT 'PRAGMA {pragma} = ' || {pragma} || ';' FROM pragma_{pragma}");
        lines.extend(texts(&db, &query));
    }
    lines.push("BEGIN TRANSACTION;".to_owned());
    lines.extend(texts(
        &db,
        "SELECT sql || ';' FROM sqlite_schema WHERE sql NOT NULL ORDER BY rowid",
    ));
    for table in tables(&db) {
        let columns = texts(
            &db,
            &format!("SELECT 'quote(' || name || ')' FROM pragma_table_info('{table}')"),
        );
        let values = columns.join(" || ',' || ");
        lines.extend(texts(
            &db,
            &format!("SELECT 'INSERT INTO {table} VALUES(' || {values} || ');' FROM {table}"),
        ));
    }
    lines.join("\n") + "\nCOMMIT;\n"
}

pub fn load(db: Connection, fixture: &str) -> Connection {
    db.execute_batch(&text(fixture)).unwrap();
    db
}

/// A new server with the games' content and players, and this database, after the statements of `change`.
pub fn serve(fixture: &str, change: &str) -> Server {
    let folder = PluginFolder::copy_of(&Pack::path()).unwrap();
    games::write_content(&folder);
    let db = load(Connection::open(folder.path().join(DATABASE_FILE)).unwrap(), fixture);
    db.execute_batch(change).unwrap();
    drop(db);
    let mut server = Server::new(folder, Options { view_chunks: 2, ..Options::default() });
    for (name, id) in
        text(fixture).lines().filter_map(|it| it.strip_prefix(PLAYER)?.split_once(' '))
    {
        let id = Uuid::from_u128(u128::from_str_radix(id, 16).unwrap());
        server.enrol(name, server.at(0, 64, 0)).id = PlayerId(id);
    }
    server
}

fn text(fixture: &str) -> String {
    fs::read_to_string(fixtures().join(fixture)).unwrap()
}

pub fn tables(db: &Connection) -> Vec<String> {
    texts(db, "SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name")
}

pub fn texts(db: &Connection, query: &str) -> Vec<String> {
    let mut statement = db.prepare(query).unwrap();
    statement.query_map((), |row| row.get(0)).unwrap().map(Result::unwrap).collect()
}
