//! The ways in which a kill can leave the server's files.

use super::*;

/// Enough for a core that does not wait for its commits to act on one that is then lost.
const LOST_TICKS: u32 = 3;

#[derive(Clone, Copy, Debug)]
pub struct Crash {
    /// Whether the chunks at an even x, and those at an odd x, were written just before.
    chunks_saved: [bool; 2],
    players_saved: bool,
    /// The kill comes before the database has taken what the last few ticks gave it.
    last_commits_lost: bool,
}

impl Crash {
    pub fn every() -> impl Iterator<Item = Self> {
        (0..16).map(|bits| Self {
            chunks_saved: [bits & 1 != 0, bits & 2 != 0],
            players_saved: bits & 4 != 0,
            last_commits_lost: bits & 8 != 0,
        })
    }

    /// For a test in which no player has anything to lose.
    pub fn of_chunks() -> impl Iterator<Item = Self> {
        Self::every().filter(|crash| !crash.players_saved)
    }

    /// Runs `ticks` ticks, kills the server and starts it again.
    pub fn after(self, ticks: u32, server: &mut Server) {
        let last_ticks = ticks.min(LOST_TICKS);
        server.run_ticks(ticks - last_ticks);
        if self.last_commits_lost {
            server.folder.fill_disk().unwrap();
        }
        server.run_ticks(last_ticks);
        for chunk in server.loaded_chunks() {
            if self.chunks_saved[(chunk.x & 1) as usize] {
                server.save_chunk(chunk);
            }
        }
        if self.players_saved {
            server.save_players();
        }
        server.kill_process();
        server.folder.free_disk();
        server.start();
        server.tick();
    }
}
