//! Reads a ruin's whole footprint and a margin, chunk by chunk, and keeps a summary of each column.

use quarry_content::{Heightmap, Placement, Template};
use quarry_protocol::{BlockPos, Blocks, Bounds, ChunkPos, Rotation, TaskId, WorldId};

use super::seat::allows_ground;
use super::{Column, Matter, Scene};
use crate::context::Context;
use crate::server::World;

/// Beyond the blend: a ruin keeps this far from what is built, and a felled tree reaches this far.
pub(super) const MARGIN_BLOCKS: i32 = 4;
/// Above the ruin and the ground: the tallest trees, and any tree house.
const HEADROOM_BLOCKS: i32 = 32;
/// Below the ruin and its foundation: the slope of the land, and any cellar.
const DEPTH_BLOCKS: i32 = 8;

/// How the ground of a column is found.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sight {
    pub heightmap: Heightmap,
    /// Where the search starts. Only in a cavern is it below the sky.
    pub from: i32,
}

impl Sight {
    pub const FROM_THE_SKY: Self = Self { heightmap: Heightmap::TrueGround, from: i32::MAX };

    pub(super) const fn is_in_a_cavern(self) -> bool {
        self.from != i32::MAX
    }
}

#[derive(Debug)]
pub(crate) struct Survey {
    pub world: WorldId,
    pub area: Bounds,
    /// The structure's box, at the height that the first look gave.
    pub frame: Bounds,
    pub has_built: bool,
    pub(super) sight: Sight,
    /// The kinds of matter in the frame and on its faces.
    pub(super) contents: Vec<Matter>,
    /// The highest bedrock below the surface, and the lowest above it.
    pub(super) bedrock: (i32, i32),
    surface: i32,
    profiles: Vec<Profile>,
    unread: Vec<ChunkPos>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Profile {
    /// By the heightmap. `None` where it is deeper than was read.
    pub ground: Option<i32>,
    /// The first block that bears weight.
    pub bed: Option<i32>,
    /// The water or lava on the bed, and its top.
    pub fluid: Option<(Matter, i32)>,
    pub is_allowed: bool,
    /// There is air just under the bed: a cave's mouth, or a roof of earth.
    pub is_hollow: bool,
    pub has_trunk: bool,
    pub canopy_top: Option<i32>,
}

impl Survey {
    pub fn new(
        world: &World,
        template: &Template,
        frame: Bounds,
        surface: i32,
        sight: Sight,
    ) -> Self {
        let (depth, blend) =
            template.foundation.as_ref().map_or((0, 0), |it| (it.max_depth, it.blend_radius));
        let mut area = frame.grown(blend as i32 + MARGIN_BLOCKS);
        let heights = |y: i32| y.clamp(world.min_y, world.max_y);
        area.min.y = heights(frame.min.y.min(surface - depth as i32) - DEPTH_BLOCKS);
        area.max.y = heights((frame.max.y + DEPTH_BLOCKS).max(surface + HEADROOM_BLOCKS));
        Self {
            world: world.id,
            area,
            frame,
            has_built: false,
            sight,
            contents: Vec::new(),
            bedrock: (world.min_y - 1, world.max_y + 1),
            surface,
            profiles: vec![Profile::default(); area.floor().volume()],
            unread: area.chunks(world.id).collect(),
        }
    }

    /// Asks for the next chunk. `None` when all have been read.
    pub fn read_next(&mut self, cx: &mut Context) -> Option<TaskId> {
        let bounds = self.unread.pop()?.column().intersection(self.area)?;
        Some(cx.read_blocks(self.world, bounds))
    }

    pub fn absorb(&mut self, blocks: &Blocks, placement: Option<&Placement>) {
        let (scene, faces) = (Scene::new(blocks), self.frame.grown(1));
        self.has_built |= scene.has_built();
        for column in scene.columns() {
            let is_bedrock = |matter| matter == Matter::Bedrock;
            self.bedrock.0 = self
                .bedrock
                .0
                .max(column.highest(self.surface - 1, is_bedrock).unwrap_or(i32::MIN));
            self.bedrock.1 =
                self.bedrock.1.min(column.lowest(self.surface, is_bedrock).unwrap_or(i32::MAX));
            if faces.covers(column.x, column.z) {
                for matter in (faces.min.y..=faces.max.y).filter_map(|y| column.matter(y)) {
                    if !self.contents.contains(&matter) {
                        self.contents.push(matter);
                    }
                }
            }
            if let Some(index) = self.area.column_index(column.x, column.z) {
                self.profiles[index] = self.profile_of(column, placement);
            }
        }
    }

    fn profile_of(&self, column: Column<'_>, placement: Option<&Placement>) -> Profile {
        let Sight { heightmap, from } = self.sight;
        let (ground, bed) = (column.ground(from, heightmap), column.highest(from, Matter::bears));
        let above_bed = bed.map_or(i32::MIN, |bed| bed + 1);
        // In a cavern, what hangs from the ceiling or lies on the floor above is none of ours.
        let below_ceiling =
            column.lowest(above_bed, Matter::bears).map_or(i32::MAX, |ceiling| ceiling - 1);
        let highest =
            |matter| column.highest(below_ceiling, |it| it == matter).filter(|y| *y >= above_bed);
        let fluid =
            [Matter::Lava, Matter::Water].into_iter().find_map(|it| Some((it, highest(it)?)));
        Profile {
            ground,
            bed,
            fluid,
            is_allowed: placement
                .is_none_or(|it| allows_ground(it, ground.and_then(|y| column.state(y)))),
            is_hollow: bed.is_some_and(|bed| {
                (1..=2).any(|down| column.matter(bed - down) == Some(Matter::Air))
            }),
            has_trunk: highest(Matter::Trunk).is_some(),
            canopy_top: highest(Matter::Canopy),
        }
    }

    pub(super) fn profile(&self, x: i32, z: i32) -> Option<&Profile> {
        self.profiles.get(self.area.column_index(x, z)?)
    }

    pub(super) fn under(&self, bounds: Bounds) -> impl Iterator<Item = &Profile> {
        bounds.floor().positions().filter_map(|pos| self.profile(pos.x, pos.z))
    }

    /// For [`quarry_content::Setting::surface`]. `base` is the height of the main structure.
    pub fn surface_over(&self, base: i32, rotation: Rotation) -> Vec<i32> {
        let size = rotation.turn_size(self.frame.size());
        let height = |source: BlockPos| {
            let pos = self.frame.min + rotation.turn(source, size);
            self.profile(pos.x, pos.z)
                .and_then(|it| it.ground)
                .map_or(0, |ground| ground + 1 - base)
        };
        Bounds::with_size(BlockPos::default(), size).floor().positions().map(height).collect()
    }
}
