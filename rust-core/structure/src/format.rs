//! Tells a structure file's format from its bytes, never from its name.

use std::fmt;

use crate::nbt::Document;
use crate::{StructureError, StructureFile, vanilla};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Vanilla,
    Sponge,
    Litematica,
    McEdit,
    Bedrock,
    Zip,
}

pub fn read(bytes: &[u8]) -> Result<StructureFile, StructureError> {
    if let Some(format) = Format::of_header(bytes) {
        return Err(StructureError::Unsupported(format));
    }
    let document = Document::open(bytes)?;
    match Format::of_document(&document).ok_or(StructureError::NotAStructure)? {
        Format::Vanilla => vanilla::read(&document),
        other => Err(StructureError::Unsupported(other)),
    }
}

impl Format {
    /// One word, for programs.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Vanilla => "vanilla_nbt",
            Self::Sponge => "sponge",
            Self::Litematica => "litematic",
            Self::McEdit => "mcedit",
            Self::Bedrock => "mcstructure",
            Self::Zip => "zip",
        }
    }

    fn of_header(bytes: &[u8]) -> Option<Self> {
        match bytes {
            [b'P', b'K', 3, 4, ..] => Some(Self::Zip),
            // A nameless root whose first key has a little-endian length.
            [10, 0, 0, 1..=12, 1..=32, 0, b'a'..=b'z', ..] => Some(Self::Bedrock),
            _ => None,
        }
    }

    fn of_document(document: &Document<'_>) -> Option<Self> {
        const TELLING_KEYS: [(&str, Format); 7] = [
            ("size", Format::Vanilla),
            ("Regions", Format::Litematica),
            ("Schematic", Format::Sponge),
            ("BlockData", Format::Sponge),
            ("Version", Format::Sponge),
            ("Materials", Format::McEdit),
            ("Blocks", Format::McEdit),
        ];
        TELLING_KEYS.iter().find(|(key, _)| document.has_key(key)).map(|&(_, format)| format)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Vanilla => "a vanilla .nbt structure",
            Self::Sponge => "a Sponge .schem file",
            Self::Litematica => "a Litematica .litematic file",
            Self::McEdit => "an MCEdit .schematic file",
            Self::Bedrock => "a Bedrock Edition .mcstructure file",
            Self::Zip => "a zip archive",
        })
    }
}
