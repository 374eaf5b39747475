//! The one table that QinhRuins keeps in its library's database.

use std::path::Path;

use rusqlite::Connection;

/// Each player with a template that they have discovered.
pub fn qinh_codex(path: &Path) -> rusqlite::Result<Vec<(String, String)>> {
    let db = Connection::open(path)?;
    if !db.table_exists(None, "qr_codex")? {
        return Ok(Vec::new());
    }
    let mut rows = db.prepare("SELECT player, template FROM qr_codex ORDER BY 1, 2")?;
    rows.query_map((), |row| Ok((row.get(0)?, row.get(1)?)))?.collect()
}
