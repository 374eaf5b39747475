//! A builder builds and aims, and is shown previews and markers.

use quarry_protocol::Bounds;

use super::*;
use crate::without_colours;

/// As the game's `/fill` allows.
const MAX_BUILT_BLOCKS: i64 = 32_768;

pub(super) const FORMS: Forms = &[
    ("aim PLAYER X Y Z", aim),
    ("aim PLAYER nothing", aim),
    ("build PLAYER X Y Z X Y Z BLOCK", build),
    ("sign PLAYER X Y Z \"line / line\"", sign),
    ("expect preview PLAYER COUNT", expect_preview),
    ("expect sees PLAYER X Y Z BLOCK", expect_sees),
    ("expect markers PLAYER COUNT", expect_markers),
    ("expect marker PLAYER X Y Z \"text\"", expect_marker),
];

fn aim(line: &mut Phrase) -> Read<Play> {
    let name = line.actor()?;
    let pos = if line.accept("nothing") { None } else { Some(line.position()?) };
    act(move |stage| stage.server.player_mut(&name).aim = pos.map(|pos| stage.at(pos)))
}

fn build(line: &mut Phrase) -> Read<Play> {
    let (name, from, to, block) =
        (line.actor()?, line.position()?, line.position()?, line.block()?);
    let bounds = Bounds::of_block(from).union(Bounds::of_block(to));
    let size = bounds.size();
    if [size.x, size.y, size.z].map(i64::from).into_iter().fold(1, i64::saturating_mul)
        > MAX_BUILT_BLOCKS
    {
        return Err(format!("one step builds {MAX_BUILT_BLOCKS} blocks at most"));
    }
    act(move |stage| {
        for pos in bounds.positions() {
            let place = stage.at(pos);
            if block.is_air() {
                stage.server.mine(&name, place);
            } else {
                stage.server.put(&name, place, &block);
            }
        }
    })
}

fn sign(line: &mut Phrase) -> Read<Play> {
    let (name, pos, text) = (line.actor()?, line.position()?, line.quoted()?);
    if text.split(" / ").count() > 4 {
        return Err("a sign has four lines".into());
    }
    act(move |stage| {
        stage.server.put_sign(&name, stage.at(pos), &text.split(" / ").collect::<Vec<_>>())
    })
}

fn expect_preview(line: &mut Phrase) -> Read<Play> {
    let (name, count) = (line.player()?, line.count()?);
    attempt(move |stage| {
        expect_count(count, "previewed blocks", stage.server.player(&name).preview().count())
    })
}

fn expect_sees(line: &mut Phrase) -> Read<Play> {
    let (name, pos, block) = (line.player()?, line.position()?, line.block()?);
    attempt(move |stage| {
        let previewed = stage.server.player(&name).preview().find(|(at, _)| *at == pos);
        let found = previewed.map_or_else(|| stage.server.block(stage.at(pos)), |it| it.1.clone());
        expect(found.matches(&block), format!("{name} to see {block} at {pos}"), found)
    })
}

fn expect_markers(line: &mut Phrase) -> Read<Play> {
    let (name, count) = (line.player()?, line.count()?);
    attempt(move |stage| {
        expect_count(count, "markers", stage.server.player(&name).markers().count())
    })
}

fn expect_marker(line: &mut Phrase) -> Read<Play> {
    let (name, pos, text) = (line.player()?, line.position()?, line.text()?);
    attempt(move |stage| {
        let there = stage.server.player(&name).markers().filter(|it| it.bounds.contains(pos));
        let labels: Vec<_> = there.map(|marker| without_colours(&marker.label)).collect();
        let expected = format!("{name} to see a marker \"{text}\" at {pos}");
        expect(labels.iter().any(|it| it.contains(&text)), expected, others(&labels, "labels"))
    })
}
