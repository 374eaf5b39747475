//! Where a player is in a site. The plugin says where its parts were built, and the world's blocks
//! say which are still there.

use std::collections::BTreeSet;

use quarry_protocol::{BlockPos, Bounds, Fill, FloorInfo, Place, SiteInfo};

use super::{Blame, Outcome};
use crate::server::{PLATES, SUSPICIOUS};
use crate::{Block, Direction, Server};

/// A player within this many blocks of a tell is at that site's surface.
const SURFACE_BLOCKS: i32 = 16;

pub(super) struct Spot {
    site: SiteInfo,
    /// `None` at the surface.
    stratum: Option<usize>,
    feet: BlockPos,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Find,
    Wall,
    Plate,
    UnlitBrazier,
    Choke,
}

impl Spot {
    pub fn of(server: &mut Server, name: &str) -> Outcome<Self> {
        let Place { world, pos: feet } = server.player(name).state.place;
        let mut sites = server.sites().into_iter().filter(|site| site.world == world);
        let spot = sites.find_map(|site| {
            let stratum = site.floors.iter().position(|floor| floor.room.contains(feet));
            let is_here = stratum.is_some() || around(site.surface).contains(feet);
            is_here.then_some(Self { site, stratum, feet })
        });
        spot.ok_or_else(|| (Blame::Run, format!("{name} is in no site's room, and at no tell")))
    }

    pub fn floor(&self) -> Option<&FloorInfo> {
        self.site.floors.get(self.stratum?)
    }

    pub fn floor_below(&self) -> Outcome<&FloorInfo> {
        floor_of(&self.site, self.stratum.map_or(0, |stratum| stratum + 1))
    }

    pub fn place(&self, pos: BlockPos) -> Place {
        Place { world: self.site.world, pos }
    }

    /// Those of this floor, the nearest first.
    pub fn nearest(&self, server: &Server, part: Part) -> Vec<Place> {
        let built = match (part, self.floor()) {
            // A floor can be seeded with more finds than it was built with.
            (Part::Find, Some(floor)) => floor.room.positions().collect(),
            (Part::Wall, Some(floor)) => floor.wall.clone(),
            (Part::Plate, Some(floor)) => floor.plates.clone(),
            (Part::UnlitBrazier, Some(floor)) => floor.braziers.clone(),
            (Part::Find, None) => self.site.finds.clone(),
            (Part::Choke, None) => self.site.choke.clone(),
            _ => Vec::new(),
        };
        let mut places: Vec<_> = built.into_iter().map(|pos| self.place(pos)).collect();
        places.retain(|place| part.is(&server.block(*place)));
        places.sort_by(|a, b| a.pos.distance(self.feet).total_cmp(&b.pos.distance(self.feet)));
        places
    }

    /// Through air, water and ladders, without leaving the site.
    pub fn has_way(&self, server: &Server, to: Place) -> bool {
        let within = self.site.bounds.union(around(self.feet));
        let from = self.place(self.feet);
        let (mut seen, mut reached) = (BTreeSet::from([from]), vec![from]);
        while let Some(here) = reached.pop() {
            let sides = Direction::ALL.map(|side| side.of(here)).into_iter();
            let open = sides.filter(|it| within.contains(it.pos) && is_open(&server.block(*it)));
            reached.extend(open.filter(|next| seen.insert(*next)));
        }
        seen.contains(&to)
    }
}

impl Part {
    pub const fn plural(self) -> &'static str {
        ["finds", "blocks of wall", "plates", "unlit braziers", "blocks of rubble"][self as usize]
    }

    fn is(self, block: &Block) -> bool {
        match self {
            Self::Find => block.is(SUSPICIOUS),
            Self::Plate => block.is(PLATES),
            Self::UnlitBrazier => !is_open(block) && block.glow() == 0,
            Self::Wall | Self::Choke => !is_open(block),
        }
    }
}

pub(super) fn floor_of(site: &SiteInfo, stratum: usize) -> Outcome<&FloorInfo> {
    let lacks = || (Blame::Run, format!("site {} has no stratum {stratum}", site.id));
    site.floors.get(stratum).ok_or_else(lacks)
}

fn around(pos: BlockPos) -> Bounds {
    Bounds::of_block(pos).grown(SURFACE_BLOCKS)
}

fn is_open(block: &Block) -> bool {
    matches!(block.fill(), Fill::Open | Fill::Cover | Fill::Water) || block.is("ladder")
}
