//! File operations whose errors name the file.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

/// Makes the folder if need be.
pub fn copy_into(file: &Path, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)
        .and_then(|()| fs::copy(file, folder.join(file.file_name().unwrap_or_default())))
        .with_context(|| format!("cannot copy {} to {}", file.display(), folder.display()))?;
    Ok(())
}

/// Leaves the folder there, and empty.
pub fn empty(folder: &Path) -> Result<()> {
    let removed = if folder.exists() { fs::remove_dir_all(folder) } else { Ok(()) };
    removed
        .and_then(|()| fs::create_dir_all(folder))
        .with_context(|| format!("cannot empty {}", folder.display()))
}

/// Makes the file's folder if need be.
pub fn write(file: &Path, text: &str) -> Result<()> {
    file.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::write(file, text))
        .with_context(|| format!("cannot write {}", file.display()))
}
