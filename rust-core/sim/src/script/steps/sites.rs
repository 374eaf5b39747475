//! What players do at ancient sites.

use std::collections::BTreeSet;

use quarry_protocol::{BlockPos, FloorInfo, Place, SiteInfo};

use super::spot::{Part, Spot, floor_of};
use super::*;

pub(super) const FORMS: Forms = &[
    ("goto PLAYER ARCHETYPE surface|STRATUM", goto),
    ("descend PLAYER", descend),
    ("brush PLAYER [N]", brush),
    ("mine PLAYER find|wall|plate [N]", mine),
    ("mine PLAYER choke", mine),
    ("open PLAYER", |line| click(line, "vault", |floor| Some(floor.vault))),
    ("pull PLAYER", |line| click(line, "plug", |floor| floor.plug)),
    ("light PLAYER [N]", light),
    ("step PLAYER plate", step),
    ("expect sites COUNT", expect_sites),
    ("expect finds PLAYER COUNT", expect_finds),
];

type Deed = fn(&mut Stage, &str, Place);

fn goto(line: &mut Phrase) -> Read<Play> {
    let name = line.actor()?;
    let archetype = line.word("the archetype")?.to_lowercase().replace('-', "_");
    let stratum = (!line.accept("surface")).then(|| line.number("the stratum", 0..=255_usize));
    let stratum = stratum.transpose()?;
    attempt(move |stage| {
        let sites = stage.server.sites();
        // `shrine` will do for `sunken_shrine`.
        let ending = format!("_{archetype}");
        let is_it = |it: &&SiteInfo| it.archetype == archetype || it.archetype.ends_with(&ending);
        let Some(site) = sites.iter().find(is_it) else {
            let built: BTreeSet<_> = sites.iter().map(|site| &site.archetype).collect();
            return expect(false, format!("a site that is a {archetype}"), others(built, "sites"));
        };
        let pos = stratum.map_or(Ok(site.surface), |it| floor_of(site, it).map(|it| it.stand))?;
        stage.world = site.world;
        stage.server.move_player(&name, stage.at(pos));
        Ok(())
    })
}

fn descend(line: &mut Phrase) -> Read<Play> {
    let name = line.actor()?;
    attempt(move |stage| {
        let spot = Spot::of(&mut stage.server, &name)?;
        let goal = spot.place(spot.floor_below()?.stand);
        ensure(spot.has_way(&stage.server, goal), || "the way down is shut".into())?;
        stage.server.move_player(&name, goal);
        Ok(())
    })
}

fn brush(line: &mut Phrase) -> Read<Play> {
    let (name, count) = (line.actor()?, line.n_or_one()?);
    on_nearest(name, Part::Find, Some(count), |stage, name, place| {
        stage.server.brush(name, place);
        stage.server.pick_up_at(name, place, 0.0);
    })
}

fn mine(line: &mut Phrase) -> Read<Play> {
    let name = line.actor()?;
    let part = line.choice(&[
        ("find", Part::Find),
        ("wall", Part::Wall),
        ("plate", Part::Plate),
        ("choke", Part::Choke),
    ])?;
    let count = (part != Part::Choke).then(|| line.n_or_one()).transpose()?;
    on_nearest(name, part, count, |stage, name, place| _ = stage.server.mine(name, place))
}

fn light(line: &mut Phrase) -> Read<Play> {
    let (name, count) = (line.actor()?, line.n_or_one()?);
    on_nearest(name, Part::UnlitBrazier, Some(count), |stage, name, place| {
        stage.server.with_tool(name, "flint_and_steel", |server| server.click(name, place));
    })
}

/// The player steps back off it, so that the step can be repeated.
fn step(line: &mut Phrase) -> Read<Play> {
    let name = line.actor()?;
    line.keyword("plate")?;
    on_nearest(name, Part::Plate, Some(1), |stage, name, plate| {
        let from = stage.server.player(name).state.place;
        stage.server.move_player(name, plate);
        stage.server.tick();
        stage.server.move_player(name, from);
    })
}

fn click(
    line: &mut Phrase,
    what: &'static str,
    part: fn(&FloorInfo) -> Option<BlockPos>,
) -> Read<Play> {
    let name = line.actor()?;
    attempt(move |stage| {
        let spot = Spot::of(&mut stage.server, &name)?;
        let pos = spot.floor().and_then(part);
        let pos = pos.ok_or_else(|| (Blame::Run, format!("there is no {what} where {name} is")))?;
        stage.server.click(&name, spot.place(pos));
        Ok(())
    })
}

fn expect_sites(line: &mut Phrase) -> Read<Play> {
    let count = line.count()?;
    attempt(move |stage| expect_count(count, "sites", stage.server.sites().len()))
}

fn expect_finds(line: &mut Phrase) -> Read<Play> {
    let (name, count) = (line.player()?, line.count()?);
    attempt(move |stage| {
        let spot = Spot::of(&mut stage.server, &name)?;
        expect_count(count, "finds", spot.nearest(&stage.server, Part::Find).len())
    })
}

/// With no count, on all of them. A tick passes between one block and the next.
fn on_nearest(name: String, part: Part, count: Option<u32>, deed: Deed) -> Read<Play> {
    attempt(move |stage| {
        let places = Spot::of(&mut stage.server, &name)?.nearest(&stage.server, part);
        let (found, what) = (places.len(), part.plural());
        let count = count.map_or(found.max(1), |count| count as usize);
        ensure(found >= count, || format!("needed {count} {what}, found {found}"))?;
        for (index, place) in places.into_iter().take(count).enumerate() {
            stage.server.run_ticks(u32::from(index > 0));
            deed(stage, &name, place);
        }
        Ok(())
    })
}
