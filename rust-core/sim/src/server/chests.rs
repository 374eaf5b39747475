//! Containers, their windows, and blocks that come in pairs.

use quarry_protocol::{BlockPos, Item, Place, Route};

use crate::{Block, Direction, Server};

const PAIRING: &str = "chest trapped_chest";

impl Server {
    /// The block, then the other half of its door, tall plant, bed or double chest.
    pub(crate) fn halves(&self, place: Place) -> Vec<BlockPos> {
        halves_of(place, &self.block(place))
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

    /// The state in which a player places a block. A chest joins a single one beside it that faces
    /// the same way, and one with no facing is turned so that it does.
    pub(super) fn as_placed(&self, place: Place, block: &Block) -> Block {
        let joined = Direction::LEVEL.into_iter().find_map(|side| {
            let other = self.block(side.of(place));
            let facing = Direction::facing(&other);
            let joins = other.name() == block.name()
                && other.property("type").is_none_or(|half| half == "single")
                && block.property("facing").is_none_or(|own| own == facing.name());
            let half = match facing.clockwise() {
                right if joins && right == side => "left",
                right if joins && right == side.opposite() => "right",
                _ => return None,
            };
            Some(block.with("facing", facing.name()).with("type", half))
        });
        let may_join = block.is(PAIRING) && block.property("type").is_none();
        joined.filter(|_| may_join).unwrap_or_else(|| block.clone())
    }

    /// The neighbour of a chest that was just placed changes with no event of its own.
    pub(super) fn join_chest(&mut self, place: Place) {
        let half =
            if self.block(place).property("type") == Some("left") { "right" } else { "left" };
        self.reshape_partner(place, half);
    }

    /// The other half of a chest that is about to go becomes single.
    pub(super) fn part_chest(&mut self, place: Place) {
        self.reshape_partner(place, "single");
    }

    fn reshape_partner(&mut self, place: Place, half: &str) {
        if let [_, pos] = self.halves(place)[..] {
            let (other, partner) = (Place { pos, ..place }, self.block(Place { pos, ..place }));
            if partner.is(PAIRING) && partner.name() == self.block(place).name() {
                self.set_state(other, partner.with("type", half));
            }
        }
    }
}

/// From the block's state alone, as the shim finds them.
pub(super) fn halves_of(place: Place, block: &Block) -> Vec<BlockPos> {
    let facing = Direction::facing(block);
    let side = match ["type", "part", "half"].into_iter().find_map(|key| block.property(key)) {
        Some("left") => facing.clockwise(),
        Some("right") => facing.clockwise().opposite(),
        Some("foot") => facing,
        Some("head") => facing.opposite(),
        Some("lower") => Direction::Up,
        Some("upper") => Direction::Down,
        _ => return vec![place.pos],
    };
    vec![place.pos, side.of(place).pos]
}
