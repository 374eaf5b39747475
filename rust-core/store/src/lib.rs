//! The SQLite database: its schema, its migrations and its transactions.
//!
//! A file that is damaged, foreign or newer than this release is refused before anything is
//! written to it.

mod codes;
mod error;
mod layout;
mod lock;
mod part;
mod qinh;
mod read;
mod schema;
mod write;

use std::path::Path;
use std::time::Duration;

use quarry_content::Blueprint;
use quarry_engine::{Change, Fetched, Identity, RecordRow, Shelf, Stored};
use quarry_protocol::{AnchorId, ChunkPos};
use rusqlite::{Connection, TransactionBehavior};

pub use self::error::StoreError;
use self::lock::Lock;
pub use self::qinh::qinh_codex;

#[derive(Debug)]
pub struct Store {
    // Declared first, so that it closes before the lock is let go.
    connection: Connection,
    _lock: Lock,
}

impl Store {
    /// Makes the database if there is none, and gives it `identity`.
    pub fn open(path: &Path, identity: Identity) -> Result<Self, StoreError> {
        let lock = Lock::take(&path.with_extension("lock"))?;
        let mut connection = Connection::open(path)?;
        // The caller paces its own retries.
        connection.busy_timeout(Duration::ZERO)?;
        connection.set_prepared_statement_cache_capacity(32);
        schema::prepare(&mut connection, path, identity)?;
        Ok(Self { connection, _lock: lock })
    }

    pub fn load(&mut self) -> Result<Stored, StoreError> {
        read::everything(&*self.connection.transaction()?)
    }

    /// All or nothing, and on disk when it returns.
    pub fn commit<'a>(
        &mut self,
        changes: impl IntoIterator<Item = &'a Change>,
    ) -> Result<(), StoreError> {
        let transaction =
            self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        changes.into_iter().try_for_each(|change| write::apply(&transaction, change))?;
        Ok(transaction.commit()?)
    }

    /// Each chest's table has its id and nothing else.
    pub fn fetch_layout(&self, anchor: AnchorId) -> Result<Blueprint, StoreError> {
        read::layout(&self.connection, anchor)
    }

    /// In the order of their keys.
    pub fn fetch_records(&self, shelf: Shelf, prefix: &str) -> Result<Vec<RecordRow>, StoreError> {
        read::records(&self.connection, shelf, prefix)
    }

    pub fn fetch_part(&self, anchor: AnchorId, chunk: ChunkPos) -> Result<Fetched, StoreError> {
        read::part(&self.connection, anchor, chunk)
    }
}
