//! The online players.

use quarry_protocol::{BlockPos, Pack, PlayerId, PlayerState, Standing};
use rustc_hash::FxHashMap;

#[derive(Debug)]
pub(crate) struct Player {
    pub name: String,
    pub state: PlayerState,
    pub bedrock: bool,
    pub pack: Pack,
    pub standing: Standing,
    /// The block under their crosshair, as of their last command or use of an item.
    pub aim: Option<BlockPos>,
}

impl Player {
    /// Their level in a plugin that has one, else their experience level.
    pub fn growth(&self) -> u32 {
        self.standing.growth.unwrap_or(self.state.level)
    }
}

/// They are looked up at every step that they take, and seldom come or go.
#[derive(Debug, Default)]
pub(super) struct Players {
    /// In the order of their ids.
    all: Vec<(PlayerId, Player)>,
    positions: FxHashMap<PlayerId, usize>,
}

impl Players {
    pub fn join(&mut self, id: PlayerId, player: Player) {
        self.quit(id);
        let nth = self.all.partition_point(|(other, _)| *other < id);
        self.all.insert(nth, (id, player));
        self.renumber_from(nth);
    }

    pub fn quit(&mut self, id: PlayerId) {
        if let Some(nth) = self.positions.remove(&id) {
            self.all.remove(nth);
            self.renumber_from(nth);
        }
    }

    pub fn get(&self, id: PlayerId) -> Option<&Player> {
        self.positions.get(&id).map(|nth| &self.all[*nth].1)
    }

    pub fn get_mut(&mut self, id: PlayerId) -> Option<&mut Player> {
        self.positions.get(&id).map(|nth| &mut self.all[*nth].1)
    }

    pub fn iter(&self) -> impl Iterator<Item = (PlayerId, &Player)> {
        self.all.iter().map(|(id, player)| (*id, player))
    }

    fn renumber_from(&mut self, first: usize) {
        self.positions.extend(self.all[first..].iter().map(|(id, _)| *id).zip(first..));
    }
}
