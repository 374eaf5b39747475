//! Why a structure cannot be read.

use quarry_protocol::BlockPos;

use crate::{Format, limits};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StructureError {
    #[error("the file is empty")]
    Empty,
    #[error("the file is cut off")]
    CutOff,
    #[error("the file is damaged: {0}")]
    Damaged(String),
    #[error("this is not a structure file")]
    NotAStructure,
    #[error("this is {0}, which this version does not read")]
    Unsupported(Format),
    #[error("the file names its blocks as Minecraft did before 1.13")]
    BeforeFlattening,
    #[error("the file has more than {limit} {what}")]
    TooMuch { limit: usize, what: &'static str },
    #[error(
        "the size {} x {} x {} is not allowed: a side is 1 to {} blocks, and the volume at most {}",
        .0.x, .0.y, .0.z, limits::SIDE_BLOCKS, limits::VOLUME_BLOCKS
    )]
    Size(BlockPos),
}

impl StructureError {
    /// What an owner can do about it.
    pub fn help(&self) -> &'static str {
        match self {
            Self::Empty | Self::CutOff | Self::Damaged(_) => {
                "Copy or upload it again, in binary mode"
            }
            Self::Unsupported(Format::Bedrock) => {
                "Convert it to Java Edition, and save it with a structure block as .nbt"
            }
            Self::Unsupported(Format::Zip) => "Unpack it, and use the .nbt file inside",
            Self::NotAStructure | Self::Unsupported(_) => {
                "Put the build in a world, and save it with a structure block as .nbt"
            }
            Self::BeforeFlattening => {
                "Load it with a structure block in a current Minecraft, and save it again"
            }
            Self::TooMuch { .. } | Self::Size(_) => "Save a smaller area",
        }
    }

    pub(crate) fn check_count(count: usize, limit: usize, what: &'static str) -> Result<(), Self> {
        if count > limit { Err(Self::TooMuch { limit, what }) } else { Ok(()) }
    }
}
