//! Tells a structure file's format from its bytes, never from its name.

mod cells;
mod litematica;
mod mcedit;
mod sponge;
mod stored;
pub(crate) mod vanilla;

use std::fmt;

use fastnbt::Tag;

use crate::nbt::{self, Document};
use crate::{StructureError, StructureFile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Vanilla,
    Sponge,
    Litematica,
    McEdit,
    Bedrock,
    Zip,
}

pub fn read(file: &[u8]) -> Result<StructureFile, StructureError> {
    let bytes = nbt::unpack(file)?;
    if let Some(format) = Format::of_header(&bytes) {
        return Err(StructureError::Unsupported(format));
    }
    let document = Document::check(bytes)?;
    let format = Format::of_document(&document).ok_or(StructureError::NotAStructure)?;
    let stored = match format {
        Format::Vanilla => vanilla::read(&document),
        Format::Sponge => sponge::read(&document),
        Format::Litematica => litematica::read(&document),
        Format::McEdit => mcedit::read(&document),
        Format::Bedrock | Format::Zip => Err(StructureError::Unsupported(format)),
    }?;
    drop(document);
    stored.finish(format)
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

    /// What such a file's name usually ends in.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Vanilla => "nbt",
            Self::Sponge => "schem",
            Self::McEdit => "schematic",
            Self::Litematica | Self::Bedrock | Self::Zip => self.name(),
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
        let has = |key| document.tag_of(key).is_some();
        if has("size") && has("blocks") {
            Some(Self::Vanilla)
        } else if has("Regions") {
            Some(Self::Litematica)
        } else if has("Width") && document.tag_of("Blocks") == Some(Tag::ByteArray) {
            Some(Self::McEdit)
        } else if has("Schematic") || has("Width") && (has("BlockData") || has("Version")) {
            Some(Self::Sponge)
        } else {
            None
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Vanilla => "a vanilla .nbt structure",
            Self::Sponge => "a Sponge .schem file",
            Self::Litematica => "a Litematica .litematic file",
            Self::McEdit => "an MCEdit .schematic file",
            Self::Bedrock => "a Bedrock Edition structure (.mcstructure)",
            Self::Zip => "a zip archive",
        })
    }
}
