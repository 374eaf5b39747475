//! The little that blocks do by themselves here: they fall, pop off, and carry a current.

use quarry_protocol::{Event, Place, Route};

use super::brushing::SUSPICIOUS;
use crate::{Block, Direction, Server};

pub(crate) const PLATES: &str = "*_pressure_plate";
/// From a change beside a block to its check for support.
const FALL_DELAY_TICKS: u64 = 2;
const NO_SUPPORT: &str = "air cave_air void_air water lava fire";

impl Server {
    /// The current in a block rises from 0, as when a wire to it is switched on.
    pub fn power(&mut self, place: Place) {
        self.load_chunk(place.chunk());
        if self.shim.watches(place) {
            self.shim.send(Event::Powered { place });
        }
    }

    /// A button springs back at once.
    pub(super) fn work_switch(&mut self, place: Place, block: &Block) {
        let rises = block.property("powered") != Some("true");
        if block.is("lever") {
            self.set_state(place, block.with("powered", &rises.to_string()));
        }
        if rises {
            self.power(place);
        }
    }

    /// A player's feet come into a block.
    pub(super) fn tread(&mut self, name: &str, place: Place) {
        let (player, block) = (self.player(name), self.block(place));
        if player.online
            && !player.state.spectator
            && block.is(PLATES)
            && self.allows(place, Route::Step { block: block.name().into() }, Some(name))
        {
            self.power(place);
        }
    }

    /// The updates that follow any change but a write of the plugin's, which has no physics.
    pub(super) fn disturb(&mut self, place: Place) {
        for near in Direction::ALL.map(|side| side.of(place)).into_iter().chain([place]) {
            if self.block(near).falls() && self.is_unsupported(near) {
                self.unsteady.push((self.ticks + FALL_DELAY_TICKS, near));
            }
        }
        let above = Direction::Up.of(place);
        if self.block(above).is(PLATES) && self.is_unsupported(above) {
            self.alter(above.world, Route::Nature, &[(above.pos, Block::of("air"))]);
        }
    }

    pub(super) fn tick_physics(&mut self) {
        let now = self.ticks;
        let due: Vec<_> = self.unsteady.extract_if(.., |(tick, _)| *tick <= now).collect();
        due.into_iter().for_each(|(_, place)| self.fall(place));
    }

    /// It lands at once. A suspicious block breaks instead, and what it held is lost.
    fn fall(&mut self, from: Place) {
        if !self.is_loaded(from.chunk()) {
            return;
        }
        let block = self.block(from);
        let leaves = block.falls()
            && self.is_unsupported(from)
            && self.alter(from.world, Route::Entity, &[(from.pos, Block::of("air"))]) > 0;
        if !leaves || block.is(SUSPICIOUS) {
            return;
        }
        let depths = (*self.world(from.world).heights.start()..from.pos.y).rev();
        let mut shaft =
            depths.map(|y| Place { pos: from.pos.offset(0, y - from.pos.y, 0), ..from });
        if let Some(landing) = shaft.find(|place| !self.is_unsupported(*place)) {
            self.alter(from.world, Route::Entity, &[(landing.pos, block)]);
        }
    }

    fn is_unsupported(&self, place: Place) -> bool {
        self.block(Direction::Down.of(place)).is(NO_SUPPORT)
    }
}
