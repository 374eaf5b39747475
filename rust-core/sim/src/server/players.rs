//! Players come, go and move.

use quarry_protocol::{Event, Place, PlayerId};

use crate::{Player, Server};

impl Server {
    /// Joins at `place`, with what they had when they were last written.
    pub fn join(&mut self, name: &str, place: Place) {
        let player = self.enrol(name, place);
        assert!(!player.online, "{name} is online already");
        player.state.place = place;
        let id = player.id;
        self.connect(id);
    }

    /// Writes the player.
    pub fn quit(&mut self, name: &str) {
        assert!(self.player(name).online, "{name} is not online");
        self.close_screen(name);
        let player = self.player_mut(name);
        player.save();
        player.disconnect();
        let id = player.id;
        self.tickets_changed = true;
        self.shim.forget_player(id);
        self.shim.send(Event::PlayerQuit { player: id });
    }

    /// One who lands on a pressure plate presses it.
    pub fn move_player(&mut self, name: &str, place: Place) {
        let player = self.player_mut(name);
        let from = std::mem::replace(&mut player.state.place, place);
        player.window = None;
        self.tickets_changed |= from.chunk() != place.chunk();
        self.load_chunk(place.chunk());
        if from.world != place.world {
            self.close_screen(name);
        }
        if from != place {
            self.tread(name, place);
        }
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// Names ignore case.
    pub fn player(&self, name: &str) -> &Player {
        &self.players[self.player_index(name).unwrap_or_else(|| panic!("{name} never joined"))]
    }

    /// To move them, use [`Self::move_player`].
    pub fn player_mut(&mut self, name: &str) -> &mut Player {
        let index = self.player_index(name).unwrap_or_else(|| panic!("{name} never joined"));
        &mut self.players[index]
    }

    /// The player of that name, who is made at `place` if they are new. They do not join.
    pub fn enrol(&mut self, name: &str, place: Place) -> &mut Player {
        if self.player_index(name).is_none() {
            let id = PlayerId(self.new_uuid());
            self.players.push(Player::new(id, name, place));
        }
        self.player_mut(name)
    }

    pub(crate) fn online_mut(&mut self, id: PlayerId) -> Option<&mut Player> {
        self.players.iter_mut().find(|player| player.id == id && player.online)
    }

    pub(crate) fn online_name(&self, id: PlayerId) -> Option<String> {
        self.players.iter().find(|it| it.id == id && it.online).map(|it| it.name.clone())
    }

    pub(super) fn connect(&mut self, id: PlayerId) {
        let index = self.players.iter().position(|it| it.id == id).expect("they were enrolled");
        // The server puts a player whose world is gone into its main one.
        if self.loaded_world(self.players[index].state.place.world).is_none() {
            self.players[index].state.place.world = self.main_world();
        }
        self.players[index].online = true;
        self.spoil_player(index);
        self.tickets_changed = true;
        self.load_chunk(self.players[index].state.place.chunk());
        self.shim.introduce(&self.players[index], true);
    }

    fn player_index(&self, name: &str) -> Option<usize> {
        self.players.iter().position(|player| player.name.eq_ignore_ascii_case(name))
    }
}
