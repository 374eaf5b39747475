//! The last of a game: an admin takes everything down, one thing at a time or all at once.

use rand::RngExt;

use super::checkers::{Checked, creatures, stuck};
use super::moves::{ADMIN, COMPANION_BLOCK, COMPANION_SPOTS, MOST_SPAWNERS};
use crate::{CONSOLE, Server};

/// The plugin looks at each companion block and lingering creature every 30 seconds.
const LONGEST_FAREWELL_SECONDS: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Removal {
    /// The site and the Curator stay.
    OneByOne,
    Uninstall,
}

impl Server {
    pub(super) fn take_down(&mut self, removal: Removal) -> Checked {
        match removal {
            Removal::OneByOne => self.remove_one_by_one()?,
            Removal::Uninstall => self.uninstall_through_a_crash()?,
        }
        self.judge(|audit, server| audit.land.is_restored(server, removal));
        self.load_what_was_touched();
        for _ in 0..LONGEST_FAREWELL_SECONDS {
            if creatures::none_is_left(self, removal).is_ok() {
                break;
            }
            self.run_ticks(20);
        }
        creatures::none_is_left(self, removal)
    }

    fn remove_one_by_one(&mut self) -> Checked {
        for anchor in self.standing() {
            self.run(CONSOLE, &format!("/qr remove {}", anchor.id));
        }
        for id in 1..=MOST_SPAWNERS {
            self.run(CONSOLE, &format!("/qr spawner remove {id}"));
        }
        self.load_what_was_touched();
        stuck::work_ends(self)?;
        let bells = self.changed_blocks().into_iter().filter(|(_, it)| it.is(COMPANION_BLOCK));
        bells.for_each(|(place, _)| _ = self.mine(ADMIN, place));
        Ok(())
    }

    /// Nobody loads a chunk for it: the plugin has to find all that it changed.
    fn uninstall_through_a_crash(&mut self) -> Checked {
        self.forget();
        self.run(CONSOLE, "/qr uninstall");
        self.run(CONSOLE, "/qr uninstall confirm all");
        let ticks = self.rng.random_range(1..30);
        self.run_ticks(ticks);
        if self.rng.random() {
            self.crash();
            self.forget();
        }
        stuck::uninstall_ends(self)
    }

    /// The plugin mends a chunk, and looks at its creatures and companion blocks, only once it loads.
    fn load_what_was_touched(&mut self) {
        self.save_chunks();
        let saved = self.worlds.iter().flat_map(|world| &world.disk);
        let touched = saved.filter(|(_, it)| {
            it.chunk.top().is_some() || !it.chunk.stamps.is_empty() || !it.mobs.is_empty()
        });
        // A crash can undo a companion's block and leave its creature, saved in another chunk.
        let homes = COMPANION_SPOTS.map(|pos| pos.chunk(self.worlds[0].id));
        self.pinned = touched.map(|(chunk, _)| *chunk).chain(homes).collect();
        self.tickets_changed = true;
    }
}
