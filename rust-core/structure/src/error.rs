//! Why a structure cannot be read.

use quarry_protocol::BlockPos;

use crate::{Format, ParseStateError, limits};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StructureError {
    #[error("the file is empty")]
    Empty,
    #[error("the file is cut off")]
    CutOff,
    #[error("the file is damaged: {0}")]
    Damaged(String),
    #[error("this is not a vanilla, Sponge, Litematica or MCEdit structure file")]
    NotAStructure,
    #[error("this is {0}, which cannot be read")]
    Unsupported(Format),
    #[error("this is version {0} of the Sponge format, and only 1 to 3 can be read")]
    NewerSponge(i32),
    #[error("the file has more than {limit} {what}")]
    TooMuch { limit: usize, what: &'static str },
    #[error(
        "the size {} x {} x {} is not allowed: a side is 1 to {} blocks, and the volume at most {}",
        .0.x, .0.y, .0.z, limits::SIDE_BLOCKS, limits::VOLUME_BLOCKS
    )]
    Size(BlockPos),
}

impl From<ParseStateError> for StructureError {
    fn from(error: ParseStateError) -> Self {
        Self::Damaged(error.to_string())
    }
}

impl StructureError {
    /// What an owner can do about it.
    pub fn help(&self) -> &'static str {
        match self {
            Self::Empty | Self::CutOff | Self::Damaged(_) => {
                "Copy or upload it again in binary mode, or save it afresh"
            }
            Self::Unsupported(Format::Bedrock) => {
                "Convert it to Java Edition, and save it as .nbt, .schem or .litematic"
            }
            Self::Unsupported(Format::Zip) => "Unpack it, and use the structure file inside",
            Self::NotAStructure | Self::Unsupported(_) | Self::NewerSponge(_) => {
                "Put the build in a world, and save it with a structure block, WorldEdit or Litematica"
            }
            Self::TooMuch { .. } | Self::Size(_) => "Save a smaller area",
        }
    }

    pub(crate) fn check_count(count: usize, limit: usize, what: &'static str) -> Result<(), Self> {
        if count > limit { Err(Self::TooMuch { limit, what }) } else { Ok(()) }
    }
}
