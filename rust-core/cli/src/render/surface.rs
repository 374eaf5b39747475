//! A sunken ruin as a passer-by sees it.

use quarry_content::{Layer, Template};
use quarry_protocol::{BlockPos, Bounds};
use quarry_structure::{BlockState, Side, Structure};

const MARGIN_BLOCKS: i32 = 3;
const SOIL_BLOCKS: i32 = 2;

/// What stands above level land, on a patch of turf. `None` unless a storey or more is buried.
pub fn above_ground(
    template: &Template,
    structure: &Structure,
    origin: BlockPos,
) -> Option<Structure> {
    let placement = template.placement.as_ref()?;
    let Layer::Surface(offsets) = &placement.layer else { return None };
    let ground = origin.y - offsets.end() - placement.y_offset - 1;
    if ground <= SOIL_BLOCKS {
        return None;
    }
    let is_seen =
        |pos: &BlockPos| pos.y > ground && structure.state(*pos).is_some_and(|it| !it.is_air());
    let seen = structure.bounds().positions().filter(is_seen).map(Bounds::of_block);
    let mut patch = seen.reduce(Bounds::union)?.grown(MARGIN_BLOCKS);
    (patch.min.y, patch.max.y) = (ground - SOIL_BLOCKS, patch.max.y - MARGIN_BLOCKS);
    let [turf, soil] = ["grass_block", "dirt"].map(|name| name.parse::<BlockState>().ok());
    let mut view = Structure::new(patch.size()).ok()?;
    for pos in patch.positions() {
        let land =
            if pos.y == ground { turf.as_ref() } else { soil.as_ref().filter(|_| pos.y < ground) };
        // Soil covers what would show in the patch's near sides, and closes its underside.
        let is_rim = [Side::East, Side::South].iter().any(|side| !patch.contains(side.of(pos)));
        if let Some(state) =
            structure.state(pos).filter(|_| !is_rim && pos.y > patch.min.y).or(land)
        {
            view.set(pos - patch.min, state);
        }
    }
    Some(view)
}
