//! Ancient sites. The plugin says where their rooms are, and the world's blocks say the rest.

use std::collections::BTreeSet;

use quarry_protocol::{BlockPos, Bounds, Fill, FloorInfo, Place, SiteInfo};

use super::*;
use crate::server::{PLATES, SUSPICIOUS};
use crate::{Block, Direction};

const BRAZIERS: &str = "campfire soul_campfire";
/// A player is at a site's surface, and its finds lie, within this many blocks of its tell.
const SURFACE_BLOCKS: i32 = 16;

pub(super) const FORMS: Forms = &[
    ("goto PLAYER ARCHETYPE surface|STRATUM", goto),
    ("descend PLAYER", descend),
    ("brush PLAYER [N]", brush),
    ("mine PLAYER find|wall|plate [N]", mine),
    ("open PLAYER", |line| click(line, "vault", |floor| Some(floor.vault))),
    ("pull PLAYER", |line| click(line, "plug", |floor| floor.plug)),
    ("light PLAYER [N]", light),
    ("step PLAYER plate", step),
    ("expect sites COUNT", expect_sites),
    ("expect finds PLAYER COUNT", expect_finds),
];

/// Where a player is in a site.
struct Spot {
    site: SiteInfo,
    /// `None` at the surface.
    stratum: Option<usize>,
    feet: Place,
}

#[derive(Clone, Copy)]
enum Part {
    Find,
    Wall,
    Plate,
    UnlitBrazier,
}

fn goto(line: &mut Phrase) -> Read<Play> {
    let name = line.actor()?;
    let archetype = line.word("the archetype")?.to_lowercase().replace('-', "_");
    let stratum = (!line.accept("surface")).then(|| line.number("the stratum", 0..=255_usize));
    let stratum = stratum.transpose()?;
    attempt(move |stage| {
        let sites = stage.server.sites();
        // `shrine` will do for `sunken_shrine`.
        let is_it =
            |it: &&SiteInfo| format!("_{}", it.archetype).ends_with(&format!("_{archetype}"));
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
        let Spot { site, stratum, feet } = stage.spot(&name)?;
        let below = floor_of(&site, stratum.map_or(0, |stratum| stratum + 1))?;
        let goal = Place { pos: below.stand, ..feet };
        let within = below.room.union(Bounds::of_block(feet.pos).grown(SURFACE_BLOCKS));
        ensure(stage.has_way(feet, goal, within), || "the way down is shut".into())?;
        stage.server.move_player(&name, goal);
        Ok(())
    })
}

fn brush(line: &mut Phrase) -> Read<Play> {
    let (name, count) = (line.actor()?, line.n_or_one()?);
    on_nearest(name, Part::Find, count, |stage, name, place| {
        stage.server.brush(name, place);
        stage.server.pick_up_at(name, place, 0.0);
    })
}

fn mine(line: &mut Phrase) -> Read<Play> {
    let name = line.actor()?;
    let part =
        line.choice(&[("find", Part::Find), ("wall", Part::Wall), ("plate", Part::Plate)])?;
    on_nearest(name, part, line.n_or_one()?, |stage, name, place| {
        stage.server.mine(name, place);
    })
}

fn light(line: &mut Phrase) -> Read<Play> {
    let (name, count) = (line.actor()?, line.n_or_one()?);
    on_nearest(name, Part::UnlitBrazier, count, |stage, name, place| {
        stage.server.with_tool(name, "flint_and_steel", |server| server.click(name, place));
    })
}

/// The player steps back off it, so that the step can be repeated.
fn step(line: &mut Phrase) -> Read<Play> {
    let name = line.actor()?;
    line.keyword("plate")?;
    on_nearest(name, Part::Plate, 1, |stage, name, plate| {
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
        let spot = stage.spot(&name)?;
        let pos = spot.floor().and_then(part);
        let pos = pos.ok_or_else(|| (Blame::Run, format!("there is no {what} where {name} is")))?;
        stage.server.click(&name, Place { pos, ..spot.feet });
        Ok(())
    })
}

fn expect_sites(line: &mut Phrase) -> Read<Play> {
    let count = line.count()?;
    attempt(move |stage| expect_count(count, "sites", stage.server.sites().len()))
}

