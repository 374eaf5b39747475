//! Why the database could not be used. Each message completes "The database ...".

use rusqlite::ErrorCode;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("is damaged ({0})")]
    Damaged(String),
    #[error("was not written by QuarryRuins")]
    Foreign,
    #[error("was written by a newer QuarryRuins (format {found}; this one reads up to {known})")]
    Newer { found: i64, known: usize },
    #[error("is in use by another server or another copy of the plugin")]
    InUse,
    /// The file itself may be sound, so trying again makes sense.
    #[error("cannot be used ({0})")]
    Unavailable(String),
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            // `Unknown` is SQLite's code for a table or column that is not there, and no code at
            // all is a value that does not fit its type.
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown)
            | None => Self::Damaged(error.to_string()),
            Some(_) => Self::Unavailable(error.to_string()),
        }
    }
}

impl From<serde_json::Error> for StoreError {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(format!("a record cannot be read: {error}"))
    }
}
