//! Mobs are fought, lost, tamed and counted.

use std::collections::BTreeMap;

use quarry_protocol::{EntityId, Place};

use super::*;
use crate::Loss;
use crate::names::{NAMES, short};

pub(super) const FORMS: Forms = &[
    ("kill PLAYER MOB [N]", kill),
    ("hurt PLAYER MOB DAMAGE", hurt),
    ("talk PLAYER MOB", talk),
    ("tame PLAYER MOB", tame),
    ("lose MOB [N] by lava|blast|despawn|plugin", lose),
    ("convert MOB MOB", convert),
    ("lead MOB X Y Z", lead),
    ("busy MOB", |line| set_busy(line, true)),
    ("idle MOB", |line| set_busy(line, false)),
    ("expect mobs MOB|all COUNT [within RADIUS of X Y Z]", expect_mobs),
    ("expect health MOB N", expect_health),
];

fn kill(line: &mut Phrase) -> Read<Play> {
    let (name, mob, count) = (line.actor()?, line.mob()?, line.n_or_one()?);
    attempt(move |stage| {
        for entity in stage.pick(&mob, count, Some(&name))? {
            let place = stage.server.mob_mut(entity).place;
            stage.server.kill(entity, &name);
            stage.server.pick_up_at(&name, place, 0.0);
        }
        Ok(())
    })
}

fn hurt(line: &mut Phrase) -> Read<Play> {
    let (name, mob, damage) = (line.actor()?, line.mob()?, line.number("the damage", 0.0..=1e6)?);
    on_one(mob, Some(name.clone()), move |stage, it| stage.server.hurt(it, Some(&name), damage))
}

fn talk(line: &mut Phrase) -> Read<Play> {
    let (name, mob) = (line.actor()?, line.mob()?);
    on_one(mob, Some(name.clone()), move |stage, entity| stage.server.click_mob(&name, entity))
}

fn tame(line: &mut Phrase) -> Read<Play> {
    let (name, mob) = (line.actor()?, line.mob()?);
    attempt(move |stage| {
        let all = stage.server.mobs_of(&mob).len().max(1);
        let mut nearest = stage.pick(&mob, all as u32, Some(&name))?.into_iter();
        let tamed = nearest.any(|entity| stage.server.tame(entity, &name));
        ensure(tamed, || format!("no {} can be tamed", short(&mob)))
    })
}

fn lose(line: &mut Phrase) -> Read<Play> {
    let mob = line.mob()?;
    let counted = line.peek().is_some_and(|word| !word.starts_with(char::is_alphabetic));
    let count = if counted { line.n_or_one()? } else { 1 };
    line.keyword("by")?;
    let loss = line.choice(&[
        ("lava", Loss::Lava),
        ("blast", Loss::Blast),
        ("despawn", Loss::Removal),
        ("plugin", Loss::Removal),
    ])?;
    attempt(move |stage| {
        stage.pick(&mob, count, None)?.into_iter().for_each(|it| stage.server.lose(it, loss));
        Ok(())
    })
}

fn convert(line: &mut Phrase) -> Read<Play> {
    let (mob, into) = (line.mob()?, line.known("mob", &NAMES.mobs)?);
    on_one(mob, None, move |stage, entity| stage.server.convert(entity, &into))
}

fn lead(line: &mut Phrase) -> Read<Play> {
    let (mob, pos) = (line.mob()?, line.position()?);
    on_one(mob, None, move |stage, entity| stage.server.move_mob(entity, stage.at(pos)))
}

fn set_busy(line: &mut Phrase, busy: bool) -> Read<Play> {
    on_one(line.mob()?, None, move |stage, entity| stage.server.mob_mut(entity).busy = busy)
}

fn expect_mobs(line: &mut Phrase) -> Read<Play> {
    let mob = if line.accept("all") { None } else { Some(line.mob()?) };
    let (count, mut area) = (line.count()?, None);
    if line.accept("within") {
        let radius = line.number("the radius", 0.0..=1e6)?;
        line.keyword("of")?;
        area = Some((radius, line.position()?));
    }
    attempt(move |stage| {
        let is_near = |Place { world, pos }| {
            area.is_none_or(|(radius, to)| world == stage.world && pos.distance(to) <= radius)
        };
        let mobs = stage.server.mobs().iter().filter(|it| is_near(it.place));
        let found = mobs.filter(|it| mob.as_ref().is_none_or(|kind| it.is(kind))).count();
        let expected = format!("{count} {}", mob.as_deref().map_or("mobs", short));
        expect(count.admits(found), expected, format!("{found} ({})", stage.census()))
    })
}

fn expect_health(line: &mut Phrase) -> Read<Play> {
    let (mob, health) = (line.mob()?, line.number("N", 0.0..=1e6_f32)?);
    attempt(move |stage| {
        let entity = stage.pick(&mob, 1, None)?[0];
        let found = stage.server.mob_mut(entity).health;
        let expected = format!("the oldest {} to have {health} health", short(&mob));
        expect((found - health).abs() < 0.01, expected, found)
    })
}

fn on_one<T>(
    mob: String,
    near: Option<String>,
    step: impl Fn(&mut Stage, EntityId) -> T + Send + Sync + 'static,
) -> Read<Play> {
    attempt(move |stage| {
        let entity = stage.pick(&mob, 1, near.as_deref())?[0];
        step(stage, entity);
        Ok(())
    })
}

impl Stage {
    /// The living mobs of a kind that are nearest to a player, or else the oldest.
    fn pick(&self, kind: &str, count: u32, near: Option<&str>) -> Outcome<Vec<EntityId>> {
        let mut mobs = self.server.mobs_of(kind);
        if let Some(from) = near.map(|name| self.server.player(name).state.place.pos) {
            mobs.sort_by(|a, b| a.place.pos.distance(from).total_cmp(&b.place.pos.distance(from)));
        }
        ensure(mobs.len() >= count as usize, || {
            format!("needed {count} {}, found {} ({})", short(kind), mobs.len(), self.census())
        })?;
        Ok(mobs[..count as usize].iter().map(|mob| mob.id).collect())
    }

    /// The living mobs, by kind.
    fn census(&self) -> String {
        let mut counts = BTreeMap::<_, usize>::new();
        for mob in self.server.mobs() {
            *counts.entry(short(&mob.kind)).or_default() += 1;
        }
        let counts: Vec<_> = counts.iter().map(|(kind, count)| format!("{count} {kind}")).collect();
        if counts.is_empty() {
            "no mob is alive".into()
        } else {
            format!("alive: {}", counts.join(", "))
        }
    }
}
