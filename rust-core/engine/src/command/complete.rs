//! What tab completion offers for an argument.

use quarry_protocol::{AnchorId, Rotation};

use super::{Call, MOST_OFFERS};
use crate::Engine;

/// A player is offered the ruins around them.
const ANCHOR_RADIUS: u32 = 1000;

pub(crate) fn players(engine: &Engine) -> Vec<String> {
    engine.cx.server.players().map(|(_, player)| player.name.clone()).collect()
}

pub(crate) fn player(engine: &Engine, call: Call<'_>) -> Vec<String> {
    if call.args.len() == 1 { players(engine) } else { Vec::new() }
}

pub(crate) fn template(engine: &Engine, call: Call<'_>) -> Vec<String> {
    if call.args.len() == 1 { templates(engine) } else { Vec::new() }
}

pub(super) fn near(_: &Engine, call: Call<'_>) -> Vec<String> {
    if call.args.len() == 1 {
        ["100", "500", "2000"].map(str::to_owned).to_vec()
    } else {
        Vec::new()
    }
}

pub(super) fn scatter(engine: &Engine, call: Call<'_>) -> Vec<String> {
    match call.args.len() {
        2 => ["5", "20"].map(str::to_owned).to_vec(),
        3 => templates(engine),
        _ => near(engine, call),
    }
}

pub(super) fn genstruct(engine: &Engine, call: Call<'_>) -> Vec<String> {
    match call.args.len() {
        1 => super::generate::palettes(&engine.cx).map(str::to_owned).collect(),
        2 => vec!["dry".to_owned()],
        _ => Vec::new(),
    }
}

pub(super) fn anchors(engine: &Engine, call: Call<'_>) -> Vec<String> {
    let [typed] = call.args else { return Vec::new() };
    let ids = match call.player(&engine.cx) {
        Ok((_, place)) => {
            super::info::nearest(engine, place, ANCHOR_RADIUS).iter().map(|it| it.id).collect()
        }
        Err(_) => engine.anchors.ids_where(|anchor| anchor.stands()),
    };
    ids.iter()
        .map(AnchorId::to_string)
        .filter(|id| id.starts_with(typed))
        .take(MOST_OFFERS)
        .collect()
}

pub(super) fn spawn(engine: &Engine, call: Call<'_>) -> Vec<String> {
    let rotations = Rotation::ALL.map(|rotation| rotation.degrees().to_string());
    let worlds = engine.cx.server.worlds().iter().map(|world| world.name.clone());
    match (call.args.len(), call.actor.player) {
        (1, _) => templates(engine),
        (2, Some(_)) => ["~".to_owned()].into_iter().chain(rotations).collect(),
        (3 | 4, Some(_)) => vec!["~".to_owned()],
        (5, _) => worlds.chain(rotations).collect(),
        (6, _) => rotations.to_vec(),
        _ => Vec::new(),
    }
}

fn templates(engine: &Engine) -> Vec<String> {
    engine.cx.content.ruins().map(|template| template.id.clone()).collect()
}
