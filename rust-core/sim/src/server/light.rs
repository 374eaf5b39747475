//! Light, worked out for one block when it is asked for.

use std::collections::BTreeSet;

use quarry_protocol::{BlockPos, Environment, Fill, Place, Weather};

use crate::world::World;
use crate::{Block, Direction, Server};

const BRIGHTEST: u32 = 15;
const MOONLIGHT: u32 = 4;

impl Server {
    /// From 0 to 15: the brightest of the sky and the lamps, less one for each block of the way.
    pub fn light(&self, place: Place) -> u32 {
        let world = self.world(place.world);
        let (daylight, mut best) = (daylight(world), 0);
        let (mut seen, mut ring) = (BTreeSet::from([place]), vec![place]);
        for steps in 0..BRIGHTEST {
            if best + steps >= BRIGHTEST {
                break;
            }
            for here in std::mem::take(&mut ring) {
                let block = world.block(here.pos);
                best = best.max(block.glow().saturating_sub(steps));
                if is_opaque(&block) {
                    continue;
                }
                if daylight > best + steps && sees_sky(world, here.pos) {
                    best = daylight - steps;
                }
                let sides = Direction::ALL.map(|side| side.of(here));
                ring.extend(sides.into_iter().filter(|next| seen.insert(*next)));
            }
        }
        best
    }
}

/// Under the open sky. There is no dusk.
fn daylight(world: &World) -> u32 {
    match world.sky.weather {
        _ if world.terrain.landscape.environment() != Environment::Normal => 0,
        _ if world.sky.is_night() => MOONLIGHT,
        Weather::Clear => BRIGHTEST,
        Weather::Rain => 12,
        Weather::Thunder => 10,
    }
}

fn sees_sky(world: &World, pos: BlockPos) -> bool {
    (pos.y..=world.top(pos)).all(|y| {
        let block = world.block(BlockPos { y, ..pos });
        !is_opaque(&block) && block.fill() != Fill::Water && !block.is("*_leaves")
    })
}

fn is_opaque(block: &Block) -> bool {
    block.fill() == Fill::Solid && !block.is("glass *_stained_glass *_leaves ice barrier")
}
