//! Whether the top of a chunk can bear a tell, and at what height.

use quarry_protocol::BlockPos;
use quarry_structure::Side;
use quarry_structure::site::{Plot, TELL_BLOCKS, columns, house};

use crate::terrain::{Column, MOST_BARE_LOGS, Matter, Refusal, Scene, require};
use crate::text::Key;

/// No dry ground in the chunk is further above or below the paving.
const GREATEST_SLOPE_BLOCKS: i32 = 5;
/// Searched for what players have built, under the lowest ground.
const CELLAR_BLOCKS: i32 = 8;
/// A mangrove's trunk starts this far up, on its roots.
const ROOTS_BLOCKS: i32 = 6;

#[derive(Debug)]
pub(super) struct Surface {
    /// At the height of the paving.
    pub centre: BlockPos,
    /// The lowest ground, under water or not.
    pub lowest: i32,
    pub plots: Vec<Plot>,
}

impl Surface {
    pub fn read(scene: &Scene<'_>) -> Result<Self, Refusal> {
        let plots = scene.columns().map(plot).collect::<Result<Vec<_>, _>>()?;
        let mut tops: Vec<i32> = plots.iter().map(|it| it.water.unwrap_or(it.bed)).collect();
        tops.sort_unstable();
        // Paving under water would let it down the shaft.
        let water = plots.iter().filter_map(|it| it.water).max();
        let level = tops[tops.len() / 2].max(water.unwrap_or(i32::MIN));
        let lowest = plots.iter().map(|it| it.bed).min().unwrap_or(level);

        let is_built = |column: Column<'_>| {
            column.lowest(lowest - CELLAR_BLOCKS, |it| it == Matter::Built).is_some()
        };
        let is_bare = |(column, plot): &(Column<'_>, &Plot)| {
            plot.has_trunk && column.lowest(plot.bed, |it| it == Matter::Canopy).is_none()
        };
        let bare_logs = scene.columns().zip(&plots).filter(is_bare).count();
        require(!scene.columns().any(is_built) && bare_logs <= MOST_BARE_LOGS, Key::ReasonBuilt)?;
        require(
            tops.iter().all(|top| (top - level).abs() <= GREATEST_SLOPE_BLOCKS),
            Key::ReasonCliff,
        )?;
        let bounds = scene.blocks.bounds;
        require(level + TELL_BLOCKS <= bounds.max.y, Key::ReasonHeight)?;
        Ok(Self { centre: BlockPos { y: level, ..bounds.centre() }, lowest, plots })
    }

    /// Whether the house over the shaft, and the way out of its door, are free of trees.
    pub fn has_room(&self, back: Side) -> bool {
        let (house, area) = (house(self.centre, back), columns(self.centre));
        let way = [back.of(self.centre), self.centre];
        let mut plots = house.positions().chain(way).filter_map(|pos| area.index_of(pos));
        plots.all(|index| !self.plots[index].has_trunk)
    }
}

fn plot(column: Column<'_>) -> Result<Plot, Refusal> {
    let bed = column.highest(i32::MAX, Matter::bears).ok_or(Key::ReasonNoGround)?;
    require(column.matter(bed) != Some(Matter::Bedrock), Key::ReasonHeight)?;
    let over = |matter| column.highest(i32::MAX, |it| it == matter).filter(|y| *y > bed);
    require(over(Matter::Lava).is_none(), Key::ReasonLava)?;
    let is_ground = |y| column.matter(y) == Some(Matter::Ground);
    let is_snow = column.state(bed - 1).is_some_and(|it| it.ends_with("powder_snow"));
    let trunk = column.lowest(bed + 1, |it| it == Matter::Trunk);
    Ok(Plot {
        bed,
        growth: column.lowest(bed + 1, |it| it != Matter::Plant).map_or(bed, |y| y - 1),
        water: over(Matter::Water),
        is_firm: is_ground(bed - 1) && is_ground(bed - 2) && !is_snow,
        has_trunk: trunk.is_some_and(|y| y <= bed + ROOTS_BLOCKS),
    })
}
