//! Where attempts come from: land that nobody has visited, and the land around players.

use std::ops::RangeInclusive;

use quarry_protocol::{BlockPos, Bounds, ChunkPos, Place};
use rand::{Rng, RngExt};

use super::attempt::{Attempt, Origin};
use super::{Director, pick};
use crate::anchor::Anchors;
use crate::context::Context;
use crate::random::Seed;

/// No player sees farther. A pre-generator's chunks get their turn when a player first comes.
const SIGHT_BLOCKS: f64 = 560.0;
const DRAWS_FOR_A_LOADED_SPOT: usize = 16;

impl Director {
    /// The draw depends only on the chunk, so loading it again and again gives it no better odds.
    pub fn unvisited_chunk_loaded(&mut self, cx: &Context, anchors: &Anchors, chunk: ChunkPos) {
        let config = &cx.content.config.generation;
        let Some(world) = cx.server.world(chunk.world).filter(|_| config.enabled) else { return };
        let seed = Seed::new(cx.identity.seed, "chunk").with_number(chunk.world.0.as_u128());
        let seed = seed.with_number(
            u64::from(chunk.x.cast_unsigned()) << 32 | u64::from(chunk.z.cast_unsigned()),
        );
        let mut rng = seed.generator();
        let template = if config.director {
            if config.chunk_chance == 0 || rng.random_range(0..config.chunk_chance) != 0 {
                return;
            }
            None
        } else {
            let mut templates = pick::competitors(cx, world);
            let won = templates.find(|it| {
                it.placement.as_ref().is_some_and(|it| rng.random::<f64>() < it.probability)
            });
            let Some(template) = won else { return };
            Some(template.clone())
        };
        let pos = BlockPos::new(
            chunk.x * 16 + rng.random_range(0..16),
            0,
            chunk.z * 16 + rng.random_range(0..16),
        );
        let place = Place { world: chunk.world, pos };
        // A ruin that was removed from afar would otherwise be back at the next load.
        let had_one = !anchors
            .restored_in(chunk.world, Bounds::of_block(pos).grown(32).at_every_height())
            .is_empty();
        if !had_one && pick::competitors(cx, world).next().is_some() {
            self.enqueue(Attempt::new(cx, place, Origin::NewLand, template, rng));
        }
    }

    pub(super) fn roll_near_players(&mut self, cx: &Context) {
        let config = &cx.content.config.generation;
        let Some(live) = config.live.as_ref().filter(|_| config.enabled && config.director) else {
            return;
        };
        if !self.next_live.get_or_insert(cx.delay(live.interval)).is_over(cx.now) {
            return;
        }
        self.next_live = Some(cx.delay(live.interval));
        for world in
            cx.server.worlds().iter().filter(|world| pick::competitors(cx, world).next().is_some())
        {
            for (player, pos) in cx.server.playing_in(world.id) {
                let seed = Seed::new(cx.identity.seed, "live").with_number(cx.now.0);
                let mut rng = seed.with_number(player.0.as_u128()).generator();
                if rng.random::<f64>() < live.chance {
                    let place =
                        loaded_spot(cx, Place { world: world.id, pos }, &live.radius, &mut rng);
                    self.enqueue(Attempt::new(cx, place, Origin::Live, None, rng));
                }
            }
        }
    }
}

pub(super) fn is_in_sight(cx: &Context, place: Place) -> bool {
    cx.server
        .everyone_in(place.world)
        .any(|pos| BlockPos { y: place.pos.y, ..pos }.distance(place.pos) <= SIGHT_BLOCKS)
}

/// Most of the ring may lie beyond the view distance, where an attempt could only be refused.
pub(super) fn loaded_spot(
    cx: &Context,
    centre: Place,
    radius: &RangeInclusive<u32>,
    rng: &mut impl Rng,
) -> Place {
    let mut spots = std::iter::repeat_with(|| spot(centre, radius, rng))
        .take(DRAWS_FOR_A_LOADED_SPOT)
        .peekable();
    let first = spots.peek().copied().unwrap_or(centre);
    spots
        .find(|it| cx.server.is_all_loaded(it.world, Bounds::of_block(it.pos).grown(24)))
        .unwrap_or(first)
}

/// Even over the ring's area. It uses no sine, which differs between systems.
pub(super) fn spot(centre: Place, radius: &RangeInclusive<u32>, rng: &mut impl Rng) -> Place {
    let (inner, outer) = (f64::from(*radius.start()), f64::from(*radius.end()));
    let distance = (inner * inner + rng.random::<f64>() * (outer * outer - inner * inner)).sqrt();
    let mut directions =
        std::iter::repeat_with(|| [(); 2].map(|()| rng.random::<f64>() * 2.0 - 1.0));
    let [x, z] =
        directions.find(|[x, z]| (0.01..=1.0).contains(&(x * x + z * z))).unwrap_or([1.0, 0.0]);
    let scale = distance / (x * x + z * z).sqrt();
    Place {
        pos: BlockPos { y: 0, ..centre.pos.offset((x * scale) as i32, 0, (z * scale) as i32) },
        ..centre
    }
}
