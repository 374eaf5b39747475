//! `remove`, `tp`, `reload` and `check`.

use quarry_protocol::{Action, BlockPos, Bounds, Place};
use quarry_structure::{BlockState, Structure};

use super::{Answer, Call};
use crate::build::Cause;
use crate::reload::Purpose;
use crate::text::Key;
use crate::{Engine, Land};

const FLOOR_SEARCH_RADIUS: i32 = 6;

pub(super) fn remove(engine: &mut Engine, call: Call<'_>) -> Answer {
    let id = call.standing_anchor(engine)?.id;
    let Engine { cx, anchors, builder, .. } = engine;
    builder.remove(cx, anchors, id, Cause::Command(call.actor.into()));
    let key = match anchors[id].land {
        Land::Abandoned => Key::RemoveKeptBlocks,
        _ if cx.server.world(anchors[id].world).is_none() => Key::RemoveWaits,
        _ => Key::RemoveStarted,
    };
    Ok(vec![cx.line(key, &[("id", &id)])])
}

/// Into the middle of the ruin, and from there to the nearest place to stand.
pub(super) fn teleport(engine: &mut Engine, call: Call<'_>) -> Answer {
    let anchor = call.standing_anchor(engine)?.clone();
    let Engine { cx, fights, rescue, .. } = engine;
    let (player, _) = call.player(cx)?;
    if cx.server.world(anchor.world).is_none() {
        return Err(cx.line(Key::CommandWorldNotLoaded, &[("id", &anchor.id)]));
    }
    // The template of a ruin that was made to order has only a sample of its blocks.
    let floor = fights
        .template(cx, &anchor)
        .filter(|_| !anchor.has_layout)
        .and_then(|it| floor(&it.structure));
    let pos = floor.map_or(anchor.frame.floor().centre(), |pos| anchor.locate(pos)).offset(0, 1, 0);
    cx.act(Action::Teleport {
        entity: player.into(),
        place: Place { world: anchor.world, pos },
        facing: None,
    });
    rescue.expect(player);
    Ok(vec![cx.line(Key::TpDone, &[("id", &anchor.id)])])
}

/// The lowest block with room above it, as near the middle as there is one.
fn floor(structure: &Structure) -> Option<BlockPos> {
    let air: Vec<bool> = structure.palette().iter().map(BlockState::is_air).collect();
    let is_air = |pos: BlockPos, up| structure.cell(pos.offset(0, up, 0)).map(|state| air[state]);
    let (whole, centre) = (structure.bounds(), structure.bounds().centre());
    let middle =
        Bounds { min: BlockPos { y: 0, ..centre }, max: BlockPos { y: whole.max.y, ..centre } };
    let cells = middle.grown(FLOOR_SEARCH_RADIUS).intersection(whole)?.positions();
    let floors =
        cells.filter(|pos| [0, 1, 2].map(|up| is_air(*pos, up)) == [false, true, true].map(Some));
    floors.min_by_key(|pos| (pos.x - centre.x).abs() + (pos.z - centre.z).abs() + pos.y)
}

pub(super) fn reload(engine: &mut Engine, call: Call<'_>) -> Answer {
    read_content(engine, call, Purpose::Reload)
}

pub(super) fn check(engine: &mut Engine, call: Call<'_>) -> Answer {
    read_content(engine, call, Purpose::Check)
}

fn read_content(engine: &mut Engine, call: Call<'_>, purpose: Purpose) -> Answer {
    engine.reload.ask(&mut engine.cx, call.actor.into(), purpose);
    Ok(vec![engine.cx.line(Key::ContentReading, &[])])
}
