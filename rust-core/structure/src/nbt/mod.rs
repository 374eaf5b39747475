//! NBT bytes in and out, for every file format.

mod guard;
mod sorted;
mod values;

use std::borrow::Cow;
use std::io::{self, ErrorKind, Read, Write};

use fastnbt::Tag;
use flate2::Compression;
use flate2::bufread::{GzDecoder, ZlibDecoder};
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};
pub(crate) use sorted::{Compound, Data};
pub(crate) use values::{compound, coordinates, number, position, text};

use crate::{StructureError, limits};

/// A file that unpacks to more than this is measured before it is held in memory.
const TRUSTED_BYTES: usize = 8 << 20;

/// Inflated NBT that is whole and within the limits.
pub(crate) struct Document<'a> {
    bytes: Cow<'a, [u8]>,
    root_keys: Vec<(Vec<u8>, Tag)>,
}

impl<'a> Document<'a> {
    pub fn open(file: &'a [u8]) -> Result<Self, StructureError> {
        Self::check(unpack(file)?)
    }

    pub fn check(bytes: Cow<'a, [u8]>) -> Result<Self, StructureError> {
        let root_keys = guard::check(&bytes)?;
        Ok(Self { bytes, root_keys })
    }

    /// The type of what the root has under `key`.
    pub fn tag_of(&self, key: &str) -> Option<Tag> {
        self.root_keys.iter().find(|(found, _)| found == key.as_bytes()).map(|&(_, tag)| tag)
    }

    pub fn parse<'de, T: Deserialize<'de>>(&'de self) -> Result<T, StructureError> {
        fastnbt::from_bytes(&self.bytes).map_err(|error| {
            // The message may quote the file at any length.
            StructureError::Damaged(error.to_string().chars().take(120).collect())
        })
    }
}

pub(crate) fn unpack(file: &[u8]) -> Result<Cow<'_, [u8]>, StructureError> {
    StructureError::check_count(file.len(), limits::FILE_BYTES, "bytes")?;
    match file {
        [] => Err(StructureError::Empty),
        [0x1f] | [0x1f, 0x8b, ..] => inflate(|| GzDecoder::new(file)).map(Cow::Owned),
        [0x78, 0x01 | 0x9c | 0xda, ..] => inflate(|| ZlibDecoder::new(file)).map(Cow::Owned),
        _ => Ok(Cow::Borrowed(file)),
    }
}

fn inflate<R: Read>(open: impl Fn() -> R) -> Result<Vec<u8>, StructureError> {
    let failed = |error: io::Error| match error.kind() {
        ErrorKind::UnexpectedEof => StructureError::CutOff,
        _ => StructureError::Damaged(error.to_string()),
    };
    let (mut bytes, mut reader) = (Vec::new(), open().take(limits::INFLATED_BYTES as u64 + 1));
    (&mut reader).take(TRUSTED_BYTES as u64).read_to_end(&mut bytes).map_err(failed)?;
    let rest = io::copy(&mut reader, &mut io::sink()).map_err(failed)? as usize;
    StructureError::check_count(bytes.len() + rest, limits::INFLATED_BYTES, "bytes once unpacked")?;
    if rest > 0 {
        bytes = vec![0; bytes.len() + rest];
        open().read_exact(&mut bytes).map_err(failed)?;
    }
    Ok(bytes)
}

/// Gzipped. The same value always gives the same bytes.
pub(crate) fn write(value: &impl Serialize) -> Result<Vec<u8>, StructureError> {
    let failed = |error: &dyn std::error::Error| StructureError::Damaged(error.to_string());
    let bytes = fastnbt::to_bytes(value).map_err(|error| failed(&error))?;
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(&bytes).and_then(|()| encoder.finish()).map_err(|error| failed(&error))
}
