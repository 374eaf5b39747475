//! Tab completion.

use quarry_protocol::{Actor, AnchorId, Place, Rotation};

use crate::Engine;

const MOST_OFFERS: usize = 50;
/// A player is offered the ruins around them.
const ANCHOR_RADIUS: u32 = 1000;

pub(crate) fn complete(engine: &Engine, actor: &Actor, args: &[String]) -> Vec<String> {
    let (typed, before) =
        args.split_last().map_or(("", &[][..]), |(typed, before)| (typed, before));
    let place = actor.player.and_then(|id| engine.cx.server.player(id)).map(|it| it.state.place);
    let command =
        before.first().and_then(|name| super::find(name)).filter(|it| it.is_open_to(actor));
    let offers = match (command.map(|command| command.name), before.len()) {
        (_, 0) | (Some("help"), 1) => super::open_to(actor).map(|it| it.name.to_owned()).collect(),
        (Some("why" | "gentest"), 1) | (Some("scatter"), 3) => templates(engine),
        (Some("genstruct"), 1) => {
            super::generate::palettes(&engine.cx).map(str::to_owned).collect()
        }
        (Some("genstruct"), 2) => vec!["dry".to_owned()],
        (Some("scatter"), 2) => ["5", "20"].map(str::to_owned).to_vec(),
        (Some("near" | "scatter"), 1) => ["100", "500", "2000"].map(str::to_owned).to_vec(),
        (Some("remove" | "tp" | "info"), 1) => anchors(engine, place, typed),
        (Some("spawn"), index) => spawn(engine, place, index),
        _ => Vec::new(),
    };
    let typed = typed.to_lowercase();
    offers
        .into_iter()
        .filter(|offer| offer.to_lowercase().starts_with(&typed))
        .take(MOST_OFFERS)
        .collect()
}

fn templates(engine: &Engine) -> Vec<String> {
    engine.cx.content.ruins().map(|template| template.id.clone()).collect()
}

fn anchors(engine: &Engine, place: Option<Place>, typed: &str) -> Vec<String> {
    let ids = match place {
        Some(place) => {
            super::info::nearest(engine, place, ANCHOR_RADIUS).iter().map(|it| it.id).collect()
        }
        None => engine.anchors.ids_where(|anchor| anchor.stands()),
    };
    ids.iter()
        .map(AnchorId::to_string)
        .filter(|id| id.starts_with(typed))
        .take(MOST_OFFERS)
        .collect()
}

fn spawn(engine: &Engine, place: Option<Place>, index: usize) -> Vec<String> {
    let rotations = Rotation::ALL.map(|rotation| rotation.degrees().to_string());
    let worlds = engine.cx.server.worlds().iter().map(|world| world.name.clone());
    match (index, place) {
        (1, _) => templates(engine),
        (2, Some(_)) => ["~".to_owned()].into_iter().chain(rotations).collect(),
        (3 | 4, Some(_)) => vec!["~".to_owned()],
        (5, _) => worlds.chain(rotations).collect(),
        (6, _) => rotations.to_vec(),
        _ => Vec::new(),
    }
}
