//! Changes that no player's hand makes: blasts, pistons, hoppers, fluids, mobs and the like.

use quarry_protocol::{BlockPos, Bounds, Place, Route, WorldId};

use crate::{Block, Direction, Server};

const PUSH_LIMIT: usize = 12;

impl Server {
    /// Breaks every block within the radius that the plugin leaves in the list. No mob is hurt.
    pub fn explode(&mut self, centre: Place, radius: f64) {
        let around = Bounds::of_block(centre.pos).grown(radius as i32);
        let world = self.world(centre.world);
        let hit = around.positions().filter(|pos| pos.distance(centre.pos) <= radius);
        let air = Block::of("air");
        let hit = hit.filter(|pos| !world.block(*pos).is_air()).map(|pos| (pos, air.clone()));
        self.alter(centre.world, Route::Explosion, &hit.collect::<Vec<_>>());
    }

    /// Fires one event for these changes, and makes those that the plugin allows. Returns how many.
    pub fn alter(&mut self, world: WorldId, route: Route, changes: &[(BlockPos, Block)]) -> usize {
        let has_list = matches!(route, Route::Explosion | Route::Growth);
        let blocks: Vec<_> = changes.iter().map(|(pos, _)| *pos).collect();
        let denied = self.denied(world, &blocks, route, None);
        if !has_list && !denied.is_empty() {
            return 0;
        }
        for (index, (pos, block)) in changes.iter().enumerate() {
            if denied.binary_search(&index).is_err() {
                self.set_block(Place { world, pos: *pos }, block.clone());
            }
        }
        let made = (0..).zip(changes).filter(|(index, _)| denied.binary_search(index).is_err());
        made.for_each(|(_, (pos, _))| self.disturb(Place { world, pos: *pos }));
        changes.len() - denied.len()
    }

    /// Fires an event that changes no block, as for a frame or a pressure plate. True if it stands.
    pub fn allows(&mut self, place: Place, route: Route, player: Option<&str>) -> bool {
        self.denied(place.world, &[place.pos], route, player).is_empty()
    }

    /// A piston extends. It moves what is in front of it, and whatever slime or honey drags along.
    pub fn push(&mut self, piston: Place, towards: Direction) -> bool {
        let head = towards.of(piston);
        let Some(moved) = self.pushed_blocks(piston, towards) else { return false };
        let air = Block::of("air");
        let sources = moved.iter().map(|place| (place.pos, air.clone()));
        let destinations = moved.iter().map(|place| (towards.of(*place).pos, self.block(*place)));
        let head = (head.pos, Block::of("piston_head").with("facing", towards.name()));
        let base = (piston.pos, self.block(piston));
        let changes: Vec<_> = sources.chain(destinations).chain([head, base]).collect();
        self.alter(piston.world, Route::Piston, &changes) > 0
    }

    /// A dispenser uses an item on the block that it faces, which then becomes `result`.
    pub fn dispense(&mut self, dispenser: Place, item: &str, result: Block) -> bool {
        let faced = Direction::facing(&self.block(dispenser)).of(dispenser);
        let route = Route::Dispense { item: crate::names::key(item) };
        let happens = self.denied(faced.world, &[dispenser.pos, faced.pos], route, None).is_empty();
        if happens {
            self.set_block(faced, result);
        }
        happens
    }

    /// A hopper takes a stack from the container above it. An empty container fires no event.
    pub fn drain(&mut self, hopper: Place) -> bool {
        let above = Direction::Up.of(hopper);
        let halves = self.halves(above).into_iter().map(|pos| Place { pos, ..above });
        let Some(source) = halves.into_iter().find(|half| !self.contents(*half).is_empty()) else {
            return false;
        };
        let blocks = [self.halves(above), vec![hopper.pos]].concat();
        let happens = self.block(hopper).is("hopper")
            && self.denied(above.world, &blocks, Route::Transfer, None).is_empty();
        if happens {
            let stack = self.contents_mut(source).and_then(Vec::pop);
            self.contents_mut(hopper).expect("a hopper is a container").extend(stack);
        }
        happens
    }

    /// `None` when the load is too heavy, or something immovable is in the way.
    fn pushed_blocks(&self, piston: Place, towards: Direction) -> Option<Vec<Place>> {
        let mut moved = Vec::new();
        let mut reached = vec![(towards.of(piston), true)];
        while let Some((place, in_the_way)) = reached.pop() {
            let block = self.block(place);
            if place == piston || block.is_air() || moved.contains(&place) {
                continue;
            }
            if block.has_block_entity() || block.is("bedrock obsidian") {
                if in_the_way { return None } else { continue }
            }
            moved.push(place);
            if moved.len() > PUSH_LIMIT {
                return None;
            }
            reached.push((towards.of(place), true));
            if block.is("slime_block honey_block") {
                reached.extend(Direction::ALL.map(|side| (side.of(place), false)));
            }
        }
        Some(moved)
    }
}
