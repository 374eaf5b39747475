//! Reading a file that is named on the command line.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use quarry_structure::{StructureError, StructureFile, limits};

pub fn read_structure(path: &Path) -> Result<StructureFile> {
    quarry_structure::read(&read_bytes(path)?).map_err(|error| refusal(path, &error))
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    read(path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn refusal(path: &Path, error: &StructureError) -> anyhow::Error {
    anyhow!("{}: {error}\nhelp: {}", path.display(), error.help())
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    let (metadata, limit) = (path.metadata()?, limits::FILE_BYTES as u64);
    // Opening a pipe would wait for ever.
    if !metadata.is_file() {
        return Err(io::Error::other("it is a folder or a device, not a file"));
    }
    if metadata.len() > limit {
        return Err(io::Error::other(format!("it is larger than {} MiB", limit >> 20)));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}
