//! Keeps a second core off the database. Each holds the state in memory, so two would both pay.

use std::fs::{File, TryLockError};
use std::path::Path;

use crate::StoreError;

/// The system lets go of it when the process ends, however it ends.
#[derive(Debug)]
pub(crate) struct Lock(File);

impl Lock {
    pub fn take(path: &Path) -> Result<Self, StoreError> {
        let file = File::options().create(true).append(true).read(true).open(path);
        let file =
            file.map_err(|error| StoreError::Unavailable(format!("{}: {error}", path.display())))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(StoreError::InUse),
            // Some network file systems have no locks, and the plugin should still run there.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Self(file)),
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Closing alone would leave it with a child process that is just being started.
        _ = self.0.unlock();
    }
}
