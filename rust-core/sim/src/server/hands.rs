//! A player mines, places and clicks. Reach is not checked. Each method says whether it happened.

use quarry_protocol::{Click, Event, Item, Place, Route};

use super::chests::halves_of;
use crate::soak::Seen;
use crate::{Block, Flaw, Server, names};

const SWINGING: &str = "*_door *_trapdoor *_fence_gate";
const SWITCHES: &str = "lever *_button";
/// The shim leaves a click on these to the block, as it does one on those above or on a container.
const INTERACTIVE: &str = "crafting_table enchanting_table lectern bell jukebox note_block \
    decorated_pot flower_pot cauldron composter anvil vault *_anvil *_bed *_sign *_cauldron";
const KINDLING: &str = "campfire soul_campfire candle *_candle";

impl Server {
    /// The block itself drops nothing. A container spills what it held.
    pub fn mine(&mut self, name: &str, place: Place) -> bool {
        let block = self.block(place);
        let happens = self.can_touch(name, place)
            && !block.is_air()
            && self.may_change(name, place, &block, Route::Break);
        if happens {
            if self.shim.reports(place, &block) {
                let (block, by) = (block.name().into(), self.player(name).id);
                self.shim.send(Event::BlockBroken { place, block, by });
            }
            self.set_block(place, Block::of("air"));
            self.disturb(place);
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
            if self.shim.reports(place, block) {
                let (block, by) = (block.name().into(), self.player(name).id);
                self.shim.send(Event::BlockPlaced { place, block, by });
            }
            self.disturb(place);
        }
        happens
    }

    /// A right-click. It opens a container's window, swings a door, trapdoor or gate, and works a
    /// lever or button. On any other block it uses the held item.
    pub fn click(&mut self, name: &str, place: Place) -> bool {
        if !self.can_touch(name, place) {
            return false;
        }
        let block = self.block(place);
        let allowed = self.may_use(name, self.click_of(name, place, true));
        if !block.is(SWINGING) && !block.is(SWITCHES) && !block.is_container() {
            let used = allowed && self.use_held_on(name, place, &block);
            if !used {
                // The client goes on to the other hand when the first did nothing.
                self.may_use(name, self.click_of(name, place, false));
            }
        } else if allowed && block.is(SWINGING) {
            let open = block.property("open") != Some("true");
            self.set_state(place, block.with("open", &open.to_string()));
        } else if allowed && block.is(SWITCHES) {
            self.work_switch(place, &block);
        } else if allowed {
            return self.open_window(name, place);
        }
        allowed
    }

    /// Whether the item did something in the game itself, which only lighting does here.
    fn use_held_on(&mut self, name: &str, place: Place, block: &Block) -> bool {
        let held = self.player(name).inventory().held();
        if !held.is_some_and(names::is_item("flint_and_steel")) {
            if !block.is(INTERACTIVE) && !block.is(KINDLING) {
                self.offer_held(name, false);
            }
            return false;
        }
        let route = Route::Place { block: block.name().into() };
        let lights = block.is(KINDLING)
            && block.glow() == 0
            && block.property("waterlogged") != Some("true")
            && self.may_change(name, place, block, route);
        if lights {
            self.set_state(place, block.with("lit", "true"));
        }
        lights
    }

    /// A right-click while sneaking with an item, which uses the item and not the block.
    pub fn sneak_click(&mut self, name: &str, place: Place, item: &str) -> bool {
        self.can_touch(name, place) && {
            let item = Some(names::key(item));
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
        self.witness(|| Some(Seen::Changed(place, block.clone())));
        self.part_chest(place);
        self.close_windows(place);
        let old = self.world_mut(place.world).loaded_chunk(place.chunk()).replace(place.pos, block);
        self.spilled.extend(old.iter().flat_map(|entity| entity.items()).cloned());
    }

    pub(super) fn set_state(&mut self, place: Place, block: Block) {
        self.load_chunk(place.chunk());
        self.world_mut(place.world).loaded_chunk(place.chunk()).set_state(place.pos, block);
    }

    pub(super) fn can_touch(&mut self, name: &str, place: Place) -> bool {
        self.load_chunk(place.chunk());
        self.close_screen(name);
        !self.player(name).state.spectator && self.world(place.world).heights.contains(&place.pos.y)
    }

    fn may_change(&mut self, name: &str, place: Place, block: &Block, route: Route) -> bool {
        self.denied(place.world, &halves_of(place, block), route, Some(name)).is_empty()
            || self.has_flaw(Flaw::IgnoresDenials)
    }

    pub(super) fn click_of(&self, name: &str, place: Place, main_hand: bool) -> Click {
        let inventory = self.player(name).inventory();
        let held = if main_hand { inventory.held() } else { inventory.off_hand() };
        let (block, item) = (self.block(place).state().into(), held.map(|stack| stack.id.clone()));
        Click { place, block, item, main_hand, bypasses_block: false }
    }
}
