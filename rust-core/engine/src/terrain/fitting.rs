//! What a survey tells the builder about the land around a ruin that grew by itself.

use quarry_protocol::{BlockPos, Bounds};

use super::survey::MARGIN_BLOCKS;
use super::{Scene, Survey};

#[derive(Debug)]
pub(crate) struct Fitting {
    /// The height to which the ground is raised. `None` for a ruin that does not stand on it.
    pub level: Option<i32>,
    area: Bounds,
    plots: Vec<Plot>,
}

#[derive(Clone, Copy, Debug)]
struct Plot {
    bed: Option<i32>,
    /// Trees are cleared from the column up to here.
    cleared_to: Option<i32>,
}

impl Fitting {
    pub(super) fn untouched() -> Self {
        Self { level: None, area: Bounds::of_block(BlockPos::default()), plots: Vec::new() }
    }

    /// Trees that stand in the ruin's way go whole, since leaves cut off with no block update
    /// would hang in the air for good.
    pub(super) fn to_the_ground(survey: &Survey, level: i32) -> Self {
        let (area, frame) = (survey.area, survey.frame);
        let plot = |pos: BlockPos| {
            let profile = survey.profile(pos.x, pos.z).copied().unwrap_or_default();
            let nearest_trunk = || {
                let near = Bounds::of_block(pos).grown(MARGIN_BLOCKS).floor().positions();
                let trunks =
                    near.filter(|it| survey.profile(it.x, it.z).is_some_and(|it| it.has_trunk));
                trunks.min_by_key(|it| (it.x - pos.x).pow(2) + (it.z - pos.z).pow(2))
            };
            let is_felled = |pos: BlockPos| frame.covers(pos.x, pos.z);
            let top =
                profile.canopy_top.or(profile.bed.filter(|_| profile.has_trunk).map(|bed| bed + 2));
            // One more for the snow on it.
            let cleared_to =
                top.filter(|_| is_felled(pos) || nearest_trunk().is_some_and(is_felled));
            Plot { bed: profile.bed, cleared_to: cleared_to.map(|top| (top + 1).min(area.max.y)) }
        };
        Self { level: Some(level), area, plots: area.floor().positions().map(plot).collect() }
    }

    /// The bed of a column whose trees are cleared, and how high that goes.
    pub fn clearing(&self, x: i32, z: i32) -> Option<(i32, i32)> {
        let plot = self.plot(x, z)?;
        Some((plot.bed?, plot.cleared_to?))
    }

    /// `bounds`, grown to hold the cleared trees and to reach the ground, but not below `deepest`.
    pub fn extend(&self, bounds: Bounds, deepest: i32) -> Bounds {
        let mut all = bounds;
        for (pos, plot) in self.area.floor().positions().zip(&self.plots) {
            let footing = plot
                .bed
                .filter(|_| bounds.covers(pos.x, pos.z))
                .map(|bed| bed.clamp(deepest.min(bounds.min.y), bounds.max.y));
            let lowest_leaves = plot.cleared_to.and(plot.bed).map(|bed| bed.max(bounds.min.y));
            for y in [footing, lowest_leaves, plot.cleared_to].into_iter().flatten() {
                all = all.union(Bounds::of_block(BlockPos { y, ..pos }));
            }
        }
        all
    }

    /// Whether the ground is still where the survey found it.
    pub fn still_holds(&self, scene: &Scene<'_>) -> bool {
        scene.columns().all(|column| {
            let bed = self.plot(column.x, column.z).and_then(|plot| plot.bed);
            bed.and_then(|bed| column.matter(bed)).is_none_or(|matter| matter.bears())
        })
    }

    fn plot(&self, x: i32, z: i32) -> Option<&Plot> {
        self.plots.get(self.area.column_index(x, z)?)
    }
}
