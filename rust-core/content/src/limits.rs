//! What a YAML file may hold. Each limit is far above real use. Structure files have theirs in
//! [`quarry_structure::limits`].

pub const FILE_BYTES: usize = 4 << 20;
/// Levels of lists and sections. Reading recurses, and a stack overflow would end the server.
pub const NESTING: usize = 64;
/// Keys and values in one file, each alias counted as what it stands for.
pub const VALUES: usize = 250_000;
pub const TEXT_CHARS: usize = 4096;
/// Further problems of that file are counted, not listed.
pub const DIAGNOSTICS_PER_FILE: usize = 100;

pub const MOBS_PER_SPAWN_POINT: u32 = 64;
pub const LEVEL: u32 = 1000;
pub const STAGES: u32 = 1000;
pub const KILLS: u32 = 1_000_000;
/// In one blueprint.
pub const MECHANISMS: usize = 256;
/// Of one mechanism.
pub const ACTIONS: usize = 256;
/// How far outside the structure a fill or a trigger block can be.
pub const MECHANISM_REACH: i32 = 32;
pub const ROLLS: u32 = 256;
/// A full inventory.
pub const AMOUNT: u32 = 36 * 64;
pub const DURATION_DAYS: u64 = 36_500;

/// Between ruins, in blocks.
pub const DISTANCE: u32 = 100_000;
/// A height, or a difference of heights. No world is taller.
pub const HEIGHT: i32 = 4096;
pub const FLATNESS_RADIUS: u32 = 64;
pub const FOUNDATION_DEPTH: u32 = 256;
pub const BLEND_RADIUS: u32 = 32;

/// In one layout, caps apart.
pub const ROOMS: u32 = 256;
pub const TILES: usize = 256;
/// Of one tile.
pub const CONNECTORS: usize = 32;
/// In one ruin.
pub const VARIANTS: u32 = 256;
pub const VARIANT_DEPTH: u32 = 3;
/// How far a variant can be from the corner of what holds it, on each axis.
pub const VARIANT_REACH: i32 = 512;
/// How far a variant follows the surface up or down.
pub const SURFACE_REACH: i32 = 96;
