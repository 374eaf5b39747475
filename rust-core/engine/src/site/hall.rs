//! Looking in the world's own structures for a room that can be stratum 0.

use quarry_protocol::{BlockPos, Bounds};
use quarry_structure::Side;
use quarry_structure::site::{Fit, Hall};

use super::siting::Brief;
use crate::terrain::{Matter, Scene};
use crate::text::block_name;

/// How the names end of blocks that hold something, lead somewhere, or are no whole cube.
const NOT_PLAIN: &str = "chest barrel spawner vault portal _frame _pot dispenser hopper shrieker \
    sensor reinforced_deepslate _slab _stairs _wall _fence _bars _pane _carpet _plate _door \
    _trapdoor _bed rail torch lantern candle chain cobweb skull ladder powder_snow";

/// The first buried room that fits, with its structure's key and the side of its shaft.
pub(super) fn adopt(
    scene: &Scene<'_>,
    brief: &Brief,
    (centre, ceiling): (BlockPos, i32),
    backs: &[Side],
) -> Option<(String, Side, Fit)> {
    // A hall's finds need two layers under its feet.
    let mut area = scene.blocks.bounds;
    (area.min.y, area.max.y) = (area.min.y + 3, ceiling - Hall::HEADROOM_BLOCKS);
    brief.structures.iter().find_map(|structure| {
        let pieces: Vec<_> =
            structure.pieces.iter().filter_map(|it| it.intersection(area)).collect();
        let all = pieces.iter().copied().reduce(Bounds::union)?;
        (all.min.y..=all.max.y).rev().find_map(|feet| {
            let hall = hall(scene, &pieces, all.floor().raised(feet - all.min.y));
            let fit = |back: &Side| Some((*back, hall.fit(centre, *back, brief.budget)?));
            backs.iter().find_map(fit).map(|(back, fit)| (structure.key.clone(), back, fit))
        })
    })
}

/// A whole block that nothing is lost with.
pub(super) fn is_plain(scene: &Scene<'_>, pos: BlockPos) -> bool {
    let state = scene.blocks.bounds.index_of(pos).and_then(|cell| scene.blocks.state(cell));
    state.map(block_name).is_some_and(|name| !NOT_PLAIN.split(' ').any(|end| name.ends_with(end)))
}

fn hall(scene: &Scene<'_>, pieces: &[Bounds], layer: Bounds) -> Hall {
    let is_inside = |pos: &BlockPos| pieces.iter().any(|piece| piece.contains(*pos));
    let is = |pos: BlockPos, up, matter| scene.matter_at(pos.offset(0, up, 0)) == Some(matter);
    let is_open = |feet: &BlockPos| {
        (0..Hall::HEADROOM_BLOCKS).all(|up| is(*feet, up, Matter::Air))
            && (is(*feet, -1, Matter::Ground) || is(*feet, -1, Matter::Built))
            && is_plain(scene, feet.offset(0, -1, 0))
            && is_plain(scene, feet.offset(0, -2, 0))
            && !is(*feet, -2, Matter::Bedrock)
    };
    let around = Bounds {
        min: layer.min.offset(0, -1, 0),
        max: layer.max.offset(0, Hall::HEADROOM_BLOCKS, 0),
    };
    let is_fabric = |pos: &BlockPos| is(*pos, 0, Matter::Built) && is_plain(scene, *pos);
    Hall {
        feet: layer.min.y,
        open: layer.positions().filter(is_inside).filter(is_open).collect(),
        fabric: around.positions().filter(is_inside).filter(is_fabric).collect(),
    }
}
