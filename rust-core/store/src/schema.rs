//! Checks a database, and brings it to this release's format.

use std::fs;
use std::path::Path;

use quarry_engine::Identity;
use rusqlite::Connection;

use crate::StoreError;

/// Format `n` is the first `n` of these. One that has been released never changes.
const MIGRATIONS: &[&str] =
    &[include_str!("migrations/001_ruins.sql"), include_str!("migrations/002_records.sql")];

/// "QRui" in ASCII.
const APPLICATION_ID: i64 = 0x5152_7569;

/// The check reads every page, and the server waits for it. In a larger file, damage shows when
/// the row that it hit is read.
const CHECKED_UP_TO_BYTES: u64 = 256 << 20;

pub(crate) fn prepare(
    connection: &mut Connection,
    path: &Path,
    identity: Identity,
) -> Result<(), StoreError> {
    prepare_with(connection, path, identity, MIGRATIONS)
}

fn prepare_with(
    connection: &mut Connection,
    path: &Path,
    identity: Identity,
    migrations: &[&str],
) -> Result<(), StoreError> {
    let format = check(connection, path, migrations.len())?;
    connection.pragma_update(None, "journal_mode", "WAL")?;
    // With less, a power cut can undo a commit whose items a player already has.
    connection.pragma_update(None, "synchronous", "FULL")?;

    for (from, migration) in migrations.iter().enumerate().skip(format) {
        if format > 0 {
            copy(connection, &path.with_extension(format!("format-{from}.db")))?;
        }
        let transaction = connection.transaction()?;
        transaction.execute_batch(migration)?;
        if from == 0 {
            let row = (identity.id.cast_signed(), identity.seed.cast_signed());
            transaction.execute("INSERT INTO identity VALUES (?, ?)", row)?;
            transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        }
        transaction.pragma_update(None, "user_version", from as i64 + 1)?;
        transaction.commit()?;
    }
    Ok(())
}

/// The database's format, or 0 for an empty one. Writes nothing.
fn check(connection: &Connection, path: &Path, known: usize) -> Result<usize, StoreError> {
    let number = |query: &str| connection.query_row(query, (), |row| row.get::<_, i64>(0));
    let (application, found) = (number("PRAGMA application_id")?, number("PRAGMA user_version")?);
    let bytes = fs::metadata(path).map_or(0, |file| file.len());
    if (application, found, number("SELECT count(*) FROM sqlite_schema")?) == (0, 0, 0) {
        // SQLite takes a file of one byte for an empty database.
        let cut_off = || StoreError::Damaged("the file is cut off".to_owned());
        return if bytes == 1 { Err(cut_off()) } else { Ok(0) };
    }
    if application != APPLICATION_ID || found < 1 {
        return Err(StoreError::Foreign);
    }
    let format = usize::try_from(found).ok().filter(|format| *format <= known);
    let format = format.ok_or(StoreError::Newer { found, known })?;
    if bytes <= CHECKED_UP_TO_BYTES {
        let verdict: String =
            connection.query_row("PRAGMA quick_check(1)", (), |row| row.get(0))?;
        if verdict != "ok" {
            return Err(StoreError::Damaged(verdict.replace('\n', " ")));
        }
    }
    Ok(format)
}

fn copy(connection: &Connection, target: &Path) -> Result<(), StoreError> {
    let partial = target.with_extension("partial");
    _ = fs::remove_file(&partial);
    connection.execute("VACUUM INTO ?", [partial.to_string_lossy()])?;
    fs::rename(&partial, target)
        .map_err(|error| StoreError::Unavailable(format!("{}: {error}", target.display())))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn migrate(path: &Path, migrations: &[&str]) -> Result<(), StoreError> {
        prepare_with(&mut Connection::open(path)?, path, Identity { id: 7, seed: 8 }, migrations)
    }

    fn format_and_id(path: &Path) -> (i64, i64) {
        let query = "SELECT user_version, id FROM pragma_user_version, identity";
        Connection::open(path)
            .unwrap()
            .query_row(query, (), |row| Ok((row.get(0)?, row.get(1)?)))
            .unwrap()
    }

    #[test]
    fn each_migration_leaves_a_copy_of_the_format_before_it() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("data.db");
        migrate(&path, &MIGRATIONS[..1]).unwrap();
        let raise = "UPDATE identity SET id = id + 1";
        migrate(&path, &[MIGRATIONS[0], raise, raise]).unwrap();
        assert_eq!(format_and_id(&path), (3, 9));
        assert_eq!(format_and_id(&folder.path().join("data.format-1.db")), (1, 7));
        assert_eq!(format_and_id(&folder.path().join("data.format-2.db")), (2, 8));
    }

    #[test]
    fn a_migration_that_fails_changes_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("data.db");
        migrate(&path, &MIGRATIONS[..1]).unwrap();
        assert!(migrate(&path, &[MIGRATIONS[0], "UPDATE identity SET id = 0; nonsense"]).is_err());
        assert_eq!(format_and_id(&path), (1, 7));
    }
}
