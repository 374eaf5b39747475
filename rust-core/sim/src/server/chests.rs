//! Containers, their windows, and chests that pair up.

use quarry_protocol::{BlockPos, Item, Place, Route};

use crate::{Direction, Server};

const PAIRING: &str = "chest trapped_chest";

impl Server {
    /// The container's own block, then the other half of a double chest.
    pub(crate) fn halves(&self, place: Place) -> Vec<BlockPos> {
        let block = self.block(place);
        let facing = Direction::facing(&block);
        let side = match block.property("type").filter(|_| block.is(PAIRING)) {
            Some("left") => facing.clockwise(),
            Some("right") => facing.clockwise().opposite(),
            _ => return vec![place.pos],
        };
        let other = side.of(place);
        let paired = self.block(other).name() == block.name();
        [place.pos].into_iter().chain(paired.then_some(other.pos)).collect()
    }

    pub(super) fn open_window(&mut self, name: &str, place: Place) -> bool {
        let opens =
            self.denied(place.world, &self.halves(place), Route::Open, Some(name)).is_empty();
        self.player_mut(name).window = opens.then_some(place);
        opens
    }

    pub(crate) fn close_windows(&mut self, place: Place) {
        if self.players.iter().all(|player| player.window.is_none()) {
            return;
        }
        let halves = self.halves(place);
        for player in &mut self.players {
            player.window.take_if(|it| it.world == place.world && halves.contains(&it.pos));
        }
    }

    /// Changes what a container holds with no event, as a command does.
    pub fn contents_mut(&mut self, place: Place) -> Option<&mut Vec<Item>> {
        self.load_chunk(place.chunk());
        let is_container = self.block(place).is_container();
        let chunk = self.world_mut(place.world).loaded_chunk(place.chunk());
        let entity = chunk.block_entities.get_mut(&place.pos).filter(|_| is_container)?;
        Some(entity.items_mut())
    }

    /// A chest that a player has just placed joins a single one beside it that faces the same way.
    /// One with no facing is placed so that it does. The neighbour changes with no event of its own.
    pub(super) fn join_chest(&mut self, place: Place) {
        let chest = self.block(place);
        if !chest.is(PAIRING) || chest.property("type").is_some() {
            return;
        }
        for side in Direction::LEVEL {
            let other = self.block(side.of(place));
            let facing = Direction::facing(&other);
            let joins = other.name() == chest.name()
                && other.property("type").is_none_or(|half| half == "single")
                && chest.property("facing").is_none_or(|own| own == facing.name());
            let (own, theirs) = match facing.clockwise() {
                right if joins && right == side => ("left", "right"),
                right if joins && right == side.opposite() => ("right", "left"),
                _ => continue,
            };
            self.set_state(place, chest.with("facing", facing.name()).with("type", own));
            self.set_state(side.of(place), other.with("type", theirs));
            return;
        }
    }

    /// The other half of a chest that is about to go becomes single.
    pub(super) fn part_chest(&mut self, place: Place) {
        if let [_, pos] = self.halves(place)[..] {
            let other = Place { pos, ..place };
            self.set_state(other, self.block(other).with("type", "single"));
        }
    }
}
