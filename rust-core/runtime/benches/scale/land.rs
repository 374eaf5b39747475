//! A database full of bundled ruins, three to each region of 512 by 512 blocks.

use std::collections::HashMap;
use std::path::Path;

use quarry_content::bundled;
use quarry_engine::{Anchor, Change, Identity, Land};
use quarry_protocol::{
    AnchorId, AnchorState, BlockPos, Bounds, ChunkPos, Rotation, Stamp, Timestamp, Uuid, WorldId,
};
use quarry_runtime::DATABASE_FILE;
use quarry_store::Store;
use rand::{Rng, RngExt};

pub const WORLD: WorldId = WorldId(Uuid::from_u128(1));
pub const GROUND_Y: i32 = 63;
const IDENTITY: Identity = Identity { id: 1, seed: 2 };

pub struct Ruins {
    pub boxes: Vec<Bounds>,
    in_chunk: HashMap<ChunkPos, AnchorId>,
}

impl Ruins {
    pub fn write(folder: &Path, count: usize, rng: &mut impl Rng) -> Self {
        bundled::install(folder).expect("the folder is new");
        let content = quarry_content::load(folder, &bundled::catalog()).content;
        let template = &content.templates["kiln"];
        let regions_across = count.div_ceil(3).isqrt() + 1;
        let anchor = |index: usize| {
            let (region, third) = (index / 3, index % 3);
            let x = region % regions_across * 512 + third * 170 + rng.random_range(0..100);
            let z = region / regions_across * 512 + rng.random_range(0..440);
            let bounds = Bounds::with_size(
                BlockPos::new(x as i32, GROUND_Y, z as i32),
                template.structure.size(),
            );
            Anchor {
                id: AnchorId(index as u64 + 1),
                template: template.id.as_str().into(),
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
        };
        let anchors: Vec<Anchor> = (0..count).map(anchor).collect();
        let chunks =
            anchors.iter().flat_map(|it| it.bounds.chunks(WORLD).map(|chunk| (chunk, it.id)));
        let ruins = Self {
            boxes: anchors.iter().map(|it| it.bounds).collect(),
            in_chunk: chunks.collect(),
        };
        let changes: Vec<_> = anchors.into_iter().map(Change::Anchor).collect();
        let mut store =
            Store::open(&folder.join(DATABASE_FILE), IDENTITY).expect("the folder is new");
        store.commit(&changes).expect("the disk has room");
        ruins
    }

    pub fn stamps(&self, chunk: ChunkPos) -> Vec<Stamp> {
        let stamp = |id| Stamp { owner: format!("{:016x}-{id}-0", IDENTITY.id), revision: 1 };
        self.in_chunk.get(&chunk).map(stamp).into_iter().collect()
    }
}
