//! A player mines, places and clicks. Reach is not checked. Each method says whether it happened.

use quarry_protocol::{Click, Event, Item, Place, Route};

use super::chests::halves_of;
use crate::{Block, Server};

impl Server {
    /// The block itself drops nothing. A container spills what it held.
    pub fn mine(&mut self, name: &str, place: Place) -> bool {
        let happens = self.can_touch(name, place)
            && !self.block(place).is_air()
            && self.may_change(name, place, &self.block(place), Route::Break);
        if happens {
            self.set_block(place, Block::of("air"));
        }
        happens
    }

    /// Replaces what is there. Water and lava come from a bucket, and chests join their neighbours.
    pub fn put(&mut self, name: &str, place: Place, block: &Block) -> bool {
        let route = if block.is("water lava powder_snow") {
            Route::Bucket
        } else {
            Route::Place { block: block.name().into() }
        };
        let block = &self.as_placed(place, block);
        let happens = self.can_touch(name, place) && self.may_change(name, place, block, route);
        if happens {
            self.set_block(place, block.clone());
            self.join_chest(place);
            if self.shim.watches(place) {
                self.shim.send(Event::BlockPlaced { place, block: block.name().into() });
            }
        }
        happens
    }

    /// A right-click. It opens a container's window, and swings a door, trapdoor or gate.
    pub fn click(&mut self, name: &str, place: Place) -> bool {
        if !self.can_touch(name, place) {
            return false;
        }
        let block = self.block(place);
        let swings = block.is("*_door *_trapdoor *_fence_gate");
        let allowed = self.may_use(name, self.click_of(name, place, true));
        if !swings && !block.is_container() {
            // The client goes on to the other hand when the first did nothing.
            self.may_use(name, self.click_of(name, place, false));
        } else if allowed && swings {
            let open = block.property("open") != Some("true");
            self.set_state(place, block.with("open", &open.to_string()));
        } else if allowed {
            return self.open_window(name, place);
        }
        allowed
    }

    /// A right-click while sneaking with an item, which uses the item and not the block.
    pub fn sneak_click(&mut self, name: &str, place: Place, item: &str) -> bool {
        self.can_touch(name, place) && {
            let item = Some(crate::names::key(item));
            let click = Click { item, bypasses_block: true, ..self.click_of(name, place, true) };
            self.may_use(name, click)
        }
    }

    /// Puts an item into the container whose window the player has open.
    pub fn stash(&mut self, name: &str, item: Item) -> bool {
        let window = self.player(name).window;
        window.and_then(|place| self.contents_mut(place)).map(|items| items.push(item)).is_some()
    }

    /// Changes a block with no event, as a command or WorldEdit does. A container spills.
    pub fn set_block(&mut self, place: Place, block: Block) {
        self.load_chunk(place.chunk());
        if !self.world(place.world).heights.contains(&place.pos.y) {
            return;
        }
        self.part_chest(place);
        self.close_windows(place);
        let old = self.world_mut(place.world).loaded_chunk(place.chunk()).replace(place.pos, block);
        self.spilled.extend(old.iter().flat_map(|entity| entity.items()).cloned());
    }

    pub(super) fn set_state(&mut self, place: Place, block: Block) {
        self.load_chunk(place.chunk());
        self.world_mut(place.world).loaded_chunk(place.chunk()).set_state(place.pos, block);
    }

    fn can_touch(&mut self, name: &str, place: Place) -> bool {
        self.load_chunk(place.chunk());
        self.player_mut(name).window = None;
        !self.player(name).state.spectator && self.world(place.world).heights.contains(&place.pos.y)
    }

    fn may_change(&mut self, name: &str, place: Place, block: &Block, route: Route) -> bool {
        self.denied(place.world, &halves_of(place, block), route, Some(name)).is_empty()
    }

    fn click_of(&self, name: &str, place: Place, main_hand: bool) -> Click {
        let held = self.player(name).inventory().stacks().first().filter(|_| main_hand);
        let (block, item) = (self.block(place).state().into(), held.map(|stack| stack.id.clone()));
        Click { place, block, item, main_hand, bypasses_block: false }
    }
}
