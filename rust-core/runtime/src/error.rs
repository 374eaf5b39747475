//! Why the core did not start, and what an admin can do about it.

use std::io;
use std::path::PathBuf;

use quarry_store::StoreError;

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error(
        "The folder {folder} cannot be set up: {cause}. Check that the server may write there, and that the disk has room."
    )]
    Folder { folder: PathBuf, cause: io::Error },
    #[error("The database {path} {cause}. It was left as it is. {}", advice(cause))]
    Database { path: PathBuf, cause: StoreError },
    #[error(
        "A worker thread cannot be started: {0}. Raise the server's limit on threads or memory."
    )]
    Thread(#[from] io::Error),
    #[error("An internal fault stopped the start: {0}. Please report it.")]
    Fault(String),
}

const fn advice(cause: &StoreError) -> &'static str {
    match cause {
        StoreError::Damaged(_) => {
            "Restore it from a backup, or move it away to start anew; the ruins that stand now \
             would then stay as plain blocks."
        }
        StoreError::Foreign => "Move it away, and a new one is made.",
        StoreError::Newer { .. } => {
            "Install that version of the plugin again, or restore a backup."
        }
        StoreError::InUse => "Stop the other one, or give each server a plugin folder of its own.",
        StoreError::Unavailable(_) => {
            "Check that the server may write there, that the disk has room, and that no other \
             program has the file open."
        }
    }
}
