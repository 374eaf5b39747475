//! How close together ruins may grow.

use quarry_content::Template;
use quarry_protocol::{BlockPos, Bounds, Place};

use crate::anchor::Anchors;
use crate::context::Context;
use crate::terrain::{Refusal, require};
use crate::text::Key;

/// An adopted ruin is a home now, and takes no slot.
pub(super) fn check_density(
    cx: &Context,
    anchors: &Anchors,
    Place { world, pos }: Place,
) -> Result<(), Refusal> {
    let config = &cx.content.config.generation;
    if !config.director || config.max_per_region == 0 {
        return Ok(());
    }
    let size = i32::try_from(config.region_size).unwrap_or(i32::MAX);
    let min = BlockPos::new(pos.x.div_euclid(size) * size, i32::MIN, pos.z.div_euclid(size) * size);
    let region = Bounds { min, max: BlockPos { y: i32::MAX, ..min.offset(size - 1, 0, size - 1) } };
    let inside = anchors.overlapping(world, region).into_iter().map(|id| &anchors[id]);
    let slots =
        inside.filter(|it| it.stands() && !it.adopted && region.contains(it.frame.centre()));
    require(slots.count() < config.max_per_region as usize, Key::ReasonDensity)
}

/// Distances are between centres, as on a map.
pub(super) fn check_spacing(
    cx: &Context,
    anchors: &Anchors,
    template: &Template,
    Place { world, pos }: Place,
) -> Result<(), Refusal> {
    let (Some(placement), config) = (&template.placement, &cx.content.config.generation) else {
        return Ok(());
    };
    let others = placement.min_distance_others.unwrap_or(if config.director {
        config.min_spacing
    } else {
        0
    });
    let reach = i32::try_from(others.max(placement.min_distance_same)).unwrap_or(i32::MAX);
    let around = Bounds::of_block(pos).grown(reach).at_every_height();
    for anchor in anchors
        .overlapping(world, around)
        .into_iter()
        .map(|id| &anchors[id])
        .filter(|it| it.stands())
    {
        let distance = BlockPos { y: pos.y, ..anchor.frame.centre() }.distance(pos);
        require(distance >= f64::from(others), Key::ReasonSpacing)?;
        let is_same = *anchor.template == template.id;
        require(
            !is_same || distance >= f64::from(placement.min_distance_same),
            Key::ReasonSpacingSame,
        )?;
    }
    Ok(())
}
