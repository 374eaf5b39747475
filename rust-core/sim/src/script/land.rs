//! The steps that make worlds and say whose the land is.

use quarry_protocol::{BlockPos, Bounds};

use super::cast::Cast;
use super::stage::Stage;
use super::step::{Claims, Corner, LandStep};
use super::words::{MAX_XZ, Read, Words};
use crate::Landscape;

pub(super) const LANDSCAPES: [(&str, Landscape); 4] = [
    ("flat", Landscape::Flat),
    ("varied", Landscape::Varied),
    ("nether", Landscape::Nether),
    ("end", Landscape::End),
];
const MAX_PREGENERATED_CHUNKS: i64 = 250_000;

pub(super) fn parse(name: &str, words: &mut Words, cast: &mut Cast) -> Read<LandStep> {
    Ok(match name {
        "world" => {
            let name = words.word("the world's name")?;
            let landscape = words.peek().map(|_| words.choice(&LANDSCAPES)).transpose()?;
            LandStep::World(cast.world(name, landscape.is_some())?, landscape)
        }
        "claim" => LandStep::Claim(words.corner()?, words.corner()?),
        "claims" => LandStep::Claims(words.choice(&[
            ("failing", Claims::Failing),
            ("answering", Claims::Answering),
            ("dropped", Claims::Dropped),
        ])?),
        "border" => LandStep::Border(words.number("the radius", 1..=MAX_XZ)?),
        "house" => LandStep::House(words.position()?),
        _ => {
            let (from, to) = (words.corner()?, words.corner()?);
            let side = |a: i32, b: i32| i64::from(((a >> 4) - (b >> 4)).abs() + 1);
            if side(from.0, to.0) * side(from.1, to.1) > MAX_PREGENERATED_CHUNKS {
                return Err(format!("one step generates {MAX_PREGENERATED_CHUNKS} chunks at most"));
            }
            LandStep::Pregenerate(from, to)
        }
    })
}

impl Stage {
    pub fn shape_land(&mut self, step: &LandStep) {
        match *step {
            LandStep::World(ref name, Some(landscape)) => {
                self.world = self.server.generate_world(name, landscape);
            }
            LandStep::World(ref name, None) => {
                self.world = self.server.world_named(name).expect("an earlier step made it");
            }
            LandStep::Claim(from, to) => self.server.claim(self.world, from, to),
            LandStep::Claims(Claims::Failing) => self.server.claims_fail = true,
            LandStep::Claims(Claims::Answering) => self.server.claims_fail = false,
            LandStep::Claims(Claims::Dropped) => self.server.drop_claims(self.world),
            LandStep::Border(radius) => self.server.set_border(self.world, radius),
            LandStep::House(corner) => self.server.add_house(self.at(corner)),
            LandStep::Pregenerate(from, to) => {
                let chunks: Vec<_> = between(from, to).chunks(self.world).collect();
                self.server.pregenerate(&chunks, |_| {});
            }
        }
    }
}

fn between((x1, z1): Corner, (x2, z2): Corner) -> Bounds {
    Bounds {
        min: BlockPos::new(x1.min(x2), 0, z1.min(z2)),
        max: BlockPos::new(x1.max(x2), 0, z1.max(z2)),
    }
}
