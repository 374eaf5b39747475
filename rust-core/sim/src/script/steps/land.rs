//! Worlds, their skies, and whose the land is.

use std::time::Duration;

use quarry_protocol::{BlockPos, Bounds, Weather, WorldId};

use super::*;
use crate::script::values::MAX_XZ;
use crate::{Landscape, Server};

pub(in crate::script) const LANDSCAPES: [(&str, Landscape); 4] = [
    ("flat", Landscape::Flat),
    ("varied", Landscape::Varied),
    ("nether", Landscape::Nether),
    ("end", Landscape::End),
];
const MAX_PREGENERATED_CHUNKS: i64 = 250_000;

pub(super) const FORMS: Forms = &[
    ("world NAME [flat|varied|nether|end]", world),
    ("claim X Z X Z", claim),
    ("claims failing|answering|dropped", claims),
    ("border RADIUS", border),
    ("house X Y Z", house),
    ("structure KEY X Y Z X Y Z", structure),
    ("pregenerate X Z X Z", pregenerate),
    ("time day|noon|night|midnight|TICKS", time),
    ("sleep", |_| change_sky(Server::sleep)),
    ("weather clear|rain|thunder", weather),
    ("difficulty peaceful|normal", difficulty),
];

fn world(line: &mut Phrase) -> Read<Play> {
    let name = line.word("the world's name")?;
    let landscape = line.peek().map(|_| line.choice(&LANDSCAPES)).transpose()?;
    let name = line.cast.world(name, landscape.is_some())?;
    act(move |stage| {
        stage.world = match landscape {
            Some(landscape) => stage.server.generate_world(&name, landscape),
            None => stage.server.world_named(&name).expect("an earlier step made it"),
        }
    })
}

fn claim(line: &mut Phrase) -> Read<Play> {
    let (from, to) = (line.corner()?, line.corner()?);
    act(move |stage| stage.server.claim(stage.world, from, to))
}

fn claims(line: &mut Phrase) -> Read<Play> {
    let choices = [("failing", Some(true)), ("answering", Some(false)), ("dropped", None)];
    match line.choice(&choices)? {
        Some(fail) => act(move |stage| stage.server.claims_fail = fail),
        None => act(|stage| stage.server.drop_claims(stage.world)),
    }
}

fn border(line: &mut Phrase) -> Read<Play> {
    let radius = line.number("the radius", 1..=MAX_XZ)?;
    act(move |stage| stage.server.set_border(stage.world, radius))
}

fn house(line: &mut Phrase) -> Read<Play> {
    let corner = line.position()?;
    act(move |stage| stage.server.add_house(stage.at(corner)))
}

fn structure(line: &mut Phrase) -> Read<Play> {
    let key = line.word("the key")?.to_owned();
    let room = between(line.position()?, line.position()?);
    act(move |stage| stage.server.add_structure(stage.world, &key, &[room]))
}

fn pregenerate(line: &mut Phrase) -> Read<Play> {
    let ((x1, z1), (x2, z2)) = (line.corner()?, line.corner()?);
    let side = |a: i32, b: i32| i64::from(((a >> 4) - (b >> 4)).abs() + 1);
    if side(x1, x2) * side(z1, z2) > MAX_PREGENERATED_CHUNKS {
        return Err(format!("one step generates {MAX_PREGENERATED_CHUNKS} chunks at most"));
    }
    let area = between(BlockPos::new(x1, 0, z1), BlockPos::new(x2, 0, z2));
    act(move |stage| {
        let chunks: Vec<_> = area.chunks(stage.world).collect();
        stage.server.pregenerate(&chunks, |_| {});
    })
}

fn time(line: &mut Phrase) -> Read<Play> {
    let ticks = if line.peek().is_some_and(|word| word.starts_with(char::is_numeric)) {
        line.number("the time", 0..=u64::from(u32::MAX))?
    } else {
        line.choice(&[("day", 1000), ("noon", 6000), ("night", 13_000), ("midnight", 18_000)])?
    };
    change_sky(move |server, world| server.set_time(world, ticks))
}

fn weather(line: &mut Phrase) -> Read<Play> {
    let choices =
        [("clear", Weather::Clear), ("rain", Weather::Rain), ("thunder", Weather::Thunder)];
    let weather = line.choice(&choices)?;
    change_sky(move |server, world| server.set_weather(world, weather))
}

/// The shim looks at the sky once a second, so the step lasts until it has.
fn change_sky(change: impl Fn(&mut Server, WorldId) + Send + Sync + 'static) -> Read<Play> {
    act(move |stage| {
        change(&mut stage.server, stage.world);
        stage.server.wait(Duration::from_secs(1));
    })
}

fn difficulty(line: &mut Phrase) -> Read<Play> {
    let peaceful = line.either("peaceful", "normal")?;
    act(move |stage| stage.server.set_peaceful(stage.world, peaceful))
}

fn between(a: BlockPos, b: BlockPos) -> Bounds {
    Bounds::of_block(a).union(Bounds::of_block(b))
}
