//! Blocks at given coordinates.

use super::*;
use crate::names::{self, short};

const MAX_BLAST_RADIUS: f64 = 64.0;

pub(super) const FORMS: Forms = &[
    ("break PLAYER X Y Z", break_block),
    ("put PLAYER X Y Z BLOCK", put),
    ("use PLAYER X Y Z", use_block),
    ("explode X Y Z RADIUS", explode),
    ("power X Y Z", power),
    ("expect block X Y Z BLOCK", expect_block),
    ("expect contains X Y Z ITEM COUNT", expect_contains),
    ("expect terrain untouched", expect_untouched),
];

fn break_block(line: &mut Phrase) -> Read<Play> {
    let (name, pos) = (line.actor()?, line.position()?);
    act(move |stage| stage.server.mine(&name, stage.at(pos)))
}

fn put(line: &mut Phrase) -> Read<Play> {
    let (name, pos, block) = (line.actor()?, line.position()?, line.block()?);
    act(move |stage| stage.server.put(&name, stage.at(pos), &block))
}

fn use_block(line: &mut Phrase) -> Read<Play> {
    let (name, pos) = (line.actor()?, line.position()?);
    act(move |stage| {
        stage.server.player_mut(&name).aim = Some(stage.at(pos));
        stage.server.click(&name, stage.at(pos))
    })
}

fn explode(line: &mut Phrase) -> Read<Play> {
    let (pos, radius) = (line.position()?, line.number("the radius", 0.0..=MAX_BLAST_RADIUS)?);
    act(move |stage| stage.server.explode(stage.at(pos), radius))
}

fn power(line: &mut Phrase) -> Read<Play> {
    let pos = line.position()?;
    act(move |stage| stage.server.power(stage.at(pos)))
}

fn expect_block(line: &mut Phrase) -> Read<Play> {
    let (pos, block) = (line.position()?, line.block()?);
    attempt(move |stage| {
        let found = stage.server.block(stage.at(pos));
        expect(found.matches(&block), format!("{block} at {pos}"), found)
    })
}

fn expect_contains(line: &mut Phrase) -> Read<Play> {
    let (pos, item, count) = (line.position()?, line.item()?, line.count()?);
    attempt(move |stage| {
        let (place, is_it) = (stage.at(pos), names::is_item(&item));
        let block = stage.server.block(place);
        expect(block.is_container(), format!("a container at {pos}"), block)?;
        let stacks = stage.server.contents(place).iter().filter(|stack| is_it(stack));
        let found = stacks.map(|stack| stack.amount as usize).sum();
        expect_count(count, format!("{} at {pos}", short(&item)), found)
    })
}

fn expect_untouched(line: &mut Phrase) -> Read<Play> {
    line.keyword("untouched")?;
    attempt(|stage| {
        let changed = stage.server.changed_blocks();
        let first = changed.iter().take(QUOTED);
        let first: Vec<_> = first.map(|(place, it)| format!("{it} at {}", place.pos)).collect();
        let found = format!("{} changed: {}", changed.len(), first.join(", "));
        expect(changed.is_empty(), "every block as generated", found)
    })
}
