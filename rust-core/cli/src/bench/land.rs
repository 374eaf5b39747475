//! A plugin folder full of bundled ruins, three to each region of 512 by 512 blocks.

use std::collections::HashMap;
use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use quarry_content::bundled;
use quarry_engine::{Anchor, Change, Identity, Land};
use quarry_protocol::{
    AnchorId, AnchorState, BlockPos, Bounds, ChunkPos, Rotation, Stamp, Timestamp, Uuid, WorldId,
};
use quarry_runtime::DATABASE_FILE;
use quarry_store::Store;
use rand::RngExt;
use rand_pcg::Pcg64;
use tempfile::TempDir;

/// As wide as a real one, since small numbers take fewer bytes on the wire.
pub const WORLD: WorldId = WorldId(Uuid::from_u128(0xe3b1_7c52_9d04_4f6a_b8c3_51a7_0e9f_2d46));
pub const GROUND_Y: i32 = 63;
const IDENTITY: Identity = Identity { id: 1, seed: 2 };
/// It has stages, a chest and mechanisms.
const TEMPLATE: &str = "kiln";
/// The host has no terrain to survey.
const CONFIG: &str = "generation: { enabled: false }\nancient: { enabled: false }\n";

pub struct Ruins {
    pub folder: TempDir,
    /// That of anchor 1 comes first.
    pub boxes: Vec<Bounds>,
    in_chunk: HashMap<ChunkPos, AnchorId>,
}

impl Ruins {
    pub fn temporary(count: usize) -> Result<Self> {
        let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
        let boxes = write(folder.path(), count)?;
        let chunks = (1..)
            .zip(&boxes)
            .flat_map(|(id, bounds)| bounds.chunks(WORLD).map(move |chunk| (chunk, AnchorId(id))));
        Ok(Self { folder, in_chunk: chunks.collect(), boxes })
    }

    pub fn keep(folder: &Path, count: usize) -> Result<()> {
        let shown = folder.display();
        fs::create_dir_all(folder).with_context(|| format!("cannot make {shown}"))?;
        ensure!(folder.read_dir()?.next().is_none(), "{shown} is not empty: name a new folder");
        let mut csv = String::from("id,min_x,min_y,min_z,max_x,max_y,max_z,stamp_owner\n");
        for (id, Bounds { min, max }) in (1..).zip(write(folder, count)?) {
            let corners = [min.x, min.y, min.z, max.x, max.y, max.z].map(|it| it.to_string());
            writeln!(csv, "{id},{},{}", corners.join(","), stamp(AnchorId(id)).owner)?;
        }
        Ok(fs::write(folder.join("anchors.csv"), csv)?)
    }

    pub fn stamps(&self, chunk: ChunkPos) -> Vec<Stamp> {
        self.in_chunk.get(&chunk).copied().map(stamp).into_iter().collect()
    }
}

fn write(folder: &Path, count: usize) -> Result<Vec<Bounds>> {
    bundled::install(folder)?;
    fs::write(folder.join("config.yml"), CONFIG)?;
    let content = quarry_content::load(folder, &bundled::catalog()).content;
    let size = content.templates[TEMPLATE].structure.size();
    let (regions_across, mut rng) = (count.div_ceil(3).isqrt() + 1, Pcg64::new(1, 2));
    let place = |index: usize| {
        let (region, third) = (index / 3, index % 3);
        let x = region % regions_across * 512 + third * 170 + rng.random_range(0..100);
        let z = region / regions_across * 512 + rng.random_range(0..440);
        Bounds::with_size(BlockPos::new(x as i32, GROUND_Y, z as i32), size)
    };
    let boxes: Vec<_> = (0..count).map(place).collect();
    let anchors = (1..).zip(&boxes).map(|(id, bounds)| dormant(AnchorId(id), *bounds));
    let changes: Vec<_> = anchors.map(Change::Anchor).collect();
    Store::open(&folder.join(DATABASE_FILE), IDENTITY)?.commit(&changes)?;
    Ok(boxes)
}

fn dormant(id: AnchorId, bounds: Bounds) -> Anchor {
    Anchor {
        id,
        template: Arc::from(TEMPLATE),
        world: WORLD,
        bounds,
        frame: bounds,
        has_layout: false,
        grew: true,
        realm: false,
        adopted: false,
        claimed: false,
        rotation: Rotation::None,
        state: AnchorState::Dormant,
        stage: 1,
        has_goal: true,
        round: 1,
        placed_at: Timestamp(0),
        cleared_at: None,
        land: Land::Built,
        confirmed: bounds.chunks(WORLD).map(|_| 1).collect(),
    }
}

fn stamp(id: AnchorId) -> Stamp {
    Stamp { owner: format!("{:016x}-{id}-0", IDENTITY.id), revision: 1 }
}
