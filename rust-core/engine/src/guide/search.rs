//! The ruin that a guide leads to.

use quarry_protocol::{AnchorState, Place};

use super::item::ruin_name;
use super::show::{self, bearing};
use crate::anchor::Anchors;
use crate::context::Context;
use crate::text::Key;
use crate::{Anchor, Land};

const FIRST_RADIUS: u32 = 512;

/// The search widens, so that a near ruin costs no look at the far ones.
pub(super) fn nearest<'a>(
    cx: &Context,
    anchors: &'a Anchors,
    template: &str,
    from: Place,
) -> Option<&'a Anchor> {
    let most = cx.content.guide.search_radius;
    let wider = |radius: &u32| (*radius < most).then(|| radius.saturating_mul(4).min(most));
    std::iter::successors(Some(FIRST_RADIUS.min(most)), wider).find_map(|radius| {
        let near = anchors.near(from, radius).into_iter().map(|id| &anchors[id]);
        near.filter(|it| *it.template == *template && is_uncleared(it))
            .min_by_key(|it| it.remoteness(from.pos))
    })
}

pub(super) fn is_uncleared(anchor: &Anchor) -> bool {
    anchor.land == Land::Built && matches!(anchor.state, AnchorState::Dormant | AnchorState::Active)
}

pub(super) fn has_arrived(cx: &Context, anchor: &Anchor, at: Place) -> bool {
    anchor.is_near(at.pos, cx.content.guide.discover_radius)
}

/// Why a guide is of no use from here, if it is not.
pub(super) fn check(
    cx: &Context,
    anchors: &Anchors,
    template: &str,
    from: Place,
) -> Result<(), String> {
    let (ruin, texts) = (ruin_name(cx, template), &cx.content.guide.texts);
    if !cx.content.templates.contains_key(template) {
        return Err(cx.text(Key::GuideUnknown, &[]));
    }
    match nearest(cx, anchors, template, from) {
        Some(anchor) if has_arrived(cx, anchor, from) => {
            return Err(cx.text(Key::GuideAlreadyThere, &[("ruin", &ruin)]));
        }
        Some(_) => return Ok(()),
        None => {}
    }
    let mut others = cx.server.worlds().iter().filter(|world| world.id != from.world);
    let elsewhere =
        others.find_map(|world| nearest(cx, anchors, template, Place { world: world.id, ..from }));
    Err(match elsewhere {
        Some(anchor) => show::worded(
            cx,
            (&texts.other_world, Key::GuideOtherWorld),
            &bearing(cx, anchor, from.pos),
        ),
        None => show::text(
            cx,
            (&texts.search_fail, Key::GuideSearchFail),
            &[("ruin", &ruin), ("radius", &cx.content.guide.search_radius)],
        ),
    })
}
