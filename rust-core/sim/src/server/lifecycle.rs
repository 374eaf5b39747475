//! Starting, saving, stopping and crashing.

use quarry_protocol::ChunkPos;

use crate::shim::Shim;
use crate::soak::Seen;
use crate::{Player, Server};

impl Server {
    pub fn restart(&mut self) {
        self.stop();
        self.start();
    }

    /// Chunks and players go back to their last write, and the server starts again.
    pub fn crash(&mut self) {
        self.kill_process();
        self.start();
    }

    /// Disables and enables the plugin while the server runs on, as `/bukkit:reload` does.
    pub fn restart_plugin(&mut self) {
        self.disable_plugin();
        self.witness(|| Some(Seen::CoreLost));
        self.enable_plugin();
    }

    /// The plugin is disabled first, so it hears of no quit and no unload.
    pub fn stop(&mut self) {
        self.disable_plugin();
        self.save();
        self.kill_process();
    }

    /// Loses all that is in memory. The core gets no last call.
    pub fn kill_process(&mut self) {
        self.witness(|| Some(Seen::CoreLost));
        self.shim = Shim::default();
        for player in self.players.iter_mut().filter(|player| player.online) {
            self.rejoining.push(player.id);
            player.disconnect();
        }
        for world in &mut self.worlds {
            world.memory.clear();
            world.sky = world.saved_sky;
        }
        self.unsteady.clear();
        self.ground.clear();
        self.loading.clear();
        self.dwelt.clear();
        self.mobs.clear();
        self.arriving.clear();
        self.splitting.clear();
        self.witness(|| Some(Seen::Killed));
    }

    /// After a stop or a kill. Those who were online join again where they were.
    pub fn start(&mut self) {
        self.enable_plugin();
        for id in std::mem::take(&mut self.rejoining) {
            self.connect(id);
        }
    }

    pub fn save(&mut self) {
        self.save_chunks();
        self.save_players();
    }

    /// With each world's time and weather.
    pub fn save_chunks(&mut self) {
        self.worlds.iter_mut().for_each(|world| world.saved_sky = world.sky);
        for chunk in self.loaded_chunks() {
            self.save_chunk(chunk);
        }
    }

    pub fn save_players(&mut self) {
        self.players.iter_mut().filter(|player| player.online).for_each(Player::save);
    }

    pub fn loaded_chunks(&self) -> Vec<ChunkPos> {
        self.worlds.iter().flat_map(|world| world.memory.keys().copied()).collect()
    }
}
