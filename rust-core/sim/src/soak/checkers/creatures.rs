//! No owner has more creatures than its count, and no creature outlives its owner.

use std::collections::{BTreeMap, BTreeSet};

use quarry_protocol::{AnchorId, EntityId};

use super::{Checked, Checker};
use crate::names::short;
use crate::soak::audit::Scene;
use crate::soak::removal::Removal;
use crate::soak::seen::{Owner, Seen, Terms};
use crate::{Mob, PluginState, Server};

/// The core has this long to remove a copy or an orphan.
const GRACE_TICKS: u64 = 5;
pub const SPAWNER_COUNT: usize = 3;
/// `mechanisms.max-mobs`, and the NPC.
const MOST_OF_MECHANISMS: usize = 3;
/// The Sentinel, the guardian, and a skeleton for each find.
const MOST_OF_A_SITE: usize = 10;

#[derive(Debug, Default)]
pub struct Creatures {
    /// Those that were alive at the last look.
    known: BTreeSet<EntityId>,
    /// Those whose fight is over, and the tick at which it ended.
    dismissed: BTreeMap<EntityId, u64>,
}

impl Creatures {
    pub fn see(&mut self, seen: &Seen, scene: &Scene<'_>) -> Checked {
        let server = scene.server;
        match *seen {
            Seen::CoreLost => self.known.clear(),
            Seen::Cleared(id, _) => self.dismiss(server, |terms| terms.fight() == Some(id)),
            Seen::Restoring(AnchorId(id)) => self.dismiss(server, |terms| {
                terms.number == id && (terms.fight().is_some() || terms.owner == Owner::Mechanism)
            }),
            Seen::Tick
                if server.ticks().is_multiple_of(GRACE_TICKS)
                    && server.plugin_state() == PluginState::Running =>
            {
                return self.look(scene);
            }
            _ => {}
        }
        Ok(())
    }

    fn dismiss(&mut self, server: &Server, is_over: impl Fn(Terms) -> bool) {
        for (mob, _) in leased(server).filter(|(_, terms)| is_over(*terms)) {
            self.dismissed.entry(mob.id).or_insert(server.ticks());
        }
    }

    fn look(&mut self, scene: &Scene<'_>) -> Checked {
        let server = scene.server;
        let mut counts = BTreeMap::<Terms, usize>::new();
        for (mob, terms) in leased(server) {
            let since = self.dismissed.get(&mob.id);
            let is_orphan = since.is_some_and(|tick| server.ticks() >= tick + GRACE_TICKS);
            Checker::Creatures
                .requires(!is_orphan, || format!("{} outlived its fight", describe(mob)))?;
            if self.known.contains(&mob.id) && !mob.is_young {
                *counts.entry(terms).or_default() += 1;
            }
        }
        self.known = server.mobs().iter().map(|mob| mob.id).collect();
        counts.into_iter().try_for_each(|(terms @ Terms { owner, number, .. }, count)| {
            let most = most(terms, scene);
            Checker::Creatures.requires(count <= most, || {
                format!("{owner:?} {number} has {count} creatures, and a count of {most}")
            })
        })
    }
}

/// For when every ruin, spawner and companion block is gone. Pets stay.
pub fn none_is_left(server: &Server, removal: Removal) -> Checked {
    let may_stay = |mob: &&Mob| match Terms::of(mob.lease.as_ref()) {
        Some(terms) => {
            removal == Removal::OneByOne && matches!(terms.owner, Owner::Site | Owner::Curator)
        }
        None => mob.owner.is_some(),
    };
    let orphan = server.all_mobs().into_iter().find(|mob| !may_stay(mob));
    orphan.map_or(Ok(()), |mob| {
        Err(Checker::Creatures.finds(format!("{} has no owner", describe(mob))))
    })
}

fn leased(server: &Server) -> impl Iterator<Item = (&Mob, Terms)> {
    server.mobs().iter().filter_map(|mob| Some((mob, Terms::of(mob.lease.as_ref())?)))
}

fn most(terms: Terms, scene: &Scene<'_>) -> usize {
    match terms.owner {
        Owner::Ruin | Owner::Realm => {
            scene.ruins.get(&AnchorId(terms.number)).map_or(usize::MAX, |it| it.kind.most_mobs())
        }
        Owner::Mechanism => MOST_OF_MECHANISMS,
        Owner::Site => MOST_OF_A_SITE,
        Owner::Spawner => SPAWNER_COUNT,
        Owner::Curator | Owner::Companion => 1,
    }
}

fn describe(mob: &Mob) -> String {
    let lease = mob.lease.as_ref().map_or("no lease", |lease| &lease.0);
    format!("the {} at {} ({lease})", short(&mob.kind), mob.place.pos)
}