fn expect_finds(line: &mut Phrase) -> Read<Play> {
    let (name, count) = (line.player()?, line.count()?);
    attempt(move |stage| expect_count(count, "finds", stage.nearest(&name, Part::Find)?.len()))
}

/// A tick passes between one block and the next.
fn on_nearest(
    name: String,
    part: Part,
    count: u32,
    deed: fn(&mut Stage, &str, Place),
) -> Read<Play> {
    attempt(move |stage| {
        let places = stage.nearest(&name, part)?;
        let (found, what) = (places.len(), part.plural());
        ensure(found >= count as usize, || format!("needed {count} {what}, found {found}"))?;
        for (index, place) in places.into_iter().take(count as usize).enumerate() {
            stage.server.run_ticks(u32::from(index > 0));
            deed(stage, &name, place);
        }
        Ok(())
    })
}

fn floor_of(site: &SiteInfo, stratum: usize) -> Outcome<&FloorInfo> {
    let lacks = || (Blame::Run, format!("site {} has no stratum {stratum}", site.id));
    site.floors.get(stratum).ok_or_else(lacks)
}

impl Stage {
    fn spot(&mut self, name: &str) -> Outcome<Spot> {
        let feet = self.server.player(name).state.place;
        let mut sites = self.server.sites().into_iter().filter(|site| site.world == feet.world);
        let spot = sites.find_map(|site| {
            let stratum = site.floors.iter().position(|floor| floor.room.contains(feet.pos));
            (stratum.is_some() || surface_of(&site).contains(feet.pos)).then_some(Spot {
                site,
                stratum,
                feet,
            })
        });
        spot.ok_or_else(|| (Blame::Run, format!("{name} is in no site's room, and at no tell")))
    }

    /// On the player's floor, the nearest first.
    fn nearest(&mut self, name: &str, part: Part) -> Outcome<Vec<Place>> {
        let spot = self.spot(name)?;
        let area = spot.floor().map_or_else(|| surface_of(&spot.site), |floor| floor.room);
        let mut places: Vec<_> = area.positions().map(|pos| Place { pos, ..spot.feet }).collect();
        places.retain(|place| part.is(&self.server.block(*place), place.pos, spot.floor()));
        let distance = |place: &Place| place.pos.distance(spot.feet.pos);
        places.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        Ok(places)
    }

    /// Through air, water and ladders.
    fn has_way(&self, from: Place, to: Place, within: Bounds) -> bool {
        let (mut seen, mut reached) = (BTreeSet::from([from]), vec![from]);
        while let Some(here) = reached.pop() {
            let sides = Direction::ALL.map(|side| side.of(here)).into_iter();
            reached.extend(sides.filter(|next| {
                within.contains(next.pos)
                    && is_passable(&self.server.block(*next))
                    && seen.insert(*next)
            }));
        }
        seen.contains(&to)
    }
}

impl Spot {
    fn floor(&self) -> Option<&FloorInfo> {
        self.site.floors.get(self.stratum?)
    }
}

impl Part {
    fn is(self, block: &Block, pos: BlockPos, floor: Option<&FloorInfo>) -> bool {
        match self {
            Self::Find => block.is(SUSPICIOUS),
            Self::Plate => block.is(PLATES),
            Self::UnlitBrazier => block.is(BRAZIERS) && block.glow() == 0,
            Self::Wall => floor.is_some_and(|floor| {
                !floor.room.grown(-1).covers(pos.x, pos.z)
                    && pos.y == floor.stand.y
                    && block.fill() == Fill::Solid
                    && !block.has_block_entity()
            }),
        }
    }

    const fn plural(self) -> &'static str {
        ["finds", "blocks of wall", "plates", "unlit braziers"][self as usize]
    }
}

fn surface_of(site: &SiteInfo) -> Bounds {
    Bounds::of_block(site.surface).grown(SURFACE_BLOCKS)
}

fn is_passable(block: &Block) -> bool {
    matches!(block.fill(), Fill::Open | Fill::Cover | Fill::Water) || block.is("ladder")
}
