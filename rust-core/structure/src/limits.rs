//! What a structure file may hold. Each limit is far above real use: a structure block saves at
//! most 48 × 48 × 48.

pub const FILE_BYTES: usize = 64 << 20;
pub const INFLATED_BYTES: usize = 256 << 20;
/// Levels of lists and compounds. Reading recurses, and a stack overflow would end the server.
pub const NESTING: usize = 128;
pub const SIDE_BLOCKS: i32 = 4096;
pub const VOLUME_BLOCKS: usize = 256 * 256 * 256;
/// In all regions of a Litematica file, which may overlap.
pub const REGION_BLOCKS: usize = 4 * VOLUME_BLOCKS;
pub const MARKERS: usize = 4096;
pub const PALETTE_STATES: usize = 100_000;
/// A state is copied for each of its block entities, so these bound the work.
pub const STATE_PROPERTIES: usize = 32;
pub const STATE_BYTES: usize = 1024;
pub const BLOCK_ENTITIES: usize = 100_000;
/// Values in a file, apart from its cells. One takes a byte in a file, and about a hundred in
/// memory.
pub const DATA_VALUES: usize = 2_000_000;
