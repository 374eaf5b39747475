//! Rides on the server, and shows each checker what happens there.

use std::collections::BTreeMap;
use std::mem;

use quarry_protocol::AnchorId;

use super::checkers::creatures::Creatures;
use super::checkers::land::Land;
use super::checkers::lock::Locks;
use super::checkers::owed_lost::Receipts;
use super::checkers::same_actions::Digest;
use super::checkers::{Checked, Finding, paid_twice};
use super::coverage::Coverage;
use super::earnings::Earnings;
use super::ruin::Ruin;
use super::seen::Seen;
use crate::Server;

/// The plugin tries a full disk again each second.
const CATCH_UP_TICKS: u64 = 25;

#[derive(Debug, Default)]
pub(crate) struct Audit {
    pub digest: Digest,
    pub(super) finding: Option<Finding>,
    pub(super) coverage: Coverage,
    /// All that were ever built.
    pub(super) ruins: BTreeMap<AnchorId, Ruin>,
    /// Those whose restore has not begun.
    pub(super) standing: Vec<Ruin>,
    /// How many floors of the site have been emptied.
    pub(super) vaults: u32,
    pub(super) land: Land,
    earnings: Earnings,
    receipts: Receipts,
    creatures: Creatures,
    locks: Locks,
    /// The tick from which all that the core has sent to its database is in there.
    has_room_from: u64,
}

/// What a checker may look at.
pub(super) struct Scene<'a> {
    pub server: &'a Server,
    pub ruins: &'a BTreeMap<AnchorId, Ruin>,
    pub land: &'a Land,
    pub has_room: bool,
}

impl Server {
    /// From now on the checkers watch, and the first thing that they find is a breach.
    pub(crate) fn begin_audit(&mut self) {
        self.options.record_actions = true;
        self.audit.get_or_insert_default();
    }

    pub(crate) fn witness(&mut self, seen: impl FnOnce() -> Option<Seen>) {
        if let Some(seen) = self.audit.as_ref().and_then(|_| seen()) {
            let is_turn = matches!(seen, Seen::Tick | Seen::CoreLost);
            let actions = if is_turn { mem::take(&mut self.actions) } else { Vec::new() };
            self.judge(|audit, server| {
                actions.iter().for_each(|action| audit.digest.add(server.ticks(), action));
                actions.iter().for_each(|action| audit.coverage.count_action(action));
                let mut all = actions.into_iter().filter_map(Seen::of).chain([seen]);
                all.try_for_each(|seen| audit.see(&seen, server))
            });
        }
    }

    /// Does nothing without an audit, or once it has found something.
    pub(super) fn judge(&mut self, check: impl FnOnce(&mut Audit, &Self) -> Checked) {
        let Some(mut audit) = self.audit.take_if(|audit| audit.finding.is_none()) else { return };
        if let Err(finding) = check(&mut audit, self) {
            self.breach(finding.to_string());
            audit.finding = Some(finding);
        }
        self.audit = Some(audit);
    }
}

impl Audit {
    /// For the end of a game, when all has been collected. `doubts` is how many payments the plugin
    /// has left for an admin to settle.
    pub(super) fn close_books(&mut self, server: &Server, doubts: usize) -> Checked {
        let scene = Scene { server, ruins: &self.ruins, land: &self.land, has_room: true };
        self.earnings.allow_for_tolls(&scene);
        self.coverage.add("payments in doubt", doubts as u64);
        paid_twice::close(&self.earnings.books, server)?;
        self.receipts.close(&self.earnings.books, server, doubts)
    }

    fn see(&mut self, seen: &Seen, server: &Server) -> Checked {
        match *seen {
            Seen::Tick if server.folder.is_disk_full() => {
                self.has_room_from = server.ticks() + CATCH_UP_TICKS;
            }
            // A build that a crash undid is announced again.
            Seen::Built(ruin) if self.ruins.insert(ruin.id, ruin).is_some() => return Ok(()),
            Seen::Built(ruin) => self.standing.push(ruin),
            Seen::Restoring(id) => self.standing.retain(|ruin| ruin.id != id),
            Seen::VaultEmptied(stratum) => self.vaults = stratum + 1,
            Seen::Cleared(id, _) if self.earnings.is_realm_won(id, server.ticks()) => {
                self.coverage.add("realms won", 1);
            }
            _ => {}
        }
        self.coverage.count_seen(seen);
        let has_room = server.ticks() >= self.has_room_from;
        let scene = Scene { server, ruins: &self.ruins, land: &self.land, has_room };
        self.earnings.see(seen, &scene);
        self.receipts.see(seen, server);
        paid_twice::see(seen, &self.earnings.books, server)?;
        self.creatures.see(seen, &scene)?;
        self.locks.see(seen, &scene)?;
        self.land.see(seen, server)
    }
}
