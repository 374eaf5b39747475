//! NBT bytes in and out, for every file format.

mod guard;
mod sorted;

use std::borrow::Cow;
use std::io::{ErrorKind, Read, Write};

use flate2::Compression;
use flate2::bufread::GzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};
pub(crate) use sorted::{Compound, Data};

use crate::{StructureError, limits};

/// Inflated NBT that is whole and within the limits.
pub(crate) struct Document<'a> {
    bytes: Cow<'a, [u8]>,
    root_keys: Vec<Vec<u8>>,
}

impl<'a> Document<'a> {
    pub fn open(file: &'a [u8]) -> Result<Self, StructureError> {
        StructureError::check_count(file.len(), limits::FILE_BYTES, "bytes")?;
        let bytes = match file {
            [] => return Err(StructureError::Empty),
            [0x1f] | [0x1f, 0x8b, ..] => Cow::Owned(inflate(file)?),
            _ => Cow::Borrowed(file),
        };
        let root_keys = guard::check(&bytes)?;
        Ok(Self { bytes, root_keys })
    }

    pub fn has_key(&self, key: &str) -> bool {
        self.root_keys.iter().any(|found| found == key.as_bytes())
    }

    pub fn parse<'de, T: Deserialize<'de>>(&'de self) -> Result<T, StructureError> {
        fastnbt::from_bytes(&self.bytes).map_err(|error| {
            // The message may quote the file at any length.
            StructureError::Damaged(error.to_string().chars().take(120).collect())
        })
    }
}

fn inflate(file: &[u8]) -> Result<Vec<u8>, StructureError> {
    let mut bytes = Vec::new();
    let mut reader = GzDecoder::new(file).take(limits::INFLATED_BYTES as u64 + 1);
    reader.read_to_end(&mut bytes).map_err(|error| match error.kind() {
        ErrorKind::UnexpectedEof => StructureError::CutOff,
        _ => StructureError::Damaged(error.to_string()),
    })?;
    StructureError::check_count(bytes.len(), limits::INFLATED_BYTES, "bytes once unpacked")?;
    Ok(bytes)
}

/// Gzipped. The same value always gives the same bytes.
pub(crate) fn write(value: &impl Serialize) -> Result<Vec<u8>, StructureError> {
    let failed = |error: &dyn std::error::Error| StructureError::Damaged(error.to_string());
    let bytes = fastnbt::to_bytes(value).map_err(|error| failed(&error))?;
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(&bytes).and_then(|()| encoder.finish()).map_err(|error| failed(&error))
}
