//! Whether a surveyed footprint will do, and at what height.

use quarry_content::{Flatness, Foundation, Layer, Placement};
use quarry_protocol::Bounds;

use super::survey::Profile;
use super::{Fitting, Matter, Refusal, Seat, Survey, require};
use crate::text::Key;

/// The rise across a footprint that any ruin can take, whatever its `flatness`.
const GENTLE_RISE_BLOCKS: i32 = 3;
/// Fallen trees and bare branches give a few logs with no leaves over them. A cabin gives more.
pub(crate) const MOST_BARE_LOGS: usize = 11;
const MOST_HOLLOW_COLUMNS: usize = 3;

/// Returns the structure's box, and how the land is to be fitted to it.
pub(crate) fn judge(
    survey: &Survey,
    seat: &Seat,
    placement: &Placement,
    foundation: Option<&Foundation>,
) -> Result<(Bounds, Fitting), Refusal> {
    let frame = survey.frame;
    let around = || survey.under(survey.area);
    let bare_logs = around().filter(|it| it.has_trunk && it.canopy_top.is_none()).count();
    require(!survey.has_built && bare_logs <= MOST_BARE_LOGS, Key::ReasonBuilt)?;
    let holds = |matter| survey.contents.contains(&matter);

    let (frame, fitting) = match placement.layer {
        Layer::Surface(_) | Layer::Seabed => on_the_ground(survey, seat, placement, foundation)?,
        Layer::OceanSurface => {
            let is_afloat = |it: &Profile| it.fluid == Some((Matter::Water, seat.surface - 1));
            require(share(survey, is_afloat) >= 0.95, Key::ReasonNoSea)?;
            (frame, Fitting::untouched())
        }
        Layer::Sky(_) => {
            require(survey.contents == [Matter::Air], Key::ReasonObstructed)?;
            (frame, Fitting::untouched())
        }
        Layer::Underground(_) | Layer::Fixed(_) => {
            let is_covered = |it: &Profile| it.bed.is_some_and(|bed| bed > frame.max.y);
            let must_be_buried = matches!(placement.layer, Layer::Underground(_));
            require(!must_be_buried || survey.under(frame).all(is_covered), Key::ReasonExposed)?;
            require(placement.in_water || !holds(Matter::Water), Key::ReasonWater)?;
            require(placement.in_lava || !holds(Matter::Lava), Key::ReasonLava)?;
            (frame, Fitting::untouched())
        }
    };
    require(survey.bedrock.0 < frame.min.y && frame.max.y < survey.bedrock.1, Key::ReasonHeight)?;
    Ok((frame, fitting))
}

/// With a foundation a ruin stands on the highest ground, so that no bank blocks a door. Without
/// one it is set down to the lowest, so that nothing floats.
fn on_the_ground(
    survey: &Survey,
    seat: &Seat,
    placement: &Placement,
    foundation: Option<&Foundation>,
) -> Result<(Bounds, Fitting), Refusal> {
    let holds = |fluid| share(survey, |it| it.fluid.is_some_and(|(matter, _)| matter == fluid));
    let on_the_seabed = placement.layer == Layer::Seabed;
    require(placement.in_water || on_the_seabed || holds(Matter::Water) <= 0.05, Key::ReasonWater)?;
    require(placement.in_lava || holds(Matter::Lava) == 0.0, Key::ReasonLava)?;
    require(share(survey, |it| it.is_allowed) >= 0.75, Key::ReasonGround)?;
    if let Some(flatness) = placement.flatness {
        require(is_flat(survey, flatness), Key::ReasonUneven)?;
    }

    // A ruin may cut a little way into a cavern's wall.
    let is_wall = |it: &Profile| it.ground == Some(survey.sight.from);
    require(share(survey, is_wall) <= 0.1, Key::ReasonCliff)?;
    let floor: Vec<_> = survey.under(survey.frame.grown(1)).filter(|it| !is_wall(it)).collect();
    let grounds: Option<Vec<i32>> = floor.iter().map(|it| it.ground).collect();
    let extremes = grounds.and_then(|all| Some((*all.iter().min()?, *all.iter().max()?)));
    let (lowest, highest) = extremes.ok_or(Key::ReasonCliff)?;

    let floats = seat.lift > 0 && foundation.is_none();
    let variance = placement.flatness.map(|it| it.max_variance as i32);
    let greatest_rise = match foundation {
        // `flatness` looks only at the middle, so the whole footprint gets some slack.
        Some(foundation) => {
            variance.map_or(foundation.max_depth as i32, |it| it + GENTLE_RISE_BLOCKS)
        }
        None => variance.unwrap_or(0).max(GENTLE_RISE_BLOCKS),
    };
    require(floats || highest - lowest <= greatest_rise, Key::ReasonCliff)?;
    let level = if floats || foundation.is_some() { highest } else { lowest };
    let frame = survey.frame.raised(level + 1 - seat.surface);
    if let Some(foundation) = foundation {
        let deepest = frame.min.y.max(level) - 1 - foundation.max_depth as i32;
        let footing = |it: &&Profile| match it.fluid {
            Some((Matter::Water, top)) if !foundation.through_water => Some(top),
            _ => it.bed,
        };
        require(floor.iter().all(|it| footing(it) >= Some(deepest)), Key::ReasonCliff)?;
    }
    let hollows = survey.under(survey.area).filter(|it| it.is_hollow).count();
    require(survey.sight.is_in_a_cavern() || hollows <= MOST_HOLLOW_COLUMNS, Key::ReasonHollow)?;
    let is_submerged = |it: &Profile| it.fluid.is_some_and(|(_, top)| top >= frame.max.y);
    require(!on_the_seabed || share(survey, is_submerged) == 1.0, Key::ReasonShallow)?;
    Ok((frame, if floats { Fitting::untouched() } else { Fitting::to_the_ground(survey, level) }))
}

/// The part of the footprint's columns that pass.
fn share(survey: &Survey, passes: impl Fn(&Profile) -> bool) -> f64 {
    let passed = survey.under(survey.frame).filter(|it| passes(it)).count();
    passed as f64 / survey.frame.floor().volume() as f64
}

/// Of 25 points around the centre, all but `max_errors` lie within `max_variance` of each other.
fn is_flat(survey: &Survey, flatness: Flatness) -> bool {
    let (centre, area) = (survey.frame.centre(), survey.area);
    let along = |step: i32| (step - 2) * flatness.radius.min(4096) as i32 / 2;
    let height = |point: i32| {
        let x = (centre.x + along(point % 5)).clamp(area.min.x, area.max.x);
        let z = (centre.z + along(point / 5)).clamp(area.min.z, area.max.z);
        survey.profile(x, z)?.ground
    };
    let mut heights: Vec<i32> = (0..25).filter_map(height).collect();
    heights.sort_unstable();
    let needed = 25_usize.saturating_sub(flatness.max_errors as usize).max(1);
    heights.windows(needed).any(|run| run[needed - 1].abs_diff(run[0]) <= flatness.max_variance)
}
