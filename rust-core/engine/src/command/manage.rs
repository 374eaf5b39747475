//! `remove`, `tp`, `reload` and `check`.

use quarry_protocol::{Action, BlockPos, Place};

use super::{Answer, Call};
use crate::reload::Purpose;
use crate::text::{self, Key};
use crate::{Engine, Land};

pub(super) fn remove(engine: &mut Engine, call: Call<'_>) -> Answer {
    let id = call.standing_anchor(engine)?.id;
    let Engine { cx, anchors, builder, .. } = engine;
    builder.remove(cx, anchors, id, call.actor.into());
    let key = match anchors[id].land {
        Land::Abandoned => Key::RemoveKeptBlocks,
        _ if cx.server.world(anchors[id].world).is_none() => Key::RemoveWaits,
        _ => Key::RemoveStarted,
    };
    Ok(vec![cx.line(key, &[("id", &id)])])
}

/// To the highest block in the middle of the ruin, and from there to the nearest place to stand.
pub(super) fn teleport(engine: &mut Engine, call: Call<'_>) -> Answer {
    let anchor = call.standing_anchor(engine)?.clone();
    let Engine { cx, fights, rescue, .. } = engine;
    let (player, _) = call.player(cx)?;
    if cx.server.world(anchor.world).is_none() {
        return Err(cx.line(Key::CommandWorldNotLoaded, &[("id", &anchor.id)]));
    }
    let (bounds, template) = (anchor.bounds, fights.template(cx, &anchor));
    let mut column = (bounds.min.y..=bounds.max.y).rev().map(|y| BlockPos { y, ..bounds.centre() });
    let is_block = |pos: &BlockPos| {
        template.is_none_or(|template| {
            let state = template.structure.state(anchor.source_of(*pos));
            state.is_some_and(|state| !text::block_name(&state.to_string()).ends_with("air"))
        })
    };
    let ground = column.find(is_block).unwrap_or(BlockPos { y: bounds.min.y, ..bounds.centre() });
    cx.act(Action::Teleport {
        entity: player.into(),
        place: Place { world: anchor.world, pos: ground.offset(0, 1, 0) },
    });
    rescue.expect(player);
    Ok(vec![cx.line(Key::TpDone, &[("id", &anchor.id)])])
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
