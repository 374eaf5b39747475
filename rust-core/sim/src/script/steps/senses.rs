//! What players have read, heard, seen and felt.

use super::*;
use crate::names::{self, NAMES, short};

pub(super) const FORMS: Forms = &[
    ("forget", |_| act(|stage| stage.server.forget())),
    ("expect told PLAYER|console \"text\" [COUNT]", expect_told),
    ("expect not-told PLAYER|console \"text\"", expect_not_told),
    ("expect sound PLAYER SOUND [COUNT]", expect_sound),
    ("expect particle PARTICLE [COUNT]", expect_particle),
    ("expect highlights PLAYER COUNT", expect_highlights),
    ("expect effect PLAYER EFFECT [LEVEL|absent]", expect_effect),
    ("expect healing PLAYER allowed|banned", expect_healing),
    ("expect shots COUNT", expect_shots),
];

fn expect_told(line: &mut Phrase) -> Read<Play> {
    let (name, text, count) = (line.player_or_console()?, line.text()?, line.count_or_some()?);
    attempt(move |stage| {
        let lines = stage.server.told(&name);
        expect_among(lines, |it| it.contains(&text), count, format!("{name} to be told \"{text}\""))
    })
}

fn expect_not_told(line: &mut Phrase) -> Read<Play> {
    let (name, text) = (line.player_or_console()?, line.text()?);
    attempt(move |stage| {
        let told = stage.server.told(&name).find(|line| line.contains(&text));
        let found = format!("\"{}\"", told.unwrap_or_default());
        expect(told.is_none(), format!("{name} not to be told \"{text}\""), found)
    })
}

fn expect_sound(line: &mut Phrase) -> Read<Play> {
    let (name, sound) = (line.player()?, names::key(line.word("the sound")?));
    let count = line.count_or_some()?;
    attempt(move |stage| {
        let (heard, sound) = (stage.server.heard(&name), short(&sound));
        // A Bukkit constant is the key with underscores for its dots.
        let is_it = |it: &str| it.replace('.', "_") == sound.replace('.', "_");
        expect_among(heard, is_it, count, format!("{name} to hear {sound}"))
    })
}

fn expect_particle(line: &mut Phrase) -> Read<Play> {
    let (particle, count) = (line.known("particle", &NAMES.particles)?, line.count_or_some()?);
    attempt(move |stage| {
        let shown = stage.server.particles().iter().map(|it| short(&it.particle));
        let particle = short(&particle);
        expect_among(shown, |it| it == particle, count, format!("{particle} to be shown"))
    })
}

fn expect_highlights(line: &mut Phrase) -> Read<Play> {
    let (name, count) = (line.player()?, line.count()?);
    attempt(move |stage| {
        expect_count(count, "outlined blocks", stage.server.player(&name).highlights().len())
    })
}

fn expect_effect(line: &mut Phrase) -> Read<Play> {
    let (name, effect) = (line.player()?, line.known("effect", &NAMES.effects)?);
    let levels = match line.peek() {
        None => Count::AtLeast(1),
        Some(_) if line.accept("absent") => Count::Exactly(0),
        Some(_) => Count::Exactly(line.number("the level", 1..=256)?),
    };
    attempt(move |stage| {
        let found = stage.server.player(&name).effect(&effect);
        let level = found.map_or(0, |it| it.amplifier as usize + 1);
        let expected = format!("{name} to have {levels} levels of {}", short(&effect));
        expect(levels.admits(level), expected, level)
    })
}

fn expect_healing(line: &mut Phrase) -> Read<Play> {
    let (name, allowed) = (line.player()?, line.either("allowed", "banned")?);
    let word = |allowed| if allowed { "allowed" } else { "banned" };
    attempt(move |stage| {
        let found = stage.server.player(&name).may_heal();
        expect(found == allowed, format!("{name}'s healing to be {}", word(allowed)), word(found))
    })
}

fn expect_shots(line: &mut Phrase) -> Read<Play> {
    let count = line.count()?;
    attempt(move |stage| expect_count(count, "shots", stage.server.shots().len()))
}
