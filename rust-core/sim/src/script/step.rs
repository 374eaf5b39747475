//! What a line of a script can say. Names of mobs, items and blocks are keys that the server knows.

use std::path::PathBuf;
use std::time::Duration;

use quarry_protocol::{AnchorState, BlockPos, Rotation};

use crate::{Block, Landscape, Loss, Platform};

/// Decides what server starts.
#[derive(Debug)]
pub(super) enum Setting {
    Content(PathBuf),
    Seed(u64),
    Platform(Platform),
    Landscape(Landscape),
}

#[derive(Debug)]
pub(super) enum Step {
    Place { template: String, corner: BlockPos, rotation: Rotation, name: String },
    Run { sender: String, command: Vec<Piece> },
    Wait(Duration),
    Player(String, Deed),
    Land(LandStep),
    Lose { mob: String, count: usize, loss: Loss },
    Convert { mob: String, into: String },
    Explode { centre: BlockPos, radius: f64 },
    Spawns { refused: bool },
    Difficulty { peaceful: bool },
    Disk { full: bool },
    Save(Saved),
    Restart,
    Crash,
    Expect(Expectation),
}

/// What a player does, or has done to them.
#[derive(Debug)]
pub(super) enum Deed {
    Join { at: BlockPos, admin: bool, level: u32 },
    Quit,
    Move(BlockPos),
    Explore { blocks: u32 },
    Gamemode { spectator: bool },
    Kill { mob: String, count: usize },
    Hurt { mob: String, damage: f32 },
    Break(BlockPos),
    Put(BlockPos, Block),
    Use(BlockPos),
    Give { item: String, amount: u32 },
    Take { item: String, amount: u32 },
}

/// An x and a z.
pub(super) type Corner = (i32, i32);

#[derive(Debug)]
pub(super) enum LandStep {
    /// Later coordinates are in this world. With a landscape, it is made first.
    World(String, Option<Landscape>),
    Claim(Corner, Corner),
    Claims(Claims),
    Border(i32),
    House(BlockPos),
    Pregenerate(Corner, Corner),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Claims {
    Failing,
    Answering,
    Dropped,
}

/// A part of a command.
#[derive(Debug)]
pub(super) enum Piece {
    Text(String),
    /// The id of the anchor with this name.
    Anchor(String),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Saved {
    Everything,
    Chunks,
    Players,
}

#[derive(Debug)]
pub(super) enum Expectation {
    State { name: String, state: AnchorState },
    Stage { name: String, stage: u32 },
    Mobs { mob: Option<String>, count: Count },
    Anchors(Count),
    Block(BlockPos, Block),
    Has { player: String, item: String, amount: u32 },
    Told { player: String, text: String },
    NotTold { player: String, text: String },
    TerrainUntouched,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Count {
    Exactly(usize),
    AtMost(usize),
    AtLeast(usize),
}
