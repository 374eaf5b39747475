//! The end of a game: the faults stop, the players win and collect all that is left, and an admin
//! removes everything. Only then can the checkers tell what is late from what is lost.

use std::collections::BTreeSet;
use std::time::Duration;

use quarry_protocol::{AnchorInfo, ApiCall, BlockPos, Place, Proposal, Verdict, plugin};

use super::asset::Asset;
use super::checkers::{Checked, stuck};
use super::moves::{ADMIN, BALLAST};
use super::removal::Removal;
use super::ruin::{BARREL, CHEST, LEVER, Ruin, STAND};
use super::seen::Seen;
use crate::{CONSOLE, Options, PluginState, Server};

/// Longer than any wait before the plugin tries something again.
const RETRY: Duration = Duration::from_secs(61);
/// From a click to its item in the inventory.
const PAYOUT_TICKS: u32 = 6;

impl Server {
    pub(crate) fn finish_game(&mut self, removal: Removal) {
        let ending = self.end_faults().and_then(|()| self.play_out());
        self.judge(|_, _| ending);
        self.collect_rewards();
        let doubts = self.complete(CONSOLE, "/qr payments ").len();
        self.judge(|audit, server| audit.close_books(server, doubts));
        let removed = self.take_down(removal);
        self.judge(|_, _| removed);
    }

    fn end_faults(&mut self) -> Checked {
        self.folder.free_disk();
        if self.plugin_state() != PluginState::Running {
            self.restart();
        }
        (self.spawns_refused, self.claims_fail) = (false, false);
        let Options { cells_per_milli, view_delay_ticks, .. } = Options::default();
        (self.options.cells_per_milli, self.options.view_delay_ticks) =
            (cells_per_milli, view_delay_ticks);
        [plugin::VAULT, plugin::EXCELLENT_ECONOMY].iter().for_each(|it| self.set_fault(it, None));
        // Or the ruins would keep coming.
        self.veto(|proposal| matches!(proposal, Proposal::Spawn { .. }));
        for world in self.worlds.iter().map(|world| world.id).collect::<Vec<_>>() {
            self.load_world(world);
            self.set_peaceful(world, false);
        }
        let spawn = self.at(0, 200, 0);
        self.enrol(ADMIN, spawn).op = true;
        for name in self.names() {
            if !self.player(&name).is_online() {
                self.join(&name, spawn);
            }
            self.player_mut(&name).state.spectator = false;
            self.player_mut(&name).inventory_mut().remove(BALLAST, u32::MAX);
            self.run(&name, "/qr guide cancel");
        }
        for command in ["/qr editor cancel", "/qr stage cancel", "/qr uninstall cancel"] {
            self.run(ADMIN, command);
        }
        self.skip(RETRY);
        self.run_ticks(30);
        stuck::work_ends(self)
    }

    fn play_out(&mut self) -> Checked {
        let mut done = BTreeSet::new();
        while let Some(anchor) = self.standing().into_iter().find(|it| done.insert(it.id)) {
            self.gather(&anchor);
            stuck::work_ends(self)?;
            // Its box is final only once it is built, and a build moves those whom it buries.
            let Some(anchor) = self.standing().into_iter().find(|it| it.id == anchor.id) else {
                continue;
            };
            self.gather(&anchor);
            stuck::can_be_cleared(self, anchor.id, &self.names()[0])?;
            if let Some(ruin) = Ruin::of(&anchor) {
                self.empty(ruin);
            }
        }
        Ok(())
    }

    fn gather(&mut self, anchor: &AnchorInfo) {
        let pos = BlockPos { y: anchor.bounds.max.y, ..anchor.bounds.centre() };
        let centre = Place { world: anchor.world, pos };
        let place = Ruin::of(anchor).map_or(centre, |ruin| ruin.at(STAND));
        self.names().iter().for_each(|name| self.move_player(name, place));
    }

    fn empty(&mut self, ruin: Ruin) {
        // Its mechanisms wake when the plugin notices the players.
        self.run_ticks(11);
        for name in self.names() {
            self.hold_nothing(&name);
            [LEVER, CHEST, BARREL]
                .into_iter()
                .for_each(|part| _ = self.click(&name, ruin.at(part)));
        }
        self.run_ticks(PAYOUT_TICKS);
        for name in self.names() {
            self.press(&name, Asset::Barrel.item().unwrap_or_default());
        }
        self.run_ticks(PAYOUT_TICKS);
        self.witness(|| Some(Seen::Emptied(ruin)));
    }

    fn collect_rewards(&mut self) {
        let names = self.names();
        let inventories = |server: &Self| {
            Vec::from_iter(server.players().iter().map(|it| it.inventory().clone()))
        };
        let mut before = Vec::new();
        while before != inventories(self) {
            before = inventories(self);
            names.iter().for_each(|name| _ = self.run(name, "/qr reward"));
            self.run_ticks(PAYOUT_TICKS);
            names.iter().for_each(|name| self.close_screen(name));
            self.run_ticks(PAYOUT_TICKS);
        }
        names.iter().for_each(|name| _ = self.run(name, "/ruin treasury withdraw"));
        if !self.is_installed(plugin::VAULT) {
            // The plugin's own wallets are emptied into it, where the server can count them.
            self.set_enabled(plugin::VAULT, true);
            for name in &names {
                self.quit(name);
                self.join(name, self.player(name).state.place);
            }
        }
        self.run_ticks(30);
    }

    pub(super) fn standing(&mut self) -> Vec<AnchorInfo> {
        match self.api(ApiCall::Ruins) {
            Some(Verdict::Anchors { anchors }) => anchors,
            _ => Vec::new(),
        }
    }

    fn names(&self) -> Vec<String> {
        self.players().iter().map(|player| player.name.clone()).collect()
    }
}
