//! A part as a blob: a version byte, then zlib over `postcard`. zlib's checksum finds damage.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use quarry_engine::Part;
use quarry_protocol::{BlockEntity, BlockPos, Blocks, Bounds};
use serde::{Deserialize, Serialize};

use crate::StoreError;

const VERSION: u8 = 1;

/// Apart from the protocol's [`Blocks`], which may change from one release to the next.
#[derive(Serialize, Deserialize)]
struct StoredBlocks {
    corners: [[i32; 3]; 2],
    palette: Vec<String>,
    cells: Vec<u32>,
    block_entities: Vec<(u32, Vec<u8>)>,
}

pub(crate) fn encode(part: &Part) -> Vec<u8> {
    let plain = postcard::to_stdvec(&[stored(&part.before), stored(&part.after)]);
    let mut encoder = ZlibEncoder::new(vec![VERSION], Compression::default());
    let written = encoder.write_all(&plain.expect("every field has a known length"));
    written.and_then(|()| encoder.finish()).expect("writing to memory cannot fail")
}

pub(crate) fn decode(blob: &[u8]) -> Result<Part, StoreError> {
    let damaged = |cause: &dyn std::fmt::Display| {
        StoreError::Damaged(format!("a snapshot cannot be read: {cause}"))
    };
    let [VERSION, packed @ ..] = blob else { return Err(damaged(&"its version is unknown")) };
    let mut plain = Vec::new();
    ZlibDecoder::new(packed).read_to_end(&mut plain).map_err(|error| damaged(&error))?;
    let both: [StoredBlocks; 2] = postcard::from_bytes(&plain).map_err(|error| damaged(&error))?;
    let [before, after] = both.map(blocks);
    Ok(Part { before, after })
}

fn stored(blocks: &Blocks) -> StoredBlocks {
    let Blocks { bounds, palette, cells, block_entities } = blocks.clone();
    let corners = [bounds.min, bounds.max].map(|pos| [pos.x, pos.y, pos.z]);
    let block_entities = block_entities.into_iter().map(|it| (it.cell, it.file)).collect();
    StoredBlocks { corners, palette, cells, block_entities }
}

fn blocks(StoredBlocks { corners, palette, cells, block_entities }: StoredBlocks) -> Blocks {
    let [min, max] = corners.map(|[x, y, z]| BlockPos::new(x, y, z));
    let block_entities =
        block_entities.into_iter().map(|(cell, file)| BlockEntity { cell, file }).collect();
    Blocks { bounds: Bounds { min, max }, palette, cells, block_entities }
}
