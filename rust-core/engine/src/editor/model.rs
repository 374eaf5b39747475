//! The ruin that a draft is shown in is found, or built.

use std::sync::Arc;

use quarry_content::Template;
use quarry_protocol::{BlockPos, Place, PlayerId, Rotation};

use super::draft::Model;
use crate::build::Cause;
use crate::context::Audience;
use crate::generation::{Commission, Corner, Errand, Plan, Site};
use crate::text::Key;
use crate::{Anchor, Engine, command};

const SEARCH_RADIUS: u32 = 128;

/// Only when it is asked for, since no claim or build stops it.
pub(super) fn commission(
    engine: &mut Engine,
    player: PlayerId,
    place: Place,
    template: Arc<Template>,
) -> Result<(), String> {
    let Engine { cx, anchors, builder, commissions, editors, .. } = engine;
    command::check_plugins(cx, &template)?;
    let task = cx.new_task();
    editors.placing.insert(task, player);
    let commission = Commission {
        audience: Audience::Player(player),
        place: command::sunk(Place { pos: place.pos.offset(0, -1, 0), ..place }, &template),
        template,
        corner: Corner::Middle,
        rotation: Some(Rotation::None),
        seed: None,
        errand: Errand::Plan(task),
    };
    commissions.begin(&mut Site { cx, anchors, builder }, commission);
    Ok(())
}

/// Builds the ruin that was drawn up for a draft.
pub(super) fn planned(engine: &mut Engine, plan: &Plan) {
    let Engine { cx, anchors, builder, commissions, editors, .. } = engine;
    let asked = editors.placing.extract_if(.., |task, _| plan.answers(*task)).next();
    let draft = asked.and_then(|(_, player)| editors.drafts.get_mut(&player));
    let Some(draft) = draft.filter(|it| it.template == plan.template().id) else { return };
    let (player, audience) = (draft.editor, Audience::Player(draft.editor));
    let site = &mut Site { cx: &mut *cx, anchors, builder };
    match commissions.carry_out(site, plan, Cause::Command(audience)) {
        Ok(anchor) => {
            draft.model =
                Some(Model { anchor, origin: commissions.origin_of(anchor).unwrap_or_default() });
            cx.tell(audience, Key::EditorPlaced, &[("id", &anchor)]);
            editors.touch(player);
        }
        Err(reason) => {
            cx.say(audience, cx.prefixed(reason));
            cx.tell(audience, Key::EditorNotPlaced, &[("template", &draft.template)]);
        }
    }
}

/// The nearest that fits the template, or else the one that the draft has, if that still does.
pub(super) fn find(
    engine: &Engine,
    player: PlayerId,
    place: Place,
    template: &Template,
) -> Option<Model> {
    let current = engine.editors.drafts.get(&player).and_then(|draft| draft.model);
    let origin = |anchor: &Anchor| {
        let size = anchor.structure_size();
        let Some(recipe) = &template.recipe else {
            return (size == template.structure.size()).then(BlockPos::default);
        };
        let stored = current.filter(|it| it.anchor == anchor.id).map(|it| it.origin);
        let plain = recipe.counts_from_corner(size).then(BlockPos::default);
        plain.or(stored).or(engine.commissions.origin_of(anchor.id))
    };
    let mut near = engine.anchors.near(place, SEARCH_RADIUS);
    near.sort_by_key(|id| (engine.anchors[*id].remoteness(place.pos), *id));
    let ids = near.into_iter().chain(current.map(|it| it.anchor));
    let anchors = ids.filter_map(|id| engine.anchors.get(id));
    let mut own = anchors.filter(|anchor| anchor.stands() && *anchor.template == *template.id);
    own.find_map(|anchor| Some(Model { anchor: anchor.id, origin: origin(anchor)? }))
}
